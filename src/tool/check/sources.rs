//! Finds the transcripts that a path stands for.

use std::path::{Path, PathBuf};
use std::{ffi::OsStr, io};

use walkdir::WalkDir;

use crate::tool::system::files;

/// What systems and course sites leave in a folder.
const CLUTTER: [&str; 4] = ["__MACOSX", "desktop.ini", "Thumbs.db", "index.html"];

/// Whether a file or folder of this name is hidden, or is no one's work.
pub fn is_clutter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
        || CLUTTER.iter().any(|clutter| name.eq_ignore_ascii_case(clutter))
}

/// A file itself, or the files under a folder in order of name.
pub fn transcripts_in(source: &Path) -> Vec<(PathBuf, io::Result<()>)> {
    if files::is_stdin(source) || !source.is_dir() {
        return vec![(source.into(), Ok(()))];
    }
    let entries = WalkDir::new(source)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry.file_name()));
    let mut found: Vec<_> = entries
        .filter_map(|entry| match entry {
            Ok(entry) => entry.file_type().is_file().then(|| (entry.into_path(), Ok(()))),
            Err(error) => {
                let path = error.path().unwrap_or(source).into();
                let endless = || io::Error::other("it links to a folder that holds it");
                Some((path, Err(error.into_io_error().unwrap_or_else(endless))))
            }
        })
        .collect();
    if found.is_empty() {
        found.push((source.into(), Err(io::Error::other("the folder has no files"))));
    }
    found
}
