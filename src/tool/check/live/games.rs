//! Has a program play random games until the answer is plain.

use std::thread;
use std::time::{Duration, Instant, SystemTime};

use super::answers::{Answers, Guess};
use super::conversation::Speaker;
use super::runner::Runner;
use super::series::{POOL, Series};
use super::tally::Tally;
use super::verdict::{Conclusion, SHARED};
use crate::tool::check::frequency::FEWEST_RUNS;
use crate::tool::check::points::FINISHES;
use crate::tool::check::{Checker, Games};
use crate::tool::text::counted;

/// The runs after which a program is first looked at.
const FIRST_BATCH: usize = 8;
/// So many seconds of one game, long or short, show that there is no other.
const SAME_GAME: [usize; 2] = [3, 8];
/// So many failures among other runs, and none in as many runs alone, are no chance.
const SURELY_SHARED: usize = 8;

struct Player<'a, C> {
    checker: &'a C,
    runner: &'a Runner<'a>,
    games: &'a Games,
}

pub fn play<C: Checker>(checker: &C, runner: &Runner, games: &Games) -> Conclusion {
    let player = Player { checker, runner, games };
    let (guess, together, follows_clock) = player.play_with_best_guess();
    let mut conclusion = if follows_clock {
        player.play_a_second_apart(guess)
    } else if runner.options.threads > 1 && together.runs > 1 {
        player.confirm_alone(guess, together)
    } else {
        Conclusion { tally: together, ..Conclusion::default() }
    };
    let Tally { runs, variety, .. } = &conclusion.tally;
    conclusion.has_seen_enough = variety.sample().0 >= FEWEST_RUNS;
    if variety.repeats_itself() && !follows_clock {
        let games = counted(variety.games() as u64, "different game");
        conclusion.warnings.push(format!("{runs} runs gave {games}, and each counts once"));
    }
    conclusion
}

impl<'a, C: Checker> Player<'a, C> {
    /// With the guess that served, and whether the games seem to change only with the clock.
    fn play_with_best_guess(&self) -> (Guess, Tally, bool) {
        let mut first = None;
        for guess in [Guess::Enter, Guess::Count, Guess::Names] {
            let (started, mut follows_clock) = (Instant::now(), false);
            let tally = self.play(guess, self.runner.options.threads, FIRST_BATCH, |tally| {
                follows_clock = may_follow_clock(tally, started.elapsed());
                follows_clock || tally.unanswered == tally.runs || self.is_plain(tally)
            });
            if tally.unanswered * 2 <= tally.runs && (tally.runs > 0 || first.is_none()) {
                return (guess, tally, follows_clock);
            }
            first.get_or_insert(tally);
        }
        (Guess::Enter, first.unwrap_or_default(), false)
    }

