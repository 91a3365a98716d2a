//! How much stack a program gets. Unix is told at each run, and Windows reads the executable.

use super::built::Program;
use crate::judges::{Language, Stack};
use anyhow::{Context, Result};
use maze_runner::process::{Ending, Invocation, Limits, Runner};
use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::Path,
};

pub const USUAL: u64 = 8 << 20;
/// For a judge whose stack only the memory limit bounds, or a `#pragma` that asks for one.
pub const LARGE: u64 = 256 << 20;

impl Program {
    /// Lets it recurse as deeply as its memory allows, for a problem with no known judge.
    pub fn use_large_stack(&mut self) {
        // This writes four bytes over four that were written a moment ago.
        let _ = self.set_stack(LARGE);
    }

    pub(super) fn set_stack(&mut self, bytes: u64) -> Result<()> {
        match self.language {
            // Its stack is an option of the JVM's.
            Some(Language::Java) => {}
            None | Some(Language::Python) => self.invocation.stack = bytes,
            Some(_) => {
                give(&mut self.invocation, bytes)?;
                self.checked.iter_mut().for_each(|checked| checked.stack = Some(bytes));
            }
        }
        Ok(())
    }

    /// A finding if it passes `input`, but not with the stack that the named judge is believed
    /// to give. It runs nothing for any other judge.
    pub fn stack_risk(&self, input: &[u8], limits: Limits) -> Result<Option<String>> {
        let Some(workshop) = &self.workshop else { return Ok(None) };
        let Some(judge) = workshop.judge else { return Ok(None) };
        let Stack::Believed { megabytes } = judge.facts().stack else { return Ok(None) };
        let is_native = !matches!(workshop.language, Language::Java | Language::Python);
        if !is_native || self.invocation.stack == LARGE {
            return Ok(None);
        }
        let mut cramped = self.invocation.clone();
        if cfg!(windows) {
            cramped.program = workshop.new_folder()?.join("solution.exe").into();
            fs::copy(&self.invocation.program, &cramped.program)?;
        }
        give(&mut cramped, megabytes << 20)?;
        let has_crashed = match Runner::new(input)?.run(&cramped, limits)?.ending {
            Ending::Crashed(_) => true,
            Ending::Exited(status) => status != 0 && !self.has_no_status,
            _ => false,
        };
        Ok(has_crashed.then(|| {
            format!("A risk on {judge}: it crashes with the {megabytes} MB of stack that {judge} is believed to give")
        }))
    }
}

/// `invocation` runs an executable that was compiled here.
pub fn give(invocation: &mut Invocation, bytes: u64) -> Result<()> {
    invocation.stack = bytes;
    if cfg!(windows) {
        write_reserve(invocation.program.as_ref(), bytes as u32)
            .context("cannot set the size of the program's stack")?;
    }
    Ok(())
}

/// Sets `SizeOfStackReserve`, which stands at the same offset in 32-bit and 64-bit executables.
fn write_reserve(executable: &Path, bytes: u32) -> io::Result<()> {
    const HEADER_OFFSET_AT: u64 = 0x3c;
    const RESERVE_IN_HEADER: u64 = 96;
    let (mut file, mut header) = (File::options().read(true).write(true).open(executable)?, [0; 4]);
    file.seek(SeekFrom::Start(HEADER_OFFSET_AT))?;
    file.read_exact(&mut header)?;
    file.seek(SeekFrom::Start(u64::from(u32::from_le_bytes(header)) + RESERVE_IN_HEADER))?;
    file.write_all(&bytes.to_le_bytes())
}
