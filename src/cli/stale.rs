//! An installed `nqueen` holds the solvers as they were when it was built.

use std::path::Path;
use std::{env, fs};

use super::terminal;
use crate::bundle::outdated_by;
use crate::escape::shown;
use crate::message::say;

/// Says so if the current folder is in a checkout whose solvers are different.
pub fn warn() {
    let here = env::current_dir().unwrap_or_default();
    let checkout = here.ancestors().find(|folder| is_checkout(folder));
    if let Some(file) = checkout.and_then(outdated_by).map(shown) {
        terminal::warn(&say!(
            "{file} differs from the copy in this nqueen, which is the one used; \
             to use yours, start it with `cargo run --release --`, or install it again",
            "{file} 파일이 이 nqueen에 들어 있는 것과 다릅니다. 고친 파일을 쓰려면 \
             `cargo run --release --`로 실행하거나 다시 설치하세요",
        ));
    }
}

fn is_checkout(folder: &Path) -> bool {
    let name = concat!("name = \"", env!("CARGO_PKG_NAME"), "\"");
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    manifest.lines().any(|line| line == name) && folder.join("src/solver").is_dir()
}
