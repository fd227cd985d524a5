//! Plays a game, as a step for each event.

use std::io::{self, Write};

use anyhow::{Result, ensure};

use super::text::{self, MAX_NARRATED, Narrator};
use super::{json, picture, script::Script, setup::Setup};
use crate::goose::{Event, Game, Outcome, Round};
use crate::tool::picture::{Medium, Scene};
use crate::tool::play::script::{ScriptFormat, Scripted};
use crate::tool::play::{Detail, Exporter, OutputFlags, Playable, Step};
use crate::tool::system::CommandLine;
use crate::tool::text::{Pen, Players};

impl Playable for Setup {
    type Choice = Round;

    fn nodes(&self) -> usize {
        self.players.count()
    }

    fn command_line(&self) -> CommandLine {
        self.to_command_line()
    }

    fn check_limits(&self, output: &OutputFlags) -> Result<()> {
        ensure!(
            output.summary || self.nodes() <= MAX_NARRATED,
            "the play-by-play is limited to 10,000 players; --summary plays up to 10,000,000"
        );
        Ok(())
    }

    fn script_format(&self) -> impl ScriptFormat<Choice = Round> {
        Script::new(self.rules)
    }

    fn play(&self, mut choices: Scripted<Round>, exporter: &mut impl Exporter) -> Result<()> {
        let seed = choices.seed;
        let (players, choices) = (&self.players, &mut choices);
        if exporter.detail() == Detail::Ending {
            return exporter
                .export(&LastStep { outcome: Game::indexed(self.rules).play(choices), players });
        }
        let narrator = &Narrator::new(players);
        let watcher = |event, game: &Game| {
            exporter.export(&GooseStep { event, game, players, narrator, seed })
        };
        Game::new(self.rules).watch(choices, watcher).map(drop)
    }
}

struct GooseStep<'a> {
    event: Event,
    game: &'a Game,
    players: &'a Players,
    narrator: &'a Narrator<'a>,
    seed: u64,
}

impl Step for GooseStep<'_> {
    fn write(&self, pen: &mut Pen) -> io::Result<()> {
        self.narrator.write(pen, self.event, self.game)
    }

    /// Each word stands beside its player, where a terminal has it above.
    fn write_for_page(&self, pen: &mut Pen) -> io::Result<()> {
        let Event::Patted { ducks, goose, .. } = self.event else { return self.write(pen) };
        let label = |player| self.players.short_name(text::seat(player));
        for duck in text::patted(self.game, ducks).take(ducks as usize) {
            write!(pen, "DUCK\u{a0}{}, ", label(duck))?;
        }
        writeln!(pen, "GOOSE\u{a0}{}", label(goose))?;
        writeln!(pen, "{} was picked as goose", self.players.name(text::seat(goose)))
    }

    fn json(&self) -> impl serde::Serialize {
        json::record(self.event, self.game, self.players, self.seed)
    }

    fn scene(&self, medium: Medium) -> Option<Scene> {
        picture::scene(self.event, self.game, self.players, medium)
    }

    fn is_closing(&self) -> bool {
        matches!(self.event, Event::Ended(_))
    }
}

/// The only step of a game that is played on the index.
struct LastStep<'a> {
    outcome: Outcome,
    players: &'a Players,
}

impl Step for LastStep<'_> {
    fn write(&self, pen: &mut Pen) -> io::Result<()> {
        text::write_ending(pen, self.outcome, self.players)
    }

    fn json(&self) -> impl serde::Serialize {
        json::ending(self.outcome, self.players)
    }

    fn scene(&self, _: Medium) -> Option<Scene> {
        None
    }

    fn is_closing(&self) -> bool {
        true
    }
}
