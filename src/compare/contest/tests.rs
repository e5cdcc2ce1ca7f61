use super::super::decision::Decision;
use super::pairs::contradiction;
use super::*;
use crate::message::Message;
use crate::problem::verdict::Verdict;
use crate::run::limits::Usage;
use Side::{New, Old};

const LIMIT_MS: f64 = 10_000.0;

/// A pair of pretend programs, whose times come from a formula and not from a clock.
struct Mock {
    /// The CPU time of a run, in milliseconds.
    cost: fn(Side, usize) -> f64,
    is_wrong: fn(Side, usize, bool) -> bool,
    new_sleeps: Duration,
    /// In each ten timed pairs, NEW stalls in those with these numbers, and takes this many times
    /// as long.
    stalls: (&'static [usize], f64),
    /// The run, counted from 1, that takes twenty times as long.
    hiccup: Option<usize>,
    step: Duration,
    identical: bool,
    now: Duration,
    runs: Vec<(Side, usize)>,
}

fn mock(cost: fn(Side, usize) -> f64) -> Mock {
    Mock {
        cost,
        is_wrong: |_, _, _| false,
        new_sleeps: Duration::ZERO,
        stalls: (&[], 1.0),
        hiccup: None,
        step: Duration::from_micros(1),
        identical: false,
        now: Duration::ZERO,
        runs: Vec::new(),
    }
}

impl Track for Mock {
    fn run(&mut self, side: Side, n: usize, timed: bool) -> Result<Outcome> {
        self.runs.push((side, n));
        let stalls = side == New && timed && self.stalls.0.contains(&(self.runs.len() / 2 % 10));
        let cost = (self.cost)(side, n) * if stalls { self.stalls.1 } else { 1.0 };
        let cost = cost
            * if self.hiccup == Some(self.runs.len()) {
                20.0
            } else {
                1.0
            };
        let cpu = Duration::from_secs_f64(cost.min(LIMIT_MS) / 1000.0);
        let wall = cpu + self.new_sleeps * u32::from(side == New);
        self.now += wall;
        let steps = (cpu.as_nanos() / self.step.as_nanos()) as u32;
        Ok(Outcome {
            name: n.to_string(),
            verdict: match (cost > LIMIT_MS, (self.is_wrong)(side, n, timed)) {
                (true, _) => Verdict::TimeLimit,
                (_, true) => Verdict::WrongAnswer,
                _ => Verdict::Accepted,
            },
            usage: Usage {
                cpu: Some(self.step * steps),
                wall,
                ..Usage::default()
            },
            reason: None,
            texts: None,
        })
    }
    fn now(&self) -> Duration {
        self.now
    }
    fn cpu_step(&self) -> Duration {
        self.step
    }
    fn identical(&self) -> bool {
        self.identical
    }
    fn say(&mut self, _: Message) {}
}

impl Mock {
    fn compare(&mut self, size: Option<usize>) -> Comparison {
        let timed = size.map_or(Choice::Quick, Choice::Case);
        contest(
            self,
            Plan {
                cases: 14,
                timed,
                threshold: 0.05,
            },
        )
        .unwrap()
    }

