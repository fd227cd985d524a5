//! `sim entities`.

use std::io;

use anyhow::{Result, ensure};
use clap::{Args, Subcommand};

use super::play::{Audience, Needs, PlayFlags, Playable};
use super::values::{CommandLine, whole};
use super::{Status, check::CheckFlags, console::Console, odds::OddsFlags};
use crate::chance::Probability;
use crate::entities::picture::{self, Arrays};
use crate::entities::script::{Fates, Script};
use crate::entities::{Event, Game, Rules, check, json, odds, text};
use crate::input::script::{Rehearsal, Scripted};
use crate::output::{Pen, Step};
use crate::picture::{Medium, Scene};

/// Sweep a list of enemies, removing some, until one hits the player
#[derive(Args)]
#[command(
    args_conflicts_with_subcommands = true,
    after_help = "\
Examples:
  sim entities --seed 42
  sim entities --count 8 --remove 1/3 --show    set the list beside an array

A script has a line for each sweep: \"remove 1 4 5 collide 2\", or \"none\"."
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
    /// Give the chance of a hit, and the mean number of sweeps
    #[command(after_help = "\
Examples:
  sim entities odds
  sim entities odds --collide 1% --trials 1e6")]
    Odds {
        #[command(flatten)]
        rules: RuleFlags,
        #[command(flatten)]
        odds: OddsFlags,
    },
    /// Judge another program's output by the rules
    #[command(after_help = "\
Examples:
  sim entities check run.txt
  sim entities check --program 'java Main' --runs 500")]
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
    /// The number of entities, up to 10,000,000
    #[arg(long, value_name = "N", default_value_t = Rules::default().count())]
    #[arg(value_parser = whole::<u32, 0, { Rules::MAX_COUNT as u64 }>)]
    count: u32,

    /// The chance that a visited entity is removed, written 1/20, 0.05 or 5%
    #[arg(long, value_name = "CHANCE", default_value_t = Rules::default().remove())]
    remove: Probability,

    /// The chance that one which stays hits the player
    #[arg(long, value_name = "CHANCE", default_value_t = Rules::default().collide())]
    collide: Probability,
}

impl RuleFlags {
    fn rules(&self) -> Result<Rules> {
        let rules = Rules::new(self.count, self.remove, self.collide)?;
        let visits = odds::mean_visits(&rules);
        ensure!(
            visits <= odds::MAX_VISITS,
            "these settings expect {visits:.1e} node visits; the limit is 10^10"
        );
        Ok(rules)
    }
}

impl Command {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self.action {
            None => {
                let rules = self.rules.rules()?;
                ensure!(
                    !self.play.output.show || rules.count() <= picture::MAX_DRAWN,
                    "--show is limited to 1,000,000 entities"
                );
                self.play.play(&rules, console)
            }
            Some(Action::Odds { rules, odds }) => {
                let rules = rules.rules()?;
                odds.report(&rules, rules.command_line(), console)
            }
            Some(Action::Check { rules, check }) => {
                check.judge(&check::Checker { rules: rules.rules()? }, console)
            }
        }
    }
}

impl Playable for Rules {
    type Choice = Fates;

    fn nodes(&self) -> usize {
        self.count() as usize
    }

    fn command_line(&self) -> CommandLine {
        let default = Self::default();
        CommandLine::new("entities")
            .flag("--count", self.count(), default.count())
            .flag("--remove", self.remove(), default.remove())
            .flag("--collide", self.collide(), default.collide())
    }

    fn rehearsal(&self) -> impl Rehearsal<Choice = Fates> {
        Script::new(*self)
    }

    fn perform(&self, script: &[Fates], seed: u64, audience: &mut impl Audience) -> Result<()> {
        let mut arrays = (audience.needs() == Needs::Pictures).then(|| Arrays::new(self.count()));
        let watcher = |event: Event, game: &Game| {
            if let (Event::Swept(sweep), Some(arrays)) = (event, &mut arrays) {
                arrays.sweep(sweep);
            }
            audience.see(&Moment { event, game, arrays: arrays.as_ref(), seed })
        };
        Game::new(*self).watch(&mut Scripted::new(script, seed), watcher).map(drop)
    }
}

struct Moment<'a> {
    event: Event<'a>,
    game: &'a Game,
    arrays: Option<&'a Arrays>,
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
        picture::scene(self.event, self.game, self.arrays?, medium)
    }

    fn is_closing(&self) -> bool {
        matches!(self.event, Event::Ended(_))
    }
}
