//! Which rule a departure breaks, and the slip that most likely made it.
//!
//! A player is `None` if the transcript names someone who was never seated.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::rules::{CIRCLE, LISTING};
use crate::check::Rule;
use crate::collections::CircularDoublyLinkedList;

type Circle = CircularDoublyLinkedList<u32>;

/// `pat` is counted from 1.
pub fn wrong_pat(
    circle: &Circle,
    it: Option<u32>,
    patted: Option<u32>,
    pat: usize,
) -> &'static str {
    match patted {
        _ if patted == it => "\"It\" is patted, but should have stepped out of the circle.",
        Some(player) if !circle.contains(&player) => {
            "A player who has left is patted; the loser was not unlinked."
        }
        _ if pat == 1 => "The pats do not start with the seat after \"it\".",
        _ => "A seat is skipped or out of order.",
    }
}

/// `None` if the listing is right.
pub fn wrong_listing(circle: &Circle, listed: &[Option<u32>]) -> Option<(Rule, &'static str)> {
    let seated = || circle.iter().copied().map(Some);
    let start = seated().position(|player| player == listed[0]);
    let is_in_order = start.is_some_and(|start| {
        seated().cycle().skip(start).take(circle.len()).eq(listed.iter().copied())
    });
    let are_all_seated = || listed.iter().all(|&player| seated().any(|other| other == player));
    let hint = match listed.len().cmp(&circle.len()) {
        _ if is_in_order && start == Some(0) => return None,
        _ if is_in_order => {
            let hint = "The order is right, but the listing should start at the winner's seat.";
            return Some((LISTING, hint));
        }
        Greater => "The circle has too many players; the loser may not have been removed.",
        Less => "The circle has too few players; the winner may not have been seated again.",
        Equal if are_all_seated() => "The order is wrong; the winner must sit in the goose's seat.",
        Equal => "The wrong player was removed.",
    };
    Some((CIRCLE, hint))
}
