//! The table of judges. `docs/judging.md` gives the source of each fact, and says how sure it is.

pub use crate::language::Language;

use maze_runner::difference::Spacing;
use std::{fmt, str::FromStr};

/// In the order of `JUDGES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    Poj,
    Uva,
    Luogu,
    AtCoder,
    Codeforces,
}

pub(crate) struct Facts {
    name: &'static str,
    key: &'static str,
    pub runs_windows: bool,
    /// Whether it builds for 32-bit Windows, and offers Visual C++ beside GCC.
    pub is_win32: bool,
    /// A size below the usual 8 MB is only believed, so it never gives a verdict.
    pub stack: u64,
    /// Whether Java runs with no more than its own default stack.
    pub has_plain_java: bool,
    /// Whether Java's class must be `Main`, in no package.
    pub needs_class_main: bool,
    /// The value of the environment variable `ONLINE_JUDGE`.
    pub variable: Option<&'static str>,
    /// Its own options for a compiler.
    pub flags: &'static [(Language, &'static str)],
    /// Whether GCC's `optimize` pragma and attribute are compile errors.
    pub bans_optimize: bool,
    spacing: Spacing,
    source_limit: usize,
    is_source_limit_confirmed: bool,
    /// Of a language's entries, the first that takes a file is the one to choose.
    menu: &'static [Offer],
}

pub(crate) const USUAL_STACK: u64 = 8 << 20;
/// For a judge whose stack only the memory limit bounds, or a `#pragma` that asks for one.
pub(crate) const LARGE_STACK: u64 = 256 << 20;

/// An entry of a judge's menu of languages.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    language: Language,
    pub name: &'static str,
    /// As its compiler names it. Empty if any will do.
    pub version: &'static str,
    /// For C and C++, the major version of GCC.
    pub gcc: u32,
}

const fn offer(language: Language, name: &'static str, version: &'static str) -> Offer {
    Offer { language, name, version, gcc: 0 }
}

const fn gcc(gcc: u32, name: &'static str, standard: &'static str) -> Offer {
    Offer { gcc, ..offer(Language::C, name, standard) }
}

const fn gxx(gcc: u32, name: &'static str, standard: &'static str) -> Offer {
    Offer { gcc, ..offer(Language::CPP, name, standard) }
}

const DEFAULTS: Facts = Facts {
    name: "",
    key: "",
    runs_windows: false,
    is_win32: false,
    stack: LARGE_STACK,
    has_plain_java: false,
    needs_class_main: true,
    variable: None,
    flags: &[],
    bans_optimize: false,
    spacing: Spacing::Exact,
    source_limit: 0,
    is_source_limit_confirmed: false,
    menu: &[
        gcc(13, "C", "gnu11"),
        gxx(13, "C++20", "gnu++20"),
        gxx(13, "C++23", "gnu++23"),
        gxx(13, "C++17", "gnu++17"),
        offer(Language::GO, "Go", ""),
        offer(Language::JAVA, "Java", "21"),
        offer(Language::PASCAL, "Pascal", ""),
        offer(Language::PYTHON, "Python 3", ""),
        offer(Language::RUST, "Rust", "2024"),
        offer(Language::RUST, "Rust 2021", "2021"),
    ],
};

