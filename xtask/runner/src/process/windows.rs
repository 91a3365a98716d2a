//! A supervised program on Windows. It runs in a job, which dies with the supervisor.

#![allow(unsafe_code)]

use super::job::{Ending, Sample, Usage};
use std::{
    io,
    mem::size_of_val,
    os::windows::{
        ffi::OsStrExt,
        io::{AsRawHandle, FromRawHandle, OwnedHandle},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::{self, ChildStderr, ChildStdout, Command},
    ptr,
    time::Duration,
};
use windows_sys::Win32::{
    Foundation::*,
    Storage::FileSystem::GetDiskFreeSpaceExW,
    System::{
        Diagnostics::Debug::{SetErrorMode, SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX},
        JobObjects::*,
        ProcessStatus::*,
        Threading::*,
    },
};

pub fn this_program() -> io::Result<PathBuf> {
    std::env::current_exe()
}

/// A run that Ctrl-C ended must not look like a crash.
pub fn shield_from_ctrl_c(supervisor: &mut Command) {
    supervisor.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Runs `command`, leaves Ctrl-C to it, and exits with its status. Returns only on an error.
pub fn become_program(command: &mut Command) -> io::Error {
    unsafe extern "system" fn ignore(_: u32) -> i32 {
        1
    }
    // SAFETY: the handler does nothing. Unlike a null handler, it is not inherited.
    unsafe { windows_sys::Win32::System::Console::SetConsoleCtrlHandler(Some(ignore), 1) };
    match command.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(2)),
        Err(error) => error,
    }
}

/// Windows has no `nohup`.
pub fn keeping_ignored_hangup<T>(install: impl FnOnce() -> T) -> T {
    install()
}

/// The bytes that can still be written in a folder, if its file system tells.
pub fn free_space(folder: &Path) -> Option<u64> {
    let path: Vec<_> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut free = 0;
    // SAFETY: the path ends with a zero, and the other counts may be left out.
    let is_known =
        unsafe { GetDiskFreeSpaceExW(path.as_ptr(), &mut free, ptr::null_mut(), ptr::null_mut()) };
    (is_known != 0).then_some(free)
}

/// Windows has no `ulimit`.
pub fn most_stack() -> u64 {
    u64::MAX
}

pub fn most_memory() -> u64 {
    u64::MAX
}

pub struct Child {
    process: OwnedHandle,
    job: OwnedHandle,
}

impl Child {
    /// The size of the stack is the executable's own.
    pub fn prepare(_command: &mut Command, _stack: u64) {
        // The program inherits this, so it shows no dialog even before it is in the job.
        // SAFETY: this only sets flags.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
    }

    pub fn adopt(process: process::Child, _: &(ChildStdout, ChildStderr)) -> io::Result<Self> {
        // SAFETY: the handles are checked or come from std, and the size is that of the local.
        unsafe {
            let job = CreateJobObjectW(ptr::null(), ptr::null());
            if job.is_null() {
                return Err(io::Error::last_os_error());
            }
            let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
            limits.BasicLimitInformation.LimitFlags =
                JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
            let size = size_of_val(&limits) as u32;
            SetInformationJobObject(
                job,
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size,
            );
            let child = Self { job: OwnedHandle::from_raw_handle(job), process: process.into() };
            AssignProcessToJobObject(job, child.process.as_raw_handle());
            Ok(child)
        }
    }

    pub fn wait(&self) -> io::Result<Ending> {
        let mut code = 0;
        // SAFETY: the handle is open, and the pointer is to a local.
        unsafe {
            WaitForSingleObject(self.process.as_raw_handle(), INFINITE);
            if GetExitCodeProcess(self.process.as_raw_handle(), &mut code) == 0 {
                return Err(io::Error::last_os_error());
            }
        }
        let name = match code as NTSTATUS {
            STATUS_ACCESS_VIOLATION => "access violation",
            STATUS_STACK_OVERFLOW => "stack overflow",
            STATUS_INTEGER_DIVIDE_BY_ZERO => "division by zero",
            STATUS_DLL_NOT_FOUND | STATUS_ENTRYPOINT_NOT_FOUND | STATUS_INVALID_IMAGE_FORMAT => {
                return Err(io::Error::other(
                    "the program cannot load a DLL; put its compiler's folder first in PATH",
                ))
            }
            _ if code >> 28 == 0xc => "exception",
            _ => return Ok(Ending::Exited(code as i32)),
        };
        Ok(Ending::Crashed(format!("{name}, {code:#x}")))
    }

    pub fn sample(&self, _with_children: bool) -> Sample {
        Sample { usage: self.usage(), is_busy: false }
    }

    fn usage(&self) -> Usage {
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let mut memory = PROCESS_MEMORY_COUNTERS::default();
        let [mut made, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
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
            GetProcessTimes(
                self.process.as_raw_handle(),
                &mut made,
                &mut ended,
                &mut kernel,
                &mut user,
            );
        }
        let ticks =
            |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
        let of_job = (account.TotalUserTime + account.TotalKernelTime) as u64;
        // Wine keeps no account of a job.
        let time = Duration::from_nanos(100 * of_job.max(ticks(kernel) + ticks(user)));
        Usage { time, memory: memory.PeakWorkingSetSize as u64 }
    }

    /// Windows has no signal to make it crash with.
    pub fn trip(&self) -> bool {
        false
    }

    pub fn kill(&self) {
        // SAFETY: the handles are open.
        unsafe {
            TerminateJobObject(self.job.as_raw_handle(), 1);
            TerminateProcess(self.process.as_raw_handle(), 1);
        }
    }

    /// Kills what the program left behind, and gives what it used.
    pub fn clean_up(&self) -> Usage {
        self.kill();
        self.usage()
    }
}
