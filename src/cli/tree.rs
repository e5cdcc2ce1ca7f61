//! The command `nqueen tree`, which draws the state-space tree.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{bail, Result};

use super::args::JudgedSize;
use super::output::{OutputArgs, HASH, SLASHES, XML};
use super::terminal::{print, tongue_of_stdout};
use super::Exit;
use crate::escape::shown;
use crate::explain::tree::{dot, svg, text, Tree, MAX_NODES};
use crate::message::Tongue;
use crate::Size;

/// Draw the state-space tree, of up to 1000 nodes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nqueen tree 4
  nqueen tree 4 -o tree.svg
  nqueen tree 6 --first --format dot")]
pub struct Args {
    #[command(flatten)]
    size: JudgedSize,
    /// Stop at the first solution
    #[arg(long)]
    first: bool,
    /// What to write [default: by the name of FILE, else text on a terminal, else svg]
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Svg,
    Dot,
    Text,
}

pub fn run(args: Args) -> Result<Exit> {
    let format = match (args.format, &args.output.output) {
        (Some(format), _) => format,
        (None, Some(path)) => format_of(path)?,
        (None, None) if io::stdout().is_terminal() => Format::Text,
        (None, None) => Format::Svg,
    };
    let Some(tree) = Tree::grow(args.size.n, args.first) else {
        bail!(too_large(args.size.n));
    };
    let (text, comment) = match format {
        Format::Svg => (svg::render(&tree), XML),
        Format::Dot => (dot::render(&tree), SLASHES),
        Format::Text if args.output.output.is_some() => {
            (text::render(&tree, Tongue::English), HASH)
        }
        // A tree in text is only for reading, so it needs no checksum.
        Format::Text => {
            return print(&text::render(&tree, tongue_of_stdout())).map(|()| Exit::Success)
        }
    };
    args.output.write("tree", &text, comment)?;
    Ok(Exit::Success)
}

fn format_of(path: &Path) -> Result<Format> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str() {
        Some("svg") => Ok(Format::Svg),
        Some("dot" | "gv") => Ok(Format::Dot),
        Some("txt") => Ok(Format::Text),
        _ => bail!(
            "cannot tell the format of {}; end its name in .svg, .dot or .txt, or add --format",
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
