//! Judges a game, by making the transcript's rolls in ours.

mod causes;
mod names;
mod read;
mod seating;

use read::{Claim, Reading, Rolled};

use super::{Direction, Effect, Game, Roll, Rules, Turn, text};
use crate::check::{self, Cast, Failure, Findings, Rule, Stop, Transcript};
use crate::input::names::Players;

const DICE: Rule = Rule::new("dice", "Each die shows 1 to 6.");
const TURN_ORDER: Rule =
    Rule::new("turn-order", "Play passes to the next player in its direction, skipping no one.");
const PLAIN: Rule = Rule::new("plain-roll", "A plain roll adds its total.");
const LUCKY_TWO: Rule = Rule::new("lucky-two", "A roll with a 2 adds twice its total.");
const SEVEN: Rule = Rule::new("unlucky-seven", "A total of 7 takes 7 points away.");
const FLOOR: Rule =
    Rule::new("score-floor", "A 7 takes a score below 7 down to 0, and no further.");
const TWO_FIVE: Rule = Rule::new(
    "two-and-five",
    "2 and 5 count as a 7, unless --two-five lucky makes them a lucky 2.",
);
const SNAKE_EYES: Rule =
    Rule::new("snake-eyes", "Snake eyes, and nothing else, put a player out for good.");
const DOUBLE_SIX: Rule = Rule::new(
    "double-six",
    "A double six resets the score to 0, and reverses the direction at once.",
);
const WINNER: Rule =
    Rule::new("winner", "Reaching the target, or being the last one left, wins at once.");
const FINAL_SCORES: Rule =
    Rule::new("final-scores", "The game ends with the score of everyone who is left.");
const FAIR_DICE: Rule =
    Rule::new("fair-dice", "Each die shows each face 1 time in 6, whatever the other shows.");

pub struct Checker {
    pub rules: Rules,
    /// What the flags say of the players. The rest is inferred.
    pub given: Option<Players>,
}

impl check::Checker for Checker {
    const RULES: &[Rule] = &[
        DICE,
        TURN_ORDER,
        PLAIN,
        LUCKY_TWO,
        SEVEN,
        FLOOR,
        TWO_FIVE,
        SNAKE_EYES,
        DOUBLE_SIX,
        WINNER,
        FINAL_SCORES,
    ];
    const FREQUENCIES: &[Rule] = &[FAIR_DICE];

    fn check(
        &self,
        transcript: &Transcript,
        _: Option<&str>,
        findings: &mut Findings,
    ) -> Result<(), Stop> {
        let mut cast = match &self.given {
            Some(Players::Named(names)) => Cast::of(names),
            _ => Cast::default(),
        };
        let reading = read::read(transcript, &mut cast, findings);
        if reading.rolls.is_empty() {
            return Err(Stop::Unreadable("no roll of the dice was found".into()));
        }
        let seats = match &self.given {
            Some(Players::Named(names)) => (0..names.len()).map(Some).collect(),
            given => {
                seating::infer(&reading.rolls, &self.rules, given.as_ref().map(Players::count))
            }
        };
        let names = seats.iter().map(|id| id.map_or("another player", |id| cast.name(id)));
        let rules = self
            .rules
            .clone()
            .with_names(names)
            .map_err(|error| Stop::Unreadable(error.to_string()))?;

        let mut seat_of = vec![None; cast.len()];
        seats
            .iter()
            .enumerate()
            .filter_map(|(seat, id)| Some((seat, (*id)?)))
            .for_each(|(seat, id)| seat_of[id] = Some(seat));
        let mut replay =
            Replay { game: Game::new(&rules), cast: &cast, seat_of, last_turn: None, findings };
        replay.all(&reading, transcript).map_err(|failure| failure.in_state(replay.state()))
    }
}

struct Replay<'a> {
    game: Game<'a>,
    cast: &'a Cast,
    /// Each name's seat, if it has one.
    seat_of: Vec<Option<usize>>,
    last_turn: Option<Turn<'a>>,
    findings: &'a mut Findings,
}

type Checked = Result<(), Box<Failure>>;

