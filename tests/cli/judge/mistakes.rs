use super::{assert_verdict, folder, judge};
use crate::common::{nqueen, write};
use crate::fixture::MISTAKEN;

fn report(mistake: &str) -> String {
    assert_verdict(
        nqueen().args(["judge", "--"]).arg(&*MISTAKEN).arg(mistake),
        "WA",
    )
}

#[test]
fn each_classic_mistake_is_named() {
    for (mistake, advice) in [
        ("no-abs", "has no abs"),
        ("abs-index", "diagonal's index"),
        ("middle-dropped", "drops the middle column"),
        ("middle-doubled", "doubles the middle column"),
        ("no-diagonal", "no diagonal test"),
        ("no-column", "no column test"),
        ("last-row-only", "only against the row just above"),
    ] {
        assert!(report(mistake).contains(advice), "{mistake}");
    }
}

#[test]
fn without_a_full_match_nothing_is_said() {
    assert!(!report("middle-dropped-but-for-7").contains("mistake"));
    assert!(!report("none").contains("mistake"));
}

#[test]
fn nothing_is_said_about_another_problem() {
    let dir = folder(&[]);
    for n in 1..=8 {
        write(dir.path(), &format!("{n}.in"), n.to_string());
        write(dir.path(), &format!("{n}.out"), (n * n).to_string());
    }
    let report = assert_verdict(
        judge(&dir).arg("--").arg(&*MISTAKEN).arg("no-diagonal"),
        "WA",
    );
    assert!(!report.contains("classic"));
}
