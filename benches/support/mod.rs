//! What the benchmarks of the collections share.

use std::time::Duration;

use criterion::{BenchmarkGroup, Criterion, SamplingMode, measurement::WallTime};
use sim::chance::{Chance, Probability};

/// A group with short settings, which keep `cargo bench` within five minutes.
pub fn group<'a>(criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_millis(800));
    group
}

/// Freed nodes come back from the allocator in the scattered order of their deaths, which would
/// make a pointer list many times slower than a fresh one. A large request makes glibc merge them.
pub fn settle_heap() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(1 << 16)));
}

/// For each id, the sweep in which it dies, at 1 in 20 a sweep and counting from 0. Deciding this
/// in advance gives every structure the same removals, and keeps the draws out of the timing.
pub fn lifetimes(count: u32) -> Vec<u16> {
    let (mut chance, death) = (Chance::new(1), Probability::new(1, 20).unwrap());
    (0..count).map(|_| (0..).find(|_| chance.happens(death)).unwrap()).collect()
}
