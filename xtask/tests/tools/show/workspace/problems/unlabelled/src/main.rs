//! Its states are not `Debug`.

use search_core::prelude::*;

struct Stair(u32);

fn main() {
    run(|_, output| {
        let climbs = explore(Stair(0), |stair, next| next.extend((stair.0 + 1..=3).take(2).map(Stair)));
        output.line(climbs.filter(|stair| stair.0 == 3).count());
        Ok(())
    })
}
