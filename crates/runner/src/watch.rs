//! Holds what a program has used against its limits.

use std::ffi::OsString;
use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::job::{Ending, Job, Run};
use crate::os::Usage;

const MOST_PROCESSES: usize = 256;

/// The clock alone cannot tell a program that sleeps from one that shares a busy machine. But the
/// second keeps getting some CPU time, so a spell counts as idle only if it brought next to none.
const SPELL: Duration = Duration::from_millis(500);
const NEXT_TO_NONE: Duration = Duration::from_millis(5);

pub struct Watch {
    job: Job,
    started: Instant,
    peak: Usage,
    idle: Duration,
    spell_started: Instant,
    cpu_before_spell: Duration,
}

impl Watch {
    pub fn new(job: Job) -> Self {
        let (now, zero) = (Instant::now(), Duration::ZERO);
        Watch {
            job,
            started: now,
            peak: Usage::default(),
            idle: zero,
            spell_started: now,
            cpu_before_spell: zero,
        }
    }

    pub fn age(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn note(&mut self, usage: Usage) {
        self.peak.cpu = self.peak.cpu.max(usage.cpu);
        self.peak.memory_kb = self.peak.memory_kb.max(usage.memory_kb);
        self.peak.processes = self.peak.processes.max(usage.processes);
        if self.spell_started.elapsed() >= SPELL {
            if self.peak.cpu - self.cpu_before_spell < NEXT_TO_NONE {
                // Not the time that has passed: the whole machine may have been asleep.
                self.idle += SPELL;
            }
            (self.spell_started, self.cpu_before_spell) = (Instant::now(), self.peak.cpu);
        }
    }

    pub fn breach(&self) -> Option<Ending> {
        let Job { stdout, stderr, limits, .. } = &self.job;
        let is_too_long =
            |path: &OsString| fs::metadata(path).is_ok_and(|file| file.len() > limits.output_bytes);
        if self.peak.processes > MOST_PROCESSES {
            Some(Ending::TooManyProcesses)
        } else if self.peak.memory_kb > limits.memory_kb {
            Some(Ending::OutOfMemory)
        } else if stdout.iter().chain([stderr]).any(is_too_long) {
            Some(Ending::TooMuchOutput)
        } else if self.peak.cpu > limits.cpu {
            Some(Ending::OutOfTime)
        } else if self.idle >= limits.idle() {
            Some(Ending::Idle)
        } else {
            None
        }
    }

    /// A breach counts before the program's own `ending`, of which it may be the cause.
    /// A program that was stopped has none.
    pub fn finish(self, ending: Option<Ending>, ended: Instant) -> Result<Run> {
        let ending = self.breach().or(ending);
        Ok(Run {
            ending: ending.context("something else on this machine killed it, perhaps for lack of memory")?,
            cpu: self.peak.cpu,
            wall: ended - self.started,
            memory_kb: self.peak.memory_kb,
        })
    }
}
