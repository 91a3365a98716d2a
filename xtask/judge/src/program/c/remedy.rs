//! What an old or a Windows compiler has and this one lacks.
//!
//! A remedy is applied only when an error calls for it. Applied to every program, each would break
//! one that has its own `itoa`, or a global named like something in a header that it left out.

use super::diagnostic::Diagnostic;
use crate::source::Source;
use std::collections::BTreeSet;

/// Each part is turned on by defining `WANTS_` and its name.
pub const PARTS: &str = include_str!("parts.h");

/// What older libraries brought in with `<iostream>` and its like.
const HEADERS: [(&str, &str); 11] = [
    ("cstdio", "scanf printf sscanf sprintf snprintf fscanf fprintf puts fgets fputs getchar putchar getc putc fgetc ungetc fread fwrite fflush fopen fclose feof setbuf setvbuf stdin stdout stderr FILE EOF"),
    ("cstring", "memset memcpy memmove memcmp memchr strlen strcpy strncpy strcat strncat strcmp strncmp strchr strrchr strstr strtok strspn strcspn strcasecmp bzero"),
    ("cstdlib", "abs labs atoi atol atoll atof strtol malloc calloc realloc free exit system qsort bsearch rand srand EXIT_SUCCESS"),
    ("climits", "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN SHRT_MAX CHAR_MAX"),
    ("cmath", "sqrt fabs pow floor ceil log"),
    ("cctype", "isdigit isalpha isalnum isspace isupper islower toupper tolower"),
    ("ctime", "time clock clock_t CLOCKS_PER_SEC"),
    ("cassert", "assert"),
    ("stdint.h", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"),
    ("limits", "numeric_limits"),
    ("algorithm", "sort stable_sort reverse find count unique max_element min_element lower_bound upper_bound"),
];

/// GCC's header that includes all the others. Clang's library lacks it.
const EVERYTHING: &str = "bits/stdc++.h";
/// What Visual Studio's template for a program relies on.
const STUDIO: &str = "#include <stdio.h>\n#define _tmain main\n#define _TCHAR char\n";

const WINDOWS_HEADERS: [&str; 6] =
    ["conio.h", "windows.h", "io.h", "process.h", "tchar.h", "crtdbg.h"];

/// The errors that GCC 4.4 or Visual C++ did not give, and that `-fpermissive` lifts.
const ONCE_ALLOWED: [&str; 8] = [
    "that depend on a template parameter",
    "found by argument-dependent lookup",
    "extra qualification",
    "taking address of",
    "discards qualifiers",
    "from 'const char*' to 'char*'",
    "need 'typename'",
    "loses precision",
];

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remedy {
    /// Includes a standard header.
    Header(&'static str),
    /// Turns on a part of `parts.h` that suits every judge.
    Part(&'static str),
    /// Turns on a part of `parts.h` that imitates Windows.
    WindowsPart(String),
    /// Supplies a header that only Windows finds.
    WindowsHeader(String, String),
    /// Supplies a header that the judge lacks as well.
    LostHeader(String, String),
    /// Renames a global of the program's that is also in the C library.
    Rename(String),
    /// Renames one that is also in `std`.
    RenameFromStd(String),
    Permit,
}

use Remedy::*;

/// Those that nothing would call for, since the program compiles without them.
pub fn foreseen(source: &Source) -> impl Iterator<Item = Remedy> {
    let formats = source.text.contains("I64").then(|| WindowsPart("I64".into()));
    source.mentions("freopen").then_some(Part("freopen")).into_iter().chain(formats)
}

pub fn called_for(errors: &[&Diagnostic], source: &Source, is_cpp: bool) -> Vec<Remedy> {
    let mut remedies: Vec<_> = errors.iter().filter_map(|error| for_error(error, is_cpp)).collect();
    // The errors that these keywords cause do not name them.
    let keywords = ["__int64", "_int64", "__int32", "__forceinline", "__cdecl", "__fastcall"];
    let is_blamed = |word: &&str| {
        let is_own_type = source.text.contains(&format!(" {word};"));
        source.mentions(word)
            && !is_own_type
            && errors.iter().any(|error| error.says(&["expected", word]))
    };
    remedies.extend(keywords.into_iter().filter(is_blamed).map(|word| WindowsPart(word.into())));
    let was_allowed = |error: &&Diagnostic| {
        error.says(&["[-fpermissive]", "[-Wreturn-mismatch]"])
            && (error.says(&ONCE_ALLOWED) || error.is_of_mains_status())
    };
    if remedies.is_empty() && !errors.is_empty() && errors.iter().all(was_allowed) {
        remedies.push(Permit);
    }
    remedies
}

fn for_error(error: &Diagnostic, is_cpp: bool) -> Option<Remedy> {
    const CLASH: [&str; 5] =
        ["redeclared as", "redefinition of", "conflicting", "ambiguating", "reference to '"];
    const UNKNOWN: [&str; 7] = [
        "declared",
        "not a member",
        "no member",
        "name a type",
        "unknown type",
        "undefined ref",
        "no arguments",
    ];
    if let Some(name) = error.message.strip_suffix(": No such file or directory") {
        return stand_in(name);
    }
    match error.subject()? {
        _ if error.says(&["file not found"]) => stand_in(error.message.split('\'').nth(1)?),
        "main" if error.says(&["must return 'int'"]) => Some(WindowsPart("void_main".into())),
        "abs" if error.says(&["ambiguous"]) => Some(Part("any_abs")),
        name if error.says(&CLASH) => {
            let is_std = error.header.as_ref()?.contains("c++");
            Some(if is_std { RenameFromStd(name.into()) } else { Rename(name.into()) })
        }
        _ if !error.says(&UNKNOWN) => None,
        "gets" => Some(Part("gets")),
        "freopen" => None,
        "max" | "min" if is_cpp => None,
        name if PARTS.contains(&format!("(WANTS_{name})")) => Some(WindowsPart(name.into())),
        name => {
            let found =
                HEADERS.iter().find(|(_, names)| names.split(' ').any(|known| known == name));
            found.filter(|_| is_cpp).map(|(header, _)| Header(header))
        }
    }
}

fn stand_in(name: &str) -> Option<Remedy> {
    let lower = name.to_ascii_lowercase();
    let old = ["iostream.h", "iomanip.h", "fstream.h"];
    if name == EVERYTHING {
        let containers =
            "bitset deque iomanip iostream list map numeric queue set sstream stack string vector";
        let all = HEADERS.iter().map(|(header, _)| *header).chain(containers.split(' '));
        Some(LostHeader(name.into(), all.map(|header| format!("#include <{header}>\n")).collect()))
    } else if name.contains('/') {
        None
    } else if old.contains(&name) {
        Some(LostHeader(
            name.into(),
            format!("#include <{}>\nusing namespace std;\n", name.trim_end_matches(".h")),
        ))
    } else if ["stdafx.h", "pch.h"].contains(&&*lower) {
        Some(LostHeader(name.into(), STUDIO.into()))
    } else if WINDOWS_HEADERS.contains(&&*lower) {
        Some(WindowsHeader(name.into(), STUDIO.into()))
    } else {
        // Windows minds neither the case of a name nor the slant of a slash.
        let usual = lower.replace('\\', "/");
        (usual != name && !cfg!(windows))
            .then(|| WindowsHeader(name.into(), format!("#include <{usual}>\n")))
    }
}

impl Remedy {
    /// The habit that it allows, if only Windows has it.
    pub fn windows_habit(&self) -> Option<String> {
        match self {
            WindowsPart(name) if name == "void_main" => Some("void main".into()),
            WindowsPart(name) | WindowsHeader(name, _) => Some(name.clone()),
            _ => None,
        }
    }

    /// Whether one of `errors` is about a name that it made.
    pub fn is_blamed_by(&self, errors: &[&Diagnostic]) -> bool {
        matches!(self, RenameFromStd(name) if errors.iter().any(|error| error.says(&[&format!("{name}_'")])))
    }
}

/// Why the judge's compiler might fail as ours did without `remedies`.
pub fn objections<'a>(
    remedies: &'a BTreeSet<Remedy>,
    source: &Source,
    is_windows: bool,
) -> impl Iterator<Item = String> + 'a {
    let reasons = remedies.iter().filter_map(move |remedy| match remedy {
        LostHeader(name, _) if name != EVERYTHING => Some(format!("it includes {name}")),
        // Most such names, as `index` and `link`, come from Unix.
        Rename(_) if is_windows => None,
        Rename(name) | RenameFromStd(name) => {
            Some(format!("its name '{name}' is also the library's"))
        }
        _ => None,
    });
    let lacks_everything = is_windows && includes(source).any(|name| name == EVERYTHING);
    reasons.chain(lacks_everything.then(|| format!("it includes {EVERYTHING}")))
}

pub fn includes(source: &Source) -> impl Iterator<Item = &str> {
    source.text.lines().filter_map(|line| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        rest.split(['<', '>', '"']).nth(1).filter(|name| !name.is_empty())
    })
}
