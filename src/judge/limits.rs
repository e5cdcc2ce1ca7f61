//! What a run may use, and what it did use.

use std::time::Duration;

use super::verdict::Verdict;

/// 9663's limits. A language may be given more time.
pub const DEFAULT_SECONDS: u64 = 10;
pub const DEFAULT_MEMORY_MB: u64 = 128;
/// The cap on standard output.
pub const OUTPUT_MB: u64 = 64;

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_mb: u64,
}

/// `None` stands for what this system does not measure.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Option<Duration>,
    pub wall: Duration,
    pub memory_kib: Option<u64>,
    pub output_bytes: u64,
}

impl Usage {
    /// The CPU time, or the wall time where there is none.
    pub fn time(&self) -> Duration {
        self.cpu.unwrap_or(self.wall)
    }
}

impl Limits {
    /// For compilers and other tools, which only have to end some day.
    pub const TOOL: Self = Self {
        cpu: Duration::from_secs(3600),
        memory_mb: u64::MAX / 1024,
    };

    /// The limit for a program that sleeps.
    fn wall(&self) -> Duration {
        2 * self.cpu + Duration::from_secs(1)
    }

    /// The verdict and its reason, if `usage` is past a limit.
    pub fn passed_by(&self, usage: &Usage) -> Option<(Verdict, String)> {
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
        } else if usage.wall > self.wall() {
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
                memory_kib: Some(8192 + memory),
                output_bytes: 67_108_864 + output,
            };
            limits.passed_by(&usage).map(|(verdict, _)| verdict.code())
        };
        assert_eq!(verdict([0, 0, 0, 0]), None);
        assert_eq!(verdict([1, 0, 0, 0]), Some("TLE"));
        assert_eq!(verdict([0, 1, 0, 0]), Some("TLE"));
        assert_eq!(verdict([0, 0, 1, 0]), Some("MLE"));
        assert_eq!(verdict([0, 0, 0, 1]), Some("OLE"));
    }
}
