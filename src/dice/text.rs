//! The lines that a game prints.

use std::io::{self, Write};

use super::{Effect, Event, Game, Player, Turn};
use crate::output::{Pen, Tone};

pub fn write(pen: &mut Pen, event: Event, game: &Game) -> io::Result<()> {
    match event {
        Event::Started => Ok(()),
        Event::Rolled(turn) => write_turn(pen, turn),
        Event::Ended(outcome) => {
            pen.line(Tone::Good, format_args!("{} has won the game! :)", outcome.winner.name))?;
            writeln!(pen, "Final scores are: {}", scores(game))
        }
    }
}

fn write_turn(
    pen: &mut Pen,
    Turn { player: Player { name, score, .. }, roll, effect }: Turn,
) -> io::Result<()> {
    write!(pen, "{name} rolled {roll}")?;
    match effect {
        Effect::SnakeEyes => {
            writeln!(pen, ". {} Player eliminated :(", pen.paint(Tone::Bad, "Snake eyes!"))
        }
        Effect::DoubleSix => {
            writeln!(
                pen,
                ". {}, score is now {score}. Reverse direction.",
                pen.paint(Tone::Notable, "Double 6")
            )
        }
        Effect::UnluckySeven => {
            writeln!(pen, ". {}, score is now {score}", pen.paint(Tone::Bad, "Unlucky 7"))
        }
        Effect::LuckyTwo => {
            writeln!(pen, ". {}, score is now {score}", pen.paint(Tone::Good, "Lucky 2"))
        }
        Effect::Plain => writeln!(pen, ", score is now {score}"),
    }
}

/// `Harry: 103, Ron: 42 (Eliminated: Luna)`.
pub fn scores(game: &Game) -> String {
    let score = |player: &Player| format!("{}: {}", player.name, player.score);
    let scores = game.standings().iter().map(score).collect::<Vec<_>>().join(", ");
    match game.eliminated().iter().map(|player| player.name).collect::<Vec<_>>().as_slice() {
        [] => scores,
        names => format!("{scores} (Eliminated: {})", names.join(", ")),
    }
}