    fn timing(&mut self, size: usize) -> Timing {
        match self.compare(Some(size)) {
            Comparison::Timed(timing) | Comparison::NewTooSlow(_, Some(timing)) => timing,
            _ => panic!("it was not timed"),
        }
    }
}

fn pick(side: Side, old: f64, new: f64) -> f64 {
    if side == Old {
        old
    } else {
        new
    }
}

/// Returns a cost that grows fivefold with each N, and is `at_14` milliseconds at N=14.
fn search(at_14: f64, n: usize) -> f64 {
    1.0 + at_14 / 5_f64.powi(14 - n as i32)
}

#[test]
fn the_sides_are_not_mixed_up() {
    let timing = mock(|side, _| pick(side, 10.0, 11.0)).timing(14);
    assert_eq!((timing.decision, timing.new.n), (Decision::Slower, 14));
    assert_eq!(
        (timing.old.median.as_millis(), timing.new.median.as_millis()),
        (10, 11)
    );
    assert_eq!(
        mock(|side, _| pick(side, 11.0, 10.0)).timing(14).decision,
        Decision::Faster
    );
    assert_eq!(
        mock(|side, _| pick(side, 10.0, 10.2)).timing(14).decision,
        Decision::Within
    );
}

#[test]
fn new_passes_every_case_and_then_they_take_turns_to_go_first() {
    let mut track = mock(|_, _| 10.0);
    track.timing(2);
    let checks = (1..=14).map(|n| (New, n)).chain([(Old, 1), (Old, 2)]);
    let pairs = [Old, New, New, Old].map(|side| (side, 2));
    assert_eq!(track.runs[..20], Vec::from_iter(checks.chain(pairs)));
}

#[test]
fn a_wrong_answer_is_not_timed_wherever_it_comes() {
    let faults: [fn(Side, usize, bool) -> bool; 3] = [
        |side, n, _| side == New && n == 13,
        |side, _, timed| side == New && timed,
        |side, n, _| side == Old && n == 3,
    ];
    for (is_wrong, side) in faults.into_iter().zip([New, New, Old]) {
        let found = Mock {
            is_wrong,
            ..mock(|_, _| 1.0)
        }
        .compare(Some(8));
        assert_eq!(matches!(found, Comparison::NewFails(_)), side == New);
        assert_eq!(matches!(found, Comparison::OldFails(_)), side == Old);
    }
}

#[test]
fn a_side_that_is_too_slow_is_timed_on_a_smaller_board() {
    let found = mock(|side, n| search(pick(side, 40_000.0, 4_000.0), n)).compare(Some(14));
    let Comparison::OldRunsOut(case, Some(timing)) = found else {
        panic!()
    };
    assert_eq!(
        (&case.name[..], timing.new.n, timing.decision),
        ("14", 11, Decision::Faster)
    );

    let slow_both = || mock(|side, n| search(pick(side, 200_000.0, 100_000.0), n));
    let mut track = slow_both();
    let Comparison::NewTooSlow(case, Some(timing)) = track.compare(Some(14)) else {
        panic!()
    };
    assert_eq!((&case.name[..], timing.new.n), ("13", 10));
    assert!(!track.runs.contains(&(Old, 12)) && !track.runs.contains(&(New, 14)));
    assert_eq!(slow_both().timing(12).new.n, 12);
}

#[test]
fn with_no_size_the_largest_quick_one_is_timed() {
    let found = mock(|_, n| 900.0 + search(4_000.0, n)).compare(None);
    assert_eq!(found.timing().unwrap().new.n, 12);
}

#[test]
fn passing_where_old_runs_out_of_time_is_faster_whatever_a_small_case_shows() {
    let fills_a_table = mock(|side, n| pick(side, search(1e9, n), 400.0)).compare(Some(14));
    assert_eq!(fills_a_table.timing().unwrap().decision, Decision::Slower);
    assert!(matches!(fills_a_table, Comparison::OldRunsOut(..)));
    let found = mock(|side, _| pick(side, 1e9, 1.0)).compare(Some(14));
    assert!(matches!(found, Comparison::OldRunsOut(_, None)));
}

#[test]
fn a_total_that_contradicts_the_median_is_unclear_but_one_outlier_is_not() {
    let often = Mock {
        stalls: (&[1, 4, 7], 10.0),
        ..mock(|_, _| 10.0)
    }
    .timing(14);
    assert_eq!(
        (often.decision, often.total > Some(3.0)),
        (Decision::Unclear, true)
    );
    let mut times = vec![[1.0, 1.0]; 20];
    times[3][1] = 100.0;
    assert_eq!(contradiction(&times, 1.0, 1.05, 1.1), None);
    times[..2].fill([100.0, 2.0]);
    assert!(contradiction(&times[..3], 2.0, 1.05, 1.1).is_some());
}

fn on_another_problem(track: &mut Mock) -> Timing {
    let plan = Plan {
        cases: 14,
        timed: Choice::Longest,
        threshold: 0.05,
    };
    match contest(track, plan).unwrap() {
        Comparison::Timed(timing) => timing,
        _ => panic!("it was not timed"),
    }
}

/// Returns a cost by which case 3 takes OLD 900 ms and NEW 450, and case 9 takes OLD 100 ms and NEW
/// the time that is given.
fn two_shapes(side: Side, n: usize, new_at_9: f64) -> f64 {
    match n {
        3 => pick(side, 900.0, 450.0),
        9 => pick(side, 100.0, new_at_9),
        _ => 1.0,
    }
}

#[test]
fn on_another_problem_each_sides_longest_case_decides_and_a_slowed_one_is_named() {
    type Cost = fn(Side, usize) -> f64;
    let expected: [(Cost, _, _, &[usize]); 5] = [
        (
            |side, n| two_shapes(side, n, 100.0),
            Decision::Faster,
            3,
            &[],
        ),
        (
            |side, n| two_shapes(side, n, 400.0),
            Decision::Faster,
            3,
            &[9],
        ),
        (
            |side, n| two_shapes(side, n, 800.0),
            Decision::Faster,
            9,
            &[9],
        ),
        (
            |side, n| two_shapes(side, n, 930.0),
            Decision::Within,
            9,
            &[9],
        ),
        (
            |side, n| two_shapes(side, n, 960.0),
            Decision::Slower,
            9,
            &[9],
        ),
    ];
    for (cost, decision, longest, named) in expected {
        let mut track = mock(cost);
        let timing = on_another_problem(&mut track);
        assert_eq!(
            (timing.decision, timing.old.n, timing.new.n),
            (decision, 3, longest)
        );
        assert_eq!(
            Vec::from_iter(timing.slowed.iter().map(|case| case.n)),
            named
        );
        assert!(track.runs.contains(&(Old, 14)) && track.runs.contains(&(New, 14)));
    }
}

#[test]
fn a_gain_on_the_longest_case_does_not_count_if_all_together_are_slower() {
    type Cost = fn(Side, usize) -> f64;
    let expected: [(Cost, _); 3] = [
        (
            |side, n| {
                if n == 6 {
                    pick(side, 40.0, 34.0)
                } else {
                    pick(side, 5.0, 30.0)
                }
            },
            Decision::Slower,
        ),
        (
            |side, n| if n == 6 { 40.0 } else { pick(side, 5.0, 6.0) },
            Decision::Slower,
        ),
        (
            |side, n| {
                if n == 6 {
                    pick(side, 40.0, 20.0)
                } else {
                    pick(side, 5.0, 6.0)
                }
            },
            Decision::Faster,
        ),
    ];
    for (cost, decision) in expected {
        let timing = on_another_problem(&mut mock(cost));
        assert_ne!(timing.decision, Decision::Slower);
        assert_eq!(Comparison::Timed(timing).decision(), Some(decision));
    }
}

#[test]
fn one_slow_run_is_no_alarm_and_costs_one_more_pair() {
    let mut track = Mock {
        hiccup: Some(9),
        ..mock(|side, n| two_shapes(side, n, 100.0))
    };
    let timing = on_another_problem(&mut track);
    assert!(timing.decision == Decision::Faster && timing.slowed.is_empty());
    let runs_of = |n| track.runs.iter().filter(|run| run.1 == n).count();
    assert_eq!(runs_of(9), runs_of(8) + 2);
}

#[test]
fn identical_programs_are_within_whatever_the_noise() {
    let identical = |cost| {
        Mock {
            identical: true,
            ..mock(cost)
        }
        .timing(14)
    };
    let timing = identical(|side, _| pick(side, 10.0, 9.0));
    assert_eq!(
        (timing.decision, timing.identical, timing.pairs),
        (Decision::Within, true, 8)
    );
    let timing = identical(|side, _| pick(side, 10.0, 30.0));
    assert_eq!(
        (timing.decision, timing.identical),
        (Decision::Slower, false)
    );
}

#[test]
fn a_sleep_is_reported_but_not_measured() {
    let new_sleeps = Duration::from_secs(1);
    let timing = Mock {
        new_sleeps,
        ..mock(|_, _| 10.0)
    }
    .timing(14);
    assert_eq!(timing.decision, Decision::Within);
    assert_eq!(timing.wall_surprise().map(f64::round), Some(101.0));
    assert_eq!(
        mock(|side, _| pick(side, 100.0, 900.0))
            .timing(14)
            .wall_surprise(),
        None
    );
}

#[test]
fn a_coarse_cpu_clock_is_not_used_on_short_runs() {
    let step = Duration::from_micros(15_625);
    let timing = Mock {
        step,
        ..mock(|side, _| pick(side, 3.0, 6.0))
    }
    .timing(14);
    assert_eq!(
        (timing.decision, timing.by_wall_clock),
        (Decision::Slower, true)
    );
    assert!(
        !Mock {
            step,
            ..mock(|_, _| 2000.0)
        }
        .timing(14)
        .by_wall_clock
    );
}

#[test]
fn many_cases_are_timed_together_in_a_bounded_time_and_a_loss_on_a_few_still_shows() {
    type Cost = fn(Side, usize) -> f64;
    let expected: [(Cost, &[_]); 3] = [
        (|_, n| if n == 1 { 90.0 } else { 40.0 }, &[Decision::Within]),
        (
            |side, n| if n == 1 { 90.0 } else { pick(side, 40.0, 44.0) },
            &[Decision::Slower],
        ),
        (
            |side, n| match n {
                1 => 900.0,
                2 | 3 => pick(side, 40.0, 500.0),
                _ => 40.0,
            },
            &[Decision::Slower, Decision::Unclear],
        ),
    ];
    for (cost, decisions) in expected {
        let mut track = mock(cost);
        let plan = Plan {
            cases: 200,
            timed: Choice::Longest,
            threshold: 0.05,
        };
        let decision = contest(&mut track, plan).unwrap().decision().unwrap();
        assert!(decisions.contains(&decision), "{decision:?}");
        // Eight whole pairs would be 3,200 runs.
        assert!(track.runs.len() < 2000, "{}", track.runs.len());
    }
}
