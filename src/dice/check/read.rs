//! Reads a transcript as rolls, each with what came of it.

use super::{aftermath, turns};
use crate::check::{Cast, Findings, Transcript};
use crate::dice::Roll;

pub struct Reading {
    pub rolls: Vec<Rolled>,
    /// Every name in the final scores.
    pub board: Vec<Entry>,
}

pub struct Rolled {
    pub line: usize,
    pub who: usize,
    pub dice: [i64; 2],
    /// The new score, after its line.
    pub score: Option<(usize, i64)>,
    pub is_put_out: bool,
    pub win: Option<Claim>,
}

pub struct Claim {
    pub line: usize,
    pub who: usize,
}

pub struct Entry {
    pub line: usize,
    pub who: usize,
    pub score: Option<i64>,
}

impl Rolled {
    pub fn roll(&self) -> Option<Roll> {
        Roll::new(self.dice[0].try_into().ok()?, self.dice[1].try_into().ok()?)
    }

    pub fn new(line: usize, who: usize, dice: [i64; 2]) -> Self {
        Self { line, who, dice, score: None, is_put_out: false, win: None }
    }
}

pub fn read(transcript: &Transcript, cast: &mut Cast, findings: &mut Findings) -> Reading {
    let mut turns = turns::split(transcript, cast, findings);
    for (rolled, texts) in &mut turns {
        rolled.score = aftermath::score(rolled, texts, cast);
        rolled.is_put_out = aftermath::is_put_out(&texts[0]);
        rolled.win = texts.iter().find_map(|text| aftermath::winner(text, rolled, cast));
    }
    let board = turns.last().map(|(_, texts)| aftermath::board(texts, cast)).unwrap_or_default();
    Reading { rolls: turns.into_iter().map(|(rolled, _)| rolled).collect(), board }
}
