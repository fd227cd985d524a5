//! Follows each player's score from roll to roll.

use rustc_hash::FxHashMap;

use super::facts::{Rolled, Shown, Sureness};
use super::rules::rules_shown;
use super::score_causes as causes;
use crate::dice::{Effect, Pass, Roll, Rules};
use crate::tool::check::{Doubt, Failure, Findings};

pub struct Scores<'a> {
    rules: &'a Rules,
    rolls: &'a [Rolled],
    players: FxHashMap<i32, Score>,
    pub any_was_read: bool,
}

struct Score {
    /// After a fault, the program's own score and then ours, since it may go on from either. There
    /// is none while the program's is below 0.
    values: Vec<u32>,
    /// The rolls since the last score that could be read, each with the score before it.
    unread: Vec<(usize, u32)>,
}

impl<'a> Scores<'a> {
    pub fn new(rules: &'a Rules, rolls: &'a [Rolled]) -> Self {
        Self { rules, rolls, players: FxHashMap::default(), any_was_read: false }
    }

    pub fn of(&self, who: i32) -> &[u32] {
        self.players.get(&who).map_or(&[0], |score| &score.values)
    }

    /// The last roll of a player, if its score could not be read.
    pub fn unread_roll(&self, who: i32) -> Option<&'a Rolled> {
        self.players.get(&who)?.unread.last().map(|&(index, _)| &self.rolls[index])
    }

    /// A wrong final score may have been printed for the last roll already, and not been read.
    pub fn blame_last_roll(&self, who: i32, found: i32) -> Option<Box<Failure>> {
        let &(index, before) = self.players.get(&who)?.unread.last()?;
        let shown = self.rolls[index].numbers.iter().find(|shown| shown.value == found)?;
        Some(causes::wrong_score(self.rules, self.rolls[index].roll()?, before, shown.line, found))
    }

    /// Judges what a roll did to the score. After a failure it takes up the program's own.
    pub fn update(
        &mut self,
        index: usize,
        findings: &mut Findings,
    ) -> Result<Option<Box<Failure>>, Doubt> {
        let (rules, rolled) = (self.rules, &self.rolls[index]);
        let mut score = self
            .players
            .remove(&rolled.who)
            .unwrap_or(Score { values: vec![0], unread: Vec::new() });
        let likely = || rolled.scores().filter(|shown| shown.is_score >= Sureness::Likely);
        let failure = match (rolled.roll(), score.values.first().copied()) {
            (Some(roll), _) if rules.effect(roll) == Effect::SnakeEyes => {
                self.doubt_unread(&score, findings);
                None
            }
            (Some(roll), Some(before)) => self.judge(index, roll, before, &mut score, findings)?,
            _ => {
                score.values =
                    likely().take(1).filter_map(|shown| shown.value.try_into().ok()).collect();
                None
            }
        };
        self.players.insert(rolled.who, score);
        Ok(failure)
    }

    fn judge(
        &mut self,
        index: usize,
        roll: Roll,
        before: u32,
        score: &mut Score,
        findings: &mut Findings,
    ) -> Result<Option<Box<Failure>>, Doubt> {
        let (rules, rolled) = (self.rules, &self.rolls[index]);
        let due: Vec<u32> =
            score.values.iter().map(|&score| rules.score_after(score, roll)).collect();
        let is_due =
            |shown: &Shown| due.iter().any(|&due| i64::from(due) == i64::from(shown.value));
        let right = rolled.scores().find(|shown| is_due(shown));
        // On a scoreboard with a column for each player, the right score may be in another slot.
        let is_anothers = |shown: &Shown| {
            let mut others = self.players.values().take(100).flat_map(|other| &other.values);
            (shown.value > 0 || right.is_none())
                && rolled.numbers.iter().any(is_due)
                && others.any(|&it| it as i32 == shown.value)
        };
        let total: i32 = rolled.dice.iter().sum();
        let is_evidence = |shown: &&Shown| match (shown.is_score, right) {
            _ if is_anothers(shown) => false,
            (Sureness::Sure, None) => true,
            // A score that has gone through the floor.
            (_, None) if shown.value < 0 && shown.value + total == before as i32 => {
                !rolled.numbers.iter().any(is_due)
            }
            // It may be the score of the next roll, in words that could not be read.
            (_, Some(_)) if rules.pass_after(roll) == Pass::Again => false,
            (Sureness::Sure, Some(_)) if rules.effect(roll) == Effect::Plain => true,
            _ => self.goes_on_from(index, shown.value) && !self.goes_on_from(index, due[0] as i32),
        };
        let mut wrong =
            rolled.scores().filter(|shown| !is_due(shown) && shown.is_score >= Sureness::Likely);

        if let Some(wrong) = wrong.clone().find(is_evidence) {
            let earlier =
                self.blame_unread(&score.unread, index, wrong).filter(|_| right.is_none());
            score.values =
                u32::try_from(wrong.value).map_or(Vec::new(), |theirs| vec![theirs, due[0]]);
            score.unread.clear();
            return Ok(earlier.or_else(|| {
                Some(causes::wrong_score(rules, roll, before, wrong.line, wrong.value))
            }));
        }
        if let Some(right) = right {
            findings.note(right.line, format!("score {}", right.value));
            if right.value == 0 {
                self.doubt_unread(score, findings);
            }
            for (index, before) in score.unread.drain(..).chain([(index, before)]) {
                let rules = self.rolls[index].roll().map(|roll| rules_shown(rules, roll, before));
                rules.into_iter().flatten().for_each(|rule| findings.kept(rule));
            }
            (score.values, self.any_was_read) = (vec![right.value as u32], true);
        } else if let Some(wrong) =
            wrong.next().filter(|_| !self.goes_on_from(index, due[0] as i32))
        {
            return Err(Doubt::at(wrong.line, perhaps_wrong(wrong, due[0] as i32)));
        } else {
            score.unread.push((index, before));
            score.values = due;
        }
        Ok(None)
    }

    /// No later score will show what the unread rolls did, so their own numbers must leave no doubt.
    fn doubt_unread(&self, score: &Score, findings: &mut Findings) {
        for &(index, before) in &score.unread {
            let rolled = &self.rolls[index];
            let due = self.step(before as i32, rolled);
            // Two sixes need no score, but may be given the old one.
            let is_reset =
                rolled.roll().is_some_and(|it| self.rules.effect(it) == Effect::DoubleSix);
            let is_telling = |it: &&Shown| !is_reset || it.value == before as i32;
            if let Some(odd) = rolled.numbers.iter().rfind(is_telling)
                && rolled.numbers.iter().all(|shown| shown.value != due)
            {
                return findings.doubt(odd.line, perhaps_wrong(odd, due));
            }
        }
    }

    /// Whether the player's next score that can be read follows from this one.
    fn goes_on_from(&self, index: usize, mut score: i32) -> bool {
        const MOST_ROLLS: usize = 100;
        let later = self.rolls[index + 1..].iter().take(MOST_ROLLS);
        for rolled in later.filter(|rolled| rolled.who == self.rolls[index].who) {
            score = self.step(score, rolled);
            let mut likely =
                rolled.scores().filter(|shown| shown.is_score >= Sureness::Likely).peekable();
            if likely.peek().is_some() {
                return likely.any(|shown| shown.value == score);
            }
        }
        false
    }

    /// A score below 0 is carried on as the program would.
    fn step(&self, score: i32, rolled: &Rolled) -> i32 {
        let after = |roll| self.rules.score_after(score.max(0) as u32, roll) as i32;
        rolled.roll().map(after).map_or(score, |after| {
            if after > 0 { after.saturating_add(score.min(0)) } else { after }
        })
    }

    /// A wrong score may be the work of an earlier roll, whose own score could not be read.
    fn blame_unread(
        &self,
        unread: &[(usize, u32)],
        index: usize,
        wrong: &Shown,
    ) -> Option<Box<Failure>> {
        const MOST_ROLLS: usize = 8;
        let unread = &unread[unread.len().saturating_sub(MOST_ROLLS)..];
        unread.iter().enumerate().find_map(|(position, &(suspect, before))| {
            let rolled = &self.rolls[suspect];
            let since = || unread[position + 1..].iter().map(|&(index, _)| index).chain([index]);
            let explains = |score| {
                since().fold(score, |score, index| self.step(score, &self.rolls[index]))
                    == wrong.value
            };
            let printed = rolled.numbers.iter().map(|shown| (shown.line, shown.value));
            let due = self.step(before as i32, rolled);
            printed.clone().all(|(_, value)| value != due || due == 0).then_some(())?;
            let (line, found) = printed
                .chain([(rolled.line, before as i32)])
                .find(|&(_, score)| explains(score))?;
            Some(causes::wrong_score(self.rules, rolled.roll()?, before, line, found))
        })
    }
}

fn perhaps_wrong(shown: &Shown, due: i32) -> String {
    let value = shown.value;
    format!(
        "{value} may be a wrong score, where {due} is due, or no score at all; more runs would tell"
    )
}
