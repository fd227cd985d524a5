//! Reads one round: the pats, then what is said of the race, and the listings.

use super::super::facts::{Pat, Remark, Role, Round, Said, Says};
use super::layout::{Layout, Parts, ends_in_a_remark};
use super::mentions::Mention;
use super::says::{says, sounds_ahead};
use crate::tool::check::Doubt;
use crate::tool::check::read::{Kind, Token, line_around};

/// `tokens` end with the round, and the first mention is its election.
pub fn round(tokens: &[Token], mentions: &[Mention], parts: &Parts, layout: &Layout) -> Round {
    let it = &mentions[0];
    let Parts { early, pats, after } = parts;
    let mut round = Round::new(it.said);
    round.named = mentions[1..].iter().map(Mention::who).collect();
    round.listing_before = early.iter().map(|it| it.said).collect();
    let pat = |pat: &&Mention| Pat {
        said: pat.said,
        is_called: pat.says == Says::Goose,
        is_sure: pat.is_by_duck
            || layout.has_pat(pat)
            || pats.iter().take(20).any(|it| it.slot == pat.slot && it.at != pat.at),
    };
    round.pats = pats.iter().map(pat).collect();
    let Some((goose, last)) = pats.last().zip(round.pats.last_mut()) else { return round };
    last.is_sure &= !ends_in_a_remark(pats);

    let (circles, others): (Vec<&[Mention]>, Vec<_>) =
        after.iter().partition(|it| layout.is_circle(&it[0]));
    round.listings = circles.iter().map(|list| list.iter().map(|it| it.said).collect()).collect();
    let others: Vec<&Mention> = others.into_iter().flatten().collect();
    round.doubt =
        second_round(&circles, &others).or(odd_pats(tokens, pats, others.first().copied()));
    round.remarks = remarks(tokens, it, goose, &others, layout);

    let is_call = |word: &&Token| word.has("goose") && word.line() + 1 >= goose.said.line;
    let call =
        tokens[it.at..line_around(tokens, goose.at).end.min(tokens.len())].iter().rfind(is_call);
    round.goose_line = call.map_or(goose.said.line, Token::line);
    round
}

/// The signs of an election in other words: another "it" and goose, or a second, smaller circle.
fn second_round(circles: &[&[Mention]], others: &[&Mention]) -> Option<Doubt> {
    let [first, later @ ..] = circles else { return None };
    let mut since = others.iter().filter(|other| other.at > first[0].at);
    let next = since.clone().next()?;
    let is_smaller =
        |circle: &&[Mention]| circle[0].slot == first[0].slot && circle.len() < first.len();
    let is_called = next.is_by_it && since.any(|other| other.says == Says::Goose);
    let why = "another round seems to start here; name \"it\" in the same way each time";
    (is_called || later.iter().any(is_smaller)).then(|| Doubt::at(next.said.line, why))
}

/// The signs that the player who races is not the one who was called the goose.
fn odd_pats(tokens: &[Token], pats: &[&Mention], next: Option<&Mention>) -> Option<Doubt> {
    let goose = pats.last()?;
    let call = |pat: &Mention| {
        let words = tokens[pat.at + 1..]
            .iter()
            .take(6)
            .take_while(|it| it.kind != Kind::Name && !it.ends_sentence());
        words
            .clone()
            .find(|it| it.kind == Kind::Word)
            .filter(|_| words.clone().all(|it| !it.is(&[",", ";", ">"])) || pat.is_first)
    };
    let calls = |pat: &Mention, word| call(pat).is_some_and(|call| call.is(&[word]));
    let (line, why) = if let Some(null) =
        tokens[pats[0].at..goose.at].iter().find(|it| it.is_null())
    {
        (null.line(), "a node with no player seems to be patted")
    } else if let [.., other, _] = pats
        && other.who() != goose.who()
        && other.said.line < goose.said.line
        && tokens[other.at..line_around(tokens, other.at).end].iter().any(|it| it.is(&["goose"]))
    {
        (other.said.line, "this player seems to be called the goose, but another races")
    } else if calls(goose, "duck")
        && next.is_some_and(|it| it.says == Says::Goose && it.who() == goose.who())
    {
        (goose.said.line, "the goose seems to be called a duck too")
    } else {
        return None;
    };
    Some(Doubt::at(line, why))
}

fn remarks(
    tokens: &[Token],
    it: &Mention,
    goose: &Mention,
    others: &[&Mention],
    layout: &Layout,
) -> Vec<Remark> {
    // A closing table may tell each round again.
    let recap = others.iter().find(|other| other.slot == it.slot).map(|first| first.at);
    let by_name = others.iter().map(|mention| {
        // In a list of those who are out, no one is this race's loser.
        let is_listed = || others.iter().take(50).filter(|it| it.slot == mention.slot).count() > 1;
        let (says, role) = match layout.is_usual(mention) {
            _ if Some(mention.at) >= recap && recap.is_some() => (Says::Nothing, Role::Summary),
            false if is_listed() => (Says::Nothing, Role::Summary),
            false => (mention.says, Role::New),
            _ if layout.is_list(mention) => (Says::Nothing, Role::Other),
            _ => (mention.says, Role::Racer),
        };
        (mention.at, Remark { said: mention.said, says, role })
    });
    // "The goose won", but not "goose won: 3".
    let by_role = (goose.at..tokens.len()).filter_map(|at| {
        let racer =
            if tokens[at].is(&["it"]) { it } else { tokens[at].is(&["goose"]).then_some(goose)? };
        let mut words = tokens[at + 1..].iter().filter(|token| !token.is(&["\"", "'"]));
        let (verb, next) = words.next().zip(words.next())?;
        let said = Said { who: racer.who(), line: verb.line() };
        (verb.is(&["won", "wins", "lost", "loses"])
            && next.kind != Kind::Number
            && !next.is(&[":", "="]))
        .then(|| (at, Remark { said, says: says(&[], &[verb]), role: Role::Racer }))
    });
    // A program that speaks to a player speaks to "it".
    let is_you = |at: &usize| {
        tokens[*at].is(&["you"])
            && tokens[at - 1].ends_sentence()
            && sounds_ahead(&tokens[at + 1..])
    };
    let to_it = (goose.at + 1..tokens.len()).filter(is_you).map(|at| {
        let said = Said { who: it.who(), line: tokens[at].line() };
        (at, Remark { said, says: Says::Ahead, role: Role::Racer })
    });
    let mut remarks: Vec<_> = by_name.chain(by_role).chain(to_it).collect();
    remarks.sort_by_key(|(at, _)| *at);
    remarks.into_iter().map(|(_, remark)| remark).collect()
}
