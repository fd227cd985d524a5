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
