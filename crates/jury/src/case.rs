//! What all six problems share: an input is a list of cases, each with its own answer.

use std::marker::PhantomData;

use anyhow::Result;
use itertools::Itertools;
use rand::Rng;

use crate::reader::Reader;
use crate::{Checker, FULL_SIZE, Jury, Random, random};

/// How an input says where its cases end.
pub enum Framing {
    CountFirst,
    ClosedBy(&'static str),
}

pub trait Case: Clone {
    const FRAMING: Framing;
    const CHECKER: Option<Checker> = None;

    fn read(reader: &mut Reader) -> Result<Self>;
    fn write(&self) -> String;
    /// The output for this case when it is the `number`th, counted from 1.
    fn answer(&self, number: usize) -> String;
    fn random(random: &mut Random, size: usize) -> Self;
    fn simpler(&self) -> Vec<Self>;
    fn workloads(random: &mut Random) -> Vec<(&'static str, Vec<Self>)>;
}

/// A number from 1 up to the share `size` of `limit`, more often near the top.
pub fn scaled(random: &mut Random, size: usize, limit: usize) -> usize {
    let most = (limit * size).div_ceil(FULL_SIZE).max(2);
    if random.random_bool(0.3) { most } else { random.random_range(1..=most) }
}

pub fn repeat<T>(count: usize, make: impl FnMut() -> T) -> Vec<T> {
    std::iter::repeat_with(make).take(count).collect()
}

pub fn read_all<C: Case>(input: &str) -> Result<Vec<C>> {
    let mut reader = Reader::new(input);
    match C::FRAMING {
        Framing::CountFirst => {
            let [count] = reader.numbers::<usize, 1>()?;
            (0..count).map(|_| C::read(&mut reader)).collect()
        }
        Framing::ClosedBy(last_line) => {
            std::iter::from_fn(|| (!reader.closes_with(last_line)).then(|| C::read(&mut reader))).collect()
        }
    }
}

fn write_all<C: Case>(cases: &[C]) -> String {
    let body: String = cases.iter().map(C::write).collect();
    match C::FRAMING {
        Framing::CountFirst => format!("{}\n{body}", cases.len()),
        Framing::ClosedBy(last_line) => format!("{body}{last_line}\n"),
    }
}

/// The jury for inputs that list cases of type `C`.
pub struct Cases<C>(PhantomData<fn() -> C>);

impl<C> Cases<C> {
    pub const JURY: Self = Cases(PhantomData);
}

impl<C: Case> Jury for Cases<C> {
    fn generate(&self, seed: u64, size: usize) -> String {
        let random = &mut random(seed);
        write_all(&repeat(random.random_range(1..=4), || C::random(random, size)))
    }

    fn solve(&self, input: &str) -> Result<String> {
        Ok(read_all::<C>(input)?.iter().zip(1..).map(|(case, number)| case.answer(number)).collect())
    }

    fn shrink(&self, input: &str) -> Vec<String> {
        let cases = read_all::<C>(input).unwrap_or_default();
        let mut simpler = Vec::new();
        if cases.len() > 1 {
            simpler.extend(cases.iter().map(|case| vec![case.clone()]));
            // A fault that carries over between cases needs more than one.
            simpler.extend((0..cases.len()).map(|at| [&cases[..at], &cases[at + 1..]].concat()));
        }
        for (at, case) in cases.iter().enumerate() {
            simpler.extend(
                case.simpler().into_iter().map(|case| [&cases[..at], &[case], &cases[at + 1..]].concat()),
            );
        }
        simpler.iter().map(|cases| write_all(cases)).unique().collect()
    }

    fn workloads(&self, seed: u64) -> Vec<(&'static str, String)> {
        let workloads = C::workloads(&mut random(seed));
        workloads.into_iter().map(|(name, cases)| (name, write_all(&cases))).collect()
    }

    fn checker(&self) -> Option<Checker> {
        C::CHECKER
    }
}
