//! Splits Rust text into a flat list of tokens. Comments are left out, and a literal is one token.

use std::ops::Range;

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

pub struct Token {
    pub text: String,
    /// The bytes that it takes in the text. The tokens that a doc comment stands for all lie in
    /// that comment.
    pub span: Range<usize>,
    /// For an opening bracket, this is the index of the closing one. For any other token, it is the
    /// token's own index.
    pub last: usize,
    /// The index of the innermost opening bracket that it is inside.
    pub within: Option<usize>,
}

/// Splits `text` into tokens. The error is the line at which the text stops being Rust.
pub fn tokens(text: &str) -> Result<Vec<Token>, usize> {
    let stream = text
        .parse::<TokenStream>()
        .map_err(|error| error.span().start().line)?;
    // The open brackets are kept on a stack, since they may nest deeper than calls can.
    let (mut tokens, mut open) = (Vec::<Token>::new(), vec![(stream.into_iter(), None)]);
    while let Some((trees, bracket)) = open.last_mut() {
        let (last, within) = (tokens.len(), bracket.map(|(opening, _, _)| opening));
        let token = |text: &str, span: Span| Token {
            text: text.into(),
            span: span.byte_range(),
            last,
            within,
        };
        match trees.next() {
            Some(TokenTree::Group(group)) => {
                let [opening, closing] = match group.delimiter() {
                    Delimiter::Brace => ["{", "}"],
                    Delimiter::Bracket => ["[", "]"],
                    Delimiter::Parenthesis | Delimiter::None => ["(", ")"],
                };
                tokens.push(token(opening, group.span_open()));
                open.push((
                    group.stream().into_iter(),
                    Some((last, closing, group.span_close())),
                ));
            }
            Some(tree) => {
                let next = token(&tree.to_string(), tree.span());
                match tokens.last_mut() {
                    Some(colon)
                        if colon.text == ":"
                            && next.text == ":"
                            && colon.span.end == next.span.start =>
                    {
                        (colon.text, colon.span.end) = ("::".into(), next.span.end);
                    }
                    _ => tokens.push(next),
                }
            }
            None => {
                if let Some((opening, closing, span)) = *bracket {
                    tokens[opening].last = last;
                    tokens.push(token(closing, span));
                }
                open.pop();
            }
        }
    }
    Ok(tokens)
}
