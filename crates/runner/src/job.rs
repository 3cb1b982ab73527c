//! What a runner asks of its warden, and what it gets back.

use std::ffi::OsString;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Paths travel as `OsString`s, because JSON takes a `PathBuf` only if it is Unicode.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub variables: Vec<(String, String)>,
    pub folder: OsString,
    pub stdin: Option<OsString>,
    pub stdout: Option<OsString>,
    pub stderr: OsString,
    pub limits: Limits,
}

/// What a program and its children may use together.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_kb: u64,
    pub memory: Memory,
    /// On Windows the executable sets this, and macOS allows no more than 64 MB.
    pub stack_kb: u64,
    pub output_bytes: u64,
}

/// The memory that counts against the limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Memory {
    /// What the program has touched.
    #[default]
    Resident,
    /// All that it has asked for, touched or not. macOS cannot tell, and counts what is resident.
    Mapped,
}

impl Limits {
    /// For generators, references, checkers and benchmarks, which only must not run wild.
    pub const GENEROUS: Limits = Limits {
        cpu: Duration::from_secs(30),
        memory_kb: 4 << 20,
        memory: Memory::Resident,
        stack_kb: 4 << 20,
        output_bytes: 1 << 30,
    };

    /// A program that waits uses no CPU, so waiting has a limit of its own.
    pub fn idle(self) -> Duration {
        self.cpu * 2 + Duration::from_millis(500)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    /// By a signal or an exception, with the system's words for it.
    Killed(String),
    OutOfTime,
    Idle,
    OutOfMemory,
    TooMuchOutput,
    TooManyProcesses,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_kb: u64,
}
