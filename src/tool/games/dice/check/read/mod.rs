//! Reads transcripts as rolls, each with what came of it.

mod exact;
mod pairs;
mod scores;
mod tail;
mod turns;
mod wording;

use std::cell::OnceCell;
use std::iter;

use turns::Turns;
use wording::{Wording, agreement};

use super::facts::Reading;
use crate::dice::Rules;
use crate::tool::check::read::{Kind, Names, Numbers, Token, completed, names_misfit, tokens};
use crate::tool::check::{Doubt, Transcript};
use crate::tool::text::Players;

const NO_ROLL: &str = "no roll of the dice was found; each turn should print the player's name, \
                       both dice and the new score";
const TOTALS_ALONE: &str = "some turns seem to give only the total of the dice; each should print \
                            both dice in the same way";

/// Each run, as one wording reads it.
pub type Readings = Vec<Result<Reading, Doubt>>;

/// A program's runs, which may be read under several sets of rules.
pub struct Reader<'a> {
    pub runs: &'a [Transcript],
    /// What the flags say of the players.
    pub given: Option<&'a Players>,
    /// Our own output needs none.
    lexed: OnceCell<Result<Lexed<'a>, &'static str>>,
}

/// What does not depend on the rules.
struct Lexed<'a> {
    runs: Vec<Vec<Token<'a>>>,
    proposals: Vec<Names>,
}

impl<'a> Reader<'a> {
    pub fn new(runs: &'a [Transcript], given: Option<&'a Players>) -> Self {
        Self { runs, given, lexed: OnceCell::new() }
    }

    /// Those of `--names`.
    pub fn names(&self) -> Option<&'a [String]> {
        if let Some(Players::Named(names)) = self.given { Some(names) } else { None }
    }

    /// Gives `choose` the ways to read the runs, from the likeliest.
    pub fn read<T>(
        &self,
        rules: &Rules,
        choose: impl FnOnce(Readings, &mut dyn Iterator<Item = Readings>) -> T,
    ) -> T {
        let (runs, names) = (self.runs, self.names());
        let all = |why| runs.iter().map(|_| Err(Doubt::at(None, why))).collect();
        if let Some(readings) = runs.iter().map(|run| exact::read(run, names)).collect() {
            return choose(readings, &mut iter::empty());
        }
        let Lexed { runs: lexed, proposals } = match self.lexed.get_or_init(|| self.lex()) {
            Ok(lexed) => lexed,
            Err(why) => return choose(all(*why), &mut iter::empty()),
        };
        let mut wordings = Wording::fit(lexed, proposals.clone(), rules);
        let best = wordings.first().filter(|_| names.is_none());
        if let Some(completed) = best.and_then(|best| completed(&best.names, &lexed[0])) {
            wordings = Wording::fit(lexed, [&[completed], &proposals[..]].concat(), rules);
        }
        let mut ways = wordings.into_iter().map(|it| under(&it, runs, lexed, rules, names));
        choose(ways.next().unwrap_or_else(|| all(NO_ROLL)), &mut ways)
    }

    /// Whether these names were guessed from one run, and seem not quite right.
    pub fn has_misfit(&self, guess: &Names) -> bool {
        let Some(Ok(Lexed { runs, .. })) = self.lexed.get() else { return false };
        matches!(&runs[..], [run] if self.names().is_none() && names_misfit(guess, run))
    }

    fn lex(&self) -> Result<Lexed<'a>, &'static str> {
        let runs = self
            .runs
            .iter()
            .map(|run| tokens(run, Numbers::Whole))
            .collect::<Result<Vec<_>, _>>()?;
        let given = |names: &[String]| vec![Names::Spelled(names.into())];
        Ok(Lexed { proposals: self.names().map_or_else(|| Names::proposals(&runs), given), runs })
    }
}

fn under(
    wording: &Wording,
    runs: &[Transcript],
    lexed: &[Vec<Token>],
    rules: &Rules,
    given: Option<&[String]>,
) -> Readings {
    let games: Vec<_> = lexed.iter().map(|run| wording.apply(run, rules)).collect();
    let slots = scores::Slots::learn(&games, rules);
    let shapes = tail::Shapes::learn(&games);
    let reading = |((game, run), unmasked): ((&Turns, &Transcript), &Vec<Token>)| {
        // A program that prints totals alone may still tell two ones by name.
        let has_numbers = game
            .tokens
            .iter()
            .filter(|token| token.kind == Kind::Number && token.value > 1)
            .count()
            > 6;
        if game.turns.iter().all(|turn| has_numbers && turn.dice.faces == [1, 1]) {
            return Err(Doubt::at(None, NO_ROLL));
        } else if pairs::has_totals_alone(unmasked, game.turns.len()) {
            return Err(Doubt::at(None, TOTALS_ALONE));
        } else if let Some(line) = game.nameless_roll.or(game.part_of_a_name()) {
            return Err(Doubt::at(line, "no name could be found for this roll; give --names"));
        }
        let mut rolls = slots.rolls(game, rules);
        shapes.note_possible_rolls(game, &mut rolls);
        let (ending, strangers_win) = shapes.ending(game);
        let first = &game.turns[0];
        let is_as_sample = game.tokens.iter().any(|token| token.is(&["score"]))
            && game.tokens[first.named_at + 1].is(&["rolled"])
            && first.named_at < first.dice.at.start;
        let follows = agreement(&game.tokens, &game.turns, rules) >= game.turns.len() as i64 - 4;
        Ok(Reading {
            names: wording.names.clone(),
            seating: None,
            listed: game.listed(),
            rolls,
            is_borne_out: (is_as_sample || follows) && !game.are_mostly_unread(),
            may_be_misnamed: given.is_none()
                && !wording.names.is_player()
                && game.may_have_words_for_names(),
            ending,
            closing_numbers: tail::closing_numbers(game),
            strangers_win,
            closing_words: shapes.closing_words(game).filter(|_| !run.has_stack_trace()),
            missed_roll: game.missed_roll,
            unread: tail::unread(game),
            empty_list: tail::empty_list(game),
            spare_line: tail::spare_line(game),
        })
    };
    games.iter().zip(runs).zip(lexed).map(reading).collect()
}
