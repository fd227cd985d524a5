//! The manual shows what the binary really does.

use std::fs;

use crate::support::{SIM, sim_in};

#[test]
fn the_console_examples_print_what_they_show() {
    trycmd::TestCases::new()
        .register_bin("sim", std::path::Path::new(SIM))
        .env("RUST_LOG", "off")
        .case("README.md")
        .case("docs/*.md");
}

#[test]
fn the_commands_in_the_readmes_table_run() {
    let (readme, folder) = (fs::read_to_string("README.md").unwrap(), tempfile::tempdir().unwrap());
    let commands = readme.lines().filter_map(|row| row.strip_prefix("| `sim ")?.split('`').next());
    let ran = commands.map(|command| {
        // Our own dice game stands in for the student's.
        let command = command.replace("java Main", &format!("'{SIM}' dice --seed 1"));
        let runs = if command.contains("--program") { " --runs 1" } else { "" };
        assert_ne!(sim_in(folder.path(), &(command + runs)).ok(), "");
    });
    assert!(ran.count() > 4);
}
