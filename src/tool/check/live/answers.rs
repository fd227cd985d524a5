//! Answers what a game asks: how many play, their names, Enter, a menu, and "again?".

use std::sync::LazyLock;

use regex_lite::{Regex, RegexBuilder};

use super::conversation::Reply;
use crate::tool::check::Games;
use crate::tool::text::Players;

const NAMES: [&str; 12] = [
    "Alice", "Bruno", "Carla", "Dmitri", "Elena", "Farid", "Greta", "Hugo", "Irene", "Jonas",
    "Keiko", "Lars",
];
/// No fair game asks so often.
const MOST_ANSWERS: usize = 5000;
/// A question that comes back so often, with nothing else, has not taken its answer.
const MOST_REPEATS: usize = 12;

macro_rules! patterns {
    ($($name:ident = $pattern:literal;)*) => {$(
        static $name: LazyLock<Regex> = LazyLock::new(|| {
            let mut pattern = RegexBuilder::new($pattern);
            pattern.case_insensitive(true).build().expect("the pattern is valid")
        });
    )*};
}
patterns! {
    YES_OR_NO = r"\b(yes|[yojs]) ?(?:/|or|,) ?\[?(no?)\b";
    AGAIN = r"(play|run|go|simulat\w+) again|(another|new|more) (game|match|simulation|run)|replay|rematch|restart|\b(quit|exit|stop)\b";
    NAME = r"\bnames?\b|^\W*player\W*\d+\W*$";
    ALL_NAMES = r"comma|separated|spaces";
    OPEN_ENDED = r"\b(finish|done|stop|end|start)";
    INVITATION = r"\b(roll|ready|continue|next|start|begin|play\b|default|keep going)";
    LAST_NAME = r#"['"](done|end|stop|start|q)['"]"#;
    HOW_MANY = r"how many|number of|\bcount\b|\bsize\b|^\W*(n|players)\b[^a-z]*$";
    RANGE = r"(\d+) ?(?:-|to|and|\.\.) ?(\d+)";
    SEED = r"\bseed\b";
    ENTER = r"(press|hit|push|tap)\W+(the\W+)?(enter|return|any)|[\[<(](enter|return)\b|\b(enter|return) (to|for)\b";
    KEY = r#"(?:type|press|enter) ['"\[(<]?(\w{1,5})['"\])>]? to (?:roll|play|start|continue|begin)"#;
    PLAY = r"(?m)(?:^|[ \t])[\[(]?(\w)[\]).:] *-? *(?:play|start|new|run|begin|roll|simulate)";
    QUIT = r"(?m)(?:^|[ \t])[\[(]?(\w)[\]).:] *-? *(?:quit|exit)";
}

/// What to try on a question that is not understood, as in another language.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guess {
    Enter,
    /// The number of players, and then their names.
    Count,
    Names,
}

/// The answers for one run.
pub struct Answers<'a> {
    games: &'a Games,
    /// What the user has said to type, which comes first.
    input: &'a [String],
    guess: Guess,
    seed: usize,
    /// How many play, once the program has been told.
    count: Option<usize>,
    named: usize,
    was_naming: bool,
    has_started: bool,
    answers: usize,
    /// What it printed before the last answer, and how often in a row before that.
    last: String,
    repeats: usize,
}

impl<'a> Answers<'a> {
    pub fn new(games: &'a Games, input: &'a [String], guess: Guess, run: usize) -> Self {
        let (count, named, was_naming, has_started, answers, last, repeats) = Default::default();
        let seed = 1 + run * 7919;
        Self {
            games,
            input,
            guess,
            seed,
            count,
            named,
            was_naming,
            has_started,
            answers,
            last,
            repeats,
        }
    }

    pub fn reply(&mut self, printed: &str) -> Reply {
        self.answers += 1;
        if let Some(line) = self.input.get(self.answers - 1) {
            return Reply::Line(line.clone());
        }
        self.repeats = if printed == self.last { self.repeats + 1 } else { 0 };
        printed.clone_into(&mut self.last);
        // A bare `>` may follow the question.
        let has_words = |line: &&str| line.chars().any(char::is_alphabetic);
        let question = printed.lines().rfind(has_words).unwrap_or_default();
        let (named, answer) = (self.named, self.answer(printed, question));
        let may_repeat = self.named > named || answer.as_ref().is_some_and(String::is_empty);
        if self.answers > MOST_ANSWERS || self.repeats >= MOST_REPEATS && !may_repeat {
            return Reply::GiveUp;
        }
        answer.map_or_else(|| Reply::Guess(self.guessed()), Reply::Line)
    }

