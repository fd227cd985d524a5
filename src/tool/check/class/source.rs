//! A submission's source files, and which of them a program is made of.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, ptr};

use anyhow::{Context, Result, ensure};

use super::outline::{self, Outline};
use super::tokens::{Comments, tokens};
use crate::tool::text::Lines;

/// Finding what each main needs takes more than linear time.
const MOST_SOURCES: usize = 300;
const MOST_BYTES: u64 = 4 << 20;

const HEADERS: [&str; 5] = ["h", "hh", "hpp", "hxx", "tpp"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Java,
    Python,
    C,
    Cpp,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()? {
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "c" | "h" => Some(Self::C),
            "cc" | "cpp" | "cxx" | "c++" | "C" => Some(Self::Cpp),
            other => HEADERS.contains(&other).then_some(Self::Cpp),
        }
    }

    pub fn can_use(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::C, Self::Cpp) | (Self::Cpp, Self::C))
    }
}

#[derive(Debug)]
pub struct Source {
    /// From the submission's top folder.
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
    pub outline: Outline,
}

/// Reads the source files among `files`, and saves them again as plain UTF-8: `javac` takes
/// neither a byte-order mark nor, unless it is told of each file, another encoding.
pub fn read_sources(top: &Path, files: &[PathBuf]) -> Result<Vec<Source>> {
    let read = |file: &Path, path: &Path, language| -> Result<Source> {
        let lines = Lines::new(fs::File::open(file)?).map(|line| line.map(|line| line.text + "\n"));
        let text: String = lines.collect::<Result<_, _>>()?;
        fs::write(file, &text)?;
        Ok(Source::new(path, language, text))
    };
    let files = files
        .iter()
        .filter_map(|file| Some((file, file.strip_prefix(top).ok()?, Language::of(file)?)));
    let bytes: u64 =
        files.clone().flat_map(|(file, ..)| file.metadata()).map(|file| file.len()).sum();
    ensure!(bytes <= MOST_BYTES, "it passes the limit of 4 MiB of source");
    let sources = files.map(|(file, path, language)| {
        read(file, path, language).with_context(|| path.display().to_string())
    });
    let mut sources: Vec<Source> = sources.collect::<Result<_>>()?;
    let mains: usize = sources.iter().map(|source| source.outline.mains.len()).sum();
    ensure!(
        sources.len().max(mains) <= MOST_SOURCES,
        "it passes the limit of {MOST_SOURCES} source files or mains"
    );

    let provided: HashSet<_> =
        sources.iter().flat_map(|source| source.outline.provides.clone()).collect();
    sources
        .iter_mut()
        .for_each(|source| source.outline.needs.retain(|name| provided.contains(name)));
    Ok(sources)
}

impl Source {
    pub fn new(path: &Path, language: Language, text: String) -> Self {
        let mut source = Self { path: path.into(), language, text, outline: Outline::default() };
        let [stem, file] = [path.file_stem(), path.file_name()]
            .map(|name| name.unwrap_or_default().to_string_lossy());
        source.outline = match language {
            Language::Java => outline::java(&stem, &source.tokens()),
            Language::Python => outline::python(&stem, &source.tokens()),
            Language::C | Language::Cpp => {
                outline::c(&file, source.is_header(), &source.text, &source.tokens())
            }
        };
        source
    }

    pub fn tokens(&self) -> Vec<&str> {
        let is_python = self.language == Language::Python;
        tokens(&self.text, if is_python { Comments::Hash } else { Comments::Slashes })
    }

    pub fn is_header(&self) -> bool {
        self.path.extension().is_some_and(|kind| HEADERS.iter().any(|&header| kind == header))
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// This file first, and then all that it needs, however indirectly. The others are never
    /// compiled, so an error in another exercise costs nothing.
    pub fn with_needs<'a>(&'a self, all: &'a [Self]) -> Vec<&'a Self> {
        let mut chosen = Vec::new();
        self.choose(all, &mut chosen);
        chosen
    }

    fn choose<'a>(&'a self, all: &'a [Self], chosen: &mut Vec<&'a Self>) {
        chosen.push(self);
        for name in &self.outline.needs {
            let is_chosen = |other: &Self| chosen.iter().any(|&one| ptr::eq(one, other));
            let providers = all
                .iter()
                .filter(|other| other.outline.provides.contains(name) && self.can_see(other, name));
            let best = providers.max_by_key(|other| {
                let shared_folders =
                    self.folder().iter().zip(other.folder()).take_while(|(a, b)| a == b);
                let is_in_package = other.outline.package == self.outline.package;
                (
                    is_in_package,
                    is_chosen(other),
                    other.folder() == self.folder(),
                    shared_folders.count(),
                )
            });
            if let Some(best) = best.filter(|best| !is_chosen(best)) {
                best.choose(all, chosen);
            }
        }
    }

    fn can_see(&self, other: &Self, name: &str) -> bool {
        let Outline { package, mains, .. } = &other.outline;
        let imports =
            |name| !package.is_empty() && self.text.contains(&format!("{package}.{name}"));
        self.language.can_use(other.language)
            && match self.language {
                Language::Java => *package == self.outline.package || imports(name) || imports("*"),
                Language::Python => true,
                // Two mains cannot be linked.
                Language::C | Language::Cpp => mains.is_empty() || ptr::eq(self, other),
            }
    }
}
