//! Decides how far a fitted reading is to be believed.

use rustc_hash::FxHashSet;
use unicode_width::UnicodeWidthChar;

use super::facts::{Reading, Round};
use super::read::Bare;
use super::rules::PAT_ORDER;
use super::trial::{Judge, Trial};
use crate::tool::check::read::Names;
use crate::tool::check::{Findings, Transcript};

const NO_ROUND: &str = "no round of duck, duck, goose was found; each should name \"it\", \
                        everyone who is patted, who wins the race, and then the circle";
const UNCONFIRMED: &str = "this may break a rule, but too few rounds confirm how the lines were \
                           read; a longer game, --names or --program would tell";
const FEWEST_FACTS: usize = 4;
/// The lines of a game of two.
const LONGEST_ROUND: usize = 12;

/// A reading that the rules hardly bear out convicts no one, unless the game starts as the sample
/// does.
pub fn trial(judge: &Judge, reading: &Reading, run: &Transcript, bare: Bare) -> Trial {
    let rounds = &reading.rounds;
    let is_samples = reading.count.is_some() && reading.names.is_player();
    let coherent = rounds.iter().filter(|round| round.is_coherent()).count();
    if 2 * coherent < rounds.len().max(1) && !(is_samples && rounds.len() <= 2) {
        return Trial::unreadable(NO_ROUND);
    }
    let (mut trial, form) = (judge.best_seating(reading, run), Form::of(rounds));
    let is_confirmed = form.confirms(&trial, reading);
    let guessed = match &reading.names {
        Names::Spelled(_) if judge.has_names() => &[],
        Names::Spelled(names) => &names[..],
        Names::Numbered(title) => std::slice::from_ref(title),
    };
    // Two or three common words can play a legal game by chance.
    let has_small_names = matches!(reading.names, Names::Spelled(_))
        && guessed.iter().any(|name| name.starts_with(char::is_lowercase));
    let are_few = matches!(reading.names, Names::Spelled(_)) && (1..=2).contains(&guessed.len());
    if (has_small_names && !is_confirmed) || (are_few && run.lines().nth(LONGEST_ROUND).is_some()) {
        return Trial::unreadable(NO_ROUND);
    }
    let is_guess = are_few
        || guessed.iter().any(|name| is_unspaced(name))
        || form.may_mistake_roles(&trial.findings, reading, bare);
    if (is_guess || !is_confirmed) && !is_samples {
        trial.findings.withdraw_failures(UNCONFIRMED);
    }
    // A fault may stop the replay early, but the later rounds still look like rounds.
    if trial.fit > 0 {
        trial.fit += 2 * (rounds.len() - form.odd_rounds).min(form.players - 1);
    }
    trial
}

/// How much the rounds look like a game, whether or not they keep to the rules.
struct Form {
    players: usize,
    odd_rounds: usize,
    /// There is about a round for each player.
    is_whole: bool,
    is_regular: bool,
}

impl Form {
    fn of(rounds: &[Round]) -> Self {
        let odd_rounds = rounds.iter().filter(|round| !round.is_plain()).count();
        let players: FxHashSet<u32> = rounds.iter().flat_map(Round::players).collect();
        let is_whole = rounds.len().abs_diff(players.len()) <= 2;
        let is_regular =
            (3..=players.len() + 1).contains(&rounds.len()) && odd_rounds <= is_whole.into();
        Self { players: players.len().max(1), odd_rounds, is_whole, is_regular }
    }

    /// A misreading runs rounds together, or breaks rules of every kind at once.
    fn confirms(&self, Trial { fit, findings }: &Trial, reading: &Reading) -> bool {
        (self.is_regular || (*fit >= FEWEST_FACTS && (self.is_whole || self.odd_rounds == 0)))
            && findings.rules_broken() < 3
            && (reading.shows_pats() || *fit >= 3 * FEWEST_FACTS || findings.stop().is_none())
    }

    /// Until a round has borne them out, any number may have been taken for a player. Without
    /// pats between them, so may the goose for "it".
    fn may_mistake_roles(&self, findings: &Findings, reading: &Reading, bare: Bare) -> bool {
        let Some(first) = findings.first_failure() else { return false };
        let is_odd = first.rule == PAT_ORDER || !self.is_regular || !self.is_whole;
        (!reading.names_pats() || (bare == Bare::All && is_odd))
            && reading.rounds.get(1).is_none_or(|second| first.line < Some(second.it.line))
    }
}

/// Chinese and Japanese put no space after a name, so where it ends is a guess.
fn is_unspaced(name: &str) -> bool {
    name.chars().any(|c| c.is_alphabetic() && c.width() == Some(2))
}
