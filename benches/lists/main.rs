//! Our list beside std's, dlv-list, index_list and intrusive-collections, with `u32` values.

mod peers;
#[path = "../support/mod.rs"]
mod support;

use std::{env, hint::black_box, process::Command};

use criterion::{BatchSize, Criterion};
use peers::{List, WithHandles};
use sim::chance::Chance;

const COUNT: u32 = 10_000;

/// Names the list that this process times. Each has a process of its own, because a heap that
/// another list has churned can change a time fivefold.
const CHOSEN: &str = "SIM_BENCH_LIST";

type Suite = fn(&mut Criterion, &str);

const LISTS: [(&str, &[Suite]); 5] = [
    ("ours", &[walks::<peers::Ours>, handles::<peers::Ours>]),
    ("std", &[walks::<peers::Std>]),
    ("dlv-list", &[walks::<peers::Dlv>, handles::<peers::Dlv>]),
    ("index_list", &[walks::<peers::Indexed>, handles::<peers::Indexed>]),
    ("intrusive-collections", &[walks::<peers::Intrusive>]),
];

fn filled<L: List>(count: u32) -> L {
    let mut list = L::default();
    (0..count).for_each(|value| list.push(value));
    list
}

/// Sweeping churns the heap, so it comes last.
fn walks<L: List>(criterion: &mut Criterion, name: &str) {
    let fresh: L = filled(COUNT);
    support::group(criterion, "sum").bench_function(name, |b| b.iter(|| black_box(&fresh).sum()));
    support::group(criterion, "push and drop")
        .bench_function(name, |b| b.iter(|| filled::<L>(black_box(COUNT))));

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
        let (mut list, mut chance) = (L::default(), Chance::new(1));
        let mut handles: Vec<_> = (0..COUNT).map(|value| list.push_for_handle(value)).collect();
        (1..COUNT).for_each(|last| handles.swap(last as usize, chance.below(last + 1) as usize));
        (list, handles)
    };
    let remove_all = |(list, handles): &mut (L, Vec<L::Handle>)| {
        handles.iter().filter_map(|&handle| list.take(handle)).fold(0, u32::wrapping_add)
    };
    support::group(criterion, "remove by handle").bench_function(name, |b| {
        b.iter_batched_ref(shuffled, remove_all, BatchSize::PerIteration)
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
