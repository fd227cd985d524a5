//! A game as the flags describe it.

use std::fmt;

use crate::dice::Rules;
use crate::tool::system::CommandLine;
use crate::tool::text::Players;

pub struct Setup {
    pub rules: Rules,
    pub players: Players,
    /// The players, if a flag gave them.
    pub given: Option<Players>,
}

/// The value of a flag that takes a number or `none`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct OrNone(pub Option<u8>);

impl Setup {
    /// The command that sets this game up again.
    pub fn to_command_line(&self) -> CommandLine {
        command_line("dice", &self.rules, self.given.as_ref())
    }
}

/// A command, such as `dice check`, with the flags that give these rules and players.
pub fn command_line(command: &str, rules: &Rules, given: Option<&Players>) -> CommandLine {
    let usual = Rules::default();
    let no_reverse = if rules.reverse() { "" } else { " --no-reverse" };
    let doubles_again = if rules.doubles_again() { " --doubles-again" } else { "" };
    CommandLine::new(&[command, no_reverse, doubles_again].concat())
        .players(given)
        .flag("--target", rules.target(), usual.target())
        .flag("--lucky", OrNone(rules.lucky()), OrNone(usual.lucky()))
        .flag("--unlucky", OrNone(rules.unlucky()), OrNone(usual.unlucky()))
        .flag("--two-five", rules.two_five(), usual.two_five())
}

impl fmt::Display for OrNone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(number) => number.fmt(f),
            None => f.write_str("none"),
        }
    }
}
