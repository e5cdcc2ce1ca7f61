//! Wraps Windows' calls on a job object in safe functions.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::Child;
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use windows_sys::core::BOOL;
use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};

use crate::run::watch::TICK;

/// Killed processes get this long to end.
const PATIENCE: Duration = Duration::from_secs(10);

#[link(name = "ntdll")]
extern "system" {
    /// Lets a suspended process run. std does not give the handle of a child's thread, which
    /// `ResumeThread` would need.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// A job object, whose processes are killed when it is closed, even by the death of this process.
pub struct JobObject(OwnedHandle);

impl JobObject {
    pub fn create() -> io::Result<Self> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // The second flag keeps a crash from waiting on a dialog box.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, bytes) = (JobObjectExtendedLimitInformation, size_of_val(&limits));
        // SAFETY: the handle is new and checked, and `limits` is the structure of its class.
        unsafe {
            let handle = CreateJobObjectW(null(), null());
            checked(BOOL::from(!handle.is_null()))?;
            let object = Self(OwnedHandle::from_raw_handle(handle));
            let limits = (&raw const limits).cast();
            checked(SetInformationJobObject(handle, class, limits, bytes as u32))?;
            Ok(object)
        }
    }

    /// Takes in a child that was started suspended, and lets it run.
    pub fn admit(&self, child: &Child) -> io::Result<()> {
        let (job, process) = (self.0.as_raw_handle(), child.as_raw_handle());
        // SAFETY: both handles are open for as long as they are borrowed.
        unsafe {
            checked(AssignProcessToJobObject(job, process))?;
            checked(BOOL::from(NtResumeProcess(process) >= 0))
        }
    }

    /// Kills every process, and waits until they have gone.
    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
        let start = Instant::now();
        while self.totals().ActiveProcesses > 0 && start.elapsed() < PATIENCE {
            std::thread::sleep(start.elapsed().min(TICK));
        }
    }

    /// Returns the CPU time of its processes. Every process faults pages in, so if none is counted,
    /// as under Wine, the system keeps no totals.
    pub fn cpu(&self) -> Option<Duration> {
        let totals = self.totals();
        let hundreds_of_nanoseconds = (totals.TotalUserTime + totals.TotalKernelTime) as u64;
        (totals.TotalPageFaultCount > 0)
            .then(|| Duration::from_nanos(100 * hundreds_of_nanoseconds))
    }

    /// Returns the most memory that its processes had committed at one time.
    pub fn peak_kib(&self) -> Option<u64> {
        let limits: JOBOBJECT_EXTENDED_LIMIT_INFORMATION =
            self.query(JobObjectExtendedLimitInformation);
        Some(limits.PeakJobMemoryUsed as u64 / 1024).filter(|&kib| kib > 0)
    }

    fn totals(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        self.query(JobObjectBasicAccountingInformation)
    }

    /// Asks the system about the job. The result is all zero if it does not answer.
    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let (job, mut answer) = (self.0.as_raw_handle(), T::default());
        let (place, bytes) = ((&raw mut answer).cast(), size_of::<T>() as u32);
        // SAFETY: it writes at most `bytes` bytes, and both structures asked for are all integers.
        unsafe { QueryInformationJobObject(job, class, place, bytes, null_mut()) };
        answer
    }
}

/// Returns the largest working set that one process has had.
pub fn peak_resident_kib(process: &OwnedHandle) -> Option<u64> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let bytes = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and it writes at most `bytes` bytes of integers.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, bytes) };
    Some(counters.PeakWorkingSetSize as u64 / 1024).filter(|&kib| kib > 0)
}

fn checked(result: BOOL) -> io::Result<()> {
    match result {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
