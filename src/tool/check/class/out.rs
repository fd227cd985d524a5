//! The folder of results. A journal in it records each grade as it is made, and each file that we
//! write, so that a second run skips the one and replaces only the other.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::grade::Grade;
use crate::tool::system::files::Replacement;

const JOURNAL: &str = ".sim-journal";

#[derive(Serialize, Deserialize)]
enum Record {
    Exercise(String),
    /// A hash of a file's name and contents.
    Wrote(u64),
    /// A feedback file, a hash of all that its grade depends on, and the grade.
    Marked(String, u64, Option<Grade>),
}

pub struct OutFolder {
    path: PathBuf,
    journal: File,
    written: HashSet<u64>,
    grades: HashMap<String, (u64, Option<Grade>)>,
}

pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// Whether a folder, which need not exist yet, is another or is inside it.
pub fn lies_in(inner: &Path, outer: &Path) -> io::Result<bool> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(inner)?.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = fs::canonicalize(&real).unwrap_or(real);
        }
    }
    Ok(real.starts_with(fs::canonicalize(outer)?))
}

impl OutFolder {
    pub fn open(path: &Path, exercise: &str) -> Result<Self> {
        fs::create_dir_all(path)?;
        let journal =
            File::options().read(true).append(true).create(true).open(path.join(JOURNAL))?;
        journal.try_lock().context("another run may be writing there")?;
        let (mut written, mut grades) = (HashSet::new(), HashMap::new());
        for line in BufReader::new(&journal).split(b'\n') {
            match serde_json::from_slice(&line?) {
                Ok(Record::Exercise(other)) => {
                    ensure!(
                        other == exercise,
                        "it has the marks for {other}; give each exercise its own folder"
                    );
                }
                Ok(Record::Wrote(file)) => drop(written.insert(file)),
                Ok(Record::Marked(file, inputs, grade)) => {
                    drop(grades.insert(file, (inputs, grade)))
                }
                // A run that was killed may have left half a line.
                Err(_) => {}
            }
        }
        let mut folder = Self { path: path.into(), journal, written, grades };
        folder.record(&Record::Exercise(exercise.into()))?;
        Ok(folder)
    }

    pub fn path_of(&self, file: &str) -> PathBuf {
        self.path.join(file)
    }

    /// The grade that was made from the same inputs, unless its feedback has been deleted.
    pub fn earlier_grade(&self, file: &str, inputs: u64) -> Option<Grade> {
        let (earlier, grade) = self.grades.get(file)?;
        grade.clone().filter(|_| *earlier == inputs && self.path_of(file).exists())
    }

    /// A grade of `None` is made again by the next run.
    pub fn keep_grade(&mut self, file: &str, inputs: u64, grade: Option<Grade>) -> Result<()> {
        self.record(&Record::Marked(file.into(), inputs, grade))
    }

    /// Refuses a file that is there, and is not as we left it.
    pub fn ensure_ours(&self, file: &str) -> Result<()> {
        let path = self.path_of(file);
        let is_ours = path.symlink_metadata().map_or(true, |found| {
            found.is_file()
                && fs::read(&path)
                    .is_ok_and(|bytes| self.written.contains(&hash((file, &bytes[..]))))
        });
        ensure!(
            is_ours,
            "{} is not as sim wrote it, so it is kept; move it, or give another --out",
            path.display()
        );
        Ok(())
    }

    pub fn write(&mut self, file: &str, contents: &str) -> Result<()> {
        self.ensure_ours(file)?;
        // Recorded first, so that no moment leaves a file of ours unclaimed.
        self.record(&Record::Wrote(hash((file, contents.as_bytes()))))?;
        Replacement::new(&self.path_of(file), None)?.commit(contents)
    }

    fn record(&mut self, record: &Record) -> Result<()> {
        let line = format!("\n{}", serde_json::to_string(record)?);
        self.journal
            .write_all(line.as_bytes())
            .with_context(|| format!("cannot write in {}", self.path.display()))
    }
}
