//! A supervised program on Linux or macOS. It runs in a session of its own.

#![allow(unsafe_code)]

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "macos.rs")]
mod system;

use super::job::{Ending, Sample, Usage};
use std::{
    ffi::CString,
    io, mem,
    os::unix::{
        ffi::OsStrExt,
        process::{CommandExt, ExitStatusExt},
    },
    path::{Path, PathBuf},
    process::{self, ChildStderr, ChildStdout, Command, ExitStatus},
    ptr,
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

/// Gives this process, with its signals and its status, to `command`. Returns only on an error.
pub fn become_program(command: &mut Command) -> io::Error {
    command.exec()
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

/// The bytes that can still be written in a folder, if its file system tells.
#[allow(clippy::unnecessary_cast)] // The types differ from system to system.
pub fn free_space(folder: &Path) -> Option<u64> {
    let path = CString::new(folder.as_os_str().as_bytes()).ok()?;
    // SAFETY: all zeros is a valid statvfs, and both pointers are to locals.
    let mut disk = unsafe { mem::zeroed::<libc::statvfs>() };
    let is_known = unsafe { libc::statvfs(path.as_ptr(), &mut disk) } == 0 && disk.f_blocks > 0;
    is_known.then(|| (disk.f_bavail as u64).saturating_mul(disk.f_frsize as u64))
}

/// The soft and the hard limit on a resource.
fn limit_on(resource: libc::c_int) -> libc::rlimit {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the pointer is to a local.
    unsafe { libc::getrlimit(resource as _, &mut limit) };
    limit
}

/// Sets the soft limit as near to `wanted` as the hard one lets it. macOS caps a stack at 65,520 KB.
fn set_limit(resource: libc::c_int, wanted: libc::rlim_t) {
    let rlim_max = limit_on(resource).rlim_max;
    // SAFETY: the pointer is to a local.
    unsafe {
        libc::setrlimit(resource as _, &libc::rlimit { rlim_cur: wanted.min(rlim_max), rlim_max })
    };
}

/// The most bytes of stack that a program can be given.
pub fn most_stack() -> u64 {
    limit_on(libc::RLIMIT_STACK as _).rlim_max as _
}

/// The most bytes of memory that a program can ask for.
pub fn most_memory() -> u64 {
    limit_on(libc::RLIMIT_AS as _).rlim_max.min(limit_on(libc::RLIMIT_DATA as _).rlim_max) as _
}

pub struct Child {
    id: libc::pid_t,
}

impl Child {
    pub fn prepare(command: &mut Command, stack: u64) {
        system::adopt_orphans();
        // SAFETY: these calls are safe between fork and exec.
        // A hook also makes std use fork, not vfork, which would pass on the supervisor's peak.
        unsafe {
            command.pre_exec(move || {
                libc::setsid();
                set_limit(libc::RLIMIT_CORE as _, 0);
                set_limit(libc::RLIMIT_STACK as _, stack as _);
                for ours in [libc::RLIMIT_AS, libc::RLIMIT_DATA, libc::RLIMIT_CPU] {
                    set_limit(ours as _, libc::RLIM_INFINITY);
                }
                Ok(())
            });
        }
    }

    pub fn adopt(process: process::Child, pipes: &(ChildStdout, ChildStderr)) -> io::Result<Self> {
        system::widen(&pipes.0);
        system::widen(&pipes.1);
        Ok(Self { id: process.id() as libc::pid_t })
    }

    pub fn wait(&self) -> io::Result<Ending> {
        let mut status = 0;
        // SAFETY: the pointer is to a local.
        while unsafe { libc::waitpid(self.id, &mut status, 0) } < 0 {
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(error);
            }
        }
        let status = ExitStatus::from_raw(status);
        Ok(status.code().map_or_else(|| Ending::Crashed(status.to_string()), Ending::Exited))
    }

    pub fn sample(&self, with_children: bool) -> Sample {
        system::sample(self.id, with_children)
    }

    /// Makes it crash, and tells whether that could be done.
    pub fn trip(&self) -> bool {
        // SAFETY: this signals only the program.
        unsafe { libc::kill(self.id, libc::SIGSEGV) == 0 }
    }

    pub fn kill(&self) {
        // SAFETY: this signals only the process group that the program leads.
        unsafe { libc::kill(-self.id, libc::SIGKILL) };
    }

    /// Kills what the program left behind, and gives what they all used.
    pub fn clean_up(&self) -> Usage {
        self.kill();
        // SAFETY: waitpid may be given a null pointer, and only our own children are signalled.
        while let reaped @ 0.. = unsafe { libc::waitpid(-1, ptr::null_mut(), libc::WNOHANG) } {
            if reaped > 0 {
                continue;
            }
            let kill = |&orphan: &libc::pid_t| unsafe { libc::kill(orphan, libc::SIGKILL) } == 0;
            if system::orphans().into_iter().filter(kill).count() == 0 {
                break;
            }
            unsafe { libc::waitpid(-1, ptr::null_mut(), 0) };
        }
        // SAFETY: all zeros is a valid rusage, and the pointer is to a local.
        let mut account = unsafe { mem::zeroed::<libc::rusage>() };
        unsafe { libc::getrusage(libc::RUSAGE_CHILDREN, &mut account) };
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        Usage {
            time: time(account.ru_utime) + time(account.ru_stime),
            memory: account.ru_maxrss as u64 * system::PEAK_UNIT,
        }
    }
}
