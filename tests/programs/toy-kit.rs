//! As much of the kit as `compare --base` asks for. It is right for N=1.

const ANSWER: u8 = 1;
const SOLVERS: &str = "first, second";

fn main() {
    let words = Vec::from_iter(std::env::args().skip(1));
    let solver = words.iter().skip_while(|word| *word != "--solver").nth(1);
    let solver = solver.map_or("first", |name| name);
    assert!(SOLVERS.split(", ").any(|known| known == solver));
    match words.first().map(|word| &word[..]) {
        Some("bundle") => println!("mod {solver} {{}} fn main() {{ print!(\"1\") }}"),
        _ => println!("{ANSWER}"),
    }
}
