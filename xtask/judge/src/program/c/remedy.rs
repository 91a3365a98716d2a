//! What an old or a Windows compiler has and this one lacks.
//!
//! A remedy is applied only when an error calls for it. Applied to every program, each would break
//! one that has its own `itoa`, or a global named like something in a header that it left out.

use super::diagnostic::Diagnostic;
use crate::source::Source;
use anyhow::Result;
use std::{collections::BTreeSet, fs, path::Path};

/// Each part is turned on by defining `WANTS_` and its name.
const PARTS: &str = include_str!("parts.h");

/// What older libraries brought in with `<iostream>` and its like.
const HEADERS: [(&str, &str); 11] = [
    ("cstdio", "scanf printf sscanf sprintf snprintf fscanf fprintf puts fgets fputs getchar putchar getc putc fgetc ungetc fflush fopen fclose feof setbuf setvbuf stdin stdout stderr FILE EOF"),
    ("cstring", "memset memcpy memmove memcmp memchr strlen strcpy strncpy strcat strncat strcmp strncmp strchr strrchr strstr strtok strspn strcspn"),
    ("cstdlib", "abs labs atoi atol atof strtol malloc calloc realloc free exit system qsort bsearch rand srand EXIT_SUCCESS"),
    ("climits", "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN SHRT_MAX CHAR_MAX"),
    ("cmath", "sqrt fabs pow floor ceil"),
    ("cctype", "isdigit isalpha isalnum isspace isupper islower toupper tolower"),
    ("ctime", "time clock clock_t CLOCKS_PER_SEC"),
    ("cassert", "assert"),
    ("stdint.h", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"),
    ("limits", "numeric_limits"),
    ("algorithm", "sort stable_sort reverse find count unique max_element min_element"),
];

const WINDOWS_HEADERS: [&str; 6] =
    ["conio.h", "windows.h", "io.h", "process.h", "tchar.h", "crtdbg.h"];

/// The errors that GCC 4.4 or Visual C++ did not give, and that `-fpermissive` lifts.
const ONCE_ALLOWED: [&str; 7] = [
    "that depend on a template parameter",
    "found by argument-dependent lookup",
    "extra qualification",
    "taking address of",
    "discards qualifiers",
    "from 'const char*' to 'char*'",
    "need 'typename'",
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
        errors.iter().any(|error| error.says(&["expected", word])) && source.mentions(word)
    };
    remedies.extend(keywords.into_iter().filter(is_blamed).map(|word| WindowsPart(word.into())));
    let was_allowed = |error: &&Diagnostic| {
        error.says(&["[-fpermissive]"]) && (error.says(&ONCE_ALLOWED) || error.is_of_mains_status())
    };
    if remedies.is_empty() && !errors.is_empty() && errors.iter().all(was_allowed) {
        remedies.push(Permit);
    }
    remedies
}

fn for_error(error: &Diagnostic, is_cpp: bool) -> Option<Remedy> {
    if let Some(name) = error.message.strip_suffix(": No such file or directory") {
        return stand_in(name);
    }
    let name = error.subject()?;
    if error.says(&["file not found"]) {
        stand_in(error.message.split('\'').nth(1)?)
    } else if name == "main" && error.says(&["must return 'int'"]) {
        Some(WindowsPart("void_main".into()))
    } else if error.says(&[
        "redeclared as",
        "redefinition of",
        "conflicting",
        "ambiguating",
        "reference to '",
    ]) {
        let is_std = error.header.as_ref()?.contains("c++");
        Some(if is_std { RenameFromStd(name.into()) } else { Rename(name.into()) })
    } else if !error.says(&[
        "declared",
        "member",
        "name a type",
        "undefined reference",
        "no arguments to",
    ]) {
        None
    } else if name == "gets" {
        Some(Part("gets"))
    } else if error.says(&["has no member"]) {
        None
    } else if PARTS.contains(&format!("(WANTS_{name})")) && name != "freopen" {
        Some(WindowsPart(name.into()))
    } else {
        let found = HEADERS.iter().find(|(_, names)| names.split(' ').any(|known| known == name));
        found.filter(|_| is_cpp).map(|(header, _)| Header(header))
    }
}

fn stand_in(name: &str) -> Option<Remedy> {
    let lower = name.to_ascii_lowercase();
    let old = ["iostream.h", "iomanip.h", "fstream.h"];
    if name == "bits/stdc++.h" {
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
        Some(LostHeader(name.into(), String::new()))
    } else if WINDOWS_HEADERS.contains(&&*lower) {
        Some(WindowsHeader(name.into(), "#define _tmain main\n#define _TCHAR char\n".into()))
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

    /// Why the judge's compiler would fail as ours did.
    pub fn objection(&self, is_windows: bool) -> Option<String> {
        match self {
            // A library without it is this machine's shortcoming, not the judge's.
            LostHeader(name, _) if name == "bits/stdc++.h" => None,
            LostHeader(name, _) => Some(format!("it includes {name}")),
            // Most such names, as `index` and `link`, come from Unix.
            Rename(_) if is_windows => None,
            Rename(name) | RenameFromStd(name) => {
                Some(format!("its name '{name}' is also the library's"))
            }
            _ => None,
        }
    }
}

/// Writes `prelude.h`, to be read before the source, and any headers that stand in.
pub fn write_all(remedies: &BTreeSet<Remedy>, source: &Source, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder.join("bits"))?;
    let [mut wants, mut includes, mut renames] = [const { String::new() }; 3];
    for remedy in remedies {
        match remedy {
            Header(name) => includes += &format!("#include <{name}>\n"),
            Part(name) => wants += &format!("#define WANTS_{name}\n"),
            WindowsPart(name) => wants += &format!("#define WANTS_{name}\n"),
            WindowsHeader(name, text) | LostHeader(name, text) => {
                fs::write(folder.join(name), text)?
            }
            Rename(name) | RenameFromStd(name) => renames += &format!("#define {name} {name}_\n"),
            Permit => {}
        }
    }
    if !renames.is_empty() {
        // The library must be read first, to keep its own names.
        for name in self::includes(source) {
            includes += &format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
        }
    }
    let prelude = format!("#pragma GCC system_header\n{wants}{includes}{PARTS}{renames}");
    Ok(fs::write(folder.join("prelude.h"), prelude)?)
}

pub fn includes(source: &Source) -> impl Iterator<Item = &str> {
    source.text.lines().filter_map(|line| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        rest.split(['<', '>', '"']).nth(1).filter(|name| !name.is_empty())
    })
}
