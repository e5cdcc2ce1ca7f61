//! Times two programs in pairs of runs, until it is clear which is faster.
//!
//! Of several cases, each side runs all in its turn. Where the sum of many would take too long, they
//! are split into a few groups that are much alike, and the pairs take the groups in turn.

use std::time::Duration;

use super::super::comparison::{Summary, Timing};
use super::super::decision::{median, Decision, Estimate, LEAST_PAIRS};
use super::{Checked, Side, Stop, Timer};
use crate::message::say;
use crate::problem::cases::Case;
use crate::run::limits::Usage;

/// Identical programs are timed only to fill in the report, and for about this long at most.
const FOR_THE_RECORD: Duration = Duration::from_secs(1);
/// The ratio of the total times must be past the threshold by this factor before it counts against
/// the median.
const CLEARLY: f64 = 1.1;

/// Cases are split into groups so that a pair of runs takes about this long. There are at most
/// [`LEAST_PAIRS`] groups.
const PAIR_TIME: Duration = Duration::from_secs(1);
/// A group of fewer cases than this would not be like the others.
const LEAST_IN_A_GROUP: usize = 5;
/// The timing of a sum stops after this long, once it has the least number of pairs and has had every group.
const SUM_BUDGET: Duration = Duration::from_secs(15);

/// How a side's times on several cases are made into one.
#[derive(Clone, Copy, PartialEq)]
pub enum Tally {
    /// The slowest case counts, as on a judge.
    Slowest,
    Sum,
}

/// The timed runs so far, pair by pair, each with its case.
struct Pairs<'a> {
    old: Vec<(&'a Case, Usage)>,
    new: Vec<(&'a Case, Usage)>,
    by_wall_clock: bool,
    /// How many groups the cases were split into.
    groups: usize,
}

impl Timer<'_> {
    /// Times `cases` in pairs of runs, until the answer is clear or the time is spent.
    pub(super) fn time_pairs(&mut self, cases: &[&Checked], tally: Tally) -> Result<Timing, Stop> {
        let is_measurable = |side: usize| {
            cases
                .iter()
                .any(|one| self.is_measurable(&one.usages[side]))
        };
        let groups = match tally {
            Tally::Slowest => vec![cases.to_vec()],
            Tally::Sum => split(cases),
        };
        let mut pairs = Pairs {
            groups: groups.len(),
            old: Vec::new(),
            new: Vec::new(),
            by_wall_clock: !is_measurable(0) || !is_measurable(1),
        };
        let (start, mut order) = (self.stopwatch.now(), [Side::Old, Side::New]);
        loop {
            let group = &groups[pairs.old.len() % groups.len()];
            for side in order {
                let mut turn = Vec::new();
                for Checked { case, .. } in group {
                    turn.push((case, self.stopwatch.run(side, case)?));
                }
                pairs.add(side, turn, tally);
            }
            order.reverse(); // going first may help or hurt, so the sides take turns at it

            let (count, elapsed) = (pairs.old.len(), self.stopwatch.now() - start);
            let estimate = pairs.estimate();
            // Even the same bytes can act differently, say because of their path, so a wide gap in
            // their times is believed.
            let identical = self.identical && estimate.decide(1.0) != Decision::Slower;
            let has_a_record = count >= LEAST_PAIRS || elapsed >= FOR_THE_RECORD;
            let is_spent = tally == Tally::Sum && count >= LEAST_PAIRS && elapsed >= SUM_BUDGET;
            let is_enough = (identical && has_a_record)
                || is_spent
                || estimate.is_enough(self.threshold, count, elapsed);
            if is_enough && count % groups.len() == 0 {
                return Ok(pairs.conclude(self.threshold, identical));
            }
            let ratio = estimate.ratio;
            self.stopwatch.say(say!(
                "timing: after pair {count}, NEW/OLD is {ratio:.3}",
                "시간 측정 중: {count}쌍째, NEW/OLD {ratio:.3}"
            ));
        }
    }
}

/// Splits `cases` into groups that are much alike. They are sorted by how much slower NEW was on
/// them, and then the groups take one each in turn.
fn split<'a>(cases: &[&'a Checked]) -> Vec<Vec<&'a Checked>> {
    let walls = |one: &Checked| one.usages.map(|usage| usage.wall);
    let total: Duration = cases.iter().flat_map(|one| walls(one)).sum();
    let wanted = total.div_duration_f64(PAIR_TIME) as usize;
    let groups = wanted
        .min(cases.len() / LEAST_IN_A_GROUP)
        .clamp(1, LEAST_PAIRS);
    let mut cases = cases.to_vec();
    cases.sort_by_key(|one| walls(one)[1].as_micros() as i64 - walls(one)[0].as_micros() as i64);
    let group = |first| cases.iter().copied().skip(first).step_by(groups).collect();
    (0..groups).map(group).collect()
}

