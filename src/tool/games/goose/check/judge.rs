//! Replays a program's runs under each way to read them, and keeps the one that fits best.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;
use unicode_width::UnicodeWidthChar;

use super::facts::{Reading, Round};
use super::read::{self, Bare};
use super::rules::{CIRCLE, DUCKS, GOOSE, PAT_ORDER};
use super::seating::{self, Seating};
use super::{
    causes, fair_reading, race,
    replay::{lap, replay},
    reprint,
    state::State,
    tallies,
};
use crate::tool::check::read::{Names, Numbers, Token, tokens, with_headings};
use crate::tool::check::{Failure, Findings, Transcript};
use crate::tool::text::Players;

const UNSEEN: &str = "which list the program uses, and that it takes at most O(n²)";
const NO_ROUND: &str = "no round of duck, duck, goose was found; each should name \"it\", \
                        everyone who is patted, who wins the race, and then the circle";
const UNCLEAR: &str = "this seems to break a rule, but the names alone would make a legal game";
const WHO_PLAYS: &str = "who the players are could not be told for sure; give --names";
/// A whole legal game is worth this many more facts.
const PASSING: usize = 3;
const FEWEST_FACTS: usize = 4;
/// A wording is chosen on this many tokens of this many runs.
const SAMPLE: (usize, usize) = (20_000, 3);

/// `given` is what the flags say of the players. The rest is inferred.
pub fn judge(runs: &[Transcript], given: Option<&Players>) -> Vec<Findings> {
    let judge = Judge { given, is_alone: runs.len() == 1 };
    if let Some(findings) = runs.iter().map(|run| judge.exact(run)).collect() {
        return findings;
    }
    let read = |run| tokens(run, Numbers::Whole).map(|tokens| with_headings(&tokens));
    let tokens = match runs.iter().map(read).collect::<Result<Vec<_>, _>>() {
        Ok(tokens) => tokens,
        Err(why) => return runs.iter().map(|_| Findings::unreadable(why)).collect(),
    };
    let under = |(names, bare): &(Names, Bare), most_runs: usize, most_tokens: usize| {
        let masked = tokens
            .iter()
            .take(most_runs)
            .map(|run| read::mask(&run[..run.len().min(most_tokens)], names, *bare));
        let masked: Vec<_> = masked.collect();
        let readings = read::readings(&masked, names);
        let fitted =
            readings.iter().zip(runs).map(|(reading, run)| judge.fitted(reading, run, *bare));
        let (fits, findings): (Vec<usize>, Vec<Findings>) = fitted.unzip();
        (fits.into_iter().sum::<usize>(), findings)
    };
    let trial = |wording| {
        let (fit, findings) = under(&wording, SAMPLE.1, SAMPLE.0);
        let passes = findings.iter().all(|findings| findings.stop().is_none());
        (fit + PASSING * usize::from(passes), passes, wording)
    };
    let trials: Vec<_> = wordings(&tokens, given).into_iter().map(trial).collect();
    let (fit, passes, best) =
        trials.iter().min_by_key(|(fit, ..)| Reverse(fit)).expect("there is a wording");
    let mut findings = under(best, usize::MAX, usize::MAX).1;
    // No one fails whom another fair reading passes.
    if !passes && trials.iter().any(|(rivals, passes, _)| *passes && 5 * rivals >= 4 * fit) {
        findings.iter_mut().for_each(|findings| findings.withdraw_failures(WHO_PLAYS));
    }
    findings
}

/// From the likeliest.
fn wordings(runs: &[Vec<Token>], given: Option<&Players>) -> Vec<(Names, Bare)> {
    if let Some(Players::Named(names)) = given {
        return vec![(Names::Spelled(names.clone()), Bare::None)];
    }
    let is_player = |names: &Names| matches!(names, Names::Numbered(title) if title.eq_ignore_ascii_case("player"));
    let others = Names::proposals(runs).into_iter().filter(|names| !is_player(names));
    let ways = |names| match names {
        Names::Spelled(names) => {
            let names = read::in_one_case(names);
            let ways = [read::as_listed(names.clone(), &runs[0]), Names::Spelled(names)];
            Vec::from(ways.map(|names| (names, Bare::None)))
        }
        titled => [Bare::InLists, Bare::All].map(|bare| (titled.clone(), bare)).into(),
    };
    let players = [Names::Numbered("player".into())];
    let mut wordings: Vec<_> = players.into_iter().chain(others).flat_map(ways).collect();
    wordings.sort_by_key(|(_, bare)| *bare == Bare::All);
    wordings.dedup();
    wordings
}

struct Judge<'a> {
    given: Option<&'a Players>,
    is_alone: bool,
}

