//! How each language is built and run: one row each, after the judge's own commands.
//!
//! Left out are the flags that would fail a program on a user's machine: `-static`, C's
//! `-std=gnu99`, and Java's first heap of 1 GB.

mod python;
pub mod tool;

use std::path::Path;

use crate::run::limits::{Extra, Limits};
use crate::run::stack_flag;
use tool::{Invocation, Tool};

pub struct Language {
    /// What `--lang` takes.
    pub name: &'static str,
    pub title: &'static str,
    extensions: &'static [&'static str],
    /// The name that the source is saved under.
    pub file: &'static str,
    /// Files that the build finds beside it.
    pub beside: &'static [(&'static str, &'static str)],
    pub build: Option<Invocation>,
    pub build_limits: Limits,
    /// `None` if the build leaves the executable [`MAIN`].
    pub run: Option<Invocation>,
    /// What the judge adds to a problem's limits.
    pub extra: Extra,
    /// A program that builds wherever the tools work.
    pub trivial: &'static str,
    /// Whether this source is to keep its bytes that are not UTF-8.
    pub takes_any_bytes: fn(&[u8]) -> bool,
    /// Whether an executable file with a `#!` line is a script, to be run as it is.
    pub has_scripts: bool,
    /// Whether the compiler takes `-fsanitize`.
    pub has_sanitizers: bool,
}

/// What a compiler is told to leave. Windows needs the ending, and no other system minds it.
pub const MAIN: &str = "Main.exe";

pub static LANGUAGES: [Language; 9] = [RUST, C, CPP, PYTHON, PYPY, JAVA, KOTLIN, NODE, GO];

pub const RUST: Language = Language {
    name: "rust",
    title: "Rust",
    extensions: &["rs"],
    file: "Main.rs",
    beside: &[],
    build: Some(Invocation {
        tool: Tool::new(&["rustc"], "Rust, with rustup"),
        arguments: "--edition 2021 -O -o Main.exe Main.rs",
        sized: |megabytes| {
            let flag = stack_flag(megabytes, cfg!(target_env = "msvc"));
            Vec::from_iter(flag.map(|flag| format!("-Clink-arg={flag}")))
        },
    }),
    build_limits: Limits::new(30, 2048),
    run: None,
    extra: Extra::NONE,
    trivial: "fn main() {}",
    takes_any_bytes: |_| false,
    has_scripts: false,
    has_sanitizers: false,
};

const C: Language = Language {
    name: "c",
    title: "C",
    extensions: &["c"],
    file: "Main.c",
    build: Some(Invocation {
        tool: Tool::new(&["gcc"], "GCC (MinGW-w64 on Windows)"),
        arguments: "-O2 -Wall -DONLINE_JUDGE -DBOJ -o Main.exe Main.c -lm",
        sized: gcc_stack,
    }),
    trivial: "#include <stdio.h>\nint main(void) { return 0; }",
    takes_any_bytes: |_| true,
    has_sanitizers: true,
    ..RUST
};

const CPP: Language = Language {
    name: "cpp",
    title: "C++17",
    extensions: &["cc", "cpp", "cxx"],
    file: "Main.cc",
    // `-idirafter` finds it only where the compiler has none of its own, as on macOS.
    beside: &[("include/bits/stdc++.h", include_str!("stdc++.h"))],
    build: Some(Invocation {
        tool: Tool::new(&["g++"], "GCC's C++ compiler (MinGW-w64 on Windows)"),
        arguments: "-O2 -Wall -std=gnu++17 -DONLINE_JUDGE -DBOJ \
                    -idirafter include -o Main.exe Main.cc -lm",
        sized: gcc_stack,
    }),
    ..C
};

const PYTHON: Language = Language {
    name: "python",
    title: "Python 3",
    extensions: &["py"],
    file: "Main.py",
    build: Some(Invocation::new(CPYTHON, PY_COMPILE)),
    run: Some(Invocation::new(CPYTHON, PY_RUN)),
    extra: Extra {
        time: (3, 2),
        memory: (2, 32),
    },
    trivial: "pass",
    takes_any_bytes: python::declares_another_encoding,
    ..RUST
};

