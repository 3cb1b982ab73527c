//! Bailian 1190, 生日蛋糕: the cake of a given volume and number of layers with the least surface.
//!
//! Layers are chosen from the bottom. Volumes and areas leave out π. A layer's side is twice its volume
//! over its radius, so a narrower one costs more, and the first radius that cannot win ends the loop.

use search_core::prelude::*;

const MOST_VOLUME: u64 = 100_000;
const NO_CAKE: u64 = u64::max_value();

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (volume, layers) = (input.read("N", 0..=MOST_VOLUME)?, input.read("M", 1..=MOST_VOLUME)?);
    let mut best = NO_CAKE;
    // A state is the layers and the volume to come, their greatest radius and height, and the area so far.
    let start = (layers, volume, (volume as f64).sqrt() as u64, volume, 0);
    recurse_with(start, &mut best, |&(layers, volume, widest, tallest, area), best, go| {
        looks_like!(go, label(widest + 1, tallest + 1, area));
        if layers == 0 {
            mark_as!(go, Best);
            *best = area;
            return;
        }
        // The least that the layers above this one can take, with radii and heights of 1, 2, 3 and so on.
        let above = layers - 1;
        let spare = volume.saturating_sub((above * layers / 2).saturating_pow(2));
        for radius in (layers..=widest).rev() {
            // Seen from above, the tops of all layers make up that of the lowest.
            let top = if area == 0 { radius * radius } else { 0 };
            if area + 2 * volume / radius >= *best {
                break;
            }
            for height in (layers..=tallest.min(spare / (radius * radius))).rev() {
                let (rest, area) = (volume - radius * radius * height, area + top + 2 * radius * height);
                // If the rest cannot fit above this layer, it cannot above a lower one.
                if rest > (1..=above).map(|up| (radius - up).pow(2) * (height - up)).sum() {
                    break;
                } else if area + 2 * rest / (radius - 1).max(1) < *best {
                    go.with((above, rest, radius - 1, height - 1, area), best);
                }
            }
        }
    });
    output.line(if best == NO_CAKE { 0 } else { best });
    Ok(())
}

/// The latest layer, and the area so far.
fn label(radius: u64, height: u64, area: u64) -> String {
    if area == 0 {
        "no layer".to_owned()
    } else {
        format!("R {}, H {}: area {}", radius, height, area)
    }
}
