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
    let may_be_misnamed = match &reading.names {
        Names::Spelled(_) if judge.has_names() => false,
        Names::Spelled(names) if are_other_words(names, run, is_confirmed) => {
            return Trial::unreadable(NO_ROUND);
        }
        Names::Spelled(names) => {
            let are_unlisted_words = reading.opening.is_empty() && has_small_word(names);
            names.len() <= 2 || are_unlisted_words || has_a_latecomer(reading)
        }
        Names::Numbered(_) => false,
    };
    let is_guess = !is_confirmed
        || may_be_misnamed
        || (is_unspaced(run) && !judge.has_names())
        || form.may_mistake_roles(&trial.findings, reading, bare);
    let is_of_pats = trial.findings.first_failure().is_some_and(|first| first.rule == PAT_ORDER);
    let has_false_pats =
        reading.may_be_miscut || (is_of_pats && pats_are_listings(rounds, form.players));
    if (is_guess && !is_samples) || has_false_pats {
        trial.findings.withdraw_failures(UNCONFIRMED);
    }
    // A fault may stop the replay early, but the later rounds still look like rounds.
    if trial.fit > 0 {
        trial.fit += 2 * (rounds.len() - form.odd_rounds).min(form.players - 1);
    }
    trial
}

/// Pats that go exactly once round the circle, round after round, are more likely a list of it.
fn pats_are_listings(rounds: &[Round], players: usize) -> bool {
    let early = rounds.iter().zip((0..players).rev()).take(4);
    let are_laps = |goose| early.clone().all(|(round, seated)| round.pats.len() == seated + goose);
    rounds.len() > 2 && (are_laps(0) || are_laps(1))
}

/// Common words can play a legal game by chance: a few small ones, or any two in a long text.
fn are_other_words(names: &[String], run: &Transcript, is_confirmed: bool) -> bool {
    (!is_confirmed && has_small_word(names))
        || (names.len() <= 2 && run.lines().nth(LONGEST_ROUND).is_some())
}

fn has_small_word(names: &[String]) -> bool {
    names.iter().any(|name| name.starts_with(char::is_lowercase))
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
        let pats_itself = |it: &Round| it.pats.iter().skip(2).any(|pat| pat.said.who == it.it.who);
        let may_miss_a_pat =
            first.rule == PAT_ORDER && !reading.rounds.first().is_some_and(pats_itself);
        let is_odd = may_miss_a_pat || !self.is_regular || !self.is_whole;
        (!reading.names_pats() || (bare == Bare::All && is_odd))
            && reading.rounds.get(1).is_none_or(|second| first.line < Some(second.it.line))
    }
}

/// Whether the opening names most of the players but not all. The rest may be other words.
fn has_a_latecomer(reading: &Reading) -> bool {
    let opening: FxHashSet<u32> = reading.opening.iter().map(|said| said.who).collect();
    let players: FxHashSet<u32> = reading.rounds.iter().flat_map(Round::players).collect();
    3 * opening.len() > 2 * players.len() && !players.is_subset(&opening)
}

/// Chinese and Japanese put no space after a name, so where it ends is a guess.
fn is_unspaced(run: &Transcript) -> bool {
    let is_wide = |c: char| c.is_alphabetic() && c.width() == Some(2);
    run.lines().take(LONGEST_ROUND).any(|(text, _)| text.contains(is_wide))
}
