//! What an old or a Windows compiler has and this one lacks.
//!
//! A remedy is applied only when an error calls for it. Applied to every program, each would break
//! one that has its own `itoa`, or a global named like something in a header that it left out.

use super::{
    diagnostic::{errors, last_name},
    library::{everything, header_of, includes, EVERYTHING},
    Compiler, Diagnostic,
};
use crate::{
    program::context::has_flag,
    tokens::{find, is_among, tokens},
    Source, SourceLine,
};
use maze_runner::terminal::clipped;
use Remedy::*;

/// The folder for files of ours that go with the user's.
pub const SUPPLIED: &str = "maze-work/include";
/// Read before a source that needs a header or a part.
pub const PRELUDE: &str = "maze-work/include/prelude.h";
/// Each part is turned on by defining `WANTS_` and its name.
const PARTS: &str = include_str!("parts.h");

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remedy {
    /// Includes a standard header.
    Header(&'static str),
    /// Turns on a part of `parts.h` that is not of Windows.
    Part(&'static str),
    /// Turns on a part of `parts.h` that imitates Windows.
    WindowsPart(String),
    /// Supplies `EVERYTHING`.
    Everything,
    /// Supplies a header that only Windows finds, with its text.
    WindowsHeader(String, String),
    /// Supplies a header that the judges lack as well.
    LostHeader(String, String),
    /// Renames a global of the program's that is also in the C library.
    Rename(String),
    /// Renames one that is also in `std`.
    RenameFromStd(String),
    WindowsFormats,
    /// For C++'s `void main`, which only Visual C++ takes.
    VoidMain,
    /// For C++'s `main` with no type, which GCC takes and Clang does not.
    BareMain,
    /// Zeroes the arrays of variable size on this line by hand, which GCC does for `= {0}`.
    ZeroArrays(usize),
    /// Keeps as a warning what newer compilers have made an error.
    OnlyWarn(String),
    Permissive,
    /// Makes C's `inline` define the function, as it did before C99.
    OldInline,
}

impl Remedy {
    /// What was done, in the past tense. It is safe to print.
    pub fn description(&self) -> String {
        clipped(&match self {
            Header(name) => format!("added #include <{name}>"),
            Part("any_abs") => "supplied an abs for any number".into(),
            Part("gnu_numbers") => "supplied __gcd and __lg".into(),
            Part("unlocked") => "supplied getchar_unlocked and putchar_unlocked".into(),
            Part(name) => format!("supplied {name}"),
            WindowsPart(name) | WindowsHeader(name, _) | LostHeader(name, _) => {
                format!("supplied {name}")
            }
            Everything => format!("supplied <{EVERYTHING}>"),
            Rename(name) | RenameFromStd(name) => format!("renamed '{name}'"),
            WindowsFormats => "wrote %lld for %I64d".into(),
            VoidMain | BareMain => "made main return int".into(),
            ZeroArrays(line) => format!("zeroed the array on line {line}"),
            OnlyWarn(_) | Permissive | OldInline => format!("added {}", self.flags().concat()),
        })
    }

    pub fn flags(&self) -> Vec<String> {
        match self {
            Everything | WindowsHeader(..) | LostHeader(..) => {
                vec![format!("-idirafter{SUPPLIED}")]
            }
            OnlyWarn(warning) => vec![format!("-Wno-error={warning}")],
            Permissive => vec!["-fpermissive".into()],
            OldInline => vec!["-fgnu89-inline".into()],
            _ => Vec::new(),
        }
    }

    pub fn is_only_in_visual(&self) -> bool {
        *self == VoidMain || matches!(self, WindowsPart(name) if is_among(name, "max min"))
    }
}

/// The headers that stand in for those which this machine lacks, and `PRELUDE` if it is needed.
pub fn supplied_files<'a>(
    remedies: impl Iterator<Item = &'a Remedy>,
    source: &Source,
) -> Vec<(String, Vec<u8>)> {
    let (mut files, mut prelude) = (Vec::new(), String::new());
    for remedy in remedies {
        if *remedy == Part("any_abs") {
            // The library must be read first, to keep its own `abs`.
            for name in includes(&source.text).map(|it| it.name).filter(|name| !name.is_empty()) {
                prelude += &format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
            }
        }
        match remedy {
            Header(name) => prelude += &format!("#include <{name}>\n"),
            Part(name) => prelude += &format!("#define WANTS_{name}\n"),
            WindowsPart(name) => prelude += &format!("#define WANTS_{name}\n"),
            Everything => files.push((format!("{SUPPLIED}/{EVERYTHING}"), everything().into())),
            WindowsHeader(name, text) | LostHeader(name, text) => {
                files.push((format!("{SUPPLIED}/{name}"), text.clone().into()));
            }
            _ => {}
        }
    }
    if !prelude.is_empty() {
        files.push((PRELUDE.into(), format!("#pragma GCC system_header\n{prelude}{PARTS}").into()));
    }
    files
}

/// Each with the line of the error that calls for it.
pub fn called_for(
    diagnostics: &[Diagnostic],
    compiler: &Compiler,
) -> Vec<(Remedy, Option<SourceLine>)> {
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
    let (errors, tokens) = (|| errors(diagnostics), tokens(&compiler.context.source.text));
    let has = |phrase: &str| find(&tokens, phrase).is_some();
    let mut remedies: Vec<_> =
        errors().filter_map(|error| Some((for_error(error, compiler)?, error))).collect();
    // The errors that these keywords cause may not name them.
    for word in ["__int64", "_int64", "__int32", "__forceinline", "__cdecl", "__fastcall"] {
        let is_used = has(word) && !has(&format!("{word} ;"));
        let error = errors().find(|error| is_used && error.says(&["expected", word]));
        remedies.extend(error.map(|error| (WindowsPart(word.into()), error)));
    }
    let was_allowed = |error: &Diagnostic| {
        error.says(&["[-fpermissive]", "[-Wreturn-mismatch]", "[-Wtemplate-body]"])
            && (error.says(&ONCE_ALLOWED) || error.is_about_mains_status())
    };
    if let Some(first) = errors().next().filter(|_| remedies.is_empty()) {
        if errors().all(was_allowed) {
            remedies.push((Permissive, first));
        } else if compiler.is_cpp && compiler.gcc.is_none() && (has("__gcd") || has("__lg")) {
            remedies.push((Part("gnu_numbers"), first));
        } else if !compiler.is_cpp && first.place.is_none() && has("inline") {
            remedies.push((OldInline, first));
        }
    }
    remedies.into_iter().map(|(remedy, error)| (remedy, error.place.clone())).collect()
}

fn for_error(error: &Diagnostic, compiler: &Compiler) -> Option<Remedy> {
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
    let is_cpp = compiler.is_cpp;
    // GCC's errors in C++ are those of the judges too. The user may have asked for more errors.
    let is_strict = has_flag(&compiler.flags, &["-Werror", "-pedantic-errors"]);
    let may_warn = !is_strict && (!is_cpp || compiler.gcc.is_none());
    if let Some(name) = error.message.strip_suffix(": No such file or directory") {
        return stand_in(name);
    } else if let Some(warning) = error.option().filter(|_| may_warn) {
        return Some(OnlyWarn(warning.into()));
    } else if error.says(&["a type specifier is required", "C++ requires a type specifier"]) {
        return Some(BareMain);
    } else if error.says(&["variable-sized object may not be initialized"]) && is_cpp {
        return Some(ZeroArrays(error.place.as_ref()?.number));
    } else if error.says(&["typedef redefinition"]) && error.header.is_some() {
        // Clang does not say which name it means.
        let code = error.place.as_ref()?.code();
        return Some(Rename(last_name(code.split_once("typedef")?.1.split(';').next()?)?.into()));
    }
    let windows_parts = PARTS.split_once("The rest is Windows")?.1;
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
        "max" | "min" if is_cpp => None,
        name if windows_parts.contains(&format!("(WANTS_{name})")) => {
            Some(WindowsPart(name.into()))
        }
        name => header_of(name).filter(|_| is_cpp).map(Header),
    }
}

fn stand_in(name: &str) -> Option<Remedy> {
    /// What Visual Studio's template for a program relies on.
    const STUDIO: &str = "#include <stdio.h>\n#define _tmain main\n#define _TCHAR char\n";
    let lower = name.to_ascii_lowercase();
    // It becomes the name of a file.
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "_.+\\".contains(c));
    if name == EVERYTHING {
        Some(Everything)
    } else if !is_plain || name.contains("..") {
        None
    } else if is_among(name, "iostream.h iomanip.h fstream.h") {
        let text = format!("#include <{}>\nusing namespace std;\n", name.trim_end_matches(".h"));
        Some(LostHeader(name.into(), text))
    } else if is_among(&lower, "stdafx.h pch.h") {
        Some(LostHeader(name.into(), STUDIO.into()))
    } else if is_among(&lower, "conio.h windows.h io.h process.h tchar.h crtdbg.h") {
        Some(WindowsHeader(name.into(), STUDIO.into()))
    } else {
        // Windows ignores letter case, and takes either slash.
        let usual = lower.replace('\\', "/");
        (usual != name && !cfg!(windows))
            .then(|| WindowsHeader(name.into(), format!("#include <{usual}>\n")))
    }
}
