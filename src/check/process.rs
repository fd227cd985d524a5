//! Runs a program once, and makes sure that it and its children end.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::input::MAX_FILE;

/// How often a quiet program is looked in on.
const POLL: Duration = Duration::from_millis(2);
/// How long to wait for the pipes to close, which a child that has left the group can prevent.
const GRACE: Duration = Duration::from_millis(500);
const ERRORS_KEPT: u64 = 1024;

pub struct Program<'a> {
    pub command: &'a str,
    pub timeout: Duration,
    /// Set by Ctrl-C, which does not reach a program that has a process group of its own.
    pub interrupted: &'a AtomicBool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited,
    TimedOut,
    /// It printed more than [`MAX_FILE`].
    Flooded,
}

pub struct Run {
    pub output: Vec<u8>,
    /// The start of its standard error, which is never judged but may explain an empty output.
    pub errors: String,
    pub ending: Ending,
}

impl Program<'_> {
    pub fn run(&self, typed: &str) -> io::Result<Run> {
        let mut shell = shell(self.command);
        shell.command_mut().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = Group(shell.spawn()?);
        let Group(pipes) = &mut child;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (pipes.stdin().take(), pipes.stdout().take(), pipes.stderr().take())
        else {
            return Err(io::Error::other("the program has no pipes"));
        };
        // A program is free not to read its input.
        let typed = typed.to_owned();
        thread::Builder::new().spawn(move || stdin.write_all(typed.as_bytes()).ok())?;
        let (chunks, errors) = (chunks_of(stdout)?, start_of(stderr)?);

        let mut output = Vec::new();
        let ending = self.collect(&mut child, &chunks, &mut output)?;
        drop(child);
        let deadline = Instant::now() + GRACE;
        let time_left = || deadline.checked_duration_since(Instant::now());
        while let Some(chunk) = time_left()
            .filter(|_| output.len() <= MAX_FILE)
            .and_then(|left| chunks.recv_timeout(left).ok())
        {
            output.extend(chunk);
        }
        let ending = if output.len() > MAX_FILE { Ending::Flooded } else { ending };
        Ok(Run {
            output,
            errors: errors.recv_timeout(time_left().unwrap_or_default()).unwrap_or_default(),
            ending,
        })
    }

    fn collect(
        &self,
        child: &mut Group,
        chunks: &Receiver<Vec<u8>>,
        output: &mut Vec<u8>,
    ) -> io::Result<Ending> {
        let started = Instant::now();
        loop {
            if self.interrupted.load(Ordering::Relaxed) {
                return Err(io::ErrorKind::Interrupted.into());
            } else if output.len() > MAX_FILE {
                return Ok(Ending::Flooded);
            } else if child.0.try_wait()?.is_some() {
                return Ok(Ending::Exited);
            } else if started.elapsed() > self.timeout {
                return Ok(Ending::TimedOut);
            }
            match chunks.recv_timeout(POLL) {
                Ok(chunk) => output.extend(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL / 10),
            }
        }
    }
}

/// A program and all that it started, which end when this is dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // This fails when they have all ended already.
        let _ = self.0.kill();
    }
}

#[cfg(unix)]
fn shell(command: &str) -> CommandWrap {
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(command);
    let mut shell = CommandWrap::from(shell);
    shell.wrap(process_wrap::std::ProcessGroup::leader());
    shell
}

#[cfg(windows)]
fn shell(command: &str) -> CommandWrap {
    use std::os::windows::process::CommandExt;
    let mut shell = Command::new("cmd");
    shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
    let mut shell = CommandWrap::from(shell);
    shell.wrap(process_wrap::std::JobObject);
    shell
}

fn chunks_of(mut pipe: impl Read + Send + 'static) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, chunks) = mpsc::sync_channel(16);
    thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while pipe
            .read(&mut buffer)
            .is_ok_and(|read| read > 0 && sender.send(buffer[..read].to_vec()).is_ok())
        {}
    })?;
    Ok(chunks)
}

/// The rest is read and dropped, so that the program never blocks on it.
fn start_of(mut pipe: impl Read + Send + 'static) -> io::Result<Receiver<String>> {
    let (sender, start) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut bytes = Vec::new();
        pipe.by_ref().take(ERRORS_KEPT).read_to_end(&mut bytes).ok()?;
        sender.send(String::from_utf8_lossy(&bytes).into_owned()).ok()?;
        io::copy(&mut pipe, &mut io::sink()).ok()
    })?;
    Ok(start)
}
