//! Our list beside std's, dlv-list, index_list and intrusive-collections, with `u32` values.

mod peers;
#[path = "../support/mod.rs"]
mod support;

use std::{cell::Cell, env, hint::black_box, mem, process::Command};

use criterion::{BatchSize, Criterion};
use peers::{LikeStd, List, WithHandles};
use support::draw;

const COUNT: u32 = 10_000;

/// Names the list that this process times. Each has a process of its own, because a heap that
/// another list has churned can change a time fivefold.
const CHOSEN: &str = "SIM_BENCH_LIST";

type Suite = fn(&mut Criterion, &str);

const LISTS: [(&str, &[Suite]); 5] = [
    ("ours", &[walks::<peers::Ours>, handles::<peers::Ours>, relinks::<peers::Ours>]),
    ("std", &[walks::<peers::Std>, relinks::<peers::Std>]),
    ("dlv-list", &[walks::<peers::Dlv>, handles::<peers::Dlv>]),
    ("index_list", &[walks::<peers::Indexed>, handles::<peers::Indexed>]),
    ("intrusive-collections", &[walks::<peers::Intrusive>]),
];

fn filled<L: List>(count: u32) -> L {
    let mut list = L::default();
    (0..count).for_each(|value| list.push(value));
    list
}

/// Twenty times over, a fifth of the elements leave at random and as many join at the back.
fn churned<L: List>() -> L {
    let mut list: L = filled(COUNT);
    for round in 0..20 {
        let left = Cell::new(0);
        list.remove_where(|id| {
            let leaves = draw((id, round), 5) == 0;
            left.set(left.get() + u32::from(leaves));
            leaves
        });
        (0..left.get()).for_each(|id| list.push((round + 1) * COUNT + id));
    }
    list
}

/// Churning and sweeping scatter the heap, so they come last.
fn walks<L: List>(criterion: &mut Criterion, name: &str) {
    let fresh: L = filled(COUNT);
    support::group(criterion, "sum").bench_function(name, |b| b.iter(|| black_box(&fresh).sum()));
    support::group(criterion, "push and drop")
        .bench_function(name, |b| b.iter(|| filled::<L>(black_box(COUNT))));

    let churned: L = churned();
    support::group(criterion, "sum after churn")
        .bench_function(name, |b| b.iter(|| black_box(&churned).sum()));
    drop(churned);

    for count in [COUNT, 1_000_000] {
        let lifetimes = support::lifetimes(count);
        let last_sweep = lifetimes.iter().copied().max().unwrap();
        let sweep_until_empty = |list: &mut L| {
            for sweep in 0..=last_sweep {
                list.remove_where(|id| lifetimes[id as usize] == sweep);
            }
        };
        support::group(criterion, &format!("sweep {count}")).bench_function(name, |b| {
            let fresh = || {
                support::settle_heap();
                filled(count)
            };
            b.iter_batched_ref(fresh, sweep_until_empty, BatchSize::PerIteration);
        });
    }
}

fn handles<L: WithHandles>(criterion: &mut Criterion, name: &str) {
    let shuffled = || {
        let mut list = L::default();
        let mut handles: Vec<_> = (0..COUNT).map(|value| list.push_for_handle(value)).collect();
        (1..COUNT).for_each(|last| handles.swap(last as usize, draw(last, last + 1) as usize));
        (list, handles)
    };
    let remove_all = |(list, handles): &mut (L, Vec<L::Handle>)| {
        handles.iter().filter_map(|&handle| list.take(handle)).fold(0, u32::wrapping_add)
    };
    support::group(criterion, "remove by handle").bench_function(name, |b| {
        b.iter_batched_ref(shuffled, remove_all, BatchSize::PerIteration)
    });

    // The product of two draws favours the low keys, and about half the visits are hits.
    let key = |visit: u32| draw((visit, 0), 3 * COUNT) * draw((visit, 1), 1000) / 1000;
    let visits: Vec<u32> = (0..10 * COUNT).map(key).collect();
    support::group(criterion, "lru cache")
        .bench_function(name, |b| b.iter(|| cache_misses::<L>(black_box(&visits), 3 * COUNT)));
}

/// Runs a least-recently-used cache of `COUNT` keys. It looks handles up in an array, because a
/// hash map would take longer than any of the lists.
fn cache_misses<L: WithHandles>(visits: &[u32], keys: u32) -> u32 {
    let (mut recent, mut handles, mut misses) = (L::default(), vec![None; keys as usize], 0);
    for &key in visits {
        if let Some(handle) = handles[key as usize] {
            recent.bring_to_front(handle);
            continue;
        }
        if misses >= COUNT {
            handles[recent.take_back().unwrap() as usize] = None;
        }
        handles[key as usize] = Some(recent.push_front_for_handle(key));
        misses += 1;
    }
    misses
}

/// Each leaves the list as it found it.
fn relinks<L: LikeStd>(criterion: &mut Criterion, name: &str) {
    let mut list: L = filled(100_000);
    let mut time = |work: &str, run: fn(&mut L)| {
        support::group(criterion, work)
            .bench_function(name, |b| b.iter(|| run(black_box(&mut list))));
    };
    time("first of iter_mut", |list| _ = black_box(list.first_by_iter_mut()));
    time("append to empty", |list| {
        let mut whole = mem::take(list);
        black_box(list).join(&mut whole);
    });
    time("split at 1 and append", |list| {
        let mut tail = list.split(1);
        list.join(black_box(&mut tail));
    });
}

fn main() -> std::io::Result<()> {
    let chosen = env::var(CHOSEN).ok();
    for (name, suites) in LISTS {
        if chosen.is_none() {
            let mut child = Command::new(env::current_exe()?);
            assert!(child.args(env::args_os().skip(1)).env(CHOSEN, name).status()?.success());
        } else if chosen.as_deref() == Some(name) {
            let mut criterion = Criterion::default().configure_from_args();
            suites.iter().for_each(|suite| suite(&mut criterion, name));
        }
    }
    Ok(())
}
