//! Plays a game, as a step for each event.

use std::io;

use anyhow::Result;

use super::{json, picture, script::Script, setup::Setup, text};
use crate::dice::{Event, Game, Roll};
use crate::tool::picture::{Medium, Scene};
use crate::tool::play::script::{ScriptFormat, Scripted};
use crate::tool::play::{Exporter, Playable, Step};
use crate::tool::system::CommandLine;
use crate::tool::text::{Pen, Players};

impl Playable for Setup {
    type Choice = Roll;

    fn nodes(&self) -> usize {
        self.players.count()
    }

    fn command_line(&self) -> CommandLine {
        self.to_command_line()
    }

    fn script_format(&self) -> impl ScriptFormat<Choice = Roll> {
        Script::new(&self.rules)
    }

    fn play(&self, mut choices: Scripted<Roll>, exporter: &mut impl Exporter) -> Result<()> {
        let seed = choices.seed;
        let watcher = |event, game: &Game| {
            exporter.export(&DiceStep { event, game, players: &self.players, seed })
        };
        Game::new(&self.rules).watch(&mut choices, watcher).map(drop)
    }
}

struct DiceStep<'a> {
    event: Event<'a>,
    game: &'a Game<'a>,
    players: &'a Players,
    seed: u64,
}

impl Step for DiceStep<'_> {
    fn write(&self, pen: &mut Pen) -> io::Result<()> {
        text::write(pen, self.event, self.game)
    }

    fn json(&self) -> impl serde::Serialize {
        json::record(self.event, self.game, self.seed)
    }

    fn scene(&self, medium: Medium) -> Option<Scene> {
        picture::scene(self.event, self.game, self.players, medium)
    }

    fn is_closing(&self) -> bool {
        matches!(self.event, Event::Ended(_))
    }
}
