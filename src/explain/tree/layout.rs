//! Decides where each node of the tree stands from left to right.
//!
//! Each subtree is laid out alone, then pushed against its elder siblings until their outlines
//! touch at some depth. So the many pruned leaves fit above their cousins' descendants.

use super::{Node, Tree};

/// The room between nodes that have different parents.
const COUSIN_GAP: i32 = 12;

/// The left and right edge of a subtree at each depth, from the centre of its root.
type Outline = Vec<(i32, i32)>;

/// Returns each node's centre, from the left edge of the tree, and the tree's width.
pub fn centres(tree: &Tree, half_width: impl Fn(&Node) -> i32) -> (Vec<i32>, i32) {
    let mut centres = vec![0; tree.nodes.len()];
    let outline = arrange(tree, 0, &half_width, &mut centres);
    let left = outline.iter().map(|edges| edges.0).min().unwrap_or(0);
    let right = outline.iter().map(|edges| edges.1).max().unwrap_or(0);
    centres[0] = -left;
    for (parent, child) in tree.edges() {
        centres[child] += centres[parent];
    }
    (centres, right - left)
}

/// Sets each descendant's offset from its parent.
fn arrange(
    tree: &Tree,
    index: usize,
    half_width: &impl Fn(&Node) -> i32,
    offsets: &mut [i32],
) -> Outline {
    let node = &tree.nodes[index];
    let mut elders = Outline::new();
    let mut shift = 0;
    for &child in &node.children {
        let outline = arrange(tree, child, half_width, offsets);
        let needs = elders
            .iter()
            .zip(&outline)
            .enumerate()
            .map(|(depth, (elder, next))| {
                elder.1 - next.0 + if depth == 0 { 0 } else { COUSIN_GAP }
            });
        shift = needs.max().unwrap_or(0);
        offsets[child] = shift;
        for (depth, (left, right)) in outline.into_iter().enumerate() {
            match elders.get_mut(depth) {
                Some(edges) => edges.1 = right + shift,
                None => elders.push((left + shift, right + shift)),
            }
        }
    }
    let middle = shift / 2;
    for &child in &node.children {
        offsets[child] -= middle;
    }
    let below = elders
        .into_iter()
        .map(|(left, right)| (left - middle, right - middle));
    [(-half_width(node), half_width(node))]
        .into_iter()
        .chain(below)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;

    #[test]
    fn nodes_of_one_depth_keep_their_order_and_never_overlap() {
        let half_width = |node: &Node| if node.children.is_empty() { 7 } else { 30 };
        for (n, first) in [(1, false), (4, false), (5, false), (6, false), (8, true)] {
            let tree = Tree::grow(Size::new(n).unwrap(), first).unwrap();
            let (centres, width) = centres(&tree, half_width);
            let mut taken = vec![0; n + 1];
            for (node, centre) in tree.nodes.iter().zip(centres) {
                assert!(
                    centre - half_width(node) >= taken[node.board.len()],
                    "{:?}",
                    node.board
                );
                taken[node.board.len()] = centre + half_width(node);
            }
            assert_eq!(taken.into_iter().max(), Some(width));
        }
    }
}
