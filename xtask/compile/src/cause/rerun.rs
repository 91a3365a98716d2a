//! One run of a program under its watcher or its checks, in any language.

use super::{checks::WATCH_PYTHON, faults::Fault, loops::Stack, notes, pascal};
use crate::{judges::Language, program::Program};
use anyhow::Result;
use maze_runner::process::{Ending, Invocation, Limits, Run, Runner};
use std::time::Duration;

/// Checks make frames several times as large, which must not pass for the program's own fault.
const ROOMY_STACK: u64 = 60 << 20;
const OUTPUT_LIMIT: u64 = 16 << 20;

const SANITIZER_OPTIONS: [&str; 4] = [
    // The watcher takes the reports and the signals, and names the lines.
    "halt_on_error=0:symbolize=0:print_legend=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0",
    // None of these goes wrong on a judge.
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0",
    // These cost much time or memory.
    "quarantine_size_mb=8:malloc_context_size=0:detect_stack_use_after_return=0",
    "allocator_may_return_null=1",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// To see what the checks find, as quickly as can be.
    Check,
    /// To see where it dies, and what it had printed.
    Death { has_own_stack: bool },
    /// To see where it stays, and what it had printed.
    Loop,
}

pub struct Rerun {
    pub ending: Ending,
    /// CPU time.
    pub time: Duration,
    pub output: Vec<u8>,
    /// In the order in which they happened.
    pub faults: Vec<Fault>,
    /// Where it was at moments shortly before a limit stopped it, if it had stopped reading.
    pub samples: Vec<Stack>,
}

impl Rerun {
    /// `None` if the program has no checked build that works here.
    pub fn of(
        program: &Program,
        input: &[u8],
        limits: Limits,
        purpose: Purpose,
    ) -> Result<Option<Self>> {
        let Some(source) = &program.source else { return Ok(None) };
        while let Some(watched) = watched(program, purpose) {
            let output_limit = OUTPUT_LIMIT + 8 * input.len() as u64;
            let run = Runner::new(input)?.with_output_limit(output_limit).run(&watched, limits)?;
            if let (Some(build), Some(trouble)) = (&program.checked, trouble(&run)) {
                build.give_up(&watched, trouble);
                continue;
            }
            return Ok(Some(match program.language {
                Some(Language::Pascal) => pascal::read(source, run),
                _ => notes::read(source, &watched, run),
            }));
        }
        Ok(None)
    }
}

fn watched(program: &Program, purpose: Purpose) -> Option<Invocation> {
    let own = &program.invocation;
    if program.language == Some(Language::Python) {
        let (mut watched, script) = (own.clone(), own.arguments.len().checked_sub(1)?);
        watched.arguments.splice(script..script, ["-u", "-c", WATCH_PYTHON].map(Into::into));
        return Some(watched);
    }
    let mut watched = program.checked.as_ref()?.ready()?.to_owned();
    watched.stack = match purpose {
        Purpose::Death { has_own_stack: true } => own.stack,
        _ => ROOMY_STACK.max(own.stack),
    };
    watched.is_tripped_at_limit =
        purpose == Purpose::Loop && program.language == Some(Language::Pascal);
    let mut variables = vec![
        ("ASAN_OPTIONS", SANITIZER_OPTIONS.join(":")),
        ("UBSAN_OPTIONS", "symbolize=0".into()),
    ];
    variables.extend((purpose != Purpose::Check).then(|| ("JUDGE_KEEPS_OUTPUT", "1".into())));
    variables.extend((purpose == Purpose::Loop).then(|| ("JUDGE_TAKES_SAMPLES", "1".into())));
    watched.environment.clone_from(&own.environment);
    watched.environment.extend(variables.into_iter().map(|(k, v)| (k.into(), v.into())));
    Some(watched)
}

/// Why the sanitizers could not start, as happens under `ulimit -v`.
fn trouble(run: &Run) -> Option<&str> {
    let signs =
        ["ReserveShadowMemoryRange", "Shadow memory range", "ASan runtime", "error while loading"];
    let mut lines = run.errors.lines().take(3).filter(|_| run.ending != Ending::Exited(0));
    lines.find(|line| signs.iter().any(|sign| line.contains(sign)))
}
