//! Groups tokens into rounds. The patterns here are over the letters of [`Kind`].

use std::ops::Range;

use super::words::{Kind, Token};
use crate::check::{Pattern, pattern};

/// "Player 4 was elected as it", "Player 4 was elected", "It is player 4", "It: player 4".
static ELECTION: Pattern = pattern!(r"P[SC]+I | PS*CN | IS+C?P | CIP | NIP(N)");
/// "Player 2 was picked as goose", "It picked player 2 as goose", "The goose is player 2".
static PICK: Pattern =
    pattern!(r"(?<a>P)[SC]+(X[IP])?G | [IP]?C(?<b>P)G | G[SC]+(?<c>P) | (?<row>G[PN]*N)G(?<d>P)N");
/// The start of the race, or of what follows it.
static RACE: Pattern = pattern!(r"U | (P?[IG]P?|P)?S?[WLBZ] | [IPG]S?X | [RK]");
/// A listing of the circle, which may come between the election and the pats.
static LISTING: Pattern = pattern!(r"[RK]+S?N?P+");

pub struct Reading {
    pub count: Option<Token>,
    /// The circle, if it is listed before the first round.
    pub seating: Vec<Token>,
    pub rounds: Vec<Told>,
    /// Whether a win is announced with no round before it, as it is for one player.
    pub has_walkover: bool,
}

/// A round, as the transcript tells it.
pub struct Told {
    pub it: Token,
    pub ducks: Vec<Token>,
    pub geese: Vec<Token>,
    pub patted: Vec<Token>,
    pub picked: Option<Token>,
    pub claims: Vec<Claim>,
    pub circle: Vec<Token>,
}

/// "`subject` won", "is back", "leaves" or "is the champion".
#[derive(Clone, Copy)]
pub struct Claim {
    pub subject: Token,
    pub verb: Kind,
}

pub fn read(tokens: &[Token]) -> Reading {
    let elections: Vec<Range<usize>> =
        ELECTION.find_iter(&letters(tokens)).map(|found| found.range()).collect();
    let preamble = &tokens[..elections.first().map_or(tokens.len(), |first| first.start)];
    let ends = elections.iter().skip(1).map(|next| next.start).chain([tokens.len()]);
    let told = |(election, end): (&Range<usize>, usize)| {
        Some(round(
            *of_kind(&tokens[election.clone()], Kind::Player).first()?,
            &tokens[election.end..end],
        ))
    };
    let mut rounds: Vec<Told> = elections.iter().zip(ends).filter_map(told).collect();
    // A program may say twice who is "it".
    rounds.dedup_by(|next, first| {
        let is_repeat = first.it.value == next.it.value
            && first.ducks.is_empty()
            && first.picked.is_none()
            && first.claims.is_empty();
        if is_repeat {
            std::mem::swap(first, next);
        }
        is_repeat
    });
    Reading {
        count: of_kind(preamble, Kind::Count).first().copied(),
        seating: of_kind(preamble, Kind::Player),
        has_walkover: preamble.iter().any(|token| matches!(token.kind, Kind::Champion | Kind::Won)),
        rounds,
    }
}

fn round(it: Token, tokens: &[Token]) -> Told {
    let letters = letters(tokens);
    let first_pat = letters.find(['D', 'G']).unwrap_or(0);
    let race_start = RACE.find_at(&letters, first_pat).map_or(letters.len(), |race| race.start());
    let pick = PICK.captures(&letters).filter(|pick| {
        pick.get_match().start() <= race_start || pick.get_match().start() <= first_pat + 1
    });
    let picked = pick
        .as_ref()
        .and_then(|pick| ["a", "b", "c", "d"].iter().find_map(|name| pick.name(name)))
        .map(|at| tokens[at.start()]);
    let (pats_end, rest) = match &pick {
        Some(pick) => (
            pick.name("row").map_or(pick.get_match().start(), |row| row.end()),
            pick.get_match().end(),
        ),
        // The goose may be named before the pats are shown, or not at all.
        None => (race_start, race_start),
    };
    let (pats, rest) = if pats_end <= first_pat && letters[rest..].contains('D') {
        let end = RACE
            .find_at(&letters, rest + letters[rest..].find('D').unwrap_or(0))
            .map_or(letters.len(), |race| race.start());
        (rest..end, end)
    } else {
        let listing = LISTING.find(&letters[..first_pat.min(pats_end)]);
        (listing.map_or(0, |listing| listing.end())..pats_end, rest)
    };

    let rows = lines(&tokens[pats]).filter(|line| {
        is_row(line) || line.iter().any(|token| matches!(token.kind, Kind::Duck | Kind::Goose))
    });
    let rows: Vec<Token> = rows
        .flat_map(|line| {
            line.iter()
                .enumerate()
                .filter(|(at, _)| line.get(at + 1).is_none_or(|next| next.kind != Kind::Pats))
                .map(|(_, token)| *token)
        })
        .collect();
    let (claims, circle) = aftermath(&tokens[rest..]);
    Told {
        it,
        ducks: of_kind(&rows, Kind::Duck),
        geese: of_kind(&rows, Kind::Goose),
        patted: of_kind(&rows, Kind::Player),
        picked,
        claims,
        circle,
    }
}

