//! Pictures: the ring of players, with their scores, whose turn it is and the direction.

use super::{Direction, Effect, Event, Game, Player, Turn};
use crate::collections::Node;
use crate::input::names::Players;
use crate::picture::{Figure, Heading, Item, Mark, Medium, Scene, Shape};

/// A terminal has room for fewer players than this on each side of the front.
const REACH: usize = 30;

pub fn scene(event: Event, game: &Game, players: &Players, medium: Medium) -> Option<Scene> {
    let (caption, roller) = match event {
        Event::Started => (
            "The players sit in a circular list with no sentinels. The front one rolls.".into(),
            None,
        ),
        Event::Rolled(turn) => (caption(turn, game), Some(turn.player.seat)),
        Event::Ended(_) => return None,
    };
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
    let mut nodes = game.table().nodes();
    let mut items: Vec<Item> = nodes.by_ref().take(REACH).filter_map(item).collect();
    items.extend(
        nodes.rev().take(if medium == Medium::Page { usize::MAX } else { REACH }).filter_map(item),
    );

    let (heading, note) = match game.direction() {
        Direction::Forward => (Heading::Next, "play goes forward -->"),
        Direction::Backward => (Heading::Prev, "<-- play goes backward"),
    };
    let shape =
        Shape::Ring { places: players.count() as u32, outside: None, heading: Some(heading) };
    Some(Scene { caption, figures: vec![Figure::new("table", shape, items).noting(note)] })
}

fn caption(Turn { player: Player { name, score, .. }, effect, .. }: Turn, game: &Game) -> String {
    let link = if game.direction() == Direction::Forward { "next" } else { "prev" };
    let front = game.front().name;
    match effect {
        Effect::SnakeEyes if game.is_over() => {
            format!("{name} is unlinked. {front} is left, linked to no one else.")
        }
        Effect::SnakeEyes => format!(
            "{name} is unlinked and the two neighbours are joined. The front moves to {front}."
        ),
        Effect::DoubleSix => {
            format!("{name} drops to 0 and play turns round: the front follows {link} to {front}.")
        }
        _ if game.is_over() => format!("{name} reaches {score}, so the ring stops turning."),
        _ => format!("{name} has {score}. The front follows {link} to {front}; no link changes."),
    }
}
