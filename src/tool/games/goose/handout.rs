//! The exercise as students get it.

use anyhow::Result;

use super::setup::Setup;
use crate::tool::games::handout::{Exercise, Handout, sample_run, seated};

const SEED: u64 = 1;

const CLASSES: &str = "\
Write a list class and a simulator class that plays duck, duck, goose on it. Choose the kind of \
list that suits the game best. A game of n players may take O(n²) time at most. Log the time that \
it took, and handle the special cases.";

const OUTPUT: &str = "\
For each round, print who is \"it\", who is patted, who is the goose, who wins the race, and the \
players who are left. At the end, print the winner.";

const RULES: [&str; 5] = [
    "Each round, \"it\" is chosen at random from the players who are left, and steps out.",
    "\"It\" pats each seated player in turn, starting with the next seat. The last one patted is \
     the goose, and those before are ducks.",
    "The number of ducks is random. There is at least one, and the pats go at most two laps.",
    "\"It\" and the goose race, and chance decides. The winner takes the goose's seat, and the \
     loser leaves the game.",
    "The last player left wins.",
];

impl Exercise for Setup {
    fn handout(&self) -> Result<Handout> {
        let game = format!("The game starts with a circle of {}.", seated(&self.players));
        Ok(Handout {
            title: "Duck, duck, goose",
            task: vec![CLASSES.into(), game, OUTPUT.into()],
            rules: RULES.map(String::from).into(),
            sample: sample_run(self, SEED)?,
            command: self.to_command_line(),
        })
    }
}
