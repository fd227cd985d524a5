//! Cuts the mentions into rounds, at each election.

use super::super::facts::{Ducks, Reading, Role, Round};
use super::counts::wrong_head_count;
use super::mentions::{Mention, mentions};
use super::roles::{Roles, Rounds, elections};
use super::round::round;
use crate::tool::check::Doubt;
use crate::tool::check::read::{Key, Kind, Names, Token, line_around};

/// The runs as each possible election cuts them. Their names are masked already.
pub fn readings(runs: &[Vec<Token>], names: &Names) -> impl Iterator<Item = Vec<Reading>> {
    let mentions: Vec<_> = runs.iter().map(|tokens| mentions(tokens)).collect();
    let mut elections: Vec<_> = elections(&mentions).into_iter().map(Some).collect();
    elections.resize(elections.len().max(1), None);
    elections.into_iter().map(move |election| read(runs, &mentions, names, election))
}

fn read(
    runs: &[Vec<Token>],
    mentions: &[Vec<Mention>],
    names: &Names,
    election: Option<Key>,
) -> Vec<Reading> {
    let opening = |run: &[Mention]| run.iter().take_while(|it| Some(it.slot) != election).count();
    let cut = |run| -> Rounds {
        <[Mention]>::chunk_by(run, |_, next| Some(next.slot) != election).collect()
    };
    let cuts: Vec<Rounds> = mentions.iter().map(|run| cut(&run[opening(run)..])).collect();
    let roles = Roles::learn(&cuts);

    let reading = |((tokens, run), cuts): ((&Vec<Token>, &Vec<Mention>), &Rounds)| {
        let ends = cuts
            .iter()
            .skip(1)
            .map(|next| line_around(tokens, next[0].at).start.max(next[0].at.saturating_sub(3)))
            .chain([tokens.len()]);
        let mut rounds: Vec<Round> = cuts
            .iter()
            .zip(ends)
            .map(|(cut, end)| round(&tokens[..end.max(cut[cut.len() - 1].at + 1)], cut, &roles))
            .collect();
        settle_ducks(&mut rounds);
        let goose_at = |cut: &[Mention]| {
            cut.iter().rfind(|it| roles.of(it) == Role::Pat).unwrap_or(&cut[0]).at
        };
        let places: Vec<_> = cuts.iter().map(|cut| [cut[0].at, goose_at(cut)]).collect();
        let last = run.last().map_or(0, |last| line_around(tokens, last.at).end);
        Reading {
            names: names.clone(),
            named: run.iter().map(|mention| mention.said.who).collect(),
            opening: run[..opening(run)].iter().map(|mention| mention.said).collect(),
            count: stated_count(tokens),
            head_count: wrong_head_count(tokens, &places),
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

fn stated_count(tokens: &[Token]) -> Option<(usize, u32)> {
    let start = tokens.iter().take(100).position(|token| token.has("initiali"))?;
    let (count, unit) = tokens[start..]
        .iter()
        .zip(&tokens[start + 1..])
        .take(3)
        .find(|(count, _)| count.kind == Kind::Number)?;
    unit.has("player").then_some((count.line(), count.value as u32))
}

/// A program shows its ducks in the same way in every round.
fn settle_ducks(rounds: &mut [Round]) {
    let names_them = rounds.iter().any(|round| round.pats.len() > 1);
    // "Duck, duck, goose!" in every round counts nothing, and nor does "1 duck".
    let calls_them = rounds.len() == 1
        || (rounds.iter().all(|round| round.calls > 0 || round.pats.is_empty())
            || rounds.iter().any(|round| round.calls > 1))
            && rounds.iter().any(|round| round.calls != rounds[0].calls);
    // A round may say "duck" more often than it pats one, but then they all do.
    let spare_calls = |round: &Round| i64::from(round.calls) + 1 - round.pats.len() as i64;
    let usual = rounds.first().map_or(0, spare_calls).max(0);
    for round in rounds {
        // With one player seated, the duck and the goose are hard to tell apart.
        if names_them && (round.pats.len() > 1 || round.calls == 0 || !calls_them) {
            round.ducks = Ducks::Named;
            if calls_them && round.calls > 0 && spare_calls(round) != usual {
                round.doubt.get_or_insert(Doubt::at(
                    round.goose_line,
                    "the ducks that are called seem not to be those that are patted",
                ));
            }
        } else if calls_them {
            round.ducks = Ducks::Called(round.calls);
        }
    }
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
        readings(&[names.mask(&lexed(text))], &names).next().unwrap().remove(0)
    }

    #[test]
    fn the_parts_of_a_round_are_told_apart_in_any_words() {
        let parts = |round: &Round| -> (u32, Vec<u32>, Vec<u32>) {
            let pats = round.pats.iter().map(|pat| pat.said.who);
            (round.it.who, pats.collect(), round.listing.iter().map(|said| said.who).collect())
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
        let line = |text: &str| reading(text).head_count.and_then(|doubt| doubt.line);
        assert_eq!(line(&format!("4 kinder\n{GAME}")), None);
        assert_eq!(line(&format!("5 kinder\n{GAME}")), Some(1));
    }
}
