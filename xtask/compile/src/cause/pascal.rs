//! Reads how a Pascal program with range and overflow checks ended.

use super::{
    arrays,
    faults::{Fault, FaultKind},
    loops::{most_frequent, CallStack},
};
use crate::{Remark, Source};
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
pub fn read(source: &Source, run: &mut Run) -> (Vec<Fault>, Vec<CallStack>) {
    let start_in = |said: &[u8]| {
        let marks = ["Runtime error ", "An unhandled exception"];
        marks.iter().find_map(|mark| said.windows(mark.len()).rposition(|at| at == mark.as_bytes()))
    };
    let has_failed = run.ending != Ending::Exited(0);
    let said = match start_in(&run.output).filter(|_| has_failed) {
        Some(start) => String::from_utf8_lossy(&run.output.split_off(start)).into(),
        None => run.errors.clone(),
    };
    let report = start_in(said.as_bytes()).filter(|_| has_failed).map_or("", |at| &said[at..]);
    let place = |frame: &str| {
        let (line, file) = frame.split_once(" line ")?.1.split_once(" of ")?;
        source.place(&format!("{file}:{line}"))
    };
    let stack: CallStack = report.lines().filter_map(place).collect();
    match run.ending.is_stopped() {
        // We made it crash, to see where it was.
        true => (Vec::new(), Vec::from_iter(Some(stack).filter(|stack| !stack.is_empty()))),
        false => (Vec::from_iter(fault(report, &stack)), Vec::new()),
    }
}

fn fault(report: &str, stack: &CallStack) -> Option<Fault> {
    let &(number, _, meaning) = FAULTS.iter().find(|(number, name, _)| {
        report.starts_with(&format!("Runtime error {number} ")) || report.contains(name)
    })?;
    let place = if number == BAD_ADDRESS { most_frequent(stack.iter()) } else { stack.first() };
    let array = place.filter(|_| number == OUT_OF_RANGE).and_then(arrays::only_one_in_pascal);
    let sentence = array.map_or(meaning.into(), |array| format!("{meaning}; {array}"));
    Some(Fault { kind: FaultKind::Death, remark: Remark::new(place.cloned(), &sentence) })
}
