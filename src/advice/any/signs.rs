//! This table says what a compiler's or a crash's messages mean, on any problem.

use crate::message::{say, Message};
use crate::program::language::Kind::{self, Cpp, Java, Node, PyPy, Python, Rust, C};
use crate::program::source::Source;

/// Pieces of text to search for. Finding any one of them is enough.
type Marks = &'static [&'static str];

pub const INDEX: Marks = &[
    "out of bounds",
    "index out of range",
    "OutOfBounds",
    "buffer-overflow",
    "buffer-underflow",
    "size()' failed",
    "_M_range_check",
];
pub const TOO_DEEP: Marks = &[
    "RecursionError",
    "StackOverflowError",
    "stack-overflow",
    "call stack size",
    "has overflowed its stack",
];
pub const AT_THE_END: Marks = &[
    "EOFError",
    "NoSuchElementException\n\tat java.base/java.util.Scanner.throwFor",
    "No line found",
    "ReadAfterEOFException",
    "the input has ended",
];
pub const READ_NULL: Marks = &[
    "readLine()\" is null",
    "NumberFormatException: null",
    "Cannot parse null string",
    "is null\n\tat java.base/java.util.StringTokenizer.<init>",
    "NullPointerException\n\tat java.base/java.util.StringTokenizer.<init>",
];
pub const NO_MORE_WORDS: &str = "NoSuchElementException\n\tat java.base/java.util.StringTokenizer";

#[derive(PartialEq)]
pub enum Stage {
    /// The program breaks a rule of the judge's, which is all that needs saying.
    Rule,
    Crash,
}

struct Sign {
    stage: Stage,
    /// The languages that it holds for. With none listed, it holds for all.
    languages: &'static [Kind],
    marks: Marks,
    /// The source must have a mark from each of these lists.
    in_source: &'static [Marks],
    meaning: fn() -> Message,
}

/// Makes the table from entries of the form `Stage [languages] marks => "English", "Korean";`.
macro_rules! signs {
    ($($stage:ident $languages:tt $marks:expr $(, with $($in_source:expr),+)? => $english:literal, $korean:literal;)+) => {
        &[$(Sign {
            stage: Stage::$stage,
            languages: &$languages,
            marks: $marks,
            in_source: &[$($(&$in_source),+)?],
            meaning: || say!($english, $korean),
        }),+]
    };
}

