//! What a checked build is made with. `program` builds it, and this module's siblings run it.

/// One way to check C and C++.
pub struct Checks {
    /// For the program, after its own.
    pub flags: &'static [&'static str],
    /// For `WATCH_C`, which is compiled alone in the program's language, and linked with it.
    pub watch_flags: &'static [&'static str],
}

pub const WATCH_C: &str = include_str!("watchers/watch.c");
/// The class `JudgeWatch`, which takes the name of the program's main class.
pub const WATCH_JAVA: &str = include_str!("watchers/JudgeWatch.java");
pub(super) const WATCH_PYTHON: &str = include_str!("watchers/watch.py");

pub const PASCAL: [&str; 4] = ["-O-", "-gl", "-Cr", "-Co"];

/// From Clang's DWARF 5, addr2line gives a header's line the name of the main file.
const DWARF_4: &str = "-gdwarf-4";

/// The program goes on after a fault, to show whether it dies there.
const SANITIZERS: Checks = Checks {
    flags: &[
        "-O0",
        DWARF_4,
        "-g1",
        "-w",
        "-fsanitize=address,bounds,return,signed-integer-overflow,integer-divide-by-zero",
        "-fsanitize-recover=address",
        "-D_GLIBCXX_ASSERTIONS",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
    ],
    watch_flags: &["-w", "-g0", "-DHAS_SANITIZERS"],
};

/// For a GCC without the sanitizers' libraries, such as MinGW. `-Wp` takes the options past the
/// driver, which would ask the linker for them. The watcher has the functions that the checks call.
const BARE_GCC: Checks = Checks {
    flags: &[
        "-O0",
        DWARF_4,
        "-g1",
        "-w",
        "-Wp,-fsanitize=bounds,-fsanitize=return",
        "-Wp,-fsanitize=signed-integer-overflow,-fsanitize=integer-divide-by-zero",
        "-D_GLIBCXX_DEBUG",
    ],
    watch_flags: &["-w", "-g0"],
};

const BARE_CLANG: Checks = Checks {
    flags: &[
        "-O0",
        DWARF_4,
        "-g1",
        "-w",
        "-fsanitize=array-bounds,return,signed-integer-overflow,integer-divide-by-zero",
        "-fno-sanitize-link-runtime",
        "-D_GLIBCXX_ASSERTIONS",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
    ],
    watch_flags: &["-w", "-g0"],
};

/// From the one that finds the most. The first that builds and starts is used.
pub fn for_c() -> &'static [Checks] {
    if cfg!(windows) {
        &[BARE_GCC, BARE_CLANG]
    } else {
        &[SANITIZERS, BARE_GCC, BARE_CLANG]
    }
}
