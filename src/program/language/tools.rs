//! Each tool, and what its version needs in order to act as the judge's does.

use std::path::Path;

use super::tool::{Found, Tool};
use crate::bundle::Edition;

pub const RUSTC: Tool = Tool {
    commands: &["rustc"],
    package: "Rust, with rustup",
    question: &["--print", "sysroot", "--print", "cfg"],
    read: |answer, shim| {
        let found = Found::under(answer.lines().next()?, "rustc").or_else(|| Found::at(shim))?;
        Some(Found {
            flags: vec![Edition::USUAL.0],
            newer: Some("--edition=2024".into()),
            is_msvc: answer.lines().any(|line| line == r#"target_env="msvc""#),
            ..found
        })
    },
};

/// Cargo builds packages. It is used as `PATH` has it, with the user's variables.
pub const CARGO: Tool = Tool {
    commands: &["cargo"],
    question: &["--version"],
    read: |_, path| Found::at(path),
    ..RUSTC
};

pub const GCC: Tool = Tool {
    commands: &["gcc"],
    package: "GCC (MinGW-w64 on Windows)",
    question: &["-E", "-dM", "-x", "c", "-"],
    read: |macros, path| {
        let mut found = gnu(macros, path, "-std=gnu2x")?;
        // The judge's gcc only warns of implicit types and declarations.
        if macros.contains("__clang__") {
            found.flags.extend([
                "-Wno-error=implicit-int",
                "-Wno-error=implicit-function-declaration",
                "-Wno-error=int-conversion",
                "-Wno-error=incompatible-function-pointer-types",
                "-Wno-error=return-type",
            ]);
        } else if number_after(macros, "__GNUC__ ") >= Some(14) {
            found.flags.push("-fpermissive");
        }
        Some(found)
    },
};

pub const GXX: Tool = Tool {
    commands: &["g++"],
    package: "GCC's C++ compiler (MinGW-w64 on Windows)",
    read: |macros, path| {
        let mut found = gnu(macros, path, "-std=c++20")?;
        // MinGW 8.1's <filesystem> does not compile, and bits/stdc++.h includes it.
        if cfg!(windows) && number_after(macros, "__GNUC__ ") == Some(8) {
            found.flags.push("-D_GLIBCXX_FILESYSTEM");
        }
        Some(found)
    },
    ..GCC
};

fn gnu(macros: &str, path: &Path, newer: &str) -> Option<Found> {
    let mut found = Found::at(path)?;
    found.newer = Some(newer.into());
    // gcc then drops what is not used, which is most of testlib, before it optimises.
    found.quick = match macros.contains("__clang__") {
        true => vec!["-O1"],
        false => vec!["-O1", "-fwhole-program"],
    };
    if macros.contains("__MINGW32__") {
        // Unless it is linked statically, it may load another program's DLL.
        found.flags.extend(["-static", "-isystem", "mingw"]);
        // MinGW has no library for the sanitizers, so all that they can do is trap.
        found
            .checks
            .extend(["-fsanitize=undefined", "-fsanitize-undefined-trap-on-error"]);
    } else {
        found.checks.extend([
            "-g1",
            "-fsanitize=address,undefined",
            "-fno-sanitize-recover=all",
        ]);
    }
    // These turn on the bounds checks of gcc's library and of clang's, which says what failed only in this mode.
    found.checks.extend([
        "-O0",
        "-w",
        "-D_GLIBCXX_ASSERTIONS",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
    ]);
    // gcc defines a left shift of any signed number. Before version 7 it has one check for all shifts.
    let version = number_after(macros, "__clang_major__ ").or(number_after(macros, "__GNUC__ "));
    found.checks.push(match version >= Some(7) {
        true => "-fno-sanitize=shift-base",
        false => "-fno-sanitize=shift",
    });
    if version >= Some(12) {
        found.checks.push("-ftrivial-auto-var-init=pattern");
    }
    Some(found)
}

/// CPython is the usual Python. On Windows its launcher is tried first, since `python` and
/// `python3` may be stubs that open a shop.
pub const CPYTHON: Tool = Tool {
    commands: if cfg!(windows) {
        &["py -3", "python", "python3"]
    } else {
        &["python3", "python"]
    },
    package: "Python 3",
    // The executable of a virtual environment is only a launcher, so the real one is taken.
    question: &[
        "-I",
        "-S",
        "-X",
        "utf8",
        "-c",
        "import sys; print(getattr(sys, '_base_executable', '') or sys.executable)",
    ],
    read: |answer, _| answer.lines().find_map(Found::at),
};

/// This asks the user's Python, with any virtual environment, where it finds its modules. The answer
/// is the one variable of what is found.
pub const PYTHONS_PATH: Tool = Tool {
    question: &[
        "-X",
        "utf8",
        "-c",
        "import sys; print(*sys.path[1:], sep='\\n')",
    ],
    read: |answer, python| {
        let variables = vec![("PYTHONPATH", answer.to_owned())];
        Some(Found {
            variables,
            ..Found::at(python)?
        })
    },
    ..CPYTHON
};

pub const PYPY3: Tool = Tool {
    commands: &["pypy3"],
    package: "PyPy 3",
    ..CPYTHON
};

pub const NODEJS: Tool = Tool {
    commands: &["node", "nodejs"],
    package: "Node.js",
    question: &["-p", "process.execPath"],
    ..CPYTHON
};

/// This finds the `java` that lies beside `javac`. Kotlin makes do with any.
pub const JDK: Tool = Tool {
    commands: &[
        "javac -J-XshowSettings:properties -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8",
        "java -XshowSettings:properties -Dfile.encoding=UTF-8 -Dstderr.encoding=UTF-8",
    ],
    package: "a JDK, such as OpenJDK",
    question: &["-version"],
    read: |settings, _| {
        let home = settings.split_once("java.home = ")?.1.lines().next()?;
        // Up to Java 8, that is the folder `jre` inside the JDK.
        let jdk = home
            .strip_suffix("jre")
            .filter(|jdk| Found::under(jdk, "javac").is_some());
        let mut found = Found::under(jdk.unwrap_or(home), "java")?;
        found.variables.push(("JAVA_HOME", home.into()));
        if let version @ 12.. = number_after(settings, "java.specification.version = ")? {
            found.flags.push("--release=11");
            found.newer = Some(format!("--release={version}"));
            if version >= 25 {
                found.flags.push("Java11.java");
                found.gatekeeper = Some("StartAsJava11");
            }
        }
        Some(found)
    },
};

/// `kotlinc` is Kotlin's compiler. It is a script, which runs the `java` of `JAVA_HOME`. It is
/// asked no question, since any answer takes seconds.
pub const KOTLINC: Tool = Tool {
    commands: &["kotlinc-jvm", "kotlinc"],
    package: "the Kotlin compiler",
    question: &[],
    read: |_, path| Found::at(path),
};

pub const GOLANG: Tool = Tool {
    commands: &["go"],
    package: "Go",
    question: &["env", "GOROOT", "GOCACHE"],
    read: |answer, _| {
        let mut lines = answer.lines();
        let mut found = Found::under(lines.next()?, "go")?;
        // With no cache, each build compiles the standard library.
        found.variables = vec![
            ("GOCACHE", lines.next()?.into()),
            ("GO111MODULE", "off".into()),
        ];
        Some(found)
    },
};

fn number_after(text: &str, label: &str) -> Option<u32> {
    let rest = text.split_once(label)?.1;
    rest.split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rustc_says_itself_which_linker_it_has() {
        let shim = std::env::current_exe().unwrap();
        for (linker, is_msvc) in [("msvc", true), ("gnu", false)] {
            let answer = format!("sysroot\r\ntarget_env=\"{linker}\"\r\nwindows\r\n");
            assert_eq!((RUSTC.read)(&answer, &shim).unwrap().is_msvc, is_msvc);
        }
    }
}
