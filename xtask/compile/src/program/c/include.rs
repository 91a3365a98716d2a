//! Reads `#include` lines, without a preprocessor.

use super::library::{year_of_header, EVERYTHING};
use crate::program::tokens::{reads, tokens};

pub struct Include<'a> {
    /// For one that a macro names, it is empty.
    pub name: &'a str,
    pub is_quoted: bool,
    /// The rest of the line, after the name.
    pub rest: &'a str,
}

pub fn include(line: &str) -> Option<Include<'_>> {
    let line = line.trim_start_matches('\u{feff}').trim_start();
    let operand = line.strip_prefix('#')?.trim_start().strip_prefix("include")?.trim_start();
    let closed_by = |open, close| operand.strip_prefix(open)?.split_once(close);
    let (name, rest) = closed_by('<', '>').or(closed_by('"', '"')).unwrap_or(("", operand));
    Some(Include { name, is_quoted: operand.starts_with('"'), rest })
}

impl Include<'_> {
    /// `"queue"` is the library's, though an executable of that name may lie beside the source.
    pub fn may_be_beside(&self) -> bool {
        self.is_quoted && year_of_header(self.name).is_none()
    }
}

/// Whether it includes GCC's header of everything, before anything that could change its meaning.
pub fn starts_with_everything(code: &str) -> bool {
    let (tokens, lines) = (tokens(code), code.split('\n').collect::<Vec<_>>());
    for (at, token) in tokens.iter().enumerate() {
        let starts_line = at == 0 || tokens[at - 1].line != token.line;
        match include(lines[token.line - 1]) {
            _ if !starts_line => {}
            Some(one) if !one.is_quoted && one.name == EVERYTHING => return true,
            Some(one) if !one.is_quoted && is_standard(one.name) => {}
            None if reads(&tokens, at, "using namespace std ;") => {}
            _ => return false,
        }
    }
    false
}

fn is_standard(name: &str) -> bool {
    year_of_header(&in_cpp_form(name)).is_some()
}

/// `cstdio` for `stdio.h`.
pub fn in_cpp_form(name: &str) -> String {
    name.strip_suffix(".h").map_or(name.into(), |stem| format!("c{stem}"))
}
