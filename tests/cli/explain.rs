//! `nqueen solve`, `trace`, `tree` and `stats`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use predicates::str::contains;
use tempfile::tempdir;

use crate::common::{assert_refused, nqueen, read, stdout, write, BINARY};

fn boards(arguments: &str) -> Vec<Vec<usize>> {
    let text = stdout(&format!("solve {arguments} --format columns"));
    let board = |line: &str| line.split(' ').map(|col| col.parse().unwrap()).collect();
    text.lines().map(board).collect()
}

fn is_solution(board: &[usize], n: usize) -> bool {
    let safe = |a: usize, b: usize| ![0, a - b].contains(&board[a].abs_diff(board[b]));
    board.len() == n && (0..n).all(|a| (1..=n).contains(&board[a]) && (0..a).all(|b| safe(a, b)))
}

#[test]
#[ignore = "slow"]
fn solve_prints_the_first_solution_in_each_format() {
    assert_eq!(stdout("solve 4"), "(1, 2)\n(2, 4)\n(3, 1)\n(4, 3)\n");
    assert_eq!(stdout("solve 8 --format columns"), "1 5 8 6 3 7 2 4\n");
    assert_eq!(
        stdout("solve 4 --format board"),
        ". Q . .\n. . . Q\nQ . . .\n. . Q .\n"
    );
    assert!(is_solution(&boards("27")[0], 27));
}

#[test]
fn solve_lists_solutions_in_order() {
    let all = boards("8 --all");
    assert_eq!(all.len(), 92);
    assert!(all.is_sorted_by(|a, b| a < b) && all.iter().all(|board| is_solution(board, 8)));
    assert_eq!(boards("8 --limit 5"), all[..5]);
    assert_eq!(boards("8 --limit 500"), all);
    assert!(stdout("solve 4 --all").contains("(4, 3)\n\n(1, 3)"));
}

#[test]
fn no_solution_is_exit_1() {
    nqueen()
        .args(["solve", "3"])
        .assert()
        .code(1)
        .stdout("")
        .stderr(contains("no solution"));
}

#[test]
fn trace_shows_each_test_and_each_step_back() {
    let start = "\
board[0] = 0  promising
  board[1] = 0  pruned: same column as board[0] = 0
  board[1] = 1  pruned: same diagonal as board[0] = 0
  board[1] = 2  promising
    board[2] = 0  pruned: same column as board[0] = 0
    board[2] = 1  pruned: same diagonal as board[1] = 2
    board[2] = 2  pruned: same diagonal as board[0] = 0
  back to row 1
back to row 0
";
    assert_eq!(&stdout("trace 3")[..start.len()], start);
    assert!(stdout("trace 4").ends_with("done: 2 solutions\n"));
    let first = stdout("trace 4 --first");
    assert!(first.ends_with("      solution 1: board = [1, 3, 0, 2]\n"));
    assert_eq!(
        first
            .lines()
            .filter(|line| line.trim().starts_with("board["))
            .count(),
        26
    );
}

/// The numbers in each line of the table that `stats` prints.
fn table(n: usize) -> Vec<Vec<u64>> {
    let text = stdout(&format!("stats {n}")).replace(',', "");
    let numbers = |line: &str| {
        line.split_whitespace()
            .skip(1)
            .map(|cell| cell.parse().unwrap())
            .collect()
    };
    text.lines().skip(1).take(n + 2).map(numbers).collect()
}

#[test]
#[ignore = "slow"]
fn stats_match_the_published_node_counts() {
    assert_eq!(table(4)[5], [61, 17, 44, 341]);
    assert!(stdout("stats 4").ends_with("61 of 341\nNodes checked up to the first solution: 27\n"));
    let eight = table(8);
    // OEIS A319284
    assert!(eight[..9]
        .iter()
        .map(|line| line[1])
        .eq([1, 8, 42, 140, 344, 568, 550, 312, 92]));
    assert_eq!(eight[9], [15_721, 2057, 13_664, 19_173_961]);
    assert_eq!(table(12)[13][1], 856_189);
}

#[test]
fn the_tree_has_every_node_and_says_what_each_is() {
    for format in ["svg", "dot"] {
        let tree = stdout(&format!("tree 4 --format {format}"));
        let count = |text| tree.matches(text).count();
        assert_eq!(count("board = ["), 61);
        assert_eq!(count("]: same "), 44);
        assert_eq!(count("]: promising, but a dead end"), 8);
        assert_eq!(count("]: on the path"), 7);
        assert_eq!(count("]: solution"), 2);
        let first = stdout(&format!("tree 4 --first --format {format}"));
        assert_eq!(first.matches("board = [").count(), 27);
    }
}

#[test]
fn the_file_name_picks_the_format_and_other_files_are_kept() {
    let dir = tempdir().unwrap();
    let tree = |n, name| {
        let mut command = nqueen();
        command.current_dir(&dir).args(["tree", n, "-o", name]);
        command
    };
    for (name, format) in [("t.svg", "svg"), ("t.DOT", "dot")] {
        tree("3", name).assert().success();
        tree("4", name).assert().success();
        assert_eq!(
            read(dir.path().join(name)),
            stdout(&format!("tree 4 --format {format}"))
        );
    }
    assert_refused(&mut tree("4", "t.png"), "--format");
    let mine = write(dir.path(), "mine.svg", "<svg/>");
    assert_refused(&mut tree("4", "mine.svg"), "--force");
    assert_eq!(read(mine), "<svg/>");
}

#[test]
fn what_is_past_a_limit_is_refused() {
    for (arguments, cause) in [
        ("tree 7", "1000 nodes; try `nqueen tree 7 --first`"),
        ("tree 14 --first", "1000 nodes; try a smaller N"),
        ("tree 15", "1 to 14"),
        ("trace 15", "1 to 14"),
        ("stats 15", "1 to 14"),
        ("solve 29", "1 to 28"),
        ("solve 8 --limit 0", "--limit"),
        ("solve 8 --all --limit 2", "cannot be used with"),
        ("solve \x1b[2J", r"\u{1b}[2J"),
    ] {
        assert_refused(nqueen().args(arguments.split(' ')), cause);
    }
}

#[test]
fn a_closed_pipe_ends_a_stream_quietly() {
    for arguments in ["solve 15 --all", "trace 14"] {
        let mut command = Command::new(BINARY);
        command
            .args(arguments.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        assert!(BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .is_some());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn trace_can_draw_the_board_at_each_step() {
    let (steps, boards) = (
        stdout("trace 4 --first"),
        stdout("trace 4 --first --format board"),
    );
    assert!(boards
        .split_terminator("\n\n")
        .map(|step| step.lines().next().unwrap())
        .eq(steps.lines()));
    assert!(boards.contains("pruned: same column as board[0] = 0\n    Q . . .\n    X . . .\n"));
}
