//! Groups tokens into rounds. The patterns here are over the letters of [`Kind`].

use std::ops::Range;

use super::aftermath::Aftermath;
use super::words::{Kind, Token};
use crate::check::{Pattern, pattern};

/// "Player 4 was elected as it", "Player 4 was elected", "It is player 4", "It: player 4".
static ELECTION: Pattern = pattern!(r"P[SC]+I | PS*CN | IS+C?P | CIP | NIP(N)");
/// "Player 2 was picked as goose", "It picked player 2 as goose", "The goose is player 2".
static PICK: Pattern =
    pattern!(r"(P)[SC]+(?:X[IP])?G | [IP]?C(P)G | G[SC]+(P) | (?<row>G[PN]*N)G(P)N");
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

impl Told {
    pub fn has_race(&self) -> bool {
        !self.claims.is_empty() || !self.circle.is_empty()
    }

    /// The player who is picked, or else the last one patted.
    pub fn goose(&self) -> Option<Token> {
        self.picked.or(self.patted.last().copied())
    }

    /// The player who is picked, and the last one patted if the row shows the goose.
    pub fn named_as_goose(&self) -> impl Iterator<Item = Token> {
        let row_has_goose = !self.geese.is_empty() && self.patted.len() != self.ducks.len();
        let in_row = self.patted.last().filter(|_| row_has_goose || self.picked.is_none());
        in_row.copied().into_iter().chain(self.picked)
    }

    fn is_only_an_election(&self) -> bool {
        self.ducks.is_empty() && self.picked.is_none() && self.claims.is_empty()
    }
}

pub fn read(tokens: &[Token]) -> Reading {
    let elections: Vec<Range<usize>> =
        ELECTION.find_iter(&letters(tokens)).map(|found| found.range()).collect();
    let preamble = &tokens[..elections.first().map_or(tokens.len(), |first| first.start)];
    let ends = elections.iter().skip(1).map(|next| next.start).chain([tokens.len()]);

    let mut rounds: Vec<Told> = Vec::new();
    for (election, end) in elections.iter().zip(ends) {
        let it = of_kind(&tokens[election.clone()], Kind::Player)[0];
        // A program may say twice who is "it".
        rounds.pop_if(|last| last.it.value == it.value && last.is_only_an_election());
        rounds.push(round(it, &tokens[election.end..end]));
    }
    Reading {
        count: of_kind(preamble, Kind::Count).first().copied(),
        seating: of_kind(preamble, Kind::Player),
        has_walkover: preamble.iter().any(|token| matches!(token.kind, Kind::Champion | Kind::Won)),
        rounds,
    }
}

fn round(it: Token, tokens: &[Token]) -> Told {
    let layout = Layout::of(&letters(tokens));
    let pats = without_patter(&tokens[layout.pats]);
    let Aftermath { claims, circle, .. } = Aftermath::read(&tokens[layout.aftermath..]);
    Told {
        it,
        ducks: of_kind(&pats, Kind::Duck),
        geese: of_kind(&pats, Kind::Goose),
        patted: of_kind(&pats, Kind::Player),
        picked: layout.picked.map(|at| tokens[at]),
        claims,
        circle,
    }
}

/// Where the parts of a round stand among its tokens.
struct Layout {
    pats: Range<usize>,
    picked: Option<usize>,
    aftermath: usize,
}

impl Layout {
    fn of(letters: &str) -> Self {
        let race_from = |at| RACE.find_at(letters, at).map_or(letters.len(), |race| race.start());
        let first_pat = letters.find(['D', 'G']).unwrap_or(0);
        let race = race_from(first_pat);
        let pick = PICK
            .captures(letters)
            .filter(|pick| pick.get_match().start() <= race.max(first_pat + 1));

        let (mut pats_end, mut aftermath, mut picked) = (race, race, None);
        if let Some(pick) = pick {
            pats_end = pick.name("row").map_or(pick.get_match().start(), |row| row.end());
            aftermath = pick.get_match().end();
            // The player is the last group of whichever form matched.
            picked = pick.iter().flatten().last().map(|player| player.start());
        }
        // The goose may be named before the pats are shown.
        if pats_end <= first_pat
            && let Some(duck) = letters[aftermath..].find('D')
        {
            let race = race_from(aftermath + duck);
            return Self { pats: aftermath..race, picked, aftermath: race };
        }
        let listing = LISTING.find(&letters[..first_pat.min(pats_end)]);
        Self { pats: listing.map_or(0, |listing| listing.end())..pats_end, picked, aftermath }
    }
}

/// The lines that show pats, less the player who does the patting.
fn without_patter(tokens: &[Token]) -> Vec<Token> {
    let is_pat = |token: &Token| matches!(token.kind, Kind::Duck | Kind::Goose);
    let mut pats = Vec::new();
    for &token in lines(tokens).filter(|line| is_row(line) || line.iter().any(is_pat)).flatten() {
        if token.kind == Kind::Pats {
            pats.pop_if(|patter: &mut Token| {
                patter.kind == Kind::Player && patter.line == token.line
            });
        }
        pats.push(token);
    }
    pats
}

fn letters(tokens: &[Token]) -> String {
    tokens.iter().map(|token| char::from(token.kind as u8)).collect()
}

pub fn lines(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.split(|token| token.kind == Kind::LineEnd).filter(|line| !line.is_empty())
}

pub fn is_row(line: &[Token]) -> bool {
    line.iter().all(|token| token.kind == Kind::Player)
}

pub fn of_kind(tokens: &[Token], kind: Kind) -> Vec<Token> {
    tokens.iter().filter(|token| token.kind == kind).copied().collect()
}
