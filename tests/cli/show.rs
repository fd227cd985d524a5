//! `--show`.

use unicode_width::UnicodeWidthStr;

use crate::support::{piped, sample, sim};

const GUTTER: &str = "  |";

#[test]
fn drawings_fit_and_leave_the_ordinary_lines_alone() {
    let long =
        "小明小明小明小明小明小明小明小明小明小明小明小明小明小明小明小明小明小明小明小明小明小明";
    for line in [
        "entities --count 0".into(),
        "entities --count 8 --remove 1/3".into(),
        "entities".into(),
        "entities --count 5000 --remove 0.9 --collide 0".into(),
        "goose --players 1".into(),
        "goose --players 60".into(),
        format!("goose --names {long},Zoë,{long}2"),
        "dice".into(),
        "dice --players 150 --target 20".into(),
        format!("dice --names {long},Zoë,{long}2"),
    ] {
        for seed in 0..4 {
            let shown = sim(&format!("{line} --seed {seed} --show")).ok();
            let (drawings, ordinary): (Vec<&str>, Vec<&str>) =
                shown.lines().partition(|line| line.starts_with(GUTTER));
            assert!(
                ordinary.into_iter().eq(sim(&format!("{line} --seed {seed}")).ok().lines()),
                "{line}"
            );
            assert!(
                drawings.iter().map(|line| line.width()).max().is_some_and(|widest| widest <= 80),
                "{line} {seed}"
            );
        }
    }
    let calc = piped("calc --show", sample("calc.in").replace("12\n", "1e39\n/ 7\n/ 7\nz\n")).ok();
    assert!(calc.lines().filter(|line| line.starts_with(GUTTER)).all(|line| line.len() <= 80));
}

#[test]
fn the_array_shifts_while_the_list_relinks() {
    let out = piped("entities --count 5 --script - --show", "remove 1 3 collide 4").ok();
    let expected = "\
  | list    [H]<->[0]<=>[2]<=>[4]!<->[T]  4 link writes, 4 in all
  |                  x 1   x 3
  | array   [0 ][1x][2 ][3x][4 ]  before the sweep
  |         [0 ][2<][3x][4<][..]  1 out: 3 moves
  | shift   [0 ][2<][4<][..][..]  4 moves, 4 in all
  | compact [0 ][2<][4<][..][..]  2 moves, 2 in all
  | swap    [0 ][4<][2 ][..][..]  1 move, 1 in all
Player hit!
";
    assert!(out.ends_with(expected), "{out}");
}

#[test]
fn a_long_list_is_shortened_around_the_change() {
    let out = piped("entities --count 1000 --script - --show", "remove 500 collide 501").ok();
    assert!(
        out.contains("[H] ... ") && out.contains("[499]<===>[501]!") && out.contains(" ... [T]"),
        "{out}"
    );
}

#[test]
fn a_ring_shows_the_turn_the_direction_and_who_left() {
    let out = piped("dice --names A,B,C --script - --show --seed 1", "1 3\n6 6\n1 1").ok();
    assert!(out.contains("+=>[B: 0]<->[C: 0]<=+  <-- play goes backward\n  |         |           ^turn   |\n  |         + x A ="), "{out}");
    assert!(piped("goose --script - --show", "4 7 goose").ok().contains("(4) is \"it\""));
}

#[test]
fn deep_stacks_show_their_tops() {
    let out = piped("calc --show", format!("0\n{}z", "+ 1\n".repeat(10))).ok();
    assert!(out.contains("  | | 5        |\n  | | +5 more  |  [ 9*   ]  | 10*  |\n"), "{out}");
}
