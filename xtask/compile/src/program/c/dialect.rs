//! The standards of C and C++, and which to try first.

use super::{
    library::{includes, year_of_header},
    Compiler,
};
use crate::{
    tokens::{find_any, is_among, text_at, tokens, Token},
    Judge,
};
use anyhow::{ensure, Result};
use std::fmt;

/// Phrases that few programs have unless they are in C++20. They only choose what is tried first.
const SIGNS_OF_2020: &str = "ranges ::, views ::, concept, consteval, < = >, ssize (, erase_if (, \
    popcount (, countr_zero (, countl_zero (, bit_width (, . contains (, . starts_with (";
const GNU_WORDS: &str = "typeof, __int128, __int128_t, __uint128_t, __float128";

#[derive(Clone, Copy)]
pub struct Dialect {
    /// As after `-std=`.
    standard: &'static str,
    /// If it is a judge's, its name in the menu and the major version of GCC there.
    pub menu: &'static str,
    pub gcc: u32,
    /// Whether C++11 stands in for C++98, and warns of what that lacks. Old GCC let braces
    /// through, as in `queue.push({row, column})`, and Clang does not.
    pub imitates_98: bool,
}

impl Dialect {
    fn new(standard: &'static str) -> Self {
        Self { standard, menu: "", gcc: 0, imitates_98: false }
    }

    /// Whether C++ is built so when no judge is named.
    pub fn is_usual(self) -> bool {
        self.standard == "gnu++17"
    }

    pub fn year(self) -> u16 {
        match self.standard[self.standard.len() - 2..].parse().unwrap_or(0) {
            _ if self.imitates_98 => 1998,
            year @ 89.. => 1900 + year,
            year => 2000 + year,
        }
    }

    /// Compilers know a standard by its draft's name before they know it by its own.
    pub fn flag(self) -> String {
        let drafts = [("++17", "++1z"), ("++20", "++2a"), ("++23", "++2b"), ("gnu23", "gnu2x")];
        let drafted = |name: String, (own, draft)| name.replace::<&str>(own, draft);
        drafts.into_iter().fold(format!("-std={}", self.standard), drafted)
    }

    /// Whether this version of GCC has it.
    fn is_in_gcc(self, version: u32) -> bool {
        let first_versions = [(2017, 5), (2020, 8), (2023, 11)];
        first_versions.iter().all(|&(year, first)| self.year() < year || version >= first)
    }
}

/// Those in which `judge`, or else anyone, might want the program compiled, from the likeliest.
pub fn candidates(compiler: &Compiler, judge: Option<Judge>) -> Result<Vec<Dialect>> {
    let (code, is_cpp) = (&compiler.context.source.text, compiler.is_cpp);
    let mut all: Vec<_> = match judge {
        Some(judge) => (judge.offers(compiler.context.language))
            .map(|offer| Dialect {
                menu: offer.name,
                gcc: offer.gcc,
                ..Dialect::new(offer.version)
            })
            .collect(),
        None if is_cpp => {
            ["gnu++17", "gnu++14", "gnu++20", "gnu++23", "gnu++98"].map(Dialect::new).into()
        }
        None => ["gnu99", "c89", "gnu23"].map(Dialect::new).into(),
    };
    all.retain(|dialect| compiler.gcc.is_none_or(|version| dialect.is_in_gcc(version)));
    ensure!(!all.is_empty(), "the compiler is too old");
    if !is_cpp {
        return Ok(all);
    }
    let tokens = tokens(code);
    // With none of GNU's words, the usual build answers for ISO C++17 too, which saves a compile.
    if judge != compiler.context.judge && find_any(&tokens, GNU_WORDS).is_none() {
        all.iter_mut().filter(|it| it.standard == "c++17").for_each(|it| it.standard = "gnu++17");
    }
    if let ([only], None) = (&all[..], compiler.gcc) {
        all.push(Dialect { standard: "gnu++11", imitates_98: true, ..*only });
    } else if all.len() > 1 && first_deduction(&tokens).is_some() {
        all.retain(|dialect| dialect.year() > 1998);
    }
    let has_sign = find_any(&tokens, SIGNS_OF_2020).is_some();
    if has_sign || includes(code).any(|include| year_of_header(include.name) == Some(2020)) {
        all.sort_by_key(|dialect| dialect.year() < 2020);
    }
    Ok(all)
}

/// The line of the first `auto` that stands for a type, as it has since C++11.
pub fn first_deduction(tokens: &[Token]) -> Option<usize> {
    let lacks_type = |at| {
        is_among(text_at(tokens, at + 1), "& * [") || is_among(text_at(tokens, at + 2), "= : ( {")
    };
    (0..tokens.len())
        .find(|&at| tokens[at].text == "auto" && lacks_type(at))
        .map(|at| tokens[at].line)
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let language = if self.standard.contains("++") { "C++" } else { "C" };
        write!(f, "{language}{:02}", self.year() % 100)
    }
}
