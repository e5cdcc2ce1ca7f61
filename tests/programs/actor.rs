//! A program for the judge's tests. Each argument is one thing to do, as `verb` or `verb=value`.

#![allow(dropping_copy_types, dropping_references)]

use std::io::{self, Read, Write};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, hint, process, thread};

fn main() {
    let script: Vec<String> = env::args().skip(1).collect();
    act(&script);
}

fn act(script: &[String]) {
    for (index, step) in script.iter().enumerate() {
        let (verb, value) = step.split_once('=').unwrap_or((step, ""));
        let itself = || Command::new(env::current_exe().unwrap());
        match verb {
            "print" => print!("{value}"),
            "complain" => eprintln!("{value}"),
            "exit" => process::exit(value.parse().unwrap()),
            "abort" => process::abort(),
            "sleep" => thread::sleep(Duration::from_secs(120)),
            "spin" => while hint::black_box(true) {},
            "megabytes" => drop(hint::black_box(vec![1_u8; number(value) << 20])),
            // Slowly enough for a busy machine to catch it, and with an end in case none does.
            "leak" => (0..2000).for_each(|_| {
                hint::black_box(vec![1_u8; 1 << 20].leak());
                thread::sleep(Duration::from_millis(1));
            }),
            "flood" => drop(io::copy(&mut io::repeat(b'y'), &mut io::stdout())),
            "flood-stderr" => drop(io::copy(
                &mut io::repeat(b'e').take(50 << 20),
                &mut io::stderr(),
            )),
            "show-input" => {
                let mut input = Vec::new();
                io::stdin().read_to_end(&mut input).unwrap();
                print!("{}", input.escape_ascii());
            }
            "obey-input" => act(&Vec::from_iter(io::stdin().lines().map(Result::unwrap))),
            "save-pid" => fs::write(value, format!("{}\n", process::id())).unwrap(),
            "start-sleeper" => {
                let child = itself().arg("sleep").spawn().unwrap();
                fs::write(value, format!("{}\n", child.id())).unwrap();
            }
            "in-child" => return drop(itself().args(&script[index + 1..]).status()),
            "start" => drop(itself().args(value.split(',')).spawn()),
            "hold" => drop(hint::black_box(vec![1_u8; number(value) << 20].leak())),
            "nap" => thread::sleep(Duration::from_millis(number(value) as u64)),
            "recurse" => print!("{}", depth(number(value))),
            "write" => fs::write(value, "9").unwrap(),
            "await" => {
                while fs::metadata(value).is_err() {
                    thread::sleep(Duration::from_millis(2));
                }
            }
            // SAFETY: none. It is meant to crash.
            "null" => unsafe { hint::black_box(8 as *mut u8).write_volatile(0) },
            #[cfg(unix)]
            _ if unix::act(verb, value, &script[index + 1..]) => {}
            _ => panic!("unknown step {step}"),
        }
        io::stdout().flush().unwrap();
    }
}

fn number(text: &str) -> usize {
    text.parse().unwrap()
}

/// Takes about 1 KB of stack for each level.
fn depth(levels: usize) -> usize {
    let room = [0_u8; 1000];
    let below = if levels == 0 {
        0
    } else {
        depth(levels - 1) + 1
    };
    hint::black_box(&room);
    below
}

#[cfg(unix)]
mod unix {
    use std::io::Read;

    extern "C" {
        fn clock() -> i64;
        fn fork() -> i32;
        fn kill(pid: i32, signal: i32) -> i32;
        fn nice(by: i32) -> i32;
        fn setsid() -> i32;
        fn signal(signal: i32, handler: usize) -> usize;
        fn syscall(number: i64, ...) -> i64;
    }
    const IGNORE: usize = 1;

    /// The numbers of SIGCHLD and of the exit call are Linux's.
    pub fn act(verb: &str, value: &str, rest: &[String]) -> bool {
        let number = || super::number(value);
        // SAFETY: no call takes a pointer, and there is one thread at each fork.
        unsafe {
            match verb {
                "ignore-sigterm" => drop(signal(15, IGNORE)),
                "ignore-children" => drop(signal(17, IGNORE)),
                "setsid" => drop(setsid()),
                "nice" => drop(nice(19)),
                "ctrl-z" => drop(kill(number() as i32, 20)),
                "burn" => while clock() < 1000 * number() as i64 {},
                "fork" if fork() == 0 => {
                    super::act(&Vec::from_iter(value.split(',').map(String::from)));
                    std::process::exit(0);
                }
                "fork" => {}
                // The child's end shows on a socket, so it is never waited for.
                "unwaited" => {
                    let (mut ours, theirs) = std::os::unix::net::UnixStream::pair().unwrap();
                    act("fork", value, rest);
                    drop(theirs);
                    ours.read_to_end(&mut Vec::new()).unwrap();
                }
                "main-thread-ends" => {
                    let rest = rest.to_vec();
                    std::thread::spawn(move || super::act(&rest));
                    syscall(if cfg!(target_arch = "x86_64") { 60 } else { 93 }, 0);
                }
                _ => return false,
            }
        }
        true
    }
}
