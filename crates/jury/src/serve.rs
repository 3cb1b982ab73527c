//! Answers the requests of the tools, which keep this program running to save starting it each time.

use std::io::{Write, stdin, stdout};

use anyhow::{Context, Result};
use jury_protocol::Request;
use serde_json::{Value, json};

use crate::{Jury, Shrinker};

pub fn serve(jury: &'static Jury) -> Result<()> {
    let mut shrinker = None;
    for request in stdin().lines() {
        let reply = answer(jury, &mut shrinker, serde_json::from_str(&request?)?);
        let reply = serde_json::to_string(&reply.map_err(|error| format!("{error:#}")))?;
        stdout().write_all(format!("\0{reply}\n").as_bytes())?;
    }
    Ok(())
}

fn answer(jury: &'static Jury, shrinker: &mut Option<Shrinker>, request: Request) -> Result<Value> {
    let legal = |input: String| {
        jury.validate(&input).context("the jury's generator made an input that its validator refuses")?;
        anyhow::Ok(input)
    };
    Ok(match request {
        Request::HasChecker => json!(jury.checker().is_some()),
        Request::Attempts => json!(jury.attempts),
        Request::Generate { seed, size } => json!(legal(jury.generate(seed, size))?),
        Request::Solve { input } => json!(jury.solve(&input)?),
        Request::Check { input, output } => {
            json!(jury.checker().context("there is no checker")?(&input, &output)?)
        }
        Request::Shrink { seed, size } => {
            json!(shrinker.insert(Shrinker::new(jury, seed, size)).offer().map(legal).transpose()?)
        }
        Request::ShrinkOn { still_fails } => {
            let shrinker = shrinker.as_mut().context("nothing is being shrunk")?;
            if still_fails {
                shrinker.keep();
            }
            json!(shrinker.offer().map(legal).transpose()?)
        }
        Request::Workloads { seed } => json!(jury.workloads(seed)),
    })
}
