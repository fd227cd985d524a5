//! Records a run as one self-contained page. The page's own source is in this folder.

use std::{io, mem};

use serde::Serialize;

use super::{Figure, Item, Mark, Scene, Shape, changes::LinkChanges};
use crate::tool::text::{Colours, Pen, grouped};

const MAX_NODES: usize = 1_000;
const MAX_STEPS: usize = 10_000;

const HTML: &str = include_str!("page.html");
const STYLES: [&str; 2] = [include_str!("page.css"), include_str!("picture.css")];
const SCRIPTS: [&str; 14] = [
    include_str!("svg.js"),
    include_str!("text.js"),
    include_str!("links.js"),
    include_str!("excerpt.js"),
    include_str!("key.js"),
    include_str!("chain.js"),
    include_str!("array.js"),
    include_str!("sweep.js"),
    include_str!("ring.js"),
    include_str!("stacks.js"),
    include_str!("chart.js"),
    include_str!("scene.js"),
    include_str!("run.js"),
    include_str!("player.js"),
];

#[derive(Debug, thiserror::Error)]
pub enum PageError {
    #[error("--html is limited to 1,000 nodes, and this run has more")]
    TooManyNodes,
    #[error("--html is limited to 10,000 steps, and this run has more")]
    TooManySteps,
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub fn check_nodes(nodes: usize) -> Result<(), PageError> {
    if nodes > MAX_NODES { Err(PageError::TooManyNodes) } else { Ok(()) }
}

/// A picture, as the page reads it.
#[derive(Serialize)]
struct Frame {
    caption: String,
    text: String,
    /// It leads up to a step of the run, and is not one itself.
    stage: bool,
    figures: Vec<Delta>,
}

/// A figure, without the nodes that the page has from the frame before.
#[derive(Serialize)]
struct Delta {
    title: String,
    note: String,
    shape: Shape,
    set: Vec<Item>,
}

#[derive(Default)]
pub struct Recording {
    changes: LinkChanges,
    figures: Vec<Figure>,
    frames: Vec<Frame>,
    steps: usize,
    /// The transcript since the last frame.
    text: Vec<u8>,
}

impl Recording {
    /// Writes to the transcript, ahead of the next step's own lines.
    pub fn pen(&mut self) -> Pen<'_> {
        Pen::new(&mut self.text, Colours::Off)
    }

    /// Adds a step, and marks what it unlinked or dropped. The first is the state at the start.
    pub fn add(&mut self, mut scene: Scene) -> Result<(), PageError> {
        if self.steps > MAX_STEPS {
            return Err(PageError::TooManySteps);
        }
        self.steps += 1;
        self.changes.mark(&mut scene);
        for (figure, before) in scene.figures.iter_mut().zip(&self.figures) {
            if figure.is_cleared {
                mark_dropped(figure, before);
            }
        }
        let frame = self.frame(scene);
        let text = String::from_utf8_lossy(&mem::take(&mut self.text)).into();
        self.frames.push(Frame { text, ..frame });
        Ok(())
    }

    /// Adds a picture from part of the way through the next step.
    pub fn add_stage(&mut self, scene: Scene) {
        let frame = self.frame(scene);
        self.frames.push(Frame { stage: true, ..frame });
    }

    fn frame(&mut self, Scene { caption, figures }: Scene) -> Frame {
        let before = mem::replace(&mut self.figures, figures);
        let deltas = self.figures.iter().enumerate().map(|(at, now)| delta(before.get(at), now));
        Frame { caption, text: String::new(), stage: false, figures: deltas.collect() }
    }

    pub fn html(&self, title: &str) -> io::Result<String> {
        #[derive(Serialize)]
        struct Run<'a> {
            title: &'a str,
            frames: &'a [Frame],
        }
        // Without a `<`, nothing that a user wrote can close the element that holds the data.
        let run =
            serde_json::to_string(&Run { title, frames: &self.frames })?.replace('<', "\\u003c");
        let page =
            HTML.replace("/* page.css */", STYLES[0]).replace("/* picture.css */", STYLES[1]);
        Ok(page.replace("/* scripts */", &SCRIPTS.join("\n")).replace("{ \"run\": null }", &run))
    }
}

fn mark_dropped(stack: &mut Figure, before: &Figure) {
    let held = before.items.iter().filter(|item| item.mark != Mark::Removed);
    stack.items = held.map(|item| item.clone().marked(Mark::Removed)).collect();
    if let Some(top) = stack.items.last() {
        stack.note = format!("{} dropped", grouped(u64::from(top.key) + 1));
    }
}

fn delta(before: Option<&Figure>, now: &Figure) -> Delta {
    let is_known = |item: &Item| {
        let old = before.and_then(|before| before.item(item.key));
        item.links.is_some() && old.is_some_and(|old| old.settled() == *item)
    };
    Delta {
        title: now.title.clone(),
        note: now.note.clone(),
        shape: now.shape.clone(),
        set: now.items.iter().filter(|item| !is_known(item)).cloned().collect(),
    }
}
