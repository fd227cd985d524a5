//! Reads a program's runs, and replays each.

use super::read::{self, Figure, Said};
use super::rules::{REMOVALS, SHRINKS};
use super::{events, replay::Replay};
use crate::entities::Rules;
use crate::tool::check::read::{Numbers, Token, records, tokens};
use crate::tool::check::{Doubt, Failure, Findings, Transcript, tail_chance};

const UNSEEN_IN_SIZES: &str = "a sweep that returns at the first collision, or that tests a removed \
                               entity for one; JSON that lists each removal shows both";
const UNSEEN_IN_JSON: &str = "whether the entities really are in a doubly linked list";

pub fn judge(runs: &[Transcript], rules: Rules) -> Vec<Findings> {
    let tokens: Vec<_> = runs
        .iter()
        .map(|run| if run.is_json() { Ok(Vec::new()) } else { tokens(run, Numbers::Whole) })
        .collect();
    let figures: Vec<_> = tokens
        .iter()
        .map(|tokens| tokens.as_deref().map(read::figures).unwrap_or_default())
        .collect();
    let slot = read::size_slot(&figures, rules.count(), rules.remove().to_f64());

    let findings = |run: &Transcript, tokens: Result<Vec<Token>, &str>, figures: &[Figure]| {
        if let Some(records) = records(run) {
            return Findings::of(UNSEEN_IN_JSON, |findings| {
                events::follow(&mut Replay::new(rules, findings), records?, run.last_line())
            });
        }
        Findings::of(UNSEEN_IN_SIZES, |findings| {
            let tokens = tokens.map_err(|why| Doubt::at(None, why))?;
            let sizes = read::sizes(figures, slot, rules.count());
            let statements = read::statements(&tokens, figures, &sizes)?;
            Replay::new(rules, findings).follow(&statements, run.last_line())?;
            let said = |is: fn(&Said) -> bool| statements.iter().filter(move |(_, it)| is(it));
            let sizes = &sizes[..said(|it| matches!(it, Said::Size(_))).count()];
            let hit_line = said(|it| *it == Said::Hit).next().map_or(usize::MAX, |(line, _)| *line);
            let odd = read::unaccounted(&tokens, figures, sizes, rules.count() as i32, hit_line);
            doubts(&tokens, figures, sizes, rules, hit_line, odd, findings);
            // An odd number may be the true size, unless the size is labelled or stays at the count.
            let is_sure = |size: &Figure| size.is_labelled || size.value == rules.count() as i32;
            // Many runs are tested together, and more finely.
            if runs.len() == 1 && (odd.is_none() || sizes.iter().all(is_sure)) {
                rate(sizes, rules, odd.map(|odd| odd.line), findings);
            }
            Ok(())
        })
    };
    runs.iter()
        .zip(tokens)
        .zip(&figures)
        .map(|((run, tokens), figures)| findings(run, tokens, figures))
        .collect()
}

/// The signs that the sizes were misread, or that the rest of the output belies them.
fn doubts(
    tokens: &[Token],
    figures: &[Figure],
    sizes: &[Figure],
    rules: Rules,
    hit_line: usize,
    odd: Option<&Figure>,
    findings: &mut Findings,
) {
    let count = rules.count() as i32;
    let is_too_low = |first: &&Figure| {
        let removed = count.saturating_sub(first.value.max(0)).max(0) as u64;
        hit_line < usize::MAX
            && count >= 50
            && tail_chance(removed, count as u64, rules.remove().to_f64()) < 1e-7
            && removed > 0
    };
    let first = sizes.iter().find(|size| size.value != count).filter(is_too_low);
    if let Some(other) = read::other_count(figures, sizes, count).or(first) {
        let why = format!(
            "{} does not fit a list that starts with {count}; if yours starts with another, give --count",
            other.value
        );
        findings.doubt(other.line, why);
    }
    if let Some(odd) = odd {
        let why = format!(
            "{} does not go with the sizes as a count or an id would; it may show a fault, or mean \
             something else",
            odd.value
        );
        // A rise after it may be one of other numbers than the sizes.
        let is_later = |failure: &Failure| failure.rule == SHRINKS && failure.line > Some(odd.line);
        if findings.stop().is_some_and(|stop| stop.failure().is_some_and(is_later)) {
            findings.withdraw_failures(&why);
        }
        findings.doubt(odd.line, why);
    }
    let play = &tokens[..tokens.partition_point(|token| token.line() < hit_line)];
    let nulls: Vec<_> = play.iter().filter(|token| token.is_null()).collect();
    if let Some(null) = nulls.first().filter(|_| nulls.len() < sizes.len()) {
        findings.doubt(null.line(), "a header or a trailer seems to be taken for an entity");
    }
    if let Some(line) = read::early_flag(tokens, sizes) {
        findings.doubt(line, "this may tell of a collision, and yet the sweeps go on");
    }
    if read::grows_between_wordings(sizes) {
        findings.withdraw_failures(
            "these numbers stand in different words, and may not all be sizes; write \"size\" before each",
        );
    }
}

/// One run can show a removal rate that is far out. `odd` is the first line that belies the sizes.
fn rate(sizes: &[Figure], rules: Rules, odd: Option<usize>, findings: &mut Findings) {
    const FEWEST_VISITS: u64 = 50;
    let (mut visits, mut removed, mut chance) = (0, 0, 1.0);
    // The sweep from which the rate has been out. The first has no say in whether it is, since the
    // list may start at another size.
    let mut since = sizes
        .first()
        .filter(|first| 4 * i64::from(first.value) < 3 * i64::from(rules.count()))
        .map(|first| first.line);
    let sweeps = sizes.windows(2).filter(|pair| (0..=pair[0].value).contains(&pair[1].value));
    for pair in sweeps.take(1_000) {
        visits += pair[0].value as u64;
        removed += (pair[0].value - pair[1].value) as u64;
        chance = tail_chance(removed, visits, rules.remove().to_f64());
        let sweep = pair.iter().find(|size| size.slots[1] == pair[1].slots[1]);
        since = since.or(sweep.map(|size| size.line)).filter(|_| chance < 0.05);
    }
    if visits < FEWEST_VISITS {
        return;
    }
    let found = format!("{removed} removals in {visits} visits");
    if chance < 1e-7 {
        let failure =
            REMOVALS.broken(odd.or(since), format!("a rate of {}", rules.remove()), found);
        let hint = "The rate is too far out to be chance: the size is not kept up to date, or the \
                    chance is another. If yours is, give --remove.";
        findings.broke(*failure.because(hint));
    } else if chance < 1e-5 {
        findings.doubt(since, format!("{found} would be a rare chance; --program would tell"));
    }
}
