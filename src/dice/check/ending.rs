//! Compares the final scores with ours.

use std::collections::{HashMap, HashSet};

use super::{read::Entry, rules::FINAL_SCORES};
use crate::check::{Findings, Judged};
use crate::dice::Game;

/// `seat_of` has each name's seat, and `last_line` is the transcript's.
pub fn final_scores(
    game: &Game,
    board: &[Entry],
    seat_of: &[Option<usize>],
    last_line: usize,
    findings: &mut Findings,
) -> Judged {
    let Some(last_scored) = board.iter().rfind(|entry| entry.score.is_some()) else {
        return Err(FINAL_SCORES.cut_short(last_line, "the final scores"));
    };
    // Of a player's entries, the last with a score counts.
    let (scored, unscored): (Vec<_>, Vec<_>) =
        board.iter().partition(|entry| entry.score.is_some());
    let by_seat: HashMap<usize, &Entry> = (unscored.into_iter().chain(scored))
        .filter_map(|entry| Some((seat_of[entry.who]?, entry)))
        .collect();
    // Someone who was only inferred to be there has no name to be listed under.
    let named: HashSet<usize> = seat_of.iter().flatten().copied().collect();

    for player in game.standings().iter().filter(|player| named.contains(&player.seat)) {
        let (line, found) = match by_seat.get(&player.seat) {
            Some(Entry { score: Some(score), .. }) if *score == i64::from(player.score) => continue,
            Some(Entry { score: Some(score), line, .. }) => (*line, score.to_string()),
            _ => (last_scored.line, "no score".into()),
        };
        let [expected, found] =
            [player.score.to_string(), found].map(|score| format!("{}: {score}", player.name));
        return Err(FINAL_SCORES.broken(line, expected, found));
    }
    for player in game.eliminated() {
        let name = player.name;
        let (line, warning) = match by_seat.get(&player.seat) {
            Some(Entry { score: None, .. }) => continue,
            Some(entry) => {
                (entry.line, format!("{name} was eliminated, but is listed with a score"))
            }
            None => {
                (last_scored.line, format!("the ending does not say that {name} was eliminated"))
            }
        };
        findings.warn(line, warning);
    }
    findings.kept(FINAL_SCORES);
    Ok(())
}