impl<'a> Pairs<'a> {
    fn add(&mut self, side: Side, turn: Vec<(&'a Case, Usage)>, tally: Tally) {
        let mut slowest = turn
            .iter()
            .copied()
            .max_by_key(|(_, usage)| self.measure(usage));
        if let (Tally::Sum, Some((_, usage))) = (tally, &mut slowest) {
            usage.cpu = turn.iter().map(|(_, usage)| usage.cpu).sum();
            usage.wall = turn.iter().map(|(_, usage)| usage.wall).sum();
        }
        match side {
            Side::Old => self.old.extend(slowest),
            Side::New => self.new.extend(slowest),
        }
    }

    fn measure(&self, usage: &Usage) -> Duration {
        match self.by_wall_clock {
            true => usage.wall,
            false => usage.time(),
        }
    }

    /// Returns the seconds of each pair, as `[old, new]`.
    fn seconds(&self) -> Vec<[f64; 2]> {
        let seconds = |usage| self.measure(usage).as_secs_f64().max(1e-6);
        let pairs = self.old.iter().zip(&self.new);
        pairs
            .map(|((_, old), (_, new))| [seconds(old), seconds(new)])
            .collect()
    }

    fn estimate(&self) -> Estimate {
        Estimate::of(&Vec::from_iter(
            self.seconds().iter().map(|[old, new]| new / old),
        ))
    }

    fn conclude(&self, threshold: f64, identical: bool) -> Timing {
        let estimate = if identical {
            Estimate::SAME
        } else {
            self.estimate()
        };
        let decision = estimate.decide(threshold);
        // This is the ratio that the decision needs the result to be under, or over.
        let bar = match decision {
            Decision::Faster => 1.0,
            _ => 1.0 + threshold,
        };
        // A loss on a few cases shows in few groups, so there the total needs no margin to count.
        let margin = if self.groups > 1 { 1.0 } else { CLEARLY };
        let for_all = |usage: &Usage| self.measure(usage) * self.groups as u32;
        let total =
            contradiction(&self.seconds(), estimate.ratio, bar, margin).filter(|_| !identical);
        Timing {
            slowed: Vec::new(),
            together: None,
            old: Summary::of(&self.old, for_all),
            new: Summary::of(&self.new, for_all),
            pairs: self.old.len(),
            estimate,
            decision: total.map_or(decision, |_| Decision::Unclear),
            total,
            by_wall_clock: self.by_wall_clock,
            identical,
            is_all_start_up: false,
        }
    }
}

impl Summary {
    fn of(runs: &[(&Case, Usage)], measure: impl Fn(&Usage) -> Duration) -> Self {
        let (cases, usages): (Vec<&Case>, Vec<Usage>) = runs.iter().copied().unzip();
        let how_often = |case: &&Case| cases.iter().filter(|other| other.name == case.name).count();
        let middle = |time: &dyn Fn(&Usage) -> Duration| {
            let mut seconds = Vec::from_iter(usages.iter().map(|usage| time(usage).as_secs_f64()));
            Duration::from_secs_f64(median(&mut seconds))
        };
        Self {
            case: cases
                .iter()
                .copied()
                .max_by_key(how_often)
                .unwrap_or(cases[0])
                .clone(),
            median: middle(&measure),
            median_wall: middle(&|usage| usage.wall),
            peak_kib: usages.iter().filter_map(|usage| usage.memory_kib).max(),
        }
    }
}

/// Returns NEW/OLD in total time, if that is on one side of `bar` by a factor of `margin` while the
/// `median` is on the other. It must stay there whichever one pair is left out, so that one outlier
/// is not enough.
pub fn contradiction(times: &[[f64; 2]], median: f64, bar: f64, margin: f64) -> Option<f64> {
    let [old, new] = [0, 1].map(|side| times.iter().map(|pair| pair[side]).sum::<f64>());
    let mut but_one = times.iter().map(|pair| (new - pair[1]) / (old - pair[0]));
    let contradicts = |total: f64| match median <= bar {
        true => total > bar * margin,
        false => total < bar / margin,
    };
    but_one.all(contradicts).then_some(new / old)
}
