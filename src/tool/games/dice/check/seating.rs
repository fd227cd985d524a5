//! Works out the seating, by passing the dice round empty seats and seeing who rolls in each.

use std::collections::HashSet;

use rustc_hash::FxHashMap;

use super::facts::{Mention, Reading, Rolled};
use crate::dice::{Pass, Rules, Table};

/// Who sits in each seat, from the first to roll. `None` is someone who is never named.
pub type Seats = Vec<Option<i32>>;

/// This judges nothing: from the first turn that does not fit, it seats the rest as they come, and
/// leaves the replay to say so.
pub fn infer(reading: &Reading, rules: &Rules, count: Option<usize>) -> Seats {
    let mut seen = HashSet::new();
    let listed = reading
        .ending
        .iter()
        .filter(|mention| mention.numbers.contains(&0))
        .map(|mention| mention.who);
    let players = reading.rolls.iter().map(|rolled| rolled.who).chain(listed);
    let players: Vec<i32> =
        players.filter(|&who| seen.insert(who)).take(Rules::MAX_PLAYERS + 1).collect();

    // A short game may end before someone has rolled.
    let counts = count.map_or([players.len().max(2), players.len() + 1], |count| [count; 2]);
    let [fewer, more] = counts.map(|count| follow(reading, rules, count));
    let (mut seats, _) = if !fewer.1 && more.1 { more } else { fewer };
    let seated: HashSet<i32> = seats.iter().flatten().copied().collect();
    let rest = players.into_iter().filter(|who| !seated.contains(who));
    seats
        .iter_mut()
        .filter(|seat| seat.is_none())
        .zip(rest)
        .for_each(|(seat, who)| *seat = Some(who));
    seats
}

/// Whether the opening lists the same players in another order. Play may start either way round the
/// list, unless the first roll is to turn it.
pub fn is_not_as_listed(seats: &Seats, reading: &Reading, rules: &Rules) -> bool {
    let listed = &reading.listed;
    let places = seats.iter().map(|&who| listed.iter().position(|&it| Some(it) == who));
    let Some(places) = places.collect::<Option<Vec<_>>>() else { return false };
    let steps_by = |step| places.windows(2).all(|pair| (pair[0] + step) % listed.len() == pair[1]);
    let first = reading.rolls.first().and_then(Rolled::roll);
    let turns_at_once = first.is_some_and(|roll| rules.pass_after(roll) == Pass::Back);
    places.len() == listed.len() && !steps_by(1) && (turns_at_once || !steps_by(listed.len() - 1))
}

/// Whether the very first roll may have failed to turn the play, or have made it skip a seat. Either
/// looks just like another seating, unless a later such roll or the order of the ending shows it.
pub fn hides_a_slip(seats: &Seats, reading: &Reading, rules: &Rules) -> bool {
    let passes = reading.rolls.iter().filter_map(Rolled::roll).map(|roll| rules.pass_after(roll));
    let mut left = seats.len();
    let telling = passes.map(|pass| {
        let can_tell = left > 2;
        left -= usize::from(pass == Pass::Leave && left > 0);
        Some(pass).filter(|_| can_tell)
    });
    let [Some(first @ (Pass::Back | Pass::Leave)), later @ ..] = &telling.collect::<Vec<_>>()[..]
    else {
        return false;
    };

    let entries = reading.ending.iter().filter(|it| it.is_new && !it.numbers.is_empty());
    let place = |it: &Mention| seats.iter().position(|&who| who == Some(it.who));
    let mut places: Vec<_> = entries.filter_map(place).collect();
    places.drain(..places.len().saturating_sub(left));
    // A turn shows wherever the list starts.
    if *first == Pass::Back {
        let lowest = (0..places.len()).min_by_key(|&at| places[at]).unwrap_or(0);
        places.rotate_left(lowest);
    }
    !later.contains(&Some(*first)) && reading.listed.len() < 3 && !places.is_sorted()
}

/// Whether some seating has the players roll in this order.
pub fn fits(reading: &Reading, rules: &Rules) -> bool {
    follow(reading, rules, infer(reading, rules, None).len()).1
}

/// The seats, and whether the whole game fits them.
fn follow(reading: &Reading, rules: &Rules, count: usize) -> (Seats, bool) {
    let (mut seats, mut seated, mut table) = (vec![None; count], HashSet::new(), Table::new());
    table.seat(0..count);
    for rolled in &reading.rolls {
        let (Some(&seat), Some(roll)) = (table.seats.front(), rolled.roll()) else { break };
        if seats[seat].is_none() && seated.insert(rolled.who) {
            seats[seat] = Some(rolled.who);
        }
        if seats[seat] != Some(rolled.who) || rules.wins(0, table.seats.len()) {
            return (seats, false);
        }
        table.pass_dice(rules.pass_after(roll));
    }
    (seats, true)
}

/// Where most runs of a program have one seating, it is that of the others with the same players
/// too. A skip in the first round then shows.
pub fn use_the_usual(games: Vec<&mut (Reading, Seats)>) {
    const FEWEST_RUNS: usize = 5;
    let names = |(reading, seats): &(Reading, Seats)| -> Vec<Option<String>> {
        seats.iter().map(|who| who.map(|who| reading.names.name(who))).collect()
    };
    let mut counts = FxHashMap::default();
    games.iter().for_each(|game| *counts.entry(names(game)).or_insert(0) += 1);
    let is_usual = |count| count >= FEWEST_RUNS && 3 * count > 2 * games.len();
    let Some((usual, _)) = counts.into_iter().find(|&(_, count)| is_usual(count)) else { return };
    for game in games {
        let ids: FxHashMap<_, _> = names(game).into_iter().zip(game.1.clone()).collect();
        let seats: Option<Seats> = usual.iter().map(|name| ids.get(name).copied()).collect();
        if let Some(seats) = seats.filter(|seats| seats.len() == game.1.len()) {
            game.1 = seats;
        }
    }
}
