//! The import rules of `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

/// A module's path from the crate's root.
type Module = Vec<String>;

const EXERCISES: [&str; 4] = ["calc", "dice", "entities", "goose"];

/// The paths that a file mentions, outside its tests.
#[derive(Default)]
struct File {
    used: Vec<Module>,
    /// Passing a name on is no use of it.
    exported: Vec<Module>,
}

impl Visit<'_> for File {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let is_private = matches!(item.vis, Visibility::Inherited);
        let paths = if is_private { &mut self.used } else { &mut self.exported };
        paths.extend(leaves(&item.tree));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.used.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

fn leaves(tree: &UseTree) -> Vec<Module> {
    match tree {
        UseTree::Path(path) => {
            let under = |rest| [vec![path.ident.to_string()], rest].concat();
            leaves(&path.tree).into_iter().map(under).collect()
        }
        UseTree::Name(name) => vec![vec![name.ident.to_string()]],
        UseTree::Rename(name) => vec![vec![name.ident.to_string()]],
        UseTree::Glob(_) => vec![Vec::new()],
        UseTree::Group(group) => group.items.iter().flat_map(leaves).collect(),
    }
}

fn files() -> BTreeMap<Module, File> {
    let paths = walkdir::WalkDir::new("src").into_iter().map(|entry| entry.unwrap().into_path());
    let read = |path: &Path| {
        let mut file = File::default();
        file.visit_file(&syn::parse_file(&std::fs::read_to_string(path).unwrap()).unwrap());
        let stem = path.with_extension("");
        let parts = stem.iter().skip(1).map(|part| part.to_str().unwrap().to_owned());
        (parts.filter(|part| part != "mod" && part != "lib").collect(), file)
    };
    paths.filter(|path| path.extension() == Some("rs".as_ref())).map(|path| read(&path)).collect()
}

/// The module that defines what a path names. For another crate's, that is `from` itself.
fn resolve(files: &BTreeMap<Module, File>, from: &Module, path: &[String]) -> Module {
    let Some((first, rest)) = path.split_first() else { return from.clone() };
    let child = [&from[..], std::slice::from_ref(first)].concat();
    match first.as_str() {
        "crate" => resolve(files, &Vec::new(), rest),
        "super" => resolve(files, &from[..from.len() - 1].to_vec(), rest),
        _ if files.contains_key(&child) => resolve(files, &child, rest),
        _ => {
            let File { used, exported } = &files[from];
            let is_source = |it: &&Module| it.last() == Some(first) && it[0] != *first;
            let source = exported.iter().chain(used).find(is_source);
            source.map_or(from.clone(), |source| resolve(files, from, source))
        }
    }
}

/// Each file with one that it uses.
fn imports() -> BTreeSet<(Module, Module)> {
    let files = &files();
    let of_file = |(from, file): (&Module, &File)| -> Vec<_> {
        file.used.iter().map(|path| (from.clone(), resolve(files, from, path))).collect()
    };
    files.iter().flat_map(of_file).filter(|(from, to)| from != to).collect()
}

#[test]
fn imports_run_downward_and_only_games_and_app_name_an_exercise() {
    let imports = imports();
    assert!(imports.len() > 300);
    for (from, to) in imports.iter().filter(|(from, to)| from.first() != to.first()) {
        let allowed = match from.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["collections" | "number", ..] => false,
            ["chance", ..] => to[0] == "number",
            ["tool", "games", game, ..] if EXERCISES.contains(&&*to[0]) => game == to[0],
            ["tool", ..] => !EXERCISES.contains(&&*to[0]),
            _ => ["collections", "number", "chance"].contains(&&*to[0]),
        };
        assert!(allowed, "{from:?} imports {to:?}");
    }
    for (from, to) in &imports {
        let is_in = |module: &Module, folder| module.get(1).is_some_and(|it| it == folder);
        let may_name_one = is_in(from, "games") || is_in(from, "app");
        assert!(may_name_one || !is_in(to, "games"), "{from:?} imports {to:?}");
    }
}

#[test]
fn there_is_no_circle_between_folders_or_between_the_files_of_one() {
    // An import counts between the two entries of the folder that holds both its ends.
    let between_siblings = |(from, to): (Module, Module)| {
        let depth = from.iter().zip(&to).take_while(|(from, to)| from == to).count();
        let entry = |it: &Module| {
            format!("{}/{}", it[..depth].join("/"), it.get(depth).map_or("mod", |name| name))
        };
        (entry(&from), entry(&to))
    };
    let mut left: BTreeSet<_> = imports().into_iter().map(between_siblings).collect();
    loop {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = left.iter().cloned().unzip();
        let before = left.len();
        left.retain(|(from, to)| used.contains(from) && users.contains(to));
        if left.len() == before {
            break;
        }
    }
    assert!(left.is_empty(), "{left:#?}");
}

#[test]
fn the_collections_know_no_feature_of_the_tool() {
    for entry in walkdir::WalkDir::new("src/collections") {
        let source = std::fs::read_to_string(entry.unwrap().path()).unwrap_or_default();
        assert!(!source.contains("\"cli\"") && !source.contains("\"games\""));
    }
}
