//! What a turn leads to at each age, from one pass over a single player's scores.

use crate::dice::{Pass, Roll, Rules};

/// The rolls that the method can follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Ordinary,
    /// It changes the score, and the turn goes on.
    Again,
    SnakeEyes,
    DoubleSix {
        reverses: bool,
    },
}

impl Kind {
    /// Asks the rules what a roll does. One that ages cannot describe has no kind.
    pub fn of(rules: &Rules, roll: Roll) -> Option<Self> {
        let resets = rules.score_after(Rules::MAX_TARGET, roll) == 0;
        match (rules.pass_after(roll), resets) {
            (Pass::Onward, false) => Some(Self::Ordinary),
            (Pass::Again, false) => Some(Self::Again),
            (Pass::Leave, _) => Some(Self::SnakeEyes),
            (Pass::Back, true) => Some(Self::DoubleSix { reverses: true }),
            (Pass::Onward, true) => Some(Self::DoubleSix { reverses: false }),
            (Pass::Back, false) | (Pass::Again, true) => None,
        }
    }

    fn rolls(self, rules: &Rules) -> Vec<Roll> {
        Roll::all().filter(|&roll| Self::of(rules, roll) == Some(self)).collect()
    }

    fn chance(self, rules: &Rules) -> f64 {
        self.rolls(rules).len() as f64 / f64::from(Roll::COUNT)
    }
}

/// The chances of a turn at one age, if no earlier turn has won.
pub struct Turn {
    /// Its mean number of rolls.
    pub rolls: f64,
    pub snake_eyes: f64,
    pub double_six: f64,
    pub ordinary: f64,
    /// The chance that it reaches the target, if it is ordinary.
    pub winning: f64,
}

pub struct Turns {
    /// It stops at the first age that a player has a negligible chance of reaching.
    pub by_age: Vec<Turn>,
    /// Whether a double six reverses the order of play.
    pub reverses: bool,
    /// The mean number of rolls from one elimination to the next, if no one wins.
    pub rolls_per_elimination: f64,
}

impl Turns {
    /// `None` if the method does not hold under these rules.
    pub fn of(rules: &Rules, negligible: f64) -> Option<Self> {
        let [back, onward] =
            [true, false].map(|reverses| Kind::DoubleSix { reverses }.chance(rules));
        if Roll::all().any(|roll| Kind::of(rules, roll).is_none()) || (back > 0.0 && onward > 0.0) {
            return None;
        }
        let (snake_eyes, double_six) = (Kind::SnakeEyes.chance(rules), back + onward);
        let (ordinary, again) = (Kind::Ordinary.rolls(rules), Kind::Again.rolls(rules));

        // The chance of making this many ordinary turns in a row without winning, and having each
        // score.
        let mut by_score = vec![1.0];
        let mut by_age = Vec::new();
        loop {
            let reached: f64 = by_score.iter().sum();
            if reached < negligible {
                let (reverses, rolls_per_elimination) = (back > 0.0, 1.0 / snake_eyes);
                return Some(Self { by_age, reverses, rolls_per_elimination });
            }
            let mut won = 0.0;
            let rolls = 1.0 + roll_again(rules, &again, &mut by_score, &mut won) / reached;
            by_score = roll_once(rules, &ordinary, &by_score, &mut won);
            let (snake_eyes, double_six) = (rolls * snake_eyes, rolls * double_six);
            by_age.push(Turn {
                rolls,
                snake_eyes,
                double_six,
                ordinary: 1.0 - snake_eyes - double_six,
                winning: won / (won + by_score.iter().sum::<f64>()),
            });
        }
    }
}

/// Adds to `by_score` each score from which a turn's further rolls are made, and returns the sum of
/// what it added.
fn roll_again(rules: &Rules, rolls: &[Roll], by_score: &mut Vec<f64>, won: &mut f64) -> f64 {
    // A turn has no longest run of doubles. This much of one is lost in the rounding anyway.
    let too_small = by_score.iter().sum::<f64>() * 1e-22;
    let (mut rolling, mut added) = (by_score.clone(), 0.0);
    while !rolling.is_empty() {
        rolling = roll_once(rules, rolls, &rolling, won);
        while rolling.pop_if(|chance| *chance < too_small).is_some() {}
        by_score.resize(by_score.len().max(rolling.len()), 0.0);
        by_score.iter_mut().zip(&rolling).for_each(|(sum, chance)| *sum += chance);
        added += rolling.iter().sum::<f64>();
    }
    added
}

/// The chance of each score after one of these rolls. What reaches the target is added to `won`.
fn roll_once(rules: &Rules, rolls: &[Roll], by_score: &[f64], won: &mut f64) -> Vec<f64> {
    let best_roll = rolls.iter().map(|&roll| rules.score_after(0, roll)).max().unwrap_or(0);
    let mut next = vec![0.0; by_score.len() + best_roll as usize];
    for (chance, score) in by_score.iter().map(|chance| chance / f64::from(Roll::COUNT)).zip(0..) {
        for score in rolls.iter().map(|&roll| rules.score_after(score, roll)) {
            let wins = rules.wins(score, rules.names().len());
            *(if wins { &mut *won } else { &mut next[score as usize] }) += chance;
        }
    }
    next.truncate(rules.target() as usize);
    next
}
