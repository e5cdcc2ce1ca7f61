//! What the watched run says of a Python program's own search.

use crate::advice::hint_for_source;

const WITH_A_BOARD: &str = "n = int(input())
board, count = [0] * n, 0
def safe(row):
    for above in range(row):
        if board[above] == board[row] or abs(board[above] - board[row]) == row - above:
            return False
    return True
def place(row):
    global count
    if row == n:
        count += 1
        return
    for col in range(n):
        board[row] = col
        if not safe(row):
            continue
        place(row + 1)
place(0)
print(count)";

const WITH_FLAGS: &str = "n = int(input())
cols, up, down = [False] * n, [False] * (2 * n), [False] * (2 * n)
def place(row):
    if row == n:
        return 1
    count = 0
    for col in range(n):
        if not (cols[col] or up[row + col] or down[row - col + n]):
            cols[col] = up[row + col] = down[row - col + n] = True
            count += place(row + 1)
            cols[col] = up[row + col] = down[row - col + n] = False
    return count
count = place(0)
print(count)";

const WITH_SWAPS: &str = "n = int(input())
board = list(range(n))
def place(row):
    count = int(row == n)
    for i in range(row, n):
        board[row], board[i] = board[i], board[row]
        if all(abs(board[row] - board[above]) != row - above for above in range(row)):
            count += place(row + 1)
        board[row], board[i] = board[i], board[row]
    return count
count = place(0)
print(count)";

/// With so few sizes, the numbers alone name no cause.
fn hint(code: &str, edits: &[(&str, &str)], language: &str) -> String {
    let edited = edits.iter().fold(code.to_owned(), |code, (from, to)| {
        assert!(code.contains(from), "{from}");
        code.replace(from, to)
    });
    hint_for_source("a.py", &edited, &format!("--max-n 5 --lang {language}"))
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn the_place_where_it_leaves_the_right_search_is_shown() {
    for (code, edit, words) in [
        (
            WITH_A_BOARD,
            ("    return True", "        return True"),
            "the very first queen, on line 15, where `safe` returned `None`",
        ),
        (
            WITH_FLAGS,
            ("(cols[col]", "(cols[row]"),
            "in one column, which line 8 let through. X is the newer:\n    Q . . .\n    X . . .\n",
        ),
        (
            WITH_A_BOARD,
            ("row - above:", "row + above:"),
            "on one diagonal, which line 15 let through",
        ),
        (
            WITH_A_BOARD,
            ("board[above] == board[row]", "board[row] == board[row]"),
            "    . Q . .\n    . . . *\n",
        ),
        (
            WITH_A_BOARD,
            ("continue", "break"),
            "ends before it comes to it, on line 16",
        ),
        (
            WITH_FLAGS,
            ("range(n)", "range(1, n)"),
            "tries only 3 of the 4 columns",
        ),
        (
            WITH_A_BOARD,
            ("count += 1", "count -= 1"),
            "just the 2 right solutions, but prints -2",
        ),
        (WITH_FLAGS, ("row == n", "row > n"), "as if a row were left"),
    ] {
        for language in ["python", "pypy"] {
            let hint = hint(code, &[edit], language);
            assert!(hint.contains(words), "{edit:?}\n{hint}");
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn a_right_search_is_never_blamed() {
    let mirror = [
        ("range(n):", "range(n if row else (n + 1) // 2):"),
        ("count += 1", "count += 2 - (2 * board[0] + 1 == n)"),
    ];
    let brute_force = [
        ("if not safe(row)", "if col in board[:row]"),
        ("count += 1", "count += all(map(safe, range(n)))"),
    ];
    let short_cut = [(
        "place(row + 1)",
        "count += 1 if row == n - 1 else place(row + 1) or 0",
    )];
    for (code, style) in [
        (WITH_A_BOARD, &mirror[..]),
        (WITH_A_BOARD, &brute_force),
        (WITH_A_BOARD, &short_cut),
        (WITH_SWAPS, &[]),
    ] {
        // Each of these is how many full boards one of them seems to reach at N=4.
        for printed in [
            "print(0)",
            "print(count // 2)",
            "print(24 if n == 4 else count)",
        ] {
            let hint = hint(
                code,
                &[style, &[("print(count)", printed)]].concat(),
                "python",
            );
            assert!(
                hint.contains("Print the board"),
                "{style:?} {printed}\n{hint}"
            );
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_is_slow_to_watch_keeps_its_verdict_and_the_usual_text() {
    let stalls = [
        ("count += 1", "count -= 1"),
        (
            "place(0)",
            "import sys\nwhile sys.gettrace(): pass\nplace(0)",
        ),
    ];
    assert!(hint(WITH_A_BOARD, &stalls, "python").contains("N=4: -2 is too low"));
}
