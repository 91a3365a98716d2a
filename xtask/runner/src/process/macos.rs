//! What macOS tells of running processes. It cannot hand us a program's orphans.

use crate::process::job::{Sample, Usage};
use libc::pid_t;
use std::{mem, os::fd::AsRawFd, time::Duration};

/// The unit of a peak of memory, in bytes.
pub const PEAK_UNIT: u64 = 1;

pub fn adopt_orphans() {}

pub fn orphans() -> Vec<pid_t> {
    Vec::new()
}

/// Its pipes grow by themselves.
pub fn widen(_pipe: &impl AsRawFd) {}

#[allow(deprecated)] // libc would have us take another crate for the clock's unit.
pub fn sample(program: pid_t, _with_children: bool) -> Sample {
    // SAFETY: all zeros is valid for both, and each pointer is to a local of the size given.
    let (task, unit) = unsafe {
        let mut task = mem::zeroed::<libc::proc_taskinfo>();
        let size = size_of_val(&task) as libc::c_int;
        libc::proc_pidinfo(program, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        let mut unit = mem::zeroed::<libc::mach_timebase_info>();
        libc::mach_timebase_info(&mut unit);
        (task, unit)
    };
    let ticks = task.pti_total_user + task.pti_total_system;
    let time = Duration::from_nanos(ticks * u64::from(unit.numer) / u64::from(unit.denom.max(1)));
    Sample {
        usage: Usage { time, memory: task.pti_resident_size },
        is_busy: task.pti_numrunning > 0,
    }
}