const JUDGES: [Facts; 5] = [
    Facts {
        name: "POJ",
        key: "poj",
        runs_windows: true,
        is_win32: true,
        stack: 2 << 20,
        source_limit: 65_535,
        menu: &[
            gcc(4, "GCC", "gnu99"),
            gxx(4, "G++", "gnu++98"),
            offer(Language::JAVA, "Java", "6"),
            offer(Language::PASCAL, "Pascal", ""),
        ],
        ..DEFAULTS
    },
    Facts {
        name: "UVa",
        key: "uva",
        stack: USUAL_STACK,
        source_limit: 40_000,
        menu: &[
            gcc(5, "ANSI C", "c89"),
            gxx(5, "C++11", "c++11"),
            gxx(5, "C++", "gnu++98"),
            offer(Language::JAVA, "JAVA", "8"),
            offer(Language::PASCAL, "PASCAL", ""),
            offer(Language::PYTHON, "PYTH3", "3.5"),
        ],
        ..DEFAULTS
    },
    Facts {
        name: "Luogu",
        key: "luogu",
        has_plain_java: true,
        variable: Some("luogu"),
        // Compilers for ARM may refuse the option, and MinGW misaligns the stack under it.
        flags: match cfg!(all(unix, target_arch = "x86_64")) {
            true => &[(Language::C, "-march=native"), (Language::CPP, "-march=native")],
            false => &[],
        },
        bans_optimize: true,
        spacing: Spacing::Trimmed(b" \r\0"),
        source_limit: 50_000,
        is_source_limit_confirmed: true,
        menu: &[
            gcc(15, "C", "c99"),
            gxx(9, "C++14", "c++14"),
            gxx(15, "C++17", "c++17"),
            gxx(15, "C++20", "c++20"),
            gxx(15, "C++11", "c++11"),
            gxx(15, "C++98", "c++98"),
            gxx(15, "C++23", "c++23"),
            offer(Language::GO, "Go", ""),
            offer(Language::JAVA, "Java 8", "8"),
            offer(Language::JAVA, "Java 21", "21"),
            offer(Language::PASCAL, "Pascal", ""),
            offer(Language::PYTHON, "Python 3", ""),
            offer(Language::RUST, "Rust", "2024"),
        ],
        ..DEFAULTS
    },
    Facts {
        name: "AtCoder",
        key: "atcoder",
        spacing: Spacing::Tokens,
        source_limit: 512 << 10,
        ..DEFAULTS
    },
    Facts {
        name: "Codeforces",
        key: "codeforces",
        runs_windows: true,
        needs_class_main: false,
        flags: &[(Language::RUST, "--cfg=ONLINE_JUDGE")],
        spacing: Spacing::Tokens,
        source_limit: 64_000,
        ..DEFAULTS
    },
];

impl Judge {
    pub const ALL: [Self; 5] = [Self::Poj, Self::Uva, Self::Luogu, Self::AtCoder, Self::Codeforces];

    pub(crate) fn facts(self) -> &'static Facts {
        &JUDGES[self as usize]
    }

    /// As in `--judge` and `[package.metadata.judge.hosts]`.
    pub fn key(self) -> &'static str {
        self.facts().key
    }

    /// The judge that a problem such as `uva10047` is named after.
    pub fn of_problem(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|judge| name.starts_with(judge.key()))
    }

    /// What to choose when submitting, or `None` if the judge does not take the language.
    pub fn menu_name(self, language: Language) -> Option<&'static str> {
        self.offers(language).next().map(|offer| offer.name)
    }

    /// The most bytes of source that it is known, or believed, to take.
    pub fn source_limit(self) -> usize {
        self.facts().source_limit
    }

    pub fn is_source_limit_confirmed(self) -> bool {
        self.facts().is_source_limit_confirmed
    }

    /// Whether a program may use all of its memory as stack.
    pub fn has_large_stack(self) -> bool {
        self.facts().stack == LARGE_STACK
    }

    /// The white space that its comparison ignores.
    pub fn spacing(self) -> Spacing {
        self.facts().spacing
    }

    pub(crate) fn offers(self, language: Language) -> impl Iterator<Item = Offer> {
        self.facts().menu.iter().copied().filter(move |offer| offer.language == language)
    }
}

impl fmt::Display for Judge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.facts().name)
    }
}

impl FromStr for Judge {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|judge| name.eq_ignore_ascii_case(judge.key()));
        found.ok_or_else(|| format!("the judges are {}", Self::ALL.map(Self::key).join(", ")))
    }
}
