//! What an old or a Windows compiler has and this one lacks.
//!
//! A remedy is applied only when an error calls for it. Applied to every program, each would break
//! one that has its own `itoa`, or a global named like something in a header that it left out.

use super::{
    diagnostic::{errors, Diagnostic},
    library::header_of,
};
use crate::{
    program::tokens::{is_among, library_use, tokens},
    source::{identifiers, Place, Source},
};

/// Each part is turned on by defining `WANTS_` and its name.
pub const PARTS: &str = include_str!("parts.h");

/// What Visual Studio's template for a program relies on.
const STUDIO: &str = "#include <stdio.h>\n#define _tmain main\n#define _TCHAR char\n";

pub const WINDOWS_HEADERS: &str = "conio.h windows.h io.h process.h tchar.h crtdbg.h";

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
    /// Turns on a part of `parts.h` that is not of Windows.
    Part(&'static str),
    /// Turns on a part of `parts.h` that imitates Windows.
    WindowsPart(String),
    /// Supplies a header that only Windows finds.
    WindowsHeader(String, String),
    /// Supplies a header that the judges lack as well.
    LostHeader(String, String),
    /// Renames a global of the program's that is also in the C library.
    Rename(String),
    /// Renames one that is also in `std`.
    RenameFromStd(String),
    /// Writes `%lld` for `%I64d`.
    WindowsFormats,
    /// Writes `int main` for C++'s `void main`, which only Visual C++ takes.
    VoidMain,
    /// Writes `int main` for C++'s bare `main`, which GCC takes and Clang does not.
    BareMain,
    /// Zeroes the arrays of variable size on this line by hand, which GCC does for `= {0}`.
    ZeroArrays(usize),
    /// Lifts the errors that `ONCE_ALLOWED` lists.
    Permit,
}

use Remedy::*;

/// Those that no error would call for, or not on every machine.
pub fn foreseen(source: &Source, is_clangs_cpp: bool) -> Vec<Remedy> {
    let tokens = tokens(&source.text);
    let calls =
        |name: &&str| source.mentions(name) && library_use(&tokens, name, Some("(")).is_some();
    let mut remedies = Vec::new();
    remedies.extend(source.mentions("freopen").then_some(Part("freopen")));
    remedies.extend(source.text.contains("I64").then_some(WindowsFormats));
    let safe_scans = ["scanf_s", "sscanf_s"].into_iter().filter(calls);
    remedies.extend(safe_scans.map(|name| WindowsPart(name.into())));
    let uses_gnu = is_clangs_cpp && (source.mentions("__gcd") || source.mentions("__lg"));
    remedies.extend(uses_gnu.then_some(Part("gnu_numbers")));
    remedies
}

/// Each with the place of the error that calls for it.
pub fn called_for(
    said: &[Diagnostic],
    source: &Source,
    is_cpp: bool,
) -> Vec<(Remedy, Option<Place>)> {
    let placed = |remedy, error: &Diagnostic| (remedy, error.place.clone());
    let mut remedies: Vec<_> =
        errors(said).filter_map(|error| Some(placed(for_error(error, is_cpp)?, error))).collect();
    // The errors that these keywords cause do not name them.
    for word in ["__int64", "_int64", "__int32", "__forceinline", "__cdecl", "__fastcall"] {
        let is_own_type = source.text.contains(&format!(" {word};"));
        let blamed = errors(said).find(|error| error.says(&["expected", word]));
        if let Some(error) = blamed.filter(|_| source.mentions(word) && !is_own_type) {
            remedies.push(placed(WindowsPart(word.into()), error));
        }
    }
    let was_allowed = |error: &Diagnostic| {
        error.says(&["[-fpermissive]", "[-Wreturn-mismatch]", "[-Wtemplate-body]"])
            && (error.says(&ONCE_ALLOWED) || error.is_of_mains_status())
    };
    if remedies.is_empty() && errors(said).all(was_allowed) {
        remedies.extend(errors(said).next().map(|error| placed(Permit, error)));
    }
    remedies
}

fn for_error(error: &Diagnostic, is_cpp: bool) -> Option<Remedy> {
    const CLASH: [&str; 5] =
        ["redeclared as", "redefinition of", "conflicting", "ambiguating", "reference to '"];
    const UNKNOWN: [&str; 8] = [
        "declared",
        "not a member",
        "no member",
        "name a type",
        "unknown type",
        "undefined ref",
        "no arguments",
        "no template named",
    ];
    if let Some(name) = error.message.strip_suffix(": No such file or directory") {
        return stand_in(name);
    } else if error.says(&["a type specifier is required", "C++ requires a type specifier"]) {
        return Some(BareMain);
    } else if error.says(&["variable-sized object may not be initialized"]) && is_cpp {
        return Some(ZeroArrays(error.place.as_ref()?.line));
    } else if error.says(&["typedef redefinition"]) && error.header.is_some() {
        // Clang does not say which name it means.
        let code = error.place.as_ref()?.code();
        let declaration = code.split_once("typedef")?.1.split(';').next()?;
        return Some(Rename(identifiers(declaration).last()?.into()));
    }
    match error.subject()? {
        _ if error.says(&["file not found"]) => stand_in(error.message.split('\'').nth(1)?),
        "main" if error.says(&["must return 'int'"]) => Some(VoidMain),
        "abs" if error.says(&["ambiguous"]) => Some(Part("any_abs")),
        name if error.says(&CLASH) => {
            let is_std = error.header.as_ref()?.contains("c++");
            Some(if is_std { RenameFromStd(name.into()) } else { Rename(name.into()) })
        }
        _ if !error.says(&UNKNOWN) => None,
        "gets" => Some(Part("gets")),
        "getchar_unlocked" | "putchar_unlocked" if cfg!(windows) => Some(Part("unlocked")),
        "freopen" => None,
        "max" | "min" if is_cpp => None,
        name if is_windows_part(name) => Some(WindowsPart(name.into())),
        name => header_of(name).filter(|_| is_cpp).map(Header),
    }
}

fn is_windows_part(name: &str) -> bool {
    let windows = PARTS.split_once("The rest is Windows").map_or("", |(_, rest)| rest);
    name == "freopen_s" || windows.contains(&format!("(WANTS_{name})"))
}

fn stand_in(name: &str) -> Option<Remedy> {
    let lower = name.to_ascii_lowercase();
    // It becomes the name of a file.
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "_.+\\".contains(c));
    if !is_plain || name.contains("..") {
        None
    } else if is_among(name, "iostream.h iomanip.h fstream.h") {
        let text = format!("#include <{}>\nusing namespace std;\n", name.trim_end_matches(".h"));
        Some(LostHeader(name.into(), text))
    } else if is_among(&lower, "stdafx.h pch.h") {
        Some(LostHeader(name.into(), STUDIO.into()))
    } else if is_among(&lower, WINDOWS_HEADERS) {
        Some(WindowsHeader(name.into(), STUDIO.into()))
    } else {
        // Windows minds neither the case of a name nor the slant of a slash.
        let usual = lower.replace('\\', "/");
        (usual != name && !cfg!(windows))
            .then(|| WindowsHeader(name.into(), format!("#include <{usual}>\n")))
    }
}
