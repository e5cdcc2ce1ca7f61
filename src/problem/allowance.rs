//! Works out the limits that a program is held to from those on the problem's page.

use std::time::Duration;

use crate::message::{say, Message};
use crate::run::limits::{Excess, Extra, Limits};

/// The limits at which the kit stops a run when the problem's own are not known.
const OWN_STOP: Limits = Limits::new(60, 2048);

/// The limits that a program is judged by. One that is `None` is not known, and so is not judged.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Allowance {
    pub cpu: Option<Duration>,
    pub memory_mb: Option<u64>,
}

/// The extras that a page denies.
#[derive(Clone, Copy, Default)]
pub struct Denied {
    pub time: bool,
    pub memory: bool,
}

impl Allowance {
    /// Fills in the limits that it lacks from `known`.
    pub fn or(self, known: Limits) -> Self {
        Self {
            cpu: self.cpu.or(Some(known.cpu)),
            memory_mb: self.memory_mb.or(Some(known.memory_mb)),
        }
    }

    /// Adds to a page's limits the `extra` that the judge gives a language, but for what the page
    /// has `denied`.
    pub fn with(self, extra: Extra, denied: Denied) -> Self {
        let (times, seconds) = if denied.time { Extra::NONE } else { extra }.time;
        let (factor, megabytes) = if denied.memory { Extra::NONE } else { extra }.memory;
        Self {
            cpu: self
                .cpu
                .map(|cpu| cpu * times + Duration::from_secs(seconds)),
            memory_mb: self.memory_mb.map(|limit| limit * factor + megabytes),
        }
    }

    /// Returns the limits at which a run is stopped.
    pub fn limits(self) -> Limits {
        Limits {
            cpu: self.cpu.unwrap_or(OWN_STOP.cpu),
            memory_mb: self.memory_mb.unwrap_or(OWN_STOP.memory_mb),
            ..OWN_STOP
        }
    }

    /// Returns the names of the limits that are not judged.
    pub fn unjudged(self) -> Vec<Message> {
        let time = self.cpu.is_none().then(|| say!("time", "시간"));
        let memory = self.memory_mb.is_none().then(|| say!("memory", "메모리"));
        time.into_iter().chain(memory).collect()
    }

    /// Says why a run was stopped.
    pub fn explain(self, excess: Excess) -> Message {
        let option = match excess {
            Excess::Time(_) | Excess::WallTime(_) if self.cpu.is_none() => "--time-limit",
            Excess::Memory { .. } if self.memory_mb.is_none() => "--memory-limit",
            _ => return Message::of(excess),
        };
        say!(
            "{excess}, which is the kit's own stop and not the problem's: give that with {option}",
            "{excess:#}. 문제의 제한이 아니라 이 도구가 스스로 멈춘 것입니다. 문제의 제한은 {option} 옵션으로 \
             알려 주세요",
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_limit_that_is_not_known_is_called_the_kits_own() {
        let memory_only = Allowance {
            cpu: None,
            memory_mb: Some(8),
        };
        let Limits {
            cpu,
            memory_mb: megabytes,
            ..
        } = memory_only.limits();
        let said = |excess| memory_only.explain(excess).english;
        assert!(said(Excess::Time(cpu)).contains("60 s, which is the kit's own stop"));
        assert_eq!(
            said(Excess::Memory { megabytes }),
            "over the memory limit of 8 MB"
        );
    }
}
