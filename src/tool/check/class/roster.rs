//! Sorts the entries of a download into each student's submission.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::{fmt, path::Path};

use super::archive::{Content, Entry, stays_inside};
use super::sites::{self, Label, Version};
use super::source::Language;
use crate::tool::text::quoted;

/// A loose file of one of these kinds is somebody's work, although only a zip can be opened.
const ARCHIVES: [&str; 7] = ["zip", "7z", "rar", "tar", "gz", "tgz", "jar"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Student {
    pub name: String,
    /// Empty, unless a course site gave one.
    pub id: String,
}

impl fmt::Display for Student {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, id } = self;
        if id.is_empty() { f.write_str(name) } else { write!(f, "{name} ({id})") }
    }
}

pub struct Submission {
    pub student: Student,
    /// With the paths that the student gave them.
    pub entries: Vec<Entry>,
}

/// The submissions in order of name. What belongs to no one is named in the log.
pub fn submissions(mut entries: Vec<Entry>) -> Vec<Submission> {
    while let Some(wrapper) = wrapper(&entries) {
        let inside = entries.iter_mut().filter(|entry| entry.path.first() == Some(&wrapper));
        inside.for_each(|entry| drop(entry.path.remove(0)));
    }
    let mut sent: BTreeMap<Student, Vec<(Version, Entry)>> = BTreeMap::new();
    for Entry { path, content } in entries {
        let Some((top, rest)) = path.split_first() else { continue };
        let is_folder = !rest.is_empty() || matches!(content, Content::Folder);
        match (owner(top, is_folder, &content), &content) {
            (Some(Label { student, id, file, version }), _) => {
                let file = Some(file.to_owned()).filter(|file| !file.is_empty());
                let path = file.into_iter().chain(rest.iter().cloned()).collect();
                let student = Student { name: student.into(), id: id.into() };
                sent.entry(student).or_default().push((version, Entry { path, content }));
            }
            (None, Content::Refused(why)) => {
                log::warn!("refused {}: {why}", quoted(&path.join("/")))
            }
            (None, _) => log::warn!("passed over {}, which names no student", quoted(top)),
        }
    }
    let submission = |(student, sent)| Submission { student, entries: latest(sent) };
    let mut submissions: Vec<_> = sent.into_iter().map(submission).collect();
    submissions.sort_by_cached_key(|submission| submission.student.name.to_lowercase());
    submissions
}

fn owner<'a>(top: &'a str, is_folder: bool, content: &Content) -> Option<Label<'a>> {
    let plain = |student, file| Label { student, file, ..Label::default() };
    if !stays_inside(top) {
        return None;
    }
    sites::label(top).or_else(|| match top.rsplit_once('.') {
        _ if is_folder => Some(plain(top, "")),
        Some((stem, kind)) if ARCHIVES.contains(&&*kind.to_lowercase()) => Some(plain(stem, top)),
        Some((stem, _)) if Language::of(Path::new(top)).is_some() => Some(plain(stem, top)),
        _ => matches!(content, Content::Refused(_)).then(|| plain(top, top)),
    })
}

/// The one folder around the whole class, as when a folder was zipped. It differs from a class of
/// one in that it holds a site's names, or several students and no `src`.
fn wrapper(entries: &[Entry]) -> Option<String> {
    let names_at = |depth: usize| -> BTreeSet<&String> {
        let is_owned = |entry: &&Entry| {
            let is_folder =
                entry.path.len() > depth + 1 || matches!(entry.content, Content::Folder);
            entry.path.iter().take(depth).all(|part| stays_inside(part))
                && entry
                    .path
                    .get(depth)
                    .is_some_and(|name| owner(name, is_folder, &entry.content).is_some())
        };
        entries.iter().filter(is_owned).map(|entry| &entry.path[depth]).collect()
    };
    let (tops, inside) = (names_at(0), names_at(1));
    let is_project = |name: &&String| *name == "src" || Language::of(Path::new(name)).is_some();
    let holds_class = inside.iter().any(|name| sites::label(name).is_some())
        || inside.len() > 1 && !inside.iter().any(is_project);
    let top = tops.first().filter(|top| tops.len() == 1 && sites::label(top).is_none())?;
    holds_class.then(|| top.to_string())
}

