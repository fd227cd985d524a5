//! What a source file declares and what it refers to, told from its tokens alone.

use std::collections::BTreeSet;

use super::tokens::is_in_word;

#[derive(Debug, Default)]
pub struct Outline {
    /// Java's. Empty for the unnamed package, and in other languages.
    pub package: String,
    /// The classes, at any depth.
    pub classes: BTreeSet<String>,
    /// The names by which another file can ask for this one.
    pub provides: BTreeSet<String>,
    /// The names that another file may provide, the surest first.
    pub needs: Vec<String>,
    /// Each way to start it: in Java a class, and otherwise the file's stem.
    pub mains: Vec<String>,
}

pub fn java(stem: &str, tokens: &[&str]) -> Outline {
    let tokens = without_line_ends(tokens);
    let mut outline = Outline::with_classes(&tokens);
    if let Some(at) = tokens.iter().position(|&token| token == "package") {
        outline.package =
            tokens[at + 1..].iter().take_while(|&&token| token != ";").copied().collect();
    }
    outline.provides.insert(stem.into());
    // The open braces, each with the class whose body it begins.
    let (mut open, mut declared) = (Vec::new(), None);
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["{", ..] => open.push(declared.take()),
            ["}", ..] => drop(open.pop()),
            ["void", "main", "(", ..] => {
                let classes: Vec<&str> = open.iter().flatten().copied().collect();
                outline.mains.push(if classes.is_empty() {
                    stem.into()
                } else {
                    classes.join("$")
                });
            }
            _ => {}
        }
        if let Some(class) = class_at(&tokens[at..]) {
            declared = Some(class);
            outline.provides.extend(open.is_empty().then(|| class.into()));
        }
    }
    // The `Node` of `Ring.Node` is no file's, though that of `lists.Node` is.
    let is_member = |before: &[&str]| matches!(before, [.., outer, "."] if outer.starts_with(char::is_uppercase));
    let names = (0..tokens.len()).filter(|&at| !is_member(&tokens[..at])).map(|at| tokens[at]);
    outline.needs = words(names.filter(|&name| !outline.classes.contains(name)));
    outline
}

/// Any module may be the program: one that nothing imports needs no test of `__name__`.
pub fn python(stem: &str, tokens: &[&str]) -> Outline {
    let imports = tokens.split(|&token| token == "\n").filter(|line| line.contains(&"import"));
    Outline {
        provides: [stem.into()].into(),
        needs: words(imports.flatten().copied()),
        mains: vec![stem.into()],
        ..Outline::with_classes(tokens)
    }
}

/// A file provides its own name, and the functions that it defines. `list.c` provides `list.`
/// too, which `list.h` needs.
pub fn c(file: &str, is_header: bool, text: &str, tokens: &[&str]) -> Outline {
    let tokens = without_line_ends(tokens);
    let mut outline = Outline::with_classes(&tokens);
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    outline.provides.insert(file.into());
    outline.needs = includes(text).map(String::from).collect();
    if is_header {
        outline.needs.push(format!("{stem}."));
    } else {
        outline.provides.insert(format!("{stem}."));
    }
    let (mut depth, mut start, mut called) = (0_usize, 0, Vec::new());
    for (at, &token) in tokens.iter().enumerate() {
        match token {
            "{" if depth == 0 && matches!(tokens[start..at], [.., "namespace", _] | ["extern"]) => {
                start = at + 1;
                continue;
            }
            "{" if depth == 0 && !is_header => match function(&tokens[start..at]) {
                Some("main") => outline.mains = vec![stem.into()],
                name => outline.provides.extend(name.map(String::from)),
            },
            "}" | ";" => start = at + 1,
            _ if depth > 0 => called.push(token),
            _ => {}
        }
        depth = depth.saturating_add_signed(isize::from(token == "{") - isize::from(token == "}"));
    }
    outline.needs.extend(words(called.into_iter()));
    outline
}

/// The file names after `#include`, without their folders.
pub fn includes(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        rest.split(['"', '<', '>']).nth(1)?.rsplit(['/', '\\']).next()
    })
}

/// What a definition with this head offers other files: the function, or a method's class.
fn function<'a>(head: &[&'a str]) -> Option<&'a str> {
    match head[..head.iter().position(|&token| token == "(")?] {
        ["static", ..] | [] => None,
        [.., name, ":", ":", _] | [.., name] => Some(name),
    }
}

impl Outline {
    fn with_classes(tokens: &[&str]) -> Self {
        let classes = (0..tokens.len()).filter_map(|at| class_at(&tokens[at..]));
        Self { classes: classes.map(String::from).collect(), ..Self::default() }
    }
}

fn class_at<'a>(tokens: &[&'a str]) -> Option<&'a str> {
    match *tokens {
        ["class" | "interface" | "enum" | "struct", name, ..] | ["record", name, "(" | "<", ..] => {
            Some(name).filter(|name| name.starts_with(is_in_word))
        }
        _ => None,
    }
}

fn without_line_ends<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    tokens.iter().copied().filter(|&token| token != "\n").collect()
}

fn words<'a>(tokens: impl Iterator<Item = &'a str>) -> Vec<String> {
    let words: BTreeSet<&str> = tokens.filter(|token| token.starts_with(is_in_word)).collect();
    words.into_iter().map(String::from).collect()
}
