//! Backtracking without branches.
//!
//! Recursion loses most of its time on branches that the processor cannot predict. Here each
//! row keeps a stack of unfinished boards instead, and a vector moves many of them on at once:
//!
//! ```text
//! sweep(row):
//!     for each board in the newest batch of stack[row], a vector at a time:
//!         child = the board with a queen on its first untried square
//!         cross that square off, and keep the board if it has others to try
//!         push the child onto stack[row + 1] if it is promising
//!
//! search:
//!     sweep a row, and go down to the next
//!     go back up whenever a stack has less than a batch and the rows above have more to give
//!     each board that reaches the last row is a solution
//! ```
//!
//! "Keep if" and "push if" are no branches either: a shuffle packs the chosen lanes together.
//! Going down as soon as a batch is ready keeps the search depth-first, and the stacks small.

use super::super::remainder::{Remainder, Row};
use super::super::vector::lanes::{Lanes, States};
use super::super::vector::Unit;

/// The room that a search works in, which is a stack for each row. They are empty between two
/// searches.
pub struct Sweep<V: Lanes> {
    stacks: Vec<Stack<V>>,
}

#[repr(C, align(64))]
struct Stack<V: Lanes> {
    buffer: V::Buffer,
    len: usize,
}

impl<V: Lanes> Sweep<V> {
    pub fn new() -> Self {
        Self { stacks: Vec::new() }
    }

    /// Counts the ways to fill `remainder`. Panics if its masks do not fit a lane.
    pub fn finish(&mut self, remainder: &Remainder) -> u64 {
        assert!(u64::from(remainder.free) >> V::BITS == 0);
        if remainder.rows.is_empty() {
            return 1;
        }
        if self.stacks.is_empty() {
            // Another opening has at most one more row, so no stack is ever moved.
            self.stacks.reserve_exact(remainder.rows.len() + 1);
        }
        while self.stacks.len() < remainder.rows.len() {
            let buffer = V::EMPTY;
            self.stacks.push(Stack { buffer, len: 0 });
        }
        V::enter(
            #[inline(always)]
            |unit| search(unit, &mut self.stacks, remainder),
        )
    }
}

#[inline(always)]
fn search<V: Lanes>(unit: Unit<V>, stacks: &mut [Stack<V>], remainder: &Remainder) -> u64 {
    let (rows, last) = (&remainder.rows[..], remainder.rows.len() - 1);
    let root = start(unit.splat(remainder.free), unit.splat(rows[0].open));
    stacks[0].len = V::pack(&mut stacks[0].buffer, 0, root, root.untried).min(1);

    let mut solutions = 0;
    // The stacks above `top` are empty for good, so `top` is swept even without a full batch.
    let (mut top, mut depth) = (0, 0);
    while top <= last {
        if depth == top && stacks[top].len == 0 {
            top += 1;
            depth += 1;
        } else if depth > top && stacks[depth].len < V::BATCH {
            depth -= 1; // step back for more
        } else if depth == last {
            // One row is left and it has an open square: each state is a solution.
            solutions += std::mem::take(&mut stacks[last].len) as u64;
        } else {
            let (above, below) = stacks.split_at_mut(depth + 1);
            let (parents, children) = (&mut above[depth], &mut below[0]);
            // Near the bottom, looking at every row that is left pays for itself.
            match rows[depth + 1..] {
                [a] => sweep::<V, 1, true>(unit, parents, children, [a]),
                [a, b] => sweep::<V, 2, true>(unit, parents, children, [a, b]),
                [a, b, c] => sweep::<V, 3, true>(unit, parents, children, [a, b, c]),
                [a, b, c, d] => sweep::<V, 4, true>(unit, parents, children, [a, b, c, d]),
                ref next => sweep::<V, 2, false>(unit, parents, children, [next[0], next[1]]),
            }
            depth += 1;
        }
    }
    solutions
}

/// Makes boards on which no diagonal is attacked yet.
#[inline(always)]
fn start<V: Lanes>(free: V, untried: V) -> States<V> {
    let (left, right) = (free.unit().splat(0), free.unit().splat(0));
    States {
        free,
        left,
        right,
        untried,
    }
}

/// Moves the newest batch of `parents` on by one queen each.
#[inline(always)]
fn sweep<V: Lanes, const AHEAD: usize, const ALL: bool>(
    unit: Unit<V>,
    parents: &mut Stack<V>,
    children: &mut Stack<V>,
    ahead: [Row; AHEAD],
) {
    let (end, mut born) = (parents.len, children.len);
    let mut kept = end.saturating_sub(V::BATCH) / V::WIDTH * V::WIDTH;
    // Fill up the last vector with states that have nothing to try.
    let filler = start(unit.splat(0), unit.splat(0));
    V::pack(&mut parents.buffer, end, filler, unit.splat(1));

    let mut next = V::load(unit, &parents.buffer, kept);
    if end <= V::WIDTH {
        // All the boards fit one vector, so it stays in registers until each has tried every square.
        while !next.untried.all_zero() {
            let (child, promising) = place::<V, AHEAD, ALL>(&mut next, ahead);
            born = V::pack(&mut children.buffer, born, child, promising);
        }
    } else {
        let mut at = kept;
        while at < end {
            // Loading one step ahead keeps the load from waiting on this step's stores.
            at += V::WIDTH;
            let mut parent = std::mem::replace(&mut next, V::load(unit, &parents.buffer, at));
            let (child, promising) = place::<V, AHEAD, ALL>(&mut parent, ahead);
            kept = V::pack(&mut parents.buffer, kept, parent, parent.untried);
            born = V::pack(&mut children.buffer, born, child, promising);
        }
    }
    (parents.len, children.len) = (kept, born);
}

/// Puts a queen on each parent's lowest untried square, and crosses that square off.
///
/// Returns the children, and a lane that is not zero for each promising one: every row
/// `ahead` has an open square and, if those are `ALL` the rows left, so has every free column.
#[inline(always)]
fn place<V: Lanes, const AHEAD: usize, const ALL: bool>(
    parent: &mut States<V>,
    ahead: [Row; AHEAD],
) -> (States<V>, V) {
    let unit = parent.free.unit();
    let others = parent.untried.and(parent.untried.sub(unit.splat(1)));
    let queen = parent.untried.xor(others);
    parent.untried = others;

    let free = parent.free.xor(queen);
    let (mut left, mut right) = (parent.left.or(queen), parent.right.or(queen));
    let (mut child, mut promising, mut reachable) = (*parent, queen, unit.splat(0));
    for (index, row) in ahead.iter().enumerate() {
        (left, right) = (left.shr(row.gap), right.shl(row.gap));
        let safe = left.or(right).xor(unit.splat(!0));
        let untried = unit.splat(row.open).and(free).and(safe);
        promising = promising.min(untried);
        reachable = reachable.or(untried);
        if index == 0 {
            child = States {
                free,
                left,
                right,
                untried,
            };
        }
    }
    if ALL {
        promising = promising.and(reachable.eq(free));
    }
    (child, promising)
}
