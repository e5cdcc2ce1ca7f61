//! How each language is built and run: one row each, after the judge's own commands.

use super::super::quoted;
use super::tool::{Found, Invocation};
use super::tools::{CPYTHON, GCC, GOLANG, GXX, JDK, KOTLINC, NODEJS, PYPY3, RUSTC};
use super::{python, Kind, Language};
use crate::run::limits::{Extra, Limits};
use crate::run::{largest_stack_mb, stack_flag};

/// The name of the executable that a compiler is told to make. Windows needs the ending, and no
/// other system minds it.
pub const MAIN: &str = "Main.exe";

/// The judge's flag for the first size of the heap. With it, a JVM collects no garbage until 273 MB
/// are used.
pub const FIRST_HEAP: &str = "-Xms1024m";

pub static LANGUAGES: [Language; 9] = [RUST, C, CPP, PYTHON, PYPY, JAVA, KOTLIN, NODE, GO];

/// These are the defaults for a row of the table. Every row must fill in the fields that are empty
/// here.
const PLAIN: Language = Language {
    kind: Kind::C,
    name: "",
    aliases: &[],
    title: "",
    extensions: &[],
    file: "",
    beside: &[],
    build: None,
    build_limits: Limits::new(30, 2048),
    run: None,
    variables: &[],
    extra: Extra::NONE,
    trivial: "",
    quotes: quoted::LIKE_C,
    takes_any_bytes: |_| false,
    takes_flags: true,
    flags_for: |_| Vec::new(),
};

pub const RUST: Language = Language {
    kind: Kind::Rust,
    name: "rust",
    title: "Rust",
    extensions: &["rs"],
    file: "Main.rs",
    build: Some(Invocation {
        tool: &RUSTC,
        sibling: None,
        arguments: "-O -Cstrip=debuginfo -o Main.exe Main.rs",
        sized: |megabytes, rustc| {
            let flag = stack_flag(megabytes, rustc.is_msvc);
            Vec::from_iter(flag.map(|flag| format!("-Clink-arg={flag}")))
        },
    }),
    trivial: "fn main() {}",
    ..PLAIN
};

const C: Language = Language {
    kind: Kind::C,
    name: "c",
    title: "C",
    extensions: &["c"],
    file: "Main.c",
    beside: &[MINGW_STDIO],
    build: Some(Invocation {
        tool: &GCC,
        sibling: None,
        arguments: "-O2 -Wall -std=gnu99 -DONLINE_JUDGE -DBOJ -o Main.exe Main.c -lm",
        sized: gcc_stack,
    }),
    trivial: "#include <stdio.h>\nint main(void) { return 0; }",
    takes_any_bytes: |_| true,
    ..PLAIN
};

const CPP: Language = Language {
    kind: Kind::Cpp,
    name: "cpp",
    aliases: &["c++"],
    title: "C++17",
    extensions: &["cc", "cpp", "cxx"],
    file: "Main.cc",
    // `-idirafter` finds it only where the compiler has none of its own, as on macOS.
    beside: &[
        ("include/bits/stdc++.h", include_str!("beside/stdc++.h")),
        ("include/like-gcc.h", include_str!("beside/like-gcc.h")),
        ("include/no-visit.h", include_str!("beside/no-visit.h")),
        MINGW_STDIO,
    ],
    build: Some(Invocation {
        tool: &GXX,
        sibling: None,
        arguments: "-O2 -Wall -std=gnu++17 -DONLINE_JUDGE -DBOJ \
                    -idirafter include -o Main.exe Main.cc -lm",
        sized: gcc_stack,
    }),
    flags_for: as_gccs_library,
    ..C
};

const PYTHON: Language = Language {
    kind: Kind::Python,
    name: "python",
    aliases: &["python3"],
    title: "Python 3",
    extensions: &["py"],
    file: "Main.py",
    beside: &[("start.py", include_str!("beside/start.py"))],
    takes_flags: false,
    build: Some(Invocation::new(&CPYTHON, PY_COMPILE)),
    run: Some(Invocation::new(&CPYTHON, PY_RUN)),
    extra: Extra {
        time: (3, 2),
        memory: (2, 32),
    },
    trivial: "pass",
    quotes: quoted::PYTHON,
    takes_any_bytes: python::declares_another_encoding,
    ..PLAIN
};

const PYPY: Language = Language {
    kind: Kind::PyPy,
    name: "pypy",
    aliases: &["pypy3"],
    title: "PyPy3",
    // Left to itself, PyPy takes half of the largest cache for new objects. A Haswell Xeon has
    // about 25 MB.
    variables: &[("PYPY_GC_NURSERY", "12MB")],
    build: Some(Invocation::new(&PYPY3, PY_COMPILE)),
    run: Some(Invocation::new(&PYPY3, PY_RUN)),
    extra: Extra {
        time: (3, 2),
        memory: (2, 128),
    },
    ..PYTHON
};

