//! A supervised program on Linux or macOS. It runs in a session of its own.

#![allow(unsafe_code)]

use super::job::{Ending, Usage};
use std::{
    io,
    os::unix::process::{CommandExt, ExitStatusExt},
    path::PathBuf,
    process::{Command, ExitStatus},
    time::Duration,
};

/// On Linux this still works after a build has replaced the file.
pub fn this_program() -> io::Result<PathBuf> {
    let link = PathBuf::from("/proc/self/exe");
    if link.exists() {
        Ok(link)
    } else {
        std::env::current_exe()
    }
}

/// The supervisor must live to kill its program.
pub fn shield_from_ctrl_c(supervisor: &mut Command) {
    supervisor.process_group(0);
}

/// Installs signal handlers, but leaves a hang-up ignored if it was, as under `nohup`.
pub fn keeping_ignored_hangup<T>(install: impl FnOnce() -> T) -> T {
    // SAFETY: only the default action and "ignore" are ever set, so no code of ours is called.
    let was_ignored = unsafe { libc::signal(libc::SIGHUP, libc::SIG_DFL) } == libc::SIG_IGN;
    let installed = install();
    if was_ignored {
        unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    }
    installed
}

pub struct Child {
    id: libc::pid_t,
}

impl Child {
    pub fn spawn(mut command: Command, stack: u64) -> io::Result<Self> {
        // SAFETY: these calls take no pointers but to a local, and are safe between fork and exec.
        unsafe {
            #[cfg(target_os = "linux")]
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
            // A hook also makes std use fork, not vfork, which would pass on the supervisor's peak.
            command.pre_exec(move || {
                libc::setsid();
                libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
                if stack > 0 {
                    let room = libc::rlimit { rlim_cur: stack as _, rlim_max: stack as _ };
                    libc::setrlimit(libc::RLIMIT_STACK, &room);
                }
                Ok(())
            });
        }
        Ok(Self { id: command.spawn()?.id() as libc::pid_t })
    }

    pub fn wait(&self) -> io::Result<(Ending, Usage)> {
        // SAFETY: all zeros is a valid rusage, and both pointers are to locals.
        let (mut status, mut account) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
        while unsafe { libc::wait4(self.id, &mut status, 0, &mut account) } < 0 {
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(error);
            }
        }
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        let usage = Usage {
            time: time(account.ru_utime) + time(account.ru_stime),
            memory: account.ru_maxrss as u64 * unit,
        };
        let status = ExitStatus::from_raw(status);
        Ok((
            status.code().map_or_else(|| Ending::Crashed(status.to_string()), Ending::Exited),
            usage,
        ))
    }

    /// What the program's processes have used so far, where `/proc` tells.
    pub fn sample(&self) -> Usage {
        let session = processes().filter(|process| process.session == self.id);
        session.fold(Usage::default(), |sum, Process { usage, .. }| Usage {
            time: sum.time + usage.time,
            memory: sum.memory + usage.memory,
        })
    }

    pub fn kill(&self) {
        // SAFETY: this signals only the process group that the program leads.
        unsafe { libc::kill(-self.id, libc::SIGKILL) };
    }

    /// Kills what the program left behind. On Linux those that left its group are now our children.
    pub fn clean_up(&self) {
        self.kill();
        // SAFETY: waitpid may be given a null pointer, and only our own children are signalled.
        while unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) } >= 0 {
            let children =
                processes().filter(|process| process.parent as u32 == std::process::id());
            let killed =
                children.filter(|child| unsafe { libc::kill(child.id, libc::SIGKILL) } == 0);
            if killed.count() == 0 {
                break;
            }
            unsafe { libc::waitpid(-1, std::ptr::null_mut(), 0) };
        }
    }
}

struct Process {
    id: libc::pid_t,
    parent: libc::pid_t,
    session: libc::pid_t,
    usage: Usage,
}

#[cfg(target_os = "linux")]
fn processes() -> impl Iterator<Item = Process> {
    use procfs_core::{process::Stat, FromRead};
    // SAFETY: sysconf only returns a number.
    let (ticks, page) =
        unsafe { (libc::sysconf(libc::_SC_CLK_TCK), libc::sysconf(libc::_SC_PAGESIZE)) };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(move |entry| {
        let stat = Stat::from_file(entry.path().join("stat")).ok()?;
        let cpu_ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
        let time = Duration::from_secs_f64(cpu_ticks as f64 / ticks as f64);
        let usage = Usage { time, memory: stat.rss * page as u64 };
        Some(Process { id: stat.pid, parent: stat.ppid, session: stat.session, usage })
    })
}

#[cfg(not(target_os = "linux"))]
fn processes() -> impl Iterator<Item = Process> {
    std::iter::empty()
}
