//! `check --class`. A student is a shell script, except in the ignored tests, which need compilers.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::support::{Ran, SIM, command, run, sim_in};

type Files<'a> = [(&'a str, &'a [u8])];
type Row = BTreeMap<String, String>;

const SCRIPTS: &str = "dice check --class class --out marks --program 'sh run.sh' --runs 4";

fn correct() -> String {
    format!("exec '{SIM}' dice -q")
}

fn with_a_nine() -> String {
    format!("'{SIM}' dice -q | sed '5s/rolled ./rolled 9/'")
}

fn zipped(files: &Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        match bytes.strip_prefix(b"-> ") {
            Some(target) => {
                let target = str::from_utf8(target).unwrap();
                zip.add_symlink(name, target, SimpleFileOptions::default()).unwrap();
            }
            None => {
                zip.start_file(name, SimpleFileOptions::default()).unwrap();
                zip.write_all(bytes).unwrap();
            }
        }
    }
    zip.finish().unwrap().into_inner()
}

struct Desk(TempDir);

impl Desk {
    fn with(files: &Files) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, bytes)| desk.put(name, bytes));
        desk
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn sim(&self, line: &str) -> Ran {
        sim_in(self.0.path(), line)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn rows(&self) -> Vec<Row> {
        let csv = self.read("marks/grades.csv");
        csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
    }

    fn columns(&self, names: &str) -> Vec<String> {
        let cells =
            |row: &Row| names.split(' ').map(|name| &*row[name]).collect::<Vec<_>>().join("|");
        self.rows().iter().map(cells).collect()
    }

    /// A script that first adds a line to the file `runs`.
    fn counting(&self, name: &str, script: &str) -> String {
        format!("echo {name} >> '{}/runs'; {script}", self.0.path().display())
    }
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in:\n{text}"));
}

#[test]
fn each_sites_download_gives_the_same_marks() {
    let (good, bad) = (correct(), with_a_nine());
    let (good, bad) = (good.as_bytes(), bad.as_bytes());
    let inner = zipped(&[("hw\\run.sh", bad), ("__MACOSX/hw/._run.sh", b"")]);
    let downloads: [(&Files, _); 4] = [
        (&[("all/Ann/run.sh", good), ("all/Bo.zip", &inner), ("all/desktop.ini", b"")], ["", ""]),
        (
            &[
                ("Ann_1_8_run.sh", bad),
                ("Ann_LATE_1_9_run-1.sh", good),
                ("Bo_2_7_hw-2.zip", &inner),
            ],
            ["1", "2"],
        ),
        (
            &[
                ("Ann_1_assignsubmission_file/run.sh", good),
                ("Bo_2_assignsubmission_file_/a.zip", &inner),
            ],
            ["1", "2"],
        ),
        (
            &[
                ("1-5 - Ann - Oct 1, 2024 900 AM/run.sh", good),
                ("1-5 - Ann - Sep 30, 2024 1100 PM/run.sh", bad),
                ("2-5 - Bo - Sep 9, 2024 100 PM/hw.zip", &inner),
                ("index.html", b""),
            ],
            ["1", "2"],
        ),
    ];
    for (files, [ann, bo]) in downloads {
        let desk = Desk::with(&[("class", &zipped(files))]);
        let ran = desk.sim(SCRIPTS);
        assert_eq!(
            desk.columns("student id verdict dice"),
            [format!("Ann|{ann}|pass|1"), format!("Bo|{bo}|fail|0")]
        );
        assert!(ran.status == 1 && !ran.err.contains("warning"), "{}", ran.err);
        assert_eq!(fs::read(desk.0.path().join("class")).unwrap(), zipped(files));
    }
}

#[test]
fn feedback_has_the_cause_the_transcript_and_its_reading() {
    let desk = Desk::with(&[("class/bo/run.sh", with_a_nine().as_bytes())]);
    assert_has(&desk.sim(SCRIPTS).out, &["1 student: 0 pass, 1 fail", "Broken most\ndice"]);
    let feedback = desk.read("marks/bo.txt");
    assert_has(&feedback, &["rule dice", "cause", "rolled 9", "understood"]);
    assert!(!feedback.contains(std::env::temp_dir().to_str().unwrap()), "{feedback}");
}

