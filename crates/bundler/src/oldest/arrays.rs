//! `for step in STEPS` needs Rust 1.53 if `STEPS` is an array. Only the compiler knows that, so each
//! loop is given a call that is deprecated for arrays alone, and its warnings tell.

use std::ops::Range;

use crate::compiler::{self, Report};
use crate::text::{Edit, Text};

const NOTE: &str = "`for` over an array without `&` needs Rust 1.53";

/// The inherent method wins where it applies.
const PROBE: &str = "
struct LoopedOver_<T>(T);
impl<T, const N: usize> LoopedOver_<&[T; N]> { #[deprecated = \"NOTE\"] fn probe(&self) {} }
trait NoArray_ { fn probe(&self) {} }
impl<T> NoArray_ for LoopedOver_<T> {}
";

/// `file` with a probe on each of the expressions that `loops` run over.
pub fn probed(file: &Text, loops: &[Range<usize>]) -> Text {
    let probe = |over: &Range<usize>| {
        let call = "{ looped_over => { use crate::NoArray_ as _; crate::LoopedOver_(&looped_over).probe(); looped_over } }";
        [Edit::insert(over.start, " match "), Edit::insert(over.end, call)]
    };
    let mut probed = file.edited(loops.iter().flat_map(probe).collect());
    probed.push(PROBE.replace("NOTE", NOTE));
    probed
}

pub fn complaints(report: &Report, probed: &Text) -> Vec<String> {
    let found = report.of_lint("deprecated").filter(|warning| warning.message.ends_with(NOTE));
    found.filter_map(compiler::offset).map(|offset| probed.locate(offset, NOTE)).collect()
}
