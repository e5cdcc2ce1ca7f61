//! Takes a file's path apart into its *role words*, such as `in` and `out`, and the rest.
//!
//! ```text
//! path      big/sampleInput_07.txt
//! tokens    big  /  sample  Input  _  07      words, numbers, and single characters of other kinds
//! words                     Input             those tokens that give a role
//! key       bigsample07/                      the others, without separators; a number ends in /
//! ```

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Input,
    /// The file is an output. It serves as the answer unless a file with the role `Answer` lies
    /// beside it.
    Output,
    Answer,
}

/// Where a word stands, from the surest sign of a role to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// The word is a folder, as in `in/1.txt`.
    Folder,
    /// The word ends the path, as in `1.in`, `1.in.txt` or `1/in.txt`.
    End,
    /// The word starts the file's name, as in `in_1.txt`.
    Start,
    /// The word is anywhere else, as in `1_in.txt`, `task.in.1` or `in/big/1.txt`.
    Elsewhere,
}

pub struct Word {
    pub role: Role,
    pub place: Place,
    pub span: Range<usize>,
    /// How much of the key comes before it.
    pub offset: usize,
}

/// A path under the folder of cases, taken apart.
pub struct Name<'a> {
    /// The path, with `/` between its parts and no `.txt`.
    pub text: &'a str,
    /// The path without role words and separators, which is what the two files of a case share.
    pub key: String,
    pub words: Vec<Word>,
}

const SEPARATORS: [char; 5] = ['/', '.', '_', '-', ' '];
/// These role words are long enough to be told from letters that follow them.
const PREFIXES: [&str; 2] = ["input", "output"];

impl<'a> Name<'a> {
    pub fn of(path: &'a str) -> Self {
        let text = without_txt(path).unwrap_or(path);
        let (mut key, mut words) = (String::new(), Vec::new());
        for span in tokens(text) {
            let token = &text[span.clone()];
            if let Some(role) = role_of(token) {
                let (place, offset) = (place_of(text, &span), folded(&key).len());
                let span = without_plural(span, place, path);
                words.push(Word {
                    role,
                    place,
                    span,
                    offset,
                });
            } else if token.starts_with(|c: char| c.is_ascii_digit()) {
                key.extend([token, "/"]); // 1_1 is not 11
            } else if !token.starts_with(SEPARATORS) {
                key += token;
            }
        }
        let key = folded(&key);
        Self { text, key, words }
    }

    /// Returns the text without `words`, each of which takes the separator on one side along.
    pub fn without(&self, words: &[&Word]) -> String {
        let mut text = self.text.to_owned();
        for Word { span, .. } in words.iter().rev() {
            let (before, after) = (&text[..span.start], &text[span.end..]);
            text = match before.is_empty() || before.ends_with('/') {
                true => format!("{before}{}", after.trim_start_matches(['_', '-', ' '])),
                false => format!(
                    "{}{after}",
                    before.strip_suffix(SEPARATORS).unwrap_or(before)
                ),
            };
        }
        text
    }
}

pub fn role_of(word: &str) -> Option<Role> {
    match folded(word).as_str() {
        "in" | "input" | "inputs" | "입력" => Some(Role::Input),
        "out" | "output" | "outputs" | "출력" => Some(Role::Output),
        "ans" | "answer" | "expected" | "정답" => Some(Role::Answer),
        _ => None,
    }
}

/// Returns `name` in a form for comparing. Letter case is lost, and so is whether Hangul is stored
/// in syllables or, as by macOS, apart.
pub fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

fn without_txt(path: &str) -> Option<&str> {
    let (stem, extension) = path.rsplit_once('.')?;
    extension.eq_ignore_ascii_case("txt").then_some(stem)
}

/// Returns where each token of `text` lies.
fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    let mut end = 0;
    std::iter::from_fn(move || {
        let (start, rest) = (end, &text[end..]);
        end += match rest.chars().next()? {
            '0'..='9' => rest.bytes().take_while(u8::is_ascii_digit).count(),
            'a'..='z' | 'A'..='Z' => word_len(rest),
            other => korean_word_len(rest).unwrap_or(other.len_utf8()),
        };
        Some(start..end)
    })
}

/// Returns the length of the word that `text` starts with. A word is its capitals and then its
/// small letters, so `sampleInput` is two. So is `inputbig`.
fn word_len(text: &str) -> usize {
    let capitals = text.bytes().take_while(u8::is_ascii_uppercase).count();
    let small = text[capitals..]
        .bytes()
        .take_while(u8::is_ascii_lowercase)
        .count();
    let word = text[..capitals + small].to_ascii_lowercase();
    match PREFIXES.iter().find(|prefix| word.starts_with(*prefix)) {
        Some(prefix) if role_of(&word).is_none() => prefix.len(),
        _ => word.len(),
    }
}

/// Returns the length of the Korean role word that `text` starts with: two syllables, which macOS
/// stores as six letters.
fn korean_word_len(text: &str) -> Option<usize> {
    let lengths = ["입력".len(), "입력".nfd().map(char::len_utf8).sum()];
    let is_a_word = |&len: &usize| {
        text.get(..len)
            .is_some_and(|word| !word.is_ascii() && role_of(word).is_some())
    };
    lengths.into_iter().find(is_a_word)
}

/// Returns the part of `word` to leave out of a case's name. `inputs1.txt` may be the prefix
/// `input` and the case `s1`, so the `s` stays.
fn without_plural(word: Range<usize>, place: Place, path: &str) -> Range<usize> {
    let could_be_a_prefix =
        without_txt(path).is_some() && matches!(place, Place::Start | Place::End);
    match could_be_a_prefix && ["inputs", "outputs"].contains(&&*folded(&path[word.clone()])) {
        true => word.start..word.end - 1,
        false => word,
    }
}

fn place_of(text: &str, span: &Range<usize>) -> Place {
    let (before, after) = (&text[..span.start], &text[span.end..]);
    let starts_a_part = before.is_empty() || before.ends_with('/');
    match after.rfind('/') {
        Some(0) if starts_a_part => Place::Folder,
        None if after.is_empty() && (starts_a_part || before.ends_with('.')) => Place::End,
        None if starts_a_part => Place::Start,
        _ => Place::Elsewhere,
    }
}

/// Returns whether `word` is one of the usual role words, which leave no doubt.
pub fn is_usual(word: &str) -> bool {
    ["in", "input", "입력", "out", "output", "출력", "ans"].contains(&folded(word).as_str())
}
