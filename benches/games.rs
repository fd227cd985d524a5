//! Games a second on one thread, under the default rules and with a fresh stream for each game.

use criterion::{Criterion, Throughput};
use sim::chance::{Chance, game_seed};
use sim::{dice, entities, goose};

fn time<T>(criterion: &mut Criterion, name: &str, mut play: impl FnMut(&mut Chance) -> T) {
    let mut seeds = (0..).map(|number| game_seed(1, number));
    let mut group = criterion.benchmark_group("games");
    group.throughput(Throughput::Elements(1)).warm_up_time(std::time::Duration::from_secs(1));
    group.bench_function(name, |bencher| {
        bencher.iter(|| seeds.next().map(|seed| play(&mut Chance::new(seed))))
    });
}

fn games(criterion: &mut Criterion) {
    let mut entities = entities::Game::new(entities::Rules::default());
    time(criterion, "entities", |chance| entities.play(chance));
    let mut goose = goose::Game::new(goose::Rules::default());
    time(criterion, "goose", |chance| goose.play(chance));
    let rules = dice::Rules::default();
    let mut dice = dice::Game::new(&rules);
    time(criterion, "dice", |chance| dice.play(chance));
}

criterion::criterion_group!(benches, games);
criterion::criterion_main!(benches);
