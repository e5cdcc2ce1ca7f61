//! A stand-in for the crate proconio, since the judge has no crates.
#![allow(unused)]

use std::cell::RefCell;
use std::fmt::{Arguments, Debug};
use std::io::{stdin, stdout, BufWriter, Stdout, Write};
use std::sync::Mutex;

macro_rules! input {
    () => {};
    (from $source:expr, $($rest:tt)*) => { compile_error!("proconio's `from` is not covered") };
    (mut $name:tt: $($rest:tt)*) => { $crate::proconio_std::input!(@let [mut $name] $($rest)*); };
    ($name:tt: $($rest:tt)*) => { $crate::proconio_std::input!(@let [$name] $($rest)*); };
    (@let $name:tt with $($rest:tt)+) => { compile_error!("proconio's `with` is not covered") };
    (@let [$($name:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::proconio_std::read_value!($kind);
        $crate::proconio_std::input!($($($rest)*)?);
    };
    // A path is several tokens, but one once it has matched as a type.
    (@let $name:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::proconio_std::input!(@let $name $kind $(, $($rest)*)?);
    };
}

macro_rules! read_value {
    (from $source:expr, $($rest:tt)*) => { compile_error!("proconio's `from` is not covered") };
    ([$item:tt; $len:expr]) => {
        (0..$len).map(|_| $crate::proconio_std::read_value!($item)).collect::<::std::vec::Vec<_>>()
    };
    ([$item:tt]) => { $crate::proconio_std::read_value!([$item; $crate::proconio_std::read::<usize>()]) };
    ([$item:ty $(; $len:expr)?]) => { $crate::proconio_std::read_value!([$item $(; $len)?]) };
    (($($items:tt)*)) => { $crate::proconio_std::read_value!(@tuple [] $($items)*) };
    (@tuple [$($item:tt)*]) => { ($($crate::proconio_std::read_value!($item),)*) };
    (@tuple [$($done:tt)*] $item:tt $(, $($rest:tt)*)?) => {
        $crate::proconio_std::read_value!(@tuple [$($done)* $item] $($($rest)*)?)
    };
    (@tuple $done:tt $item:ty $(, $($rest:tt)*)?) => {
        $crate::proconio_std::read_value!(@tuple $done $item $(, $($rest)*)?)
    };
    ($kind:ty) => { $crate::proconio_std::read::<$kind>() };
}
pub(crate) use {input, read_value};

pub trait FromToken {
    type Value;
    fn from_token(token: &str) -> Self::Value;
}

impl<T: std::str::FromStr> FromToken for T
where
    T::Err: Debug,
{
    type Value = T;
    fn from_token(token: &str) -> T {
        token.parse().expect("a token is not of its type")
    }
}

pub mod marker {
    macro_rules! marker {
        ($name:ident, $value:ty, $token:ident => $make:expr) => {
            pub enum $name {}
            impl super::FromToken for $name {
                type Value = $value;
                fn from_token($token: &str) -> $value {
                    $make
                }
            }
        };
    }
    marker!(Chars, Vec<char>, token => token.chars().collect());
    marker!(Bytes, Vec<u8>, token => token.into());
    marker!(Usize1, usize, token => usize::from_token(token).checked_sub(1).unwrap());
    marker!(Isize1, isize, token => isize::from_token(token).checked_sub(1).unwrap());
}

pub fn read<T: FromToken>() -> T::Value {
    // The current line, and how much of it has been used.
    static LINE: Mutex<(String, usize)> = Mutex::new((String::new(), 0));
    let (line, used) = &mut *LINE.lock().unwrap();
    loop {
        let rest = line[*used..].trim_start();
        if let Some(token) = rest.split_whitespace().next() {
            *used = line.len() - rest.len() + token.len();
            return T::from_token(token);
        }
        line.clear();
        *used = 0;
        assert!(stdin().read_line(line).unwrap() > 0, "the input has ended");
    }
}

thread_local!(static OUT: RefCell<BufWriter<Stdout>> = RefCell::new(BufWriter::new(stdout())));

/// What `buffered` prints is written out, at the latest, when this is dropped.
pub struct Fastout;

pub fn fastout() -> Fastout {
    Fastout
}

impl Drop for Fastout {
    fn drop(&mut self) {
        OUT.with(|out| out.borrow_mut().flush().unwrap());
    }
}

pub mod buffered {
    use super::*;

    pub fn write(text: Arguments, end: &str) {
        OUT.with(|out| {
            let mut out = out.borrow_mut();
            out.write_fmt(text).unwrap();
            out.write_all(end.as_bytes()).unwrap();
        });
    }

    macro_rules! part {
        ($($text:tt)*) => { $crate::proconio_std::buffered::write(format_args!($($text)*), "") };
    }
    macro_rules! whole {
        () => { $crate::proconio_std::buffered::write(format_args!(""), "\n") };
        ($($text:tt)*) => { $crate::proconio_std::buffered::write(format_args!($($text)*), "\n") };
    }
    pub(crate) use {part as print, whole as println};
}
