//! Each limit refuses by name, and what is just within it works.

use crate::support::{piped, sim, sim_in};

const PAST_A_LIMIT: [(&str, &str); 17] = [
    ("entities --count 10000001", "10,000,000"),
    ("entities --count 1e999999999", "10,000,000"),
    ("entities --count 1000001 --show", "1,000,000"),
    ("entities --remove 0 --collide 0", "cannot end"),
    ("entities odds --count 1e7 --remove 1/1001 --collide 0", "10^10"),
    ("entities --count 1 --remove 1e-19 --collide 0", "10^10"),
    ("entities --remove 21/20", "between 0 and 1"),
    ("goose --players 10001", "10,000 players"),
    ("goose --players 10000001 --summary", "10,000,000"),
    ("dice --players 10001", "10,000"),
    ("dice --target 0", "1 to 1,000,000"),
    ("dice --target 1000001", "1 to 1,000,000"),
    ("dice --seed 18446744073709551616", "18,446,744,073,709,551,615"),
    ("dice odds --trials 1000000000001", "1,000,000,000,000"),
    ("goose --players 1001 --html never.html", "1,000 nodes"),
    ("dice --players 999 --target 1e6 --html never.html", "10,000 steps"),
    ("entities --count 1000 --collide 0 --remove 1/10000 --html never.html", "10,000 steps"),
];

#[test]
fn past_a_limit_comes_a_refusal_that_names_it() {
    let folder = tempfile::tempdir().unwrap();
    for (line, limit) in PAST_A_LIMIT {
        sim_in(folder.path(), line).refuses(limit);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
fn within_memory(kibibytes: u32, folder: &std::path::Path, line: &str) -> crate::support::Ran {
    let capped = format!("ulimit -d {kibibytes}; exec '{}' {line}", crate::support::SIM);
    crate::support::run(assert_cmd::Command::new("sh").args(["-c", &capped]).current_dir(folder))
}

#[cfg(target_os = "linux")]
#[test]
fn a_drawing_of_a_million_entities_needs_little_memory() {
    let out = within_memory(80_000, ".".as_ref(), "entities --count 1e6 --show --seed 1").ok();
    assert!(
        out.contains("25,043,218,405 moves") && out.contains("[H] ... [91]! ... [1499]!"),
        "{out}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_refusal_needs_little_memory() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::File::create(folder.path().join("huge")).unwrap().set_len(1 << 30).unwrap();
    for (line, limit) in PAST_A_LIMIT[..15].iter().chain(&[("dice --script huge", "64 MiB")]) {
        within_memory(30_000, folder.path(), line).refuses(limit);
    }
}

#[test]
fn at_the_limits_a_run_ends() {
    assert_eq!(sim("entities --count 10,000,000 --seed 1").ok(), "Player hit!\n");
    assert!(sim("goose --players 1e6 --summary").ok().ends_with("wins the game!\n"));
    assert!(sim("dice --players 10_000 --target 1e6 --summary").ok().contains("(Eliminated: "));
}

#[test]
fn the_removals_of_a_sweep_do_not_count_towards_a_pages_steps() {
    let folder = tempfile::tempdir().unwrap();
    let run = |quiet_sweeps| {
        let script = "none\n".repeat(quiet_sweeps) + "remove 0 1 2";
        std::fs::write(folder.path().join("sweeps"), script).unwrap();
        sim_in(folder.path(), "entities --count 3 --script sweeps --html run.html")
    };
    run(9_998).ok();
    run(9_999).refuses("10,000 steps");
}

#[test]
fn long_lines_and_files_are_refused() {
    let long_line = format!("1\n{}\n+ 1\n", " ".repeat((1 << 20) + 1));
    piped("entities --script -", format!("none{}", &long_line[1..]))
        .refuses("line 2 is longer than the limit of 1 MiB");
    piped("dice --script -", "\n".repeat((64 << 20) + 1)).refuses("64 MiB");

    let calc = piped("calc --summary", long_line);
    assert!(calc.status == 2 && calc.out == "2\n" && calc.err.contains("1 MiB"));
}
