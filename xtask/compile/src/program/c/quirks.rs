//! What can be told from a program's outline. These are the differences between a judge's compiler
//! and this machine's that no option bridges.

use super::{
    dialect::{first_deduction, Dialect},
    include::in_cpp_form,
    library::{year_of_header, EVERYTHING, NEVER_BROUGHT_IN, PLAIN},
    outline::{includes, Included},
    remedy::WINDOWS_HEADERS,
};
use crate::{
    judges::Facts,
    program::{
        review::Objection,
        tokens::{find, is_among, library_use, reads, text_at, Token},
    },
    source::{Place, Source},
};

// In these lists, a name ends with the token that has to follow it, if any has to.
const ONLY_ON_WINDOWS: &str = "itoa( strrev( stricmp( strcmpi( getch(";
const ONLY_IN_VISUAL: &str = "scanf_s( sscanf_s( gets_s( printf_s( strcpy_s( freopen_s(";
const NOT_ON_WINDOWS: &str = "getchar_unlocked( putchar_unlocked(";
/// Clang's library has them under C++98 too.
const SINCE_2011: &str =
    "nullptr to_string( stoi( stoll( emplace( emplace_back( iota( make_tuple( \
    unordered_map< unordered_set< array< tuple< function< mt19937";

pub struct Reading<'a> {
    source: &'a Source,
    tokens: Vec<Token<'a>>,
    includes: Vec<Included<'a>>,
}

impl<'a> Reading<'a> {
    pub fn new(source: &'a Source, tokens: Vec<Token<'a>>) -> Self {
        Self { source, includes: includes(&tokens), tokens }
    }

    pub fn neighbour(&self) -> Option<Objection> {
        let is_beside = |one: &&Included| {
            let is_own = one.is_quoted && year_of_header(one.name).is_none();
            is_own && one.name != EVERYTHING && self.source.folder().join(one.name).is_file()
        };
        let found = self.includes.iter().find(is_beside)?;
        Some(Objection::neighbour(self.source.line(found.line), found.name))
    }

    /// `dialect` is the newest that the judge has.
    pub fn refusals(&self, facts: &Facts, dialect: Dialect, is_cpp: bool) -> Vec<Objection> {
        let only_if = |applies: bool, found: Option<Objection>| found.filter(|_| applies);
        let found = [
            self.neighbour(),
            only_if(facts.bans_optimize, self.optimize()),
            only_if(facts.runs_windows, self.beyond_windows()),
            only_if(!facts.runs_windows, self.of_windows()),
            only_if(is_cpp && facts.gcc >= 15, self.missing_header()),
            only_if(is_cpp && dialect.year() == 1998, self.of_2011()),
            only_if(!is_cpp && dialect.is_strict(), self.pi()),
        ];
        found.into_iter().flatten().collect()
    }

    pub fn doubts(&self, facts: &Facts) -> Option<Objection> {
        if facts.runs_windows {
            let line = self.includes.iter().find(|one| one.name == EVERYTHING)?.line;
            return self.at(line, "it is reported to lack <bits/stdc++.h>");
        }
        let is_format = |token: &&Token| token.text.starts_with('"') && token.text.contains("%I64");
        self.at(self.tokens.iter().find(is_format)?.line, "%I64d works only on Windows; write %lld")
    }

    pub fn needs_visual(&self, is_cpp: bool) -> bool {
        self.first_use(ONLY_IN_VISUAL).is_some()
            || is_cpp && find(&self.tokens, "void main (").is_some()
            || self.asks_for_stack()
    }

    pub fn asks_for_stack(&self) -> bool {
        find(&self.tokens, "pragma comment ( linker").is_some()
            && self.source.text.to_ascii_lowercase().contains("/stack:")
    }

    /// Where `main` starts, if nothing after that gives a status. Clang does not warn of this.
    pub fn main_without_status(&self) -> Option<Place> {
        let start = (0..self.tokens.len()).rfind(|&at| reads(&self.tokens, at, "main ("))?;
        let gives_status = |token: &Token| is_among(token.text, "return exit");
        let is_without = !self.tokens[start..].iter().any(gives_status);
        is_without.then(|| self.source.line(self.tokens[start].line))
    }

