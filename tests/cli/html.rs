//! The file that `--html` writes. What it draws is tested in a browser, under `browser/`.

use std::fs;

use crate::support::{command, run, sim, sim_in};

#[test]
fn a_default_page_is_small_and_stands_alone() {
    let folder = tempfile::tempdir().unwrap();
    // With no collisions, the entities run is as long as it can be.
    for line in ["entities --collide 0 --seed 1", "goose --seed 1", "dice --seed 1"] {
        assert_eq!(sim_in(folder.path(), &format!("{line} --html run.html")).ok(), sim(line).ok());
        let page = fs::read_to_string(folder.path().join("run.html")).unwrap();
        assert!(page.len() < 300_000, "{line}: {}", page.len());
        assert!(!page.replace("http://www.w3.org/2000/svg", "").contains("://"));
    }
}

#[test]
fn a_name_cannot_end_the_data() {
    let folder = tempfile::tempdir().unwrap();
    sim_in(folder.path(), "dice --names '</script><b>,<!--,/* scripts */' --html run.html").ok();
    let page = fs::read_to_string(folder.path().join("run.html")).unwrap();
    assert!(!page.contains("<b>") && !page.contains("<!--") && page.contains("/* scripts */"));
}

#[test]
fn a_failure_leaves_the_old_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("old");
    fs::write(&old, "1 2").unwrap();
    sim_in(folder.path(), "dice --players 999 --target 1e6 --html old").refuses("10,000 steps");
    sim_in(folder.path(), "dice --script old --html old").refuses("it is the script");
    sim_in(folder.path(), "dice --html missing/run.html").refuses("cannot write missing/run.html");
    let calc = run(command("calc --summary --html old")
        .current_dir(folder.path())
        .write_stdin(format!("0{}", "\n+ 1".repeat(1000))));
    calc.refuses("1,000 nodes");
    #[cfg(unix)]
    {
        let small_disk =
            format!("trap '' XFSZ; ulimit -f 8; exec '{}' dice --html old", crate::support::SIM);
        run(assert_cmd::Command::new("sh").args(["-c", &small_disk]).current_dir(folder.path()))
            .refuses("cannot write old");
    }
    assert_eq!(
        (fs::read_to_string(old).unwrap(), folder.path().read_dir().unwrap().count()),
        ("1 2".into(), 1)
    );
}

#[test]
fn a_title_names_the_seed_only_if_it_is_used() {
    let folder = tempfile::tempdir().unwrap();
    for (script, title) in [
        ("", "sim dice --players 2 --seed 7"),
        ("2 5", "sim dice --players 2 --seed 7, from a script"),
        ("1 1", "sim dice --players 2, from a script"),
    ] {
        let mut dice = command("dice --players 2 --seed 7 --script - --html run.html");
        run(dice.current_dir(folder.path()).write_stdin(script)).ok();
        let page = fs::read_to_string(folder.path().join("run.html")).unwrap();
        assert!(page.contains(&format!("\"{title}\"")), "{title}");
    }
}

#[cfg(unix)]
mod unix {
    use std::io::{BufRead, BufReader, Write};
    use std::os::unix::process::ExitStatusExt;
    use std::path::Path;
    use std::process::{Child, Command, Stdio};

    use super::*;
    use crate::support::{Ran, SIM};

    /// A shell line, in which `$SIM` is the binary.
    fn shell(folder: &Path, line: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).env("SIM", SIM).current_dir(folder);
        shell
    }

    fn ran(folder: &Path, line: &str) -> Ran {
        run(&mut shell(folder, line).into())
    }

    fn read(folder: &Path, name: &str) -> String {
        fs::read_to_string(folder.join(name)).unwrap()
    }

    #[test]
    fn a_file_that_the_run_uses_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        for (line, cause) in [
            ("$SIM dice --html /dev/stdout >> old", "standard output goes to it"),
            ("$SIM dice --html old >> old", "standard output goes to it"),
            ("$SIM calc --html old < old", "standard input comes from it"),
            ("$SIM dice --script - --html old < old", "standard input comes from it"),
            ("ln old twin; $SIM dice --script old --html twin", "it is the script"),
        ] {
            fs::write(folder.join("old"), "1 2\n").unwrap();
            ran(folder, line).refuses(cause);
            assert_eq!(read(folder, "old"), "1 2\n", "{line}");
        }
        assert_eq!(ran(folder, "$SIM dice -q --html old 2>> old").status, 2);
        assert!(read(folder, "old").starts_with("1 2\nerror: cannot write old"));
        ran(folder, "echo kept > log; $SIM dice --html /dev/fd/3 3>> log").ok();
        assert!(read(folder, "log").starts_with("kept\n<!"));
        assert!(ran(folder, "$SIM dice --html /dev/stdout | cat").ok().starts_with("<!"));
    }

    #[test]
    fn a_link_is_followed_even_to_a_new_file() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        ran(folder, "mkdir site; ln -s site/next link; ln -s new site/next; $SIM dice --html link")
            .ok();
        assert!(folder.join("link").is_symlink() && read(folder, "site/new").starts_with("<!"));
        ran(folder, "ln -s loop loop; $SIM dice --html loop").refuses("symbolic links");
    }

    #[test]
    fn a_closed_pipe_does_not_cut_the_page_short() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::write(folder.join("long"), format!("1{}", "\n?".repeat(2000))).unwrap();
        ran(folder, "$SIM calc --script long --html whole > /dev/null").ok();
        ran(folder, "$SIM calc --script long --html piped | head -1").ok();
        assert!(read(folder, "piped") == read(folder, "whole"));
    }

    /// A calculator that has answered `6 * 7`, and waits for more.
    fn waiting_calculator(folder: &Path, setup: &str) -> Child {
        let mut calc = shell(folder, &format!("{setup} exec $SIM calc -q --html run.html"));
        let mut calc = calc.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        calc.stdin.as_ref().unwrap().write_all(b"6\n* 7\n").unwrap();
        let mut answers = BufReader::new(calc.stdout.as_mut().unwrap()).lines();
        assert_eq!(answers.nth(2).unwrap().unwrap(), "= 42");
        calc
    }

    #[test]
    fn a_signal_leaves_the_page_and_nothing_else() {
        for (name, number) in [("HUP", 1), ("INT", 2), ("TERM", 15)] {
            let folder = tempfile::tempdir().unwrap();
            let folder = folder.path();
            let mut calc = waiting_calculator(folder, "");
            // Whoever runs the tests may have set the signal to be ignored.
            let is_ignored = shell(folder, &format!("kill -{name} $$")).status().unwrap().success();
            ran(folder, &format!("kill -{name} {}", calc.id())).ok();
            let _open_input = calc.stdin.take_if(|_| !is_ignored);
            assert_eq!(calc.wait().unwrap().signal(), (!is_ignored).then_some(number));
            assert!(read(folder, "run.html").contains("= 42"));
            assert_eq!(folder.read_dir().unwrap().count(), 1);
        }
    }

    #[test]
    fn an_ignored_signal_stays_ignored() {
        let folder = tempfile::tempdir().unwrap();
        let mut calc = waiting_calculator(folder.path(), "trap '' HUP;");
        ran(folder.path(), &format!("kill -HUP {}", calc.id())).ok();
        assert!(calc.wait().unwrap().success());
    }
}
