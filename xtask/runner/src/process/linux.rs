//! What Linux tells of running processes.

use crate::process::job::{Sample, Usage};
use libc::pid_t;
use std::{fs, os::fd::AsRawFd, path::Path, time::Duration};

/// The unit of a peak of memory, in bytes.
pub const PEAK_UNIT: u64 = 1024;

/// Makes a process whose parent has died our own child, so that none can get away.
pub fn adopt_orphans() {
    // SAFETY: this only sets a flag.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
}

pub fn orphans() -> Vec<pid_t> {
    let is_ours = |process: &Stat| process.parent as u32 == std::process::id();
    stats_in("/proc").filter(is_ours).map(|process| process.id).collect()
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
        false => Vec::from_iter(Stat::read(format!("/proc/{program}").as_ref())),
    };
    let seconds = family.iter().map(|one| one.ticks).sum::<u64>() as f64 / ticks_a_second as f64;
    // A sum would count twice the pages that a child shares with its parent.
    let memory = family.iter().map(|one| one.resident_pages * page as u64).max().unwrap_or(0);
    let mut threads = family.iter().flat_map(|one| stats_in(&format!("/proc/{}/task", one.id)));
    Sample {
        usage: Usage { time: Duration::from_secs_f64(seconds), memory },
        is_busy: with_children && threads.any(|thread| thread.is_running),
    }
}

fn descendants() -> Vec<Stat> {
    let (mut others, mut family): (Vec<_>, _) = (stats_in("/proc").collect(), Vec::new());
    let mut parents = vec![std::process::id() as pid_t];
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |other| other.parent == parent) {
            parents.push(child.id);
            family.push(child);
        }
    }
    family
}

fn stats_in(folder: &str) -> impl Iterator<Item = Stat> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Stat::read(&entry.path()))
}

/// A process or a thread.
struct Stat {
    id: pid_t,
    parent: pid_t,
    is_running: bool,
    /// CPU time, with that of the children that it has waited for.
    ticks: u64,
    resident_pages: u64,
}

impl Stat {
    fn read(folder: &Path) -> Option<Self> {
        let id = folder.file_name()?.to_str()?.parse().ok()?;
        let line = fs::read(folder.join("stat")).ok()?;
        // The second field is a name in brackets, which may hold anything.
        let after_name = str::from_utf8(line.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<_> = after_name.split_whitespace().collect();
        // By its number in proc(5).
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        Some(Self {
            id,
            parent: field(4)? as pid_t,
            is_running: fields[0] == "R",
            ticks: (14..=17).map(field).sum::<Option<u64>>()?,
            resident_pages: field(24)?,
        })
    }
}
