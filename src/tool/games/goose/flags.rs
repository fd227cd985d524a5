//! The rule flags of `sim goose`.

use anyhow::{Result, ensure};
use clap::Args;

use super::{check, setup::Setup, text::MAX_NARRATED};
use crate::goose::Rules;
use crate::tool::check::Checker;
use crate::tool::games::command::{GameFlags, Help};
use crate::tool::games::handout::Exercise;
use crate::tool::odds::OddsModel;
use crate::tool::play::Playable;
use crate::tool::text::{Players, whole};

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// The number of players: up to 10,000, or 10,000,000 with --summary or odds [default: 10;
    /// check infers it]
    #[arg(long, value_name = "N", value_parser = whole::<u32, 1, { Rules::MAX_PLAYERS as u64 }>)]
    players: Option<u32>,

    /// The players' names in seating order, such as Ann,Ben,Cy
    #[arg(long, value_name = "LIST", conflicts_with = "players")]
    names: Option<Players>,
}

impl RuleFlags {
    fn given(self) -> Option<Players> {
        self.names.or(self.players.map(Players::Numbered))
    }
}

impl GameFlags for RuleFlags {
    const HELP: Help = Help {
        play: "Play duck, duck, goose on a circular list",
        play_examples: "\
Examples:
  sim goose --players 10
  sim goose --names Ann,Ben,Cy --show
  sim goose --players 1e6 --summary

A script has a line for each round: who is \"it\", the ducks, and who wins, as in \"4 7 goose\".",
        odds: "Give each player's chance, and the mean number of pats",
        odds_examples: "\
Examples:
  sim goose odds
  sim goose odds --players 5 --trials 1e6",
        check_examples: "\
Examples:
  sim goose check run.txt
  sim goose check --class submissions.zip --out marks
  sim goose check --program \"java Main\"",
        handout_examples: "\
Examples:
  sim goose handout > goose.md
  sim goose handout --players 6",
    };

    fn setup(self) -> Result<impl Playable + OddsModel + Exercise> {
        let players = self.given().unwrap_or(Players::Numbered(Rules::default().players()));
        Ok(Setup { rules: Rules::new(players.count().try_into()?)?, players })
    }

    fn checker(self) -> Result<impl Checker> {
        let given = self.given();
        let fits = given.as_ref().is_none_or(|players| players.count() <= MAX_NARRATED);
        ensure!(fits, "a play-by-play is limited to 10,000 players");
        Ok(check::Checker { given })
    }
}
