//! A generator of the user's own.

use std::fs;

use anyhow::{Result, ensure};
use itertools::Itertools;
use jury_protocol::FULL_SIZE;
use runner::{Limits, Program, Run, Runner};

use crate::helper::Role;
use crate::source::{Built, Twin, dice};

/// If so many seeds all give one input, the generator ignores them.
const SEEDS_COMPARED: u64 = 8;

pub struct Generator(pub Built);

/// All that decides what a generator prints.
#[derive(Clone)]
pub struct Roll {
    pub seed: u64,
    pub size: usize,
    /// The first of its choices. The seed gives any that it needs beyond these.
    pub choices: Vec<u64>,
}

impl Generator {
    pub fn print(&self, runner: &mut Runner, seed: u64, size: usize, twin: Twin) -> Result<Vec<u8>> {
        Ok(Role::Generator.run(runner, &self.program(seed, size, twin), None, Limits::GENEROUS)?.0)
    }

    /// What it prints with that roll, the same roll with all the choices that it made, and how it ran.
    pub fn play(
        &self,
        runner: &mut Runner,
        roll: &Roll,
        most_choices: usize,
        limits: Limits,
    ) -> Result<(Vec<u8>, Roll, Run)> {
        let mut program = self.program(roll.seed, roll.size, Twin::Plain);
        program.variables.push((dice::MOST_CHOICES.to_owned(), most_choices.to_string()));
        let script = runner.file("script", dice::script(&roll.choices).as_bytes())?;
        // A generator that does not take our dice must not find their script in its input.
        let script = (!roll.choices.is_empty()).then_some(script.as_path());
        let (input, run) = Role::Generator.run(runner, &program, script, limits)?;
        let choices = dice::record(&String::from_utf8_lossy(&fs::read(runner.stderr()).unwrap_or_default()));
        Ok((input, Roll { choices, ..*roll }, run))
    }

    pub fn require_variety(&self, seed: u64) -> Result<()> {
        let mut runner = Runner::new()?;
        let inputs = (0..SEEDS_COMPARED)
            .map(|step| self.print(&mut runner, seed.wrapping_add(step), FULL_SIZE, Twin::Plain));
        ensure!(
            inputs.flatten().all_equal_value().is_err(),
            "the generator prints the same input for every seed, so this proves little. \
             It is called as `PROGRAM SEED SIZE`: start its random numbers from its first argument. \
             Or give its source file, if that uses `rand`, `mt19937` or Python's `random`"
        );
        Ok(())
    }

    fn program(&self, seed: u64, size: usize, twin: Twin) -> Program {
        let mut program = self.0.twin(twin).with([seed, size as u64]);
        program.variables.push((dice::SEED.to_owned(), seed.to_string()));
        program
    }
}
