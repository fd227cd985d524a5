//! Each mention of a player, with its slot and what the words beside it say.

use super::super::facts::{Said, Says};
use super::says::{says, sounds_ahead};
use crate::tool::check::read::{Key, Kind, Token, key};

pub struct Mention {
    /// Its place among the tokens.
    pub at: usize,
    pub said: Said,
    /// The word before it and the words after it. All the names of a list share one.
    pub slot: Key,
    /// What stands between it and the next mention.
    pub joint: Key,
    /// No other comes before it on its line.
    pub is_first: bool,
    /// One word parts it from the last of its line, as in "Ben y Cy".
    pub is_before_last: bool,
    pub says: Says,
    pub is_by_duck: bool,
    pub is_by_it: bool,
    /// Its sentence goes on to say "is it", or the like.
    pub is_made_it: bool,
    /// The lines above it end with the word "goose".
    pub follows_call: bool,
}

impl Mention {
    pub fn who(&self) -> u32 {
        self.said.who
    }

    pub fn place(&self) -> (Key, bool) {
        (self.slot, self.is_first)
    }

    /// Whether it is said to win or to lose.
    pub fn is_claim(&self) -> bool {
        matches!(self.says, Says::Won | Says::Lost | Says::Champion)
    }
}

pub fn mentions(tokens: &[Token]) -> Vec<Mention> {
    let (mut mentions, mut start, mut last_word) = (Vec::new(), 0, None);
    for line in tokens.split_inclusive(|token| token.kind == Kind::LineEnd) {
        // A line of nothing but names belongs to the words above it.
        let is_bare = !line.iter().any(is_word);
        let follows_call = last_word.is_some_and(|word: &Token| word.has("goose"));
        let mut place =
            Place { line, at: 0, list_end: 0, before: [None, last_word.filter(|_| is_bare)] };
        for (at, token) in line.iter().enumerate() {
            if is_word(token) {
                place.before = [line[..at].last().filter(|last| is_word(last)), Some(token)];
                last_word = Some(token);
            } else if token.kind == Kind::Name {
                place.move_to(at);
                let (after, rest) = (place.words_after(), &tokens[start + at + 1..]);
                let mut near = place.before[1].iter().chain(&after);
                let mut lead =
                    line[..at].iter().rev().take(5).take_while(|it| it.kind != Kind::Name);
                mentions.push(Mention {
                    at: start + at,
                    said: Said { who: token.value as u32, line: token.line() },
                    slot: place.slot(&after).and(is_bare.into()),
                    joint: joint(rest),
                    is_first: mentions.last().is_none_or(|last: &Mention| last.at < start),
                    is_before_last: matches!(rest, [word, name, end, ..]
                        if word.kind == Kind::Word && name.kind == Kind::Name && end.ends_sentence()),
                    says: place.says(&after),
                    is_by_duck: place.before[1].iter().chain(after.iter().take(3)).any(|it| it.has("duck")),
                    is_by_it: near.any(|it| it.is(&["it"])) || lead.any(|it| it.is(&["it"])),
                    is_made_it: is_made_it(&line[at + 1..]),
                    follows_call,
                });
            }
        }
        start += line.len();
    }
    mentions
}

/// A list may be wrapped after any of its commas.
fn joint(rest: &[Token]) -> Key {
    let between = rest.iter().take(40).take_while(|it| it.kind != Kind::Name);
    let is_wrap = |at: usize| rest[at].kind == Kind::LineEnd && at > 0 && rest[at - 1].is(&[","]);
    key(between.enumerate().filter(|(at, _)| !is_wrap(*at)).map(|(_, token)| token))
}

fn is_made_it(rest: &[Token]) -> bool {
    let clause = rest.iter().take(12).take_while(|it| it.kind != Kind::Name && !it.ends_sentence());
    let words: Vec<_> = clause.filter(|token| token.kind == Kind::Word).collect();
    matches!(words[..], [.., verb, it] if verb.is(&["is", "be", "now"]) && it.is(&["it"]))
}

