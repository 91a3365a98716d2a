//! The one table of judges and their languages. `docs/judging.md` says how sure each fact is.

use maze_runner::difference::Spacing;
use std::{fmt, path::Path, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    Poj,
    Uva,
    Luogu,
    AtCoder,
    Codeforces,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Pascal,
    Python,
    Rust,
}

pub(crate) struct Facts {
    name: &'static str,
    /// Whether it runs 32-bit Windows, and so has Visual C++ too. The others run 64-bit Linux.
    pub runs_windows: bool,
    /// The major version of its GCC, which decides the old habits that it forgives.
    pub gcc: u32,
    pub stack: Stack,
    /// Whether Java is known to run with no more than its own default stack.
    pub has_plain_java: bool,
    /// Whether `ONLINE_JUDGE` is an environment variable, as well as a macro.
    pub sets_variable: bool,
    /// Whether GCC's `optimize` pragma and attribute are compile errors.
    pub bans_optimize: bool,
    /// The white space that its comparison overlooks.
    pub spacing: Spacing,
    source_limit: usize,
    pub is_source_limit_confirmed: bool,
    /// Of a language's entries, the first that takes a file is the one to choose.
    menu: &'static [Offer],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stack {
    /// Linux's 8 MB.
    Usual,
    /// Only the memory limit bounds it.
    Large,
    /// Less than usual, by all accounts, but that is not confirmed.
    Believed { megabytes: u64 },
}

/// An entry of a judge's menu of languages.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    language: Language,
    pub name: &'static str,
    /// As its compiler names it. It is empty if any will do.
    pub version: &'static str,
}

const fn offer(language: Language, name: &'static str, version: &'static str) -> Offer {
    Offer { language, name, version }
}

const POJ: Facts = Facts {
    name: "POJ",
    runs_windows: true,
    gcc: 4,
    stack: Stack::Believed { megabytes: 2 },
    has_plain_java: false,
    sets_variable: false,
    bans_optimize: false,
    spacing: Spacing::Exact,
    source_limit: 65_535,
    is_source_limit_confirmed: false,
    menu: &[
        offer(Language::C, "GCC", "gnu99"),
        offer(Language::Cpp, "G++", "gnu++98"),
        offer(Language::Java, "Java", "6"),
        offer(Language::Pascal, "Pascal", ""),
    ],
};

const UVA: Facts = Facts {
    name: "UVa",
    runs_windows: false,
    gcc: 5,
    stack: Stack::Usual,
    has_plain_java: false,
    sets_variable: false,
    bans_optimize: false,
    spacing: Spacing::Exact,
    source_limit: 40_000,
    is_source_limit_confirmed: false,
    menu: &[
        offer(Language::C, "ANSI C", "c89"),
        offer(Language::Cpp, "C++11", "c++11"),
        offer(Language::Cpp, "C++", "gnu++98"),
        offer(Language::Java, "JAVA", "8"),
        offer(Language::Pascal, "PASCAL", ""),
        offer(Language::Python, "PYTH3", "3.5"),
    ],
};

const LUOGU: Facts = Facts {
    name: "Luogu",
    runs_windows: false,
    gcc: 15,
    stack: Stack::Large,
    has_plain_java: true,
    sets_variable: true,
    bans_optimize: true,
    spacing: Spacing::Trimmed(b" \r\0"),
    source_limit: 50_000,
    is_source_limit_confirmed: true,
    menu: &[
        offer(Language::C, "C", "c99"),
        offer(Language::Cpp, "C++17", "c++17"),
        offer(Language::Cpp, "C++14", "c++14"),
        offer(Language::Cpp, "C++11", "c++11"),
        offer(Language::Cpp, "C++98", "c++98"),
        offer(Language::Cpp, "C++20", "c++20"),
        offer(Language::Cpp, "C++23", "c++23"),
        offer(Language::Java, "Java 8", "8"),
        offer(Language::Java, "Java 21", "21"),
        offer(Language::Pascal, "Pascal", ""),
        offer(Language::Python, "Python 3", ""),
        offer(Language::Rust, "Rust", "2024"),
    ],
};

const ATCODER: Facts = Facts {
    name: "AtCoder",
    runs_windows: false,
    gcc: 13,
    stack: Stack::Large,
    has_plain_java: false,
    sets_variable: false,
    bans_optimize: false,
    spacing: Spacing::Tokens,
    source_limit: 512 << 10,
    is_source_limit_confirmed: false,
    menu: &[
        offer(Language::C, "C", "gnu11"),
        offer(Language::Cpp, "C++20", "gnu++20"),
        offer(Language::Cpp, "C++23", "gnu++23"),
        offer(Language::Java, "Java", "21"),
        offer(Language::Pascal, "Pascal", ""),
        offer(Language::Python, "Python 3", ""),
        offer(Language::Rust, "Rust", "2024"),
    ],
};

const CODEFORCES: Facts = Facts {
    name: "Codeforces",
    runs_windows: false,
    gcc: 13,
    stack: Stack::Large,
    has_plain_java: false,
    sets_variable: false,
    bans_optimize: false,
    spacing: Spacing::Tokens,
    source_limit: 64_000,
    is_source_limit_confirmed: false,
    menu: &[
        offer(Language::C, "C", "gnu11"),
        offer(Language::Cpp, "C++20", "gnu++20"),
        offer(Language::Cpp, "C++23", "gnu++23"),
        offer(Language::Java, "Java", "21"),
        offer(Language::Pascal, "Pascal", ""),
        offer(Language::Python, "Python 3", ""),
        offer(Language::Rust, "Rust", "2024"),
    ],
};

impl Judge {
    pub const ALL: [Self; 5] = [Self::Poj, Self::Uva, Self::Luogu, Self::AtCoder, Self::Codeforces];

    pub(crate) fn facts(self) -> &'static Facts {
        match self {
            Self::Poj => &POJ,
            Self::Uva => &UVA,
            Self::Luogu => &LUOGU,
            Self::AtCoder => &ATCODER,
            Self::Codeforces => &CODEFORCES,
        }
    }

    /// As in `--judge` and `[package.metadata.judge.hosts]`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Poj => "poj",
            Self::Uva => "uva",
            Self::Luogu => "luogu",
            Self::AtCoder => "atcoder",
            Self::Codeforces => "codeforces",
        }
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
        self.facts().stack == Stack::Large
    }

    pub(crate) fn offers(self, language: Language) -> impl Iterator<Item = Offer> {
        self.facts().menu.iter().copied().filter(move |offer| offer.language == language)
    }

    pub fn spacing(self) -> Spacing {
        self.facts().spacing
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

impl Language {
    pub(crate) fn of_file(file: &Path) -> Option<Self> {
        Some(match file.extension()?.to_ascii_lowercase().to_str()? {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "pas" | "pp" | "dpr" => Self::Pascal,
            "py" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cpp => f.write_str("C++"),
            other => write!(f, "{other:?}"),
        }
    }
}
