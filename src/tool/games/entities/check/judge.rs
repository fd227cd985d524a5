//! Reads a program's runs, and replays each.

use super::accounts::Accounts;
use super::bookends::{Parts, other_count};
use super::read::{self, Figure, Label, Said, Size, Sweeps};
use super::replay::{Replay, SIZE_AFTER_HIT};
use super::rules::ENDING;
use super::{events, rate};
use crate::entities::Rules;
use crate::tool::check::read::{Key, Numbers, Token, records, tokens, with_headings};
use crate::tool::check::{Doubt, Findings, Transcript};

const UNSEEN_IN_SIZES: &str = "a sweep that returns at the first collision, or that tests a removed \
                               entity for one; JSON that lists each removal shows both";
const UNSEEN_IN_JSON: &str = "whether the entities really are in a doubly linked list";
const UNSURE: &str = "these numbers may not all be sizes; write \"size\" before each, once a sweep";

struct Run<'a> {
    tokens: Vec<Token<'a>>,
    figures: Vec<Figure>,
    /// The place of the last hit among the tokens.
    hit: Option<usize>,
    candidates: Vec<Size>,
}

pub fn judge(transcripts: &[Transcript], rules: Rules) -> Vec<Findings> {
    let runs: Vec<_> = transcripts.iter().map(Run::read).collect();
    let candidates = runs.iter().flatten().map(|run| &run.candidates[..]);
    let slot = read::size_slot(candidates, rules.count() as i32, rules.remove().to_f64());

    let findings = |(run, transcript): (&Result<Run, Doubt>, &Transcript)| match records(transcript)
    {
        Some(records) => Findings::of(UNSEEN_IN_JSON, |findings| {
            events::follow(&mut Replay::new(rules, findings), records?, transcript.last_line())
        }),
        None => Findings::of(UNSEEN_IN_SIZES, |findings| {
            let run = run.as_ref().map_err(Doubt::clone)?;
            run.judge(slot, rules, transcript.last_line(), runs.len() == 1, findings)?;
            match run.hit.map(|at| run.tokens[at]) {
                Some(word) if transcript.has_stack_trace() && !word.is(&["hit"]) => {
                    Err(Doubt::at(word.line(), "it crashes, perhaps before this sweep is over"))
                }
                _ => Ok(()),
            }
        }),
    };
    runs.iter().zip(transcripts).map(findings).collect()
}

impl<'a> Run<'a> {
    fn read(transcript: &'a Transcript) -> Result<Self, Doubt> {
        let lexed =
            if transcript.is_json() { Ok(Vec::new()) } else { tokens(transcript, Numbers::Whole) };
        let tokens = with_headings(&lexed.map_err(|why| Doubt::at(None, why))?);
        let (figures, hit) = (read::figures(&tokens), read::last_hit(&tokens));
        Ok(Self { candidates: read::candidates(&figures, hit), tokens, figures, hit })
    }

