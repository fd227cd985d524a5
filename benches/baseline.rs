//! `sim GAME odds` on one thread against `Baseline.java`, a competent course solution, in one run.
//!
//! Both report their best of 20 batches, which last about 50 ms, and leave out their start-up.

use std::error::Error;
use std::process::Command;

const BATCHES: usize = 20;

/// The rate that `-v` logs for one batch.
fn games_a_second(game: &str, trials: u64) -> Result<u64, Box<dyn Error>> {
    let mut sim = Command::new(env!("CARGO_BIN_EXE_sim"));
    sim.args([game, "odds", "-v", "--threads", "1", "--trials", &trials.to_string()]);
    let log = String::from_utf8(sim.env_remove("RUST_LOG").output()?.stderr)?;
    let rate =
        log.lines().find_map(|line| line.strip_suffix(" games a second")?.rsplit(' ').next());
    Ok(rate.ok_or(log.as_str())?.parse()?)
}

fn main() -> Result<(), Box<dyn Error>> {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let Ok(java) = Command::new("java").arg("benches/Baseline.java").output() else {
        println!("baseline: skipped, because java is not on the PATH");
        return Ok(());
    };
    assert!(java.status.success(), "{}", String::from_utf8_lossy(&java.stderr));
    for line in String::from_utf8(java.stdout)?.lines() {
        let [game, rate, ..] = line.split(' ').collect::<Vec<_>>()[..] else { continue };
        let (theirs, mut ours): (u64, u64) = (rate.parse()?, 0);
        let trials = games_a_second(game, theirs / 10)? / 20;
        for _ in 0..BATCHES {
            ours = ours.max(games_a_second(game, trials)?);
        }
        let ratio = ours as f64 / theirs as f64;
        println!("{game:8}  java {theirs:8} games/s   sim {ours:8} games/s   {ratio:.1} times");
    }
    Ok(())
}
