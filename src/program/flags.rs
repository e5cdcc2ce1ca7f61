//! Merges the user's `--build-flags` with the kit's own flags.

/// Returns the kit's `own` flags, with the `users` flags before the last word, and without the
/// settings that those replace.
pub fn merge(mut own: Vec<String>, users: &[String]) -> Vec<String> {
    // rustc reads `-C opt-level=3` as `-Copt-level=3`, so the two words are joined.
    let joined = users.join("\0").replace("-C\0", "-C");
    let replaced = Vec::from_iter(joined.split('\0').map(setting));
    let has_a_value = |flag: &str| flag.contains('=') || flag.starts_with("-O");
    own.retain(|flag| !has_a_value(flag) || !replaced.contains(&setting(flag)));
    let last = own.pop();
    own.into_iter().chain(users.to_vec()).chain(last).collect()
}

/// Returns what a flag sets, by one name however it is spelt.
pub fn setting(flag: &str) -> &str {
    match flag.split('=').next().unwrap_or(flag) {
        "-Copt-level" => "-O",
        "-source" | "--source" | "-target" | "--target" => "--release",
        "-Clink-arg" | "-Wno-error" => flag, // each adds to a list
        level if level.starts_with("-O") => "-O",
        name => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_flag_replaces_the_kits_and_comes_before_the_last_word() {
        let words = |line: &str| Vec::from_iter(line.split(' ').map(String::from));
        for (own, users, merged) in [
            (
                "--edition=2021 -O a.rs",
                "--edition 2024",
                "-O --edition 2024 a.rs",
            ),
            (
                "-O -Clink-arg=a a.rs",
                "-C opt-level=1 -Clink-arg=b",
                "-Clink-arg=a -C opt-level=1 -Clink-arg=b a.rs",
            ),
            (
                "-O2 -std=gnu99 a.c -lm",
                "-O0 -lz",
                "-std=gnu99 a.c -O0 -lz -lm",
            ),
            ("--release=11 A.java", "-source 17", "-source 17 A.java"),
        ] {
            assert_eq!(merge(words(own), &words(users)), words(merged));
        }
    }
}