impl Judge<'_> {
    fn exact(&self, run: &Transcript) -> Option<Findings> {
        match read::exact::json(run) {
            Some(Ok(reading)) => Some(self.best_seating(&reading, run).1),
            Some(Err(doubt)) => Some(Findings::of(UNSEEN, |_| Err(doubt))),
            None => {
                let (reading, seats) = reprint::own_game(run, self.given)?;
                let (_, mut findings) =
                    self.seated(&reading, &Seating { seats, is_guess: false }, run)?;
                findings.kept(CIRCLE);
                Some(findings)
            }
        }
    }

    /// The findings, after the number of facts that were confirmed. A reading that the rules hardly
    /// bear out convicts no one, unless the game starts as the sample does.
    fn fitted(&self, reading: &Reading, run: &Transcript, bare: Bare) -> (usize, Findings) {
        let is_samples =
            reading.count.is_some() && reading.names == Names::Numbered("player".into());
        let rounds = &reading.rounds;
        if 2 * rounds.iter().filter(|round| round.is_coherent()).count() < rounds.len().max(1)
            && !(is_samples && rounds.len() <= 2)
        {
            return (0, Findings::unreadable(NO_ROUND));
        }
        let (fit, mut findings) = self.best_seating(reading, run);
        let odd_rounds = rounds.iter().filter(|round| !round.is_plain()).count();
        let players: FxHashSet<u32> = rounds.iter().flat_map(Round::players).collect();
        let is_whole = rounds.len() + 2 >= players.len();
        let is_regular = rounds.len() >= 3 && (odd_rounds == 0 || (odd_rounds == 1 && is_whole));
        // A misreading runs rounds together, or breaks rules of every kind at once.
        let is_confirmed = (is_regular || (fit >= FEWEST_FACTS && (is_whole || odd_rounds == 0)))
            && findings.rules_broken() < 3
            && (reading.shows_pats() || fit >= 3 * FEWEST_FACTS || findings.stop().is_none());
        // Any number may have been taken for a player, until a round has borne them out.
        let is_early =
            |second: &Round| findings.stop().and_then(|it| it.line()) < Some(second.it.line);
        let is_of_pats =
            findings.stop().is_some_and(|it| it.failure().is_some_and(|it| it.rule == PAT_ORDER));
        let is_guess = bare == Bare::All
            && (is_of_pats || !is_regular || !is_whole)
            && rounds.get(1).is_none_or(is_early);
        // Chinese and Japanese put no space after a name, so where it ends is a guess too.
        let is_wide =
            |name: &String| name.chars().any(|c| c.is_alphabetic() && c.width() == Some(2));
        let is_unspaced = match &reading.names {
            Names::Spelled(names) => self.given.is_none() && names.iter().any(is_wide),
            Names::Numbered(title) => is_wide(title),
        };
        if (!is_confirmed || is_guess || is_unspaced) && !is_samples {
            findings.withdraw_failures(NO_ROUND);
        }
        // Two or three common words can play a legal game by chance.
        let is_small = |name: &String| name.starts_with(char::is_lowercase);
        if !is_confirmed
            && !matches!(self.given, Some(Players::Named(_)))
            && matches!(&reading.names, Names::Spelled(names) if names.iter().any(is_small))
        {
            return (0, Findings::unreadable(NO_ROUND));
        }
        (fit + 2 * (rounds.len() - odd_rounds) * usize::from(fit > 0), findings)
    }

    fn best_seating(&self, reading: &Reading, run: &Transcript) -> (usize, Findings) {
        let seatings = seating::proposals(reading, self.given);
        let results = seatings.iter().filter_map(|seating| self.seated(reading, seating, run));
        let why =
            "no seating of 1 to 10,000 players could be told; list the circle, or give --names";
        results
            .rev()
            .max_by_key(|(fit, findings)| (lasts_until(findings), *fit))
            .unwrap_or_else(|| (0, Findings::unreadable(why)))
    }

    fn seated(
        &self,
        reading: &Reading,
        seating: &Seating,
        run: &Transcript,
    ) -> Option<(usize, Findings)> {
        let listings = reading
            .rounds
            .iter()
            .flat_map(|round| round.listings.iter().chain([&round.listing_before]));
        let (repeated, plain): (Vec<_>, Vec<_>) =
            listings.filter(|it| !it.is_empty()).partition(|it| lap(it) < it.len());
        let mut state = State {
            repeats_listings: repeated.len() >= plain.len(),
            game: seating::game(&seating.seats)?,
            names: &reading.names,
            seats: &seating.seats,
            it: None,
            is_guess: seating.is_guess,
            is_alone: self.is_alone,

            played: Vec::new(),
            confirmed: 0,
        };
        let mut findings = Findings::of(UNSEEN, |findings| {
            self.head_count(&state, reading, findings);
            let replayed = replay(&mut state, reading, run, findings);
            tallies::judge(&mut state, reading, run, findings).and(replayed)
        });
        // Plain words say who wins a race, which the order of the names cannot gainsay.
        let is_of_order = |failure: &Failure| {
            [PAT_ORDER, DUCKS, GOOSE, CIRCLE].contains(&failure.rule)
                && failure.hint != causes::WRONG_SIZE
                && !(failure.hint == causes::WRONG_LOSER
                    && reading.rounds.iter().all(race::is_told_in_plain_words))
        };
        if reading.count.is_none()
            && findings.stop().is_some_and(|stop| stop.failure().is_some_and(is_of_order))
            && fair_reading::is_legal(&reading.rounds, &seating.seats)
        {
            findings.withdraw_failures(UNCLEAR);
        }
        Some((state.confirmed, findings))
    }

    fn head_count(&self, state: &State, reading: &Reading, findings: &mut Findings) {
        let seated = state.game.circle().len();
        let counts =
            [reading.count.map(|(_, count)| count as usize), self.given.map(Players::count)];
        if let Some(found) = counts
            .into_iter()
            .flatten()
            .find(|&count| count != seated)
            .filter(|_| !reading.rounds.is_empty())
        {
            let hint =
                "The number of players is not that of --players or --names, or of those who play.";
            let line = reading.count.map_or(1, |(line, _)| line);
            if matches!(reading.names, Names::Spelled(_))
                && !matches!(self.given, Some(Players::Named(_)))
            {
                return findings.doubt(line, WHO_PLAYS);
            }
            state.fail(
                CIRCLE
                    .broken(line, format!("{seated} players"), format!("{found} players"))
                    .because(hint),
                findings,
            );
        }
    }
}

/// How far a replay gets. On one line, a doubt is better than a failure.
fn lasts_until(findings: &Findings) -> (usize, bool) {
    findings
        .stop()
        .map_or((usize::MAX, true), |stop| (stop.line().unwrap_or(0), stop.failure().is_none()))
}
