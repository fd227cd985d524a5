//! One run can show a removal rate that is far out.

use super::read::Size;
use super::rules::REMOVALS;
use crate::entities::Rules;
use crate::tool::check::{Findings, tail_chance};

const FEWEST_VISITS: u64 = 50;
const MOST_SWEEPS: usize = 1_000;

/// `odd` is the first line that belies the sizes.
pub fn judge(sizes: &[Size], rules: Rules, odd: Option<usize>, findings: &mut Findings) {
    let (mut visits, mut removed, mut chance) = (0, 0, 1.0);
    // The sweep from which the rate has been out.
    let (mut before, mut since) = (rules.count() as i32, None);
    let idle = sizes.first().is_some_and(|first| first.value == before);
    for size in sizes.iter().skip(idle.into()).take(MOST_SWEEPS) {
        if (0..=before).contains(&size.value) {
            (visits, removed) = (visits + before as u64, removed + (before - size.value) as u64);
            chance = tail_chance(removed, visits, rules.remove().to_f64());
            since = since.or(Some(size.figure.line)).filter(|_| chance < 0.05);
        }
        before = size.value;
    }
    if let Some(stuck) = stuck(sizes, rules) {
        findings.doubt(
            stuck.figure.line,
            "the size stays the same for longer than chance allows; --program would tell",
        );
    }
    let found = format!("{removed} removals in {visits} visits");
    // A number that nothing explains may be the size after a sweep that was missed.
    let may_miss_sweeps = findings.rules_broken() == 0
        && odd.is_some()
        && removed as f64 > visits as f64 * rules.remove().to_f64();
    if visits >= FEWEST_VISITS && chance < 1e-7 && !may_miss_sweeps {
        // A broken rule shows the fault more exactly than a rate can.
        let line = odd.into_iter().chain(since.filter(|_| findings.rules_broken() == 0)).min();
        let failure = REMOVALS.broken(line, format!("a rate of {}", rules.remove()), found);
        let hint = "The rate is too far out to be chance: the size is not kept up to date, or the \
                    chance or the count is another. If yours is, give --remove or --count.";
        findings.broke(*failure.because(hint));
    } else if visits >= FEWEST_VISITS && chance < 1e-5 {
        findings.doubt(since, format!("{found} would be a rare chance; --program would tell"));
    }
}

/// The first size that lasts for too many sweeps. The rate of the whole run may hide it.
fn stuck(sizes: &[Size], rules: Rules) -> Option<&Size> {
    let stays = 1.0 - rules.remove().to_f64();
    let is_too_long =
        |same: &&[Size]| stays.powf(f64::from(same[0].value) * (same.len() - 1) as f64) < 1e-6;
    Some(&sizes.chunk_by(|one, next| one.value == next.value).find(is_too_long)?[0])
}
