//! Replays a program's runs under each way to read them, and keeps the one that fits best.

use rustc_hash::FxHashSet;

use super::facts::Reading;
use super::read::{self, Bare};
use super::rules::CIRCLE;
use super::seating::{self, Seating};
use super::{replay::replay, reprint, state::State};
use crate::tool::check::read::{Names, Numbers, Token, tokens};
use crate::tool::check::{Findings, Transcript};
use crate::tool::text::Players;

const UNSEEN: &str = "which list the program uses, and that it takes at most O(n²)";
const NO_ROUND: &str = "no round of duck, duck, goose was found; each should name \"it\", \
                        everyone who is patted, who wins the race, and then the circle";
const FEWEST_FACTS: usize = 4;
/// A wording is chosen on this many tokens of this many runs.
const SAMPLE: (usize, usize) = (20_000, 3);

/// `given` is what the flags say of the players. The rest is inferred.
pub fn judge(runs: &[Transcript], given: Option<&Players>) -> Vec<Findings> {
    let judge = Judge { given, is_alone: runs.len() == 1 };
    if let Some(findings) = runs.iter().map(|run| judge.exact(run)).collect() {
        return findings;
    }
    let tokens =
        match runs.iter().map(|run| tokens(run, Numbers::Whole)).collect::<Result<Vec<_>, _>>() {
            Ok(tokens) => tokens,
            Err(why) => return runs.iter().map(|_| Findings::unreadable(why)).collect(),
        };
    let under = |(names, bare): &(Names, Bare), tokens: &[&[Token]]| -> Vec<(usize, Findings)> {
        let masked: Vec<_> = tokens.iter().map(|run| read::mask(run, names, *bare)).collect();
        read::read(&masked, names)
            .iter()
            .zip(runs)
            .map(|(reading, run)| judge.fitted(reading, run))
            .collect()
    };
    let sample: Vec<_> =
        tokens.iter().take(SAMPLE.1).map(|run| &run[..run.len().min(SAMPLE.0)]).collect();
    let fit = |wording: &(Names, Bare)| {
        let confirmed = under(wording, &sample).iter().map(|(fit, _)| fit).sum::<usize>();
        // Where every number is a player, much fits by chance.
        if wording.1 == Bare::All { confirmed } else { 4 * confirmed }
    };
    // Of equals, the likeliest is kept.
    let best =
        wordings(&tokens, given).into_iter().rev().max_by_key(fit).expect("there is a wording");
    under(&best, &tokens.iter().map(Vec::as_slice).collect::<Vec<_>>())
        .into_iter()
        .map(|(_, findings)| findings)
        .collect()
}

/// From the likeliest.
fn wordings(runs: &[Vec<Token>], given: Option<&Players>) -> Vec<(Names, Bare)> {
    if let Some(Players::Named(names)) = given {
        return vec![(Names::Spelled(names.clone()), Bare::None)];
    }
    let player = Names::Numbered("player".into());
    let mut wordings = vec![(player.clone(), Bare::None), (player.clone(), Bare::InLists)];
    for names in Names::proposals(runs) {
        match &names {
            Names::Numbered(title) if title.eq_ignore_ascii_case("player") => {}
            Names::Numbered(_) => {
                wordings.extend([(names.clone(), Bare::None), (names, Bare::InLists)])
            }
            Names::Spelled(_) => wordings.push((names, Bare::None)),
        }
    }
    wordings.push((player, Bare::All));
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
    fn fitted(&self, reading: &Reading, run: &Transcript) -> (usize, Findings) {
        let is_samples =
            reading.count.is_some() && reading.names == Names::Numbered("player".into());
        let rounds = &reading.rounds;
        if 2 * rounds.iter().filter(|round| round.is_coherent()).count() < rounds.len().max(1)
            && !(is_samples && rounds.len() <= 2)
        {
            return (0, Findings::unreadable(NO_ROUND));
        }
        let (fit, mut findings) = self.best_seating(reading, run);
        let is_listed = reading.opening.len() >= FEWEST_FACTS && rounds.len() >= 3;
        // A misreading breaks rules of every kind at once.
        let is_confirmed =
            fit + usize::from(is_listed) * 2 >= FEWEST_FACTS && findings.rules_broken() < 3;
        if !is_confirmed && !is_samples {
            findings.withdraw_failures(NO_ROUND);
        }
        (fit, findings)
    }

    fn best_seating(&self, reading: &Reading, run: &Transcript) -> (usize, Findings) {
        let seatings = seating::proposals(reading, self.given);
        let results = seatings.iter().filter_map(|seating| self.seated(reading, seating, run));
        let why =
            "no seating of 1 to 10,000 players could be told; list the circle, or give --names";
        results.rev().max_by_key(|(fit, _)| *fit).unwrap_or_else(|| (0, Findings::unreadable(why)))
    }

    fn seated(
        &self,
        reading: &Reading,
        seating: &Seating,
        run: &Transcript,
    ) -> Option<(usize, Findings)> {
        let mut state = State {
            game: seating::game(&seating.seats)?,
            names: &reading.names,
            it: None,
            is_guess: seating.is_guess,
            is_alone: self.is_alone,
            pat_slots: FxHashSet::default(),
            duck_counts: (0..4).flat_map(|place| [(place, 0), (place, 1)]).collect(),
            confirmed: 0,
        };
        let findings = Findings::of(UNSEEN, |findings| {
            self.head_count(&state, reading, findings);
            replay(&mut state, reading, run, findings)
        });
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
            state.fail(
                CIRCLE
                    .broken(line, format!("{seated} players"), format!("{found} players"))
                    .because(hint),
                findings,
            );
        }
    }
}
