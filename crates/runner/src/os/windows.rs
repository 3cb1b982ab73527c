//! Windows, where a family is a Job Object.
//!
//! A program joins its job before its first instruction, and whatever it starts is born there.
//! The job is measured and ended as a whole, through its handle.

#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::null_mut;
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use itertools::Itertools;
use os_display::Quoted;
use sysinfo::{Pid, ProcessesToUpdate};
use wait4::{ResUse, Wait4};
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::{self as status, HANDLE, NTSTATUS};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS,
    JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::{Usage, snapshot};
use crate::job::{Ending, Limits, Memory};

pub const IN_A_SHELL: &str = "cmd /c \"...\"";

/// The job counts it instead.
pub const REFUSES_MAPPED_MEMORY: bool = false;

/// A crash shows only as an exit code.
const CRASHES: [(NTSTATUS, &str); 6] = [
    (status::STATUS_ACCESS_VIOLATION, "access violation"),
    (status::STATUS_STACK_OVERFLOW, "stack overflow"),
    (status::STATUS_INTEGER_DIVIDE_BY_ZERO, "division by zero"),
    (status::STATUS_HEAP_CORRUPTION, "heap corruption"),
    (status::STATUS_STACK_BUFFER_OVERRUN, "aborted"),
    (status::STATUS_DLL_NOT_FOUND, "a DLL is missing"),
];

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    /// `ResumeThread` would need the main thread's handle, which `Child` keeps to itself.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// A backslash is part of a path here, so it is hidden from the splitter as a NUL, which no command has.
pub fn split(command: &str) -> Option<Vec<String>> {
    let words = shlex::split(&command.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// PowerShell passes quotes to a program in another way than to its own commands.
pub fn for_a_program(word: Quoted) -> Quoted {
    word.external(true)
}

pub fn shield_from_ctrl_c(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Programs inherit this mode, in which a crash opens no dialog that waits for a click.
pub fn become_warden() -> io::Result<()> {
    // SAFETY: it only sets flags of this process.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
    Ok(())
}

pub fn await_exit(child: &mut Child) {
    // An error comes up again when its usage is asked for.
    let _ = child.wait();
}

pub struct Family {
    job: Job,
    memory: Memory,
}

impl Family {
    /// The family and its leader, which is the program itself.
    ///
    /// The size of a stack is part of the executable here, so the limits change nothing at the start.
    pub fn start(mut command: Command, limits: Limits) -> Result<(Family, Child)> {
        // If the warden is killed, its handle closes and takes the family with it.
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut leader = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        if let Err(error) = resume_in(&job, &leader) {
            leader.kill()?;
            return Err(error);
        }
        Ok((Family { job, memory: limits.memory }, leader))
    }

    /// What the job's processes use together, at this moment.
    pub fn usage(&self) -> Usage {
        let ids = self.job.query_process_id_list().unwrap_or_default();
        let ids = ids.into_iter().map(Pid::from).collect_vec();
        let system = snapshot(ProcessesToUpdate::Some(&ids));
        let memory_kb = ids.iter().filter_map(|&id| system.process(id)).map(|it| it.memory() / 1024).sum();
        Usage { memory_kb, ..accounts(&self.job).unwrap_or_default() }
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open for as long as `self.job` lives.
        unsafe { TerminateJobObject(self.job.handle() as HANDLE, 1) };
    }

    /// Returns when nothing is left of the family.
    pub fn end(self, leader: Child) -> Result<(Option<Ending>, Usage)> {
        let ResUse { status, rusage } = leader.wait4()?;
        while accounts(&self.job)?.processes > 0 {
            self.kill();
            thread::sleep(Duration::from_millis(1));
        }
        let code = status.code().expect("every process has an exit code here");
        let ending = match CRASHES.iter().find(|(crash, _)| *crash == code) {
            Some((_, words)) => Ending::Killed(format!("exception {code:#X} ({words})")),
            None => Ending::Exited(code),
        };
        let bytes = match self.memory {
            Memory::Resident => rusage.maxrss,
            Memory::Mapped => rusage.maxrss.max(most_committed(&self.job)?),
        };
        Ok((Some(ending), Usage { memory_kb: bytes / 1024, ..accounts(&self.job)? }))
    }
}

fn resume_in(job: &Job, suspended: &Child) -> Result<()> {
    job.assign_process(suspended.as_raw_handle() as isize)?;
    // SAFETY: the handle is open for as long as the `Child` lives.
    let status = unsafe { NtResumeProcess(suspended.as_raw_handle()) };
    ensure!(status >= 0, "it would not start: status {status:#X}");
    Ok(())
}

/// The job's own count of its processes and their time, which includes those that have ended.
fn accounts(job: &Job) -> Result<Usage> {
    const NANOSECONDS_PER_TICK: u64 = 100;
    // `win32job` asks for the counts of I/O along with these, and Wine refuses that.
    // SAFETY: this is the type that answers this question.
    let accounts: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
        unsafe { ask(job, JobObjectBasicAccountingInformation)? };
    let ticks = (accounts.TotalUserTime + accounts.TotalKernelTime) as u64;
    let cpu = Duration::from_nanos(ticks * NANOSECONDS_PER_TICK);
    Ok(Usage { cpu, memory_kb: 0, processes: accounts.ActiveProcesses as usize })
}

/// The most bytes that the job's processes have been promised at one time.
fn most_committed(job: &Job) -> Result<u64> {
    // SAFETY: this is the type that answers this question.
    let limits: JOBOBJECT_EXTENDED_LIMIT_INFORMATION =
        unsafe { ask(job, JobObjectExtendedLimitInformation)? };
    Ok(limits.PeakJobMemoryUsed as u64)
}

/// # Safety
///
/// `T` must be the type with which Windows answers the question.
unsafe fn ask<T: Default>(job: &Job, question: JOBOBJECTINFOCLASS) -> Result<T> {
    let mut answer = T::default();
    let (place, size) = ((&raw mut answer).cast(), size_of::<T>() as u32);
    // SAFETY: the handle is open, and `place` has the type and the size that the question needs.
    let answered =
        unsafe { QueryInformationJobObject(job.handle() as HANDLE, question, place, size, null_mut()) };
    ensure!(answered != 0, io::Error::last_os_error());
    Ok(answer)
}
