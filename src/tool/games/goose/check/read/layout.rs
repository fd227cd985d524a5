//! Finds the parts of a program's rounds, without knowing who sits where.
//!
//! One slot has the goose. Before it come the pats. After it no one is named but "it" and the
//! goose, outside the lists, and that is how the slot is known.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::facts::Says;
use super::mentions::Mention;
use crate::tool::check::read::Key;

const MOST_SLOTS: usize = 12;
/// A layout is learned from this many rounds.
const SAMPLE: usize = 60;

/// A run's mentions, cut before each election.
pub type Rounds<'a> = Vec<&'a [Mention]>;

#[derive(Default)]
pub struct Layout {
    goose: Option<Key>,
    /// A slot of its own that always comes just before the goose's.
    earlier_goose: Option<Key>,
    /// The goose's slot only says again who was called last.
    is_echo: bool,
    /// Where "it" is named among the pats: a slot, and whether it is the first of its line.
    patters: FxHashSet<(Key, bool)>,
    /// The slots that come twice running on the way to some goose.
    ducks: FxHashSet<Key>,
    /// The slots of a circle that is listed before the pats.
    early: FxHashSet<Key>,
    /// The slot that starts each list after the race, with what joins its names.
    lists: FxHashMap<Key, Key>,
    /// Those of them that start with one name, and so have the losers.
    losers: FxHashSet<Key>,
    /// The slots that follow the goose in some round but the last.
    usual: FxHashSet<Key>,
}

pub struct Parts<'a> {
    pub early: Vec<&'a Mention>,
    pub pats: Vec<&'a Mention>,
    /// Each is a list, or one mention.
    pub after: Vec<&'a [Mention]>,
}

/// Whether the last of these pats may only say again who the goose is.
pub fn ends_in_a_remark(pats: &[&Mention]) -> bool {
    matches!(pats, [.., before, last]
        if before.who() == last.who() && before.slot != last.slot && !before.is_by_duck)
}

/// The slot of "it" is among the first that come again, but never twice running.
pub fn election(runs: &[Vec<Mention>]) -> Option<Key> {
    const MOST: usize = 3;
    let (mut again, mut clashes) = (FxHashMap::default(), FxHashSet::default());
    for run in runs {
        let mut seen = FxHashSet::default();
        for (at, mention) in run.iter().enumerate() {
            *again.entry(mention.slot).or_insert(0) += usize::from(!seen.insert(mention.slot));
            clashes.extend(
                run[at + 1..].iter().take(2).map(|it| it.slot).find(|it| *it == mention.slot),
            );
        }
    }
    // A game of one round repeats nothing.
    let is_likely = |it: &&Mention| it.is_by_it || (again[&it.slot] > 0 && it.says != Says::Goose);
    let likely = runs.iter().flatten().filter(is_likely);
    let firsts: Vec<_> = likely.filter(|it| clashes.insert(it.slot)).take(MOST).collect();
    // The word "it" says more than coming first, unless its slot is missing from some rounds.
    let rounds = firsts.first().map_or(0, |first| again[&first.slot]);
    let is_said =
        |it: &&&Mention| it.is_by_it && !it.is_claim() && again[&it.slot] + runs.len() >= rounds;
    firsts.iter().find(is_said).or(firsts.first()).map(|first| first.slot)
}

impl Layout {
    pub fn learn(runs: &[Rounds]) -> Self {
        // The last round runs into the ending. Each comes with the number who are seated in it.
        let rounds: Vec<(&[Mention], usize)> = (runs.iter())
            .flat_map(|run| {
                let players: FxHashSet<_> =
                    run.iter().copied().flatten().map(Mention::who).collect();
                run.iter().copied().zip((0..players.len()).rev()).take(run.len().max(2) - 1)
            })
            .take(SAMPLE)
            .collect();
        let mut seen = FxHashSet::default();
        let others = rounds
            .iter()
            .flat_map(|(round, _)| round.iter().filter(|it| it.who() != round[0].who()));
        let slots = others.map(|it| it.slot).filter(|&slot| seen.insert(slot)).take(MOST_SLOTS);
        let fit = |layout: &Self| {
            rounds.iter().map(|&(round, seated)| layout.fit(round, seated)).sum::<usize>()
        };
        let layouts: Vec<_> = slots.map(|goose| Self::around(goose, &rounds)).collect();
        let mut layout = layouts.into_iter().rev().max_by_key(fit).unwrap_or_default();
        // A program that races the wrong player seems to call the goose twice.
        if let Some(goose) = layout.earlier_goose {
            layout = Self::around(goose, &rounds);
        }

        for round in runs.iter().flat_map(|run| &run[..run.len().min(run.len().max(2) - 1)]) {
            let (walk, after) = layout.split(round);
            let again = walk.windows(2).filter(|pair| pair[0].slot == pair[1].slot);
            layout.ducks.extend(again.map(|pair| pair[0].slot));
            layout.usual.extend(after.iter().map(|it| it.slot));
        }
        layout
    }

