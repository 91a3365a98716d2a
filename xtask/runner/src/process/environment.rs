//! The variables that a program sees. Many would change what it does: `JAVA_TOOL_OPTIONS`,
//! `PYTHONOPTIMIZE`, `MALLOC_PERTURB_`, or a locale that writes 0,5 for a half.

use super::job::Invocation;
use std::ffi::{OsStr, OsString};

/// What programs and interpreters need in order to start and to find their libraries.
const NEEDED: [&str; 16] = [
    "PATH",
    "HOME",
    "TMPDIR",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "DYLD_FALLBACK_LIBRARY_PATH",
    "JAVA_HOME",
    "PYTHONHOME",
    // The rest are for Windows.
    "SYSTEMROOT",
    "SYSTEMDRIVE",
    "COMSPEC",
    "PATHEXT",
    "TEMP",
    "TMP",
    "USERPROFILE",
    "APPDATA",
];

/// Of two with one name, the later counts.
pub fn of(invocation: &Invocation) -> Vec<(OsString, OsString)> {
    let is_as_on_a_judge = !invocation.stays_here && invocation.folder.is_none();
    let is_passed_on = |name: &OsStr| match is_as_on_a_judge {
        true => NEEDED.iter().any(|needed| name.eq_ignore_ascii_case(needed)),
        // Printing a backtrace takes enough memory to turn an RE into an MLE.
        false => name != "RUST_BACKTRACE" && invocation.hidden.iter().all(|hidden| hidden != name),
    };
    let mut variables: Vec<_> =
        std::env::vars_os().filter(|(name, _)| is_passed_on(name)).collect();
    if is_as_on_a_judge {
        // In the plain C locale, Java cannot find a folder with a Chinese name.
        variables.push(("LANG".into(), "C.UTF-8".into()));
    }
    variables.extend(invocation.environment.iter().cloned());
    variables
}