/// The first sign that fits is the one that counts.
const SIGNS: &[Sign] = signs! {
    Rule [Python, PyPy] &["ModuleNotFoundError"] =>
        "The judge has only Python's standard library, and takes one file. To try it with your own \
         packages, run it as a command, after `--`.",
        "백준에는 파이썬 표준 라이브러리만 있고, 파일도 하나만 낼 수 있습니다. 설치한 패키지로 돌려 \
         보려면 `--` 뒤에 실행 명령을 적으세요.";
    Rule [Node] &["outside a module", "Unexpected token 'export'", "top level bodies of modules"] =>
        "The judge runs the file as CommonJS: use `require`, with no `import`, `export` or top-level \
         `await`.",
        "백준은 파일을 CommonJS로 실행합니다. `import`, `export`, 최상위 `await` 대신 `require`를 \
         쓰세요.";
    Rule [Node] &["Cannot find module"] =>
        "The judge has only node's own modules, and takes one file.",
        "백준에는 node 기본 모듈만 있고, 파일도 하나만 낼 수 있습니다.";
    Rule [Java] &["should be declared in a file named", "Could not find or load main class"] =>
        "The judge needs a class Main in no package, and no other public class.",
        "클래스 이름은 Main이어야 합니다. package 줄은 지우고, 다른 클래스에는 public을 붙이지 마세요.";
    Rule [Java] &["please define the main method as"] =>
        "The judge's Java 11 starts only at `public static void main(String[] args)`.",
        "백준의 Java 11은 `public static void main(String[] args)`에서만 시작합니다.";
    Rule [Rust] &[
        "`proconio`", "file not found for module", "couldn't read", "unlinked crate",
        "can't find crate",
    ] =>
        "The judge takes one file, with no crates. `nqueen bundle SOURCE` makes one, or says what is in \
         the way.",
        "백준에는 크레이트 없이 파일 하나만 낼 수 있습니다. `nqueen bundle SOURCE`가 한 파일로 합쳐 \
         주고, 안 되면 이유를 알려 줍니다.";
    Rule [C, Cpp] &["‘scanf_s’", "'scanf_s'", "`scanf_s", "_scanf_s\"", "scanf_s_is_not"] =>
        "`scanf_s` is Microsoft's, and the judge does not have it: use `scanf`.",
        "`scanf_s`는 Visual Studio 전용이라 백준에 없습니다. `scanf`를 쓰세요.";
    Rule [Cpp] &["must return ‘int’", "must return 'int'"] =>
        "`void main` is not C++: write `int main`.",
        "C++에서는 `void main`을 쓸 수 없습니다. `int main`으로 고치세요.";
    Rule [C, Cpp] &[
        "undefined reference to `main'", "undefined reference to `WinMain",
        "\"_main\", referenced",
    ] =>
        "It has no `main`, which is where the program starts.",
        "프로그램이 시작할 `main` 함수가 없습니다.";
    Crash [] &["RecursionError"], with ["setrecursionlimit"], ["lru_cache", "@cache", ".cache"] =>
        "The recursion went too deep, though the source sets a limit. Python 3.12 and 3.13 have a lower \
         cap of their own on recursion through `lru_cache` or `cache`, which no setting lifts: keep the \
         results in a dict. On other versions, the limit is too low or the recursion does not end.",
        "제한을 설정했는데도 재귀가 너무 깊어졌습니다. 파이썬 3.12와 3.13은 `lru_cache`나 `cache`를 \
         거치는 재귀에 따로 상한을 두고, 이것은 늘릴 수 없으니 결과를 딕셔너리에 저장하세요. 다른 \
         버전이라면 제한이 모자라거나 재귀가 끝나지 않는 것입니다.";
    Crash [] &["RecursionError"], with ["setrecursionlimit"] =>
        "The recursion went too deep, though the source sets a limit. It does not end, or goes deeper \
         than that.",
        "제한을 설정했는데도 재귀가 너무 깊어졌습니다. 재귀가 끝나지 않거나 그 제한보다 깊습니다.";
    Crash [] &["RecursionError"] =>
        "The recursion went past Python's limit, which starts at 1,000 calls. If it is meant to go so \
         deep, raise that with `sys.setrecursionlimit`. If not, it does not end.",
        "재귀가 파이썬의 깊이 제한(기본 1,000)을 넘었습니다. 원래 그만큼 깊어야 한다면 \
         `sys.setrecursionlimit`으로 제한을 늘리고, 아니라면 재귀가 끝나는 조건을 확인하세요.";
    Crash [] TOO_DEEP =>
        "The stack is full: the recursion is too deep, or does not end.",
        "스택이 가득 찼습니다. 재귀가 너무 깊거나 끝나지 않습니다.";
    Crash [] READ_NULL =>
        "`readLine()` gives null at the end of the input. Where no count of lines is given, test for \
         null and stop there.",
        "입력이 끝나면 `readLine()`은 null을 돌려줍니다. 줄 수가 주어지지 않는 문제라면 null인지 \
         확인해서 멈추세요.";
    Crash [] AT_THE_END =>
        "It reads on after the input has ended.",
        "입력이 끝났는데도 더 읽으려고 합니다.";
    Crash [] &["FileNotFound", "ENOENT"] =>
        "It opens a file that is not there. The judge gives the input on standard input.",
        "없는 파일을 열려고 합니다. 백준은 입력을 표준 입력으로 줍니다.";
    Crash [] &["NameError"] =>
        "That name has no value there: check its spelling, and that it is set before this line, and not \
         only inside another function.",
        "정의되지 않은 이름을 쓰고 있습니다. 철자가 맞는지, 이 줄보다 먼저 값을 넣었는지, 다른 함수 \
         안에서만 만든 변수는 아닌지 확인하세요.";
    Crash [] &["positional argument", "keyword argument"] =>
        "The call's arguments do not match those that the function takes.",
        "함수를 부를 때 넘긴 인자가 함수 정의와 맞지 않습니다.";
    Crash [] &[
        "non-int of type 'str'", "'str' object cannot be interpreted", "'str' and 'int'",
        "'int' and 'str'", "'list' and 'str'", "integers or slices, not str",
        "str (not \"int\")", "expected integer, got str",
    ] =>
        "Text meets a number here. `input()` gives text, so a number that is read needs `int(…)`.",
        "문자열과 수를 섞어 쓰고 있습니다. `input()`은 문자열을 주므로, 수를 읽을 때는 `int(…)`로 \
         바꿔야 합니다.";
    Crash [] &[
        "invalid literal for int()", "NumberFormatException", "InputMismatchException",
        "ParseIntError",
    ] =>
        "What it reads as a number is not one of that type. It may be several, or empty, or too large.",
        "수로 읽으려는 글자가 그 자료형의 수가 아닙니다. 여러 개이거나, 비어 있거나, 너무 클 수 \
         있습니다.";
    Crash [] &["values to unpack"] =>
        "There are not as many values as names to put them in.",
        "값의 개수와 그 값을 받을 변수의 개수가 다릅니다.";
    Crash [] &[NO_MORE_WORDS] =>
        "It asks for one more word than that line has.",
        "그 줄에 있는 것보다 많은 토큰을 읽으려고 합니다.";
    Crash [] &["ZeroDivisionError", "/ by zero", "division by zero", "divide by zero"] =>
        "It divides by 0.",
        "0으로 나눕니다.";
    Crash [] &["KeyError"] =>
        "That key is not in the dictionary or the set.",
        "딕셔너리나 집합에 없는 키를 찾습니다.";
    Crash [] &[
        "pop from empty", "pop from an empty", "EmptyStackException", "empty()' failed",
        "called on an empty",
    ] =>
        "It takes an item from a container that is empty.",
        "비어 있는 자료구조에서 값을 꺼내려고 합니다.";
    Crash [] &["NullPointerException", "'NoneType'", "properties of undefined", "null pointer"] =>
        "It uses a value that is not there: one that was never set, or that a function did not return.",
        "없는 값을 쓰고 있습니다. 값을 넣은 적이 없거나, 함수가 아무것도 돌려주지 않은 경우입니다.";
    Crash [] &["signed integer overflow"] =>
        "The result does not fit its type.",
        "계산 결과가 자료형의 범위를 넘습니다.";
    Crash [] &["without returning a value"] =>
        "That function ends without a `return`.",
        "함수가 `return` 없이 끝납니다.";
};

pub fn shows(messages: &str, marks: &[&str]) -> bool {
    let messages = messages.replace('\r', "");
    marks.iter().any(|mark| messages.contains(mark))
}

pub fn meaning(stage: Stage, messages: &str, source: Option<&Source>) -> Option<Message> {
    let fits = |sign: &&Sign| {
        let is_in_its_language =
            source.is_some_and(|source| sign.languages.contains(&source.language.kind));
        sign.stage == stage
            && (sign.languages.is_empty() || is_in_its_language)
            && shows(messages, sign.marks)
            && sign
                .in_source
                .iter()
                .all(|marks| source.is_some_and(|source| source.has(marks)))
    };
    SIGNS.iter().find(fits).map(|sign| (sign.meaning)())
}