/// Leaves out what a student has since sent again.
fn latest(mut sent: Vec<(Version, Entry)>) -> Vec<Entry> {
    sent.sort_by_key(|(version, _)| Reverse(version.clone()));
    let newest = sent[0].0.clone();
    if let Some((Version::Undated(date), _)) =
        sent.first().filter(|_| sent.iter().any(|(version, _)| *version != newest))
    {
        let why = "of several submissions, this date does not tell which is the last".into();
        return vec![Entry { path: vec![date.clone()], content: Content::Refused(why) }];
    }
    let mut names = HashSet::new();
    let kept = |(version, mut entry): (Version, Entry)| {
        match (&version, entry.path.first_mut()) {
            (Version::Dated(_), _) if version != newest => return None,
            (Version::Attachment(_), Some(file)) => {
                let original = sites::without_copy_number(file);
                if names.insert(original.clone().unwrap_or_else(|| file.clone())) {
                    *file = original.unwrap_or_else(|| file.clone());
                } else if original.is_none() || file.ends_with(".java") {
                    // But `part-1.py` stays beside `part-2.py`, of which it may be no copy.
                    return None;
                }
            }
            _ => {}
        }
        Some(entry)
    };
    sent.into_iter().filter_map(kept).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(paths: &[&str]) -> Vec<String> {
        let entry = |path: &&str| Entry {
            path: path.split('/').map(String::from).collect(),
            content: Content::Zipped(0),
        };
        let line = |Submission { student, entries }| {
            let shown = |entry: &Entry| match &entry.content {
                Content::Refused(why) => why.clone(),
                _ => entry.path.join("/"),
            };
            let paths: Vec<_> = entries.iter().map(shown).collect();
            format!("{} ({}): {}", student.name, student.id, paths.join(" "))
        };
        submissions(paths.iter().map(entry).collect()).into_iter().map(line).collect()
    }

    #[test]
    fn a_student_is_a_folder_an_archive_or_one_source() {
        assert_eq!(
            sorted(&["Cy.py", "ann/src/A.java", "ben.ZIP", "notes.txt", "../up.py"]),
            ["ann (): src/A.java", "ben (): ben.ZIP", "Cy (): Cy.py"]
        );
    }

    #[test]
    fn a_folder_around_the_class_is_no_student_but_a_class_of_one_is() {
        assert_eq!(
            sorted(&["hw/ann/a.c", "hw/ben.zip", "notes.txt"]),
            ["ann (): a.c", "ben (): ben.zip"]
        );
        assert_eq!(sorted(&["hw/ann_1_2_a.c"]), ["ann (1): a.c"]);
        assert_eq!(sorted(&["ann/src/a.c", "ann/doc/a.md"]), ["ann (): src/a.c doc/a.md"]);
        assert_eq!(sorted(&["ann/a.c", "ann/b.c"]), ["ann (): a.c b.c"]);
    }

    #[test]
    fn canvas_files_get_their_names_back_and_the_newest_copy_wins() {
        assert_eq!(
            sorted(&[
                "a_1_9_Game.java",
                "a_LATE_1_11_Game-2.java",
                "a_1_10_Game-1.java",
                "a_2_5_x.h"
            ]),
            ["a (1): Game.java", "a (2): x.h"]
        );
        assert_eq!(sorted(&["a_1_1_part-1.py", "a_1_2_part-2.py"]), ["a (1): part.py part-1.py"]);
    }

    #[test]
    fn only_the_last_brightspace_submission_counts() {
        let [old, new] =
            ["7-5 - Al - Sep 30, 2024 900 PM/old.c", "7-5 - Al - Oct 1, 2024 800 AM/new.c"];
        assert_eq!(sorted(&[old, new]), ["Al (7): new.c"]);
        assert_eq!(
            sorted(&["7-5 - Al - 1.2.24/a.c", "7-5 - Al - 1.2.24/b.c"]),
            ["Al (7): a.c b.c"]
        );
        assert!(sorted(&[old, "7-5 - Al - 1.2.24/new.c"])[0].contains("which is the last"));
    }
}
