//! The slip that most likely made a departure.

use std::cmp::Ordering::{Equal, Greater, Less};

use crate::collections::CircularDoublyLinkedList;

pub const WRONG_LOSER: &str = "The wrong player was removed.";

pub const WRONG_SIZE: &str = "The size does not fall by one for each loser.";

/// `pat` is counted from 0.
pub fn wrong_pat(circle: &[u32], it: u32, patted: u32, pat: usize) -> &'static str {
    match pat {
        _ if patted == it => "\"It\" is patted, but should have stepped out of the circle.",
        _ if !circle.contains(&patted) => {
            "A player who has left is patted; the loser was not unlinked."
        }
        0 => "The pats do not start with the seat after \"it\".",
        _ => "A seat is skipped or out of order.",
    }
}

/// `None` if the listing is the circle, from any seat.
pub fn wrong_listing(
    circle: &CircularDoublyLinkedList<u32>,
    listed: &[u32],
) -> Option<&'static str> {
    let start = circle.iter().position(|player| *player == listed[0]);
    if start.is_some_and(|start| circle.iter().cycle().skip(start).take(circle.len()).eq(listed)) {
        return None;
    }
    Some(match listed.len().cmp(&circle.len()) {
        Greater => "The circle has too many players; the loser may not have been removed.",
        Less => "The circle has too few players; the winner may not have been seated again.",
        Equal if listed.iter().all(|player| circle.contains(player)) => {
            "The order is wrong; the winner must sit in the goose's seat."
        }
        Equal => WRONG_LOSER,
    })
}
