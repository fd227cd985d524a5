//! Looks for a legal game in the bare order of the names, whatever words stand around them.
//!
//! If there is one, a wrong pat or seat may be the reader's mistake, and convicts no one.

use super::facts::Round;
use super::{causes, seating};
use crate::goose::{Circle, Game, Racer, Rules};

/// The search gives up after it has looked at this many seats.
const MOST_WORK: usize = 1_000_000;
const MOST_REMARKS: usize = 10;

pub fn is_legal(rounds: &[Round], seats: &[u32]) -> bool {
    let mut open: Vec<_> = seating::game(seats).map(|game| (rounds, game)).into_iter().collect();
    let mut work = 0;
    while let Some((rounds, game)) = open.pop().filter(|_| work < MOST_WORK) {
        let Some((round, later)) = rounds.split_first() else {
            return game.is_over();
        };
        work += seats.len() * (1 + round.named.len());
        let ways = ways(round, game).into_iter().flatten();
        open.extend(ways.map(|game| (later, game)));
    }
    false
}

/// The game after each way in which the names are pats, then racers, and then the circle.
fn ways(round: &Round, mut game: Game) -> Option<Vec<Game>> {
    let (it, mut rest) = (round.it.who, &round.named[..]);
    let place = game.circle_mut().place_of(it).filter(|_| !game.is_over())?;
    game.elect(place);
    let most_ducks = Rules::most_ducks(game.circle().len() as u32) + 1;
    let mut ways = Vec::new();
    for (&patted, ducks) in game.circle().iter().cycle().zip(0..=most_ducks) {
        let Some((_, after)) = rest.split_first().filter(|(who, _)| **who == patted) else { break };
        rest = after;
        let remarks =
            rest.iter().take(MOST_REMARKS).take_while(|who| [it, patted].contains(who)).count();
        for winner in [Racer::It, Racer::Goose].into_iter().filter(|_| ducks > 0 && remarks > 0) {
            let mut game = game.clone();
            game.pat(ducks);
            game.race(it, winner);
            let is_circle = |listed: &[u32]| {
                listed
                    .chunks(game.circle().len())
                    .all(|lap| causes::wrong_listing(game.circle(), lap).is_none())
            };
            if game.is_over() || (1..=remarks).any(|skip| is_circle(&rest[skip..])) {
                ways.push(game);
            }
        }
    }
    Some(ways)
}

#[cfg(test)]
mod tests {
    use super::super::facts::Said;
    use super::*;

    #[test]
    fn a_game_is_found_whichever_racer_wins_but_not_past_a_skipped_seat() {
        let round =
            |who, named: &[u32]| Round { named: named.into(), ..Round::new(Said { who, line: 0 }) };
        let game = |second_pat| {
            [
                round(1, &[2, second_pat, 3, 1, 2, 3, 4]),
                round(4, &[2, 3, 3, 2, 3]),
                round(3, &[2, 2, 3]),
            ]
        };
        assert!(is_legal(&game(3), &[1, 2, 3, 4]));
        assert!(!is_legal(&game(4), &[1, 2, 3, 4]));
    }
}
