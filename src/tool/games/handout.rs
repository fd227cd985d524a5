//! `sim GAME handout`: an exercise as Markdown, for a teacher to set.

use std::io::{self, Cursor, Write};

use anyhow::{Context, Result};

use crate::tool::play::script::Scripted;
use crate::tool::play::{Detail, Exporter, Playable, Step};
use crate::tool::system::{CommandLine, Console, Status};
use crate::tool::text::{Colours, Pen, Players, counted};

pub const ABOUT: &str = "Print the exercise as Markdown, to hand to students";

const LONGEST_SAMPLE: usize = 1_000_000;

/// A game that can be set under its rule flags.
pub trait Exercise {
    fn handout(&self) -> Result<Handout>;
}

/// It says what to build, and never how.
pub struct Handout {
    pub title: &'static str,
    /// The paragraphs of the task.
    pub task: Vec<String>,
    pub rules: Vec<String>,
    pub sample: String,
    /// The command that plays under these rules.
    pub command: CommandLine,
}

impl Handout {
    pub fn print(&self, console: &mut Console) -> Result<Status> {
        self.write(&mut console.pen())?;
        Ok(Status::Done)
    }

    fn write(&self, pen: &mut Pen) -> io::Result<()> {
        writeln!(pen, "# {}\n\n## Task\n\n{}\n", self.title, self.task.join("\n\n"))?;
        writeln!(pen, "## Rules\n")?;
        self.rules.iter().try_for_each(|rule| writeln!(pen, "- {rule}"))?;
        writeln!(pen, "\n## Sample run\n")?;
        writeln!(pen, "Your wording may differ, but this one is sure to be understood.\n")?;
        writeln!(pen, "{}\n", fenced("text", &self.sample))?;

        let check = self.check_command();
        let commands = format!("{check} output.txt\n{check} --program \"java Main\"\n");
        writeln!(pen, "## Check your work\n")?;
        writeln!(
            pen,
            "The first command judges a run that you saved as `output.txt`. The second runs your \
             program many times, and so finds rarer faults; put your own command in the quotes.\n"
        )?;
        writeln!(pen, "{}", fenced("sh", &commands))
    }

    /// `check` goes between `sim GAME` and the flags.
    fn check_command(&self) -> String {
        let command = self.command.to_string();
        let mut parts: Vec<&str> = command.splitn(3, ' ').collect();
        parts.insert(2, "check");
        parts.join(" ")
    }
}

/// The lines of the game that a seed plays.
pub fn sample_run(game: &impl Playable, seed: u64) -> Result<String> {
    let mut sample = Sample(Cursor::new(vec![0; LONGEST_SAMPLE].into()));
    game.play(Scripted::new(&[], seed), &mut sample)?;
    let length = sample.0.position() as usize;
    Ok(str::from_utf8(&sample.0.get_ref()[..length])?.into())
}

struct Sample(Cursor<Box<[u8]>>);

impl Exporter for Sample {
    fn detail(&self) -> Detail {
        Detail::Events
    }

    fn export(&mut self, step: &impl Step) -> Result<()> {
        let written = step.write(&mut Pen::new(&mut self.0, Colours::Off));
        written.ok().context("a handout's sample run is limited to 1 MB; set a smaller game")
    }
}

/// `4 players`, or `2 players, seated in this order: Ann, Ben`.
pub fn seated(players: &Players) -> String {
    let count = counted(players.count() as u64, "player");
    match players {
        Players::Numbered(_) => count,
        Players::Named(names) => {
            let names: Vec<_> = names.iter().map(|name| escaped(name)).collect();
            format!("{count}, seated in this order: {}", names.join(", "))
        }
    }
}

/// A user's text, which Markdown shows as it is.
fn escaped(text: &str) -> String {
    let backslash = |c: char| c.is_ascii_punctuation().then_some('\\');
    text.chars().flat_map(|c| backslash(c).into_iter().chain([c])).collect()
}

/// A block whose fence is longer than any row of backticks in it.
fn fenced(language: &str, lines: &str) -> String {
    let longest = lines.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{lines}{fence}")
}
