//! A second build of a program, with run-time checks. There may be several ways to make it.

use super::{recipe::Reply, stack};
use anyhow::Result;
use maze_runner::{process::Invocation, terminal::clipped};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// How to run it, or what its compiler said.
pub type Outcome = Result<Result<Invocation, String>>;

pub struct CheckedBuild {
    ways: usize,
    build: Box<dyn Fn(usize) -> Outcome + Send + Sync>,
    /// That of the judged build, where it is the executable's own.
    pub(super) stack: Option<u64>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    tried: usize,
    ready: Option<Invocation>,
    /// What was wrong with the best way.
    trouble: Option<String>,
}

impl CheckedBuild {
    /// `build` is given the number of a way, from the best.
    pub(super) fn new(
        ways: usize,
        build: impl Fn(usize) -> Outcome + Send + Sync + 'static,
    ) -> Self {
        Self { ways, build: Box::new(build), stack: None, state: Mutex::default() }
    }

    /// Builds it, the first time. `None` if it cannot be had.
    pub fn ready(&self) -> Option<Invocation> {
        let mut state = self.state();
        while state.ready.is_none() && state.tried < self.ways {
            // An error is Ctrl-C, or a fault of the machine's that the next run will report.
            match self.build_with_stack(state.tried).ok()? {
                Ok(invocation) => state.ready = Some(invocation),
                Err(said) => {
                    let reason = said.lines().find(|line| !line.ends_with(':'));
                    state.trouble.get_or_insert(clipped(reason.unwrap_or("the compiler failed")));
                }
            }
            state.tried += 1;
        }
        state.ready.clone()
    }

    fn build_with_stack(&self, way: usize) -> Outcome {
        let mut built = (self.build)(way)?;
        if let (Ok(invocation), Some(bytes)) = (&mut built, self.stack) {
            stack::give(invocation, bytes)?;
        }
        Ok(built)
    }

    /// Drops a build that `ready` gave, which cannot start here. The next way is then tried.
    pub fn give_up(&self, failed: &Invocation, reason: &str) {
        let mut state = self.state();
        // Another thread may have replaced it already.
        state.ready.take_if(|ready| ready.program == failed.program);
        state.trouble.get_or_insert(clipped(reason));
    }

    pub(super) fn trouble(&self) -> Option<String> {
        let state = self.state();
        let reason = state.trouble.as_ref().filter(|_| state.ready.is_none())?;
        Some(format!("No checked build can be made here, so no line can be named: {reason}"))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn executable_with_checks(reply: &Reply) -> Outcome {
    let invocation = Invocation { program: reply.executable().into(), ..Invocation::default() };
    Ok(if reply.is_success { Ok(invocation) } else { Err(reply.said.clone()) })
}
