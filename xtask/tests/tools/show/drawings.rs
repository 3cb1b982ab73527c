//! The pictures of every shipped problem, on its sample and on some generated inputs.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use search_viz::{Case, Choices};
use serde_json::Value;

use crate::chapter::problems::{file, jury_of, shipped};
use crate::sandbox::{Sandbox, root, run};

const SEEDS: u64 = 12;

/// Of the first case of an input.
pub struct Drawing {
    pub name: &'static str,
    pub input: String,
    pub printed: String,
    pub terminal: String,
    pub svg: String,
    /// What the page's scripts are given.
    pub page: Value,
    /// The line of the trace that has it.
    pub first_grid: Option<Value>,
}

pub fn all() -> &'static [Drawing] {
    static ALL: LazyLock<Vec<Drawing>> = LazyLock::new(|| {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("drawings");
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--features", "search-core/labels", "--target-dir"]).arg(&target);
        // A debug build would show the moves other states too, for its checks.
        cargo.env("CARGO_PROFILE_DEV_DEBUG_ASSERTIONS", "false").env("CARGO_PROFILE_DEV_OPT_LEVEL", "1");
        run(
            cargo.args(shipped().into_iter().map(|name| format!("--package={name}"))).current_dir(root()),
            b"",
        )
        .ok();
        let drawings = |name| {
            let generated =
                (0..SEEDS).map(move |seed| jury_of(name).unwrap().generate(seed, 2 + 2 * seed as usize));
            let inputs = generated.chain([fs::read_to_string(file(name, "cases/sample.in")).unwrap()]);
            let program = target.join("debug").join(name);
            inputs.filter_map(move |input| draw(name, &program, input))
        };
        shipped().into_iter().flat_map(drawings).collect()
    });
    &ALL
}

fn draw(name: &'static str, program: &Path, input: String) -> Option<Drawing> {
    let sandbox = Sandbox::empty();
    let record = |hints: &str| {
        sandbox.write("trace", "");
        sandbox.write("hints", hints);
        let mut program = Command::new(program);
        program
            .env("SEARCH_CORE_TRACE", sandbox.path("trace"))
            .env("SEARCH_CORE_HINTS", sandbox.path("hints"));
        (run(program.env("SEARCH_CORE_CASE", "1"), input.as_bytes()).ok(), sandbox.read("trace"))
    };
    let picture = |trace: &str| match Case::read(trace, 1).and_then(|case| case.draw(Choices::default())) {
        Ok(picture) => Some(picture),
        Err(error)
            if ["nothing to draw", "of all counts needs"].iter().any(|it| error.to_string().contains(it)) =>
        {
            None
        }
        Err(error) => panic!("{name}: {error:#}, on\n{input}"),
    };
    let (printed, trace) = record("");
    let first = picture(&trace)?;
    let picture = if first.hints().is_empty() { first } else { picture(&record(&first.hints()).1)? };
    let page = picture.html(name, &printed);
    let data = page.split_once("id=\"data\">").unwrap().1.split_once("</script>").unwrap().0;
    let mut page: Value = serde_json::from_str(data).unwrap();
    page["scenes"].as_array_mut().unwrap().iter_mut().for_each(keep_only_the_way);
    let first_grid = trace.lines().find(|line| line.starts_with("{\"Grid\""));
    Some(Drawing {
        name,
        printed,
        terminal: anstream::adapter::strip_str(&picture.for_a_terminal()).to_string(),
        svg: picture.svg(),
        page,
        first_grid: first_grid.map(|line| serde_json::from_str(line).unwrap()),
        input,
    })
}

/// The lists of all states would fill the memory. Their outcomes are only counted, as far as they are played.
fn keep_only_the_way(scene: &mut Value) {
    let mut outcomes = serde_json::Map::new();
    for outcome in &scene["outcomes"].as_array().unwrap()[..scene["steps"].as_u64().unwrap() as usize] {
        let count = outcomes.entry(outcome.as_str().unwrap()).or_insert(0.into());
        *count = (count.as_u64().unwrap() + 1).into();
    }
    let way: Vec<usize> = serde_json::from_value(scene["way"].clone()).unwrap();
    for list in ["parents", "cells", "numbers", "labels", "values", "below", "forced", "changes"] {
        scene[list] = way.iter().map(|&state| scene[list][state].clone()).collect();
    }
    scene["outcomes"] = outcomes.into();
}
