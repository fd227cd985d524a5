//! Starts a program, and makes sure that it and its children end.

use std::io::{self, PipeReader};
use std::process::{self, ChildStderr, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::options::Program;
use super::procfs;

const VARIABLE: &str = "SIM_RUN";

/// An environment variable, by which a child that has left its parent and its group is still found.
pub struct Marker(String);

impl Marker {
    pub fn of_check() -> Self {
        Self(format!("{}.", process::id())).of_run()
    }

    /// A marker that begins with this one.
    pub fn of_run(&self) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(format!("{}{}.", self.0, NEXT.fetch_add(1, Ordering::Relaxed)))
    }

    /// This looks at every process of the system, which is too slow for every run.
    pub fn end_all(&self) {
        procfs::marked(&format!("{VARIABLE}={}", self.0)).into_iter().for_each(kill);
    }
}

/// A program and its process group or job, which end when this is dropped.
pub struct Process(Box<dyn ChildWrapper>);

impl Process {
    pub fn start(
        program: Program,
        marker: &Marker,
        input: PipeReader,
    ) -> io::Result<(Self, ChildStdout, ChildStderr)> {
        let mut shell = shell(program.command);
        shell
            .command_mut()
            .current_dir(program.folder)
            .env(VARIABLE, &marker.0)
            .env("PYTHONUNBUFFERED", "1")
            .stdin(input)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut process = Self(shell.spawn()?);
        let pipes = process.0.stdout().take().zip(process.0.stderr().take());
        let (output, errors) = pipes.ok_or_else(|| io::Error::other("it has no pipes"))?;
        Ok((process, output, errors))
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// Asks about the shell alone. The wrapper would wait for a whole job on Windows, and as PID 1
    /// would lose the status among those of orphans.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.status() {
            procfs::family(self.id()).into_iter().for_each(kill);
        }
        // This fails when they have all ended already.
        let _ = self.0.kill();
    }
}

#[cfg(unix)]
fn kill(pid: u32) {
    use rustix::process::{Pid, Signal, kill_process};
    // It may have ended meanwhile.
    let _ = Pid::from_raw(pid.cast_signed()).map(|pid| kill_process(pid, Signal::KILL));
}

/// No process leaves its job.
#[cfg(windows)]
fn kill(_: u32) {}

/// C holds back what it prints to a pipe, prompts too, unless `stdbuf` tells it not to.
#[cfg(unix)]
fn shell(command: &str) -> CommandWrap {
    use std::sync::LazyLock;
    static HAS_STDBUF: LazyLock<bool> = LazyLock::new(|| {
        let trial = Command::new("stdbuf").args(["-o0", "sh", "-c", ":"]).output();
        trial.is_ok_and(|trial| trial.status.success() && trial.stderr.is_empty())
    });
    let mut shell = Command::new(if *HAS_STDBUF { "stdbuf" } else { "sh" });
    if *HAS_STDBUF {
        // AddressSanitizer would refuse to start after the library that `stdbuf` loads.
        let given = std::env::var("ASAN_OPTIONS").unwrap_or_default();
        shell.args(["-o0", "sh"]).env("ASAN_OPTIONS", format!("verify_asan_link_order=0:{given}"));
    }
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
