//! How long N=14 takes with each solver, without the start of a process.

use std::hint::black_box;
use std::time::Duration;

use criterion::{criterion_group, criterion_main, Criterion, SamplingMode};
use nqueen::{count, Size, Solver};

fn n14(criterion: &mut Criterion) {
    let size = Size::new(14).unwrap();
    let mut group = criterion.benchmark_group("n14");
    group.sampling_mode(SamplingMode::Flat);
    group.warm_up_time(Duration::from_secs(1));
    // The fastest come first. The two slowest would take over a minute, so they run only by name.
    for &solver in Solver::ALL.iter().rev() {
        let is_named = std::env::args().any(|word| word.contains(solver.name()));
        let (samples, seconds) = match solver {
            Solver::Textbook | Solver::Flags if !is_named => continue,
            Solver::Textbook | Solver::Flags => (10, 40),
            _ => (30, 5),
        };
        group.sample_size(samples);
        group.measurement_time(Duration::from_secs(seconds));
        group.bench_function(solver.name(), |bencher| {
            bencher.iter(|| assert_eq!(count(black_box(size), solver), 365_596));
        });
    }
    group.finish();
}

criterion_group!(benches, n14);
criterion_main!(benches);
