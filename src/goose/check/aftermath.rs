//! Reads the end of a round: what is said of the race and the game, and the listing of the circle.

use super::read::{Claim, is_row, lines, of_kind};
use super::words::{Kind, Token};

#[derive(Default)]
pub struct Aftermath {
    pub claims: Vec<Claim>,
    pub circle: Vec<Token>,
    has_heading: bool,
}

impl Aftermath {
    pub fn read(tokens: &[Token]) -> Self {
        let mut aftermath = Self::default();
        lines(tokens).for_each(|line| aftermath.line(line));
        aftermath
    }

    fn line(&mut self, line: &[Token]) {
        let heading =
            line.iter().position(|token| matches!(token.kind, Kind::Circle | Kind::Count));
        let is_listing = is_row(line) && (self.has_heading || !self.claims.is_empty());
        let (told, rest) =
            line.split_at(heading.unwrap_or(if is_listing { 0 } else { line.len() }));
        if self.circle.is_empty() {
            self.claims.extend(claims(told));
        } else {
            self.ending(told);
        }

        let (listed, ending) = rest.split_at(start_of_ending(rest));
        if heading.is_some() {
            self.has_heading = true;
            match self.circle.len() {
                // A lone number under an earlier heading was a count.
                1 => self.circle.clear(),
                2.. if ending.is_empty() => return,
                _ => {}
            }
        }
        self.circle.extend(of_kind(listed, Kind::Player));
        self.ending(ending);
    }

    /// After the listing, the only thing left to win is the game. To remain alone is to win it too.
    fn ending(&mut self, tokens: &[Token]) {
        let is_alone =
            |player: Token| matches!(self.circle[..], [one] if one.value == player.value);
        let wins = claims(tokens).into_iter().filter(|claim| {
            is_win(claim.verb) || (claim.verb == Kind::Back && is_alone(claim.subject))
        });
        self.claims.extend(wins.map(|claim| Claim { verb: Kind::Champion, ..claim }));
    }
}

/// A game that is pasted as one line runs on into its ending, which has a player of its own.
fn start_of_ending(tokens: &[Token]) -> usize {
    let Some(verb) = tokens.iter().position(|token| is_win(token.kind)) else {
        return tokens.len();
    };
    tokens[..verb].iter().rposition(|token| token.kind == Kind::Player).unwrap_or(verb)
}

/// A verb's subject comes before it, unless the line opens with a verb: "Winner: player 2".
fn claims(line: &[Token]) -> Vec<Claim> {
    let is_verb =
        |token: &Token| is_win(token.kind) || matches!(token.kind, Kind::Back | Kind::Leaves);
    let is_subject = |at: usize| {
        let is_object = at > 0 && line[at - 1].kind == Kind::By;
        matches!(line[at].kind, Kind::Player | Kind::It | Kind::Goose) && !is_object
    };
    let mut words: Vec<Token> = (0..line.len())
        .filter(|&at| is_verb(&line[at]) || is_subject(at))
        .map(|at| line[at])
        .collect();
    if words.first().is_some_and(is_verb) {
        words.reverse();
    }
    let claim = |clause: &[Token]| {
        let (verb, subjects) = clause.split_last().filter(|(last, _)| is_verb(last))?;
        let player = subjects.iter().rfind(|token| token.kind == Kind::Player);
        Some(Claim { subject: *player.or(subjects.last())?, verb: verb.kind })
    };
    words.split_inclusive(is_verb).filter_map(claim).collect()
}

fn is_win(kind: Kind) -> bool {
    matches!(kind, Kind::Won | Kind::Champion)
}
