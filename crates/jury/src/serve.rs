//! Answers the requests of `cargo xtask`, which keeps this program running to save starting it each time.
//!
//! A request is a list of strings, a verb first, and a reply is a list of strings or an error. Both are in
//! Borsh's encoding. A zero byte goes before each reply, to part it from whatever a jury prints.

use std::io::{BufRead, Write, stdin, stdout};

use anyhow::{Context, Result, bail};
use borsh::BorshDeserialize;
use itertools::Itertools;
use jury::{Jury, Ruling, Shrinker};

pub fn serve(jury: &'static Jury) -> Result<()> {
    let (mut requests, mut shrinker) = (stdin().lock(), None);
    while !requests.fill_buf()?.is_empty() {
        let request = Vec::<String>::deserialize_reader(&mut requests)?;
        let reply = answer(jury, &mut shrinker, &request.iter().map(String::as_str).collect_vec());
        stdout().write_all(&borsh::to_vec(&(0u8, reply.map_err(|error| format!("{error:#}"))))?)?;
        stdout().flush()?;
    }
    Ok(())
}

fn answer(jury: &'static Jury, shrinker: &mut Option<Shrinker>, request: &[&str]) -> Result<Vec<String>> {
    Ok(match *request {
        ["generate", seed, size] => vec![jury.generate(seed.parse()?, size.parse()?)],
        ["solve", input] => vec![jury.solve(input)?],
        ["has-checker"] => vec![jury.checker().is_some().to_string()],
        ["check", input, output] => match jury.checker().context("there is no checker")?(input, output)? {
            Ruling::Accepted => vec!["AC".to_owned(), String::new()],
            Ruling::Presentation(fault) => vec!["PE".to_owned(), fault],
            Ruling::Wrong(fault) => vec!["WA".to_owned(), fault],
        },
        ["shrink", seed, size] => {
            Vec::from_iter(shrinker.insert(Shrinker::new(jury, seed.parse()?, size.parse()?)).offer())
        }
        [verb @ ("keep" | "pass")] => {
            let shrinker = shrinker.as_mut().context("nothing is being shrunk")?;
            if verb == "keep" {
                shrinker.keep();
            }
            Vec::from_iter(shrinker.offer())
        }
        ["workloads", seed] => {
            let workloads = jury.workloads(seed.parse()?).into_iter();
            workloads.flat_map(|load| [load.name, load.input, load.is_stretched.to_string()]).collect()
        }
        _ => bail!("there is no such request"),
    })
}