impl Replay<'_> {
    fn all(&mut self, reading: &Reading, transcript: &Transcript) -> Checked {
        for rolled in &reading.rolls {
            self.turn(rolled)?;
            rolled.win.iter().try_for_each(|claim| self.win(claim))?;
        }
        if reading.rolls.last().is_some_and(|last| last.win.is_none()) {
            return Err(WINNER.cut_short(transcript.last_line(), self.what_is_due()));
        }
        self.findings.kept(WINNER);
        self.final_scores(reading, transcript)
    }

    fn turn(&mut self, rolled: &Rolled) -> Checked {
        let (line, name, player) = (rolled.line, self.cast.name(rolled.who), self.game.front());
        if self.game.is_over() || self.seat_of[rolled.who] != Some(player.seat) {
            let (rule, hint) =
                causes::wrong_roller(&self.game, self.last_turn, self.seat_of[rolled.who]);
            return Err(rule
                .broken(line, self.what_is_due(), format!("{name} rolls"))
                .because(hint));
        }
        self.last_turn.inspect(|_| self.findings.kept(TURN_ORDER));
        let Some(roll) = rolled.roll() else {
            let hint = "The random range is off by one, or is not that of a die.";
            return Err(DICE
                .broken(
                    line,
                    "dice from 1 to 6",
                    format!("{} and {}", rolled.dice[0], rolled.dice[1]),
                )
                .because(hint));
        };
        self.findings.kept(DICE);
        self.count(roll);
        self.score(rolled, roll)?;
        self.last_turn = Some(self.game.take_turn(roll));
        Ok(())
    }

    fn score(&mut self, rolled: &Rolled, roll: Roll) -> Checked {
        let (rules, player) = (self.game.rules(), self.game.front());
        let (rule, expected) =
            (causes::rule_for(rules, roll, player.score), rules.score_after(player.score, roll));
        match rolled.score {
            _ if rule == SNAKE_EYES => {}
            _ if rolled.is_put_out => {
                return Err(SNAKE_EYES.broken(
                    rolled.line,
                    format!("{} stays in", player.name),
                    format!("an elimination on {roll}"),
                ));
            }
            Some((line, found)) if found != i64::from(expected) => {
                let hint =
                    causes::wrong_score(rules, roll, player.score, found).unwrap_or(rule.says);
                return Err(rule
                    .broken(line, format!("score {expected}"), format!("score {found}"))
                    .because(hint));
            }
            Some(_) => {}
            None if rule == DOUBLE_SIX => {}
            None => {
                self.findings.warn(rolled.line, "no score could be read for a roll");
                return Ok(());
            }
        }
        self.findings.kept(rule);
        if [FLOOR, TWO_FIVE].contains(&rule)
            && rules.effect(roll) == Effect::UnluckySeven
            && player.score > 0
        {
            self.findings.kept(if player.score < 7 { FLOOR } else { SEVEN });
        }
        Ok(())
    }

    fn win(&self, claim: &Claim) -> Checked {
        if self.game.is_over() && self.seat_of[claim.who] == Some(self.game.front().seat) {
            return Ok(());
        }
        let hint = causes::wrong_winner(&self.game, self.seat_of[claim.who]);
        Err(WINNER
            .broken(claim.line, self.what_is_due(), format!("{} wins", self.cast.name(claim.who)))
            .because(hint))
    }

    fn final_scores(&mut self, reading: &Reading, transcript: &Transcript) -> Checked {
        let Some(last_line) = reading
            .board
            .iter()
            .filter(|entry| entry.score.is_some())
            .map(|entry| entry.line)
            .max()
        else {
            return Err(FINAL_SCORES.cut_short(transcript.last_line(), "the final scores"));
        };
        // Someone who was only inferred to be there has no name to be listed under.
        let mut listed = vec![None; self.game.rules().names().len()];
        self.seat_of.iter().flatten().for_each(|&seat| listed[seat] = Some(None));
        for entry in &reading.board {
            if let Some(Some(listing)) = self.seat_of[entry.who].map(|seat| &mut listed[seat]) {
                *listing = entry
                    .score
                    .map(|score| (entry.line, Some(score)))
                    .or(*listing)
                    .or(Some((entry.line, None)));
            }
        }
        for player in self.game.standings() {
            let Some(listing) = listed[player.seat] else { continue };
            let (line, score) = listing.unwrap_or((last_line, None));
            if score != Some(player.score.into()) {
                let found = score.map_or("no score".into(), |score| score.to_string());
                let entry =
                    |score: &dyn ToString| format!("{}: {}", player.name, score.to_string());
                return Err(FINAL_SCORES.broken(
                    line.max(if score.is_none() { last_line } else { 0 }),
                    entry(&player.score),
                    entry(&found),
                ));
            }
        }
        for player in self.game.eliminated() {
            match listed[player.seat].flatten() {
                None => self.findings.warn(
                    last_line,
                    format!("the ending does not say that {} was eliminated", player.name),
                ),
                Some((line, Some(_))) => self.findings.warn(
                    line,
                    format!("{} was eliminated, but is listed with a score", player.name),
                ),
                Some(_) => {}
            }
        }
        self.findings.kept(FINAL_SCORES);
        Ok(())
    }

    fn count(&mut self, roll: Roll) {
        const FACES: [&str; 6] = [
            "dice that show 1",
            "dice that show 2",
            "dice that show 3",
            "dice that show 4",
            "dice that show 5",
            "dice that show 6",
        ];
        let (frequencies, sixth) = (&mut self.findings.frequencies, 1.0 / 6.0);
        for (event, face) in FACES.into_iter().zip(1..) {
            let hits = u64::from(roll.first() == face) + u64::from(roll.second() == face);
            frequencies.count(FAIR_DICE, event, hits, 2, sixth..=sixth);
        }
        frequencies.observe(
            FAIR_DICE,
            "rolls that are doubles",
            roll.first() == roll.second(),
            sixth,
        );
    }

    fn what_is_due(&self) -> String {
        format!("{} {}", self.game.front().name, if self.game.is_over() { "wins" } else { "rolls" })
    }

    fn state(&self) -> String {
        let direction =
            if self.game.direction() == Direction::Forward { "forward" } else { "backward" };
        format!("{}; play goes {direction}", text::scores(&self.game))
    }
}
