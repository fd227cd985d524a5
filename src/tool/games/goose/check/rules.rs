//! The rules that a game is held to.

use crate::tool::check::Rule;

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
pub const LISTING: Rule =
    Rule::new("listing", "A program that lists the circle from the winner's seat always does so.");
pub const WINNER: Rule =
    Rule::new("winner", "The game goes on until one player is left, who wins.");
pub const FAIR_ELECTION: Rule = Rule::new("fair-election", "\"It\" is chosen at random.");
pub const FAIR_DUCKS: Rule = Rule::new("fair-ducks", "The number of ducks is chosen at random.");
pub const FAIR_RACE: Rule = Rule::new("fair-race", "Chance decides the race.");

pub const IN_ONE_GAME: &[Rule] =
    &[ELECTION, PAT_ORDER, DUCKS, GOOSE, RACE, CIRCLE, LISTING, WINNER];
