//! Puts what a checked build of C or C++ reports into a sentence.

use super::{
    arrays,
    loops::{most_frequent, CallStack},
};
use crate::{Remark, SourceLine};

#[derive(Clone, Copy, PartialEq)]
pub enum FaultKind {
    /// It may do no harm.
    Minor,
    /// It corrupts memory, and so may be behind whatever follows.
    Write,
    Freopen,
    MissingReturn,
    StackOverflow,
    /// Any other that a program does not survive.
    Death,
}

impl FaultKind {
    pub fn is_deadly(self) -> bool {
        !matches!(self, Self::Minor | Self::Write | Self::Freopen)
    }
}

pub struct Fault {
    pub kind: FaultKind,
    pub remark: Remark,
}

impl Fault {
    fn new(kind: FaultKind, stack: CallStack, sentence: &str) -> Self {
        Self { kind, remark: Remark::new(stack.into_iter().next(), sentence) }
    }
}

/// The fault that the program died of, in the best words that any check has for that line.
pub fn death(faults: &[Fault]) -> Option<Remark> {
    let (before, rest) = faults.split_at(faults.iter().position(|fault| fault.kind.is_deadly())?);
    let mut death = rest[0].remark.clone();
    let is_there = |fault: &&Fault| death.place.is_some() && fault.remark.place == death.place;
    if let Some(first) = before.iter().find(is_there) {
        death = first.remark.clone();
    } else if let Some(write) = before.iter().find(|fault| fault.kind == FaultKind::Write) {
        let place = write.remark.place.as_ref().map_or("it".into(), SourceLine::to_string);
        death.sentence += &format!(", perhaps because {place} had written out of bounds");
    }
    Some(death)
}

pub fn of_freopen(stack: CallStack, stream: &str) -> Fault {
    let sentence = match stream {
        "input" => "freopen replaces standard input, so the judge's input is never read",
        _ => "freopen replaces standard output, so the judge sees no answer",
    };
    Fault::new(FaultKind::Freopen, stack, sentence)
}

pub fn of_check(stack: CallStack, column: &str, message: &str) -> Fault {
    if let Some((index, array_type)) = message.split_once(" out of bounds for type ") {
        let index = index.to_lowercase();
        let (sizes, column) = (arrays::sizes_in(array_type), column.parse().unwrap_or(0));
        let range = match sizes.first().copied().flatten() {
            Some(size @ 1..) => format!(" (0 to {})", size - 1),
            _ => String::new(),
        };
        let indexed = stack.first().and_then(|place| arrays::indexed(place, column, &sizes));
        let (array, is_assigned) =
            indexed.unwrap_or((format!("an array of type {array_type}"), false));
        let kind = if is_assigned { FaultKind::Write } else { FaultKind::Minor };
        return Fault::new(kind, stack, &format!("{index} is out of bounds{range} for {array}"));
    }
    let (kind, sentence) = if message.contains("reached the end of a value-returning function") {
        (
            FaultKind::MissingReturn,
            "this function returns nothing, though its type promises a value",
        )
    } else if message.to_lowercase().contains("division by zero") {
        (FaultKind::Death, "it divides by zero")
    } else {
        (FaultKind::Minor, "the arithmetic overflows its signed type")
    };
    Fault::new(kind, stack, sentence)
}

