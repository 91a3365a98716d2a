//! How much stack a program gets. Unix is told at each run, and Windows reads the executable.

use super::Program;
use crate::judges::{LARGE_STACK, USUAL_STACK};
use anyhow::{Context, Result};
use maze_runner::process::{Ending, Invocation, Limits, Runner};
use std::{fs, path::Path};

impl Program {
    /// Lets it recurse as deeply as its memory allows, for a problem with no known judge.
    pub fn use_large_stack(&mut self) {
        // On a full disk it keeps its stack, and the next run reports the disk.
        let _ = self.set_stack(LARGE_STACK);
    }

    pub(super) fn set_stack(&mut self, bytes: u64) -> Result<()> {
        self.invocation = self.with_stack(self.invocation.clone(), bytes)?;
        Ok(())
    }

    pub(super) fn with_stack(&self, mut invocation: Invocation, bytes: u64) -> Result<Invocation> {
        // Java's stack is an option of the JVM's.
        invocation.stack = if invocation.is_java { 0 } else { bytes };
        if let Some(context) = self.context.as_ref().filter(|_| cfg!(windows) && self.is_native()) {
            let image = with_stack_reserve(fs::read(&invocation.program)?, bytes as u32);
            invocation.program = context.new_folder()?.join("solution.exe").into();
            fs::write(&invocation.program, image.context("the executable is damaged")?)?;
        }
        Ok(invocation)
    }

    /// Whether it is an executable that was compiled here.
    fn is_native(&self) -> bool {
        let executable = Path::new(&self.invocation.program);
        self.context.as_ref().is_some_and(|context| executable.starts_with(&context.folder))
    }

    /// A finding if it passes `input`, but not with the stack that the named judge is believed
    /// to give. It runs nothing for any other judge.
    pub fn stack_risk(&self, input: &[u8], limits: Limits) -> Result<Option<String>> {
        let Some(judge) = self.context.as_ref().and_then(|it| it.judge) else { return Ok(None) };
        let (stack, megabytes) = (judge.facts().stack, judge.facts().stack >> 20);
        if stack >= USUAL_STACK || !self.is_native() || self.invocation.stack == LARGE_STACK {
            return Ok(None);
        }
        let with_less = self.with_stack(self.invocation.clone(), stack)?;
        let has_crashed = match Runner::new(input)?.run(&with_less, limits)?.ending {
            Ending::Crashed(_) => true,
            Ending::Exited(status) => status != 0 && !self.has_no_status,
            _ => false,
        };
        Ok(has_crashed.then(|| {
            format!("A risk on {judge}: it crashes with the {megabytes} MB of stack that {judge} is believed to give")
        }))
    }
}

/// Sets `SizeOfStackReserve`, which stands at the same offset in 32-bit and 64-bit executables.
fn with_stack_reserve(mut image: Vec<u8>, bytes: u32) -> Option<Vec<u8>> {
    const HEADER_OFFSET_AT: usize = 0x3c;
    const RESERVE_IN_HEADER: usize = 96;
    let header = u32::from_le_bytes(*image.get(HEADER_OFFSET_AT..)?.first_chunk()?) as usize;
    *image.get_mut(header + RESERVE_IN_HEADER..)?.first_chunk_mut()? = bytes.to_le_bytes();
    Some(image)
}
