//! The one table of judges and their languages. `docs/judging.md` says how sure each fact is.

use std::{fmt, path::Path, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    Poj,
    Uva,
    Luogu,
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

struct Facts {
    name: &'static str,
    runs_windows: bool,
    /// Whether a program may use all of its memory as stack.
    has_large_stack: bool,
    /// Whether blanks at a line's end and last line ends are ignored, and there is no PE.
    trims_output: bool,
    /// Each with its name in the judge's menu, and the newest standard where that matters.
    languages: &'static [(Language, &'static str, Option<&'static str>)],
    /// Limits on the source's bytes, with where each comes from. None is confirmed.
    source_limits: &'static [(usize, &'static str)],
}

const POJ: Facts = Facts {
    name: "POJ",
    runs_windows: true,
    has_large_stack: false,
    trims_output: false,
    languages: &[
        (Language::C, "GCC", Some("C99")),
        (Language::Cpp, "G++", Some("C++98")),
        (Language::Java, "Java", Some("Java 8")),
        (Language::Pascal, "Pascal", None),
    ],
    source_limits: &[(65_536, "POJ is believed to allow")],
};

const UVA: Facts = Facts {
    name: "UVa",
    runs_windows: false,
    has_large_stack: false,
    trims_output: false,
    languages: &[
        (Language::C, "ANSI C", Some("C89")),
        (Language::Cpp, "C++11", Some("C++11")),
        (Language::Java, "JAVA", Some("Java 8")),
        (Language::Pascal, "PASCAL", None),
        (Language::Python, "PYTH3", None),
    ],
    source_limits: &[
        (40_000, "UVa has allowed in the past"),
        (10_000, "one report from 2020 gives for UVa"),
    ],
};

const LUOGU: Facts = Facts {
    name: "Luogu",
    runs_windows: false,
    has_large_stack: true,
    trims_output: true,
    languages: &[
        (Language::C, "C", Some("C99")),
        (Language::Cpp, "C++", None),
        (Language::Java, "Java", None),
        (Language::Pascal, "Pascal", None),
        (Language::Python, "Python 3", None),
        (Language::Rust, "Rust", Some("Rust 2024")),
    ],
    source_limits: &[],
};

impl Judge {
    pub const ALL: [Self; 3] = [Self::Poj, Self::Uva, Self::Luogu];

    fn facts(self) -> &'static Facts {
        match self {
            Self::Poj => &POJ,
            Self::Uva => &UVA,
            Self::Luogu => &LUOGU,
        }
    }

    /// As in `--judge` and `[package.metadata.judge.hosts]`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Poj => "poj",
            Self::Uva => "uva",
            Self::Luogu => "luogu",
        }
    }

    /// The judge that a problem such as `uva10047` is named after.
    pub fn of_problem(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|judge| name.starts_with(judge.key()))
    }

    /// What to choose when submitting, or `None` if the judge does not take the language.
    pub fn menu_name(self, language: Language) -> Option<&'static str> {
        self.facts().languages.iter().find(|offer| offer.0 == language).map(|offer| offer.1)
    }

    /// Limits on the source's bytes, with where each comes from. None is confirmed.
    pub fn source_limits(self) -> &'static [(usize, &'static str)] {
        self.facts().source_limits
    }

    /// The most bytes of source that it is known, or believed, to take.
    pub fn source_limit(self) -> usize {
        match self {
            Self::Poj => 65_535,
            Self::Uva => 40_000,
            Self::Luogu => 50_000,
        }
    }

    pub(crate) fn newest_standard(self, language: Language) -> Option<&'static str> {
        self.facts().languages.iter().find(|offer| offer.0 == language)?.2
    }

    pub(crate) fn runs_windows(self) -> bool {
        self.facts().runs_windows
    }

    pub(crate) fn has_large_stack(self) -> bool {
        self.facts().has_large_stack
    }

    pub(crate) fn trims_output(self) -> bool {
        self.facts().trims_output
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
