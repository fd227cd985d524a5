//! Makes each roll in our game, and compares what the transcript says came of it.

use super::read::{Claim, Reading, Rolled};
use super::rules::{DICE, DOUBLE_SIX, FAIR_DICE, SNAKE_EYES, TURN_ORDER, TWO_FIVE, WINNER};
use super::{causes, ending};
use crate::check::{Cast, Findings, Judged};
use crate::dice::{Effect, Game, Roll, Rules, Turn, text};

const FACES: [&str; 6] = [
    "dice that show 1",
    "dice that show 2",
    "dice that show 3",
    "dice that show 4",
    "dice that show 5",
    "dice that show 6",
];

pub struct Replay<'a> {
    game: Game<'a>,
    cast: &'a Cast,
    /// Each name's seat, if it has one.
    seat_of: Vec<Option<usize>>,
    last_turn: Option<Turn<'a>>,
    findings: &'a mut Findings,
}

impl<'a> Replay<'a> {
    /// `seats` has the id of each seat's name, where that is known.
    pub fn new(
        rules: &'a Rules,
        cast: &'a Cast,
        seats: &[Option<usize>],
        findings: &'a mut Findings,
    ) -> Self {
        let mut seat_of = vec![None; cast.len()];
        for (seat, id) in seats.iter().enumerate() {
            if let Some(id) = *id {
                seat_of[id] = Some(seat);
            }
        }
        Self { game: Game::new(rules), cast, seat_of, last_turn: None, findings }
    }

    pub fn all(&mut self, reading: &Reading, last_line: usize) -> Judged {
        for rolled in &reading.rolls {
            self.turn(rolled)?;
            if let Some(claim) = &rolled.win {
                self.win(claim)?;
            }
        }
        if reading.rolls.last().is_some_and(|last| last.win.is_none()) {
            return Err(WINNER.cut_short(last_line, self.what_is_due()));
        }
        self.findings.kept(WINNER);
        ending::final_scores(&self.game, &reading.board, &self.seat_of, last_line, self.findings)
    }

    pub fn state(&self) -> String {
        format!("{}; play goes {}", text::scores(&self.game), self.game.direction().name())
    }

    fn turn(&mut self, rolled: &Rolled) -> Judged {
        self.roller(rolled)?;
        let roll = self.dice(rolled)?;
        self.score(rolled, roll)?;
        self.last_turn = Some(self.game.take_turn(roll));
        Ok(())
    }

    fn roller(&mut self, rolled: &Rolled) -> Judged {
        let seat = self.seat_of[rolled.who];
        if self.game.is_over() || seat != Some(self.game.front().seat) {
            let (rule, hint) = causes::wrong_roller(&self.game, self.last_turn, seat);
            let found = format!("{} rolls", self.cast.name(rolled.who));
            return Err(rule.broken(rolled.line, self.what_is_due(), found).because(hint));
        }
        if self.last_turn.is_some() {
            self.findings.kept(TURN_ORDER);
        }
        Ok(())
    }

    fn dice(&mut self, rolled: &Rolled) -> Judged<Roll> {
        let Some(roll) = rolled.roll() else {
            let found = format!("{} and {}", rolled.dice[0], rolled.dice[1]);
            let hint = "The random range is off by one, or is not that of a die.";
            return Err(DICE.broken(rolled.line, "dice from 1 to 6", found).because(hint));
        };
        self.findings.kept(DICE);

        let (frequencies, sixth) = (&mut self.findings.frequencies, 1.0 / 6.0);
        for (event, face) in FACES.into_iter().zip(1..) {
            frequencies.observe(FAIR_DICE, event, roll.first() == face, sixth);
            frequencies.observe(FAIR_DICE, event, roll.second() == face, sixth);
        }
        let is_double = roll.first() == roll.second();
        frequencies.observe(FAIR_DICE, "rolls that are doubles", is_double, sixth);
        Ok(roll)
    }

    fn score(&mut self, rolled: &Rolled, roll: Roll) -> Judged {
        let (rules, player) = (self.game.rules(), self.game.front());
        let rule = causes::rule_for(rules, roll, player.score);
        let due = rules.score_after(player.score, roll);
        match rolled.score {
            _ if rule == SNAKE_EYES => {}
            _ if rolled.is_put_out => {
                let expected = format!("{} stays in", player.name);
                let found = format!("an elimination on {roll}");
                return Err(SNAKE_EYES.broken(rolled.line, expected, found));
            }
            Some((line, found)) if found != i64::from(due) => {
                let hint = causes::wrong_score(rules, roll, player.score, found);
                let failure = rule.broken(line, format!("score {due}"), format!("score {found}"));
                return Err(failure.because(hint.unwrap_or(rule.says)));
            }
            None if rule != DOUBLE_SIX => {
                self.findings.warn(rolled.line, "no score could be read for a roll");
                return Ok(());
            }
            _ => {}
        }
        self.findings.kept(rule);
        // An unlucky 2 and 5 shows what any 7 does.
        if rule == TWO_FIVE && rules.effect(roll) == Effect::UnluckySeven && player.score > 0 {
            self.findings.kept(causes::rule_for_seven(player.score));
        }
        Ok(())
    }

    fn win(&self, claim: &Claim) -> Judged {
        let seat = self.seat_of[claim.who];
        if self.game.is_over() && seat == Some(self.game.front().seat) {
            return Ok(());
        }
        let found = format!("{} wins", self.cast.name(claim.who));
        let hint = causes::wrong_winner(&self.game, seat);
        Err(WINNER.broken(claim.line, self.what_is_due(), found).because(hint))
    }

    fn what_is_due(&self) -> String {
        format!("{} {}", self.game.front().name, if self.game.is_over() { "wins" } else { "rolls" })
    }
}
