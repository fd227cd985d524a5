//! `sim GAME odds` on one thread against `Baseline.java`, a competent course solution, in one run.
//!
//! Java reports its best batch of 20 and leaves out its start-up. Ours is the best of 3 runs of the
//! whole binary, less the time that it takes for a batch of one game.

use std::error::Error;
use std::process::Command;
use std::time::Instant;

fn seconds(game: &str, trials: f64) -> Result<f64, Box<dyn Error>> {
    let mut sim = Command::new(env!("CARGO_BIN_EXE_sim"));
    sim.args([game, "odds", "--threads", "1", "--seed", "1", "--trials", &trials.to_string()]);
    let mut best = f64::INFINITY;
    for _ in 0..3 {
        let started = Instant::now();
        assert!(sim.output()?.status.success());
        best = best.min(started.elapsed().as_secs_f64());
    }
    Ok(best)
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
        let theirs: f64 = rate.parse()?;
        let trials = 8.0 * theirs;
        let ours = trials / (seconds(game, trials)? - seconds(game, 1.0)?);
        println!(
            "{game:8}  java {theirs:8.0} games/s   sim {ours:8.0} games/s   {:.1} times",
            ours / theirs
        );
    }
    Ok(())
}
