//! A program's standard input and output.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::{process::ChildStdout, time::Duration};

/// The longest line to type. It fits any pipe, so typing never blocks.
pub const LONGEST_TYPED: usize = 4000;
const CHUNK: usize = 1 << 16;

pub struct Input {
    /// Our copy of the program's end, which shows what it has not read yet.
    reader: PipeReader,
    writer: Option<PipeWriter>,
}

impl Input {
    /// With the end for the program.
    pub fn new() -> io::Result<(Self, PipeReader)> {
        let (reader, writer) = io::pipe()?;
        Ok((Self { reader: reader.try_clone()?, writer: Some(writer) }, reader))
    }

    pub fn type_line(&mut self, line: &str) -> io::Result<()> {
        self.writer.iter_mut().try_for_each(|pipe| pipe.write_all(format!("{line}\n").as_bytes()))
    }

    pub fn close(&mut self) {
        self.writer = None;
    }

    pub fn is_open(&self) -> bool {
        self.writer.is_some()
    }
}

#[cfg(unix)]
impl Input {
    pub fn unread(&self) -> Option<usize> {
        rustix::io::ioctl_fionread(&self.reader).ok()?.try_into().ok()
    }

    pub fn inode(&self) -> Option<u64> {
        rustix::fs::fstat(&self.reader).ok().map(|pipe| pipe.st_ino as _)
    }
}

#[cfg(not(unix))]
impl Input {
    pub fn unread(&self) -> Option<usize> {
        let _ = self.reader;
        None
    }

    pub fn inode(&self) -> Option<u64> {
        None
    }
}

/// Reads on the caller's thread, so that all that a waiting program has printed is at hand.
#[cfg(unix)]
pub struct Output(ChildStdout, Vec<u8>);

#[cfg(unix)]
impl Output {
    pub fn new(pipe: ChildStdout) -> io::Result<Self> {
        Ok(Self(pipe, vec![0; CHUNK]))
    }

    /// What comes within a time, or `None` once the pipe is closed.
    pub fn read(&mut self, wait: Duration) -> Option<&[u8]> {
        use rustix::event::{PollFd, PollFlags, poll};
        let Self(pipe, buffer) = self;
        match poll(&mut [PollFd::new(pipe, PollFlags::IN)], wait.try_into().ok().as_ref()) {
            Ok(0) | Err(_) => Some(&[]),
            Ok(_) => pipe.read(buffer).ok().filter(|&read| read > 0).map(|read| &buffer[..read]),
        }
    }
}

/// Windows cannot wait on a pipe for a time, so a thread reads it.
#[cfg(not(unix))]
pub struct Output(std::sync::mpsc::Receiver<Vec<u8>>, Vec<u8>);

#[cfg(not(unix))]
impl Output {
    pub fn new(mut pipe: ChildStdout) -> io::Result<Self> {
        let (sender, chunks) = std::sync::mpsc::sync_channel(16);
        std::thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; CHUNK];
            while pipe
                .read(&mut buffer)
                .is_ok_and(|read| read > 0 && sender.send(buffer[..read].to_vec()).is_ok())
            {
            }
        })?;
        Ok(Self(chunks, Vec::new()))
    }

    /// What comes within a time, or `None` once the pipe is closed.
    pub fn read(&mut self, wait: Duration) -> Option<&[u8]> {
        self.1 = match self.0.recv_timeout(wait) {
            Err(std::sync::mpsc::RecvTimeoutError::Disconnected) => return None,
            chunk => chunk.unwrap_or_default(),
        };
        Some(&self.1)
    }
}