/// This is the row for Java. Its compiler runs in a JVM, as Kotlin's does, and `-J` passes a flag to
/// that JVM alone. `TieredStopAtLevel=1` keeps it from optimising the compiler's own code, which
/// costs more than a short build gains. The program that is built stays the same.
const JAVA: Language = Language {
    kind: Kind::Java,
    name: "java",
    title: "Java",
    extensions: &["java"],
    file: "Main.java",
    beside: &[("Java11.java", include_str!("beside/Java11.java"))],
    build: Some(Invocation {
        sibling: Some("javac"),
        ..Invocation::new(
            &JDK,
            "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
             -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 Main.java",
        )
    }),
    run: Some(jvm("-cp . Main")),
    extra: Extra {
        time: (2, 1),
        memory: (2, 16),
    },
    trivial: "class Main { public static void main(String[] a) {} }",
    ..PLAIN
};

const KOTLIN: Language = Language {
    kind: Kind::Kotlin,
    name: "kotlin",
    title: "Kotlin",
    extensions: &["kt"],
    file: "Main.kt",
    build: Some(Invocation::new(
        &KOTLINC,
        "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -include-runtime -d Main.jar Main.kt",
    )),
    build_limits: Limits::new(300, 4096),
    run: Some(jvm("-jar Main.jar")),
    extra: JAVA.extra,
    trivial: "fun main() {}",
    ..PLAIN
};

const NODE: Language = Language {
    kind: Kind::Node,
    name: "node",
    aliases: &["js"],
    title: "node.js",
    extensions: &["js"],
    file: "Main.js",
    // Any other package.json, above the temporary folder, could make it an ES module.
    beside: &[
        ("start.js", include_str!("beside/start.js")),
        ("package.json", r#"{"type": "commonjs"}"#),
    ],
    takes_flags: false,
    run: Some(Invocation {
        tool: &NODEJS,
        sibling: None,
        arguments: "--require ./start.js Main.js",
        sized: |megabytes, _| {
            // The judge gives a stack of 64 MB. Past the system's own limit node would crash, and
            // name no line.
            let stack = largest_stack_mb().clamp(2, 65) - 1;
            vec![
                format!("--stack-size={}", stack * 1024),
                // Without these, both parts of the heap depend on node's version and on the
                // machine's memory.
                "--max-semi-space-size=16".to_owned(),
                format!("--max-old-space-size={}", megabytes.max(2048)),
            ]
        },
    }),
    extra: Extra {
        time: (3, 2),
        memory: (2, 0),
    },
    ..PLAIN
};

const GO: Language = Language {
    kind: Kind::Go,
    name: "go",
    title: "Go",
    extensions: &["go"],
    file: "Main.go",
    build: Some(Invocation::new(
        &GOLANG,
        "build -buildmode=exe -o Main.exe Main.go",
    )),
    // Its collector keeps every core busy, and all of that is CPU time.
    variables: &[("GOMAXPROCS", "2")],
    // Its first build compiles the standard library too.
    build_limits: KOTLIN.build_limits,
    extra: Extra {
        time: (1, 2),
        memory: (1, 512),
    },
    trivial: "package main\nfunc main() {}",
    ..PLAIN
};

const PY_COMPILE: &str = "-I -S -X utf8 -W ignore -m py_compile Main.py";
const PY_RUN: &str = "-I -S -X utf8 -W ignore start.py";
const MINGW_STDIO: (&str, &str) = ("mingw/stdio.h", include_str!("beside/stdio.h"));

/// Returns the flags that make libc++ act as gcc's library does, in the ways that matter to `source`.
fn as_gccs_library(source: &str) -> Vec<&'static str> {
    let (mut flags, has) = (Vec::new(), |word| source.contains(word));
    // With either of these headers, the judge declares std::visit too.
    if has("visit") && !has("<variant>") && !has("stdc++.h") {
        flags.extend(["-include", "include/no-visit.h"]);
    }
    if has("__gcd") || has("__lg") {
        flags.extend(["-include", "include/like-gcc.h"]);
    }
    flags
}

fn gcc_stack(megabytes: u64, _: &Found) -> Vec<String> {
    Vec::from_iter(stack_flag(megabytes, false))
}

const fn jvm(arguments: &'static str) -> Invocation {
    Invocation {
        tool: &JDK,
        sibling: None,
        arguments,
        // Left to itself, a JVM starts compiler threads by the number of cores, writes a file of
        // performance data, and on Windows gives a pipe the system's code page.
        sized: |megabytes, _| {
            let heap = megabytes.max(1920);
            let flags = format!(
                "{FIRST_HEAP} -Xmx{heap}m -Xss512m -XX:+UseSerialGC -XX:CICompilerCount=2 -XX:-UsePerfData \
                 -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
                 -DONLINE_JUDGE=1 -DBOJ=1"
            );
            flags.split(' ').map(String::from).collect()
        },
    }
}
