//! What a run may use, and what it did use.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::verdict::Verdict;

/// The cap on standard output.
pub const OUTPUT_MB: u64 = 64;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_mb: u64,
}

/// The limits that the user gave. They are never scaled for a language.
#[derive(Clone, Copy, Default)]
pub struct Given {
    pub cpu: Option<Duration>,
    pub memory_mb: Option<u64>,
}

/// What a process and all its descendants used. `None` is what this system does not measure.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    pub cpu: Option<Duration>,
    pub wall: Duration,
    /// The part of the wall time in which it neither ran nor waited for a core.
    pub asleep: Duration,
    pub memory_kib: Option<u64>,
    pub output_bytes: u64,
}

impl Usage {
    /// The CPU time, or the wall time where there is none.
    pub fn time(&self) -> Duration {
        self.cpu.unwrap_or(self.wall)
    }

    /// The wall time that it would have taken on a machine with nothing else to do.
    fn own_wall(&self) -> Duration {
        self.wall.min(self.time() + self.asleep)
    }
}

impl Limits {
    /// 9663's, before a language's extra.
    pub const PROBLEM: Self = Self::new(10, 128);

    pub const fn new(seconds: u64, memory_mb: u64) -> Self {
        Self {
            cpu: Duration::from_secs(seconds),
            memory_mb,
        }
    }

    /// These limits, but for those that are `given`.
    pub fn unless(self, given: Given) -> Self {
        Self {
            cpu: given.cpu.unwrap_or(self.cpu),
            memory_mb: given.memory_mb.unwrap_or(self.memory_mb),
        }
    }

    /// The limit for a program that sleeps.
    fn wall(&self) -> Duration {
        2 * self.cpu + Duration::from_secs(1)
    }

    /// The verdict and its reason, if `usage` is past a limit.
    pub fn exceeded_by(&self, usage: &Usage) -> Option<(Verdict, String)> {
        let seconds = |time: Duration| format!("{} s", time.as_millis() as f64 / 1000.0);
        let (verdict, what, limit) = if usage.memory_kib > Some(self.memory_mb * 1024) {
            (
                Verdict::MemoryLimit,
                "memory",
                format!("{} MB", self.memory_mb),
            )
        } else if usage.output_bytes > OUTPUT_MB << 20 {
            (Verdict::OutputLimit, "output", format!("{OUTPUT_MB} MB"))
        } else if usage.time() > self.cpu {
            (Verdict::TimeLimit, "time", seconds(self.cpu))
        } else if usage.own_wall() > self.wall() {
            (Verdict::TimeLimit, "wall time", seconds(self.wall()))
        } else {
            return None;
        };
        Some((verdict, format!("over the {what} limit of {limit}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_limit_may_be_reached_but_not_passed() {
        let limits = Limits {
            cpu: Duration::from_secs(2),
            memory_mb: 8,
        };
        let verdict = |[cpu, wall, memory, output]: [u64; 4]| {
            let usage = Usage {
                cpu: Some(Duration::from_micros(2_000_000 + cpu)),
                wall: Duration::from_micros(5_000_000 + wall),
                asleep: Duration::from_micros(3_000_000 + wall),
                memory_kib: Some(8192 + memory),
                output_bytes: 67_108_864 + output,
            };
            limits
                .exceeded_by(&usage)
                .map(|(verdict, _)| verdict.code())
        };
        assert_eq!(verdict([0, 0, 0, 0]), None);
        assert_eq!(verdict([1, 0, 0, 0]), Some("TLE"));
        assert_eq!(verdict([0, 1, 0, 0]), Some("TLE"));
        assert_eq!(verdict([0, 0, 1, 0]), Some("MLE"));
        assert_eq!(verdict([0, 0, 0, 1]), Some("OLE"));
    }

    #[test]
    fn waiting_for_a_core_is_not_held_against_a_program() {
        let starved = Usage {
            cpu: Some(Duration::from_secs(9)),
            wall: Duration::from_secs(900),
            ..Usage::default()
        };
        assert_eq!(Limits::PROBLEM.exceeded_by(&starved), None);
    }
}
