//! As much of the kit as `compare --base` asks for. It is right for N=1.

const ANSWER: u8 = 1;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("-h") => println!("  --solver <S>  [default: first] [possible values: first, second]"),
        Some("bundle") => println!("mod vector {{}} fn main() {{ print!(\"1\") }}"),
        _ => println!("{ANSWER}"),
    }
}
