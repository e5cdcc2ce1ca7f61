//! Eight 32-bit lanes in an array. The compiler makes of the loops what the processor allows.

use super::super::words::Words;
use super::super::{Unit, Vector};
use std::array::from_fn;

const WIDTH: usize = 8;

#[derive(Clone, Copy)]
pub struct Wide([u32; WIDTH]);

impl Wide {
    #[inline(always)]
    fn zip(mut self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        for (lane, other) in self.0.iter_mut().zip(other.0) {
            *lane = operation(*lane, other);
        }
        self
    }
}

impl Vector for Wide {
    fn available() -> bool {
        true
    }
    fn enter<R>(work: impl FnOnce(Unit<Self>) -> R) -> R {
        work(Unit(std::marker::PhantomData))
    }
    fn splat(_: Unit<Self>, mask: u32) -> Self {
        Self([mask; WIDTH])
    }
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
    fn xor(self, other: Self) -> Self {
        self.zip(other, |a, b| a ^ b)
    }
    fn eq(self, other: Self) -> Self {
        self.zip(other, |a, b| u32::from(a == b).wrapping_neg())
    }
    fn shl(self, by: u32) -> Self {
        self.zip(self, |a, _| a << by)
    }
    fn shr(self, by: u32) -> Self {
        self.zip(self, |a, _| a >> by)
    }
}

impl Words for Wide {
    const WIDTH: usize = WIDTH;

    #[inline(always)]
    fn load(_: Unit<Self>, from: &[u32]) -> Self {
        let from = &from[..WIDTH];
        Self(from_fn(|lane| from[lane]))
    }
    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        to[..WIDTH].copy_from_slice(&self.0);
    }
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
    fn add(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_add)
    }
    fn count_ones(self) -> Self {
        self.zip(self, |a, _| a.count_ones())
    }
    fn zero_lanes(self) -> usize {
        (0..WIDTH).fold(0, |zeros, lane| {
            zeros | (usize::from(self.0[lane] == 0) << lane)
        })
    }
    fn pack(self, kept: usize) -> Self {
        let (mut packed, mut len) = ([0; WIDTH], 0);
        for (lane, word) in self.0.into_iter().enumerate() {
            packed[len % WIDTH] = word; // always store, then advance by 0 or 1: no branch
            len += (kept >> lane) & 1;
        }
        Self(packed)
    }
}
