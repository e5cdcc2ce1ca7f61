//! Backtracking without branches.
//!
//! Recursion loses most of its time on branches that the processor cannot predict. Here each
//! depth keeps a stack of states instead. A *sweep* gives every state its next queen: the
//! children that can go on are packed onto the stack below, and the parents with squares left
//! are packed back. Going down as soon as a batch is ready keeps the search depth-first.

use super::super::remainder::{Remainder, Row};
use super::lanes::{Lanes, States, BATCH};

/// The states that wait at one depth.
#[repr(C, align(64))]
pub struct Stack<V: Lanes> {
    buffer: V::Buffer,
    len: usize,
}

/// Counts the ways to fill `remainder`. The stacks are empty before and after.
#[inline(always)]
pub fn finish<V: Lanes>(stacks: &mut Vec<Stack<V>>, remainder: &Remainder) -> u64 {
    let rows = &remainder.rows[..];
    let Some(last) = rows.len().checked_sub(1) else {
        return 1;
    };
    stacks.reserve(32 - stacks.len()); // room for any board, so that no stack is ever moved
    while stacks.len() <= last {
        let buffer = V::EMPTY;
        stacks.push(Stack { buffer, len: 0 });
    }
    let (zero, open) = (V::splat(0), V::splat(rows[0].open));
    let root = [V::splat(remainder.free), zero, zero, open];
    stacks[0].len = V::pack(&mut stacks[0].buffer, 0, root, open).min(1);

    let mut solutions = 0;
    // The stacks above `top` are empty for good, so `top` is swept even without a full batch.
    let (mut top, mut depth) = (0, 0);
    while top <= last {
        if depth == top && stacks[top].len == 0 {
            top += 1;
            depth += 1;
        } else if depth > top && stacks[depth].len < BATCH {
            depth -= 1; // step back for more
        } else if depth == last {
            // One row is left and it has an open square: each state is a solution.
            solutions += std::mem::take(&mut stacks[last].len) as u64;
        } else {
            let (above, below) = stacks.split_at_mut(depth + 1);
            let (parents, children) = (&mut above[depth], &mut below[0]);
            // Near the bottom, looking at every row that is left pays for itself.
            match rows[depth + 1..] {
                [a] => sweep::<V, 1, true>(parents, children, [a]),
                [a, b] => sweep::<V, 2, true>(parents, children, [a, b]),
                [a, b, c] => sweep::<V, 3, true>(parents, children, [a, b, c]),
                [a, b, c, d] => sweep::<V, 4, true>(parents, children, [a, b, c, d]),
                ref next => sweep::<V, 2, false>(parents, children, [next[0], next[1]]),
            }
            depth += 1;
        }
    }
    solutions
}

/// Moves the newest batch of `parents` on by one queen each.
#[inline(always)]
fn sweep<V: Lanes, const AHEAD: usize, const ALL: bool>(
    parents: &mut Stack<V>,
    children: &mut Stack<V>,
    ahead: [Row; AHEAD],
) {
    let (end, mut born) = (parents.len, children.len);
    let mut kept = end.saturating_sub(BATCH) / V::WIDTH * V::WIDTH;
    // Fill up the last vector with states that have nothing to try.
    V::pack(&mut parents.buffer, end, [V::splat(0); 4], V::splat(1));

    let mut next = V::load(&parents.buffer, kept);
    if end <= V::WIDTH {
        // One vector has nothing to be packed with, so it stays in registers to its end.
        while !next[3].all_zero() {
            let (child, promising) = place::<V, AHEAD, ALL>(&mut next, ahead);
            born = V::pack(&mut children.buffer, born, child, promising);
        }
    } else {
        let mut at = kept;
        while at < end {
            // Loading one step ahead keeps the load from waiting on this step's stores.
            at += V::WIDTH;
            let mut parent = std::mem::replace(&mut next, V::load(&parents.buffer, at));
            let (child, promising) = place::<V, AHEAD, ALL>(&mut parent, ahead);
            kept = V::pack(&mut parents.buffer, kept, parent, parent[3]);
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
    let [free, left, right, untried] = *parent;
    parent[3] = untried.and(untried.sub(V::splat(1)));
    let queen = untried.xor(parent[3]);
    let (free, mut left, mut right) = (free.xor(queen), left.or(queen), right.or(queen));

    let (mut child, mut promising, mut reachable) = (*parent, queen, V::splat(0));
    for (index, row) in ahead.iter().enumerate() {
        (left, right) = (left.shr(row.gap), right.shl(row.gap));
        let safe = left.or(right).xor(V::splat(!0));
        let open = V::splat(row.open).and(free).and(safe);
        promising = promising.min(open);
        reachable = reachable.or(open);
        if index == 0 {
            child = [free, left, right, open];
        }
    }
    if ALL {
        promising = promising.and(reachable.eq(free));
    }
    (child, promising)
}