    fn answer(&mut self, printed: &str, question: &str) -> Option<String> {
        let asks = |pattern: &Regex| pattern.is_match(question);
        let was_naming = std::mem::take(&mut self.was_naming);
        let lower = question.to_lowercase();
        let number = self.games.numbers.iter().find(|(word, _)| lower.contains(word));
        if asks(&YES_OR_NO) {
            let is_no = asks(&AGAIN) || !asks(&INVITATION);
            group(&YES_OR_NO, question, if is_no { 2 } else { 1 }).map(str::to_lowercase)
        } else if asks(&HOW_MANY) && number.is_none() && self.count.is_none() {
            Some(self.count_within(question).to_string())
        } else if asks(&NAME) || was_naming && question.is_empty() {
            Some(self.names(question))
        } else if asks(&SEED) {
            Some(if asks(&ENTER) { String::new() } else { self.seed.to_string() })
        } else if asks(&ENTER) {
            Some(String::new())
        } else if let Some(key) = group(&KEY, question, 1) {
            Some(key.into())
        } else if let Some(key) = self.menu_choice(printed) {
            Some(key.into())
        } else if asks(&AGAIN) && question.contains('?') {
            Some("n".into())
        } else {
            number.map(|(_, number)| number.to_string())
        }
    }

    /// Plays once. A menu that offers a roll is one turn's.
    fn menu_choice<'p>(&mut self, printed: &'p str) -> Option<&'p str> {
        let play = PLAY.find_iter(printed).last()?;
        let is_turn = play.as_str().to_ascii_lowercase().ends_with("roll");
        let has_played = !is_turn && std::mem::replace(&mut self.has_started, true);
        if has_played { group(&QUIT, printed, 1) } else { group(&PLAY, &printed[play.range()], 1) }
    }

    fn count_within(&mut self, question: &str) -> usize {
        let bound = |index| group(&RANGE, question, index)?.parse::<usize>().ok();
        let count = self.games.players.count();
        let count = count.max(bound(1).unwrap_or(0)).min(bound(2).unwrap_or(usize::MAX));
        *self.count.insert(count)
    }

    fn names(&mut self, question: &str) -> String {
        let count = self.count.unwrap_or(self.games.players.count());
        let lower = question.to_lowercase();
        let is_open_ended = self.named >= count.max(NAMES.len()) || OPEN_ENDED.is_match(question);
        self.was_naming = true;
        if ALL_NAMES.is_match(question) {
            let names: Vec<_> = (0..count).map(|seat| self.name(seat)).collect();
            names.join(if lower.contains("comma") { "," } else { " " })
        } else if self.named >= count && (is_open_ended || question.is_empty()) {
            group(&LAST_NAME, question, 1).unwrap_or_default().into()
        } else {
            self.named += 1;
            self.name(self.named - 1)
        }
    }

    fn name(&self, seat: usize) -> String {
        match &self.games.players {
            Players::Named(names) if seat < names.len() => names[seat].clone(),
            _ if seat < NAMES.len() => NAMES[seat].into(),
            _ => self.name(seat / NAMES.len() - 1) + &NAMES[seat % NAMES.len()].to_lowercase(),
        }
    }

    fn guessed(&mut self) -> String {
        match self.guess {
            Guess::Count if self.count.is_none() => self.count_within("").to_string(),
            Guess::Count | Guess::Names if self.named < self.games.players.count() => {
                self.names("")
            }
            _ => String::new(),
        }
    }
}

fn group<'t>(pattern: &Regex, text: &'t str, index: usize) -> Option<&'t str> {
    Some(pattern.captures(text)?.get(index)?.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The replies to some questions, with `?` after a guess and `!` for giving up.
    fn replies(guess: Guess, questions: &[&str]) -> String {
        let (players, numbers) = (Players::Numbered(3), vec![("target", 100)]);
        let games = Games { runs: 1..=1, shortfall: None, players, numbers };
        let mut answers = Answers::new(&games, &[], guess, 0);
        let replies = questions.iter().map(|question| match answers.reply(question) {
            Reply::Line(line) => line,
            Reply::Guess(line) => line + "?",
            Reply::End | Reply::GiveUp => "!".into(),
        });
        replies.collect::<Vec<_>>().join("|")
    }

    #[test]
    fn the_usual_questions_are_answered() {
        let menu = "1) Play a game\n2) Quit\nChoice: ";
        let until_done = "Name, or 'done': ";
        for (questions, expected) in [
            (&["How many players? ", "Name of player 1: ", "Player 2: "][..], "3|Alice|Bruno"),
            (&["Enter the number of players (4-10):\n> "], "4"),
            (&["Enter the names, one to a line:\n", "", "", ""], "Alice|Bruno|Carla|"),
            (&["Names, separated by commas: "], "Alice,Bruno,Carla"),
            (&[until_done; 4], "Alice|Bruno|Carla|done"),
            (&["Ann, press Enter to roll...", "Type 'r' to roll: "], "|r"),
            (&["Roll again? (y/n) ", "Play again? [Y/n] ", "Ready? (yes/no)"], "y|n|yes"),
            (&["Target score: ", "Seed: ", "Rejouer ? (o/n)"], "100|1|n"),
            (&[menu, menu], "1|2"),
        ] {
            assert_eq!(replies(Guess::Enter, questions), expected);
        }
    }

    #[test]
    fn another_question_gets_a_guess_but_not_for_ever() {
        assert_eq!(replies(Guess::Count, &["Combien ?", "Nom 1 :", "Nom 2 :"]), "3?|Alice?|Bruno?");
        assert!(replies(Guess::Enter, &["Mot de passe :"; 13]).ends_with("?|?|!"));
    }
}
