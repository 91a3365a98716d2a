//! Turns a report of the address or undefined-behaviour sanitizer into a sentence.

use crate::source::{Place, Source};

const ADDRESS: &str = "ERROR: AddressSanitizer: ";
const UNDEFINED: &str = ": runtime error: ";

/// Why the sanitizers could not start, as happens under `ulimit -v`.
pub fn trouble(errors: &str) -> Option<&str> {
    let signs =
        ["ReserveShadowMemoryRange", "Shadow memory range", "ASan runtime", "error while loading"];
    errors.lines().take(3).find(|line| signs.iter().any(|sign| line.contains(sign)))
}

/// The run stops at its first finding, so the report is the last thing in `errors`.
pub fn finding(source: &Source, errors: &str) -> Option<(Option<Place>, String)> {
    if let Some((before, report)) = errors.rsplit_once(ADDRESS) {
        let frames = own_frames(source, report);
        let kind = report.split_whitespace().next()?;
        let mut place = frames.first();
        if kind == "stack-overflow" {
            // The innermost frame may be a helper's. The recursion is the one that repeats.
            place = frames.iter().rev().max_by_key(|a| frames.iter().filter(|b| a == b).count());
        }
        return Some((place.cloned(), address_fault(kind, before, report)));
    }
    let (before, report) = errors.rsplit_once(UNDEFINED)?;
    // The sanitizer prints a trace, which a program's own words would lack.
    report.contains("\n#0 ").then_some(())?;
    let named = source.place(before.lines().last()?);
    let place = named.or_else(|| own_frames(source, report).into_iter().next());
    Some((place, undefined_behaviour(report.lines().next()?)))
}

/// Those of the report's first trace that are the user's, from the innermost.
fn own_frames(source: &Source, report: &str) -> Vec<Place> {
    let is_frame = |line: &&str| line.starts_with('#');
    let trace = report.lines().skip_while(|line| !is_frame(line)).take_while(is_frame);
    trace.filter_map(|frame| source.place(frame.split_once(' ')?.1)).collect()
}

fn undefined_behaviour(message: &str) -> String {
    if let Some((index, array)) = message.split_once(" out of bounds for type ") {
        format!("{index} is out of bounds for an array of type {array}")
    } else if message.contains("with insufficient space") {
        "a pointer goes out of bounds of its array".into()
    } else if message.contains("reached the end of a value-returning function") {
        "this function returns nothing, though its type promises a value".into()
    } else {
        format!("undefined behaviour: {message}")
    }
}

fn address_fault(kind: &str, before: &str, report: &str) -> String {
    let verb = if report.contains("WRITE") { "writes" } else { "reads" };
    match kind {
        "ABRT" => abort(before),
        "stack-overflow" => {
            "stack overflow: the recursion is too deep, or local arrays are too large".into()
        }
        "SEGV" | "BUS" => format!(
            "it {verb} at a bad address, through a wild pointer or an index far out of bounds"
        ),
        "FPE" => "it divides by zero".into(),
        "heap-buffer-overflow" => {
            format!("it {verb} out of bounds of a container or an allocated block")
        }
        _ if kind.contains("buffer-") => {
            let local = report.lines().find(|line| line.contains("<== Memory access"));
            let global = report.split_once("global variable ").map(|(_, rest)| rest);
            let name = local.or(global).and_then(|text| text.split('\'').nth(1));
            // Between two globals, the report names both.
            let name = name.filter(|_| report.matches("global variable ").count() < 2);
            format!(
                "it {verb} out of bounds of {}",
                name.map_or("an array".into(), |name| format!("'{name}'"))
            )
        }
        _ if kind.contains("use-after") => {
            format!("it {verb} memory that is no longer its own ({kind})")
        }
        _ if report.contains("allocation-size-too-big") || report.contains("out-of-memory") => {
            "it asks for far too much memory".into()
        }
        _ => {
            let summary = report.split_once("SUMMARY: AddressSanitizer: ");
            let kind = summary.and_then(|(_, rest)| rest.split_whitespace().next()).unwrap_or(kind);
            format!("it misuses memory ({kind})")
        }
    }
}

/// `said` ends with what the library printed before it gave up.
fn abort(said: &str) -> String {
    let last: Vec<_> = said.lines().rev().take(6).collect();
    let after = |mark: &str| last.iter().find_map(|line| Some(line.split_once(mark)?.1.trim()));
    if let Some(exception) =
        after("after throwing an instance of ").or(after("uncaught exception of type "))
    {
        let what = after("what():").map(|what| format!(": {what}")).unwrap_or_default();
        format!("uncaught exception {exception}{what}")
    } else if let Some(check) = after(": Assertion '") {
        // The C++ library's own checks, which `assert` words with a backquote.
        if check.contains("empty()") {
            "it takes an element from an empty container".into()
        } else if check.contains("size()") {
            "an index is out of bounds for a container or a string".into()
        } else {
            format!("it misuses the library, whose check '{check}")
        }
    } else if after("Assertion ").is_some() {
        "this assertion fails".into()
    } else {
        "it aborts".into()
    }
}
