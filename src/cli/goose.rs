//! `sim goose`.

use std::io;

use anyhow::{Result, ensure};
use clap::{Args, Subcommand};

use super::play::{Audience, Needs, PlayFlags, Playable};
use super::values::{CommandLine, whole};
use super::{Status, check::CheckFlags, console::Console, odds::OddsFlags};
use crate::goose::text::{self, MAX_NARRATED, Narrator};
use crate::goose::{
    Event, Game, Outcome, Round, Rules, check, json, odds::Odds, picture, script::Script,
};
use crate::input::names::Players;
use crate::input::script::{Rehearsal, Scripted};
use crate::output::{Pen, Step};
use crate::picture::{Medium, Scene};

/// Play duck, duck, goose on a circular list
#[derive(Args)]
#[command(
    args_conflicts_with_subcommands = true,
    after_help = "\
Examples:
  sim goose --players 10
  sim goose --names Ann,Ben,Cy --show
  sim goose --players 1e6 --summary

A script has a line for each round: who is \"it\", the ducks, and who wins, as in \"4 7 goose\"."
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
    /// Give each player's chance, and the mean number of pats
    #[command(after_help = "\
Examples:
  sim goose odds
  sim goose odds --players 5 --trials 1e6")]
    Odds {
        #[command(flatten)]
        rules: RuleFlags,
        #[command(flatten)]
        odds: OddsFlags,
    },
    /// Judge another program's output by the rules
    #[command(after_help = "\
Examples:
  sim goose check run.txt
  sim goose check --program 'java Main'")]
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

    fn setup(self) -> Result<Setup> {
        let players = self.given().unwrap_or(Players::Numbered(Rules::default().players()));
        Ok(Setup { rules: Rules::new(players.count().try_into()?)?, players })
    }
}

impl Command {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self.action {
            None => {
                let setup = self.rules.setup()?;
                let fits = self.play.output.summary || setup.nodes() <= MAX_NARRATED;
                ensure!(
                    fits,
                    "the play-by-play is limited to 10,000 players; \
                     --summary plays up to 10,000,000"
                );
                self.play.play(&setup, console)
            }
            Some(Action::Odds { rules, odds }) => {
                let setup = rules.setup()?;
                let summary = if setup.nodes() > MAX_NARRATED { " --summary" } else { "" };
                let study = Odds { rules: setup.rules, players: &setup.players };
                odds.report(&study, format_args!("{}{summary}", setup.command_line()), console)
            }
            Some(Action::Check { rules, check }) => {
                let players = rules.given();
                let fits = players.as_ref().is_none_or(|players| players.count() <= MAX_NARRATED);
                ensure!(fits, "a play-by-play is limited to 10,000 players");
                check.judge(&check::Checker { given: players }, console)
            }
        }
    }
}

struct Setup {
    rules: Rules,
    players: Players,
}

impl Playable for Setup {
    type Choice = Round;

    fn nodes(&self) -> usize {
        self.players.count()
    }

    fn command_line(&self) -> CommandLine {
        CommandLine::new("goose").players(Some(&self.players))
    }

    fn rehearsal(&self) -> impl Rehearsal<Choice = Round> {
        Script::new(self.rules)
    }

    fn perform(&self, script: &[Round], seed: u64, audience: &mut impl Audience) -> Result<()> {
        let (players, choices) = (&self.players, &mut Scripted::new(script, seed));
        if audience.needs() == Needs::Ending {
            return audience
                .see(&Ending { outcome: Game::indexed(self.rules).play(choices), players });
        }
        let narrator = &Narrator::new(players);
        let watcher =
            |event, game: &Game| audience.see(&Moment { event, game, players, narrator, seed });
        Game::new(self.rules).watch(choices, watcher).map(drop)
    }
}

struct Moment<'a> {
    event: Event,
    game: &'a Game,
    players: &'a Players,
    narrator: &'a Narrator<'a>,
    seed: u64,
}

impl Step for Moment<'_> {
    fn write(&self, pen: &mut Pen) -> io::Result<()> {
        self.narrator.write(pen, self.event, self.game)
    }

    fn json(&self) -> impl serde::Serialize {
        json::record(self.event, self.game, self.players, self.seed)
    }

    fn scene(&self, _: Medium) -> Option<Scene> {
        picture::scene(self.event, self.game, self.players)
    }

    fn is_closing(&self) -> bool {
        matches!(self.event, Event::Ended(_))
    }
}

/// The only step of a game that is played on the index.
struct Ending<'a> {
    outcome: Outcome,
    players: &'a Players,
}

impl Step for Ending<'_> {
    fn write(&self, pen: &mut Pen) -> io::Result<()> {
        text::write_ending(pen, self.outcome, self.players)
    }

    fn json(&self) -> impl serde::Serialize {
        json::ending(self.outcome, self.players)
    }

    fn scene(&self, _: Medium) -> Option<Scene> {
        None
    }

    fn is_closing(&self) -> bool {
        true
    }
}
