//! Reads transcripts as rolls, each with what came of it.

mod exact;
mod rolls;
mod scores;
mod tail;

use rolls::Wording;

use super::facts::Reading;
use crate::dice::Rules;
use crate::tool::check::read::{Names, Numbers, tokens};
use crate::tool::check::{Doubt, Transcript};

const NO_ROLL: &str = "no roll of the dice was found; each turn should print the player's name, \
                       both dice and the new score";

/// `names` are those of `--names`.
pub fn read(
    runs: &[Transcript],
    rules: &Rules,
    names: Option<&[String]>,
) -> Vec<Result<Reading, Doubt>> {
    if let Some(readings) = runs.iter().map(|run| exact::read(run, names)).collect() {
        return readings;
    }
    let runs =
        match runs.iter().map(|run| tokens(run, Numbers::Whole)).collect::<Result<Vec<_>, _>>() {
            Ok(runs) => runs,
            Err(why) => return runs.iter().map(|_| Err(Doubt::at(None, why))).collect(),
        };
    let proposals =
        names.map_or_else(|| Names::proposals(&runs), |names| vec![Names::Spelled(names.into())]);
    let Some(wording) = Wording::fit(&runs, proposals, rules) else {
        return runs.iter().map(|_| Err(Doubt::at(None, NO_ROLL))).collect();
    };
    let games: Vec<_> = runs.into_iter().map(|run| wording.apply(&run, rules)).collect();
    let slots = scores::Slots::learn(&games, rules);
    let shapes = tail::Shapes::learn(&games);
    let reading = |game: &rolls::Turns| {
        if game.turns.is_empty() {
            return Err(Doubt::at(None, NO_ROLL));
        } else if let Some(line) = game.nameless_roll {
            return Err(Doubt::at(line, "no name could be found for this roll; give --names"));
        }
        let mut rolls = slots.rolls(game, rules);
        shapes.note_possible_rolls(game, &mut rolls);
        let (ending, strangers_win) = shapes.ending(game);
        Ok(Reading {
            names: wording.names.clone(),
            seating: None,
            rolls,
            ending,
            strangers_win,
            unread: tail::unread(game),
            empty_list: tail::empty_list(game),
        })
    };
    games.iter().map(reading).collect()
}
