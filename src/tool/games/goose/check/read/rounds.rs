//! Cuts the mentions into rounds, at each election.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::super::facts::{Reading, Round, Says};
use super::layout::{Layout, Parts, Rounds, election};
use super::mentions::{Mention, mentions};
use super::round::round;
use super::tallies::{self, Span};
use crate::tool::check::Doubt;
use crate::tool::check::read::{Kind, Names, Token, key, line_around};

const EARLY_ROUND: &str =
    "a goose seems to be called before any round; name \"it\" in the same way each time";

/// The names of the runs are masked already.
pub fn readings(runs: &[Vec<Token>], names: &Names) -> Vec<Reading> {
    let mentions: &[Vec<Mention>] = &runs.iter().map(|tokens| mentions(tokens)).collect::<Vec<_>>();
    let election = election(mentions);
    let opening = |run: &[Mention]| run.iter().take_while(|it| Some(it.slot) != election).count();
    let cuts: Vec<Rounds> = (runs.iter().zip(mentions))
        .map(|(tokens, run)| cut(tokens, &run[opening(run)..]))
        .collect();
    let layout = Layout::learn(&cuts);

    let reading = |((tokens, run), cuts): ((&Vec<Token>, &Vec<Mention>), &Rounds)| {
        let starts: Vec<usize> = cuts.iter().map(|cut| start_of_round(tokens, cut[0].at)).collect();
        let ends = starts.iter().skip(1).copied().chain([tokens.len()]);
        let (mut rounds, spans): (Vec<Round>, Vec<Span>) = (cuts.iter().zip(&starts).zip(ends))
            .map(|((cut, &start), end)| {
                let parts = layout.parts(cut);
                (round(&tokens[..end], cut, &parts, &layout), span(&parts, start..end, &layout))
            })
            .unzip();
        for ((round, span), calls) in
            rounds.iter_mut().zip(&spans).zip(tallies::calls(tokens, &spans))
        {
            round.tallies = [tallies::numbers(tokens, span), calls].concat();
        }
        let opening_tokens = &tokens[..starts.first().copied().unwrap_or(0)];
        let odd_number = tallies::wrong_start(opening_tokens, rounds.len() as i32 + 1).or(tokens
            .iter()
            .rfind(|it| it.kind == Kind::Measure && it.text.starts_with('-'))
            .copied());
        let odd_number = odd_number
            .map(|it| Doubt::at(it.line(), format!("{} cannot be right for this game", it.text)));
        let early_goose =
            run[..opening(run)].iter().find(|it| it.says == Says::Goose && layout.has_goose(it));
        let early_round = early_goose.map(|it| Doubt::at(it.said.line, EARLY_ROUND));
        let has_calls = tokens.iter().filter(|word| word.has("goose")).nth(1).is_some();
        let last = run.last().map_or(0, |last| line_around(tokens, last.at).end);
        Reading {
            names: names.clone(),
            may_be_miscut: early_round.is_some() || may_be_miscut(&run[..opening(run)], cuts),
            opening: run[..opening(run)].iter().map(|mention| mention.said).collect(),
            count: stated_count(tokens).filter(|_| !rounds.is_empty() || !has_calls),
            doubt: early_round.or(odd_number),
            rounds,
            has_nameless_win: tokens[last..]
                .iter()
                .any(|word| word.has("win") || word.is(&["won", "champion"])),
            has_closing_words: tokens[last..]
                .iter()
                .rev()
                .nth(1)
                .is_some_and(|end| !end.is(&[":"])),
        }
    };
    runs.iter().zip(mentions).zip(&cuts).map(reading).collect()
}

fn may_be_miscut(opening: &[Mention], rounds: &Rounds) -> bool {
    let mut past_title = opening.iter().rev().take_while(|it| it.said.line > opening[0].said.line);
    let has_another_it =
        |round: &&[Mention]| round.iter().any(|it| it.is_made_it && it.who() != round[0].who());
    past_title.any(|it| it.is_by_duck) || rounds.iter().any(has_another_it)
}

