//! Turns addresses in a checked build into lines, with the tool that comes with its compiler.

use std::{
    collections::BTreeSet,
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

/// A command line on Windows holds 32 KB.
const MOST_ADDRESSES: usize = 3000;

/// `PATH:LINE`, or something else, for each address in order. Empty if no tool works.
pub fn locations(executable: &Path, addresses: &BTreeSet<&str>) -> Vec<String> {
    let (Some(folder), Some(name)) = (executable.parent(), executable.file_name()) else {
        return Vec::new();
    };
    let options: &[&str] = match env::consts::OS {
        "macos" => &["-fullPath", "-o"],
        "windows" => &["-j", ".text", "-e"],
        _ => &["-e"],
    };
    let ask = |tool: PathBuf| {
        let mut command = Command::new(tool);
        // MinGW's tools cannot open a path that the system's code page cannot spell.
        command.current_dir(folder).args(options).arg(name).stdin(Stdio::null());
        command.args(addresses.iter().take(MOST_ADDRESSES).map(|address| format!("0x{address}")));
        let reply = command.output().ok().filter(|reply| reply.status.success())?;
        let lines: Vec<_> = String::from_utf8_lossy(&reply.stdout).lines().map(location).collect();
        // One that is older than the compiler may know no line at all.
        lines.iter().any(|line| !line.is_empty()).then_some(lines)
    };
    tools().filter(|_| !addresses.is_empty()).find_map(ask).unwrap_or_default()
}

/// Those on the path, and then those beside a compiler that the user has named.
fn tools() -> impl Iterator<Item = PathBuf> {
    let names: &[&str] =
        if cfg!(target_os = "macos") { &["atos"] } else { &["addr2line", "llvm-addr2line"] };
    let compilers = ["CXX", "CC"].into_iter().filter_map(env::var_os).map(PathBuf::from);
    let beside =
        compilers.flat_map(move |path| names.iter().map(move |name| path.with_file_name(name)));
    names.iter().map(PathBuf::from).chain(beside)
}

/// Reads `a.cpp:3 (discriminator 2)` or `main (in checked) (a.cpp:3)`. Empty if it has no line.
fn location(line: &str) -> String {
    let line = match line.split_once(" (in ") {
        Some((_, rest)) => rest.split_once(") (").map_or("", |(_, at)| at.trim_end_matches(')')),
        None => line.split(" (discriminator").next().unwrap_or(line),
    };
    let number = line.rsplit(':').next().and_then(|number| number.parse::<usize>().ok());
    if number.is_some_and(|number| number > 0) { line } else { "" }.into()
}
