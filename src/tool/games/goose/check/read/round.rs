//! Reads one round: the pats, then what is said of the race, and the listings.

use super::super::facts::{Ducks, Pat, Remark, Role, Round, Said, Says};
use super::mentions::{Mention, says};
use super::roles::Roles;
use crate::tool::check::Doubt;
use crate::tool::check::read::{Kind, Token, line_around};

/// `tokens` end with the round, and the first mention is its election.
pub fn round(tokens: &[Token], mentions: &[Mention], roles: &Roles) -> Round {
    let (it, cast) = (&mentions[0], cast(tokens, mentions, roles));
    let mut round = Round::new(it.said);
    let (mut pats, mut others, mut is_raced) = (Vec::new(), Vec::<&Mention>::new(), false);
    let mut listing_slot = None;
    for (mention, role) in mentions[1..].iter().zip(cast) {
        match role {
            Role::Listing if pats.is_empty() => round.listing_before.push(mention.said),
            Role::Listing => {
                let is_other_list = *listing_slot.get_or_insert(mention.slot) != mention.slot
                    && roles.is_list(mention);
                if is_other_list
                    && round.listing.iter().skip(1).take(100).any(|it| {
                        it.who == mention.said.who
                            && it.line == mention.said.line
                            && it.line == round.listing[0].line
                    })
                {
                    round.doubt.get_or_insert(Doubt::at(
                        mention.said.line,
                        "two lists follow the race, and which is the circle could not be told",
                    ));
                }
                round.listing.push(mention.said);
            }
            Role::Pat if is_raced || !round.listing.is_empty() => {
                let why = "this looks like a pat, but comes after the race; each round should \
                           start in the same words";
                round.doubt.get_or_insert(Doubt::at(mention.said.line, why));
            }
            Role::Pat => {
                pats.push(mention);
                others.clear();
            }
            _ => {
                is_raced |= mention.is_claim() && !pats.is_empty();
                others.push(mention);
            }
        }
    }
    let Some(goose) = pats.last() else { return round };
    let pat = |(at, pat): (usize, &&Mention)| {
        // A second list, on another line, may be the circle.
        let last = pats[at.saturating_sub(1)];
        let goes_on = last.slot == pat.slot || last.said.line == pat.said.line;
        let is_called = pat.is_by_duck || (pat.at == goose.at && pat.says == Says::Goose);
        Pat {
            said: pat.said,
            slot: pat.slot,
            is_sure: is_called || (goes_on && roles.is_list(pat)),
        }
    };
    round.pats = pats.iter().enumerate().map(pat).collect();
    round.doubt = round.doubt.or_else(|| odd_goose(tokens, &pats, others.first().copied(), roles));
    round.remarks = remarks(tokens, it, goose, &others, roles);

    let start = line_around(tokens, it.at).start.max(it.at.saturating_sub(6));
    let end = line_around(tokens, goose.at).end;
    if let Some(null) = tokens[pats[0].at..end].iter().find(|word| word.is_null()) {
        round
            .doubt
            .get_or_insert(Doubt::at(null.line(), "a node with no player seems to be patted"));
    }
    let is_call = |word: &&Token| word.has("goose") && word.line() + 1 >= goose.said.line;
    round.goose_line =
        tokens[start..end].iter().rfind(is_call).map_or(goose.said.line, Token::line);
    let numbers = tokens[start..end].iter().filter(|token| token.kind == Kind::Number);
    round.ducks = Ducks::Counted(numbers.map(|token| token.value as u32).take(4).collect());
    // The last calls may stand below the names.
    let race = others.first().map_or(end, |first| first.at.max(end));
    round.calls = tokens[start..race].iter().filter(|word| word.is(&["duck"])).count() as u32;
    round
}

/// The role of each mention after the election, where its place says more than its slot.
fn cast(tokens: &[Token], mentions: &[Mention], roles: &Roles) -> Vec<Role> {
    let (mut cast, mut has_pats) = (Vec::new(), false);
    for (last, mention) in mentions.iter().zip(&mentions[1..]) {
        // "Ann, Ben y Cy": one word between names does not end a list.
        let is_joined = mention.at == last.at + 2 && tokens[last.at + 1].kind == Kind::Word;
        // The last round may be the first with a wording of the pats.
        let is_called = mention.is_by_duck || mention.says == Says::Goose;
        let may_be_pat = mention.said.who != mentions[0].said.who
            && (!has_pats || (is_called && cast.last() == Some(&Role::Pat)));
        let role = match roles.of(mention) {
            Role::Pat if mention.is_claim() && !roles.is_list(mention) => Role::Racer,
            role if role == Role::Racer || mention.is_claim() => role,
            _ if is_joined && cast.last() == Some(&Role::Listing) => Role::Listing,
            Role::New if may_be_pat => Role::Pat,
            role => role,
        };
        has_pats |= role == Role::Pat;
        cast.push(role);
    }
    cast
}

/// The signs that the player who races is not the one who was called the goose.
fn odd_goose(
    tokens: &[Token],
    pats: &[&Mention],
    next: Option<&Mention>,
    roles: &Roles,
) -> Option<Doubt> {
    let goose = pats.last()?;
    // A pat that has a line and words of its own calls a goose.
    let is_lone = |pat: &Mention| !roles.is_list(pat) && !pat.is_by_duck;
    if let [_, .., other, _] = pats
        && other.said.line < goose.said.line
        && other.said.who != goose.said.who
        && is_lone(other)
        && is_lone(goose)
    {
        return Some(Doubt::at(goose.said.line, "two players seem to be called the goose"));
    }
    let mut words = tokens[goose.at + 1..].iter().take(3).filter(|it| it.line() == goose.said.line);
    let is_duck =
        goose.is_by_duck && goose.says != Says::Goose && words.any(|word| word.has("duck"));
    next.filter(|next| is_duck && next.says == Says::Goose && next.said.who == goose.said.who)
        .map(|_| Doubt::at(goose.said.line, "the goose seems to be called a duck too"))
}

fn remarks(
    tokens: &[Token],
    it: &Mention,
    goose: &Mention,
    others: &[&Mention],
    roles: &Roles,
) -> Vec<Remark> {
    let by_name = others.iter().map(|mention| {
        // In a list of those who are out, no one is this race's loser.
        let is_listed = others.iter().take(50).filter(|it| it.slot == mention.slot).count() > 1;
        let (says, role) = match roles.of(mention) {
            role if role == Role::Racer || !is_listed => (mention.says, role),
            _ => (Says::Nothing, Role::Other),
        };
        (mention.at, Remark { said: mention.said, says, role })
    });
    // "The goose won".
    let by_role = (goose.at..tokens.len()).filter_map(|at| {
        let racer =
            if tokens[at].is(&["it"]) { it } else { tokens[at].is(&["goose"]).then_some(goose)? };
        let verb = tokens[at + 1..].iter().find(|token| !token.is(&["\"", "'"]))?;
        let said = Said { who: racer.said.who, line: verb.line() };
        verb.is(&["won", "wins", "lost", "loses"])
            .then(|| (at, Remark { said, says: says(&[], &[verb]), role: Role::Racer }))
    });
    let mut remarks: Vec<_> = by_name.chain(by_role).collect();
    remarks.sort_by_key(|(at, _)| *at);
    remarks.into_iter().map(|(_, remark)| remark).collect()
}
