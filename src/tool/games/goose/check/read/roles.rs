//! Tells what each slot holds from how it behaves over the rounds.
//!
//! A racer's slot repeats "it" or the last player to be patted. The other slots walk round the
//! circle: the pats for a random way, before the race, and a listing for exactly one lap.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::facts::{Role, Says};
use super::mentions::Mention;
use crate::tool::check::read::Key;

/// A run's mentions, cut before each election.
pub type Rounds<'a> = Vec<&'a [Mention]>;

pub struct Roles {
    roles: FxHashMap<Key, Role>,
    /// The slots that have held several players in one round.
    lists: FxHashSet<Key>,
}

/// The slots that could be that of "it", from the likeliest: they come again, but never twice running.
pub fn elections(runs: &[Vec<Mention>]) -> Vec<Key> {
    const MOST: usize = 3;
    let mut again = Votes::default();
    let mut clashes = FxHashSet::default();
    for run in runs {
        let mut seen = FxHashSet::default();
        for (at, mention) in run.iter().enumerate() {
            again.add(mention.slot, !seen.insert(mention.slot));
            clashes.extend(
                run[at + 1..].iter().take(2).map(|it| it.slot).find(|it| *it == mention.slot),
            );
        }
    }
    // A game of one round repeats nothing.
    let is_likely = |it: &&Mention| it.is_by_it || again.carried(it.slot, 0, 1);
    let likely = runs.iter().flatten().filter(is_likely);
    let mut firsts: Vec<_> = likely.filter(|it| clashes.insert(it.slot)).take(MOST).collect();
    // The word "it" says more than coming first, unless its slot is missing from some rounds.
    let rounds = firsts.first().map_or(0, |first| again.0[&first.slot].0);
    let is_said = |it: &Mention| {
        it.is_by_it && it.says == Says::Nothing && again.0[&it.slot].0 + runs.len() >= rounds
    };
    firsts.sort_by_key(|first| !is_said(first));
    firsts.into_iter().map(|first| first.slot).collect()
}

/// How often something held of a slot, and how often not.
#[derive(Default)]
struct Votes(FxHashMap<Key, (usize, usize)>);

impl Votes {
    fn add(&mut self, slot: Key, holds: bool) {
        let (yes, no) = self.0.entry(slot).or_default();
        *(if holds { yes } else { no }) += 1;
    }

    /// Whether it held at least so many times for each time that it did not.
    fn carried(&self, slot: Key, odds: usize, fewest: usize) -> bool {
        self.0.get(&slot).is_some_and(|&(yes, no)| yes >= fewest && yes >= odds * no)
    }
}

impl Roles {
    pub fn learn(runs: &[Rounds]) -> Self {
        // The last round runs into the ending, and with two players all its slots look alike.
        let rounds = || {
            runs.iter().flat_map(|rounds| {
                let players = rounds
                    .iter()
                    .copied()
                    .flatten()
                    .map(|it| it.said.who)
                    .collect::<FxHashSet<_>>()
                    .len();
                let ordinary = rounds.len().saturating_sub(1).max(1);
                rounds
                    .iter()
                    .take(ordinary)
                    .enumerate()
                    .map(move |(index, round)| (*round, players.saturating_sub(index + 1)))
            })
        };

        let (mut races, mut lists) = (Votes::default(), FxHashSet::default());
        for (round, _) in rounds() {
            let (it, mut last) = (round[0].said.who, None::<(u32, Key)>);
            let mut first_of: FxHashMap<Key, u32> = FxHashMap::default();
            for Mention { said, slot, says, .. } in round {
                races.add(
                    *slot,
                    said.who == it
                        || last.is_some_and(|(who, pat)| who == said.who && pat != *slot)
                        || matches!(says, Says::Won | Says::Champion),
                );
                if said.who != it {
                    last = last.filter(|(who, _)| *who == said.who).or(Some((said.who, *slot)));
                    if *first_of.entry(*slot).or_insert(said.who) != said.who {
                        lists.insert(*slot);
                    }
                }
            }
        }
        let is_racer = |slot| races.carried(slot, if lists.contains(&slot) { 3 } else { 1 }, 1);

        let (mut before_race, mut one_lap) = (Votes::default(), Votes::default());
        let mut first_sizes: FxHashMap<Key, usize> = FxHashMap::default();
        for (round, left) in rounds() {
            let race = round
                .iter()
                .rposition(|mention| is_racer(mention.slot))
                .filter(|&race| race > 0)
                .unwrap_or(round.len());
            let mut groups: FxHashMap<Key, (usize, Vec<u32>)> = FxHashMap::default();
            for (at, mention) in
                round.iter().enumerate().filter(|(_, mention)| !is_racer(mention.slot))
            {
                groups.entry(mention.slot).or_insert((at, Vec::new())).1.push(mention.said.who);
            }
            for (slot, (start, players)) in groups {
                let is_distinct = players.iter().collect::<FxHashSet<_>>().len() == players.len();
                before_race.add(slot, start < race);
                one_lap.add(slot, is_distinct && (left..=left + 1).contains(&players.len()));

                first_sizes.entry(slot).or_insert(players.len());
            }
        }

        let role = |slot| match before_race.carried(slot, 1, 1) {
            _ if is_racer(slot) => Role::Racer,
            true if lists.contains(&slot) && one_lap.carried(slot, 4, 3) => Role::Listing,
            true => Role::Pat,
            // A list of those who are out starts with one.
            false if first_sizes[&slot] > 1 => Role::Listing,
            false => Role::Other,
        };
        Self { roles: races.0.keys().map(|&slot| (slot, role(slot))).collect(), lists }
    }

    pub fn is_list(&self, mention: &Mention) -> bool {
        self.lists.contains(&mention.slot)
    }

    pub fn of(&self, mention: &Mention) -> Role {
        self.roles.get(&mention.slot).copied().unwrap_or(Role::New)
    }
}
