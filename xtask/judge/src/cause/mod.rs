//! Runs a failing input once more with run-time checks, and names the line that they stop at.

#[allow(dead_code)]
pub mod checks;
mod pascal;
mod sanitizers;

use crate::{
    judges::Language,
    process::{Invocation, Limits, Runner},
    program::Program,
    terminal::{clipped, shown},
};
use anyhow::Result;
use std::time::Duration;

/// Where a program first goes wrong.
#[derive(Clone)]
pub struct Cause {
    /// `FILE:LINE`, or the file alone if no line of it can be named.
    pub place: String,
    /// A sentence that starts with the place, and that line's text. It is safe to print.
    pub text: String,
}

/// What a closer look at one failing run showed.
#[derive(Clone, Default)]
pub struct Examination {
    /// Where the program died or stuck.
    pub cause: Option<Cause>,
    /// Other faults on the same input, which may have nothing to do with the failure.
    pub also_found: Vec<Cause>,
    /// All that a stuck or crashed program had printed, if the judged run lost some of it.
    pub printed: Option<Vec<u8>>,
}

/// Checks make frames several times as large, which must not pass for the program's own fault.
const ROOMY_STACK: u64 = 60 << 20;

pub fn find(program: &Program, input: &[u8], has_crashed: bool) -> Result<Option<Cause>> {
    let (Some(source), Some(build)) = (&program.source, &program.checked) else { return Ok(None) };
    let Some(checked) = build.ready() else { return Ok(None) };
    // A crash is sure to have a cause, so it is worth a longer wait.
    let time = Duration::from_secs(if has_crashed { 3 } else { 1 });
    let runner = Runner::new(input)?;
    // A crash that the roomy stack cures is an overflow of the program's own.
    let own = program.invocation.stack;
    for stack in [ROOMY_STACK.max(own)].into_iter().chain(has_crashed.then_some(own)) {
        let invocation = Invocation { stack, ..checked.clone() };
        let run = runner.run(&invocation, Limits { time, memory: 1 << 30 })?;
        let finding = if program.language == Some(Language::Pascal) {
            pascal::finding(
                source,
                &(String::from_utf8_lossy(&run.output).into_owned() + &run.errors),
            )
        } else if let Some(trouble) = sanitizers::trouble(&run.errors) {
            build.give_up(trouble);
            return Ok(None);
        } else {
            sanitizers::finding(source, &run.errors)
        };
        if let Some((place, sentence)) = finding {
            let (file, sentence) = (shown(&source.path), clipped(&sentence));
            return Ok(Some(match place {
                Some(place) => Cause { place: place.to_string(), text: place.saying(&sentence) },
                None => Cause { text: format!("{file}: {sentence}"), place: file },
            }));
        }
        if run.usage.time > time {
            break;
        }
    }
    Ok(None)
}
