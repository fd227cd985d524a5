//! `handout`: the exercise under the flags in force, with a sample that passes its own command.

use crate::support::{sim, sim_in};

fn block<'a>(handout: &'a str, language: &str) -> &'a str {
    let (before, rest) = handout.split_once(&format!("```{language}\n")).unwrap();
    let fence = format!("\n{}```\n", before.rsplit('\n').next().unwrap());
    &rest[..=rest.find(&fence).unwrap()]
}

#[test]
fn each_sample_passes_the_handouts_own_command() {
    for line in [
        "calc handout",
        "entities handout",
        "entities handout --count 0",
        "entities handout --count 30 --remove 1/3 --collide 0",
        "goose handout",
        "goose handout --players 1",
        "goose handout --names \"Mary Ann,Ben,Cy\"",
        "dice handout",
        "dice handout --players 7 --target 1",
        "dice handout --lucky none --unlucky 8 --no-reverse --doubles-again",
        "dice handout --names '```,*B*,Mary Ann' --lucky 5 --two-five lucky",
    ] {
        let (handout, folder) = (sim(line).ok(), tempfile::tempdir().unwrap());
        std::fs::write(folder.path().join("output.txt"), block(&handout, "text")).unwrap();
        let command = block(&handout, "sh").lines().next().unwrap();
        let ran = sim_in(folder.path(), command.strip_prefix("sim ").unwrap());
        assert_eq!(ran.status, 0, "{handout}{}{}", ran.out, ran.err);
    }
}

#[test]
fn the_rules_follow_the_flags() {
    let usual = sim("dice handout").ok();
    let house = sim("dice handout --lucky none --unlucky 8 --no-reverse --doubles-again").ok();
    for words in ["with a 2", "total of 7", "2 and 5 count", "reverses", "Reverse direction."] {
        assert!(usual.contains(words) && !house.contains(words), "{words}");
    }
    for words in ["total of 8", "same direction", "rolls again", "--lucky none --unlucky 8"] {
        assert!(house.contains(words) && !usual.contains(words), "{words}");
    }
    let entities = sim("entities handout --count 50 --remove 1/10").ok();
    assert!(entities.contains("50 in all") && entities.contains("chance 1/10"), "{entities}");
}

#[test]
fn goose_leaves_the_choice_of_list_to_the_student() {
    let handout = sim("goose handout").ok().to_lowercase();
    assert!(!handout.contains("circular") && !handout.contains("linked"), "{handout}");
}

#[test]
fn a_name_stays_text() {
    assert!(sim("goose handout --names '<b>,*Ann*'").ok().contains(r"\<b\>, \*Ann\*."));
}

#[test]
fn a_game_too_long_to_hand_out_is_refused() {
    sim("goose handout --players 5000").refuses("limited to 1 MB");
}
