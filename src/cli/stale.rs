//! An installed `nqueen` holds the solvers as they were when it was built.

use std::path::Path;
use std::{env, fs};

use crate::bundle::outdated_by;
use crate::escape::shown;
use crate::message::{say, Message};

/// What to say if the current folder is in a checkout whose solvers are different.
pub fn difference() -> Option<Message> {
    let here = env::current_dir().unwrap_or_default();
    let file = shown(outdated_by(
        here.ancestors().find(|folder| is_checkout(folder))?,
    )?);
    Some(say!(
        "{file} differs from the copy in this nqueen; to use yours, start it with \
         `cargo run --release --`, or install it again",
        "{file} 파일이 이 nqueen에 들어 있는 것과 다릅니다. 고친 파일을 쓰려면 \
         `cargo run --release --`로 실행하거나 다시 설치하세요",
    ))
}

fn is_checkout(folder: &Path) -> bool {
    let name = concat!("name = \"", env!("CARGO_PKG_NAME"), "\"");
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    manifest.lines().any(|line| line == name) && folder.join("src/solver").is_dir()
}