/// As in "Ann could not catch Ben and is eliminated".
fn is_out_after_another(line: &[Token], at: usize) -> bool {
    let rest = line[at + 1..].iter().take(20).take_while(|token| !token.ends_sentence());
    let mut rest = rest.skip_while(|token| token.kind == Kind::Word);
    line[..at].last().is_none_or(Token::ends_sentence)
        && rest.next().is_some_and(|other| other.kind == Kind::Name)
        && rest.next().is_some_and(|and| and.is(&["and"]))
        && says(&[], &rest.collect::<Vec<_>>()) == Says::Lost
}

fn is_word(token: &Token) -> bool {
    token.kind == Kind::Word && !token.is(&["and"])
}

/// Where a name stands in its line.
struct Place<'a> {
    line: &'a [Token<'a>],
    at: usize,
    /// It is found once for all the names of a list.
    list_end: usize,
    /// The last word, after the one that stands right before it.
    before: [Option<&'a Token<'a>>; 2],
}

impl<'a> Place<'a> {
    fn move_to(&mut self, at: usize) {
        // In `it=E | A:duck`, A is no part of a list with E.
        let ends_list = |&at: &usize| match &self.line[at..] {
            [name, sign, next, ..] if name.kind == Kind::Name => {
                sign.is(&[":"]) || (sign.is(&["-"]) && is_word(next))
            }
            rest => is_word(&rest[0]) || rest[0].ends_sentence(),
        };
        if self.list_end <= at {
            self.list_end = (at + 1..self.line.len()).find(ends_list).unwrap_or(at);
        }
        self.at = at;
    }

    /// The first few that follow its list. A word that is said over and over counts once.
    fn words_after(&self) -> Vec<&'a Token<'a>> {
        let rest = self.line[self.list_end..].iter();
        let sentence = rest.take_while(|token| !token.ends_sentence() && token.kind != Kind::Name);
        let mut words: Vec<_> = sentence.filter(|it| it.kind == Kind::Word).take(30).collect();
        words.dedup_by_key(|word| word.shape);
        // What follows "is it" is only a remark, and may vary.
        let it = words.windows(2).position(|pair| pair[0].is(&["is"]) && pair[1].is(&["it"]));
        words.truncate(it.map_or(6, |at| 6.min(at + 2)));
        words
    }

    /// The fewer words come after it, the more of those before it count.
    fn slot(&self, after: &[&Token]) -> Key {
        let [earlier, last] = self.before.map(|word| word.map_or(0, |word| word.shape));
        let ends_clause = self.before[1].is_some()
            && self.list_end == self.at + 2
            && self.line[self.at + 1].is(&[","]);
        key(after.iter().copied().take(if ends_clause { 0 } else { 4 }))
            .and(if after.is_empty() { earlier } else { 0 })
            .and(if after.len() < 4 { last } else { 0 })
    }

    fn says(&self, after: &[&Token]) -> Says {
        let Self { line, at, list_end, before } = *self;
        // A role may stand between the name and its verb, as in "Ann (it) wins".
        let has_role = matches!(&line[at + 1..], [open, role, close, verb, ..]
            if open.is(&["("]) && role.is(&["it", "goose"]) && close.is(&[")"]) && is_word(verb));
        let verb = if has_role { at + 4 } else { list_end };
        // Words after a comma, or before a colon, are about someone else.
        let labels_another = matches!(&line[verb..], [word, next, ..]
            if next.is(&[":", "="]) || (next.kind == Kind::Name && word.is(&["winner", "loser"])));
        let is_own = !labels_another
            && line[at + 1..list_end].iter().all(|it| it.is(&["(", ")", "]", "\"", ":", "-"]));
        let is_goose = |word: &&Token| word.has("goose") || word.resembles("goose");
        let label = before[1].filter(|last| !last.is(&["is"])).or(before[0]);
        let own = after.get(has_role.into()..).filter(|_| is_own).unwrap_or_default();
        match says(&line[..at], own) {
            Says::Nothing if is_out_after_another(line, at) => Says::Lost,
            Says::Nothing if label.iter().chain(after).any(is_goose) => Says::Goose,
            Says::Nothing
                if line[..at].last().is_none_or(Token::ends_sentence)
                    && sounds_ahead(&line[at + 1..]) =>
            {
                Says::Ahead
            }
            says => says,
        }
    }
}
