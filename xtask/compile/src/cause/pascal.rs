//! Reads how a Pascal program with range and overflow checks ended.

use super::{
    arrays,
    code::Code,
    faults::{Fault, Kind},
    loops::{most_frequent, Stack},
    rerun::Rerun,
};
use crate::source::Source;
use maze_runner::process::{Ending, Run};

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

const OUT_OF_RANGE: u8 = 201;
const BAD_ADDRESS: u8 = 216;

/// The run-time library writes its report to either stream, and only at the first fault.
pub fn read(source: &Source, mut run: Run) -> Rerun {
    let start_in = |said: &[u8]| {
        let marks = ["Runtime error ", "An unhandled exception"];
        marks.iter().find_map(|mark| said.windows(mark.len()).rposition(|at| at == mark.as_bytes()))
    };
    let has_failed = run.ending != Ending::Exited(0);
    let said = match start_in(&run.output).filter(|_| has_failed) {
        Some(start) => String::from_utf8_lossy(&run.output.split_off(start)).into(),
        None => run.errors,
    };
    let report = start_in(said.as_bytes()).filter(|_| has_failed).map_or("", |at| &said[at..]);
    let place = |frame: &str| {
        let (line, file) = frame.split_once(" line ")?.1.split_once(" of ")?;
        source.place(&format!("{file}:{line}"))
    };
    let stack: Stack = report.lines().filter_map(place).collect();
    let (faults, samples) = match run.ending.is_stopped() {
        // We made it crash, to see where it was.
        true => (Vec::new(), Vec::from_iter(Some(stack).filter(|stack| !stack.is_empty()))),
        false => (Vec::from_iter(fault(source, report, &stack)), Vec::new()),
    };
    Rerun { ending: run.ending, time: run.usage.time, output: run.output, faults, samples }
}

fn fault(source: &Source, report: &str, stack: &Stack) -> Option<Fault> {
    let &(number, _, meaning) = FAULTS.iter().find(|(number, name, _)| {
        report.starts_with(&format!("Runtime error {number} ")) || report.contains(name)
    })?;
    let place = if number == BAD_ADDRESS { most_frequent(stack.iter()) } else { stack.first() };
    let array = place
        .filter(|_| number == OUT_OF_RANGE)
        .and_then(|place| arrays::only_one_in_pascal(&Code::of(source, place), place.line));
    let sentence = array.map_or(meaning.into(), |array| format!("{meaning}; {array}"));
    Some(Fault { kind: Kind::Death, place: place.cloned(), sentence })
}
