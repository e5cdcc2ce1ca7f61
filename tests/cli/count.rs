//! `nqueen count`. The counts are OEIS A000170 and A002562.

use nqueen::Solver;

use crate::common::{assert_refused, nqueen, stdout};

fn count(arguments: &str) -> u64 {
    stdout(&format!("count {arguments}"))
        .trim_end()
        .parse()
        .unwrap()
}

#[test]
#[ignore = "slow"]
fn it_counts_past_fourteen() {
    for solver in ["", " --solver simd", " --solver colour"] {
        assert_eq!(count(&format!("15{solver}")), 2_279_184);
        assert_eq!(count(&format!("16 --threads 3{solver}")), 14_772_512);
    }
}

#[test]
fn every_solver_counts_every_small_board() {
    let totals = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724];
    for solver in Solver::ALL {
        for (n, total) in (1..).zip(totals) {
            assert_eq!(
                count(&format!("{n} --solver {}", solver.name())),
                total,
                "{solver:?} {n}"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn unique_counts_match_the_published_ones() {
    let published = [
        1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45_752, 285_053, 1_846_955,
    ];
    for (n, unique) in (1..).zip(published) {
        assert_eq!(count(&format!("{n} --unique")), unique, "N={n}");
    }
}

#[test]
#[ignore = "slow"]
fn shards_add_up_whatever_the_threads() {
    for solver in Solver::ALL {
        for (n, shares, total) in [(1, 3, 1), (5, 20, 10), (12, 7, 14_200)] {
            let shards = |threads| {
                let options = format!("--solver {} --threads {threads}", solver.name());
                Vec::from_iter(
                    (1..=shares).map(|i| count(&format!("{n} --shard {i}/{shares} {options}"))),
                )
            };
            assert_eq!(shards(1).iter().sum::<u64>(), total);
            assert_eq!(shards(1), shards(3));
        }
    }
}

/// A count is resumed from shards that another machine, or an earlier release, printed.
#[test]
#[ignore = "slow"]
fn shards_are_the_same_everywhere() {
    for (shard, share) in [
        ("14 --shard 2/3 --solver simd", 124_796),
        ("20 --shard 7/5000 --solver simd", 3_906_024),
        ("25 --shard 5/4000000000 --solver simd", 839_496),
        ("13 --shard 2/5 --solver textbook", 14_401),
        ("15 --shard 2/5 --solver bitmask", 467_063),
        ("13 --shard 2/5 --solver flags", 12_014),
        ("14 --shard 2/5 --solver symmetry", 77_828),
        ("20 --shard 6/20000 --solver symmetry", 1_237_480),
        ("9 --shard 2/3 --solver colour", 96),
        ("14 --shard 2/5 --solver colour", 74_840),
        ("17 --shard 3/100 --solver colour", 750_520),
        ("20 --shard 4/1000 --solver colour", 5_049_076),
        ("21 --shard 1745/4000 --solver colour", 39_006_408),
        ("22 --shard 1946/3000 --solver colour", 28_737_316),
    ] {
        assert_eq!(count(shard), share, "{shard}");
    }
}

/// These take too long under an emulator, so they are apart from the shards above.
#[test]
#[ignore = "slow"]
fn long_shards_keep_their_values() {
    for (shard, share) in [
        ("27 --shard 1/4000000000 --solver simd", 59_854_744),
        ("20 --shard 500/1000 --solver colour", 153_735_466),
        ("21 --shard 1000/4000 --solver colour", 531_453_432),
        ("22 --shard 501/3000 --solver colour", 120_516_176),
    ] {
        assert_eq!(count(shard), share, "{shard}");
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    for (arguments, cause) in [
        ("0", "1 to 28"),
        ("29", "1 to 28"),
        ("-1", "1 to 28"),
        ("14 --solver join", "simd, colour"),
        ("23 --shard 1/2", "fastest for N=23 is `--solver colour`"),
        ("8 --threads 0", "--threads"),
        ("8 --shard 0/2", "I/K"),
        ("8 --shard 3/2", "I/K"),
        ("8 --shard 2", "I/K"),
        ("8 --shard 1/2 --unique", "cannot be used with"),
    ] {
        assert_refused(nqueen().arg("count").args(arguments.split(' ')), cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn no_more_threads_start_than_the_memory_allows() {
    let limited = |kib: &str, arguments: &str| {
        let mut shell = assert_cmd::Command::new("sh");
        shell.args([
            "-c",
            &format!("ulimit -v {kib}; exec \"$0\" count {arguments}"),
            crate::common::BINARY,
        ]);
        shell
    };
    limited("200000", "16 --solver colour --threads 64")
        .assert()
        .stdout("14772512\n");
    assert_refused(&mut limited("100000", "26 --solver colour"), "--threads 1");
}

#[test]
fn plain_nqueen_points_here() {
    assert_refused(nqueen().write_stdin("15\n"), "`nqueen count 15`");
    assert_refused(
        nqueen().write_stdin("29\n"),
        "`nqueen count N` goes up to 28",
    );
}

/// The manual's way to add up shares, which must not let a dead task pass for a share of 0.
#[test]
#[cfg(unix)]
fn the_documented_sum_needs_every_share() {
    use crate::common::{folder, read, root, write};

    let page = read(root().join("docs/counting.md"));
    let recipe = &page[page.find("add_shares() {").unwrap()..];
    let recipe = &recipe[..recipe.find("\n}\n").unwrap() + 3];
    assert_eq!(
        page.matches("add_shares 100").count(),
        2,
        "both recipes use it"
    );
    let dir = folder(&[("1.txt", "2\n"), ("2.txt", "22317699616364043\n")]);
    let sum = || {
        let mut shell = assert_cmd::Command::new("sh");
        shell
            .current_dir(&dir)
            .args(["-c", &format!("{recipe}add_shares 3 %d.txt")])
            .assert()
    };
    sum().failure().stdout("");
    for dead in ["", "\n", "Killed\n", "4\n4\n"] {
        write(dir.path(), "3.txt", dead);
        sum().failure().stdout("");
    }
    write(dir.path(), "3.txt", "0\n");
    sum().success().stdout("22317699616364045\n");
}

/// This is the one board on which a quarter holds as many queens as the dense form has room for.
#[test]
#[ignore = "slow"]
fn nineteen_has_the_published_count() {
    assert_eq!(stdout("count 19 --solver colour"), "4968057848\n");
}
