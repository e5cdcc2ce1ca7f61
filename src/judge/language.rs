//! How each language is built and run.

use std::path::Path;

use super::limits::DEFAULT_SECONDS;

pub struct Language {
    extensions: &'static [&'static str],
    /// The name that the source is saved under.
    pub file: &'static str,
    pub build: &'static [&'static str],
    /// The flag that makes the compiler print its version.
    pub version_flag: &'static str,
    /// Empty if the build leaves an executable named `Main`.
    pub run: &'static [&'static str],
    pub default_seconds: u64,
}

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

const RUST: Language = Language {
    extensions: &["rs"],
    file: "Main.rs",
    build: &["rustc", "--edition", "2021", "-O", "-o", MAIN, "Main.rs"],
    version_flag: "--version",
    run: &[],
    default_seconds: DEFAULT_SECONDS,
};

/// The executable that a build leaves.
pub const MAIN: &str = if cfg!(windows) { "Main.exe" } else { "Main" };

static LANGUAGES: [Language; 5] = [
    RUST,
    Language {
        extensions: &["c"],
        file: "Main.c",
        build: &["gcc", "-O2", "-DONLINE_JUDGE", "-o", MAIN, "Main.c", "-lm"],
        ..RUST
    },
    Language {
        extensions: &["cc", "cpp"],
        file: "Main.cc",
        build: &[
            "g++",
            "-O2",
            "-std=gnu++17",
            "-DONLINE_JUDGE",
            "-o",
            MAIN,
            "Main.cc",
        ],
        ..RUST
    },
    Language {
        extensions: &["py"],
        file: "Main.py",
        build: &[PYTHON, "-m", "py_compile", "Main.py"],
        version_flag: "--version",
        run: &[PYTHON, "Main.py"],
        default_seconds: 3 * DEFAULT_SECONDS + 2,
    },
    Language {
        extensions: &["java"],
        file: "Main.java",
        build: &["javac", "-encoding", "UTF-8", "Main.java"],
        version_flag: "-version",
        // A heap that starts small grows with the live data, not with this machine's memory.
        run: &[
            "java",
            "-Xms16m",
            "-XX:+UseSerialGC",
            "-Dfile.encoding=UTF-8",
            "-cp",
            ".",
            "Main",
        ],
        default_seconds: 2 * DEFAULT_SECONDS + 1,
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES
            .iter()
            .find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// `.rs, .c, …`
    pub fn list() -> String {
        let extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
        Vec::from_iter(extensions.map(|extension| format!(".{extension}"))).join(", ")
    }
}
