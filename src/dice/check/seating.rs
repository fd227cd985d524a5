//! Works out the seating from the order in which players first roll.

use std::collections::HashSet;

use super::read::Rolled;
use crate::collections::DoublyLinkedList;
use crate::dice::{Direction, Effect, Rules};

/// Names' ids in seating order, from the first to roll. `None` is someone who never appears.
///
/// The seats known so far are an arc of the circle. When play steps off either end, a new name
/// extends the arc and a known one closes the circle. This judges nothing: at the first turn that
/// does not fit it stops, and leaves the replay to say so.
pub fn infer(rolls: &[Rolled], rules: &Rules, count: Option<usize>) -> Vec<Option<usize>> {
    let first = rolls[0].who;
    let (mut arc, mut seated) = (DoublyLinkedList::from([first]), HashSet::from([first]));
    let mut still_in = arc.clone();
    let (mut turn, mut direction) = (still_in.cursor_front_mut(), Direction::Forward);
    let effect = |rolled: &Rolled| rolled.roll().map(|roll| rules.effect(roll));

    let mut misfit = None;
    for (rolled, next) in rolls.iter().zip(&rolls[1..]) {
        if effect(rolled) == Some(Effect::DoubleSix) {
            direction = direction.reversed();
        }
        let is_out = effect(rolled) == Some(Effect::SnakeEyes) && turn.remove_current().is_some();
        match direction {
            Direction::Forward if is_out => {}
            Direction::Forward => turn.move_next(),
            Direction::Backward => turn.move_prev(),
        }
        if turn.current().is_some_and(|due| *due == next.who) {
            continue;
        } else if turn.current().is_some() || Some(arc.len()) == count || !seated.insert(next.who) {
            misfit = Some((rolled, next));
            break;
        } else if direction == Direction::Forward {
            arc.push_back(next.who);
            turn.push_back(next.who);
            turn.move_prev();
        } else {
            arc.push_front(next.who);
            turn.push_front(next.who);
            turn.move_next();
        }
    }

    // A circle that closes on a special roll may have skipped someone, who then rolls later.
    let is_special = |rolled| matches!(effect(rolled), Some(Effect::SnakeEyes | Effect::DoubleSix));
    let is_closed =
        misfit.is_some_and(|(rolled, next)| !is_special(rolled) && rolled.who != next.who);
    let last = &rolls[rolls.len() - 1];
    let winner = last.win.as_ref().filter(|_| misfit.is_none()).map(|claim| claim.who);
    let others = rolls
        .iter()
        .map(|rolled| rolled.who)
        .chain(winner)
        .filter(|&who| !is_closed && seated.insert(who));
    let mut seats: Vec<Option<usize>> = arc.iter().copied().chain(others).map(Some).collect();

    // While the circle is open, only a win by elimination shows that no one else is there.
    let is_open = misfit.is_none() && effect(last) != Some(Effect::SnakeEyes);
    seats.resize(count.unwrap_or((seats.len() + usize::from(is_open)).max(2)), None);
    let start = seats.iter().position(|&seat| seat == Some(first)).unwrap_or(0);
    seats.rotate_left(start);
    seats
}
