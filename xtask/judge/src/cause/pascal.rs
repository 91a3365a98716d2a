//! Reads how a Pascal program with range and overflow checks ended.

use crate::source::{Place, Source};

/// Each fault's number, its name in a program that uses `sysutils`, and what it means.
const FAULTS: [(u8, &str, &str); 8] = [
    (2, "File not found", "it opens a file that the judge does not have"),
    (106, "Invalid input", "it reads a number where the input has none"),
    (200, "EDivByZero", "it divides by zero"),
    (201, "ERangeError", "an index or a value is out of range"),
    (202, "EStackOverflow", "the stack overflows"),
    (203, "EOutOfMemory", "it runs out of memory"),
    (215, "EIntOverflow", "the arithmetic overflows"),
    (216, "EAccessViolation", "it uses a bad address, or the stack overflows"),
];

pub fn finding(source: &Source, said: &str) -> Option<(Option<Place>, String)> {
    let report = &said[said.rfind("Runtime error ").or(said.rfind("An unhandled exception"))?..];
    let (.., meaning) = FAULTS.iter().find(|(number, name, _)| {
        report.starts_with(&format!("Runtime error {number} ")) || report.contains(name)
    })?;
    let name = source.path.file_name()?.to_string_lossy();
    let line = report
        .lines()
        .filter(|frame| frame.ends_with(&*name))
        .find_map(|frame| frame.split_once(" line ")?.1.split_once(' ')?.0.parse().ok());
    Some((line.map(|line| source.line(line)), meaning.to_string()))
}
