//! Decides which pieces make up a share of a count.
//!
//! The pieces are taken in a scattered order, so that any stretch of them is a fair sample of the
//! work. That evens out shards, and makes the time left honest. The order depends only on how
//! many pieces there are, and it must never change: users add up shards from different releases.

use std::ops::Range;
use std::str::FromStr;

/// A shard is one share of a count that is split into `shares` parts. Its `index` is counted from
/// 1.
#[derive(Clone, Copy)]
pub struct Shard {
    index: u32,
    shares: u32,
}

impl Shard {
    pub const WHOLE: Self = Self {
        index: 1,
        shares: 1,
    };

    /// Returns the turns that belong to this share, out of `len` turns in all.
    pub fn of(self, len: u64) -> Range<u64> {
        let cut = |index| (u128::from(len) * u128::from(index) / u128::from(self.shares)) as u64;
        cut(self.index - 1)..cut(self.index)
    }
}

/// Returns a function from a turn to the number of the piece that is taken in that turn.
pub fn scatter(len: u64) -> impl Fn(u64) -> u64 {
    // The golden ratio scatters best, and with no common factor every number comes once.
    let mut stride = ((u128::from(len) * 0x9e37_79b9_7f4a_7c15) >> 64) as u64;
    while gcd(stride, len) != 1 {
        stride += 1;
    }
    move |turn| (u128::from(turn) * u128::from(stride) % u128::from(len)) as u64
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('/').map(|(i, k)| (i.parse(), k.parse())) {
            Some((Ok(index), Ok(shares))) if (1..=shares).contains(&index) => {
                Ok(Self { index, shares })
            }
            _ => Err(format!(
                "give I/K with 1 <= I <= K <= {}, such as 3/8",
                u32::MAX
            )),
        }
    }
}
