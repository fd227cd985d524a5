//! Looks for a legal game in the bare order of the names, whatever words stand around them.
//!
//! If there is one, a wrong pat, seat or election may be the reader's mistake, and convicts no one.

use super::seating;
use crate::goose::{Circle, Game, Racer, Rules};

/// The search gives up after it has looked at this many seats.
const MOST_WORK: usize = 1_000_000;

/// `named` is each mention of a player. Play starts within the first `opening` of them.
pub fn is_legal(named: &[u32], opening: usize, seats: &[u32]) -> bool {
    let Some(game) = seating::game(seats) else { return false };
    let starts = (0..=opening).rev().take(100);
    let mut open: Vec<(&[u32], Game)> = starts.map(|skip| (&named[skip..], game.clone())).collect();
    let mut work = 0;
    while let Some((rest, game)) = open.pop().filter(|_| work < MOST_WORK) {
        if game.is_over() {
            return true;
        }
        let before = open.len();
        open.extend(after_listing(rest, &game).map(|rest| (rest, game.clone())));
        open.extend(after_round(rest, game).into_iter().flatten());
        work += seats.len() * (1 + open.len() - before);
    }
    false
}

/// What follows a listing of the circle from any seat.
fn after_listing<'a>(named: &'a [u32], game: &Game) -> Option<&'a [u32]> {
    let (listed, rest) = named.split_at_checked(game.circle().len())?;
    super::causes::wrong_listing(game.circle(), listed).is_none().then_some(rest)
}

/// Each way in which a round can be read off the front, with what follows it and the game by then.
fn after_round(named: &[u32], mut game: Game) -> Option<Vec<(&[u32], Game)>> {
    let (&it, mut rest) = named.split_first()?;
    let place = game.circle_mut().place_of(it)?;
    game.elect(place);
    let most_ducks = Rules::most_ducks(game.circle().len() as u32) + 1;
    let mut ways = Vec::new();
    for (&patted, ducks) in game.circle().iter().cycle().zip(0..=most_ducks) {
        let Some((_, after)) = rest.split_first().filter(|(who, _)| **who == patted) else { break };
        rest = after;
        let remarks = rest.iter().take(10).take_while(|who| [it, patted].contains(who)).count();
        for winner in [Racer::It, Racer::Goose].into_iter().filter(|_| ducks > 0 && remarks > 0) {
            let mut game = game.clone();
            game.pat(ducks);
            game.race(it, winner);
            ways.extend((0..=remarks).map(|skip| (&rest[skip..], game.clone())));
        }
    }
    Some(ways)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_found_whichever_racer_wins_but_not_past_a_skipped_seat() {
        let game =
            |second_pat| [1, 2, 3, 4, 1, 2, second_pat, 3, 1, 2, 3, 4, 4, 2, 3, 3, 2, 3, 3, 2, 3];
        assert!(is_legal(&game(3), 4, &[1, 2, 3, 4]));
        assert!(!is_legal(&game(4), 4, &[1, 2, 3, 4]));
    }
}
