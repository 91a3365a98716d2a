//! Prints library code in few bytes: no comments, and spaces only where tokens would merge.

use super::text::is_mark;
use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};

const LINE_WIDTH: usize = 200;
/// Attributes that do not change what is compiled.
const IDLE_ATTRIBUTES: [&str; 8] =
    ["doc", "allow", "warn", "deny", "deprecated", "must_use", "non_exhaustive", "rustfmt"];
const JOINED_MARKS: &str = ":: -> => == != <= >= && += -= *= /= %= ^= &= |= <- .. .= // /* ##";

pub fn print(tokens: TokenStream) -> String {
    let mut printer = Printer::default();
    printer.stream(tokens);
    printer.text + "\n"
}

#[derive(Default)]
struct Printer {
    text: String,
    line_start: usize,
    /// The last mark and the next are one operator.
    joint: bool,
}

impl Printer {
    fn stream(&mut self, tokens: TokenStream) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let mut rest = &tokens[..];
        while let [token, after @ ..] = rest {
            if let Some(after_attribute) = without_idle_attribute(rest) {
                rest = after_attribute;
                continue;
            }
            if let TokenTree::Group(group) = token {
                let (open, close) = match group.delimiter() {
                    Delimiter::Parenthesis | Delimiter::None => ("(", ")"),
                    Delimiter::Brace => ("{", "}"),
                    Delimiter::Bracket => ("[", "]"),
                };
                self.word(open);
                self.stream(without_last_comma(group));
                self.word(close);
            } else {
                self.word(&token.to_string());
            }
            self.joint =
                matches!(token, TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint);
            rest = after;
        }
    }

    fn word(&mut self, word: &str) {
        let (last, first) =
            (self.text.chars().last().unwrap_or(' '), word.chars().next().unwrap_or(' '));
        let is_wordy = |character: char| character.is_alphanumeric() || "_'\"#".contains(character);
        let would_join = JOINED_MARKS.split(' ').any(|pair| pair.chars().eq([last, first]));
        if ";{}".contains(last) && self.text.len() - self.line_start > LINE_WIDTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if !self.joint && (is_wordy(last) && is_wordy(first) || would_join) {
            self.text.push(' ');
        }
        self.text.push_str(word);
        self.joint = false;
    }
}

fn without_idle_attribute(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let (brackets, rest) = match tokens {
        [TokenTree::Punct(hash), TokenTree::Group(brackets), rest @ ..]
        | [TokenTree::Punct(hash), TokenTree::Punct(_), TokenTree::Group(brackets), rest @ ..]
            if hash.as_char() == '#' =>
        {
            (brackets, rest)
        }
        _ => return None,
    };
    let name = brackets.stream().into_iter().next()?.to_string();
    IDLE_ATTRIBUTES.contains(&name.as_str()).then_some(rest)
}

/// A comma before a closing bracket means nothing, but for the one of `(only,)`.
fn without_last_comma(group: &Group) -> TokenStream {
    let mut tokens: Vec<_> = group.stream().into_iter().collect();
    let is_list = |comma: &TokenTree| comma.span().end().line < group.span_close().start().line;
    tokens.pop_if(|last| is_mark(Some(last), ',') && is_list(last));
    tokens.into_iter().collect()
}