fn stated_count(tokens: &[Token]) -> Option<(usize, u32)> {
    let start = tokens.iter().take(100).position(|token| token.has("initiali"))?;
    let (count, unit) = tokens[start..]
        .iter()
        .zip(&tokens[start + 1..])
        .take(3)
        .find(|(count, _)| count.kind == Kind::Number)?;
    unit.has("player").then_some((count.line(), count.value as u32))
}

/// A round starts with the line of its election, unless that line has the last round too.
fn start_of_round(tokens: &[Token], it: usize) -> usize {
    let line = line_around(tokens, it).start;
    tokens[line..it]
        .iter()
        .rposition(|token| token.kind == Kind::Name)
        .map_or(line, |name| (line + name + 1).max(it.saturating_sub(3)))
}

/// Cuts before each mention that is like the first. A closing table may be much like it too.
fn cut<'a>(tokens: &[Token], run: &'a [Mention]) -> Rounds<'a> {
    let players = run.iter().map(Mention::who).collect::<FxHashSet<_>>().len();
    let shape = |it: &Mention| key(tokens[line_around(tokens, it.at)].iter().take(20));
    let (mut rounds, mut start) = (Vec::new(), 0);
    for (at, next) in run.iter().enumerate().skip(1).filter(|(_, it)| it.slot == run[0].slot) {
        if rounds.len() + 2 < players
            || next.is_first && shape(next) == shape(&run[start])
            || next.said.line == run[start].said.line
        {
            rounds.push(&run[start..at]);
            start = at;
        }
    }
    rounds.extend(run.get(start..).filter(|rest| !rest.is_empty()));
    rounds
}

fn span(Parts { pats, after, .. }: &Parts, all: Range<usize>, layout: &Layout) -> Span {
    let goose = pats.last().map_or(all.start, |goose| goose.at);
    let racer =
        after.iter().map(|it| &it[0]).rfind(|it| layout.is_usual(it) && !layout.is_list(it));
    let race = after.first().map_or(all.end, |next| next[0].at)..racer.map_or(goose, |it| it.at);
    Span { all, goose, race }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tool::check::read::testing::lexed;

    const GAME: &str = "kreis: P1 P2 P3 P4\n\
        P1 sucht\nP2 ente\nP3 ente\nP4 gans\nP4 sitzt, P1 geht\n3 im kreis: P4 P2 P3\n\
        P2 sucht\nP3 ente\nP4 ente\nP3 gans\nP2 sitzt, P3 geht\n2 im kreis: P2 P4\n\
        P4 sucht\nP2 ente\nP2 gans\nP2 sitzt, P4 geht\n1 im kreis: P2";

    fn reading(text: &str) -> Reading {
        let names = Names::Numbered("P".into());
        readings(&[names.mask(&lexed(text))], &names).remove(0)
    }

    #[test]
    fn the_parts_of_a_round_are_told_apart_in_any_words() {
        let parts = |round: &Round| -> (u32, Vec<u32>, Vec<u32>) {
            let pats = round.pats.iter().map(|pat| pat.said.who);
            (round.it.who, pats.collect(), round.listing().iter().map(|said| said.who).collect())
        };
        assert_eq!(
            reading(GAME).rounds.iter().map(parts).collect::<Vec<_>>(),
            [
                (1, vec![2, 3, 4], vec![4, 2, 3]),
                (2, vec![3, 4, 3], vec![2, 4]),
                (4, vec![2, 2], vec![2])
            ]
        );
    }

    #[test]
    fn a_head_count_that_is_one_out_is_doubted() {
        let line = |text: &str| reading(text).doubt.and_then(|doubt| doubt.line);
        assert_eq!(line(&format!("4 kinder\n{GAME}")), None);
        assert_eq!(line(&format!("5 kinder\n{GAME}")), Some(1));
    }
}
