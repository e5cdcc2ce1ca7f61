//! Mends Java that has a class named after the problem, or a package, as people's files often do.
//!
//! The judge runs the class `Main` of the unnamed package, from a file `Main.java`.

use std::ops::Range;

use super::quoted::{stretch, LIKE_C};

/// A word or a punctuation mark, with the number of pairs of brackets that it is inside.
struct Lexeme<'a> {
    text: &'a str,
    span: Range<usize>,
    depth: usize,
}

/// Returns the source with its class named `Main` and with no package, if it was otherwise. Every
/// line keeps its number.
pub fn mend(source: &str) -> Option<String> {
    let tokens = tokens(source);
    let mut edits = Vec::new();
    let (mut classes, mut entry, mut public) = (Vec::new(), None, None);
    for (index, token) in tokens.iter().enumerate() {
        let next = |ahead: usize| tokens.get(index + ahead).map_or("", |token| token.text);
        match (token.depth, token.text) {
            (0, "package") => {
                let end = tokens[index..].iter().find(|token| token.text == ";")?;
                edits.push((token.span.start..end.span.end, ""));
            }
            (0, "public") => public = Some(token.span.start..tokens.get(index + 1)?.span.start),
            (0, "class" | "interface" | "enum" | "record") => {
                classes.push((next(1), public.take()))
            }
            (1, "void") if (next(1), next(2)) == ("main", "(") => {
                // Of several classes that can start, the public one is meant.
                let class = classes
                    .last()
                    .filter(|last| entry.is_none() || last.1.is_some());
                entry = class.map(|class| class.0).or(entry);
            }
            _ => {}
        }
    }
    let has_main = classes.iter().any(|class| class.0 == "Main");
    let entry = if has_main { "Main" } else { entry? };
    let others = classes.into_iter().filter(|class| class.0 != entry);
    edits.extend(others.filter_map(|(_, public)| Some((public?, ""))));
    let uses = tokens
        .windows(3)
        .filter(|near| !has_main && near[1].text == entry && !is_a_method(near));
    edits.extend(uses.map(|near| (near[1].span.clone(), "Main")));
    edits.sort_by_key(|(span, _)| span.start);

    let (mut text, mut copied) = (String::new(), 0);
    for (span, word) in edits {
        // An edit inside the package line has gone with it.
        if let Some(before) = source.get(copied..span.start) {
            text.extend([before, word]);
            text.extend(source[span.clone()].matches('\n'));
            copied = span.end;
        }
    }
    text += &source[copied..];
    (text != source).then_some(text)
}

/// Returns whether the middle of three tokens names a method, as in `class main { void main(…`.
fn is_a_method(near: &[Lexeme]) -> bool {
    let starts_a_member = near[1].depth == 1
        && ["{", "}", ";", "public", "protected", "private"].contains(&near[0].text);
    near[2].text == "(" && near[0].text != "new" && !starts_a_member
}

/// Returns the words and punctuation marks of `source`, and leaves out comments, literals and white
/// space.
fn tokens(source: &str) -> Vec<Lexeme<'_>> {
    let in_word = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric() || c == '_' || c == '$';
    let (mut tokens, mut at, mut depth) = (Vec::new(), 0, 0_usize);
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        if let Some(skipped) = stretch(rest, LIKE_C) {
            at += skipped.len;
            continue;
        }
        let len = rest.find(|c| !in_word(c)).unwrap_or(rest.len()).max(1);
        match first {
            '{' | '(' => depth += 1,
            '}' | ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if !first.is_ascii_whitespace() {
            let (text, span) = (&rest[..len], at..at + len);
            tokens.push(Lexeme { text, span, depth });
        }
        at += len;
    }
    tokens
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn only_code_is_changed() {
        let source = "/* package a; */\npackage boj.퀸;\n\
                      class Queen { char c = '\"'; }\n\
                      public class Main_1_퀸 { // Main_1_퀸\n\
                      String s = \"\\\" Main_1_퀸\"; Main_1_퀸x x;\n\
                      public static void main(String[] a) { new Main_1_퀸(); } }\n";
        let expected = source
            .replace("package boj.퀸;", "")
            .replace("class Main_1_퀸", "class Main")
            .replace("new Main_1_퀸", "new Main");
        assert_eq!(mend(source).unwrap(), expected);
    }

    #[test]
    fn a_method_with_the_classs_name_keeps_it() {
        let source =
            "class @ { @() {} static void main(String[] a) { new @(); main(a); @.main(a); } }";
        assert_eq!(
            mend(&source.replace('@', "main")),
            Some(source.replace('@', "Main"))
        );
    }

    #[test]
    fn no_other_class_stays_public() {
        let source = "public final class Board {}\nclass Main { void main() {} }\n";
        assert_eq!(mend(source).unwrap(), source.replace("public ", ""));
    }

    #[test]
    fn what_the_judge_takes_is_left_alone() {
        assert!(mend("public class Main { public static void main(String[] a) {} }").is_none());
        assert!(mend("class A { static void main() {} }\nclass Main extends A {}").is_none());
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn every_line_keeps_its_number(
            before in "(package|public|class|A|퀸|[ \n;{}()\"'\\\\/*]){0,20}",
        ) {
            let source = before + "\npublic class A { void main() {} }\n";
            let text = mend(&source).unwrap_or(source.clone());
            prop_assert_eq!(text.matches('\n').count(), source.matches('\n').count());
        }
    }
}
