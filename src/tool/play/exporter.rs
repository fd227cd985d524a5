//! Where a run's steps go: to standard output, or into a page.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use super::Step;
use crate::tool::picture::{Medium, page::Recording, terminal::Renderer};
use crate::tool::system::{Console, console};

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputFlags {
    /// Print only how the run ends
    #[arg(long)]
    pub summary: bool,

    /// Draw the structure after each step
    #[arg(long, conflicts_with = "summary")]
    pub show: bool,

    /// Also write a page that plays the run, step by step, in a browser
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,

    /// Print text, or JSON Lines with an event a line
    #[arg(long, default_value = "text")]
    pub format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

pub trait Exporter {
    fn detail(&self) -> Detail;

    fn export(&mut self, step: &impl Step) -> Result<()>;
}

/// How much of a run an exporter uses. A run may skip the work for the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Ending,
    Events,
    Pictures,
}

/// Prints steps to standard output, as the flags ask.
pub struct Printer<'a> {
    pub console: &'a mut Console,
    flags: &'a OutputFlags,
    renderer: Renderer,
}

impl<'a> Printer<'a> {
    pub fn new(flags: &'a OutputFlags, console: &'a mut Console) -> Result<Self> {
        ensure!(
            !flags.show || flags.format == Format::Text,
            "--show draws in text, so it cannot be used with --format json"
        );
        Ok(Self { console, flags, renderer: Renderer::new(console::width()) })
    }
}

impl Exporter for Printer<'_> {
    fn detail(&self) -> Detail {
        match self.flags {
            OutputFlags { summary: true, .. } => Detail::Ending,
            OutputFlags { show: true, .. } => Detail::Pictures,
            _ => Detail::Events,
        }
    }

    fn export(&mut self, step: &impl Step) -> Result<()> {
        if self.flags.summary && !step.is_closing() {
            return Ok(());
        }
        let pen = &mut self.console.pen();
        match self.flags.format {
            Format::Text => step.write(pen)?,
            Format::Json => pen.json(&step.json())?,
        }
        if self.flags.show
            && let Some(scene) = step.scene(self.renderer.medium())
        {
            self.renderer.draw(pen, scene)?;
        }
        Ok(())
    }
}

impl Exporter for Recording {
    fn detail(&self) -> Detail {
        Detail::Pictures
    }

    fn export(&mut self, step: &impl Step) -> Result<()> {
        step.write_for_page(&mut self.pen())?;
        for stage in step.stages() {
            self.add_stage(stage);
        }
        Ok(step.scene(Medium::Page).map_or(Ok(()), |scene| self.add(scene))?)
    }
}
