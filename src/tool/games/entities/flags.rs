//! The rule flags of `sim entities`.

use anyhow::{Result, ensure};
use clap::Args;

use super::{check, odds, script::MAX_VISITS};
use crate::chance::Probability;
use crate::entities::Rules;
use crate::tool::check::Checker;
use crate::tool::games::command::{GameFlags, Help};
use crate::tool::games::handout::Exercise;
use crate::tool::odds::OddsModel;
use crate::tool::play::Playable;
use crate::tool::text::whole;

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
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
            visits <= MAX_VISITS,
            "these settings expect {visits:.1e} node visits; the limit is 10^10"
        );
        Ok(rules)
    }
}

impl GameFlags for RuleFlags {
    const HELP: Help = Help {
        play: "Sweep a list of enemies, removing some, until one hits the player",
        play_examples: "\
Examples:
  sim entities --seed 42
  sim entities --count 8 --remove 1/3 --show    set the list beside an array

A script has a line for each sweep: \"remove 1 4 5 collide 2\", or \"none\".",
        odds: "Give the chance of a hit, and the mean number of sweeps",
        odds_examples: "\
Examples:
  sim entities odds
  sim entities odds --collide 1% --trials 1e6",
        check_examples: "\
Examples:
  sim entities check run.txt
  sim entities check --class submissions.zip --out marks
  sim entities check --program \"java Main\" --runs 500",
        handout_examples: "\
Examples:
  sim entities handout > entities.md
  sim entities handout --count 50 --remove 1/10",
    };

    fn setup(self) -> Result<impl Playable + OddsModel + Exercise> {
        self.rules()
    }

    fn checker(self) -> Result<impl Checker> {
        Ok(check::Checker { rules: self.rules()? })
    }
}
