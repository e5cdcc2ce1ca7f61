//! A program for the judge's tests. Each argument is one thing to do, as `verb` or `verb=value`.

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
            "megabytes" => drop(hint::black_box(vec![
                1_u8;
                value.parse::<usize>().unwrap() << 20
            ])),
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
            #[cfg(unix)]
            "ignore-sigterm" => {
                extern "C" {
                    fn signal(signal: i32, handler: usize) -> usize;
                }
                // SAFETY: 15 is SIGTERM and 1 is SIG_IGN, so no handler is ever called.
                unsafe { signal(15, 1) };
            }
            _ => panic!("unknown step {step}"),
        }
        io::stdout().flush().unwrap();
    }
}
