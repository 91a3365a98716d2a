//! A supervised program on Linux or macOS. It runs in a session of its own.

#![allow(unsafe_code)]

use super::{Ending, Usage};
use std::{
    fs, io,
    os::unix::process::{parent_id, CommandExt, ExitStatusExt},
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

pub struct Child {
    id: libc::pid_t,
    /// The xtask that the supervisor works for.
    employer: u32,
}

impl Child {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let employer = parent_id();
        // SAFETY: these calls take no pointers but to a local, and are safe between fork and exec.
        unsafe {
            // Ctrl-C must end xtask alone, so that the supervisor lives to kill the program.
            libc::setpgid(0, 0);
            #[cfg(target_os = "linux")]
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
            // A hook also makes std use fork, not vfork, which would pass on the supervisor's peak.
            command.pre_exec(|| {
                libc::setsid();
                libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
                Ok(())
            });
        }
        Ok(Self { id: command.spawn()?.id() as libc::pid_t, employer })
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
        // SAFETY: sysconf only returns a number.
        let (ticks, page) =
            unsafe { (libc::sysconf(libc::_SC_CLK_TCK), libc::sysconf(libc::_SC_PAGESIZE)) };
        let session = processes().filter(|process| process.session == self.id);
        session.fold(Usage::default(), |usage, process| Usage {
            time: usage.time + Duration::from_secs_f64(process.cpu_ticks as f64 / ticks as f64),
            memory: usage.memory + process.resident_pages * page as u64,
        })
    }

    pub fn is_orphaned(&self) -> bool {
        parent_id() != self.employer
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
    cpu_ticks: u64,
    resident_pages: u64,
}

fn processes() -> impl Iterator<Item = Process> {
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(|entry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = String::from_utf8_lossy(&fs::read(entry.path().join("stat")).ok()?).into_owned();
        // Fields are numbered as in proc(5). The second is a name, which may hold anything.
        let fields: Vec<_> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let (parent, session) = (field(4)? as libc::pid_t, field(6)? as libc::pid_t);
        Some(Process {
            id,
            parent,
            session,
            cpu_ticks: field(14)? + field(15)?,
            resident_pages: field(24)?,
        })
    })
}
