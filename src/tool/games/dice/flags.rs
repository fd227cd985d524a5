//! The rule flags of `sim dice`.

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use super::check;
use super::setup::{OrNone, Setup};
use crate::dice::{Rules, TwoFive};
use crate::tool::check::Checker;
use crate::tool::games::command::{GameFlags, Help};
use crate::tool::games::handout::Exercise;
use crate::tool::odds::OddsModel;
use crate::tool::play::Playable;
use crate::tool::text::{Players, whole};

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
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

    /// The face that doubles a roll, from 1 to 6, or none
    #[arg(long, value_name = "FACE", default_value_t = OrNone(Rules::default().lucky()))]
    #[arg(value_parser = whole_or_none::<1, 6>)]
    lucky: OrNone,

    /// The total that is subtracted, from 3 to 11, or none
    #[arg(long, value_name = "TOTAL", default_value_t = OrNone(Rules::default().unlucky()))]
    #[arg(value_parser = whole_or_none::<3, 11>)]
    unlucky: OrNone,

    /// How a roll counts that is both lucky and unlucky, as 2 and 5 are by default
    #[arg(long, visible_alias = "overlap", value_name = "LUCK", default_value = "unlucky")]
    two_five: Luck,

    /// Two sixes reset the score, but play goes on in the same direction
    #[arg(long)]
    no_reverse: bool,

    /// After 2-2, 3-3, 4-4 or 5-5 the same player rolls again
    #[arg(long)]
    doubles_again: bool,
}

fn whole_or_none<const MIN: u64, const MAX: u64>(text: &str) -> Result<OrNone, String> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(OrNone(None));
    }
    let number = whole::<u8, MIN, MAX>(text).or(Err(format!("give {MIN} to {MAX}, or none")))?;
    Ok(OrNone(Some(number)))
}

#[derive(Clone, Copy, ValueEnum)]
enum Luck {
    Unlucky,
    Lucky,
}

impl RuleFlags {
    fn resolve(self) -> Result<Setup> {
        let two_five =
            if matches!(self.two_five, Luck::Lucky) { TwoFive::Lucky } else { TwoFive::Unlucky };
        let rules = Rules::default()
            .with_target(self.target)?
            .with_lucky(self.lucky.0)?
            .with_unlucky(self.unlucky.0)?
            .with_two_five(two_five)
            .with_reverse(!self.no_reverse)
            .with_doubles_again(self.doubles_again);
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

impl GameFlags for RuleFlags {
    const HELP: Help = Help {
        play: "Roll dice round a circular list that turns both ways",
        play_examples: "\
Examples:
  sim dice --names Harry,Ron,Hermione,Luna
  sim dice --players 3 --target 30 --show
  sim dice --lucky none --unlucky 8 --doubles-again

A script has a line for each roll, such as \"2 5\".",
        odds: "Give each seat's chance, and the mean number of rolls",
        odds_examples: "\
Examples:
  sim dice odds --target 50
  sim dice odds --trials 1e6 --format csv",
        check_examples: "\
Examples:
  sim dice check ann.txt
  sim dice check submissions/ --two-five lucky
  sim dice check --class submissions.zip --out marks
  sim dice check --program \"java Main\" --format gradescope",
        handout_examples: "\
Examples:
  sim dice handout > dice.md
  sim dice handout --lucky none --unlucky 8",
    };

    fn setup(self) -> Result<impl Playable + OddsModel + Exercise> {
        self.resolve()
    }

    fn checker(self) -> Result<impl Checker> {
        let Setup { rules, given, .. } = self.resolve()?;
        Ok(check::Checker { rules, given })
    }
}
