//! The table of languages. A plain language needs only its row, and a place in `ALL`.

use crate::tool::Tool;
use std::{fmt, path::Path};

#[derive(Clone, Copy, PartialEq)]
pub struct Language {
    name: &'static str,
    extensions: &'static [&'static str],
    pub(crate) tool: Tool,
    /// A compiler that refuses this is broken, or has a wrong option.
    pub(crate) empty_program: &'static str,
    /// The CPU time that one run of the compiler gets.
    pub(crate) compile_seconds: u64,
    /// More CPU time than a right program needs for a tiny input.
    pub(crate) start_milliseconds: u64,
    /// The tool's arguments. `{flags}` are the user's. Empty for a language with its own module.
    pub(crate) compile: &'static str,
    /// The command that runs the program. It may also use `{tool}` and `{source}`.
    pub(crate) run: &'static str,
    /// The values of `{dialect}`, in the order in which they are tried.
    pub(crate) dialects: &'static [&'static str],
    /// Added to an error that the program gets only in a judge's dialect.
    pub(crate) dialect_advice: &'static str,
    /// More flags, which turn on run-time checks.
    pub(crate) checks: &'static [&'static str],
    /// Phrases of the warnings that often explain a failure.
    pub(crate) warnings: &'static [&'static str],
}

const DEFAULTS: Language = Language {
    name: "",
    extensions: &[],
    tool: Tool::new("", "", "", ""),
    empty_program: "",
    compile_seconds: 15,
    start_milliseconds: 150,
    compile: "",
    run: "{executable}",
    dialects: &[""],
    dialect_advice: "",
    checks: &[],
    warnings: &[],
};

impl Language {
    pub const C: Self = Self {
        name: "C",
        extensions: &["c"],
        tool: Tool::new("a C compiler", "CC", "gcc clang cc", "-dM -E -xc -"),
        empty_program: "#include <stdio.h>\nint main(void) { return 0; }\n",
        ..DEFAULTS
    };
    pub const CPP: Self = Self {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        tool: Tool::new("a C++ compiler", "CXX", "g++ clang++ c++", "-dM -E -xc++ -"),
        ..Self::C
    };
    pub const GO: Self = Self {
        name: "Go",
        extensions: &["go"],
        tool: Tool::new("Go", "GO", "go", "version"),
        empty_program: "package main\nfunc main() {}\n",
        // The first build on a machine compiles the standard library too.
        compile_seconds: 120,
        compile: "build -trimpath {flags} -o {executable} {source}",
        ..DEFAULTS
    };
    pub const JAVA: Self = Self {
        name: "Java",
        extensions: &["java"],
        tool: Tool::new("the Java compiler", "JAVAC", "javac", "-version"),
        empty_program: "class Main { public static void main(String[] arguments) {} }\n",
        start_milliseconds: 600,
        ..DEFAULTS
    };
    pub const PASCAL: Self = Self {
        name: "Pascal",
        extensions: &["pas", "pp", "dpr"],
        tool: Tool::new("Free Pascal", "FPC", "fpc", "-iV"),
        empty_program: "begin end.\n",
        compile: "-M{dialect} -O2 -Sgic -dONLINE_JUDGE -l- -v0ew {flags} \
            -FE{products} -o{executable} {source}",
        dialects: &["fpc", "delphi"],
        dialect_advice: "; it may need {$mode delphi}",
        checks: &["-O-", "-gl", "-Cr", "-Co"],
        warnings: &["is not initialized", "result does not seem to be set", "ange check"],
        ..DEFAULTS
    };
    pub const PYTHON: Self = Self {
        name: "Python",
        extensions: &["py", "py3"],
        tool: Tool::new("Python 3", "PYTHON", "python3 python py", "--version"),
        start_milliseconds: 300,
        ..DEFAULTS
    };
    pub const RUST: Self = Self {
        name: "Rust",
        extensions: &["rs"],
        tool: Tool::new("the Rust compiler", "RUSTC", "rustc", "--version"),
        empty_program: "fn main() {}\n",
        compile: "-Copt-level=3 -Awarnings --crate-name=solution --edition={dialect} {flags} \
            --emit=link={executable},dep-info={files_read} {source}",
        dialects: &["2024", "2021"],
        ..DEFAULTS
    };

    pub(crate) const ALL: [Self; 7] =
        [Self::C, Self::CPP, Self::GO, Self::JAVA, Self::PASCAL, Self::PYTHON, Self::RUST];

    /// Letter case does not count, except that `.C` is C++, as it is to GCC.
    pub(crate) fn of_file(file: &Path) -> Option<Self> {
        let extension = file.extension()?.to_str()?;
        let having = |name: &str| Self::ALL.into_iter().find(|it| it.extensions.contains(&name));
        having(extension).or_else(|| having(&extension.to_ascii_lowercase()))
    }

    pub(crate) fn extension(self) -> &'static str {
        self.extensions[0]
    }

    pub(crate) fn is_c_family(self) -> bool {
        self == Self::C || self == Self::CPP
    }
}

impl Tool {
    pub const C: Self = Language::C.tool;
    pub const RUST: Self = Language::RUST.tool;
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
