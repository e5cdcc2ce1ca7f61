//! Whether an index is the number of a diagonal.

use crate::program::source::Source;

/// Whether `code` indexes a flat array by the sum or the difference of two variables, and `source` by the
/// other of the two as well.
pub fn indexes_a_diagonal(code: &str, source: &Source) -> bool {
    has_both_directions(code, &String::from_utf8_lossy(&source.text))
}

fn has_both_directions(code: &str, text: &str) -> bool {
    let everywhere = mixtures(text);
    let has_its_opposite = |one: &Mixture| {
        everywhere
            .iter()
            .any(|other| other.names == one.names && other.is_a_sum != one.is_a_sum)
    };
    mixtures(code).iter().any(has_its_opposite)
}

/// An index with just two variables other than N.
struct Mixture<'a> {
    names: [&'a str; 2],
    is_a_sum: bool,
}

fn mixtures<'a>(text: &'a str) -> Vec<Mixture<'a>> {
    let mixture = |(open, _): (usize, &str)| {
        let (index, after) = text[open + 1..].split_once(']')?;
        let is_flat =
            !text[..open].ends_with(']') && !after.starts_with('[') && !index.contains('[');
        let terms = index.split(|c: char| !c.is_alphanumeric() && c != '_');
        let is_a_variable = |term: &&str| {
            term.starts_with(char::is_alphabetic) && !["n", "N", "as", "usize"].contains(term)
        };
        let [a, b] = Vec::from_iter(terms.filter(is_a_variable))[..] else {
            return None;
        };
        let is_negated = |name: &str| index.replace([' ', '('], "").contains(&format!("-{name}"));
        is_flat.then(|| Mixture {
            names: [a.min(b), a.max(b)],
            is_a_sum: is_negated(a) == is_negated(b),
        })
    };
    text.match_indices('[').filter_map(mixture).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_number_of_a_diagonal_is_one() {
        let text = "up[row + col] down[row - col + n - 1] board[row + 1] board[row - i] a[x + i][y - i] a[x - i][y + i]";
        for code in ["up[row + col]", "if down[n - 1 - col + row]:"] {
            assert!(has_both_directions(code, text), "{code}");
        }
        for code in [
            "board[row + 1]",
            "board[n - 1]",
            "board[row - i]",
            "a[x + i][y - i]",
            "cols[col]",
        ] {
            assert!(!has_both_directions(code, text), "{code}");
        }
    }
}
