//! Opening what is read, and replacing what is written.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;

use super::console::unless_closed;
use crate::tool::text::{MAX_FILE, ReadError, read_all};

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
    read_all(open(path)?)
}

/// A file that is written whole or not at all: the contents go to a new file beside it, which then
/// takes its name. Making one finds out at once whether the place can be written.
pub struct Replacement {
    /// The path as it was given, for messages.
    name: PathBuf,
    target: Target,
}

enum Target {
    /// An absolute path that is no link. The file need not exist.
    File(PathBuf),
    /// A device, a pipe or an inherited descriptor cannot be replaced, and is added to.
    Stream(File),
}

impl Replacement {
    /// Refuses a file that the run itself reads or prints to.
    pub fn new(path: &Path, input: Option<&Path>) -> Result<Self> {
        let target = Target::at(path, input).with_context(|| cannot_write(path))?;
        Ok(Self { name: path.into(), target })
    }

    pub fn commit(self, contents: &str) -> Result<()> {
        let written = match self.target {
            Target::File(path) => replace(&path, contents),
            Target::Stream(mut stream) => unless_closed(stream.write_all(contents.as_bytes())),
        };
        written.with_context(|| cannot_write(&self.name))
    }
}

impl Target {
    fn at(path: &Path, input: Option<&Path>) -> Result<Self> {
        ensure!(!is_stdin(path), "standard output has the run's own lines; name a file");
        let stream = || Ok(Self::Stream(File::options().append(true).open(path)?));
        match fs::metadata(path) {
            Ok(old) if old.is_dir() => bail!("it is a folder"),
            Ok(old) if !old.is_file() => return stream(),
            Ok(old) if old.permissions().readonly() => bail!("it is read-only"),
            Ok(_) => check_unused(path, input)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error.into()),
        }
        // Following a link keeps it a link. `canonicalize` cannot follow one to a new file.
        let (mut path, descriptors) =
            (std::path::absolute(path)?, fs::canonicalize("/dev/fd").ok());
        loop {
            let folder = fs::canonicalize(folder_of(&path))?;
            if descriptors.as_ref() == Some(&folder) {
                return stream();
            } else if path.is_symlink() {
                path = folder.join(path.read_link()?);
            } else {
                tempfile::tempfile_in(folder)?;
                return Ok(Self::File(path));
            }
        }
    }
}

fn check_unused(path: &Path, input: Option<&Path>) -> Result<()> {
    let Ok(file) = Handle::from_path(path) else { return Ok(()) };
    // Opening a named pipe a second time would wait for a writer.
    let script = input.filter(|input| input.is_file()).map(Handle::from_path);
    for (other, role) in [
        (script.and_then(Result::ok), "it is the script"),
        (Handle::stdin().ok(), "standard input comes from it"),
        (Handle::stdout().ok(), "standard output goes to it"),
        (Handle::stderr().ok(), "standard error goes to it"),
    ] {
        ensure!(other.as_ref() != Some(&file), role);
    }
    Ok(())
}

fn replace(path: &Path, contents: &str) -> io::Result<()> {
    // Unlike a temporary file's, the permissions of `create_new` are those of any new file.
    let mut draft =
        tempfile::Builder::new().make_in(folder_of(path), |draft| File::create_new(draft))?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(contents.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok(draft.persist(path).map(drop)?)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
