//! Tests whether events come as often as the rules say.

use std::{collections::BTreeMap, ops::RangeInclusive};

use statrs::distribution::{Binomial, Discrete};

use super::{Failure, Rule};
use crate::output::grouped;

/// The chance that a fair program fails any test of one check. The promise is one in 10,000; the
/// rest is a margin, because the number of trials is itself random.
const FALSE_ALARMS: f64 = 2e-5;

/// About how many standard deviations that chance amounts to.
const SIGMAS: f64 = 4.5;
/// A test says too little if it would miss a rate that is off by this share, or has fewer runs.
const COARSEST: f64 = 0.5;
const FEWEST_RUNS: usize = 30;

#[derive(Default)]
pub struct Frequencies(BTreeMap<(&'static str, Rule), Count>);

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
        let (least, most) = (chance.start() * trials as f64, chance.end() * trials as f64);
        self.0.entry((event, rule)).or_default().add(Count { hits, trials, least, most });
    }

    /// Counts one trial.
    pub fn observe(&mut self, rule: Rule, event: &'static str, happened: bool, chance: f64) {
        self.count(rule, event, happened.into(), 1, chance..=chance);
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(key, count)| self.0.entry(key).or_default().add(count));
    }

    pub(super) fn tests(&self, runs: usize) -> Vec<Test> {
        let threshold = FALSE_ALARMS / (2 * self.0.len()) as f64;
        let counts = self.0.iter().filter(|(_, count)| count.trials > 0);
        counts.map(|(&(event, rule), count)| count.test(rule, event, threshold, runs)).collect()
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
        let direction = if (hits as f64) < least
            && tail(trials, least, (0..=hits).rev()) < threshold
        {
            Some("low")
        } else {
            (hits as f64 > most && tail(trials, most, hits..=trials) < threshold).then_some("high")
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

/// The chance of any of these numbers of hits, which lead away from the mean.
fn tail(trials: u64, mean: f64, outwards: impl Iterator<Item = u64>) -> f64 {
    let Ok(binomial) = Binomial::new((mean / trials as f64).clamp(0.0, 1.0), trials) else {
        return 1.0;
    };
    outwards.map(|hits| binomial.pmf(hits)).take_while(|&chance| chance > 1e-18).sum()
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
}
