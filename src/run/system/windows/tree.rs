//! A run: the processes of one job object.

use std::io::{self, Read};
use std::os::windows::io::{AsHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::Arc;
use std::thread::Builder;
use std::time::{Duration, Instant};

use anyhow::Result;
use windows_sys::Win32::Foundation as status;
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::job_object::{peak_resident_kib, JobObject};
use crate::run::output::{Output, Stream};
use crate::run::watch::{Crash, Event, ProcessTree, Sample};
use crate::run::Job;

/// A job does not tell whether it waits for a core. After this long with no CPU time, it sleeps.
const DROWSY: Duration = Duration::from_secs(1);
/// How long a pipe may stay open, and silent, after the kill.
const LAST_WORDS: Duration = Duration::from_secs(5);

/// A message from one of the three threads that wait on the two pipes and on the first process.
enum News {
    Printed(Stream, Vec<u8>),
    Ended(i32),
}

pub struct Members {
    object: Arc<JobObject>,
    /// A handle to the first process, if its memory is measured by what is resident rather than by
    /// what it commits.
    by_residence: Option<OwnedHandle>,
    news: Receiver<News>,
    exit_code: Option<i32>,
    /// The CPU time, and when it last grew.
    progress: (Option<Duration>, Instant),
}

impl ProcessTree for Members {
    type Setting = Arc<JobObject>;

    fn start(mut command: Command, job: &Job, object: &Arc<JobObject>) -> io::Result<Self> {
        // The process starts suspended, so that it can start nothing outside the job. It has its
        // own group, so that Ctrl-C does not reach it.
        let flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP;
        let mut child = command.creation_flags(flags).spawn()?;
        object.admit(&child).inspect_err(|_| drop(child.kill()))?;
        let handle = job
            .commits_ahead
            .then(|| child.as_handle().try_clone_to_owned());
        let by_residence = handle.transpose()?;
        let (sender, news) = mpsc::sync_channel(16);
        forward(child.stdout.take(), Stream::Stdout, sender.clone())?;
        forward(child.stderr.take(), Stream::Stderr, sender.clone())?;
        Builder::new().spawn(move || {
            let code = child.wait().ok().and_then(|status| status.code());
            let _ = sender.send(News::Ended(code.unwrap_or(1)));
        })?;
        Ok(Self {
            object: Arc::clone(object),
            by_residence,
            news,
            exit_code: None,
            progress: (None, Instant::now()),
        })
    }

    fn wait(&mut self, time: Duration, output: &mut Output, _: &Self::Setting) -> Result<Event> {
        let deadline = Instant::now() + time;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            self.hear(left, output)?;
            if self.exit_code.is_some() {
                return Ok(Event::Ended);
            }
        }
        Ok(Event::Running)
    }

    fn sample(&mut self) -> Sample {
        let cpu = self.object.cpu();
        if cpu > self.progress.0 {
            self.progress = (cpu, Instant::now());
        }
        Sample {
            cpu,
            memory_kib: self
                .by_residence
                .as_ref()
                .map_or_else(|| self.object.peak_kib(), peak_resident_kib),
            asleep: self.progress.1.elapsed() > DROWSY,
        }
    }

    fn end(mut self, output: &mut Output) -> Result<(Option<Crash>, Sample)> {
        // A job counts a process as active until its last handle is closed, and the kill waits for that.
        let resident_kib = self
            .by_residence
            .take()
            .map(|process| peak_resident_kib(&process));
        self.object.kill();
        while self.hear(LAST_WORDS, output)? {}
        let mut last = self.sample();
        last.memory_kib = resident_kib.unwrap_or(last.memory_kib);
        Ok((crash(self.exit_code.unwrap_or(1)), last))
    }
}

impl Members {
    /// Deals with one piece of news. Returns whether any came within `time`.
    fn hear(&mut self, time: Duration, output: &mut Output) -> Result<bool> {
        match self.news.recv_timeout(time) {
            Ok(News::Printed(stream, bytes)) => output.take(stream, &bytes)?,
            Ok(News::Ended(code)) => self.exit_code = Some(code),
            Err(_) => return Ok(false),
        }
        Ok(true)
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: Stream,
    sender: SyncSender<News>,
) -> io::Result<()> {
    let mut pipe = pipe.ok_or(io::ErrorKind::BrokenPipe)?;
    Builder::new().spawn(move || {
        let mut buffer = [0; 1 << 15];
        while let Ok(len @ 1..) = pipe.read(&mut buffer) {
            let _ = sender.send(News::Printed(stream, buffer[..len].to_vec()));
        }
    })?;
    Ok(())
}

/// Turns an exit code into a crash. A process that crashes exits with the code of its exception.
fn crash(code: i32) -> Option<Crash> {
    let name = match code {
        0 => return None,
        -255.. => return Some(Crash::Code(code)),
        status::STATUS_ACCESS_VIOLATION => "access violation",
        status::STATUS_STACK_OVERFLOW => "stack overflow",
        status::STATUS_STACK_BUFFER_OVERRUN => "abort, or an overrun of an array on the stack",
        status::STATUS_HEAP_CORRUPTION => "heap corruption",
        status::STATUS_INTEGER_DIVIDE_BY_ZERO => "division by zero",
        status::STATUS_ILLEGAL_INSTRUCTION => "illegal instruction",
        status::STATUS_DLL_NOT_FOUND => "a missing DLL",
        _ => "an exception",
    };
    Some(Crash::Killed(format!("{name} ({code:#010X})")))
}
