//! The rules that a run is held to.

use crate::tool::check::Rule;

pub const SHRINKS: Rule =
    Rule::new("never-grows", "A sweep only removes entities, so the list never grows.");
pub const STOPS: Rule =
    Rule::new("stops-at-end", "A hit ends the run, with no size for that sweep.");
pub const ENDING: Rule =
    Rule::new("ending", "The run goes on until the player is hit or the list is empty.");
pub const REMOVALS: Rule = Rule::new(
    "removal-rate",
    "Every entity gets its removal check in every sweep; a low rate suggests that the sweep skips \
     the list's tail, or the node after a removed one.",
);
pub const COLLISIONS: Rule =
    Rule::new("collision-rate", "Every entity that stays gets its collision check in every sweep.");

pub const MISCOUNTED: &str = "The size does not fall by one for each entity that is removed.";
pub const REMOVED_COLLIDES: &str =
    "A removed entity gets the collision check; test only a survivor.";