    fn around(goose: Key, rounds: &[(&[Mention], usize)]) -> Self {
        let mut layout = Self { goose: Some(goose), ..Self::default() };
        let echoes = rounds.iter().filter(|(round, seated)| {
            *seated > 1
                && matches!(layout.split(round).0, [.., called, again]
                if again.follows_call && again.who() == called.who() && again.slot != called.slot)
        });
        layout.is_echo = 2 * echoes.count() > rounds.len();
        let (mut is_it, mut is_lap, mut is_lone) =
            (Votes::default(), Votes::default(), Votes::default());
        for &(round, seated) in rounds {
            let (walk, rest) = layout.split(round);
            for (_, mention) in walk.iter().enumerate().filter(|(at, it)| *at == 0 || it.is_first) {
                is_it.add(mention.place(), mention.who() == round[0].who());
            }
            let pats: Vec<_> = walk.iter().filter(|it| it.who() != round[0].who()).collect();
            let has_slot =
                |pat: &Mention| pats.iter().filter(|it| it.slot == pat.slot).count() == 1;
            if let [.., before, goose] = pats[..] {
                is_lone.add(
                    before.slot,
                    pats.len() > 2
                        && before.said.line < goose.said.line
                        && (before.says == Says::Goose || (!before.is_by_duck && has_slot(before))),
                );
            }
            for list in
                walk.chunk_by(|one, next| one.slot == next.slot).filter(|it| it[0].slot != goose)
            {
                let players: FxHashSet<_> = list.iter().map(Mention::who).collect();
                let holds = !list[0].is_by_duck
                    && players.len() == list.len()
                    && (seated..=seated + 1).contains(&list.len());
                // It says twice as much if pats in other words follow, and more if those are ducks.
                let later = pats.iter().filter(|pat| pat.at > list[list.len() - 1].at);
                let has_ducks = list.len() > 1
                    && later.clone().any(|pat| pat.is_by_duck && pat.says != Says::Goose);
                let weight = if has_ducks && holds { 3 } else { later.count().clamp(1, 2) };
                (0..weight).for_each(|_| is_lap.add(list[0].slot, holds));
            }
            layout.learn_lists(rest, [round[0].who(), walk.last().map_or(0, Mention::who)]);
        }
        layout.earlier_goose = is_lone.carried(3.max(2 * rounds.len() / 3)).into_iter().next();
        (layout.patters, layout.early) = (is_it.carried(1), is_lap.carried(3));
        let first = rounds.first().filter(|(_, seated)| *seated > 1);
        let lists = first.into_iter().flat_map(|(round, _)| layout.parts(round).after);
        layout.losers = lists.filter(|list| list.len() == 1).map(|list| list[0].slot).collect();
        layout
    }

    /// A list has a name that is no racer's, and its names share a slot or are all joined alike.
    fn learn_lists(&mut self, mut rest: &[Mention], racers: [u32; 2]) {
        while let [first, ..] = rest {
            let joined = 1 + rest.iter().take_while(|it| it.joint == first.joint).count();
            let alike = rest.iter().take_while(|it| it.slot == first.slot).count();
            let length = if joined > 2 { joined.min(rest.len()) } else { alike };
            let is_list = length > 1
                && !first.is_by_duck
                && rest[..length].iter().any(|it| !racers.contains(&it.who()));
            if is_list {
                self.lists.entry(first.slot).or_insert(first.joint);
            }
            rest = &rest[if is_list { self.list_length(rest) } else { 1 }..];
        }
    }

    fn list_length(&self, rest: &[Mention]) -> usize {
        let Some(&joint) = self.lists.get(&rest[0].slot) else { return 1 };
        let goes_on = |pair: &&[Mention]| {
            pair[0].joint == joint
                || pair[0].is_before_last
                || (pair[0].slot == pair[1].slot && pair[0].said.line == pair[1].said.line)
        };
        let length = 1 + rest.windows(2).take_while(goes_on).count();
        // A circle may be drawn back to its start, in any words.
        let closes = |next: &Mention| next.who() == rest[0].who() && !next.is_first;
        length + usize::from(rest.get(length).is_some_and(|next| closes(next) && !next.is_claim()))
    }

