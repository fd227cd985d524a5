//! Turns a transcript into tokens that keep its meaning and drop its wording.

use std::{ops::Range, sync::LazyLock};

use regex_automata::meta::Regex;

use crate::check::{Cast, Findings, Line, Transcript, expand};

/// Each kind is a letter, so that a sentence can be matched as a string of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Kind {
    Player = b'P',
    It = b'I',
    Duck = b'D',
    Goose = b'G',
    Is = b'S',
    Chosen = b'C',
    /// A word after which a player is not the subject.
    By = b'X',
    Pats = b'T',
    Run = b'U',
    Won = b'W',
    Back = b'B',
    Leaves = b'L',
    Champion = b'Z',
    Circle = b'R',
    Count = b'K',
    Number = b'n',
    LineEnd = b'N',
}

/// Where several match at one place, the first wins.
const WORDS: &[(&str, &[Kind])] = &[
    (
        r"(round|turn|step|lap) [\s\x23:]* \d+ | ducks | game _ (is _)? over
          | \d+ (\.\d+)? _ (ducks|times|steps|pats|ms\b|milli|sec|rounds|st\b|nd\b|rd\b|th\b)
          | (one | only _ 1) _ player _ (is _)? (left|remain[a-z]*)
          | (eliminated|removed|out) _ (players|so _ far) _ : .*",
        &[],
    ),
    (
        r"\d+ _ (players?\b|people|kids|children) (_ (left|remain[a-z]*))?
          | (number _ of _ players | player _ count) \W* \d+",
        &[Kind::Count],
    ),
    (r"(player|\bp) [\s\x23\x5f-]* \d+", &[Kind::Player]),
    (r"\d+", &[Kind::Number]),
    (
        r"last _ (remaining|one|player|person|man)
            (_ (player|left|remaining|standing|in _ the _ circle))*
          | (wins?|won|winner _ of) _ the _ (whole _)? game | champion",
        &[Kind::Champion],
    ),
    (
        r"(current|remaining|active|seated) _ (players|circle)
          | players _ (left|remaining|in _ the|still|now|:)
          | (circle|remaining|seating|order|still _ in) _ (is _)? (now _)? :",
        &[Kind::Circle],
    ),
    (r"(takes|took|gets) _ (the|a|their|his|her) _ (seat|spot|place)", &[Kind::Back]),
    (r"itwon", &[Kind::It, Kind::Won]),
    (r"\bit\b | asit", &[Kind::It]),
    (r"duck", &[Kind::Duck]),
    (r"goose", &[Kind::Goose]),
    (r"\b(is|was|becomes|be)\b", &[Kind::Is]),
    (r"s?elected | picked | picks | chosen | chooses | chose | named", &[Kind::Chosen]),
    (
        r"\b( by | than | against | over | from | takes | took
            | caught | catch(es)? | tagged | beats? | chase[sd]? | outran )\b",
        &[Kind::By],
    ),
    (r"\b(pats|patted|taps|tapped|touch(es|ed))\b", &[Kind::Pats]),
    (r"\b(run|runs|racing)\b", &[Kind::Run]),
    (r"won | wins | winner | (got|gets) _ away | escape[sd]", &[Kind::Won]),
    (r"back | \b(stays|remains|safe|sits|rejoins)\b", &[Kind::Back]),
    (r"leav(es?|ing) | eliminated | removed | \b(left|out|lose[sr]|lost)\b", &[Kind::Leaves]),
    (r"\bplayers?\b", &[]),
    (r"\band\b", &[]),
];

static LEXER: LazyLock<Regex> = LazyLock::new(|| {
    let sources: Vec<String> = WORDS.iter().map(|(source, _)| expand(source)).collect();
    Regex::new_many(&sources).expect("the patterns are valid")
});

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub line: usize,
    /// A player's number or a name's id, or a count.
    pub value: usize,
}

/// With a `cast`, players go by name; otherwise by number.
pub fn tokens(transcript: &Transcript, cast: Option<&Cast>, findings: &mut Findings) -> Vec<Token> {
    let mut all = vec![Token { kind: Kind::LineEnd, line: 0, value: 0 }];
    for line in transcript.lines() {
        let (mut tokens, has_other_words) = lex(&line, cast);
        let has_meaning = tokens
            .iter()
            .any(|token| !matches!(token.kind, Kind::Player | Kind::Number | Kind::Is | Kind::By));
        if has_other_words && !has_meaning {
            if tokens.iter().any(|token| token.kind == Kind::Player) {
                findings.unread(line.number, line.text);
            }
            continue;
        }
        tokens.retain(|token| token.kind != Kind::Number || cast.is_none());
        tokens
            .iter_mut()
            .filter(|token| token.kind == Kind::Number)
            .for_each(|token| token.kind = Kind::Player);
        if !tokens.is_empty() {
            all.extend(tokens);
            all.push(Token { kind: Kind::LineEnd, line: line.number, value: 0 });
        }
    }
    all
}

/// A line's tokens, and whether it has words besides.
pub fn lex(line: &Line, cast: Option<&Cast>) -> (Vec<Token>, bool) {
    let (mut tokens, mut has_other_words, mut read_to) = (Vec::new(), false, 0);
    let end = (None, line.text.len()..line.text.len());
    for (name, place) in names(line, cast).map(|(id, place)| (Some(id), place)).chain([end]) {
        let (gap, mut rest) = (&line.lower[read_to..place.start], 0);
        for word in LEXER.find_iter(gap) {
            has_other_words |= gap[rest..word.start()].contains(char::is_alphabetic);
            rest = word.end();
            let digits = gap[word.range()].trim_matches(|c: char| !c.is_ascii_digit());
            let value = digits.parse().unwrap_or(if digits.is_empty() { 0 } else { usize::MAX });
            let (_, kinds) = WORDS[word.pattern().as_usize()];
            let kinds = kinds.iter().filter(|&&kind| kind != Kind::Player || cast.is_none());
            tokens.extend(kinds.map(|&kind| Token { kind, line: line.number, value }));
        }
        has_other_words |= gap[rest..].contains(char::is_alphabetic);
        tokens.extend(name.map(|value| Token { kind: Kind::Player, line: line.number, value }));
        read_to = place.end;
    }
    (tokens, has_other_words)
}

/// A player called Goose is told from the goose by the spelling.
fn names<'a>(
    line: &'a Line<'a>,
    cast: Option<&'a Cast>,
) -> impl Iterator<Item = (usize, Range<usize>)> + 'a {
    cast.into_iter().flat_map(move |cast| {
        cast.mentions(line.text).filter(move |(id, place)| {
            let (text, lower) = (&line.text[place.clone()], &line.lower[place.clone()]);
            let is_word = LEXER.find(lower).is_some_and(|word| word.len() == lower.len());
            !is_word || cast.name(*id) == text || text.ends_with(char::is_numeric)
        })
    })
}
