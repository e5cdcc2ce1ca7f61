use super::super::comparison::Comparison;
use super::pairs::contradiction;
use super::*;
use crate::problem::cases::Text;
use Side::{New, Old};

/// A pair of pretend programs, whose times come from a formula and not from a clock. Each case is
/// named by its number, from 1.
struct Mock {
    /// The CPU time of a run, in milliseconds.
    cost: fn(Side, usize) -> f64,
    new_sleeps: Duration,
    /// In each ten timed pairs, NEW stalls in those with these numbers, and takes this many times
    /// as long.
    stalls: (&'static [usize], f64),
    /// The case on which NEW's check took twenty times as long.
    hiccup: Option<usize>,
    step: Duration,
    identical: bool,
    now: Duration,
    /// The runs that were timed.
    runs: Vec<(Side, usize)>,
}

fn mock(cost: fn(Side, usize) -> f64) -> Mock {
    Mock {
        cost,
        new_sleeps: Duration::ZERO,
        stalls: (&[], 1.0),
        hiccup: None,
        step: Duration::from_micros(1),
        identical: false,
        now: Duration::ZERO,
        runs: Vec::new(),
    }
}

fn number(name: &str) -> usize {
    name.parse().unwrap()
}

impl Stopwatch for Mock {
    fn run(&mut self, side: Side, case: &Case) -> Result<Usage, Stop> {
        let n = number(&case.name);
        self.runs.push((side, n));
        let stalls = side == New && self.stalls.0.contains(&(self.runs.len() / 2 % 10));
        let usage = self.usage(side, n, if stalls { self.stalls.1 } else { 1.0 });
        self.now += usage.wall;
        Ok(usage)
    }
    fn now(&self) -> Duration {
        self.now
    }
    fn cpu_step(&self) -> Duration {
        self.step
    }
    fn say(&self, _: Message) {}
}

impl Mock {
    fn usage(&self, side: Side, n: usize, factor: f64) -> Usage {
        let cpu = Duration::from_secs_f64((self.cost)(side, n) * factor / 1000.0);
        Usage {
            cpu: Some(self.step * (cpu.as_nanos() / self.step.as_nanos()) as u32),
            wall: cpu + self.new_sleeps * u32::from(side == New),
            ..Usage::default()
        }
    }

    fn time(&mut self, cases: usize, choice: Choice) -> Timing {
        let checked = Vec::from_iter((1..=cases).map(|n| {
            let factor = if self.hiccup == Some(n) { 20.0 } else { 1.0 };
            Checked {
                case: Case::new(n.to_string(), Text::BuiltIn(""), None).unwrap(),
                usages: [self.usage(Old, n, 1.0), self.usage(New, n, factor)],
            }
        }));
        let mut timer = Timer {
            identical: self.identical,
            stopwatch: self,
            threshold: 0.05,
        };
        timer.time(&checked, choice).ok().unwrap()
    }

    fn timing(&mut self, size: usize) -> Timing {
        self.time(14, Choice::Case(size - 1))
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
    assert_eq!(
        (timing.decision, number(&timing.new.case.name)),
        (Decision::Slower, 14)
    );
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
fn they_take_turns_to_go_first() {
    let mut track = mock(|_, _| 10.0);
    track.timing(2);
    assert_eq!(track.runs[..4], [Old, New, New, Old].map(|side| (side, 2)));
}

#[test]
fn a_size_that_a_side_did_not_reach_gives_way_to_the_largest_quick_one() {
    let timing =
        mock(|side, n| search(pick(side, 40_000.0, 4_000.0), n)).time(13, Choice::Case(13));
    assert_eq!(
        (&timing.new.case.name[..], timing.decision),
        ("11", Decision::Faster)
    );
    let timing = mock(|_, n| 900.0 + search(4_000.0, n)).time(14, Choice::Quick);
    assert_eq!(timing.new.case.name, "12");
}

#[test]
fn runs_that_are_all_start_up_show_only_a_loss_or_a_large_gain() {
    type Cost = fn(Side, usize) -> f64;
    let expected: [(Cost, _); 4] = [
        (|_, _| 10.0, Decision::Unclear),
        (|side, _| pick(side, 10.0, 9.5), Decision::Unclear),
        (|side, _| pick(side, 10.0, 1.0), Decision::Faster),
        (|side, _| pick(side, 10.0, 20.0), Decision::Slower),
    ];
    for (cost, decision) in expected {
        let timing = Timing {
            is_all_start_up: true,
            ..on_another_problem(&mut mock(cost))
        };
        assert_eq!(Comparison::Timed(timing).decision(), Some(decision));
    }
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
    track.time(14, Choice::Longest)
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
            (
                timing.decision,
                number(&timing.old.case.name),
                number(&timing.new.case.name)
            ),
            (decision, 3, longest)
        );
        assert_eq!(
            Vec::from_iter(timing.slowed.iter().map(|case| number(&case.name))),
            named
        );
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
        let decision = Comparison::Timed(track.time(200, Choice::Longest))
            .decision()
            .unwrap();
        assert!(decisions.contains(&decision), "{decision:?}");
        // Eight whole pairs would be 3,200 runs.
        assert!(track.runs.len() < 1600, "{}", track.runs.len());
    }
}
