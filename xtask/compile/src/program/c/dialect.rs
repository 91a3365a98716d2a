//! The standards of C and C++, and which to try first.

use super::library::year_of_header;
use crate::{
    judges::{Judge, Language},
    program::{
        c::include,
        tokens::{find, is_among, text_at, tokens, Token},
        workshop::Workshop,
    },
};
use std::fmt;

/// Words that few programs have unless they are in C++20.
const OF_2020: &str = "ranges views concept ssize popcount countr_zero countl_zero bit_width \
    starts_with ends_with erase_if consteval";

#[derive(Clone, Copy)]
pub struct Dialect {
    /// As after `-std=`.
    standard: &'static str,
    /// Its name in a judge's menu, if it is a judge's.
    pub menu: &'static str,
    /// Whether C++11 stands in for C++98, and warns of what that lacks. Old GCC let braces
    /// through, as in `queue.push({row, column})`, and Clang does not.
    pub imitates_98: bool,
}

impl Dialect {
    fn new(standard: &'static str) -> Self {
        Self { standard, menu: "", imitates_98: false }
    }

    pub fn year(self) -> u16 {
        match self.standard[self.standard.len() - 2..].parse().unwrap_or(0) {
            _ if self.imitates_98 => 1998,
            year @ 89.. => 1900 + year,
            year => 2000 + year,
        }
    }

    /// Whether it is ISO's, without GNU's additions.
    pub fn is_strict(self) -> bool {
        !self.standard.starts_with("gnu")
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
/// `gcc` is the version of this machine's, or `None` for Clang.
pub fn candidates(workshop: &Workshop, judge: Option<Judge>, gcc: Option<u32>) -> Vec<Dialect> {
    let (tokens, is_cpp) = (tokens(&workshop.source.text), workshop.language == Language::Cpp);
    let mut all: Vec<_> = match judge {
        Some(judge) => (judge.offers(workshop.language))
            .map(|offer| Dialect { menu: offer.name, ..Dialect::new(offer.version) })
            .collect(),
        // The strict ones are Luogu's, so that to build it is also to learn that Luogu takes it.
        None if is_cpp && !cfg!(windows) && !needs_gnu(&tokens) => {
            ["c++17", "gnu++14", "gnu++98", "c++20", "gnu++23"].map(Dialect::new).into()
        }
        None if is_cpp => ["gnu++17", "gnu++14", "gnu++98", "gnu++23"].map(Dialect::new).into(),
        None => ["gnu99", "c89", "gnu23"].map(Dialect::new).into(),
    };
    all.retain(|dialect| gcc.is_none_or(|version| dialect.is_in_gcc(version)));
    if !is_cpp {
        return all;
    }
    if let ([only], None) = (&all[..], gcc) {
        all.push(Dialect { standard: "gnu++11", imitates_98: true, ..*only });
    } else if all.len() > 1 && first_deduction(&tokens).is_some() {
        all.retain(|dialect| dialect.year() > 1998);
    }
    if looks_like_2020(&workshop.source.text, &tokens) {
        all.sort_by_key(|dialect| dialect.year() < 2020);
    }
    all
}

fn needs_gnu(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| is_among(token.text, "typeof __int128 __int128_t __float128"))
}

fn looks_like_2020(code: &str, tokens: &[Token]) -> bool {
    let is_new_header =
        |line| include(line).is_some_and(|it| year_of_header(it.name) == Some(2020));
    tokens.iter().any(|token| is_among(token.text, OF_2020))
        || find(tokens, ". contains (").is_some()
        || code.lines().any(is_new_header)
}

/// The line of the first `auto` that stands for a type, as it has since C++11.
pub fn first_deduction(tokens: &[Token]) -> Option<usize> {
    const TYPES: &str = "int char short long unsigned float double bool";
    let is_one =
        |&at: &usize| tokens[at].text == "auto" && !is_among(text_at(tokens, at + 1), TYPES);
    (0..tokens.len()).find(is_one).map(|at| tokens[at].line)
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let language = if self.standard.contains("++") { "C++" } else { "C" };
        write!(f, "{language}{:02}", self.year() % 100)
    }
}
