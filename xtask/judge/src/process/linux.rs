//! What Linux tells of running processes.

use crate::process::job::{Sample, Usage};
use libc::pid_t;
use procfs_core::{process::Stat, FromRead};
use std::{fs, os::fd::AsRawFd, time::Duration};

/// The unit of a peak of memory, in bytes.
pub const PEAK_UNIT: u64 = 1024;

/// Makes a process whose parent has died our own child, so that none can get away.
pub fn adopt_orphans() {
    // SAFETY: this only sets a flag.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
}

pub fn orphans() -> Vec<pid_t> {
    let is_ours = |process: &Stat| process.ppid as u32 == std::process::id();
    stats_in("/proc").filter(is_ours).map(|process| process.pid).collect()
}

/// A program then seldom has to wait for us to read.
pub fn widen(pipe: &impl AsRawFd) {
    // SAFETY: the pipe is open.
    unsafe { libc::fcntl(pipe.as_raw_fd(), libc::F_SETPIPE_SZ, 1 << 20) };
}

pub fn sample(program: pid_t, with_children: bool) -> Sample {
    // SAFETY: sysconf only returns a number.
    let (ticks_a_second, page) =
        unsafe { (libc::sysconf(libc::_SC_CLK_TCK), libc::sysconf(libc::_SC_PAGESIZE)) };
    let family = match with_children {
        true => descendants(),
        false => Vec::from_iter(Stat::from_file(format!("/proc/{program}/stat")).ok()),
    };
    let ticks = |one: &Stat| one.utime + one.stime + (one.cutime + one.cstime) as u64;
    let seconds = family.iter().map(ticks).sum::<u64>() as f64 / ticks_a_second as f64;
    // A sum would count twice the pages that a child shares with its parent.
    let memory = family.iter().map(|one| one.rss * page as u64).max().unwrap_or(0);
    let mut threads = family.iter().flat_map(|one| stats_in(&format!("/proc/{}/task", one.pid)));
    Sample {
        usage: Usage { time: Duration::from_secs_f64(seconds), memory },
        is_busy: with_children && threads.any(|thread| thread.state == 'R'),
    }
}

fn descendants() -> Vec<Stat> {
    let (mut others, mut family): (Vec<_>, _) = (stats_in("/proc").collect(), Vec::new());
    let mut parents = vec![std::process::id() as pid_t];
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |other| other.ppid == parent) {
            parents.push(child.pid);
            family.push(child);
        }
    }
    family
}

fn stats_in(folder: &str) -> impl Iterator<Item = Stat> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Stat::from_file(entry.path().join("stat")).ok())
}
