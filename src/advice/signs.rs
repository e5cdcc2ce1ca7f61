//! What the messages of one language or another hold, and what that means on any problem.

use crate::message::{say, Message};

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
pub const OF_LENGTH_0: Marks = &[
    "out of bounds for length 0",
    "the len is 0 but",
    "with length 0",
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
    "NumberFormatException: null",
    "Cannot parse null string",
    "ReadAfterEOFException",
    "the input has ended",
];

type Meaning = fn() -> Message;

/// The first that fits counts.
const SIGNS: &[(Marks, Meaning)] = &[
    (&["RecursionError"], || {
        say!(
        "The recursion went past Python's limit, which starts at 1,000 calls. If it is meant to go so deep, \
         raise that with `sys.setrecursionlimit`. If not, it does not end.",
        "재귀가 파이썬의 깊이 제한(기본 1,000)을 넘었습니다. 원래 그만큼 깊어야 한다면 `sys.setrecursionlimit`으로 \
         제한을 늘리고, 아니라면 재귀가 끝나는 조건을 확인하세요.",
    )
    }),
    (TOO_DEEP, || {
        say!(
            "The stack is full: the recursion is too deep, or does not end.",
            "스택이 가득 찼습니다. 재귀가 너무 깊거나 끝나지 않습니다.",
        )
    }),
    (AT_THE_END, || {
        say!(
            "It reads on after the input has ended.",
            "입력이 끝났는데도 더 읽으려고 합니다."
        )
    }),
    (&["FileNotFound", "ENOENT"], || {
        say!(
            "It opens a file that is not there. The judge gives the input on standard input.",
            "없는 파일을 열려고 합니다. 백준은 입력을 표준 입력으로 줍니다.",
        )
    }),
    (&["NameError"], || {
        say!(
        "That name has no value there: check its spelling, and that it is set before this line, \
         and not only inside another function.",
        "정의되지 않은 이름을 쓰고 있습니다. 철자가 맞는지, 이 줄보다 먼저 값을 넣었는지, 다른 함수 \
         안에서만 만든 변수는 아닌지 확인하세요.",
    )
    }),
    (&["positional argument", "keyword argument"], || {
        say!(
            "The call's arguments do not match those that the function takes.",
            "함수를 부를 때 넘긴 인자가 함수 정의와 맞지 않습니다.",
        )
    }),
    (
        &[
            "non-int of type 'str'",
            "'str' object cannot be interpreted",
            "'str' and 'int'",
            "'int' and 'str'",
            "'list' and 'str'",
            "integers or slices, not str",
            "str (not \"int\")",
            "expected integer, got str",
        ],
        || {
            say!(
            "Text meets a number here. `input()` gives text, so a number that is read needs `int(…)`.",
            "문자열과 수를 섞어 쓰고 있습니다. `input()`은 문자열을 주므로, 수를 읽을 때는 `int(…)`로 바꿔야 합니다.",
        )
        },
    ),
    (
        &[
            "invalid literal for int()",
            "NumberFormatException",
            "InputMismatchException",
            "ParseIntError",
        ],
        || {
            say!(
        "What it reads as a number is not one of that type. It may be several, or empty, or too large.",
        "수로 읽으려는 글자가 그 자료형의 수가 아닙니다. 여러 개이거나, 비어 있거나, 너무 클 수 있습니다.",
    )
        },
    ),
    (&["values to unpack"], || {
        say!(
            "There are not as many values as names to put them in.",
            "값의 개수와 그 값을 받을 변수의 개수가 다릅니다.",
        )
    }),
    (
        &["NoSuchElementException\n\tat java.base/java.util.StringTokenizer"],
        || {
            say!(
                "It asks for one more word than that line has.",
                "그 줄에 있는 것보다 많은 토큰을 읽으려고 합니다.",
            )
        },
    ),
    (
        &[
            "ZeroDivisionError",
            "/ by zero",
            "division by zero",
            "divide by zero",
        ],
        || say!("It divides by 0.", "0으로 나눕니다."),
    ),
    (&["KeyError"], || {
        say!(
            "That key is not in the dictionary or the set.",
            "딕셔너리나 집합에 없는 키를 찾습니다."
        )
    }),
    (
        &[
            "pop from empty",
            "pop from an empty",
            "EmptyStackException",
            "empty()' failed",
        ],
        || {
            say!(
                "It takes an item from a container that is empty.",
                "비어 있는 자료구조에서 값을 꺼내려고 합니다.",
            )
        },
    ),
    (
        &[
            "NullPointerException",
            "'NoneType'",
            "properties of undefined",
            "null pointer",
        ],
        || {
            say!(
        "It uses a value that is not there: one that was never set, or that a function did not return.",
        "없는 값을 쓰고 있습니다. 값을 넣은 적이 없거나, 함수가 아무것도 돌려주지 않은 경우입니다.",
    )
        },
    ),
    (&["signed integer overflow"], || {
        say!(
            "The result does not fit its type.",
            "계산 결과가 자료형의 범위를 넘습니다."
        )
    }),
    (&["without returning a value"], || {
        say!(
            "That function ends without a `return`.",
            "함수가 `return` 없이 끝납니다."
        )
    }),
];

pub fn shows(messages: &str, marks: &[&str]) -> bool {
    let messages = messages.replace('\r', "");
    marks.iter().any(|mark| messages.contains(mark))
}

pub fn meaning(messages: &str) -> Option<Message> {
    let (_, meaning) = SIGNS.iter().find(|(marks, _)| shows(messages, marks))?;
    Some(meaning())
}