/// `report` is the address sanitizer's, with tabs for its line ends.
pub fn of_access(stack: CallStack, report: &str) -> Fault {
    let what = report.split('\t').next().unwrap_or_default();
    let is_about = |signs: &[&str]| signs.iter().any(|sign| what.contains(sign));
    let (kind, verb) = if report.contains("WRITE") {
        (FaultKind::Write, "writes")
    } else {
        (FaultKind::Minor, "reads")
    };
    let (kind, sentence) = if is_about(&["heap-buffer-", "container-overflow"]) {
        (kind, format!("it {verb} out of bounds of a container or an allocated block"))
    } else if is_about(&["buffer-"]) {
        let describe = |name| match stack.first() {
            Some(place) => arrays::described(place, name),
            None => format!("'{name}'"),
        };
        let array = variable_in(report).map_or("an array".into(), describe);
        (kind, format!("it {verb} out of bounds of {array}"))
    } else if is_about(&["use-after"]) {
        (kind, format!("it {verb} memory that is no longer its own"))
    } else if is_about(&["double-free", "attempting free"]) {
        (FaultKind::Death, "it frees memory that is not its own, or no longer".into())
    } else if is_about(&["allocation size", "out of memory", "failed to allocate"]) {
        (FaultKind::Death, "it asks for far too much memory".into())
    } else if is_about(&["param-overlap"]) {
        (FaultKind::Minor, "it copies between ranges that overlap".into())
    } else {
        (kind, format!("it {verb} at a bad address"))
    };
    Fault::new(kind, stack, &sentence)
}

/// The variable that an access has just missed.
fn variable_in(report: &str) -> Option<&str> {
    let lines = || report.split('\t');
    let distance = |line: &str| line.split_once(" is located ")?.1.split(' ').next()?.parse().ok();
    let local = lines().find(|line| line.contains("<== Memory access"));
    // Between two globals, it names both.
    let globals = lines().filter(|line| line.contains("global variable '"));
    let global = globals.min_by_key(|line| distance(line).unwrap_or(u64::MAX));
    let name = local.or(global)?.split('\'').nth(1)?;
    // A string constant has a name such as `*.LC3`.
    name.starts_with(|c: char| c.is_alphabetic() || c == '_').then_some(name)
}

/// `errors` ends with what the library printed before it gave up.
pub fn of_death(stack: CallStack, how: &str, errors: &str) -> Fault {
    let sentence = match how {
        "overflow" => {
            let sentence =
                "stack overflow: the recursion is too deep, or local arrays are too large";
            // The innermost frame may be a helper's. The recursion is the one that repeats.
            let place = most_frequent(stack.iter()).cloned();
            return Fault { kind: FaultKind::StackOverflow, remark: Remark::new(place, sentence) };
        }
        "address" => {
            "it uses a bad address, through a wild pointer or an index far out of bounds".into()
        }
        "division" => "it divides by zero".into(),
        _ => abort(errors),
    };
    Fault::new(FaultKind::Death, stack, &sentence)
}

fn abort(errors: &str) -> String {
    // The library's debugging mode describes each object after its message.
    let last: Vec<_> = errors.lines().rev().take(25).collect();
    let after = |mark: &str| last.iter().find_map(|line| Some(line.split_once(mark)?.1.trim()));
    // It also wraps that message.
    let unwrapped =
        last.iter().rev().flat_map(|line| line.split_whitespace()).collect::<Vec<_>>().join(" ");
    let attempt =
        unwrapped.split_once("rror: attempt to ").and_then(|(_, rest)| rest.split('.').next());
    // libstdc++ quotes its own checks so, and `assert` uses a backquote.
    let check = after(": Assertion '").or(attempt).or(after("Hardening"));
    if let Some(exception) = after("after throwing an instance of ") {
        let what = after("what():").map(|what| format!(": {what}")).unwrap_or_default();
        format!("uncaught exception {exception}{what}")
    } else if let Some(said) = after("uncaught exception of type ") {
        let (exception, what) = said.split_at(said.find(": ").unwrap_or(said.len()));
        format!("uncaught exception '{exception}'{what}")
    } else if let Some(check) = check.or(after(": assertion ")) {
        if check.contains("empty") {
            "it takes an element from an empty container".into()
        } else if check.contains("size()") || check.contains("bounds") {
            "an index is out of bounds for a container or a string".into()
        } else {
            format!("it misuses the library, whose check fails: {check}")
        }
    } else if after("Assertion ").is_some() {
        "this assertion fails".into()
    } else {
        "it aborts".into()
    }
}
