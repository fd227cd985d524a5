//! Pictures: the ring of players, with their scores, whose turn it is and the direction.

use super::setup::OrNone;
use crate::collections::Node;
use crate::dice::{Direction, Event, Game, Outcome, Pass, Player, Rules, Turn};
use crate::tool::picture::{Figure, Heading, Item, Mark, Medium, Scene, Shape};
use crate::tool::text::{Players, counted};

/// A terminal has room for fewer players than this on each side of the front.
const REACH: usize = 30;
/// A roll changes no one who sits further from the front than this.
const REACH_OF_A_ROLL: usize = 2;

pub fn scene(event: Event, game: &Game, players: &Players, medium: Medium) -> Option<Scene> {
    let (caption, turn) = match event {
        Event::Started => (opening(game.rules()), None),
        Event::Rolled(turn) => (caption(turn, game), Some(turn)),
        Event::Ended(outcome) if medium == Medium::Page => (result(outcome, game), None),
        Event::Ended(_) => return None,
    };
    let roller = turn.map(|turn| turn.player.seat);
    let item = |node: Node<Player>| {
        let player = node.value?;
        let mut item =
            Item::new(node.slot, players.short_name(player.seat)).linked(node.prev, node.next);
        item.score = Some(player.score);
        if player.seat == game.front().seat {
            item.tag = if game.is_over() { "winner" } else { "turn" };
        }
        Some(item.marked(if Some(player.seat) == roller { Mark::Changed } else { Mark::None }))
    };
    let reach = match medium {
        Medium::Terminal { .. } => REACH,
        Medium::Page if event == Event::Started => usize::MAX,
        Medium::Page => REACH_OF_A_ROLL,
    };
    let mut nodes = game.table().nodes();
    let mut items: Vec<Item> = nodes.by_ref().take(reach).filter_map(item).collect();
    items.extend(nodes.rev().take(reach).filter_map(item));

    let (heading, note) = match game.direction() {
        Direction::Forward => (Heading::Next, "play goes forward -->"),
        Direction::Backward => (Heading::Prev, "<-- play goes backward"),
    };
    let shape = Shape::Ring {
        places: players.count() as u32,
        outside: None,
        heading: Some(heading),
        dice: turn.map(|turn| [turn.roll.first(), turn.roll.second()]),
    };
    Some(Scene { caption, figures: vec![Figure::new("table", shape, items).noting(note)] })
}

fn opening(rules: &Rules) -> String {
    let seated = "The players sit in a circular list with no sentinels. The front one rolls.";
    let in_words = |rules: &Rules| {
        [
            format!("lucky {}", OrNone(rules.lucky())),
            format!("unlucky {}", OrNone(rules.unlucky())),
            if rules.reverse() { "" } else { "no reversal" }.into(),
            if rules.doubles_again() { "doubles roll again" } else { "" }.into(),
        ]
    };
    let usual = in_words(&Rules::default());
    let house: Vec<_> = in_words(rules).into_iter().filter(|rule| !usual.contains(rule)).collect();
    match house[..] {
        [] => seated.into(),
        _ => format!("{seated} House rules: {}.", house.join(", ")),
    }
}

fn caption(Turn { player: Player { name, score, .. }, roll, .. }: Turn, game: &Game) -> String {
    let link = if game.direction() == Direction::Forward { "next" } else { "prev" };
    let front = game.front().name;
    match game.rules().pass_after(roll) {
        Pass::Leave if game.is_over() => {
            format!("{name} is unlinked. {front} is left, linked to no one else.")
        }
        Pass::Leave => format!(
            "{name} is unlinked and the two neighbours are joined. The front moves to {front}."
        ),
        _ if game.is_over() => format!("{name} reaches {score}, so the ring stops turning."),
        Pass::Back => {
            format!(
                "{name} drops to {score} and play turns round: the front follows {link} to {front}."
            )
        }
        Pass::Again => format!("{name} has {score} and rolls again, so the front stays."),
        Pass::Onward => {
            format!("{name} has {score}. The front follows {link} to {front}; no link changes.")
        }
    }
}

fn result(Outcome { winner: Player { name, score, .. }, rolls }: Outcome, game: &Game) -> String {
    let how = if game.table().len() == 1 { " as the last player left," } else { "" };
    format!(
        "{name} wins{how} with {} after {}.",
        counted(score.into(), "point"),
        counted(rolls, "roll")
    )
}