    fn speaker(&self, guess: Guess, run: usize) -> Speaker<'a> {
        let input = self.runner.options.input.as_deref().unwrap_or_default();
        let mut answers = Answers::new(self.games, input, guess, run);
        Box::new(move |printed| answers.reply(printed))
    }

    /// Plays ever larger batches, until `is_enough` or the most runs.
    fn play(
        &self,
        guess: Guess,
        threads: usize,
        first_batch: usize,
        mut is_enough: impl FnMut(&Tally) -> bool,
    ) -> Tally {
        let Self { checker, runner, games } = *self;
        let (fewest, most) = match runner.options.runs {
            Some(runs) => (runs, runs),
            None => games.runs.clone().into_inner(),
        };
        let mut series = Series::new(checker, runner.options);
        loop {
            let done = series.tally.runs;
            let size = done.clamp(first_batch, POOL).max(threads);
            let end = (done + size).min(if done < fewest { fewest } else { most });
            runner.expect(end.max(fewest) - done);
            let speaker = |run| self.speaker(guess, run);
            series.add(runner.batch(done..end, threads, &series.overruns, speaker));
            let is_over = runner.halt().is_some() || series.overruns.are_too_many();
            if is_over || is_enough(&series.tally) || series.tally.runs >= most {
                return series.tally;
            }
        }
    }

    /// Whether more runs could hardly change a verdict or a mark.
    fn is_plain(&self, tally: &Tally) -> bool {
        // Each run that hangs is slow, and each that cannot be read is of no use.
        let is_hopeless = tally.broken_rule(FINISHES).is_some() || tally.doubtful == tally.runs;
        if tally.runs >= POOL && is_hopeless {
            return true;
        }
        let is_rate_plain = |(rule, shortfall)| {
            self.runner.options.points.waives(rule)
                || tally.variety.repeats_itself()
                || tally.variety.sample().1.is_plain(rule, shortfall)
        };
        self.runner.options.runs.is_none()
            && tally.runs >= *self.games.runs.start()
            && self.games.shortfall.is_none_or(is_rate_plain)
    }

    /// Runs that share a file can spoil each other, so what went wrong must go wrong alone too.
    fn confirm_alone(&self, guess: Guess, together: Tally) -> Conclusion {
        let is_in_doubt = |tally: &Tally| tally.runs > 1 && tally.has_too_many_doubts();
        let unconfirmed = |alone: &Tally| {
            let is_missing = |rule| alone.faults().all(|broken| broken.rule() != rule);
            together
                .faults()
                .filter(|broken| is_missing(broken.rule()))
                .cloned()
                .collect::<Vec<_>>()
        };
        let has_no_verdict = together.faults().next().is_none() && is_in_doubt(&together);
        let is_confirmed = |alone: &Tally| {
            unconfirmed(alone).is_empty()
                && (!has_no_verdict
                    || is_in_doubt(alone) && alone.runs >= together.runs.min(POOL / 2))
        };
        let needs_no_runs = is_confirmed(&Tally::default())
            || together.unanswered > 0 && has_no_verdict
            || self.runner.halt().is_some();
        if needs_no_runs {
            return Conclusion { tally: together, ..Conclusion::default() };
        }
        let alone = self.play(guess, 1, 1, |alone| {
            is_confirmed(alone) || alone.runs >= together.runs && self.is_plain(alone)
        });
        let rare = unconfirmed(&alone).into_iter().filter(|broken| broken.runs < SURELY_SHARED);
        let rare: Vec<_> = rare.map(|broken| broken.rule().name).collect();
        let is_as_doubtful = has_no_verdict && is_in_doubt(&alone);
        if is_confirmed(&alone) || is_as_doubtful || self.runner.halt().is_some() {
            Conclusion { tally: together, ..Conclusion::default() }
        } else if rare.len() < unconfirmed(&alone).len() || has_no_verdict {
            Conclusion { tally: alone, warnings: vec![SHARED.into()], ..Conclusion::default() }
        } else {
            let why = format!(
                "it broke {} now and then among other runs, but never alone: the fault is rare, \
                 or its runs share a file; try --threads 1 with more --runs",
                rare.join(" and ")
            );
            let warnings = alone.faults().take(1).map(|_| why.clone()).collect();
            Conclusion { tally: alone, doubt: Some(why), warnings, ..Conclusion::default() }
        }
    }

    /// For a program that seeds its games with the time in seconds, or with a constant.
    fn play_a_second_apart(&self, guess: Guess) -> Conclusion {
        let Self { checker, runner, .. } = *self;
        let most = runner.options.runs.unwrap_or(FEWEST_RUNS);
        let mut series = Series::new(checker, runner.options);
        runner.expect(most);
        let is_same_game = loop {
            let Tally { runs, variety, .. } = &series.tally;
            let (runs, is_same) = (*runs, variety.games() == 1);
            let enough =
                if is_same { SAME_GAME[usize::from(!variety.has_long_game())] } else { most };
            if runs >= enough || series.overruns.are_too_many() {
                break is_same;
            }
            if runs > 0 {
                self.await_next_second();
            }
            let Some(run) = runner.run(self.speaker(guess, runs), &series.overruns) else {
                break false;
            };
            series.add(vec![(runs, run)]);
        };
        let mut conclusion =
            Conclusion { tally: series.tally, is_same_game, ..Conclusion::default() };
        let runs = counted(conclusion.tally.runs as u64, "run");
        if is_same_game {
            let why = "it prints the same game every time, which shows little; \
                       seed its random numbers anew in each run";
            conclusion.warnings.extend(conclusion.tally.faults().take(1).map(|_| why.into()));
            conclusion.doubt = Some(why.into());
        } else {
            conclusion.warnings.push(format!(
                "its game changes only with the clock, as when seeded by the time in seconds, \
                 so it had {runs} a second apart"
            ));
        }
        conclusion
    }

    fn await_next_second(&self) {
        // The clock that C's `time` reads lags a little.
        const LAG: Duration = Duration::from_millis(20);
        let second = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let now = second();
        while second() == now && !self.runner.must_stop() {
            thread::sleep(LAG);
        }
        thread::sleep(LAG);
    }
}

/// Whether games repeat, and are no more than the seconds that they took.
fn may_follow_clock(tally: &Tally, elapsed: Duration) -> bool {
    let games = tally.variety.games();
    let repeats =
        tally.variety.repeats_itself() || games * 3 <= tally.runs || games == 1 && tally.runs > 1;
    repeats && tally.has_played && games as u64 <= elapsed.as_secs() + 2
}
