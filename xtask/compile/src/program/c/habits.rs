//! What a judge's compiler allows that this machine's refuses, and the other way round.

use super::{
    library::is_newer_name,
    remedy::Remedy::{self, *},
    Compiler, Diagnostic, Dialect,
};
use crate::{tokens::is_among, Judge};
use Tolerance::*;

pub enum Tolerance {
    Allowed,
    /// With the reason for the doubt.
    Doubtful(String),
    Refused,
}

/// Whether `judge` would take a program that needs `remedy` with the `local` compiler.
pub fn tolerance(remedy: &Remedy, judge: Judge, dialect: Dialect, local: &Compiler) -> Tolerance {
    let (facts, gcc) = (judge.facts(), dialect.gcc);
    let only_if = |is_so| if is_so { Allowed } else { Refused };
    // Each version of GCC's library brings in less than the one before. `<iostream>` and the
    // containers of GCC 9.3 bring in none of these.
    let is_left_out = |header| {
        gcc > 5 && is_among(header, "cstring climits cmath cassert algorithm")
            || local.gcc.is_some_and(|version| version <= gcc)
    };
    match remedy {
        Header(name) if is_left_out(name) => Refused,
        Header(name) => Doubtful(format!("it may need #include <{name}>")),
        Part("gets") => only_if(dialect.year() < 2014),
        Part("any_abs") => only_if(gcc < 6),
        Part(_) | Everything | BareMain | ZeroArrays(_) | OnlyWarn(_) => Allowed,
        VoidMain => only_if(facts.is_win32),
        WindowsPart(_) | WindowsHeader(..) | WindowsFormats => only_if(facts.runs_windows),
        LostHeader(..) => Refused,
        // Most such names, as `index` and `link`, come from Unix.
        Rename(_) if facts.runs_windows => Allowed,
        Rename(_) if cfg!(target_os = "linux") && local.gcc.is_some() => Refused,
        // Clang's library has the newer names under every standard.
        RenameFromStd(name) if is_newer_name(name, dialect.year()) => Allowed,
        RenameFromStd(name) if local.gcc.is_some() || is_newer_name(name, 1998) => Refused,
        Rename(name) | RenameFromStd(name) => {
            Doubtful(format!("its name '{name}' may be the library's too"))
        }
        Permissive | OldInline => only_if(gcc < 5),
    }
}

/// Whether what is only a warning here is an error to the judge's version of GCC.
pub fn is_error_there(warning: &Diagnostic, dialect: Dialect, is_cpp: bool) -> bool {
    /// What GCC 14 made errors in C, in GCC's words and in Clang's.
    const OLD_C: [&str; 7] = [
        "[-Wimplicit-function-declaration]",
        "[-Wimplicit-int]",
        "[-Wint-conversion]",
        "[-Wincompatible-pointer-types]",
        "[-Wincompatible-function-pointer-types]",
        "[-Wreturn-mismatch]",
        "'return' with ",
    ];
    /// What Clang lets through as C89, and GCC does not.
    const NOT_C89: [&str; 2] =
        ["// comments are not allowed", "in for loop initializers before C99"];
    /// What GCC 4.4 took of C++11, with a warning.
    const IN_GCC_4: [&str; 5] =
        ["initializer list", "variadic", "defaulted", "deleted", "scoped enum"];
    if !is_cpp {
        return dialect.gcc >= 14 && warning.says(&OLD_C)
            || dialect.year() == 1989 && warning.says(&NOT_C89);
    }
    // A compiler takes the features that it has under any standard.
    let unknown: &[&str] = match dialect.gcc {
        ..5 => &["c++98", "c++1", "c++2"],
        5..7 => &["c++17", "c++1z", "c++2"],
        7..10 => &["c++2"],
        _ => &[],
    };
    let sentence = warning.sentence().to_ascii_lowercase();
    let has_any = |phrases: &[&str]| phrases.iter().any(|phrase| sentence.contains(phrase));
    has_any(&["only available with", "extension", "incompatible with c++98"])
        && has_any(unknown)
        && !has_any(&IN_GCC_4)
}
