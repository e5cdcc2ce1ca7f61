//! What a run may use, and what it did use.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::message::{say, Message};

/// The cap on standard output.
pub const OUTPUT_MB: u64 = 64;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_mb: u64,
    /// Whether a program that sleeps gets twice the time, and a second more.
    pub lenient: bool,
}

/// The extra that a slow language is allowed. A limit is multiplied by a factor, and then some
/// seconds or megabytes are added.
#[derive(Clone, Copy)]
pub struct Extra {
    pub time: (u32, u64),
    pub memory: (u64, u64),
}

/// The limit that a run went past.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Excess {
    Memory { megabytes: u64 },
    Output,
    Time(Duration),
    WallTime(Duration),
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
    /// Returns the CPU time, or the wall time where there is none.
    pub fn time(&self) -> Duration {
        self.cpu.unwrap_or(self.wall)
    }

    /// Returns the larger of each figure of the two.
    pub fn max(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.max(other.cpu),
            wall: self.wall.max(other.wall),
            asleep: self.asleep.max(other.asleep),
            memory_kib: self.memory_kib.max(other.memory_kib),
            output_bytes: self.output_bytes.max(other.output_bytes),
        }
    }

    /// Returns the wall time that it would have taken on a machine with nothing else to do.
    pub fn own_wall(&self) -> Duration {
        self.wall.min(self.time() + self.asleep)
    }
}

impl Limits {
    pub const fn new(seconds: u64, memory_mb: u64) -> Self {
        Self {
            cpu: Duration::from_secs(seconds),
            memory_mb,
            lenient: true,
        }
    }

    pub fn exceeded_by(&self, usage: &Usage) -> Option<Excess> {
        let grace = (self.cpu + Duration::from_secs(1)) * u32::from(self.lenient);
        let (wall, megabytes) = (self.cpu + grace, self.memory_mb);
        if usage.memory_kib > Some(megabytes * 1024) {
            Some(Excess::Memory { megabytes })
        } else if usage.output_bytes > OUTPUT_MB << 20 {
            Some(Excess::Output)
        } else if usage.time() > self.cpu {
            Some(Excess::Time(self.cpu))
        } else {
            (usage.own_wall() > wall).then_some(Excess::WallTime(wall))
        }
    }
}

impl Extra {
    pub const NONE: Self = Self {
        time: (1, 0),
        memory: (1, 0),
    };
}

/// Returns `time` in milliseconds, rounded to the microsecond.
pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

pub fn seconds(time: Duration) -> Message {
    let seconds = time.as_millis() as f64 / 1000.0;
    say!("{seconds} s", "{seconds}초")
}

impl fmt::Display for Excess {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (what, limit) = match self {
            Self::Memory { megabytes } => (
                say!("memory", "메모리"),
                say!("{megabytes} MB", "{megabytes} MB"),
            ),
            Self::Output => (
                say!("output", "출력"),
                say!("{OUTPUT_MB} MB", "{OUTPUT_MB} MB"),
            ),
            Self::Time(limit) => (say!("time", "시간"), seconds(*limit)),
            Self::WallTime(limit) => (say!("wall time", "실제 경과 시간"), seconds(*limit)),
        };
        say!(
            "over the {what} limit of {limit}",
            "{what:#} 제한 {limit:#} 초과"
        )
        .fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_limit_may_be_reached_but_not_passed() {
        let excess = |[cpu, wall, memory, output]: [u64; 4]| {
            let usage = Usage {
                cpu: Some(Duration::from_micros(2_000_000 + cpu)),
                wall: Duration::from_micros(5_000_000 + wall),
                asleep: Duration::from_micros(3_000_000 + wall),
                memory_kib: Some(8192 + memory),
                output_bytes: 67_108_864 + output,
            };
            Limits::new(2, 8).exceeded_by(&usage)
        };
        let seconds = Duration::from_secs;
        assert_eq!(excess([0, 0, 0, 0]), None);
        assert_eq!(excess([1, 0, 0, 0]), Some(Excess::Time(seconds(2))));
        assert_eq!(excess([0, 1, 0, 0]), Some(Excess::WallTime(seconds(5))));
        assert_eq!(excess([0, 0, 1, 0]), Some(Excess::Memory { megabytes: 8 }));
        assert_eq!(excess([0, 0, 0, 1]), Some(Excess::Output));
    }

    #[test]
    fn waiting_for_a_core_is_not_held_against_a_program() {
        let starved = Usage {
            cpu: Some(Duration::from_secs(9)),
            wall: Duration::from_secs(900),
            ..Usage::default()
        };
        assert_eq!(Limits::new(10, 128).exceeded_by(&starved), None);
    }
}
