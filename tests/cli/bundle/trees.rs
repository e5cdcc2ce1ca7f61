//! Random trees of modules: a bundle prints what its original prints.

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use fastrand::Rng;

use super::library::{bundles_output, cargos_output};
use super::own::bundle;
use crate::common::{folder, write};

/// Writes modules, each of which prints its own number and its crate's `WHOSE`, and then has its children print theirs.
struct Grower {
    random: Rng,
    made: usize,
}

impl Grower {
    /// `#[path]` starts from `base`, and other modules lie in `home`.
    fn module(&mut self, base: &Path, home: &Path, depth: usize) -> String {
        self.made += 1;
        let (mut items, mut calls) = (
            String::new(),
            format!("print!(\"{}{{}} \", crate::WHOSE);", self.made),
        );
        for name in ["a", "b"].into_iter().filter(|_| depth > 0) {
            // A bundler that looked in the other of the two folders would find these.
            let named = format!("p{}{name}", self.made);
            for decoy in ["file.rs", "a.rs"].into_iter().filter(|_| home != base) {
                write(
                    &home.join(&named),
                    decoy,
                    "pub fn show() { print!(\"decoy \") }",
                );
            }
            items += &self.child(name, &named, base, home, depth - 1);
            calls += &format!("{name}::show();");
        }
        format!("{items}pub fn show() {{ {calls} }}\n")
    }

    fn child(&mut self, name: &str, named: &str, base: &Path, home: &Path, depth: usize) -> String {
        let (usual, by_path) = (home.join(name), base.join(named));
        match self.random.u8(..6) {
            0 => format!("mod {name} {{ {} }}\n", self.module(&usual, &usual, depth)),
            1 => format!(
                "#[path = \"{named}\"] mod {name} {{ {} }}\n",
                self.module(&by_path, &by_path, depth)
            ),
            2 => self.in_file(name, usual.with_extension("rs"), &usual, depth),
            3 => self.in_file(name, usual.join("mod.rs"), &usual, depth),
            kind => {
                let path = format!("path = \"{named}/file.rs\"");
                let attribute = if kind == 4 {
                    path
                } else {
                    format!("cfg_attr(all(), {path})")
                };
                format!(
                    "#[{attribute}] {}",
                    self.in_file(name, by_path.join("file.rs"), &by_path, depth)
                )
            }
        }
    }

    fn in_file(&mut self, name: &str, file: PathBuf, home: &Path, depth: usize) -> String {
        let text = self.module(file.parent().unwrap(), home, depth);
        write(Path::new(""), file.to_str().unwrap(), text);
        format!("mod {name};\n")
    }
}

#[test]
fn a_bundle_prints_what_its_original_prints() {
    let mut grower = Grower {
        random: Rng::with_seed(9663),
        made: 0,
    };
    for _ in 0..2 {
        let dir = folder(&[]);
        let top = dir.path().join("my code");
        let main = grower.module(&top, &top, 5) + "const WHOSE: u8 = 0; fn main() { show() }";
        write(&top, "main.rs", main);
        bundle(&dir, "my code/main.rs")
            .args(["-o", "Out.rs"])
            .assert()
            .success();
        let [original, bundled] = ["my code/main.rs", "Out.rs"].map(|source| {
            let mut rustc = Command::new("rustc");
            rustc
                .current_dir(&dir)
                .args(["--edition=2021", "-o", "run.exe", source])
                .assert()
                .success();
            String::from_utf8(Command::new(dir.path().join("run.exe")).unwrap().stdout).unwrap()
        });
        assert!(
            original.split(' ').count() == 64 && !original.contains("decoy"),
            "{original}"
        );
        assert_eq!(bundled, original);
    }
}

#[test]
#[ignore = "slow"]
fn so_does_that_of_a_package_with_a_library() {
    let mut grower = Grower {
        random: Rng::with_seed(9664),
        made: 0,
    };
    let dir = folder(&[(
        "p/Cargo.toml",
        "[package]\nname = \"boj\"\nedition = \"2021\"",
    )]);
    for (folder, root, name) in [
        ("p/src", "lib.rs", "library"),
        ("p/src/bin/x", "main.rs", "binary"),
    ] {
        let top = dir.path().join(folder);
        let text = grower.module(&top, &top, 4);
        let main = if name == "binary" {
            "fn main() { show(); boj::show() }"
        } else {
            ""
        };
        write(
            &top,
            root,
            format!("{text}const WHOSE: &str = \"{name}\";\n{main}"),
        );
    }
    let original = cargos_output(&dir);
    assert_eq!(
        [
            original.matches("library").count(),
            original.matches("binary").count()
        ],
        [31, 31]
    );
    assert_eq!(bundles_output(&dir, "2021"), original);
}
