//! The lines that a game prints.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::goose::{Event, Game, Outcome, Race, Racer};
use crate::tool::text::Players;
use crate::tool::text::{Pen, Tone, padded};

/// The play-by-play grows with the square of the players.
pub const MAX_NARRATED: usize = 10_000;

const PATS_PER_ROW: usize = 10;

/// Tells a game. A game of n players repeats each label about n times, so they are made once.
pub struct Narrator<'a> {
    players: &'a Players,
    in_pats: Vec<String>,
    in_circle: Vec<String>,
    /// `DUCK`, as wide as each of `in_pats`.
    duck: String,
}

impl<'a> Narrator<'a> {
    pub fn new(players: &'a Players) -> Self {
        let (seats, digits) = (0..players.count(), players.count().to_string().len().max(2));
        let labels: Vec<String> = match players {
            Players::Numbered(count) => {
                (1..=*count).map(|player| format!("player{player:0digits$}")).collect()
            }
            Players::Named(names) => names.clone(),
        };
        let column = 1 + labels.iter().map(|label| label.width()).fold("GOOSE".len(), usize::max);
        Self {
            players,
            in_pats: labels.iter().map(|label| padded(label, column)).collect(),
            in_circle: seats
                .map(|seat| players.titled("player", seat).into_owned() + " ")
                .collect(),
            duck: padded("DUCK", column),
        }
    }

    pub fn write(&self, pen: &mut Pen, event: Event, game: &Game) -> io::Result<()> {
        let name = |player| self.players.name(seat(player));
        match event {
            Event::Started => {
                let count = self.players.count();
                writeln!(
                    pen,
                    "The game has initialized with {count} player{}",
                    if count == 1 { "" } else { "s" }
                )
            }
            Event::Elected { it } => {
                writeln!(pen, "\n{} was elected as \"it\"", pen.paint(Tone::Strong, name(it)))
            }
            Event::Patted { ducks, goose, .. } => {
                self.write_pats(pen, &patted(game, ducks).collect::<Vec<_>>())?;
                writeln!(pen, "{} was picked as goose", pen.paint(Tone::Strong, name(goose)))
            }
            Event::Raced(race) => {
                self.write_race(pen, race)?;
                writeln!(pen, "Current players in the game:")?;
                write_row(pen, &self.in_circle, game.circle())
            }
            Event::Ended(outcome) => {
                writeln!(pen)?;
                write_ending(pen, outcome, self.players)
            }
        }
    }

    fn write_pats(&self, pen: &mut Pen, patted: &[u32]) -> io::Result<()> {
        let mut rows = patted.chunks(PATS_PER_ROW).peekable();
        while let Some(row) = rows.next() {
            let last = if rows.peek().is_some() {
                pen.paint(Tone::Plain, "DUCK")
            } else {
                pen.paint(Tone::Notable, "GOOSE")
            };
            writeln!(pen, "{}{last}", self.duck.repeat(row.len() - 1))?;
            write_row(pen, &self.in_pats, row)?;
        }
        Ok(())
    }

    fn write_race(&self, pen: &mut Pen, race: Race) -> io::Result<()> {
        let winner = pen.paint(Tone::Good, self.players.titled("player ", seat(race.winner)));
        let loser = pen.paint(Tone::Bad, self.players.titled("player ", seat(race.loser)));
        writeln!(pen, "RUN!")?;
        match race.won_by {
            Racer::It => write!(pen, "\"it\" won, {winner} is back in the game"),
            Racer::Goose => write!(pen, "{winner} won and back in the game"),
        }?;
        writeln!(pen, ", {loser} should leave the game")
    }
}

pub fn write_ending(pen: &mut Pen, outcome: Outcome, players: &Players) -> io::Result<()> {
    let winner = players.name(seat(outcome.winner));
    pen.line(Tone::Good, format_args!("{winner} is the last one in the circle and wins the game!"))
}

/// Everyone who was just patted, in order, given that the goose is the front.
pub fn patted(game: &Game, ducks: u32) -> impl Iterator<Item = u32> {
    let (seated, ducks) = (game.circle().len(), ducks as usize);
    game.circle().iter().copied().cycle().skip(seated - ducks % seated).take(ducks + 1)
}

/// A player's starting seat, counted from 0.
pub fn seat(player: u32) -> usize {
    player as usize - 1
}

fn write_row<'a>(
    pen: &mut Pen,
    labels: &[String],
    players: impl IntoIterator<Item = &'a u32>,
) -> io::Result<()> {
    let row: String = players.into_iter().map(|&player| labels[seat(player)].as_str()).collect();
    writeln!(pen, "{}", row.trim_end())
}
