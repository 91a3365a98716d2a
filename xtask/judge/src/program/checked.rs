//! A second build of a program, with run-time checks. It is made only when a failure needs it.

use super::tool::attempt;
use crate::{process::Invocation, terminal::clipped};
use std::{process::Command, sync::OnceLock};

pub struct CheckedBuild {
    steps: Vec<Invocation>,
    program: Invocation,
    is_built: OnceLock<bool>,
    trouble: OnceLock<String>,
}

impl CheckedBuild {
    pub(super) fn new(steps: &[&Command], program: &Command) -> Self {
        let (is_built, trouble) = Default::default();
        Self {
            steps: steps.iter().map(|&step| step.into()).collect(),
            program: program.into(),
            is_built,
            trouble,
        }
    }

    /// Builds it, the first time. `None` if it cannot be had.
    pub fn ready(&self) -> Option<&Invocation> {
        let is_built = *self.is_built.get_or_init(|| {
            self.steps.iter().all(|step| {
                // This fails only on Ctrl-C, or in a way that the next run will report.
                let Ok(reply) = attempt(step) else { return false };
                if !reply.is_success {
                    let mut lines = reply.said.lines().filter(|line| !line.ends_with(':'));
                    self.give_up(lines.next().unwrap_or("the compiler failed"));
                }
                reply.is_success
            })
        });
        (is_built && self.trouble.get().is_none()).then_some(&self.program)
    }

    pub fn give_up(&self, reason: &str) {
        self.trouble.get_or_init(|| clipped(reason));
    }

    pub(super) fn trouble(&self) -> Option<String> {
        let reason = self.trouble.get()?;
        Some(format!(
            "The sanitizers are missing or unusable here, so no line can be named: {reason}"
        ))
    }
}
