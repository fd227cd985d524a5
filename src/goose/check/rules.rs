//! The rules that a game is held to.

use crate::check::Rule;

pub const ELECTION: Rule = Rule::new("election", "\"It\" is one of the players who are left.");
pub const PAT_ORDER: Rule =
    Rule::new("pat-order", "\"It\" steps out and pats each seat in turn, starting with the next.");
pub const DUCKS: Rule =
    Rule::new("duck-count", "There is at least one duck, and the pats go at most two laps.");
pub const GOOSE: Rule = Rule::new("goose", "The goose is the player after the last duck.");
pub const RACE: Rule =
    Rule::new("race", "One of \"it\" and the goose wins the race, and the other leaves.");
pub const CIRCLE: Rule = Rule::new(
    "circle",
    "The winner sits in the goose's seat, and everyone else but the loser stays put.",
);
pub const LISTING: Rule = Rule::new("listing", "The circle is listed from the winner's seat.");
pub const WINNER: Rule =
    Rule::new("winner", "The game goes on until one player is left, who wins.");
pub const FAIR_ELECTION: Rule =
    Rule::new("fair-election", "Everyone who is left is equally likely to be \"it\".");
pub const FAIR_DUCKS: Rule =
    Rule::new("fair-ducks", "Every number of ducks up to two laps is equally likely.");
pub const FAIR_RACE: Rule = Rule::new("fair-race", "A fair coin decides the race.");

pub const IN_ONE_GAME: &[Rule] =
    &[ELECTION, PAT_ORDER, DUCKS, GOOSE, RACE, CIRCLE, LISTING, WINNER];
