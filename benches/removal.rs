//! List against array: one sweep that removes 1 entity in 20, the same ones each way.

mod support;

use std::collections::LinkedList;

use criterion::{BatchSize, BenchmarkGroup, BenchmarkId, Criterion, measurement::WallTime};
use sim::collections::DoublyLinkedList;

fn time<C: FromIterator<u32>>(
    group: &mut BenchmarkGroup<WallTime>,
    (name, count): (&str, u32),
    sweep: impl Fn(&mut C),
) {
    // A hundred entities take less time than reading the clock does, so they go in batches.
    let batch = BatchSize::NumIterations((10_000 / count).max(1).into());
    group.bench_function(BenchmarkId::new(name, count), |bencher| {
        let fresh = || {
            support::settle_heap();
            (0..count).collect()
        };
        bencher.iter_batched_ref(fresh, &sweep, batch);
    });
}

fn remove_each(
    ids: &mut Vec<u32>,
    dies: impl Fn(u32) -> bool,
    remove: fn(&mut Vec<u32>, usize) -> u32,
) {
    let mut at = 0;
    while at < ids.len() {
        if dies(ids[at]) {
            remove(ids, at);
        } else {
            at += 1;
        }
    }
}

fn removal(criterion: &mut Criterion) {
    let group = &mut support::group(criterion, "removal");
    for count in [100, 10_000, 1_000_000] {
        let lifetimes = support::lifetimes(count);
        let dies = |id: u32| lifetimes[id as usize] == 0;
        time(group, ("our list", count), |ids: &mut DoublyLinkedList<_>| {
            ids.retain(|&id| !dies(id))
        });
        time(group, ("shift each", count), |ids| remove_each(ids, dies, Vec::remove));
        time(group, ("compact once", count), |ids: &mut Vec<_>| ids.retain(|&id| !dies(id)));
        time(group, ("swap last", count), |ids| remove_each(ids, dies, Vec::swap_remove));
        time(group, ("std list", count), |ids: &mut LinkedList<_>| {
            ids.extract_if(|id| dies(*id)).for_each(drop);
        });
    }
}

criterion::criterion_group!(benches, removal);
criterion::criterion_main!(benches);
