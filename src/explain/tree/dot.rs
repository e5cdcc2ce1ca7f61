//! The tree in Graphviz's DOT language.

use super::{Kind, Node, Tree};
use crate::explain::solutions::picture;

const PRUNED: &str = "shape=plaintext, fontcolor=firebrick";

pub fn render(tree: &Tree) -> String {
    let mut dot = format!(
        "digraph tree {{\n  label=\"{}\"; labelloc=t; ordering=out; bgcolor=white; nodesep=0.1;\n  \
         node [shape=box, fontname=monospace, width=0.2];\n  edge [arrowhead=none];\n",
        tree.title()
    );
    for (index, node) in tree.nodes.iter().enumerate() {
        let (label, style, tooltip) = (label(node, tree.n), style(node.kind), node.tooltip());
        dot += &format!("  n{index} [label=\"{label}\", {style}, tooltip=\"{tooltip}\"];\n");
    }
    for (parent, child) in tree.edges() {
        let style = if tree.nodes[child].kind.succeeds() {
            " [penwidth=3]"
        } else {
            ""
        };
        dot += &format!("  n{parent} -> n{child}{style};\n");
    }
    dot += "  subgraph cluster_legend {\n    label=\"Legend\";\n";
    dot += &format!("    \"× {}\" [{PRUNED}];\n", Kind::PRUNED);
    for kind in [Kind::DeadEnd, Kind::Path, Kind::Solution] {
        dot += &format!("    \"{}\" [{}];\n", kind.name(), style(kind));
    }
    dot + "  }\n}\n"
}

fn label(node: &Node, n: usize) -> String {
    let label = match (node.kind, node.board.last()) {
        (Kind::Pruned(_), Some(col)) => format!("{col}\n×"),
        (_, Some(col)) => format!("{col}\n{}", picture(&node.board, n)),
        (_, None) => format!("root\n{}", picture(&[], n)),
    };
    label.replace('\n', "\\n")
}

fn style(kind: Kind) -> &'static str {
    match kind {
        Kind::Pruned(_) => PRUNED,
        Kind::DeadEnd => "style=dashed",
        Kind::Path => "color=darkgreen, penwidth=2",
        Kind::Solution => "color=darkgreen, penwidth=2, peripheries=2",
    }
}