const PYPY: Language = Language {
    name: "pypy",
    title: "PyPy3",
    extensions: &[],
    build: Some(Invocation::new(PYPY3, PY_COMPILE)),
    run: Some(Invocation::new(PYPY3, PY_RUN)),
    extra: Extra {
        time: (3, 2),
        memory: (2, 128),
    },
    ..PYTHON
};

pub const JAVA: Language = Language {
    name: "java",
    title: "Java",
    extensions: &["java"],
    file: "Main.java",
    build: Some(Invocation::new(
        Tool::new(&["javac"], JDK),
        "-J-XX:-UsePerfData -encoding UTF-8 Main.java",
    )),
    run: Some(jvm("-cp . Main")),
    extra: Extra {
        time: (2, 1),
        memory: (2, 16),
    },
    trivial: "class Main {}",
    ..RUST
};

const KOTLIN: Language = Language {
    name: "kotlin",
    title: "Kotlin",
    extensions: &["kt"],
    file: "Main.kt",
    build: Some(Invocation::new(
        Tool::new(&["kotlinc-jvm", "kotlinc"], "the Kotlin compiler"),
        "-J-XX:-UsePerfData -include-runtime -d Main.jar Main.kt",
    )),
    build_limits: Limits::new(300, 4096),
    run: Some(jvm("-jar Main.jar")),
    extra: JAVA.extra,
    trivial: "fun main() {}",
    ..RUST
};

const NODE: Language = Language {
    name: "node",
    title: "node.js",
    extensions: &["js"],
    file: "Main.js",
    build: None,
    run: Some(Invocation {
        tool: Tool::new(&["node", "nodejs"], "Node.js"),
        arguments: "Main.js",
        // The judge's 64 MB, unless the limit is above its usual one.
        sized: |megabytes| {
            let stack = if megabytes > 256 { megabytes } else { 64 };
            vec![format!("--stack-size={}", stack.min(1 << 20) * 1024)]
        },
    }),
    extra: Extra {
        time: (3, 2),
        memory: (2, 0),
    },
    has_scripts: true,
    ..RUST
};

const GO: Language = Language {
    name: "go",
    title: "Go",
    extensions: &["go"],
    file: "Main.go",
    build: Some(Invocation::new(
        Tool::new(&["go"], "Go"),
        "build -buildmode=exe -o Main.exe Main.go",
    )),
    // Its first build compiles the standard library too.
    build_limits: KOTLIN.build_limits,
    extra: Extra {
        time: (1, 2),
        memory: (1, 512),
    },
    trivial: "package main\nfunc main() {}",
    ..RUST
};

/// On Windows, `python` and `python3` may be stubs that open a shop.
const CPYTHON: Tool = Tool::new(
    if cfg!(windows) {
        &["py -3", "python", "python3"]
    } else {
        &["python3"]
    },
    "Python 3",
);
const PYPY3: Tool = Tool::new(&["pypy3"], "PyPy 3");
const PY_COMPILE: &str = "-W ignore -m py_compile Main.py";
const PY_RUN: &str = "-W ignore Main.py";
const JDK: &str = "a JDK, such as OpenJDK";

fn gcc_stack(megabytes: u64) -> Vec<String> {
    Vec::from_iter(stack_flag(megabytes, false))
}

const fn jvm(arguments: &'static str) -> Invocation {
    Invocation {
        tool: Tool::new(&["java"], JDK),
        arguments,
        // A heap that starts small grows with the live data. Performance data would be a file.
        sized: |megabytes| {
            let (heap, stack) = (megabytes.max(1920), megabytes.clamp(512, 1024));
            let flags = format!(
                "-Xms16m -Xmx{heap}m -Xss{stack}m -XX:+UseSerialGC -XX:-UsePerfData \
                 -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1"
            );
            flags.split(' ').map(String::from).collect()
        },
    }
}

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES
            .iter()
            .find(|language| language.extensions.contains(&extension.as_str()))
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.name == name)
    }

    /// `.rs, .c, …`
    pub fn list() -> String {
        let extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
        Vec::from_iter(extensions.map(|extension| format!(".{extension}"))).join(", ")
    }
}
