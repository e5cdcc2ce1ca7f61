//! The slips that people make. Each is one or more ways to change a choice of the search, and words for
//! what those have in common. A slip is listed only if no other ordinary bug is known to give its numbers.

use super::model::Style::{Loop, Squares};
use super::model::{Model, PerLine, Square, Stop};
use crate::message::{say, Message};

pub struct Slip {
    ways: &'static [fn(&mut Model)],
    /// Returns the slip's description. In it `@` stands for "first" or "last", since a board that
    /// is upside down gives the same counts.
    words: fn() -> Message,
}

impl Slip {
    /// Returns the right search, changed in each of the ways to make this slip.
    pub fn searches(&self) -> impl Iterator<Item = Model> {
        self.ways.iter().map(|make| {
            let mut search = Model::RIGHT;
            make(&mut search);
            search
        })
    }

    /// Puts it in words, with `end` for the end of the board that it is at.
    pub fn words(&self, end: &Message) -> Message {
        let Message { english, korean } = (self.words)();
        Message {
            english: english.replace('@', &end.english),
            korean: korean.replace('@', &end.korean),
        }
    }
}

/// `slip! { "English", "Korean", [field = value, …], […], … }` has one way in each bracket.
macro_rules! slip {
    ($english:literal, $korean:literal, $([$($field:ident = $value:expr),+]),+ $(,)?) => {
        Slip {
            ways: &[$(|search| { $(search.$field = $value;)+ }),+],
            words: || say!($english, $korean),
        }
    };
}

