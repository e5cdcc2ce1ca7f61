use std::fs;
use std::io::Read;

use proptest::prelude::*;

use super::layout::{recognise, Alone, Role};
use super::{built_in, load, Text};
use crate::size::JUDGED_MAX;
use crate::testing::{seeded, Saved};

fn read(text: &Text) -> Vec<u8> {
    let mut bytes = Vec::new();
    text.open().unwrap().read_to_end(&mut bytes).unwrap();
    bytes
}

/// The input and the answer as the judge reads them from a folder.
fn loaded(bytes: &[u8]) -> [Vec<u8>; 2] {
    let dir = tempfile::tempdir().unwrap();
    for name in ["1.in", "1.out"] {
        fs::write(dir.path().join(name), bytes).unwrap();
    }
    let case = &load(dir.path(), &mut Vec::new()).unwrap()[0];
    [read(&case.input), read(&case.answer)]
}

#[test]
fn the_built_in_cases_are_n_from_1_to_14() {
    let inputs = built_in().into_iter().map(|case| read(&case.input));
    assert!(inputs.eq((1..=JUDGED_MAX).map(|n| format!("{n}\n").into_bytes())));
}

/// The role and the case of a file that is worth a word if it has no partner.
fn found(path: &str) -> Option<(Role, String)> {
    let half = recognise(path).filter(|half| half.alone != Alone::Ignore)?;
    Some((half.role, half.name))
}

#[test]
fn rarer_names_are_recognised() {
    for (path, expected) in [
        ("a.b.In.TXT", Some((Role::Input, "a.b"))),
        ("output_3.txt", Some((Role::Answer, "3"))),
        ("output.txt", Some((Role::Answer, "input"))),
        ("input/input00.txt", Some((Role::Input, "00"))),
        ("out/7.ans", Some((Role::Answer, "7"))),
        ("big/out/g1/7.txt", Some((Role::Answer, "big/g1/7"))),
        ("old/1.in", Some((Role::Input, "old/1"))),
        ("task.dummy.out.2b", Some((Role::Answer, "task.dummy.2b"))),
        ("out/README.md", None),
        ("src/input.rs", None),
        ("info.txt", None),
        ("Makefile", None),
        ("libm.a", None),
    ] {
        let expected = expected.map(|(role, name)| (role, name.to_owned()));
        assert_eq!(found(path), expected, "{path}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_bytes_load_as_whole_lines(
        mark in prop::sample::select(vec![&b""[..], b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"]),
        bytes in prop::collection::vec(prop_oneof![any::<u8>(), 0..=b' '], 0..30),
    ) {
        for text in loaded(&[mark, &bytes].concat()) {
            prop_assert!(!text.contains(&b'\r') && text.last().is_none_or(|&last| last == b'\n'));
        }
    }

    #[test]
    fn a_case_is_the_same_however_it_is_saved(text in "[a9 \n퀸]{0,12}", saved in Saved::any()) {
        prop_assert_eq!(loaded(&saved.bytes(&text)), loaded(text.as_bytes()));
    }

    #[test]
    fn any_name_pairs_with_itself(name in "[\\PC&&[^/]]{1,8}") {
        let found = |extension| found(&format!("{name}.{extension}"));
        prop_assert_eq!(found("in"), Some((Role::Input, name.clone())));
        prop_assert_eq!(found("out"), Some((Role::Answer, name.clone())));
        prop_assert!(found("txt").is_none_or(|(_, case)| !case.is_empty()));
    }
}