#[test]
fn a_bad_submission_is_named_and_changes_no_other() {
    let good = correct();
    let deep = (0..3).fold(zipped(&[]), |inner, _| zipped(&[("in.zip", &inner)]));
    let class = zipped(&[
        ("big.zip", &zipped(&[("zeros", &vec![0; 65 << 20])])),
        ("broken.zip", b"PK and no more"),
        ("deep.zip", &deep),
        ("empty/.DS_Store", b""),
        ("empty/", b""),
        ("escape/../../escaped", b""),
        ("flood/run.sh", b"yes"),
        ("good/run.sh", good.as_bytes()),
        ("hang/run.sh", b"sleep 60"),
        ("link/run.sh", b"-> ../good/run.sh"),
        ("../stray", b""),
    ]);
    let desk = Desk::with(&[("class", &class), ("deep/tmp/.keep", b"")]);
    let mut sim = command(&format!("{SCRIPTS} --timeout 2"));
    let ran = run(sim.current_dir(desk.0.path()).env("TMPDIR", desk.0.path().join("deep/tmp")));
    assert_has(&ran.err, &["../stray"]);
    let rows: BTreeMap<_, _> =
        desk.rows().into_iter().map(|row| (row["student"].clone(), row)).collect();
    for (student, cause) in [
        ("big", "big.zip: zeros: the submission passes the limit of 64 MiB"),
        ("broken", "broken.zip: invalid Zip"),
        ("deep", "limit of 3 zips"),
        ("empty", "no files"),
        ("escape", "../../escaped: its path leaves the folder"),
        ("link", "run.sh: it is a link"),
    ] {
        assert_has(&rows[student]["review"], &["unreadable", cause]);
        assert_eq!([&rows[student]["score"], &rows[student]["dice"]], ["", ""]);
    }
    assert_eq!(rows["good"]["verdict"], "pass");
    assert!(rows["hang"]["verdict"] != "pass" && rows["flood"]["verdict"] != "pass");
    assert_eq!(walkdir::WalkDir::new(desk.0.path().join("deep")).into_iter().count(), 3);
}

#[test]
fn a_students_name_stays_text_and_gets_a_file_of_its_own() {
    let names = ["=1+1", "Zoë, \"Z\"", "a\u{1b}[2J", "grades", "x y", "X?y"];
    let paths = names.map(|name| format!("{name}/run.sh"));
    let desk = Desk::with(&[("class", &zipped(&paths.each_ref().map(|path| (&**path, &b""[..]))))]);
    assert!(!desk.sim(SCRIPTS).out.contains('\u{1b}'));
    assert!(desk.read("marks/grades.csv").starts_with('\u{feff}'));
    assert_eq!(
        desk.columns("student"),
        ["'=1+1", "a\\u{1b}[2J", "grades", "x y", "X?y", "Zoë, \"Z\""]
    );
    assert_eq!(fs::read_dir(desk.0.path().join("marks")).unwrap().count(), names.len() + 2);
}

#[test]
fn a_second_run_redoes_only_what_has_changed() {
    let desk = Desk::with(&[]);
    let rerun = |flags: &str| {
        desk.put("runs", "");
        desk.sim(&format!("{SCRIPTS} {flags}"));
        ["ann", "bo"].map(|name| desk.read("runs").contains(name))
    };
    desk.put("class/ann/run.sh", desk.counting("ann", &correct()));
    desk.put("class/bo/run.sh", desk.counting("bo", &with_a_nine()));
    assert_eq!(rerun(""), [true, true]);
    let grades = desk.read("marks/grades.csv");
    assert_eq!(rerun("-q --threads 1"), [false, false]);
    assert_eq!(desk.read("marks/grades.csv"), grades);
    desk.put("class/bo/run.sh", desk.counting("bo", &correct()));
    assert_eq!(rerun(""), [false, true]);
    assert_eq!(desk.columns("verdict"), ["pass", "pass"]);
    fs::remove_file(desk.0.path().join("marks/ann.txt")).unwrap();
    assert_eq!(rerun(""), [true, false]);
    assert_eq!(rerun("--two-five lucky"), [true, true]);
    assert_eq!(rerun("--two-five lucky --points dice=3"), [true, true]);
}

