//! The manual page and shell completions.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::{Artefact, Cli};
use crate::tool::system::{Console, Status};

pub fn run(artefact: Option<Artefact>, console: &mut Console) -> Result<Status> {
    let artefact =
        artefact.context("name a command: entities, goose, dice or calc; see sim --help")?;
    // The generators panic on a failed write, so they write to memory.
    let (mut command, mut text) = (Cli::command(), Vec::new());
    let mut complete = |shell| clap_complete::generate(shell, &mut command, "sim", &mut text);
    match artefact {
        Artefact::Bash => complete(Shell::Bash),
        Artefact::Zsh => complete(Shell::Zsh),
        Artefact::Fish => complete(Shell::Fish),
        Artefact::Powershell => complete(Shell::PowerShell),
        Artefact::Man => manual(command, &mut text)?,
    }
    console.pen().write_all(&text)?;
    console.flush()?;
    Ok(Status::Done)
}

/// One page, with a section for each command.
fn manual(command: Command, page: &mut Vec<u8>) -> io::Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let man = Man::new(command.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    section(&command, page)
}

/// `clap_mangen`'s own leaves out the flags' values.
fn synopsis(command: &Command) -> String {
    let mut arguments: Vec<_> = command.get_arguments().filter(|arg| !arg.is_hide_set()).collect();
    arguments.sort_by_key(|arg| arg.is_positional());
    let written = |arg: &Arg| {
        if arg.is_positional() || arg.is_required_set() {
            format!(" {arg}")
        } else {
            format!(" [{arg}]")
        }
    };
    let arguments: String = arguments.into_iter().map(written).collect();
    let subcommand = if command.has_subcommands() { " [COMMAND]" } else { "" };
    format!("{}{arguments}{subcommand}", command.get_bin_name().unwrap_or("sim"))
}

fn section(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let (man, mut body) = (Man::new(command.clone().override_usage(synopsis(command))), Vec::new());
    man.render_synopsis_section(&mut body)?;
    man.render_description_section(&mut body)?;
    man.render_options_section(&mut body)?;
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();

    writeln!(page, ".SH \"{}\"", command.get_bin_name().unwrap_or("sim").to_uppercase())?;
    page.write_all(String::from_utf8_lossy(&body).replace(".SH ", ".SS ").as_bytes())?;
    let mut roff = clap_mangen::roff::Roff::new();
    roff.control("PP", [])
        .control("nf", [])
        .text([clap_mangen::roff::roman(examples)])
        .control("fi", []);
    roff.to_writer(page)?;
    command.get_subcommands().try_for_each(|subcommand| section(subcommand, page))
}
