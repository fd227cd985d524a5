//! The lines that a game prints.

use std::fmt::Display;
use std::io::{self, Write};

use super::setup::OrNone;
use crate::dice::{Direction, Effect, Event, Game, Pass, Player, Rules, Turn};
use crate::tool::text::{Pen, Tone};

pub fn write(pen: &mut Pen, event: Event, game: &Game) -> io::Result<()> {
    match event {
        Event::Started => Ok(()),
        Event::Rolled(turn) => write_turn(pen, turn, game.rules()),
        Event::Ended(outcome) => {
            pen.line(Tone::Good, format_args!("{} has won the game! :)", outcome.winner.name))?;
            let standings = game.standings().into_iter().map(|player| (player.name, player.score));
            let eliminated = game.eliminated().iter().map(|player| player.name);
            writeln!(pen, "Final scores are: {}", scores(standings, eliminated))
        }
    }
}

fn write_turn(
    pen: &mut Pen,
    Turn { player: Player { name, score, .. }, roll, effect }: Turn,
    rules: &Rules,
) -> io::Result<()> {
    write!(pen, "{name} rolled {roll}")?;
    match effect {
        Effect::SnakeEyes => {
            writeln!(pen, ". {} Player eliminated :(", pen.paint(Tone::Bad, "Snake eyes!"))
        }
        Effect::DoubleSix => {
            let label = pen.paint(Tone::Notable, "Double 6");
            let reverses = rules.pass_after(roll) == Pass::Back;
            let reversal = if reverses { ". Reverse direction." } else { "" };
            writeln!(pen, ". {label}, score is now {score}{reversal}")
        }
        Effect::UnluckySeven => {
            let label = format!("Unlucky {}", roll.total());
            writeln!(pen, ". {}, score is now {score}", pen.paint(Tone::Bad, label))
        }
        Effect::LuckyTwo => {
            let label = format!("Lucky {}", OrNone(rules.lucky()));
            writeln!(pen, ". {}, score is now {score}", pen.paint(Tone::Good, label))
        }
        Effect::Plain => writeln!(pen, ", score is now {score}"),
    }
}

pub fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Forward => "forward",
        Direction::Backward => "backward",
    }
}

/// `Harry: 103, Ron: 42 (Eliminated: Luna)`.
pub fn scores(
    standings: impl Iterator<Item = (impl Display, u32)>,
    eliminated: impl Iterator<Item: Display>,
) -> String {
    let scores: Vec<_> = standings.map(|(name, score)| format!("{name}: {score}")).collect();
    match &eliminated.map(|name| name.to_string()).collect::<Vec<_>>()[..] {
        [] => scores.join(", "),
        names => format!("{} (Eliminated: {})", scores.join(", "), names.join(", ")),
    }
}
