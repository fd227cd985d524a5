//! What a command takes from its process: the standard streams, files, signals, a seed and a status.

mod command_line;
pub mod console;
pub mod files;
mod seed;
pub mod signals;
mod threads;

pub use command_line::CommandLine;
pub use console::Console;
pub use seed::SeedFlag;
pub use threads::Threads;

/// The exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    RuleBroken = 1,
    Trouble = 2,
}
