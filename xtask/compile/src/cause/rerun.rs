//! One run of a program under its watcher or its checks, in any language.

use super::{faults::Fault, loops::CallStack, notes, pascal};
use crate::{program::Program, Language};
use anyhow::Result;
use maze_runner::process::{Ending, Limits, Runner};
use std::time::Duration;

/// Checks make frames several times as large, which must not pass for the program's own fault.
const LARGER_STACK: u64 = 60 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// To see what the checks find, as quickly as can be.
    Check,
    /// To see where it dies, and what it had printed.
    Death { has_own_stack: bool },
    /// To see where it stays, and what it had printed.
    Loop,
}

#[derive(Default)]
pub struct Rerun {
    /// `None` if the program has no checked build that works here, so that nothing was run.
    pub ending: Option<Ending>,
    /// CPU time.
    pub time: Duration,
    pub output: Vec<u8>,
    /// In the order in which they happened.
    pub faults: Vec<Fault>,
    /// Where it was at moments shortly before a limit stopped it, if it had stopped reading.
    pub samples: Vec<CallStack>,
}

impl Rerun {
    pub fn of(program: &Program, input: &[u8], limits: Limits, purpose: Purpose) -> Result<Self> {
        let (Some(source), Some(checked)) = (program.source(), program.checked()) else {
            return Ok(Self::default());
        };
        let (mut watched, is_pascal) =
            (checked.clone(), program.language() == Some(Language::PASCAL));
        if purpose != (Purpose::Death { has_own_stack: true }) {
            watched.stack = watched.stack.max(LARGER_STACK);
        }
        watched.is_tripped_at_limit = purpose == Purpose::Loop && is_pascal;
        let variables = &mut watched.environment;
        variables.extend(program.invocation.environment.clone());
        variables
            .extend((purpose != Purpose::Check).then(|| ("JUDGE_KEEPS_OUTPUT".into(), "1".into())));
        variables
            .extend((purpose == Purpose::Loop).then(|| ("JUDGE_TAKES_SAMPLES".into(), "1".into())));
        let output_limit = (16 << 20) + 8 * input.len() as u64;
        let mut run = Runner::new(input)?.with_output_limit(output_limit).run(&watched, limits)?;
        let (faults, samples) = match is_pascal {
            true => pascal::read(source, &mut run),
            false => notes::read(source, watched.program.as_ref(), &run),
        };
        Ok(Self {
            ending: Some(run.ending),
            time: run.usage.time,
            output: run.output,
            faults,
            samples,
        })
    }
}
