//! Pictures: the circle, with "it" outside.

use super::text::seat;
use crate::goose::{Event, Game, Racer};
use crate::tool::picture::{Figure, Item, Mark, Medium, Outsider, Scene, Shape};
use crate::tool::text::Players;
use crate::tool::text::counted;

pub fn scene(event: Event, game: &Game, players: &Players, medium: Medium) -> Option<Scene> {
    let name = |player| players.titled("player ", seat(player));
    let label = |player| players.short_name(seat(player)).into_owned();
    let (caption, front_tag, it) = match event {
        Event::Started => (
            "Everyone sits in a circular list: the last seat links back to the first.".into(),
            "",
            None,
        ),
        Event::Elected { it } => (
            format!(
                "As \"it\", {} steps out. The seats on either side now link to each other.",
                name(it)
            ),
            "first",
            Some(it),
        ),
        Event::Patted { it, ducks, goose } => {
            let walk = counted(ducks.into(), "duck");
            (
                format!(
                    "\"It\" follows the next links past {walk} to {}. No link changes.",
                    name(goose)
                ),
                "goose",
                Some(it),
            )
        }
        Event::Raced(race) => {
            let verb = if race.won_by == Racer::It { "takes" } else { "keeps" };
            let (winner, loser) = (name(race.winner), name(race.loser));
            (
                format!(
                    "After the race, {winner} {verb} the goose's seat and {loser} leaves. \
                     No link changes."
                ),
                "winner",
                None,
            )
        }
        Event::Ended(outcome) if medium == Medium::Page => (
            format!("The winner is {}, the only one left in the circle.", name(outcome.winner)),
            "winner",
            None,
        ),
        Event::Ended(_) => return None,
    };

    let item = |node: crate::collections::Node<u32>| {
        Item::new(node.slot, node.value.copied().map(label).unwrap_or_default())
            .linked(node.prev, node.next)
    };
    let mut items: Vec<Item> = game.circle().nodes().map(item).collect();
    let front = items.first_mut()?;
    if event != Event::Started {
        (front.mark, front.tag) = (Mark::Changed, front_tag);
    }
    let outside = it.map(|it| Outsider { label: label(it), tag: "it", beside: front.key });
    let note = format!("{} seated", items.len());
    let ring = Figure::new(
        "circle",
        Shape::Ring { places: game.rules().players(), outside, heading: None, dice: None },
        items,
    );
    Some(Scene { caption, figures: vec![ring.noting(note)] })
}
