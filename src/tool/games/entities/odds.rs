//! The odds of a run. Entities are independent, so each figure follows from one entity's.

use crate::chance::Chance;
use crate::entities::{Ending, Game, Rules};
use crate::tool::odds::{Chances, Exact, OddsModel, Played, Subject};
use crate::tool::play::Playable;

/// One entity's chances at one visit.
pub struct Visit {
    pub removed: f64,
    pub collides: f64,
}

impl Visit {
    pub fn of(rules: &Rules) -> Self {
        let (removed, stays) = (rules.remove().to_f64(), rules.remove().complement().to_f64());
        Self { removed, collides: stays * rules.collide().to_f64() }
    }

    /// The chance that any of `count` entities collides in one sweep.
    pub fn hit_in_sweep(&self, count: f64) -> f64 {
        one_minus_power(self.collides, count)
    }

    /// The chance that an entity's collision comes before its removal.
    fn collides_first(&self) -> f64 {
        self.collides / (self.removed + self.collides)
    }

    /// The chances that, after so many sweeps, an entity is still in the list and has not
    /// collided, and that it has collided.
    fn after(&self, sweeps: f64) -> (f64, f64) {
        let ended = one_minus_power(self.removed + self.collides, sweeps);
        (power(self.removed + self.collides, sweeps), ended * self.collides_first())
    }
}

/// (1 − x)ⁿ, accurate for a tiny x.
fn power(x: f64, n: f64) -> f64 {
    if n == 0.0 { 1.0 } else { (n * (-x.min(1.0)).ln_1p()).exp() }
}

/// 1 − (1 − x)ⁿ, accurate for a tiny x.
fn one_minus_power(x: f64, n: f64) -> f64 {
    if n == 0.0 { 0.0 } else { -(n * (-x.min(1.0)).ln_1p()).exp_m1() }
}

/// The sum of a decreasing `term` over 0, 1, 2 and so on. Far along, a block of terms is taken at
/// its middle, which bounds the work and keeps the relative error below 10⁻⁹.
fn series(term: impl Fn(f64) -> f64) -> f64 {
    let (mut sum, mut start) = (0.0, 0.0f64);
    loop {
        let width = (start / 65_536.0).floor() + 1.0;
        let part = width * term(start + (width - 1.0) / 2.0);
        if part <= sum * 1e-18 {
            return sum;
        }
        sum += part;
        start += width;
    }
}

/// Sweep t + 1 takes place if no entity has collided in t sweeps, and not all are removed.
fn mean_sweeps(visit: &Visit, count: f64) -> f64 {
    series(|sweeps| {
        let (waiting, collided) = visit.after(sweeps);
        let no_hit = power(collided, count);
        if no_hit == 0.0 {
            0.0
        } else {
            no_hit * one_minus_power(waiting / (1.0 - collided), count)
        }
    })
}

/// An entity is visited in sweep t + 1 if it is still waiting, and none of the others has collided.
pub fn mean_visits(rules: &Rules) -> f64 {
    let (visit, count) = (Visit::of(rules), f64::from(rules.count()));
    if count == 0.0 {
        return 0.0;
    }
    series(|sweeps| {
        let (waiting, collided) = visit.after(sweeps);
        count * waiting * power(collided, count - 1.0)
    })
}

impl OddsModel for Rules {
    fn subject(&self) -> Subject<'_> {
        Subject { players: None, unit: "sweep" }
    }

    fn replay_command(&self) -> String {
        self.command_line().to_string()
    }

    fn exact(&self) -> Option<Exact> {
        let (visit, count) = (Visit::of(self), f64::from(self.count()));
        // Even an empty list is swept once.
        let length = if count == 0.0 { 1.0 } else { mean_sweeps(&visit, count) };
        Some(Exact {
            chances: Chances::Equal(one_minus_power(visit.collides_first(), count)),
            length,
        })
    }

    fn steps_per_game(&self) -> f64 {
        mean_visits(self)
    }

    fn game_player(&self) -> impl FnMut(&mut Chance) -> Played {
        let mut game = Game::new(*self);
        move |chance| {
            let outcome = game.play(chance);
            Played { winner: (outcome.ending == Ending::Hit).then_some(0), length: outcome.sweeps }
        }
    }
}
