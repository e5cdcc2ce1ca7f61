//! `nqueen tree`

use std::path::Path;

use anyhow::{bail, Result};

use super::args::JudgedSize;
use super::output::{OutputArgs, SLASHES, XML};
use super::Exit;
use crate::escape::shown;
use crate::explain::tree::{dot, svg, Tree, MAX_NODES};
use crate::Size;

/// Draw the state-space tree, of up to 1000 nodes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nqueen tree 4 -o tree.svg
  nqueen tree 6 --first --format dot")]
pub struct Args {
    #[command(flatten)]
    size: JudgedSize,
    /// Stop at the first solution
    #[arg(long)]
    first: bool,
    /// What to write [default: by the name of FILE, else svg]
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Svg,
    Dot,
}

pub fn run(args: Args) -> Result<Exit> {
    let format = match (args.format, &args.output.output) {
        (Some(format), _) => format,
        (None, Some(path)) => format_of(path)?,
        (None, None) => Format::Svg,
    };
    let Some(tree) = Tree::grow(args.size.n, args.first) else {
        bail!(too_large(args.size.n));
    };
    match format {
        Format::Svg => args.output.write("tree", &svg::render(&tree), XML)?,
        Format::Dot => args.output.write("tree", &dot::render(&tree), SLASHES)?,
    };
    Ok(Exit::Success)
}

fn format_of(path: &Path) -> Result<Format> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str() {
        Some("svg") => Ok(Format::Svg),
        Some("dot" | "gv") => Ok(Format::Dot),
        _ => bail!(
            "cannot tell the format of {}; end its name in .svg or .dot, or add --format",
            shown(path)
        ),
    }
}

fn too_large(size: Size) -> String {
    let n = size.get();
    let instead = match Tree::grow(size, true) {
        Some(_) => format!("`nqueen tree {n} --first`"),
        None => format!("a smaller N, `nqueen trace {n} --first`"),
    };
    format!("the tree for N={n} is past the limit of {MAX_NODES} nodes; try {instead} or `nqueen stats {n}`")
}
