//! The ability to answer an input.

use crate::helper::{on_input, Helper};
use anyhow::{ensure, Result};
use maze_lab::Lab;
use maze_runner::process::Ending;
use std::time::Duration;

/// Every lab's oracle answers an input of this size in about 500 MB and ten seconds.
pub const LAB_MEGABYTES: usize = 16;

pub enum Oracle {
    Lab(&'static dyn Lab),
    Reference(Box<Helper>),
}

pub struct Answer {
    pub text: Vec<u8>,
    /// The CPU time that a reference took for it.
    pub time: Duration,
}

impl Oracle {
    /// A reference gets no more than `time`, if that is given.
    pub fn answer(&self, input: &[u8], time: Option<Duration>) -> Result<Answer> {
        match self {
            Self::Lab(lab) => {
                ensure!(input.len() <= LAB_MEGABYTES << 20, "it is larger than {LAB_MEGABYTES} MB");
                let text = lab.answers(input)?.into();
                Ok(Answer { text, time: Duration::ZERO })
            }
            Self::Reference(reference) => {
                let run =
                    reference.run(input, &[], time.map(|time| time + reference.short_limit()))?;
                if run.ending != Ending::Exited(0) {
                    return Err(reference.failure(&run, &on_input(input)));
                }
                Ok(Answer { text: run.output, time: run.usage.time })
            }
        }
    }

    /// Whether its answer counts before an answer file. A user's reference may be too slow
    /// for the tests that have one.
    pub fn outranks_files(&self) -> bool {
        matches!(self, Self::Lab(_))
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Lab(_) => "the oracle",
            Self::Reference(_) => "the reference",
        }
    }
}
