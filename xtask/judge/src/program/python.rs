//! Python, whose syntax is checked before the first run.

use super::{
    built::{Built, Program},
    tool::{attempt, Tool},
    workshop::Workshop,
};
use anyhow::Result;
use std::{ffi::OsString, process::Command};

const CHECK: &str = include_str!("check_syntax.py");

pub fn build(workshop: &Workshop) -> Result<Built> {
    let (python, file) = (Tool::PYTHON.find()?, &workshop.source.path);
    let reply =
        attempt(&(&*python.command().args(&python.options).args(["-c", CHECK]).arg(file)).into())?;
    if !reply.is_success {
        return Ok(Err(reply.said));
    }
    let mut flags = workshop.users_flags(&python);
    // `py -3` is an option of the launcher's, which the interpreter would refuse.
    flags.retain(|flag| !flag.starts_with("-3"));
    // -B keeps __pycache__ out of the user's folder.
    Ok(Ok(Program::running(Command::new(path_of(reply.output)).arg("-B").args(flags).arg(file))))
}

#[cfg(unix)]
fn path_of(bytes: Vec<u8>) -> OsString {
    std::os::unix::ffi::OsStringExt::from_vec(bytes)
}

#[cfg(windows)]
fn path_of(bytes: Vec<u8>) -> OsString {
    let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect();
    std::os::windows::ffi::OsStringExt::from_wide(&units)
}
