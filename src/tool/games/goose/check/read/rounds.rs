//! Puts the mentions together as rounds.

use super::super::facts::{Ducks, Pat, Reading, Remark, Role, Round, Said, Says};
use super::mentions::{Mention, mentions, says};
use super::roles::{Roles, Rounds, election};
use crate::tool::check::Doubt;
use crate::tool::check::read::{Kind, Names, Token, line_around};

/// The runs' names are masked already.
pub fn read(runs: &[Vec<Token>], names: &Names) -> Vec<Reading> {
    let mentions: Vec<_> = runs.iter().map(|tokens| mentions(tokens)).collect();
    let election = election(&mentions);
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
        let last = run.last().map_or(0, |last| line_around(tokens, last.at).end);
        Reading {
            names: names.clone(),
            opening: run[..opening(run)].iter().map(|mention| mention.said).collect(),
            count: stated_count(tokens),
            rounds,
            has_closing_words: tokens[last..]
                .iter()
                .rev()
                .nth(1)
                .is_some_and(|end| !end.is(&[":"])),
        }
    };
    runs.iter().zip(&mentions).zip(&cuts).map(reading).collect()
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

/// `tokens` end with the round.
fn round(tokens: &[Token], mentions: &[Mention], roles: &Roles) -> Round {
    let mut round = Round::new(mentions[0].said);
    let mut two_geese = None;
    let mut racers_since_pat: Vec<&Mention> = Vec::new();
    let (mut last_pat, mut last_listed, mut is_raced) = (&mentions[0], None, false);
    for mention in &mentions[1..] {
        let is_claim = matches!(mention.says, Says::Won | Says::Lost | Says::Champion);
        let role = match roles.of(mention) {
            // "Ann, Ben y Cy": one word between names does not end a list.
            Role::Pat | Role::Other | Role::New
                if last_listed.is_some_and(|last: &Mention| {
                    last.said.line == mention.said.line
                        && mention.at == last.at + 2
                        && tokens[last.at + 1].kind == Kind::Word
                        && !is_claim
                }) =>
            {
                Role::Listing
            }
            Role::Pat if is_claim && !roles.lists.contains(&mention.slot) => Role::Racer,
            // The last round may be the first with a wording of the pats.
            Role::New
                if !is_raced
                    && !is_claim
                    && mention.said.who != round.it.who
                    && (round.pats.is_empty()
                        || (racers_since_pat.is_empty()
                            && (mention.is_by_duck || mention.says == Says::Goose))) =>
            {
                Role::Pat
            }
            role => role,
        };
        match role {
            Role::Listing if round.pats.is_empty() => round.listing_before.push(mention.said),
            Role::Listing => round.listing.push(mention.said),
            Role::Pat if is_raced || !round.listing.is_empty() => {
                let why = "this looks like a pat, but comes after the race; each round should start in the same words";
                round.doubt.get_or_insert(Doubt::at(mention.said.line, why));
            }
            Role::Pat => {
                // A second list, on another line, may be the circle.
                let goes_on = round.pats.last().is_none_or(|last| {
                    last.slot == mention.slot || last.said.line == mention.said.line
                });
                let is_sure =
                    (goes_on && roles.lists.contains(&mention.slot)) || mention.is_by_duck;
                round.pats.push(Pat { said: mention.said, slot: mention.slot, is_sure });
                let is_in_row = round
                    .pats
                    .iter()
                    .rev()
                    .nth(2)
                    .is_some_and(|pat| pat.said.line == last_pat.said.line)
                    && !roles.lists.contains(&last_pat.slot);
                let are_alike = (last_pat.says == Says::Goose
                    && (mention.says == Says::Goose || !roles.lists.contains(&last_pat.slot)))
                    || (is_in_row
                        && mention.words.contains(&last_pat.words[0])
                        && last_pat.words[0] != 0);
                let are_two = round.pats.len() > 1
                    && last_pat.said.line < mention.said.line
                    && last_pat.said.who != mention.said.who;
                two_geese = (are_two && are_alike && !roles.lists.contains(&mention.slot))
                    .then_some(mention.said.line);
                racers_since_pat.clear();
                last_pat = mention;
            }
            _ => {
                is_raced |= is_claim && !round.pats.is_empty();
                racers_since_pat.push(mention);
            }
        }
        last_listed = (role == Role::Listing).then_some(mention);
    }
    let Some(goose) = round.pats.last_mut() else { return round };
    if let Some(line) = two_geese {
        round.doubt.get_or_insert(Doubt::at(line, "two players seem to be called the goose"));
    }
    goose.is_sure |= last_pat.says == Says::Goose;
    if last_pat.is_by_duck
        && last_pat.says != Says::Goose
        && racers_since_pat
            .first()
            .is_some_and(|next| next.says == Says::Goose && next.said.who == last_pat.said.who)
        && tokens[last_pat.at + 1..]
            .iter()
            .take(3)
            .any(|word| word.has("duck") && word.line() == last_pat.said.line)
    {
        round.doubt.get_or_insert(Doubt::at(
            last_pat.said.line,
            "the goose seems to be called a duck too",
        ));
    }

    let remark = |mention: &&Mention| {
        // In a list of those who are out, no one is this race's loser.
        let is_listed = roles.of(mention) != Role::Racer
            && racers_since_pat
                .iter()
                .take(50)
                .filter(|it| it.slot == mention.slot)
                .nth(1)
                .is_some();
        let (says, role) = if is_listed {
            (Says::Nothing, Role::Other)
        } else {
            (mention.says, roles.of(mention))
        };
        (mention.at, Remark { said: mention.said, says, role })
    };
    let mut remarks: Vec<_> = racers_since_pat.iter().map(remark).collect();
    remarks.extend(claims_by_role(tokens, last_pat.at, round.it.who, last_pat.said.who));
    remarks.sort_by_key(|(at, _)| *at);
    round.remarks = remarks.into_iter().map(|(_, remark)| remark).collect();

    let patting = &tokens[mentions[0].at..line_around(tokens, last_pat.at).end];
    let call =
        patting.iter().rfind(|token| token.has("goose") && token.line() + 1 >= last_pat.said.line);
    round.goose_line = call.map_or(last_pat.said.line, Token::line);
    let numbers = patting.iter().filter(|token| token.kind == Kind::Number);
    let calls = patting.iter().filter(|token| token.is(&["duck"])).count() as u32;
    (round.calls, round.ducks) =
        (calls, Ducks::Counted(numbers.map(|token| token.value as u32).take(4).collect()));
    round
}