    /// Many runs are tested for their rates together, and more finely than one `is_alone`.
    fn judge(
        &self,
        slot: Option<Key>,
        rules: Rules,
        last_line: usize,
        is_alone: bool,
        findings: &mut Findings,
    ) -> Result<(), Doubt> {
        let Self { tokens, figures, hit, .. } = self;
        let sizes = read::sizes(&self.candidates, slot);
        let statements = read::statements(tokens, figures, &sizes)?;
        let replayed = Replay::new(rules, findings).follow(&statements, last_line);
        let in_play = statements
            .iter()
            .filter(|(_, said)| matches!(said, Said::Size(_) | Said::LateSize))
            .count();

        let sweeps = Sweeps::new(&sizes[..in_play], rules.count() as i32);
        let parts = Parts::new(figures, &sweeps, hit.map(|at| (at, tokens[at].line())));
        let has_count = parts.judge_opening(tokens, &sweeps, findings);
        let odd = Accounts::new(&sweeps, findings).settle(&parts.in_play, &parts.collided);
        parts.judge_closing(tokens, &sweeps, findings);
        if let Some(size) = parts.late_size(&sweeps).filter(|_| is_alone) {
            findings.doubt(size.line, SIZE_AFTER_HIT);
        }
        let is_labelled = sizes.iter().all(Size::is_labelled);
        // After one sweep, the size and the number removed could change places, and an id could be
        // an earlier size.
        let is_rival = |size: &Size, it: &Figure| {
            let (count, value) = (rules.count() as i32, it.value.unwrap_or(0));
            let is_smaller = (count - count / 8..size.value).contains(&value);
            it.label == Label::None
                && !it.is_listed
                && value > 1
                && (value == count - size.value || is_smaller)
        };
        if let [size] = &sizes[..]
            && !is_labelled
            && figures.iter().any(|it| is_rival(size, it))
        {
            findings.doubt(size.figure.line, UNSURE);
        }
        if is_alone && (is_labelled || (odd.is_none() && (has_count || sizes.len() > 2))) {
            rate::judge(sweeps.sizes, rules, odd, findings);
        } else if is_alone {
            let mut trial = Findings::default();
            rate::judge(sweeps.sizes, rules, odd, &mut trial);
            trial.stop().into_iter().for_each(|stop| findings.doubt(stop.line(), UNSURE));
        }
        let is_reworded = |pair: &[Size]| pair[0].figure.columns[0] != pair[1].figure.columns[0];
        if !is_labelled && (sizes.windows(2).any(is_reworded) || wanders(&sizes, rules)) {
            findings.withdraw_failures(UNSURE);
        }
        // With no size to go by, a number past the count may be the size of a longer list.
        let is_far = |it: &&Figure| it.value > Some(rules.count() as i32) && it.value != Some(500);
        let before_hit = || figures.iter().take_while(|it| Some(it.at) < *hit);
        if let Some(far) = before_hit().find(is_far).filter(|_| sizes.is_empty()) {
            findings.doubt(far.line, other_count(far.value.unwrap_or(0), rules.count() as i32));
        }
        self.doubt_odd_words(sweeps.sizes, findings);
        replayed
    }

    fn doubt_odd_words(&self, sizes: &[Size], findings: &mut Findings) {
        let play = &self.tokens[..self.hit.unwrap_or(self.tokens.len())];
        let nulls: Vec<_> = play.iter().filter(|token| token.is_null()).collect();
        if let Some(null) = nulls.first().filter(|_| nulls.len() < sizes.len().max(2)) {
            findings.doubt(null.line(), "a header or a trailer seems to be taken for an entity");
        }
        let is_cut_short = findings.first_failure().is_some_and(|first| first.is_cut_short());
        if is_cut_short && self.hit.is_none() && read::last_sweep_has_news(&self.tokens, sizes) {
            findings.withdraw_failures("the last sweep may tell of the hit; print \"Player hit!\"");
        }
        let last = sizes.last().map(|last| last.figure.line);
        let is_zero = |it: &Figure| Some(it.line) > last && it.value == Some(0);
        if findings.first_failure().is_some_and(|first| first.rule == ENDING)
            && self.figures.iter().any(is_zero)
        {
            findings.withdraw_failures(UNSURE);
        }
        let news = || self.hit.is_none().then(|| read::rare_words(&self.tokens, sizes))?;
        if let Some(line) = read::early_flag(&self.tokens, sizes).or_else(news) {
            findings.doubt(line, "this may tell of a collision, and yet the sweeps go on");
        }
    }
}

/// Whether the numbers start far from the count, and then go up as well as down.
fn wanders(sizes: &[Size], rules: Rules) -> bool {
    let is_far = |first: &Size| first.value.abs_diff(rules.count() as i32) > 3 + rules.count() / 8;
    sizes.first().is_some_and(is_far) && !sizes.is_sorted_by(|one, next| one.value >= next.value)
}
