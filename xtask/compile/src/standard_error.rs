//! The part of a program's standard error that is worth showing.

use maze_runner::{process::Ending, terminal::clipped};

const MOST_LINES: usize = 10;
/// Enough for the deepest trace that Java prints.
const LINES_READ: usize = 3000;
/// How many of a Java trace's innermost frames are kept.
const JAVA_FRAMES: usize = 3;

/// The last lines, without the library's frames and all but the innermost of Java's.
fn own_lines(errors: &str) -> Vec<&str> {
    let mut lines: Vec<_> = errors.trim_end().lines().rev().take(LINES_READ).collect();
    lines.reverse();
    let (mut kept, mut java_frames, mut in_python_library) = (Vec::new(), 0, false);
    for line in lines {
        let is_kept = if let Some(frame) = line.strip_prefix("\tat ") {
            let is_own = !["java.", "jdk.", "sun."].iter().any(|name| frame.starts_with(name));
            java_frames += usize::from(is_own);
            is_own && java_frames <= JAVA_FRAMES
        } else {
            java_frames = 0;
            in_python_library = match line.strip_prefix("  File \"") {
                Some(path) => {
                    ["/lib/python", "\\Lib\\", "<frozen"].iter().any(|mark| path.contains(mark))
                }
                None => in_python_library && line.starts_with("  "),
            };
            // Rust's advice is of no use, since the variable is not passed on.
            !in_python_library && !line.starts_with("note: run with `RUST_BACKTRACE")
        };
        if is_kept && !line.trim().is_empty() {
            kept.push(line);
        }
    }
    kept
}

/// How a run ended, with the type of any uncaught exception and the user's innermost line.
/// An exception's message is left out, since it often quotes the input.
pub fn crash_signature(ending: &Ending, errors: &str) -> String {
    const TRACE_STARTS: [&str; 6] =
        ["Traceback (", "Exception in thread", "terminat", " panicked at ", "panic: ", "Assertion"];
    let lines = own_lines(errors);
    let start = lines.iter().rposition(|line| TRACE_STARTS.iter().any(|it| line.contains(it)));
    let trace = &lines[start.unwrap_or(lines.len())..];
    // Python prints the innermost frame last, and the exception after it.
    let (line, exception) = match trace.iter().rposition(|line| line.starts_with("  File \"")) {
        Some(frame) => {
            let exception = trace[frame..].iter().find(|line| !line.starts_with(' '));
            (number_after(trace[frame], ", line "), exception.and_then(|it| it.split(':').next()))
        }
        None => {
            let is_type = |word: &&str| word.starts_with("java.") || word.starts_with("std::");
            let exception = trace.first().and_then(|it| it.split([' ', '\'']).find(is_type));
            (trace.iter().find_map(|line| number_after(line, ":")), exception)
        }
    };
    let exception = exception.unwrap_or_default().trim_end_matches(':');
    format!("{ending:?} {exception} {}", line.unwrap_or_default())
}

/// The first number that comes straight after `mark`.
fn number_after(line: &str, mark: &str) -> Option<usize> {
    let mut rests = line.split(mark).skip(1);
    rests.find_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
}

/// Its last lines, indented.
pub fn end_of(errors: &str) -> Option<String> {
    let kept = own_lines(errors);
    let start = kept.len().saturating_sub(MOST_LINES);
    // A long message must not push out the frame that it came from.
    let is_frame = |line: &&str| line.starts_with("  File \"") || line.contains(" panicked at ");
    let frame = kept.iter().rposition(is_frame).filter(|&at| at < start);
    let cut = (start > 0).then_some("...");
    let shown =
        frame.map(|at| kept[at]).into_iter().chain(cut).chain(kept[start..].iter().copied());
    let text: Vec<_> = shown.map(|line| format!("  {}", with_short_path(line))).collect();
    (!text.is_empty()).then(|| text.join("\n"))
}

/// A frame's line number comes after its path, which may be long.
fn with_short_path(line: &str) -> String {
    let here = std::env::current_dir().unwrap_or_default().join("");
    match here.to_str().filter(|_| here.parent().is_some()) {
        Some(here) => clipped(&line.replacen(here, "", 1)),
        None => clipped(line),
    }
}
