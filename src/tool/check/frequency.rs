//! Tests whether events come as often as the rules say, and whether random choices vary.

use std::hash::{BuildHasher, Hash};
use std::{collections::BTreeMap, ops::RangeInclusive};

use rustc_hash::FxBuildHasher;
use statrs::distribution::{Binomial, Discrete};

use super::{Failure, Rule};
use crate::tool::text::{counted, grouped};

/// The chance that a fair program fails any test of one check. The promise is one in 10,000; the
/// rest is a margin, because the number of trials is itself random.
const FALSE_ALARMS: f64 = 2e-5;

/// About how many standard deviations that chance amounts to.
const SIGMAS: f64 = 4.5;
/// A test says too little if it would miss a rate that is off by this share, or has fewer runs.
const COARSEST: f64 = 0.5;
pub const FEWEST_RUNS: usize = 30;

/// About how often a check asks whether it can stop. Each look is a chance of a false alarm.
const LOOKS: f64 = 50.0;
/// The chance, at each look, of stopping although a rate is short.
const MISSES: f64 = 3e-4;
/// Enough for three sweeps and a hit, or two rounds of goose.
const MOST_THAT_RECUR: usize = 8;

#[derive(Clone, Default)]
pub struct Frequencies {
    counts: BTreeMap<(&'static str, Rule), Count>,
    choices: BTreeMap<(&'static str, Rule), Choice>,
    /// How often anything was counted or chosen.
    observations: usize,
    /// Stands for all that was observed, in its order.
    digest: u64,
}

#[derive(Clone, Copy)]
struct Choice {
    /// `None` once it has varied.
    only: Option<u64>,
    games: usize,
}

#[derive(Clone, Copy, Default)]
struct Count {
    hits: u64,
    trials: u64,
    /// The hits to expect under the lowest and the highest fair reading.
    least: f64,
    most: f64,
}

/// The result of one test.
pub struct Test {
    pub rule: Rule,
    pub summary: String,
    pub failure: Option<Box<Failure>>,
    pub has_enough_data: bool,
}

impl Frequencies {
    /// Counts trials whose chance lies somewhere in a range.
    pub fn count(
        &mut self,
        rule: Rule,
        event: &'static str,
        hits: u64,
        trials: u64,
        chance: RangeInclusive<f64>,
    ) {
        self.record((event, hits, trials));
        let (least, most) = (chance.start() * trials as f64, chance.end() * trials as f64);
        self.counts.entry((event, rule)).or_default().add(Count { hits, trials, least, most });
    }

    /// Counts one trial.
    pub fn observe(&mut self, rule: Rule, event: &'static str, happened: bool, chance: f64) {
        self.count(rule, event, happened.into(), 1, chance..=chance);
    }

    /// Notes a choice that must be random, though the exercise gives it no distribution. The rule
    /// is broken only if the choice comes out the same in every one of many games.
    pub fn choice(&mut self, rule: Rule, what: &'static str, value: u64) {
        self.record((what, value));
        let choice = Choice { only: Some(value), games: 1 };
        let earlier = self.choices.entry((what, rule)).or_insert(choice);
        earlier.add(Choice { games: 0, ..choice });
    }

    fn record(&mut self, observation: impl Hash) {
        self.observations += 1;
        self.digest = FxBuildHasher.hash_one((self.digest, observation));
    }

    /// What tells one game's observations from another's.
    pub(super) fn digest(&self) -> u64 {
        self.digest
    }

    /// Whether one game's observations are so few that chance may well repeat them all.
    pub(super) fn may_recur(&self) -> bool {
        self.observations <= MOST_THAT_RECUR
    }

    /// Whether more games could hardly change what is known of a rule's rate: it is far off, or is
    /// surely not short by this share.
    pub(super) fn is_plain(&self, rule: Rule, shortfall: f64) -> bool {
        let mut counts = self.counts.iter().filter(|((_, of), _)| *of == rule);
        counts.all(|(&(event, _), count)| {
            let Count { hits, trials, least, .. } = *count;
            let short = least * (1.0 - shortfall);
            count.test(rule, event, self.threshold() / LOOKS, 0).failure.is_some()
                || hits as f64 >= short && tail_chance(hits, trials, short / trials as f64) < MISSES
        })
    }

    fn threshold(&self) -> f64 {
        FALSE_ALARMS / (2 * self.counts.len()) as f64
    }

    /// Adds the observations of other games.
    pub fn merge(&mut self, other: Self) {
        if other.observations > 0 {
            self.digest = FxBuildHasher.hash_one((self.digest, other.digest));
            self.observations += other.observations;
        }
        for (key, count) in other.counts {
            self.counts.entry(key).or_default().add(count);
        }
        for (key, choice) in other.choices {
            self.choices.entry(key).and_modify(|earlier| earlier.add(choice)).or_insert(choice);
        }
    }

    pub(super) fn tests(&self, runs: usize) -> Vec<Test> {
        let threshold = self.threshold();
        let counts = self.counts.iter().filter(|(_, count)| count.trials > 0);
        let counts = counts.map(|(&(event, rule), count)| count.test(rule, event, threshold, runs));
        let choices = self.choices.iter().map(|(&(what, rule), choice)| choice.test(rule, what));
        counts.chain(choices).collect()
    }
}

impl Choice {
    fn add(&mut self, other: Self) {
        self.only = self.only.filter(|_| self.only == other.only);
        self.games += other.games;
    }

    fn test(&self, rule: Rule, what: &str) -> Test {
        let (has_varied, games) = (self.only.is_none(), counted(self.games as u64, "game"));
        let found = format!("{} in {games}", if has_varied { "varies" } else { "always the same" });
        let failure = (!has_varied && self.games >= FEWEST_RUNS).then(|| {
            let hint = format!("This choice never varies. {}", rule.says);
            rule.broken(None, format!("{what}: chosen at random"), &found).because(hint)
        });
        Test { rule, summary: format!("{what}: {found}"), failure, has_enough_data: has_varied }
    }
}

impl Count {
    fn add(&mut self, other: Self) {
        self.hits += other.hits;
        self.trials += other.trials;
        self.least += other.least;
        self.most += other.most;
    }

    /// Trials with different chances vary less than a binomial with their mean does, so its tails
    /// are on the safe side.
    fn test(&self, rule: Rule, event: &str, threshold: f64, runs: usize) -> Test {
        let Self { hits, trials, least, most } = *self;
        let percent = |hits: f64| format!("{:.2}%", 100.0 * hits / trials as f64);
        let expected = if percent(least) == percent(most) {
            percent(most)
        } else {
            format!("{} to {}", percent(least), percent(most))
        };
        let found = format!("{} of {}", percent(hits as f64), grouped(trials));
        let is_rare = |mean: f64| tail_chance(hits, trials, mean / trials as f64) < threshold;
        let direction = if (hits as f64) < least && is_rare(least) {
            Some("low")
        } else {
            (hits as f64 > most && is_rare(most)).then_some("high")
        };
        let failure = direction.map(|direction| {
            let hint = format!("The rate is too {direction} to be chance. {}", rule.says);
            rule.broken(None, format!("{event}: {expected}"), &found).because(hint)
        });
        let margin = SIGMAS * (most * (1.0 - most / trials as f64)).max(0.0).sqrt();
        let summary =
            format!("{event}: {found}; fair is {expected}, give or take {}", percent(margin));
        Test {
            rule,
            summary,
            failure,
            has_enough_data: runs >= FEWEST_RUNS && margin <= COARSEST * most,
        }
    }
}

/// The binomial chance of a count at least as far from the mean as `hits`, on its side.
pub fn tail_chance(hits: u64, trials: u64, chance: f64) -> f64 {
    let Ok(binomial) = Binomial::new(chance.clamp(0.0, 1.0), trials) else { return 1.0 };
    let sum = |outwards: &mut dyn Iterator<Item = u64>| {
        outwards.map(|hits| binomial.pmf(hits)).take_while(|&chance| chance > 1e-18).sum()
    };
    if (hits as f64) < chance * trials as f64 {
        sum(&mut (0..=hits).rev())
    } else {
        sum(&mut (hits..=trials))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fails(hits: u64, trials: u64, chance: f64) -> bool {
        let mut frequencies = Frequencies::default();
        frequencies.count(Rule::new("", ""), "", hits, trials, chance..=chance);
        frequencies.tests(100)[0].failure.is_some()
    }

    #[test]
    fn false_alarms_stay_below_the_promise() {
        for (trials, chance) in
            [(20, 0.5), (900, 0.5), (2000, 0.002), (3000, 0.05), (10, 0.0), (10, 1.0)]
        {
            let binomial = Binomial::new(chance, trials).unwrap();
            let alarms: f64 = (0..=trials)
                .filter(|&hits| fails(hits, trials, chance))
                .map(|hits| binomial.pmf(hits))
                .sum();
            assert!(alarms <= FALSE_ALARMS, "{alarms} for {chance} in {trials}");
        }
    }

    #[test]
    fn a_wrong_rate_fails_in_either_direction() {
        assert_eq!(
            [380, 450, 500, 550, 620].map(|hits| fails(hits, 1000, 0.5)),
            [true, false, false, false, true]
        );
    }

    #[test]
    fn a_tail_lies_on_the_side_of_the_count() {
        assert!((tail_chance(1, 10, 0.5) - 11.0 / 1024.0).abs() < 1e-12);
        assert!((tail_chance(8, 10, 0.5) - 56.0 / 1024.0).abs() < 1e-12);
    }

    /// Whether the choice fails, and whether it is kept.
    fn choose(games: &[&[u64]]) -> (bool, bool) {
        let mut all = Frequencies::default();
        for values in games {
            let mut game = Frequencies::default();
            values.iter().for_each(|&value| game.choice(Rule::new("", ""), "", value));
            all.merge(game);
        }
        let test = all.tests(games.len()).remove(0);
        (test.failure.is_some(), test.has_enough_data)
    }

    #[test]
    fn a_choice_fails_only_if_many_games_never_vary_it() {
        assert_eq!(choose(&[&[3, 3][..]; 30]), (true, false));
        assert_eq!(choose(&[&[3, 3][..]; 29]), (false, false));
        assert_eq!(choose(&[&[3; 100]]), (false, false));
        assert_eq!(choose(&[&[3, 4]]), (false, true));
        assert_eq!(choose(&[&[3], &[4], &[3]]), (false, true));
    }
}
