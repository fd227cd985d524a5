//! The programs in a submission, and the commands that build and run each.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::Path;
use std::ptr;

use super::outline::includes;
use super::shell::argument;
use super::source::{Language, Source};
use crate::tool::check::Coursework;

/// A class's time goes on starting the JVM. Joining strings inline spares each run from generating
/// classes for that, and the quick compiler is enough for `javac` itself.
const JAVAC: &str = "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -XDstringConcat=inline \
                     -proc:none -nowarn -encoding UTF-8 -cp . -d .";
const JAVA: &str = "java -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xmx512m \
                    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp .";
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const BINARY: &str = if cfg!(windows) { "a.exe" } else { "./a.out" };
const NOWHERE: &str = if cfg!(windows) { "NUL" } else { "/dev/null" };

pub struct Program<'a> {
    /// What a command would call it: its class, its script or its binary.
    pub name: String,
    /// The one with its main comes first.
    pub sources: Vec<&'a Source>,
    /// How many of the exercise's keywords they hold.
    keywords: usize,
    pub build: String,
    pub run: String,
    /// Commands that succeed wherever the tools for those two are installed.
    pub tool_tests: Vec<String>,
}

/// The likeliest to play this exercise come first, and of equals the one that needs least.
pub fn programs<'a>(all: &'a [Source], coursework: &Coursework) -> Vec<Program<'a>> {
    let mains = all.iter().filter(|source| !is_only_imported(source, all));
    let mains =
        mains.flat_map(|source| source.outline.mains.iter().map(move |main| (source, main)));
    let mut programs: Vec<_> =
        mains.map(|(source, main)| Program::new(main, source, all, coursework)).collect();
    programs.sort_by_key(|Program { keywords, sources, .. }| {
        (Reverse(*keywords), sources.len(), sources[0].path.as_os_str().len())
    });
    programs
}

fn is_only_imported(source: &Source, all: &[Source]) -> bool {
    let imports = |other: &Source| {
        other.language == Language::Python
            && other.outline.needs.iter().any(|name| source.outline.provides.contains(name))
    };
    source.language == Language::Python
        && !source.text.contains("__main__")
        && all.iter().filter(|other| !ptr::eq(*other, source)).any(imports)
}

impl<'a> Program<'a> {
    fn new(main: &str, source: &'a Source, all: &'a [Source], coursework: &Coursework) -> Self {
        let sources = source.with_needs(all);
        let texts =
            sources.iter().map(|source| format!("{} {}", source.path.display(), source.text));
        let text = texts.collect::<String>().to_lowercase();
        let keywords = coursework.keywords.iter().filter(|&word| text.contains(word)).count();
        let files = arguments(sources.iter().map(|source| &*source.path));
        let (name, build, run, tool_tests) = match sources[0].language {
            Language::Java => {
                let package = &sources[0].outline.package;
                let class =
                    if package.is_empty() { main.into() } else { format!("{package}.{main}") };
                let tests = vec!["javac -version".into(), format!("{JAVA} -version")];
                (main, format!("{JAVAC} {files}"), format!("{JAVA} {}", argument(&class)), tests)
            }
            Language::Python => {
                let tests = vec![format!("{PYTHON} --version")];
                (
                    main,
                    format!("{PYTHON} -I -m py_compile {files}"),
                    python(main, sources[0]),
                    tests,
                )
            }
            Language::C | Language::Cpp => {
                let is_cpp = sources.iter().any(|source| source.language == Language::Cpp);
                let compiler = if is_cpp { "c++" } else { "cc" };
                let build = c_build(compiler, &sources, all);
                (BINARY, build, BINARY.into(), vec![format!("{compiler} --version")])
            }
        };
        Self { name: name.into(), sources, keywords, build, run, tool_tests }
    }

    pub fn main(&self) -> &'a Source {
        self.sources[0]
    }

    /// One keyword may be chance.
    pub fn is_likely(&self) -> bool {
        self.keywords > 1
    }

    /// Whether `other` may be another version of this solution, rather than a driver, a part or a
    /// copy of it.
    pub fn is_rivalled_by(&self, other: &Self) -> bool {
        let has =
            |one: &Self, source: &Source| one.sources.iter().any(|own| own.text == source.text);
        let covers = |one: &Self, other: &Self| other.sources.iter().all(|source| has(one, source));
        other.is_likely()
            && other.keywords >= self.keywords
            && !covers(self, other)
            && !covers(other, self)
    }
}

/// A module that imports from its own package must be started from outside that.
fn python(module: &str, source: &Source) -> String {
    let folder = source.folder();
    let package = folder.file_name().unwrap_or_default().to_string_lossy();
    let from_package = ["from .".into(), format!("from {package}."), format!("import {package}.")];
    let (folder, start) = match folder.parent() {
        Some(above) if from_package.iter().any(|import| source.text.contains(import)) => {
            (above, format!("-m {}", argument(&format!("{package}.{module}"))))
        }
        _ => (folder, argument(&format!("./{module}.py"))),
    };
    format!("cd {} && {PYTHON} -X utf8 -u {start}", arguments([folder]))
}

