//! Reads a program's runs, and replays each.

use super::accounts::Accounts;
use super::bookends::Parts;
use super::doubts::{self, UNSURE};
use super::read::{self, Figure, Said, Size, Sweeps};
use super::replay::{Replay, SIZE_AFTER_HIT};
use super::{events, rate};
use crate::entities::Rules;
use crate::tool::check::read::{Key, Numbers, Token, records, tokens, with_headings};
use crate::tool::check::{Doubt, Findings, Transcript};

const UNSEEN_IN_SIZES: &str = "a sweep that returns at the first collision, or that tests a removed \
                               entity for one; JSON that lists each removal shows both";
const UNSEEN_IN_JSON: &str = "whether the entities really are in a doubly linked list";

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
        if is_alone && (is_labelled || (odd.is_none() && (has_count || sizes.len() > 2))) {
            rate::judge(sweeps.sizes, rules, odd, findings);
        } else if is_alone {
            let mut trial = Findings::default();
            rate::judge(sweeps.sizes, rules, odd, &mut trial);
            trial.stop().into_iter().for_each(|stop| findings.doubt(stop.line(), UNSURE));
        }
        doubts::of_numbers(figures, &sizes, *hit, rules.count() as i32, findings);
        doubts::of_words(tokens, sweeps.sizes, *hit, findings);
        replayed
    }
}
