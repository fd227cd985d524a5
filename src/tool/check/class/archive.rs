//! A folder or a zip, as a list of entries. Nothing here writes.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, bail};
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use crate::tool::check::sources::is_clutter;

pub struct Archive(Option<ZipArchive<BufReader<File>>>);

#[derive(Clone, Debug)]
pub struct Entry {
    /// The path's parts as they were written, so any of them may be `..`.
    pub path: Vec<String>,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    Folder,
    File(PathBuf),
    Zipped(usize),
    /// Why it will not be read.
    Refused(String),
}

const LINK: &str = "it is a link";

impl Archive {
    pub fn open(path: &Path) -> Result<(Self, Vec<Entry>)> {
        if path.is_dir() { Ok((Self(None), walk(path))) } else { Self::zip(File::open(path)?) }
    }

    pub fn zip(file: File) -> Result<(Self, Vec<Entry>)> {
        let zip = ZipArchive::new(BufReader::new(file))?;
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index)?;
            let name = entry.name()?;
            // Some Windows programs write backslashes. An absolute path keeps its empty first part.
            let parts = name.trim_end_matches(['/', '\\']).split(['/', '\\']).enumerate();
            let parts = parts.filter(|&(at, part)| part != "." && (at == 0 || !part.is_empty()));
            let path: Vec<String> = parts.map(|(_, part)| part.into()).collect();
            let content = if !path.iter().all(|part| stays_inside(part)) {
                Content::Refused("its path leaves the folder".into())
            } else if path.is_empty() || path.iter().any(|part| is_clutter(part.as_ref())) {
                continue;
            } else if entry.is_symlink() {
                Content::Refused(LINK.into())
            } else if entry.is_dir() {
                Content::Folder
            } else {
                Content::Zipped(index)
            };
            entries.push(Entry { path, content });
        }
        Ok((Self(Some(zip)), entries))
    }

    pub fn read(&mut self, content: &Content) -> Result<Box<dyn Read + '_>> {
        Ok(match (content, &mut self.0) {
            (Content::File(path), _) => Box::new(File::open(path)?),
            (Content::Zipped(index), Some(zip)) => Box::new(zip.by_index(*index)?),
            (Content::Refused(why), _) => bail!("{why}"),
            _ => Box::new(io::empty()),
        })
    }
}

/// Whether a name, joined to a folder, gives something in that folder.
pub fn stays_inside(name: &str) -> bool {
    matches!(Path::new(name).components().collect::<Vec<_>>()[..], [Component::Normal(_)])
}

fn walk(folder: &Path) -> Vec<Entry> {
    let entry = |path: &Path, content| {
        let parts = path.strip_prefix(folder).unwrap_or(path).iter();
        Entry { path: parts.map(|part| part.to_string_lossy().into()).collect(), content }
    };
    let content = |found: &DirEntry| match found.file_type() {
        kind if kind.is_dir() => Content::Folder,
        kind if kind.is_file() => Content::File(found.path().into()),
        kind if kind.is_symlink() => Content::Refused(LINK.into()),
        _ => Content::Refused("it is neither a file nor a folder".into()),
    };
    let all = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    all.filter_entry(|found| !is_clutter(found.file_name()))
        .map(|found| match found {
            Ok(found) => entry(found.path(), content(&found)),
            Err(error) => {
                let why = error.io_error().map(io::Error::to_string).unwrap_or_default();
                entry(error.path().unwrap_or(folder), Content::Refused(why))
            }
        })
        .collect()
}
