//! Plays a run, as a step for each event.

use std::io;

use anyhow::{Result, ensure};

use super::arrays::Arrays;
use super::script::{Fates, Script};
use super::{json, picture, text};
use crate::entities::{Event, Game, Rules};
use crate::tool::picture::{Medium, Scene};
use crate::tool::play::script::{ScriptFormat, Scripted};
use crate::tool::play::{Detail, Exporter, OutputFlags, Playable, Step};
use crate::tool::system::CommandLine;
use crate::tool::text::Pen;

impl Playable for Rules {
    type Choice = Fates;

    fn nodes(&self) -> usize {
        self.count() as usize
    }

    fn command_line(&self) -> CommandLine {
        let default = Self::default();
        CommandLine::new("entities")
            .flag("--count", self.count(), default.count())
            .flag("--remove", self.remove(), default.remove())
            .flag("--collide", self.collide(), default.collide())
    }

    fn check_limits(&self, output: &OutputFlags) -> Result<()> {
        let fits = !output.show || self.count() <= picture::MAX_DRAWN;
        ensure!(fits, "--show is limited to 1,000,000 entities");
        Ok(())
    }

    fn script_format(&self) -> impl ScriptFormat<Choice = Fates> {
        Script::new(*self)
    }

    fn play(&self, mut choices: Scripted<Fates>, exporter: &mut impl Exporter) -> Result<()> {
        let seed = choices.seed;
        let mut arrays = (exporter.detail() == Detail::Pictures).then(|| Arrays::new(self.count()));
        let watcher = |event: Event, game: &Game| {
            if let (Event::Swept(sweep), Some(arrays)) = (event, &mut arrays) {
                arrays.sweep(&sweep.removed);
            }
            exporter.export(&EntitiesStep { event, game, arrays: arrays.as_ref(), seed })
        };
        Game::new(*self).watch(&mut choices, watcher).map(drop)
    }
}

struct EntitiesStep<'a> {
    event: Event<'a>,
    game: &'a Game,
    arrays: Option<&'a Arrays>,
    seed: u64,
}

impl Step for EntitiesStep<'_> {
    fn write(&self, pen: &mut Pen) -> io::Result<()> {
        text::write(pen, self.event, self.game)
    }

    fn json(&self) -> impl serde::Serialize {
        json::record(self.event, self.game, self.seed)
    }

    fn scene(&self, medium: Medium) -> Option<Scene> {
        picture::scene(self.event, self.game, self.arrays?, medium)
    }

    fn stages(&self) -> Vec<Scene> {
        match (self.event, self.arrays) {
            (Event::Swept(sweep), Some(arrays)) => picture::removals(sweep, self.game, arrays),
            _ => Vec::new(),
        }
    }

    fn is_closing(&self) -> bool {
        matches!(self.event, Event::Ended(_))
    }
}