/// "The goose won".
fn claims_by_role(tokens: &[Token], start: usize, it: u32, goose: u32) -> Vec<(usize, Remark)> {
    let claim = |at: usize| {
        let who =
            if tokens[at].is(&["it"]) { it } else { tokens[at].is(&["goose"]).then_some(goose)? };
        let verb = tokens[at + 1..].iter().find(|token| !token.is(&["\"", "'"]))?;
        let says = says(&[], &[verb]);
        let said = Said { who, line: verb.line() };
        verb.is(&["won", "wins", "lost", "loses"])
            .then_some((at, Remark { said, says, role: Role::Racer }))
    };
    (start..tokens.len()).filter_map(claim).collect()
}

/// A program shows its ducks in the same way in every round.
fn settle_ducks(rounds: &mut [Round]) {
    let names_them = rounds.iter().any(|round| round.pats.len() > 1);
    // "Duck, duck, goose!" in every round counts nothing, and nor does "1 duck".
    let calls_them = rounds.len() == 1
        || (rounds.iter().all(|round| round.calls > 0 || round.pats.is_empty())
            || rounds.iter().any(|round| round.calls > 1))
            && rounds.iter().any(|round| round.calls != rounds[0].calls);
    for round in rounds {
        // With one player seated, the duck and the goose are hard to tell apart.
        if names_them && (round.pats.len() > 1 || round.calls == 0 || !calls_them) {
            round.ducks = Ducks::Named;
        } else if calls_them {
            round.ducks = Ducks::Called(round.calls);
        }
    }
}
