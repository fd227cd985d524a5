//! What came of a submission, and the part of that which goes in the gradebook.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::tool::check::judgement::{Judgement, Standing};
use crate::tool::check::points::FINISHES;
use crate::tool::check::{Stop, Verdict};
use crate::tool::text::{listed, shortened};

pub struct Outcome {
    /// The file with the program's main, or the teacher's command. Empty if there is no program.
    pub program: String,
    pub result: Reached,
    /// Reasons to look that change no score.
    pub review: Vec<String>,
}

/// How far a submission got.
pub enum Reached {
    /// Why nothing could be judged.
    Nothing(String),
    /// The compiler's errors.
    Build(String),
    Judgement(Box<Judgement>),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Grade {
    pub verdict: Verdict,
    /// The points that each rule earned. An unreadable submission has none, rather than zeros.
    pub points: BTreeMap<String, u32>,
    pub broken: Vec<String>,
    /// Why a person should look.
    pub review: Vec<String>,
}

impl Outcome {
    pub fn unreadable(why: impl ToString) -> Self {
        Self {
            program: String::new(),
            result: Reached::Nothing(why.to_string()),
            review: Vec::new(),
        }
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        if let Reached::Judgement(judgement) = &self.result { Some(judgement) } else { None }
    }

    /// Whether it played this exercise at all, rightly or not. Any program can hang.
    pub fn has_played(&self) -> bool {
        let mut marks = self.judgement().into_iter().flat_map(|judgement| &judgement.rules);
        marks.any(|mark| {
            mark.rule != FINISHES && matches!(mark.standing, Standing::Kept | Standing::Broken(_))
        })
    }

    pub fn grade(&self, rules: &[(&str, u32)]) -> Grade {
        let mut grade = match &self.result {
            Reached::Nothing(why) => Grade::unscored(format!("unreadable: {why}")),
            Reached::Build(_) => Grade {
                verdict: Verdict::Fail,
                points: rules.iter().map(|&(rule, _)| (rule.into(), 0)).collect(),
                broken: Vec::new(),
                review: vec!["does not compile".into()],
            },
            Reached::Judgement(judgement) => Grade::of(judgement),
        };
        grade.review.extend(self.review.iter().cloned());
        grade
    }
}

impl Grade {
    pub fn unscored(review: String) -> Self {
        let (points, broken, review) =
            (BTreeMap::new(), Vec::new(), shortened(&review, 300).into());
        Self { verdict: Verdict::Unreadable, points, broken, review: vec![review] }
    }

    fn of(judgement: &Judgement) -> Self {
        if let Some(Stop::Unreadable(doubt)) = &judgement.stop {
            return Self::unscored(format!("unreadable: {}", doubt.why));
        }
        let marks = || judgement.rules.iter();
        let untested = marks().filter(|mark| matches!(mark.standing, Standing::Untested));
        let untested: Vec<_> = untested.map(|mark| mark.rule.name).collect();
        let runs = judgement.runs.as_ref();
        let review = [
            runs.is_some_and(|runs| runs.is_same_game).then(|| "the same game every time".into()),
            runs.is_some_and(|runs| runs.is_partial).then(|| "the check was cut short".into()),
            (!untested.is_empty()).then(|| format!("never reached {}", listed(&untested))),
        ];
        Self {
            verdict: judgement.verdict(),
            points: marks().map(|mark| (mark.rule.name.into(), mark.earned())).collect(),
            broken: judgement.faults().map(|fault| fault.failure.rule.name.into()).collect(),
            review: review.into_iter().flatten().collect(),
        }
    }

    pub fn score(&self) -> Option<u32> {
        (self.verdict != Verdict::Unreadable).then(|| self.points.values().sum())
    }
}
