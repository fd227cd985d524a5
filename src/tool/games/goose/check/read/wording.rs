//! The ways in which a program may be naming its players.

use super::bare::{self, Bare};
use super::spelled::{are_headings, as_listed, plausible};
use crate::tool::check::read::{Kind, Names, Token, completed};
use crate::tool::text::Players;

#[derive(PartialEq)]
pub struct Wording {
    pub names: Names,
    pub bare: Bare,
}

impl Wording {
    /// From the likeliest.
    pub fn proposals(runs: &[Vec<Token>], given: Option<&Players>) -> Vec<Self> {
        let spelled = |names| Self { names, bare: Bare::None };
        if let Some(Players::Named(names)) = given {
            return vec![spelled(Names::Spelled(names.clone()))];
        }
        let ways = |names| match names {
            Names::Spelled(names) => {
                let names = plausible(names, &runs[0]);
                [as_listed(names.clone(), &runs[0]), Names::Spelled(names)]
                    .map(|names| spelled(completed(&names, &runs[0]).unwrap_or(names)))
            }
            titled => [Bare::InLists, Bare::All].map(|bare| Self { names: titled.clone(), bare }),
        };
        let others = Names::proposals(runs).into_iter().filter(|names| !names.is_player());
        let players = [Names::Numbered("player".into())];
        let mut wordings: Vec<_> = players.into_iter().chain(others).flat_map(ways).collect();
        wordings.retain(|wording| !are_headings(&wording.names, &runs[0]));
        wordings.sort_by_key(|wording| wording.bare == Bare::All);
        wordings.dedup();
        wordings
    }

    /// The tokens, with one [`Kind::Name`] for each mention of a player.
    pub fn mask<'a>(&self, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
        let mut tokens = self.names.mask(tokens);
        // A sample of a run may stop in mid-line.
        let open = tokens.last().filter(|last| last.kind != Kind::LineEnd);
        tokens.extend(open.map(|last| last.line_end()));
        bare::mask(&mut tokens, self.bare);
        break_pasted_lines(tokens)
    }
}

/// In a game that was pasted as one line, the last of several names starts the next sentence.
fn break_pasted_lines(tokens: Vec<Token>) -> Vec<Token> {
    if tokens.iter().filter(|token| token.kind == Kind::LineEnd).nth(1).is_some() {
        return tokens;
    }
    let starts_sentence = |at: usize| {
        at > 0
            && tokens.get(at - 1..=at + 1).is_some_and(|three| {
                three.iter().map(|token| token.kind).eq([Kind::Name, Kind::Name, Kind::Word])
            })
    };
    let mut broken = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        broken.extend(starts_sentence(at).then(|| token.line_end()));
        broken.push(*token);
    }
    broken
}
