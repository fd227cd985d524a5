//! Records a run as one self-contained page. The page's own source is in this folder.

use std::{io, mem};

use serde::Serialize;

use super::{Figure, Item, Medium, Scene, Shape, camera::Camera};
use crate::output::{Colours, Pen, Step};

const MAX_NODES: usize = 1_000;
const MAX_STEPS: usize = 10_000;

const HTML: &str = include_str!("page.html");
const STYLES: [&str; 2] = [include_str!("page.css"), include_str!("picture.css")];
const SCRIPTS: [&str; 9] = [
    include_str!("svg.js"),
    include_str!("links.js"),
    include_str!("grids.js"),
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

/// A step, as the page reads it.
#[derive(Serialize)]
struct Frame {
    caption: String,
    text: String,
    figures: Vec<Delta>,
}

/// A figure, with only the items that differ from the frame before.
#[derive(Serialize)]
struct Delta {
    title: String,
    note: String,
    shape: Shape,
    set: Vec<Item>,
    unset: Vec<u32>,
}

#[derive(Default)]
pub struct Recording {
    camera: Camera,
    figures: Vec<Figure>,
    frames: Vec<Frame>,
    /// The transcript since the last frame.
    text: Vec<u8>,
}

impl Recording {
    /// Writes to the transcript, ahead of the next step's own lines.
    pub fn pen(&mut self) -> Pen<'_> {
        Pen::new(&mut self.text, Colours::Off)
    }

    pub fn record(&mut self, step: &impl Step) -> Result<(), PageError> {
        step.write(&mut self.pen())?;
        let unchanged = || {
            let caption = if step.is_closing() { "The run is over." } else { "Nothing changes." };
            Scene { caption: caption.into(), figures: self.figures.clone() }
        };
        let scene = match step.scene(Medium::Page) {
            Some(mut scene) => {
                self.camera.mark_changes(&mut scene);
                scene
            }
            None => unchanged(),
        };
        self.add(scene)
    }

    /// Adds a frame. The first is the state before any step.
    pub fn add(&mut self, Scene { caption, figures }: Scene) -> Result<(), PageError> {
        if self.frames.len() > MAX_STEPS {
            return Err(PageError::TooManySteps);
        }
        let before = mem::replace(&mut self.figures, figures);
        let figures = self
            .figures
            .iter()
            .enumerate()
            .map(|(at, figure)| delta(before.get(at), figure))
            .collect();
        let text = String::from_utf8_lossy(&mem::take(&mut self.text)).into();
        self.frames.push(Frame { caption, text, figures });
        Ok(())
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

fn delta(before: Option<&Figure>, now: &Figure) -> Delta {
    let is_new = |item: &&Item| before.and_then(|before| before.item(item.key)) != Some(item);
    let old_keys = before.iter().flat_map(|before| &before.items).map(|item| item.key);
    Delta {
        title: now.title.clone(),
        note: now.note.clone(),
        shape: now.shape.clone(),
        set: now.items.iter().filter(is_new).cloned().collect(),
        unset: old_keys.filter(|&key| now.item(key).is_none()).collect(),
    }
}
