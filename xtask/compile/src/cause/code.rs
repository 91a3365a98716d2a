//! A source file's text, for the little that is learnt by reading it.

use crate::source::{Place, Source};
use std::fs;

/// With blanks for comments and for what is in quotes, so that lines and columns stay the same.
pub struct Code(Vec<String>);

impl Code {
    /// The file that `place` is in.
    pub fn of(source: &Source, place: &Place) -> Self {
        let text = match place.file == source.path {
            true => source.text.clone(),
            false => String::from_utf8_lossy(&fs::read(&place.file).unwrap_or_default()).into(),
        };
        let is_python = place.file.extension().is_some_and(|ending| ending == "py");
        let mut is_in_comment = false;
        let blanked = |line| blanked(line, if is_python { "#" } else { "//" }, &mut is_in_comment);
        Self(text.lines().map(blanked).collect())
    }

    /// The line with this number, from 1. One that is not there is empty.
    pub fn line(&self, number: usize) -> &str {
        self.0.get(number.wrapping_sub(1)).map_or("", String::as_str)
    }
}

/// The result is ASCII, and as long as `line`.
fn blanked(line: &str, comment: &str, is_in_comment: &mut bool) -> String {
    let (mut kept, mut quote) = (String::new(), None);
    while let Some(rest @ &[byte, ..]) = line.as_bytes().get(kept.len()..) {
        if *is_in_comment || quote.is_some() {
            let ends_comment = *is_in_comment && rest.starts_with(b"*/");
            let is_escape = quote.is_some() && byte == b'\\';
            *is_in_comment &= !ends_comment;
            quote = quote.filter(|&quote| quote != byte);
            kept += if ends_comment || is_escape { "  " } else { " " };
        } else if rest.starts_with(comment.as_bytes()) {
            break;
        } else if rest.starts_with(b"/*") {
            *is_in_comment = true;
            kept += "  ";
        } else {
            quote = Some(byte).filter(|byte| b"\"'".contains(byte));
            kept.push(if quote.is_none() && byte.is_ascii() { byte.into() } else { ' ' });
        }
    }
    kept
}

/// The names and keywords of a line, each with where it starts.
pub fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let placed = words.scan(0, |next, word| {
        let start = *next;
        *next += word.len() + 1;
        Some((start, word))
    });
    placed.filter(|(_, word)| !word.is_empty())
}
