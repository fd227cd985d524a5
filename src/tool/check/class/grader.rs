//! Builds one unpacked submission, and judges the program in it that plays the exercise.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::grade::{Outcome, Reached};
use super::program::{Program, programs};
use super::review::review;
use super::shell::{Shell, ensure_no_tool_was_missing};
use super::source::{Language, read_sources};
use super::tokens::is_in_word;
use crate::tool::check::live::{self, Options};
use crate::tool::check::{Checker, Verdict};
use crate::tool::system::console;
use crate::tool::text::listed;

const MOST_PROGRAMS: usize = 8;

pub struct Grader<'a, C> {
    pub checker: &'a C,
    pub options: &'a Options,
    pub shell: Shell<'a>,
    /// The teacher's commands, which stand in for those that we find.
    pub build: Option<&'a str>,
    pub run: Option<&'a str>,
}

impl<C: Checker> Grader<'_, C> {
    /// An error is the teacher's or the machine's, and never the student's.
    pub fn grade(&mut self, folder: &Path, files: &[PathBuf]) -> Result<Outcome> {
        let top = self.top_folder(folder, files);
        let sources = match read_sources(&top, files) {
            Ok(sources) => sources,
            Err(error) => return Ok(Outcome::unreadable(format!("{error:#}"))),
        };
        let programs = programs(&sources, &C::COURSEWORK);
        let (program, mut outcome) = match self.run {
            Some(run) => {
                let named = programs.iter().find(|program| names(run, &program.name));
                (named.or(programs.first()), self.attempt(named, &top)?)
            }
            None if programs.is_empty() => return Ok(Outcome::unreadable(no_program(&top, files))),
            None => {
                self.find(&programs, &top).map(|(program, outcome)| (Some(program), outcome))?
            }
        };
        outcome
            .review
            .extend(program.iter().flat_map(|program| review(&program.sources, &C::COURSEWORK)));
        Ok(outcome)
    }

    /// The first program that plays, or else the likeliest with whatever stopped it.
    fn find<'p>(
        &mut self,
        programs: &'p [Program<'p>],
        top: &Path,
    ) -> Result<(&'p Program<'p>, Outcome)> {
        let (mut program, mut outcome) = (&programs[0], self.attempt(programs.first(), top)?);
        let mut others = programs.iter().take(MOST_PROGRAMS).skip(1);
        while let Some(other) = others.next().filter(|_| !outcome.has_played()) {
            let mut attempt = self.attempt(Some(other), top)?;
            // Another exercise's output may be misread as a bad game of this one, never a good one.
            let has_passed = attempt.judgement().is_some_and(|one| one.verdict() == Verdict::Pass);
            if attempt.has_played() && (other.is_likely() || has_passed) {
                if let Reached::Build(_) = outcome.result {
                    attempt.review.push(format!("{} does not compile", outcome.program));
                }
                (program, outcome) = (other, attempt);
            }
        }
        if !outcome.has_played() && !program.is_likely() && programs.len() > 1 {
            let why = format!(
                "none of its {} programs seems to play {}",
                programs.len(),
                C::COURSEWORK.name
            );
            outcome = Outcome::unreadable(why);
        } else if let Some(rival) = programs.iter().find(|other| program.is_rivalled_by(other)) {
            let rival = rival.main().path.display();
            outcome.review.push(format!("{} was marked, and not {rival}", outcome.program));
        }
        Ok((program, outcome))
    }

    fn attempt(&mut self, program: Option<&Program>, folder: &Path) -> Result<Outcome> {
        let build = self.build.or(program.map(|program| &*program.build));
        let run = self.run.or(program.map(|program| &*program.run)).unwrap_or_default();
        for test in
            program.iter().filter(|_| self.build.is_none()).flat_map(|program| &program.tool_tests)
        {
            self.shell.require(test)?;
        }
        let built = build.map(|build| self.shell.run(build, folder)).transpose()?;
        let name = program.map_or(run.into(), |program| program.main().path.display().to_string());
        let result = match built {
            Some(built) if built.code.is_none() => {
                Reached::Nothing("its build did not end, or was killed".into())
            }
            Some(built) if built.code != Some(0) => {
                ensure_no_tool_was_missing(&built)?;
                Reached::Build(built.output)
            }
            _ => {
                let command = &self.shell.wrapped(run);
                let bar = console::progress_bar(0);
                let program = live::Program { command, folder };
                let mut judgement = live::judge(self.checker, program, self.options, &|progress| {
                    progress.show(&bar)
                });
                bar.finish_and_clear();
                judgement.source.clone_from(&name);
                Reached::Judgement(judgement.into())
            }
        };
        Ok(Outcome { program: name, result, review: Vec::new() })
    }

    /// Passes through the folders that only wrap a submission, but not into one that has a meaning.
    fn top_folder(&self, folder: &Path, files: &[PathBuf]) -> PathBuf {
        let commands =
            [self.build, self.run].map(Option::unwrap_or_default).join(" ").replace('\\', "/");
        let mut top = folder.to_owned();
        for name in
            files.iter().take(1).flat_map(|file| file.parent()?.strip_prefix(folder).ok()).flatten()
        {
            let inner = top.join(name);
            let is_module = |file: &PathBuf| {
                file.parent() == Some(&inner) && Language::of(file) == Some(Language::Python)
            };
            let may_be_a_package = self.run.is_none() && files.iter().any(is_module);
            let is_named = name == "src" || commands.contains(&format!("{}/", name.display()));
            if may_be_a_package || is_named || !files.iter().all(|file| file.starts_with(&inner)) {
                break;
            }
            top = inner;
        }
        top
    }
}

/// Whether a command has a name in it, as `java dice.Game` has `Game`.
fn names(command: &str, name: &str) -> bool {
    command.match_indices(name).any(|(at, _)| {
        !command[..at].ends_with(is_in_word) && !command[at + name.len()..].starts_with(is_in_word)
    })
}

fn no_program(top: &Path, files: &[PathBuf]) -> String {
    let files: Vec<_> =
        files.iter().map(|file| file.strip_prefix(top).unwrap_or(file).display()).collect();
    format!("no main in Java, Python, C or C++ was found in {}", listed(&files))
}
