//! A game as the flags describe it.

use crate::goose::Rules;
use crate::tool::system::CommandLine;
use crate::tool::text::Players;

pub struct Setup {
    pub rules: Rules,
    pub players: Players,
}

impl Setup {
    /// The command that sets this game up again.
    pub fn to_command_line(&self) -> CommandLine {
        CommandLine::new("goose").players(Some(&self.players))
    }
}
