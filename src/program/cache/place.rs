//! Finds the folder of the cache, and makes sure that it is the user's alone.

use std::path::{self, Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

/// This variable names a folder to use in place of the system's cache folder.
const VARIABLE: &str = "NQUEEN_CACHE_DIR";

/// Returns the kit's folder in the cache, which is made if need be. It is `None` if there is none
/// that can be trusted.
pub fn folder() -> Option<&'static Path> {
    static FOLDER: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
        let named = env::var_os(VARIABLE).map(PathBuf::from);
        let folder = path::absolute(named.or_else(systems)?).ok()?.join("nqueen");
        make_private(&folder).then_some(folder)
    });
    FOLDER.as_deref()
}

#[cfg(unix)]
fn systems() -> Option<PathBuf> {
    use etcetera::base_strategy::{choose_native_strategy, BaseStrategy};
    Some(choose_native_strategy().ok()?.cache_dir())
}

/// Returns the user's folder for local data. The crates that find it link the Windows shell, which
/// would then load at every start of plain `nqueen`.
#[cfg(windows)]
fn systems() -> Option<PathBuf> {
    env::var_os("LOCALAPPDATA").map(PathBuf::from)
}

/// Makes `folder`, and returns whether only this user can reach it. What lies there is run.
#[cfg(unix)]
fn make_private(folder: &Path) -> bool {
    use std::os::unix::fs::{DirBuilderExt, MetadataExt};
    let made = fs::DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(folder);
    let user = rustix::process::geteuid().as_raw();
    made.and_then(|()| folder.metadata())
        .is_ok_and(|found| found.uid() == user && found.mode() & 0o077 == 0)
}

/// Makes `folder`. Windows keeps all that is under the user's profile private.
#[cfg(windows)]
fn make_private(folder: &Path) -> bool {
    fs::create_dir_all(folder).is_ok()
}
