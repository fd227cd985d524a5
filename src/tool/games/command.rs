//! The commands that the three games of chance share: play, `odds`, `check` and `handout`.

use anyhow::Result;
use clap::{Args, Subcommand};

use super::handout::{self, Exercise};
use crate::tool::check::{CheckFlags, Checker};
use crate::tool::odds::{OddsFlags, OddsModel};
use crate::tool::play::{PlayFlags, Playable};
use crate::tool::system::{Console, Status};

/// A game's rule flags, which mean the same under each of its commands.
pub trait GameFlags: Args {
    const HELP: Help;

    fn setup(self) -> Result<impl Playable + OddsModel + Exercise>;

    fn checker(self) -> Result<impl Checker>;
}

/// The parts of `--help` that differ from game to game.
pub struct Help {
    pub play: &'static str,
    pub play_examples: &'static str,
    pub odds: &'static str,
    pub odds_examples: &'static str,
    pub check_examples: &'static str,
    pub handout_examples: &'static str,
}

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
#[command(about = G::HELP.play, after_help = G::HELP.play_examples)]
pub struct GameCommand<G: GameFlags> {
    #[command(subcommand)]
    action: Option<Action<G>>,
    #[command(flatten)]
    rules: G,
    #[command(flatten)]
    play: PlayFlags,
}

#[derive(Subcommand)]
enum Action<G: GameFlags> {
    #[command(about = G::HELP.odds, after_help = G::HELP.odds_examples)]
    Odds {
        #[command(flatten)]
        rules: G,
        #[command(flatten)]
        odds: OddsFlags,
    },
    /// Judge another program's output by the rules
    #[command(after_help = G::HELP.check_examples)]
    Check {
        #[command(flatten)]
        check: CheckFlags,
        #[command(flatten)]
        rules: G,
    },
    #[command(about = handout::ABOUT, after_help = G::HELP.handout_examples)]
    Handout {
        #[command(flatten)]
        rules: G,
    },
}

impl<G: GameFlags> GameCommand<G> {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self.action {
            None => self.play.play(&self.rules.setup()?, console),
            Some(Action::Odds { rules, odds }) => odds.report(&rules.setup()?, console),
            Some(Action::Check { rules, check }) => check.judge(&rules.checker()?, console),
            Some(Action::Handout { rules }) => rules.setup()?.handout()?.print(console),
        }
    }
}