pub static SLIPS: &[Slip] = &[
    slip! {
        "it does not recover from its first way down the board: a mark is not taken back after the \
         recursive call, or the loop returns or breaks there.",
        "처음 내려간 길에서 제대로 되돌아오지 못합니다. 재귀 호출 뒤에 표시를 되돌리지 않거나, 그 자리에서 \
         return이나 break를 합니다.",
        [stop = Stop::AfterSafeColumn],
        [undone = [false, false, false]],
        [undone = [false, true, true]],
        [undone = [true, false, true]],
        [undone = [true, true, false]],
        [undone = [true, false, false]],
        [undone = [false, true, false]],
        [undone = [false, false, true]],
    },
    slip! {
        "only one of the two diagonal directions takes effect: a test or an array is missing, or a \
         difference has no abs.",
        "두 대각선 방향 중 하나만 걸러집니다. 검사나 배열 하나가 빠졌거나, 차이에 절댓값을 씌우지 \
         않았습니다.",
        [refuses = |[column, rising, _]| column || rising],
        [refuses = |[column, _, falling]| column || falling],
    },
    slip! {
        "only N - 1 queens are fully tested: the search counts one row early, or starts at row 1 and \
         ends as if it had started at 0, or never tests the diagonals of the first or last row's queen.",
        "퀸을 N - 1개만 제대로 검사합니다. 한 행 일찍 세거나, 1행에서 시작하고도 0행부터 시작한 것처럼 \
         끝내거나, 첫 행이나 마지막 행 퀸의 대각선을 검사하지 않습니다.",
        [extra_rows = -1],
    },
    slip! {
        "no diagonal test takes effect: it is missing, or can never be true, as when a distance is \
         compared with i - row, which is negative.",
        "대각선 검사가 전혀 작동하지 않습니다. 검사가 빠졌거나, 거리를 음수인 i - row와 비교하는 \
         경우처럼 절대 참이 되지 않습니다.",
        [refuses = |[column, _, _]| column],
    },
    slip! {
        "the column test takes no effect: it is missing, or its array is never set.",
        "같은 열 검사가 작동하지 않습니다. 검사가 빠졌거나 그 배열에 표시하지 않습니다.",
        [refuses = |[_, rising, falling]| rising || falling],
    },
    slip! {
        "a square is refused only if several tests fail at once, as when \"and\" stands where \"or\" should.",
        "여러 조건에 한꺼번에 걸려야만 칸을 거릅니다. or 자리에 and를 쓴 경우가 그렇습니다.",
        [refuses = |[column, rising, falling]| column && (rising || falling)],
        [refuses = |[column, rising, falling]| column || (rising && falling)],
        [refuses = |[column, rising, falling]| (column && rising) || falling],
        [style = Loop, refuses = |[_, _, falling]| falling],
    },
    slip! {
        "it stops at the first solution, in all or under each first queen, instead of counting on, \
         or it sets the count to 1 instead of adding 1.",
        "첫 번째 해를 찾으면(전체에서, 또는 첫 퀸마다) 더 세지 않고 멈추거나, 1을 더하지 않고 1을 \
         대입합니다.",
        [stop = Stop::AtSolution { from_row: 0 }],
        [stop = Stop::AtSolution { from_row: 1 }],
    },
    slip! {
        "different diagonals share a flag, because row - col goes negative and is folded back by \
         abs, or an index wraps around a short array. Use row - col + N - 1, in 2N - 1 places.",
        "서로 다른 대각선이 같은 칸을 씁니다. 음수가 되는 row - col에 절댓값을 씌웠거나, 배열이 \
         짧아서 인덱스가 서로 겹칩니다. 크기 2N - 1인 배열에 row - col + N - 1을 쓰세요.",
        [flags = |(row, col), _| [(0, col), (1, row + col), (2, (row - col).abs())]],
        [flags = |(row, col), n| [(0, col), (1, row + col), (2, (row - col).rem_euclid(n))]],
        [flags = |(row, col), n| [(0, col), (1, row + col), (2, (row - col).rem_euclid(n + 1))]],
        [flags = |(row, col), n| [(0, col), (1, (row + col) % n), (2, (row - col).rem_euclid(n))]],
    },
    slip! {
        "both diagonal directions use one array, so a flag of one blocks the other. Each needs its \
         own.",
        "두 대각선 방향이 배열 하나를 같이 써서 표시가 뒤섞입니다. 방향마다 배열이 따로 필요합니다.",
        [flags = |(row, col), n| [(0, col), (1, row + col), (1, row - col + n - 1)]],
        [flags = |(row, col), n| [(0, col), (1, row + col), (1, row - col + n)]],
        [flags = |(row, col), n| [(0, col), (1, row + col), (1, col - row + n - 1)]],
        [flags = |(row, col), n| [(0, col), (1, row + col), (1, col - row + n)]],
        [flags = |(row, col), _| [(0, col), (1, row + col), (1, row - col)]],
    },
    slip! {
        "there is one column too many: the loop over columns runs N + 1 times.",
        "열이 하나 많습니다. 열 반복문이 N + 1번 돕니다.",
        [extra_columns = 1],
    },
    slip! {
        "the @ row's queen is never tested together with another.",
        "@ 행의 퀸은 다른 퀸과 비교하지 않습니다.",
        [style = Loop, tested = |row| 1..row],
    },
    slip! {
        "the queen just above is not tested against: the loop over earlier rows ends one early.",
        "바로 위 행의 퀸과는 비교하지 않습니다. 위쪽 행을 도는 반복문이 하나 일찍 끝납니다.",
        [style = Loop, tested = |row| 0..row - 1],
    },
    slip! {
        "only neighbouring rows are tested together: there is no loop over the earlier ones, it returns in its first round, \
         or each round overwrites the result.",
        "바로 위 행만 검사에 반영됩니다. 반복문이 없거나, 첫 반복에서 return하거나, 반복할 때마다 \
         결과를 덮어씁니다.",
        [style = Loop, tested = |row| (row - 1).max(0)..row],
    },
    slip! {
        "only pairs with the @ row's queen are tested, as when a loop returns in its first round, or \
         each round overwrites the result.",
        "@ 행의 퀸하고만 비교합니다. 반복문이 첫 반복에서 return하거나, 반복할 때마다 결과를 덮어쓰는 \
         경우입니다.",
        [style = Loop, tested = |row| 0..row.min(1)],
    },
    slip! {
        "the mirror trick drops the middle column. For odd N, add the solutions that start there, \
         once.",
        "좌우 대칭을 쓰면서 가운데 열을 빠뜨렸습니다. N이 홀수면 가운데 열에서 시작하는 해를 한 번 \
         더하세요.",
        [weight = |n, col| 2 * u64::from(col < n / 2)],
        [weight = |n, col| if n == 1 { 1 } else { 2 * u64::from(col < n / 2) }],
    },
    slip! {
        "the mirror trick doubles the middle column. For odd N, count the solutions that start \
         there once, not twice.",
        "좌우 대칭을 쓰면서 가운데 열도 두 배로 셉니다. N이 홀수면 가운데 열에서 시작하는 해는 한 \
         번만 세세요.",
        [weight = |n, col| 2 * u64::from(2 * col < n)],
        [weight = |n, col| if n == 1 { 1 } else { 2 * u64::from(2 * col < n) }],
    },
    slip! {
        "diagonals are only partly tested: next to the queen only, short of an edge of the board, \
         or not where row - col is negative.",
        "대각선을 일부만 검사합니다. 바로 옆 칸만 보거나, 판의 가장자리 앞에서 멈추거나, row - \
         col이 음수인 쪽을 놓칩니다.",
        [style = Loop, shares = |new, old, _| unless(new.0 - old.0 > 1, new.0 - old.0 > 1, new, old)],
        [style = Loop, shares = |new, old, _| unless(false, old.0 == 0, new, old)],
        [style = Loop, shares = |new, old, _| unless(false, old.1 == 0, new, old)],
        [style = Loop, shares = |new, old, _| unless(false, old.0 == 0 || old.1 == 0, new, old)],
        [style = Loop, shares = |new, old, _| unless(old.0 == 0, old.0 == 0 || old.1 == 0, new, old)],
        [style = Loop, shares = |new, old, n| unless(old.1 == n - 1, old.1 == 0, new, old)],
        [style = Loop, shares = |new, old, _| unless(false, new.0 < new.1, new, old)],
    },
    slip! {
        "taking a queen back also clears squares that other queens attack. Count the attacks on \
         each square, or keep a flag for each line.",
        "퀸을 뺄 때 다른 퀸이 공격하는 칸까지 지웁니다. 칸마다 공격 횟수를 세거나, 열과 대각선마다 \
         표시하세요.",
        [style = Squares],
    },
];

/// Returns the lines that two queens share, but for a rising or a falling diagonal that is missed.
fn unless(rising_missed: bool, falling_missed: bool, new: Square, old: Square) -> PerLine<bool> {
    let [column, rising, falling] = (Model::RIGHT.shares)(new, old, 0);
    [column, rising && !rising_missed, falling && !falling_missed]
}
