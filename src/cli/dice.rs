//! `sim dice`.

use std::io;

use anyhow::{Result, ensure};
use clap::{Args, Subcommand, ValueEnum};

use super::play::{Audience, PlayFlags, Playable};
use super::values::{CommandLine, whole};
use super::{Status, check::CheckFlags, console::Console, odds::OddsFlags};
use crate::dice::{
    Event, Game, Roll, Rules, TwoFive, check, json, odds::Odds, picture, script::Script, text,
};
use crate::input::names::Players;
use crate::input::script::{Rehearsal, Scripted};
use crate::output::{Pen, Step};
use crate::picture::{Medium, Scene};

/// Roll dice round a circular list that turns both ways
#[derive(Args)]
#[command(
    args_conflicts_with_subcommands = true,
    after_help = "\
Examples:
  sim dice --names Harry,Ron,Hermione,Luna
  sim dice --players 3 --target 30 --show

A script has a line for each roll, such as \"2 5\"."
)]
pub struct Command {
    #[command(subcommand)]
    action: Option<Action>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    play: PlayFlags,
}

#[derive(Subcommand)]
enum Action {
    /// Give each seat's chance, and the mean number of rolls
    #[command(after_help = "\
Examples:
  sim dice odds --target 50
  sim dice odds --trials 1e6 --format csv")]
    Odds {
        #[command(flatten)]
        rules: RuleFlags,
        #[command(flatten)]
        odds: OddsFlags,
    },
    /// Judge another program's output by the rules
    #[command(after_help = "\
Examples:
  sim dice check ann.txt
  sim dice check submissions/ --two-five lucky
  sim dice check --program 'java Main' --format gradescope")]
    Check {
        #[command(flatten)]
        check: CheckFlags,
        #[command(flatten)]
        rules: RuleFlags,
    },
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
struct RuleFlags {
    /// The players' names in seating order [default: Harry,Ron,Hermione,Luna; check infers them]
    #[arg(long, value_name = "LIST")]
    names: Option<Players>,

    /// A number of players instead of names, from 2 to 10,000
    #[arg(long, value_name = "N", conflicts_with = "names")]
    #[arg(value_parser = whole::<u32, 2, { Rules::MAX_PLAYERS as u64 }>)]
    players: Option<u32>,

    /// The score that wins, up to 1,000,000
    #[arg(long, value_name = "N", default_value_t = Rules::default().target())]
    #[arg(value_parser = whole::<u32, 1, { Rules::MAX_TARGET as u64 }>)]
    target: u32,

    /// Whether 2 and 5 count as an unlucky 7 or a lucky 2
    #[arg(long, value_name = "LUCK", default_value = "unlucky")]
    two_five: Luck,
}

#[derive(Clone, Copy, ValueEnum)]
enum Luck {
    Unlucky,
    Lucky,
}

impl RuleFlags {
    fn setup(self) -> Result<Setup> {
        let two_five =
            if matches!(self.two_five, Luck::Lucky) { TwoFive::Lucky } else { TwoFive::Unlucky };
        let rules = Rules::default().with_target(self.target)?.with_two_five(two_five);
        let given = self.names.or(self.players.map(Players::Numbered));
        let players = given.clone().unwrap_or_else(|| Players::Named(rules.names().into()));
        ensure!(
            players.count() > 1,
            "the game needs at least 2 players; write them as --names Harry,Ron"
        );
        Ok(Setup {
            rules: rules.with_names((0..players.count()).map(|seat| players.name(seat)))?,
            players,
            given,
        })
    }
}

impl Command {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self.action {
            None => self.play.play(&self.rules.setup()?, console),
            Some(Action::Odds { rules, odds }) => {
                let setup = rules.setup()?;
                odds.report(
                    &Odds { rules: &setup.rules, players: &setup.players },
                    setup.command_line(),
                    console,
                )
            }
            Some(Action::Check { rules, check }) => {
                let Setup { rules, given, .. } = rules.setup()?;
                check.judge(&check::Checker { rules, given }, console)
            }
        }
    }
}

struct Setup {
    rules: Rules,
    players: Players,
    /// The players, if a flag gave them.
    given: Option<Players>,
}

impl Playable for Setup {
    type Choice = Roll;

    fn nodes(&self) -> usize {
        self.players.count()
    }

    fn command_line(&self) -> CommandLine {
        CommandLine::new("dice")
            .players(self.given.as_ref())
            .flag("--target", self.rules.target(), Rules::default().target())
            .flag("--two-five", self.rules.two_five(), TwoFive::default())
    }

    fn rehearsal(&self) -> impl Rehearsal<Choice = Roll> {
        Script::new(&self.rules)
    }

    fn perform(&self, script: &[Roll], seed: u64, audience: &mut impl Audience) -> Result<()> {
        let watcher = |event, game: &Game| {
            audience.see(&Moment { event, game, players: &self.players, seed })
        };
        Game::new(&self.rules).watch(&mut Scripted::new(script, seed), watcher).map(drop)
    }
}

struct Moment<'a> {
    event: Event<'a>,
    game: &'a Game<'a>,
    players: &'a Players,
    seed: u64,
}

impl Step for Moment<'_> {
    fn write(&self, pen: &mut Pen) -> io::Result<()> {
        text::write(pen, self.event, self.game)
    }

    fn json(&self) -> impl serde::Serialize {
        json::record(self.event, self.game, self.seed)
    }

    fn scene(&self, medium: Medium) -> Option<Scene> {
        picture::scene(self.event, self.game, self.players, medium)
    }

    fn is_closing(&self) -> bool {
        matches!(self.event, Event::Ended(_))
    }
}
