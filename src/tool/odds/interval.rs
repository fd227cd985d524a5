//! 95% confidence intervals.

use statrs::distribution::{ContinuousCDF, StudentsT};

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_963_984_540_054;

/// Wilson's interval with the continuity correction. Unlike the usual ± 1.96 standard errors, it
/// holds near 0 and 1, and when nothing was seen.
pub fn proportion(hits: u64, trials: u64) -> (f64, f64) {
    let (hits, n) = (hits as f64, trials as f64);
    let bound = |k: f64, z: f64| {
        (k + z * z / 2.0 + z * (k * (n - k) / n + z * z / 4.0).sqrt()) / (n + z * z)
    };
    let low = if hits == 0.0 { 0.0 } else { bound(hits - 0.5, -Z) };
    let high = if hits == n { 1.0 } else { bound(hits + 0.5, Z) };
    (low, high)
}

/// Student's interval for a mean length. One game gives none.
pub fn mean(mean: f64, variance: f64, trials: u64) -> Option<(f64, f64)> {
    let margin = student(trials as f64 - 1.0)? * (variance / trials as f64).sqrt();
    Some(((mean - margin).max(0.0), mean + margin))
}

/// The 97.5th percentile of Student's t. statrs loses digits as the degrees of freedom grow, and
/// the Cornish-Fisher series in their reciprocal gains them.
fn student(freedom: f64) -> Option<f64> {
    if freedom < 200.0 {
        return Some(StudentsT::new(0.0, 1.0, freedom).ok()?.inverse_cdf(0.975));
    }
    let z = |power| Z.powi(power);
    let terms = [
        Z,
        (z(3) + Z) / 4.0,
        (5.0 * z(5) + 16.0 * z(3) + 3.0 * Z) / 96.0,
        (3.0 * z(7) + 19.0 * z(5) + 17.0 * z(3) - 15.0 * Z) / 384.0,
        (79.0 * z(9) + 776.0 * z(7) + 1482.0 * z(5) - 1920.0 * z(3) - 945.0 * Z) / 92_160.0,
    ];
    Some(terms.iter().rfold(0.0, |later, term| term + later / freedom))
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
    fn the_upper_bound_on_what_was_never_seen_keeps_its_digits() {
        let (_, high) = proportion(0, 1_000_000_000_000);
        assert!((high / 4.7892586751e-12 - 1.0).abs() < 1e-9, "{high}");
    }

    /// The values come from integrating the density to 30 digits.
    #[test]
    fn students_t_is_right_to_nine_places() {
        for (freedom, expected) in [
            (1.0, 12.706_204_736_17),
            (9.0, 2.262_157_162_80),
            (199.0, 1.971_956_544_25),
            (200.0, 1.971_896_223_63),
            (51_000.0, 1.960_010_500_75),
            (940_094.0, 1.959_966_507_98),
            (1_000_000_000.0, 1.959_963_986_91),
        ] {
            let got = student(freedom).unwrap();
            assert!((got - expected).abs() < 1e-9, "{got} for {freedom}");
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
