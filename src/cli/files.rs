//! Opening what is read, and replacing what is written.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

use crate::input::{self, MAX_FILE, ReadError};

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if is_stdin(path) {
        Ok(Box::new(io::stdin()))
    } else if path.is_dir() {
        Err(io::Error::other("it is a folder"))
    } else {
        Ok(Box::new(File::open(path)?))
    }
}

/// All of a file that is within the limit.
pub fn read(path: &Path) -> Result<Vec<u8>, ReadError> {
    if fs::metadata(path).is_ok_and(|file| file.len() > MAX_FILE as u64) {
        return Err(ReadError::LongFile);
    }
    input::read_all(open(path)?)
}

/// A file that is written whole or not at all: the contents go to a new file beside it, which then
/// takes its name. Making one finds out at once whether the place can be written.
pub struct Replacement {
    /// The path as it was given, for messages.
    name: PathBuf,
    path: PathBuf,
    /// A device or a pipe cannot be replaced, and is written directly.
    draft: Option<NamedTempFile>,
}

impl Replacement {
    pub fn new(path: &Path, input: Option<&Path>) -> Result<Self> {
        Self::prepare(path, input).with_context(|| cannot_write(path))
    }

    pub fn commit(self, contents: &str) -> Result<()> {
        let write = |mut draft: NamedTempFile| {
            draft.as_file_mut().write_all(contents.as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(&self.path).map(drop).map_err(io::Error::from)
        };
        self.draft
            .map_or_else(|| fs::write(&self.path, contents), write)
            .with_context(|| cannot_write(&self.name))
    }

    fn prepare(path: &Path, input: Option<&Path>) -> Result<Self> {
        ensure!(!is_stdin(path), "standard output has the run's own lines; name a file");
        let name = path.to_owned();
        let permissions = match fs::metadata(path) {
            Ok(old) if old.is_dir() => bail!("it is a folder"),
            Ok(old) if !old.is_file() => return Ok(Self { name, path: path.into(), draft: None }),
            Ok(old) if old.permissions().readonly() => bail!("it is read-only"),
            old => old.ok().map(|old| old.permissions()),
        };
        // Following a link keeps it a link.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        ensure!(
            input.and_then(|input| fs::canonicalize(input).ok()).as_ref() != Some(&path),
            "it is the script"
        );

        // Unlike a temporary file's, the permissions of `create_new` are those of any new file.
        let draft = tempfile::Builder::new()
            .make_in(path.parent().unwrap_or(&path), |draft| File::create_new(draft))?;
        if let Some(permissions) = permissions {
            draft.as_file().set_permissions(permissions)?;
        }
        Ok(Self { name, path, draft: Some(draft) })
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
