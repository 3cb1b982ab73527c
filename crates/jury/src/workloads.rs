//! Inputs to time a solution on. All come from the generator.

use itertools::Itertools;

use crate::Workload;
use crate::dice::{Dice, Scale};
use crate::jury::{Framing, Jury};
use crate::shapes::Shape;

const SMALL_SIZE: usize = 20;
/// About as many cases as a judge's test has.
const JUDGE_CASES: usize = 10;
const BULK_BYTES: usize = 4 << 20;
const STRETCH: usize = 10;
const SHAPES: [(&str, Shape); 4] = [
    ("scattered", Shape::Scattered(0.3)),
    ("labyrinth", Shape::Labyrinth),
    ("switchback", Shape::Switchback),
    ("staircase", Shape::Staircase),
];

impl Jury {
    /// A small input, one at the limits, and large ones in each shape of maze.
    pub fn workloads(&self, seed: u64) -> Vec<Workload> {
        let is_single = self.framing == Framing::Single;
        let largest = |times, shape| Dice::new(seed, Scale::Largest { times, shape });
        let workload =
            |name, cases: &[String], is_stretched| Workload { name, input: self.framed(cases), is_stretched };

        let mut dice = largest(1, SHAPES[0].1);
        let count = if is_single { 1 } else { JUDGE_CASES.min(self.bulk).min(self.most_cases) };
        let at_limits = self.cases_from(&mut dice, count);
        let mut workloads = vec![
            Workload {
                name: "small".to_owned(),
                input: self.generate(seed, SMALL_SIZE),
                is_stretched: false,
            },
            workload("at the limits".to_owned(), &at_limits, false),
        ];
        for &(shape_name, shape) in if dice.used_shape { &SHAPES[..] } else { &SHAPES[..1] } {
            let ending = if dice.used_shape { format!(", {shape_name}") } else { String::new() };
            if !is_single {
                let cases = self.cases_from(&mut largest(1, shape), self.bulk);
                let has_too_many = cases.len() > self.most_cases;
                workloads.push(workload(format!("{} cases{ending}", cases.len()), &cases, has_too_many));
            } else if self.stretches {
                let case = self.cases_from(&mut largest(STRETCH, shape), 1);
                workloads.push(workload(format!("{STRETCH}x the limits{ending}"), &case, true));
            }
        }
        workloads.into_iter().unique_by(|workload| workload.input.clone()).collect()
    }

    /// `count` cases, or fewer if those already make a large input.
    fn cases_from(&self, dice: &mut Dice, count: usize) -> Vec<String> {
        let (mut cases, mut bytes) = (Vec::new(), 0);
        while cases.len() < count && bytes < BULK_BYTES {
            let case = dice.legal_case(self.generate);
            dice.tape.clear();
            bytes += case.len();
            cases.push(case);
        }
        cases
    }
}