    /// What comes after the election: up to the goose, and from there on.
    fn split<'a>(&self, round: &'a [Mention]) -> (&'a [Mention], &'a [Mention]) {
        let (it, rest) = (round[0].who(), &round[1..]);
        let is_goose = |mention: &Mention| Some(mention.slot) == self.goose;
        let Some(first) = rest.iter().position(is_goose) else {
            let called = rest.iter().position(|it| it.says == Says::Goose);
            return rest.split_at(called.map_or(rest.len(), |goose| goose + 1));
        };
        // The goose may be called after the ducks, and then named again in the same words.
        let is_again = |at: usize| {
            matches!(&rest[..=at], [.., duck, called, again]
                if duck.is_by_duck && !called.is_by_duck && called.says == Says::Goose
                    && called.who() == again.who() && is_goose(called))
        };
        let is_walk = |(at, mention): &(usize, &Mention)| {
            (is_goose(mention) && !is_again(*at))
                || (mention.who() == it
                    && rest.get(at + 1).is_some_and(|next| {
                        is_goose(next) && next.said.line == mention.said.line && mention.is_first
                    }))
        };
        let walk = rest.iter().enumerate().skip(first).take_while(is_walk).count();
        rest.split_at(if self.is_echo { first } else { first + walk })
    }

    pub fn parts<'a>(&self, round: &'a [Mention]) -> Parts<'a> {
        let (walk, mut rest) = self.split(round);
        let is_pat =
            |it: &&Mention| it.who() != round[0].who() || !self.patters.contains(&it.place());
        let (early, pats) =
            walk.iter().filter(is_pat).partition(|it| self.early.contains(&it.slot));
        let after = std::iter::from_fn(|| {
            (!rest.is_empty()).then(|| rest.split_off(..self.list_length(rest)))?
        });
        Parts { early, pats, after: after.collect() }
    }

    /// A fault may spoil the lists or the pats, so the racers count most.
    fn fit(&self, round: &[Mention], seated: usize) -> usize {
        let (it, Parts { pats, after, .. }) = (round[0].who(), self.parts(round));
        let Some(goose) =
            pats.last().filter(|last| (self.is_echo || self.has_goose(last)) && last.who() != it)
        else {
            return 0;
        };
        let is_racer = |mention: &Mention| [it, goose.who()].contains(&mention.who());
        let has_racers = after.iter().all(|it| self.is_list(&it[0]) || is_racer(&it[0]));
        let has_laps = after
            .iter()
            .all(|it| !self.is_circle(&it[0]) || (seated..=seated + 1).contains(&it.len()));
        let has_pats =
            pats.iter().all(|pat| pat.who() != it) && (seated == 1 || !ends_in_a_remark(&pats));
        usize::from(has_racers)
            * (1 + usize::from(has_laps)
                + usize::from(has_pats)
                + usize::from(!goose.is_by_duck || goose.says == Says::Goose))
    }

    pub fn is_list(&self, first: &Mention) -> bool {
        self.lists.contains_key(&first.slot)
    }

    pub fn is_circle(&self, first: &Mention) -> bool {
        self.is_list(first) && !self.losers.contains(&first.slot)
    }

    pub fn has_goose(&self, mention: &Mention) -> bool {
        Some(mention.slot) == self.goose
    }

    /// Whether its slot leaves it nothing to be but a pat.
    pub fn has_pat(&self, mention: &Mention) -> bool {
        self.has_goose(mention) || mention.says == Says::Goose || self.ducks.contains(&mention.slot)
    }

    pub fn is_usual(&self, mention: &Mention) -> bool {
        self.usual.contains(&mention.slot)
    }
}

/// How often something held, and how often not.
struct Votes<K>(FxHashMap<K, (usize, usize)>);

impl<K> Default for Votes<K> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<K: Eq + std::hash::Hash> Votes<K> {
    fn add(&mut self, key: K, holds: bool) {
        let (yes, no) = self.0.entry(key).or_default();
        *(if holds { yes } else { no }) += 1;
    }

    /// Those of which it held so often, and four times for each time that it did not.
    fn carried(self, fewest: usize) -> FxHashSet<K> {
        self.0
            .into_iter()
            .filter(|(_, (yes, no))| *yes >= fewest.max(4 * no))
            .map(|(key, _)| key)
            .collect()
    }
}