    /// The first `long` that is a type by itself.
    pub fn plain_long(&self, reason: &str) -> Option<Objection> {
        let is_plain = |&at: &usize| {
            let (before, after) =
                (text_at(&self.tokens, at.wrapping_sub(1)), text_at(&self.tokens, at + 1));
            self.tokens[at].text == "long" && before != "long" && !is_among(after, "long double")
        };
        self.at(self.tokens[(0..self.tokens.len()).find(is_plain)?].line, reason)
    }

    fn optimize(&self) -> Option<Objection> {
        let phrases = [
            "pragma GCC optimize",
            "__attribute__ ( ( optimize",
            "( ( __optimize__",
            "gnu :: optimize",
        ];
        let line = phrases.iter().filter_map(|phrase| find(&self.tokens, phrase)).min()?;
        self.at(line, "GCC's optimize pragma and attribute are compile errors there")
    }

    fn beyond_windows(&self) -> Option<Objection> {
        let wide = self.first_keyword("__int128 __int128_t __uint128_t");
        let (line, name) = wide.or(self.first_use(NOT_ON_WINDOWS))?;
        self.at(line, &format!("its compiler, for 32-bit Windows, has no {name}"))
    }

    fn of_windows(&self) -> Option<Objection> {
        let header = self.includes.iter().find(|one| is_among(one.name, WINDOWS_HEADERS));
        let found = [
            header.map(|one| (one.line, one.name)),
            self.first_keyword("__int64 _int64"),
            self.first_use(ONLY_ON_WINDOWS),
            self.first_use(ONLY_IN_VISUAL),
        ];
        let (line, name) = found.into_iter().flatten().min()?;
        self.at(line, &format!("only a judge on Windows has {name}"))
    }

    fn missing_header(&self) -> Option<Objection> {
        let included: Vec<_> = self.includes.iter().map(|one| in_cpp_form(one.name)).collect();
        included.iter().all(|name| is_among(name, PLAIN)).then_some(())?;
        let left_out =
            NEVER_BROUGHT_IN.iter().filter(|(it, _)| included.iter().all(|name| name != it));
        let uses =
            left_out.filter_map(|(header, names)| Some((self.first_free_use(names)?, header)));
        let ((line, name), header) = uses.min()?;
        self.at(line, &format!("{name} needs #include <{header}>"))
    }

    fn of_2011(&self) -> Option<Objection> {
        let header = self.includes.iter().find(|one| year_of_header(one.name) > Some(1998));
        let found = [
            header.map(|one| (one.line, one.name)),
            first_deduction(&self.tokens).map(|line| (line, "auto")),
            self.first_use(SINCE_2011).filter(|_| !self.source.mentions("tr1")),
        ];
        let (line, name) = found.into_iter().flatten().min()?;
        self.at(line, &format!("it has only C++98, which lacks {name}"))
    }

    fn pi(&self) -> Option<Objection> {
        let (line, _) = self.first_use("M_PI").filter(|_| !self.source.text.contains("_SOURCE"))?;
        self.at(line, "standard C has no M_PI")
    }

    /// The first of the library's `names` that the program uses, with its line.
    fn first_use(&self, names: &'static str) -> Option<(usize, &'static str)> {
        first_use(&self.tokens, names)
    }

    /// As `first_use`, where a member of the same name, as in `list.sort()`, does not count.
    fn first_free_use(&self, names: &'static str) -> Option<(usize, &'static str)> {
        let is_member = |at: usize| is_among(text_at(&self.tokens, at.wrapping_sub(1)), ". ->");
        let free = (0..self.tokens.len()).filter(|&at| !is_member(at));
        first_use(&free.map(|at| self.tokens[at]).collect::<Vec<_>>(), names)
    }

    /// As `first_use`, for types that follow `unsigned` without being declared by it.
    fn first_keyword(&self, names: &'static str) -> Option<(usize, &'static str)> {
        let names =
            names.split(' ').filter(|name| find(&self.tokens, &format!("{name} ;")).is_none());
        names.filter_map(|name| Some((find(&self.tokens, name)?, name))).min()
    }

    fn at(&self, line: usize, reason: &str) -> Option<Objection> {
        Some(Objection::new(self.source.line(line), reason))
    }
}

fn first_use(tokens: &[Token], names: &'static str) -> Option<(usize, &'static str)> {
    let used = |entry: &'static str| {
        let (name, next) = entry.split_at(entry.trim_end_matches(['(', '<']).len());
        Some((library_use(tokens, name, Some(next).filter(|next| !next.is_empty()))?, name))
    };
    names.split(' ').filter_map(used).min()
}
