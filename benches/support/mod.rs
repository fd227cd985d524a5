//! What the benchmarks of the collections share.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::time::Duration;

use criterion::{BenchmarkGroup, Criterion, SamplingMode, measurement::WallTime};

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

/// A number below `bound` that looks random, and is the same for the same key in every process.
pub fn draw(key: impl Hash, bound: u32) -> u32 {
    (BuildHasherDefault::<DefaultHasher>::default().hash_one(key) % u64::from(bound)) as u32
}

/// For each id, the sweep in which it dies, at 1 in 20 a sweep and counting from 0. Deciding this
/// in advance gives every structure the same removals, and keeps the draws out of the timing.
pub fn lifetimes(count: u32) -> Vec<u16> {
    (0..count).map(|id| (0..).find(|&sweep| draw((id, sweep), 20) == 0).unwrap()).collect()
}