#[test]
fn nothing_that_we_did_not_write_is_overwritten() {
    let good = correct();
    let desk = Desk::with(&[("class/ann/run.sh", good.as_bytes()), ("marks/ann.txt", b"mine")]);
    let ran = desk.sim(SCRIPTS);
    assert!(ran.status == 2 && ran.err.contains("ann.txt is not as sim wrote it"), "{}", ran.err);
    assert_eq!(desk.read("marks/ann.txt"), "mine");
    assert_eq!(desk.columns("verdict"), ["pass"]);

    desk.sim(&SCRIPTS.replace("dice", "goose")).refuses("it has the marks for dice");
    let edited = desk.read("marks/grades.csv") + "bo,,pass\n";
    desk.put("marks/grades.csv", &edited);
    desk.sim(SCRIPTS).refuses("grades.csv is not as sim wrote it");
    assert_eq!(desk.read("marks/grades.csv"), edited);

    desk.sim(&SCRIPTS.replace("marks", "none/../class/marks")).refuses("inside the download");
    assert!(!desk.0.path().join("class/marks").exists());
}

#[test]
fn finished_marks_survive_an_interruption() {
    let desk = Desk::with(&[("class/ann/run.sh", correct().as_bytes()), ("runs", b"")]);
    desk.put("class/bo/run.sh", desk.counting("bo", "sleep 60"));
    let mut sim = Command::new(SIM);
    sim.args(shlex::split(SCRIPTS).unwrap()).current_dir(desk.0.path());
    let mut sim = sim.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while desk.read("runs").is_empty() {
        assert!(sim.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill {}", sim.id())]).status().unwrap();
    assert!(!sim.wait().unwrap().success());
    assert_eq!(desk.columns("student dice"), ["ann|1", "bo|"]);
    assert_has(&desk.rows()[1]["review"], &["not marked"]);
}

#[test]
fn a_failed_build_scores_0_but_a_missing_tool_is_the_teachers_error() {
    let good = correct();
    let desk = Desk::with(&[
        ("class/ann/game.txt", good.as_bytes()),
        ("class/bo/Game.java", b"class Game { public static void main(String[] a) {} }"),
        ("class/cy/Game.java", b"class Game { public static void main(String[] a) {} }"),
    ]);
    desk.sim(&format!("{SCRIPTS} --build 'cp game.txt run.sh'"));
    assert_eq!(desk.columns("verdict dice"), ["pass|1", "fail|0", "fail|0"]);
    assert_has(&desk.rows()[1]["review"], &["does not compile"]);
    assert_has(&desk.read("marks/bo.txt"), &["cp: ", "game.txt"]);

    desk.sim(&format!("{SCRIPTS} --build no-such-compiler")).refuses("no-such-compiler");
    let ran = desk.sim(&format!("{SCRIPTS} --build 'cd . && no-such-compiler'"));
    assert_eq!((ran.status, ran.err.matches("error:").count()), (2, 1), "{}", ran.err);
    assert_eq!(desk.columns("score"), ["", "", ""]);

    let only_shell = desk.0.path().join("bin");
    fs::create_dir(&only_shell).unwrap();
    std::os::unix::fs::symlink("/bin/sh", only_shell.join("sh")).unwrap();
    let mut sim = command("dice check --class class --out marks");
    let ran = run(sim.current_dir(desk.0.path()).env("PATH", only_shell));
    assert_eq!((ran.status, ran.err.matches("error:").count()), (2, 1), "{}", ran.err);
    assert_has(&ran.err, &["javac"]);
    assert_eq!(desk.columns("score"), ["", "", ""]);
}

#[test]
fn the_wrapper_gets_every_build_and_run() {
    let script = format!("test \"$INSIDE\" && {}", correct());
    let desk = Desk::with(&[("class/ann/run.sh", script.as_bytes())]);
    desk.sim(&format!("{SCRIPTS} --wrap no-such-wrapper")).refuses("no-such-wrapper");
    desk.sim(&format!("{SCRIPTS} --build 'true && test $INSIDE' --wrap 'env INSIDE=1'")).ok();
}

#[test]
fn a_download_that_cannot_be_used_is_refused() {
    Desk::with(&[]).sim(SCRIPTS).refuses("cannot read class");
    Desk::with(&[("class", b"text")]).sim(SCRIPTS).refuses("invalid Zip");
    Desk::with(&[("class/index.html", b"")]).sim(SCRIPTS).refuses("no submission");
}

#[test]
#[ignore = "needs javac, python3, cc and c++"]
fn the_example_class_is_marked() {
    let (desk, class) = (Desk::with(&[]), Path::new("examples/class").canonicalize().unwrap());
    let out = desk.sim(&format!("dice check --class '{}' --out marks", class.display())).out;
    let table = out.split("\n\n").next().unwrap();
    assert_has(
        &fs::read_to_string("docs/teaching.md").unwrap(),
        &[&format!("```text\n{table}\n```")],
    );
    assert_eq!(
        desk.columns("student verdict score-floor plain-roll"),
        [
            "ada|pass|1|1",
            "ben|fail|0|1",
            "cy|pass|1|1",
            "di|unreadable||",
            "ed|fail|0|0",
            "flo|fail|1|1"
        ]
    );
    let (rows, review) = (desk.rows(), desk.columns("review"));
    assert_eq!(rows[0]["score"], rows[0]["max_score"]);
    assert_eq!([&review[0], &review[2], &review[4]], ["", "", "does not compile"]);
    assert_has(&review[1], &["LinkedList", "lacks the class CircularDoublyLinkedList and Game"]);
    assert_has(&review[3], &["the same game every time"]);
    assert_has(&desk.read("marks/ed.txt"), &["Game.java:9: error"]);
}

#[test]
#[ignore = "needs javac"]
fn java_is_built_as_canvas_and_windows_leave_it() {
    let source =
        |path: &str| fs::read_to_string(format!("examples/class/ada/src/{path}.java")).unwrap();
    let game = format!("\u{feff}{}", source("dice/Game").replace('\n', "\r\n"));
    let list = [b"// Zo\xEB\n", source("lists/CircularDoublyLinkedList").as_bytes()].concat();
    let decoy = "class Dice { public static void main(String[] a) { \
                 System.out.println(\"To do: dice roll snake lucky score eliminate\"); } }";
    let desk = Desk::with(&[
        ("class/ada_1_2_Game-1.java", game.as_bytes()),
        ("class/ada_1_3_CircularDoublyLinkedList.java", &list),
        ("class/ada_1_4_Calculator.java", source("calc/Calculator").as_bytes()),
        ("class/ada_1_5_$(true) 'x.java", decoy.as_bytes()),
    ]);
    desk.sim("dice check --class class --out marks --runs 4").ok();
    assert_eq!(desk.columns("plain-roll"), ["1"]);
    assert_has(&desk.read("marks/ada-1.txt"), &["Game.java"]);
    desk.sim("dice check --class class --out named --runs 4 --program 'java dice.Game'").ok();
    desk.sim("calc check --class class --out calc");
    assert_has(&desk.read("calc/ada-1.txt"), &["Calculator.java:6: error"]);
}

#[test]
#[ignore = "needs python3 and cc"]
fn an_error_in_another_exercise_costs_nothing_in_c_or_python() {
    let source = |path: &str| fs::read_to_string(format!("examples/class/{path}")).unwrap();
    let desk = Desk::with(&[
        ("class/c/hw/calc.c", b"int main(void) { undo redo"),
        ("class/c/hw/stack.c", b"void push(void) { oops"),
        ("class/global/limit.c", b"int limit = 100;"),
        ("class/python/calc.py", b"def undo(redo:"),
    ]);
    for (folder, target) in [("c/hw", "100"), ("global", "limit")] {
        let main = source("flo/main.c").replace("100", target);
        desk.put(&format!("class/{folder}/main.c"), format!("extern int limit;\n{main}"));
        desk.put(&format!("class/{folder}/include/ring.h"), source("flo/ring.h"));
        desk.put(&format!("class/{folder}/ring.c"), source("flo/ring.c"));
    }
    desk.put("class/python/game/ring.py", source("cy/ring.py"));
    desk.put("class/python/game/play.py", source("cy/play.py").replace("from ring", "from .ring"));
    desk.put("class/python/next.py", "dice roll snake lucky score");
    desk.sim("dice check --class class --out marks --runs 4");
    assert_eq!(desk.columns("student plain-roll"), ["c|1", "global|1", "python|1"]);
    assert_has(&desk.rows()[2]["review"], &["next.py does not compile"]);
}
