//! Finds the Cargo package that the current folder is in. If that is a checkout of the kit, its
//! solvers may differ from those that this `nqueen` was built with.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::bundle::outdated_by;
use crate::escape::shown;
use crate::message::{say, Message};

/// Returns the folder of the package that the current folder is in, unless that is the kit.
pub fn someone_elses_package() -> Option<PathBuf> {
    nearest_package().filter(|folder| !is_checkout(folder))
}

/// Says which file differs, if the current folder is in a checkout whose solvers are different.
pub fn difference() -> Option<Message> {
    let checkout = nearest_package().filter(|folder| is_checkout(folder))?;
    let file = shown(outdated_by(&checkout)?);
    Some(say!(
        "{file} differs from the copy in this nqueen; to use yours, start it with \
         `cargo run --release --`, or install it again",
        "{file} 파일이 이 nqueen에 들어 있는 것과 다릅니다. 고친 파일을 쓰려면 \
         `cargo run --release --`로 실행하거나 다시 설치하세요",
    ))
}

fn nearest_package() -> Option<PathBuf> {
    let here = env::current_dir().ok()?;
    let package = here
        .ancestors()
        .find(|folder| folder.join("Cargo.toml").is_file());
    package.map(Path::to_owned)
}

fn is_checkout(folder: &Path) -> bool {
    let name = || {
        let manifest: toml::Table = fs::read_to_string(folder.join("Cargo.toml"))
            .ok()?
            .parse()
            .ok()?;
        Some(manifest.get("package")?.get("name")?.as_str()?.to_owned())
    };
    folder.join("src/solver").is_dir() && name().is_some_and(|name| name == env!("CARGO_PKG_NAME"))
}
