//! A supervised program on Windows. It runs in a job, which dies with the supervisor.

#![allow(unsafe_code)]

use super::job::{Ending, Usage};
use std::{
    io,
    mem::size_of_val,
    os::windows::{
        io::{AsRawHandle, FromRawHandle, OwnedHandle},
        process::CommandExt,
    },
    path::PathBuf,
    process::Command,
    ptr,
    time::Duration,
};
use windows_sys::Win32::System::{JobObjects::*, ProcessStatus::*, Threading::*};

pub fn this_program() -> io::Result<PathBuf> {
    std::env::current_exe()
}

/// A run that Ctrl-C ended must not look like a crash.
pub fn shield_from_ctrl_c(supervisor: &mut Command) {
    supervisor.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Windows has no `nohup`.
pub fn keeping_ignored_hangup<T>(install: impl FnOnce() -> T) -> T {
    install()
}

pub struct Child {
    process: OwnedHandle,
    job: OwnedHandle,
}

impl Child {
    /// The size of the stack is the executable's own.
    pub fn spawn(mut command: Command, _stack: u64) -> io::Result<Self> {
        // SAFETY: the handles are checked or come from std, and the size is that of the local.
        unsafe {
            let job = CreateJobObjectW(ptr::null(), ptr::null());
            if job.is_null() {
                return Err(io::Error::last_os_error());
            }
            let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
            limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
            let size = size_of_val(&limits) as u32;
            SetInformationJobObject(
                job,
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size,
            );
            let child =
                Self { job: OwnedHandle::from_raw_handle(job), process: command.spawn()?.into() };
            AssignProcessToJobObject(job, child.process.as_raw_handle());
            Ok(child)
        }
    }

    pub fn wait(&self) -> io::Result<(Ending, Usage)> {
        let mut code = 0;
        // SAFETY: the handle is open, and the pointer is to a local.
        unsafe {
            WaitForSingleObject(self.process.as_raw_handle(), INFINITE);
            if GetExitCodeProcess(self.process.as_raw_handle(), &mut code) == 0 {
                return Err(io::Error::last_os_error());
            }
        }
        let is_exception = code >= 0xc000_0000;
        let ending = if is_exception {
            Ending::Crashed(format!("exception {code:#x}"))
        } else {
            Ending::Exited(code as i32)
        };
        Ok((ending, self.sample()))
    }

    pub fn sample(&self) -> Usage {
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let mut memory = PROCESS_MEMORY_COUNTERS::default();
        // SAFETY: the handles are open, and each size is that of the local it goes with.
        unsafe {
            let (kind, size) = (JobObjectBasicAccountingInformation, size_of_val(&account) as u32);
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                kind,
                (&raw mut account).cast(),
                size,
                ptr::null_mut(),
            );
            let size = size_of_val(&memory) as u32;
            K32GetProcessMemoryInfo(self.process.as_raw_handle(), &mut memory, size);
        }
        let time =
            Duration::from_nanos(100 * (account.TotalUserTime + account.TotalKernelTime) as u64);
        Usage { time, memory: memory.PeakWorkingSetSize as u64 }
    }

    pub fn kill(&self) {
        // SAFETY: the handles are open.
        unsafe {
            TerminateJobObject(self.job.as_raw_handle(), 1);
            TerminateProcess(self.process.as_raw_handle(), 1);
        }
    }

    pub fn clean_up(&self) {
        self.kill();
    }
}
