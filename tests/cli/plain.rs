//! Plain `nqueen`: what it takes on stdin and what it refuses.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use nqueen::Solver;

use crate::common::{assert_refused, nqueen, BINARY};

#[test]
fn n_is_read_as_people_save_it() {
    let inputs: [&[u8]; 10] = [
        b"8",
        b"8\r\n",
        b"\n\n \t8 \n\n",
        b"+8\n",
        b"08\n",
        "\u{a0}8\u{3000}\n".as_bytes(),
        "\u{200b}8\u{2003}".as_bytes(),
        b"\xef\xbb\xbf8\r\n",
        b"\xff\xfe8\0\r\0\n\0",
        b"\xfe\xff\08\0\n",
    ];
    for input in inputs {
        nqueen()
            .write_stdin(input)
            .assert()
            .success()
            .stdout("92\n")
            .stderr("");
    }
}

#[test]
fn anything_else_is_refused_with_what_was_read() {
    let inputs: [(&[u8], &str); 14] = [
        (b"", "empty"),
        (b" \r\n\n", "empty"),
        (b"eight\n", "1 to 14, not \"eight\""),
        (b"8.0\n", "\"8.0\""),
        (b"0\n", "\"0\""),
        (b"-8\n", "\"-8\""),
        (b"15\n", "\"15\""),
        (b"99999999999999999999999\n", "\"99999999999999999999999\""),
        (b"\x1b[2J\n", r"\u{1b}[2J"),
        (b"8\xff\n", r"8\xff"),
        (b"8\n\xe2", r"8\n\xe2"),
        (b"8 9\n", "after 8 with \"9\""),
        (b"2\n4\n8\n", "after 2 with \"4\""),
        (&[b' '; 70_000], "64 KiB"),
    ];
    for (input, cause) in inputs {
        assert_refused(nqueen().write_stdin(input), cause);
    }
}

#[test]
fn it_answers_while_stdin_stays_open() {
    let mut child = Command::new(BINARY)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    stdin.write_all(b"8\n").unwrap();
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut answer = String::new();
        stdout.read_to_string(&mut answer).unwrap();
        sender.send(answer)
    });
    let answer = receiver.recv_timeout(Duration::from_secs(60));
    drop(stdin);
    assert!(child.wait().unwrap().success());
    assert_eq!(answer.as_deref(), Ok("92\n"));
}

#[test]
fn an_unknown_solver_is_refused_with_the_choices() {
    let names = Vec::from_iter(Solver::ALL.iter().map(|solver| solver.name()));
    assert_refused(nqueen().args(["--solver", "fast"]), &names.join(", "));
}

#[test]
fn n_as_an_argument_is_refused_with_the_way_to_give_it() {
    assert_refused(nqueen().arg("8"), "`echo 8 | nqueen`");
}