/// What C needs cannot always be told from its text, and neither C++ standard takes all that the
/// other does. So a failed build is tried again, silently, with every file that has no main.
fn c_build(compiler: &str, needed: &[&Source], all: &[Source]) -> String {
    let is_part = |source: &&Source| {
        needed[0].language.can_use(source.language) && source.outline.mains.is_empty()
    };
    let every: Vec<_> = [needed[0]].into_iter().chain(all.iter().filter(is_part)).collect();
    let build = |standard, sources| {
        let standard = if compiler == "c++" { standard } else { "" };
        format!("{compiler}{standard} -w {} -lm -o {BINARY}", c_inputs(sources))
    };
    format!(
        "{} || {} > {NOWHERE} 2>&1",
        build(" -std=gnu++17", needed),
        build(" -std=gnu++20", &every)
    )
}

/// The folders of the headers, and the files that no other includes.
fn c_inputs(sources: &[&Source]) -> String {
    let included: BTreeSet<_> = sources.iter().flat_map(|source| includes(&source.text)).collect();
    let is_unit = |source: &&&Source| {
        !source.is_header() && !included.iter().any(|name| source.path.ends_with(name))
    };
    let folders: BTreeSet<_> =
        sources.iter().map(|source| source.folder()).chain([Path::new("")]).collect();
    let folders = folders.into_iter().map(|folder| format!("-iquote {} ", arguments([folder])));
    folders.collect::<String>()
        + &arguments(sources.iter().filter(is_unit).map(|source| &*source.path))
}

/// Each begins with `./`, so that no student's file name is taken for an option.
fn arguments<'a>(paths: impl IntoIterator<Item = &'a Path>) -> String {
    let one = |path| argument(&Path::new(".").join(path).to_string_lossy());
    paths.into_iter().map(one).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    const DICE: Coursework = Coursework { name: "", keywords: &["dice", "roll"], classes: &[] };

    fn read(files: &[(&str, &str)]) -> Vec<Source> {
        let source = |&(path, text): &(&str, &str)| {
            Source::new(Path::new(path), Language::of(Path::new(path)).unwrap(), text.into())
        };
        files.iter().map(source).collect()
    }

    fn files(program: &Program) -> Vec<String> {
        program.sources.iter().map(|source| source.path.to_str().unwrap().into()).collect()
    }

    #[test]
    fn a_java_program_is_its_main_and_the_classes_that_it_can_see() {
        let sources = read(&[
            ("Calc.java", "package b; class Calc { Stack s; static void main(String[] a) { oops"),
            ("Node.java", "package a; class Node { oops"),
            ("Stack.java", "package b; interface Stack { oops"),
            ("Ring.java", "package lists; public class Ring { class Node {} }"),
            ("Parts.java", "package a; class Parts {} class Die { void roll() {} }"),
            (
                "One.java",
                "package a; import lists.*; import java.util.Stack; // Calc\n\
                 class Helper {} class One { Die d; Ring.Node n; static void main(String... a) {} }",
            ),
        ]);
        let found = programs(&sources, &DICE);
        assert_eq!(files(&found[0]), ["One.java", "Parts.java", "Ring.java"]);
        assert!(found[0].run.contains("a.One"));
        assert_eq!(files(&found[1]), ["Calc.java", "Stack.java"]);
        assert!(!found[0].is_rivalled_by(&found[1]));
    }

    #[test]
    fn an_older_copy_keeps_to_its_own_folder_and_is_a_rival() {
        let main = "class Dice { Die d; void main() {} }";
        let sources = read(&[
            ("Dice.java", main),
            ("Die.java", "class Die { int roll; }"),
            ("old/Dice.java", main),
            ("old/Die.java", "class Die { long roll; }"),
        ]);
        let found = programs(&sources, &DICE);
        assert_eq!(files(&found[0]), ["Dice.java", "Die.java"]);
        assert_eq!(files(&found[1]), ["old/Dice.java", "old/Die.java"]);
        assert!(found[0].is_rivalled_by(&found[1]));
    }

    #[test]
    fn a_c_program_links_what_it_calls_and_no_other_main() {
        let sources = read(&[
            ("calc.c", "int push(void) { return 0; } int main(void) { return push(); }"),
            ("dice.c", "#include \"ring.h\"\n#include \"die.c\"\nint main() { push(); say(); }"),
            ("die.c", "int roll(void) { return 4; }"),
            ("inc/ring.h", "void push(void); void pop(void);"),
            ("ring.c", "void push(void) {}"),
            ("stack.c", "void push(void) {} void pop(void) {} static void say(void) {}"),
            ("text.cpp", "namespace text { void say(void) {} }"),
        ]);
        let found = programs(&sources, &DICE);
        assert_eq!(files(&found[0]), ["dice.c", "inc/ring.h", "ring.c", "die.c", "text.cpp"]);
        assert!(!found[0].build.contains("die.c") && !found[0].build.contains("ring.h"));
    }

    #[test]
    fn a_python_module_that_is_only_imported_is_no_program() {
        let sources =
            read(&[("a/dice.py", "def roll(): pass"), ("a/go.py", "from .dice import roll")]);
        let found = programs(&sources, &DICE);
        assert_eq!(found.iter().map(files).collect::<Vec<_>>(), [["a/go.py", "a/dice.py"]]);
        assert!(found[0].run.contains("a.go"));
    }
}
