//! 95% confidence intervals.

use statrs::distribution::{ContinuousCDF, StudentsT};

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_963_984_540_054;

/// Wilson's interval with the continuity correction. Unlike the usual ± 1.96 standard errors, it
/// holds near 0 and 1, and when nothing was seen.
pub fn proportion(hits: u64, trials: u64) -> (f64, f64) {
    let low = |hits: u64| {
        if hits == 0 {
            return 0.0;
        }
        let (k, n) = (hits as f64 - 0.5, trials as f64);
        (k + Z * Z / 2.0 - Z * (k * (n - k) / n + Z * Z / 4.0).sqrt()) / (n + Z * Z)
    };
    (low(hits), 1.0 - low(trials - hits))
}

/// Student's interval for a mean length. One game gives none.
pub fn mean(mean: f64, variance: f64, trials: u64) -> Option<(f64, f64)> {
    // Past a million, the two distributions agree to six digits.
    let factor = match trials {
        1_000_000.. => Z,
        _ => StudentsT::new(0.0, 1.0, trials as f64 - 1.0).ok()?.inverse_cdf(0.975),
    };
    let margin = factor * (variance / trials as f64).sqrt();
    Some(((mean - margin).max(0.0), mean + margin))
}

#[cfg(test)]
mod tests {
    use statrs::distribution::{Binomial, Discrete};

    use super::*;

    #[test]
    fn a_proportion_is_covered_95_times_in_100_even_at_the_edges() {
        for trials in [1, 10, 100, 1000] {
            for p in [0.0, 0.0001, 0.000176, 0.00176, 0.01, 0.024, 0.25, 0.5, 0.976, 0.9999, 1.0] {
                let covers = |&hits: &u64| {
                    (proportion(hits, trials).0..=proportion(hits, trials).1).contains(&p)
                };
                let binomial = Binomial::new(p, trials).unwrap();
                let coverage: f64 =
                    (0..=trials).filter(covers).map(|hits| binomial.pmf(hits)).sum();
                assert!(coverage >= 0.95, "{coverage} for {p} in {trials}");
            }
        }
    }

    #[test]
    fn few_games_give_a_wider_interval() {
        let margin = |trials| {
            mean(100.0, trials as f64, trials)
                .map(|(_, high)| (high - 100.0) * 1000.0)
                .map(f64::round)
        };
        assert_eq!(
            [1, 2, 10, 999_999, 1_000_000].map(margin),
            [None, Some(12706.0), Some(2262.0), Some(1960.0), Some(1960.0)]
        );
    }
}
