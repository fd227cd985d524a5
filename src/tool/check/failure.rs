//! Rules, and the two ways in which a transcript falls short of a pass.

const END_OF_OUTPUT: &str = "the end of the output";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rule {
    pub name: &'static str,
    pub says: &'static str,
}

/// Something that could not be told. It is never held against the program.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub line: Option<usize>,
    /// What could not be told, and what would help.
    pub why: String,
}

/// A confirmed fact that no fair reading squares with a rule.
#[derive(Clone, Debug)]
pub struct Failure {
    pub rule: Rule,
    /// `None` for a fault that no one line shows.
    pub line: Option<usize>,
    /// The state before the line.
    pub state: String,
    pub expected: String,
    pub found: String,
    /// The likely cause, in a sentence.
    pub hint: String,
}

impl Doubt {
    pub fn at(line: impl Into<Option<usize>>, why: impl ToString) -> Self {
        Self { line: line.into(), why: why.to_string() }
    }
}

impl Rule {
    pub const fn new(name: &'static str, says: &'static str) -> Self {
        Self { name, says }
    }

    /// A failure whose hint is the rule itself, until [`Failure::because`] gives a better one.
    pub fn broken(
        self,
        line: impl Into<Option<usize>>,
        expected: impl ToString,
        found: impl ToString,
    ) -> Box<Failure> {
        let (expected, found) = (expected.to_string(), found.to_string());
        Failure {
            rule: self,
            line: line.into(),
            state: String::new(),
            expected,
            found,
            hint: self.says.into(),
        }
        .into()
    }

    /// The output stops before the game does.
    pub fn cut_short(self, line: usize, expected: impl ToString) -> Box<Failure> {
        let hint = "The run is cut short: the program crashed or stopped early, \
                    or some output is missing.";
        self.broken(line, expected, END_OF_OUTPUT).because(hint)
    }
}

impl Failure {
    pub fn is_cut_short(&self) -> bool {
        self.found == END_OF_OUTPUT
    }

    pub fn because(mut self: Box<Self>, hint: impl ToString) -> Box<Self> {
        self.hint = hint.to_string();
        self
    }

    pub fn in_state(mut self: Box<Self>, state: impl ToString) -> Box<Self> {
        self.state = state.to_string();
        self
    }
}
