//! Copies one submission into a folder of its own, opening the zips in it.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::archive::{Archive, Content, Entry, stays_inside};
use crate::tool::check::sources::is_clutter;

const MOST_BYTES: usize = 64 << 20;
const MOST_FILES: usize = 10_000;
const MOST_ZIPS_DEEP: usize = 3;

/// Folders of other people's code, which are large and hold links.
const INSTALLED: [&str; 3] = ["venv", "node_modules", "__pycache__"];

/// What has been copied so far.
#[derive(Default)]
pub struct Unpacked {
    pub files: Vec<PathBuf>,
    bytes: usize,
    entries: usize,
    hasher: DefaultHasher,
}

impl Unpacked {
    /// The error names the first entry that is refused.
    pub fn new(archive: &mut Archive, entries: &[Entry], folder: &Path) -> Result<Self> {
        let mut unpacked = Self::default();
        unpacked.copy_all(archive, entries, folder, 0)?;
        ensure!(!unpacked.files.is_empty(), "it has no files");
        Ok(unpacked)
    }

    /// Changes with any file's name or contents.
    pub fn fingerprint(&self) -> u64 {
        self.hasher.finish()
    }

    fn copy_all(
        &mut self,
        archive: &mut Archive,
        entries: &[Entry],
        folder: &Path,
        depth: usize,
    ) -> Result<()> {
        let is_passed_over =
            |part: &String| is_clutter(part.as_ref()) || INSTALLED.contains(&&**part);
        let mut entries: Vec<_> = entries.iter().collect();
        entries.sort_by_key(|entry| &entry.path);
        for Entry { path, content } in entries {
            let name = || path.join("/");
            ensure!(
                path.iter().all(|part| stays_inside(part)),
                "{}: its path leaves the folder",
                name()
            );
            if !matches!(content, Content::Folder) && !path.iter().any(is_passed_over) {
                path.hash(&mut self.hasher);
                let place = folder.join(PathBuf::from_iter(path));
                self.copy(archive.read(content).with_context(name)?, &place, depth)
                    .with_context(name)?;
            }
        }
        Ok(())
    }

    fn copy(&mut self, from: impl Read, place: &Path, depth: usize) -> Result<()> {
        // The sizes that a zip states need not be true.
        let mut bytes = Vec::new();
        self.bytes += from.take((MOST_BYTES - self.bytes + 1) as u64).read_to_end(&mut bytes)?;
        self.entries += 1;
        ensure!(self.bytes <= MOST_BYTES, "the submission passes the limit of 64 MiB");
        ensure!(self.entries <= MOST_FILES, "the submission passes the limit of 10,000 files");

        if place.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
            ensure!(
                depth < MOST_ZIPS_DEEP,
                "it passes the limit of {MOST_ZIPS_DEEP} zips, one inside another"
            );
            let mut file = tempfile::tempfile()?;
            file.write_all(&std::mem::take(&mut bytes))?;
            let (mut zip, entries) = Archive::zip(file)?;
            return self.copy_all(&mut zip, &entries, place, depth + 1);
        }
        bytes.hash(&mut self.hasher);
        place.parent().map(fs::create_dir_all).transpose()?;
        create(place)?.write_all(&bytes)?;
        self.files.push(place.into());
        Ok(())
    }
}

/// Any file may be a script that `--build` or `--program` names, and downloads lose that mark.
fn create(place: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o755);
    options.write(true).create_new(true).open(place)
}
