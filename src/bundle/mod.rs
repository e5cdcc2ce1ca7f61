//! Makes the one `Main.rs` that a judge compiles, from a solver's files or from the user's own.

mod code;
mod conditions;
mod edit;
mod label;
mod library;
mod linking;
mod manifest;
mod modules;
mod origins;
mod own;
mod proconio;
mod quoting;
mod solver;
mod tokens;

pub use code::{read_source, NotRust, LARGEST_KB};
pub use conditions::Condition;
pub use label::{Edition, Label};
pub use library::{Dependency, Libraries, Library};
pub use modules::Obstacle;
pub use origins::Origins;
pub use own::Bundle;
pub use solver::{of_solver, outdated_by};

/// Returns a compiler's message, with the paths in it as the user wrote them.
pub fn in_users_terms(message: &str) -> String {
    let message = message.replace(proconio::STAND_IN, "proconio");
    let message = message
        .replace(&format!("crate::{}", linking::LIBRARY), "")
        .replace(linking::LIBRARY, "");
    let modules = ["proconio_std", linking::BINARY];
    modules.iter().fold(message, |message, module| {
        message.replace(&format!("{module}::"), "")
    })
}
