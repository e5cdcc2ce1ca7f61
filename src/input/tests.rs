use std::io::{self, Read};

use proptest::prelude::*;

use super::{read_size, LIMIT};
use crate::testing::{seeded, Saved, Trickle};

fn read(input: impl Read) -> Result<usize, String> {
    let size = read_size(input).map_err(|error| format!("{error:#}"))?;
    Ok(size.get())
}

/// Fails with each of its errors in turn, last first, and then ends.
struct Faulty(Vec<io::ErrorKind>);

impl Read for Faulty {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.pop().map_or(Ok(0), |kind| Err(kind.into()))
    }
}

#[test]
fn nothing_is_read_after_the_line() {
    let trap = || Faulty(vec![io::ErrorKind::Other]);
    assert_eq!(read(b"\n 8\n".chain(trap())), Ok(8));
    assert!(read(b"\n 8".chain(trap())).is_err_and(|error| error.contains("cannot read")));
    assert!(read(b"\xff8\n".chain(trap())).is_err_and(|error| error.contains("not UTF-8")));
}

#[test]
fn only_a_number_that_is_too_large_is_pointed_to_count() {
    for (n, ending) in [
        ("0", "not \"0\""),
        ("15", "run `nqueen count 15`"),
        ("28", "run `nqueen count 28`"),
        ("29", "`nqueen count N` goes up to 28"),
    ] {
        let error = read(n.as_bytes()).unwrap_err();
        assert!(error.ends_with(ending), "{error}");
    }
}

#[test]
fn an_interrupted_read_is_tried_again() {
    let input = Faulty(vec![io::ErrorKind::Interrupted]).chain(&b"8"[..]);
    assert_eq!(read(input), Ok(8));
}

#[test]
fn the_limit_is_exact() {
    let padded = |len| format!("{}8", " ".repeat(len - 1));
    assert_eq!(LIMIT, 65_536);
    assert_eq!(read(padded(LIMIT).as_bytes()), Ok(8));
    assert!(read(padded(LIMIT + 1).as_bytes()).is_err_and(|error| error.contains("64 KiB")));
    assert!(read(io::repeat(b'\n')).is_err_and(|error| error.contains("64 KiB")));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_bytes_give_a_size_or_one_printable_line(
        mark in prop::sample::select(vec![&b""[..], b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"]),
        bytes in prop::collection::vec(prop_oneof![any::<u8>(), b'0'..=b'9', 0..=b' '], 0..12),
        chunk in 1..20usize,
    ) {
        match read(Trickle(&[mark, &bytes].concat(), chunk)) {
            Ok(n) => prop_assert!((1..=14).contains(&n)),
            Err(error) => prop_assert!(error.contains("1 to 14") && !error.contains(char::is_control)),
        }
    }

    #[test]
    fn n_is_read_however_it_is_saved(
        n in 1..=14usize,
        before in "[ \t\n\u{a0}\u{3000}\u{200b}]{0,4}\\+?0{0,2}",
        after in "[ \t\n\u{a0}\u{3000}\u{200b}]{0,4}",
        saved in Saved::any(),
        chunk in 1..20usize,
    ) {
        let bytes = saved.bytes(&format!("{before}{n}{after}"));
        prop_assert_eq!(read(Trickle(&bytes, chunk)), Ok(n));
    }

    #[test]
    fn any_text_gives_the_same_result_however_it_is_saved(
        text in "[0-9 \n.a퀸-]{0,6}",
        saved in Saved::any(),
    ) {
        prop_assert_eq!(read(&saved.bytes(&text)[..]), read(text.as_bytes()));
    }
}
