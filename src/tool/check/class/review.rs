//! What a program's output cannot show: whether the student wrote the list. This only asks a
//! person to look, and never changes a score.

use std::collections::BTreeSet;

use super::source::{Language, Source};
use crate::tool::check::Coursework;
use crate::tool::text::listed;

pub fn review(sources: &[&Source], coursework: &Coursework) -> Vec<String> {
    let own: BTreeSet<&str> =
        sources.iter().flat_map(|source| &source.outline.classes).map(String::as_str).collect();
    let borrowed: BTreeSet<&str> =
        sources.iter().flat_map(|source| library_lists(source, &own)).collect();

    let plain = |name: &str| name.replace('_', "").to_lowercase();
    let is_missing = |class: &&str| !own.iter().any(|name| plain(name).contains(&plain(class)));
    let has_classes = sources.iter().any(|source| source.language != Language::C);
    let missing =
        coursework.classes.iter().copied().filter(|class| has_classes && is_missing(class));

    let reason = |words, names: Vec<&str>| {
        (!names.is_empty()).then(|| format!("{words} {}", listed(&names)))
    };
    let reasons = [
        reason("uses the library's", Vec::from_iter(borrowed)),
        reason("lacks the class", missing.collect()),
    ];
    reasons.into_iter().flatten().collect()
}

/// The language's own lists and stacks that a file uses. An import alone is no use.
fn library_lists<'a>(source: &'a Source, own: &BTreeSet<&str>) -> Vec<&'a str> {
    let tokens = source.tokens();
    let used = |at: usize| match (source.language, &tokens[at..]) {
        (
            Language::Java,
            &[name @ ("LinkedList" | "ArrayDeque" | "Stack"), "<" | "(" | ":", ..],
        ) => (!own.contains(name) || source.text.contains(&format!("java.util.{name}")))
            .then_some(name),
        (Language::Python, &[name @ ("deque" | "LifoQueue"), "(", ..])
        | (
            Language::C | Language::Cpp,
            &[name @ ("list" | "forward_list" | "deque" | "stack"), "<", ..],
        ) => (!own.contains(name)).then_some(name),
        _ => None,
    };
    (0..tokens.len()).filter_map(used).collect()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn reasons(language: Language, text: &str) -> Vec<String> {
        let coursework = Coursework { name: "", keywords: &[], classes: &["ArrayStack"] };
        review(&[&Source::new(Path::new("a"), language, text.into())], &coursework)
    }

    #[test]
    fn only_code_that_uses_the_librarys_list_is_named() {
        let honest = "import java.util.LinkedList; // no new ArrayDeque<>()\n\
                      interface Stack<E> {} class MyArrayStack<E> implements Stack<E> {}";
        assert_eq!(reasons(Language::Java, honest), [""; 0]);
        assert_eq!(
            reasons(Language::Java, "class A { Stack<E> a; Object b = new LinkedList(); }"),
            ["uses the library's LinkedList and Stack", "lacks the class ArrayStack"]
        );
        assert_eq!(
            reasons(Language::Python, "class array_stack: a = deque()"),
            ["uses the library's deque"]
        );
        assert_eq!(
            reasons(Language::Cpp, "struct ArrayStack { std::list<int> a; };"),
            ["uses the library's list"]
        );
        assert_eq!(reasons(Language::C, "int stack[9];"), [""; 0]);
    }
}