/// What is said of the race and the game, and the listing of the circle.
fn aftermath(tokens: &[Token]) -> (Vec<Claim>, Vec<Token>) {
    let (mut claims, mut circle) = (Vec::new(), Vec::new());
    let mut has_heading = false;
    for line in lines(tokens) {
        let heading =
            line.iter().position(|token| matches!(token.kind, Kind::Circle | Kind::Count));
        let (told, listed) = line.split_at(heading.unwrap_or(
            if is_row(line) && (has_heading || !claims.is_empty()) { 0 } else { line.len() },
        ));
        read_claims(told, !circle.is_empty(), &mut claims);
        has_heading |= heading.is_some();

        // A game that is pasted as one line runs on into its ending, which has a player of its own.
        let verb = listed.iter().position(|token| matches!(token.kind, Kind::Won | Kind::Champion));
        let end = verb.map_or(listed.len(), |verb| {
            listed[..verb].iter().rposition(|token| token.kind == Kind::Player).unwrap_or(verb)
        });
        match (heading, circle.len()) {
            // A lone number under an earlier heading was a count.
            (Some(_), 1) => circle.clear(),
            (Some(_), 2..) if verb.is_none() => continue,
            _ => {}
        }
        circle.extend(of_kind(&listed[..end], Kind::Player));
        read_claims(&listed[end..], true, &mut claims);
    }
    (claims, circle)
}

/// A verb's subject comes before it, unless the line opens with a verb: "Winner: player 2".
fn read_claims(line: &[Token], is_after_listing: bool, claims: &mut Vec<Claim>) {
    let is_verb = |token: &Token| {
        matches!(token.kind, Kind::Won | Kind::Back | Kind::Leaves | Kind::Champion)
    };
    let is_subject = |token: &Token| matches!(token.kind, Kind::Player | Kind::It | Kind::Goose);
    let objects = [false].into_iter().chain(line.iter().map(|token| token.kind == Kind::By));
    let mut words: Vec<Token> = line
        .iter()
        .zip(objects)
        .filter(|(token, is_object)| is_verb(token) || (is_subject(token) && !is_object))
        .map(|(token, _)| *token)
        .collect();
    let opens_with_verb = words.first().is_some_and(is_verb);
    if opens_with_verb {
        words.reverse();
    }
    let mut read: Vec<Claim> = Vec::new();
    for clause in words.split_inclusive(is_verb) {
        let Some((verb, subjects)) = clause.split_last().filter(|(last, _)| is_verb(last)) else {
            continue;
        };
        let player = subjects.iter().rfind(|token| token.kind == Kind::Player);
        let verb =
            if is_after_listing && verb.kind == Kind::Won { Kind::Champion } else { verb.kind };
        read.extend(player.or(subjects.last()).map(|&subject| Claim { subject, verb }));
    }
    claims
        .extend(read.into_iter().filter(|claim| !is_after_listing || claim.verb == Kind::Champion));
}

fn letters(tokens: &[Token]) -> String {
    tokens.iter().map(|token| char::from(token.kind as u8)).collect()
}

fn lines(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.split(|token| token.kind == Kind::LineEnd).filter(|line| !line.is_empty())
}

fn is_row(line: &[Token]) -> bool {
    line.iter().all(|token| token.kind == Kind::Player)
}

fn of_kind(tokens: &[Token], kind: Kind) -> Vec<Token> {
    tokens.iter().filter(|token| token.kind == kind).copied().collect()
}
