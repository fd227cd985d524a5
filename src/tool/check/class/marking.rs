//! Marks a class one student at a time, so that none competes with another for time or memory.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::archive::Archive;
use super::feedback::{feedback, file_name};
use super::flags::ClassFlags;
use super::grade::{Grade, Outcome};
use super::gradebook::Gradebook;
use super::grader::Grader;
use super::out::{OutFolder, hash, lies_in};
use super::roster::{Submission, submissions};
use super::shell::Shell;
use super::unpack::Unpacked;
use crate::tool::check::Checker;
use crate::tool::check::live::Options;
use crate::tool::check::points::all_rules;
use crate::tool::system::{Console, Status, console, signals};

const GRADES: &str = "grades.csv";

struct Marking<'a, C> {
    download: Archive,
    grader: Grader<'a, C>,
    out: OutFolder,
    gradebook: Gradebook,
    /// A hash of all but the submission that a grade depends on.
    settings: u64,
    /// The teacher's errors, each of which is said once.
    errors: HashSet<String>,
}

pub fn mark_class<C: Checker>(
    checker: &C,
    flags: &ClassFlags,
    run: Option<&str>,
    options: &Options,
    console: &mut Console,
) -> Result<Status> {
    let (class, out) =
        flags.class.as_deref().zip(flags.out.as_deref()).context("give --class and --out")?;
    let (download, submissions) = open_download(class, out)?;
    let (build, wrap) = (flags.build.as_deref(), flags.wrap.as_deref());
    let mut shell = Shell::new(wrap);
    shell.require("exit 0").context("cannot run commands")?;
    for command in [build, run].into_iter().flatten() {
        shell.require_tool_of(command).context("a tool is missing")?;
    }
    let out = OutFolder::open(out, C::COURSEWORK.name)
        .with_context(|| format!("cannot use {}", out.display()))?;
    out.ensure_ours(GRADES)?;

    let in_force = all_rules::<C>().filter(|&rule| checker.sentence(rule).is_some());
    let rules: Vec<_> = in_force.map(|rule| (rule.name, options.points.of(rule))).collect();
    let Options { runs, timeout, deadline, input, threads: _, points: _ } = options;
    let version = env!("CARGO_PKG_VERSION");
    let mut marking = Marking {
        settings: hash((
            version,
            format!("{checker:?}"),
            &rules,
            [build, run, wrap],
            runs,
            timeout,
            deadline,
            input,
        )),
        download,
        grader: Grader { checker, options, shell, build, run },
        out,
        gradebook: Gradebook { rules, rows: Vec::new() },
        errors: HashSet::new(),
    };
    signals::watch();
    marking.mark_all(submissions);

    let Marking { mut out, gradebook, errors, .. } = marking;
    out.write(GRADES, &gradebook.csv()?)?;
    console::unless_closed(
        gradebook.write_summary(&mut console.pen()).and_then(|()| console.flush()),
    )?;
    log::info!("wrote {}, and each student's feedback beside it", out.path_of(GRADES).display());
    signals::release();
    let worst = gradebook.rows.iter().map(|(_, grade)| grade.verdict.status()).max();
    Ok(worst.filter(|_| errors.is_empty()).unwrap_or(Status::Trouble))
}

fn open_download(class: &Path, out: &Path) -> Result<(Archive, Vec<Submission>)> {
    let (download, entries) =
        Archive::open(class).with_context(|| format!("cannot read {}", class.display()))?;
    ensure!(!lies_in(out, class)?, "--out is inside the download, which is never changed");
    let submissions = submissions(entries);
    ensure!(
        !submissions.is_empty(),
        "{} has no submission: no student's folder, zip or source file",
        class.display()
    );
    Ok((download, submissions))
}

impl<C: Checker> Marking<'_, C> {
    /// After a signal it goes on, but only to collect the grades of earlier runs.
    fn mark_all(&mut self, submissions: Vec<Submission>) {
        let (all, mut files) = (submissions.len(), HashSet::new());
        for (submission, number) in submissions.into_iter().zip(1..) {
            let file = file_name(&submission.student, &mut files);
            let grade = self.mark(&submission, &file).unwrap_or_else(|error| {
                if signals::received() {
                    return Grade::unscored("not marked: the run was interrupted".into());
                }
                self.complain_once(&error);
                Grade::unscored(format!("not marked: {error:#}"))
            });
            if !signals::received() {
                log::info!("{number}/{all} {}: {}", submission.student, grade.verdict.word());
            }
            self.gradebook.rows.push((submission.student, grade));
        }
    }

    fn mark(&mut self, Submission { student, entries }: &Submission, file: &str) -> Result<Grade> {
        let folder = tempfile::Builder::new().prefix("sim-class-").tempdir()?;
        let unpacked = Unpacked::new(&mut self.download, entries, folder.path())
            .map_err(|error| format!("{error:#}"));
        let title = format!("{student}, {}", C::COURSEWORK.name);
        let inputs = hash((self.settings, &title, unpacked.as_ref().map(Unpacked::fingerprint)));
        if let Some(grade) = self.out.earlier_grade(file, inputs) {
            return Ok(grade);
        }
        ensure!(!signals::received(), "interrupted");
        let outcome = match unpacked {
            Ok(unpacked) => self.grader.grade(folder.path(), &unpacked.files)?,
            Err(why) => Outcome::unreadable(why),
        };
        ensure!(!signals::received(), "interrupted");

        let grade = outcome.grade(&self.gradebook.rules);
        let feedback = feedback(&title, &outcome, &grade, self.gradebook.max_score())?;
        let is_partial = outcome
            .judgement()
            .and_then(|one| one.runs.as_ref())
            .is_some_and(|runs| runs.is_partial);
        let kept = self
            .out
            .write(file, &feedback)
            .and_then(|()| self.out.keep_grade(file, inputs, (!is_partial).then(|| grade.clone())));
        kept.unwrap_or_else(|error| self.complain_once(&error));
        Ok(grade)
    }

    fn complain_once(&mut self, error: &anyhow::Error) {
        if self.errors.insert(format!("{error:#}")) {
            console::complain(format_args!("{error:#}"));
        }
    }
}
