//! The Rust form: inline, prune, and verify by compiling it as its judge will.

use std::path::Path;
use std::{fs, io, thread};

use anyhow::{Context, Result, anyhow, ensure};
use cargo_metadata::Edition;
use itertools::Itertools;

use crate::compiler::{ONLY_CHECKED, Report};
use crate::inline::{self, Inlined, Weight};
use crate::job::{Draft, Job};
use crate::oldest::OldRust;
use crate::prune::{Care, DeadCode};
use crate::sources::{Sources, hash};
use crate::text::Text;
use crate::version::RustVersion;
use crate::{compiler, editions, prune, separate};

/// Without the debugging data of `std`, the link is quicker.
const OPTIMISED: [&str; 2] = ["-O", "-Cstrip=debuginfo"];
const INCREMENTAL: &str = "-Cincremental=incremental";

/// How a judge compiles Rust, as far as that is known.
#[derive(Clone, Default, Hash)]
pub struct Rules {
    /// Those that it offers. No flag means 2015. If none is known, the file's header names its own.
    pub editions: Vec<Edition>,
    pub oldest: Option<RustVersion>,
    /// More flags for rustc, such as `--cfg=ONLINE_JUDGE`.
    pub flags: Vec<String>,
    /// Whether rustc keeps its work. That adds a fifth to the first build, and takes three quarters off one
    /// after an edit. The program runs the same number of instructions, within 4%. It is compiled with blank lines
    /// before the libraries, which the file to submit does not have.
    pub is_incremental: bool,
    /// Whether rustc makes no program of it, which takes a quarter of the time.
    pub is_only_checked: bool,
}

pub fn build(job: &Job, rules: &Rules, sources: &mut Sources) -> Result<Draft> {
    let program = inline::inline(job.project, job.crates)?;
    sources.extend(program.sources.clone());
    let (record, libraries) = (job.folder.join("dead-code"), hash(&program.text[program.libraries.clone()]));
    let last = if rules.is_incremental { last_cuts(&record, libraries) } else { None };
    // An edit seldom changes what is dead. So the file is compiled with the last cuts while rustc finds the new ones.
    let (dead, early) = thread::scope(|scope| {
        let dead = scope.spawn(|| dead_code(job, &program, Care::Quick));
        let early = last.as_ref().map(|last| without(last, job, rules, &program));
        (dead.join().expect("a check does not panic"), early)
    });
    let dead = dead?;
    fs::write(record, serde_json::to_vec(&(libraries, &dead))?)?;
    let draft = match early {
        Some(draft) if last.as_ref() == Some(&dead) => draft,
        _ => without(&dead, job, rules, &program),
    };
    draft.or_else(|error| {
        // Too much may have been cut.
        let less = dead_code(job, &program, Care::Verified)?;
        if less == dead { Err(error) } else { without(&less, job, rules, &program) }
    })
}

/// Those in the `record`, if they were made in libraries with the same hash.
fn last_cuts(record: &Path, libraries: u64) -> Option<DeadCode> {
    let (cut_from, dead): (u64, DeadCode) = serde_json::from_slice(&fs::read(record).ok()?).ok()?;
    (cut_from == libraries).then_some(dead)
}

/// The file without that `dead` code.
fn without(dead: &DeadCode, job: &Job, rules: &Rules, program: &Inlined) -> Result<Draft> {
    let code = &live_code(program, dead)?;
    let latest = editions::latest(program);
    let under = |edition| verified(job, rules, program, code, edition);
    match rules.editions.iter().sorted().find_or_last(|&&offered| offered >= latest) {
        Some(&offered) => under(offered),
        // A file that needs no flag suits the most judges.
        None if latest == Edition::E2018 => under(Edition::E2015).or_else(|_| under(latest)),
        None => under(latest),
    }
}

pub fn dead_code(job: &Job, program: &Inlined, care: Care) -> Result<DeadCode> {
    // The whole library is the same for every package, so they all share what rustc keeps of it.
    let folder = job.project.cache.free_folder("whole")?;
    let edition = format!("--edition={}", editions::latest(program).as_str());
    let flags = [&ONLY_CHECKED[..], &prune::LINT_FLAGS, &[&edition, INCREMENTAL]].concat();
    let dead =
        prune::dead_code(program, care, |source| job.project.rustc.compile(&folder.path, source, &flags));
    dead.map_err(|error| best_explanation(job, program, error))
}

/// Fails if what is left cannot be bundled.
pub fn live_code(program: &Inlined, dead: &DeadCode) -> Result<Text> {
    let code = prune::pruned(program, dead)?;
    require_none(program, &code, Weight::Refusal)?;
    Ok(code)
}

/// Why a program fails as one file.
fn best_explanation(job: &Job, program: &Inlined, error: anyhow::Error) -> anyhow::Error {
    if error.is::<io::Error>() {
        return error;
    }
    let own_fault = separate::require_success(job).err();
    let refusal = || require_none(program, &program.text, Weight::Refusal).err();
    own_fault.or_else(refusal).unwrap_or_else(|| match program.editions.values().minmax().into_option() {
        Some((earliest, latest)) if earliest < latest => anyhow!(
            "{error:#}\nOne file has one edition, so code of {} is compiled as {}",
            earliest.as_str(),
            latest.as_str()
        ),
        _ => error,
    })
}

/// Leaves any compiled program in the job's folder.
fn verified(job: &Job, rules: &Rules, program: &Inlined, code: &Text, edition: Edition) -> Result<Draft> {
    let mut file = Text::from(job.header);
    let mut flags = rules.flags.clone();
    if edition == Edition::E2015 {
        require_none(program, code, Weight::Needs2018).context("with no edition flag it does not compile")?;
    } else {
        file.push(format!("// Compile with --edition={}.\n", edition.as_str()));
        flags.push(format!("--edition={}", edition.as_str()));
    }
    file.push("\n");
    file.push(code.clone());
    let text = file.to_string();
    if rules.is_incremental {
        flags.push(INCREMENTAL.to_owned());
        file = file.edited(vec![program.padding(file.len() - code.len())]);
    }

    let (lints, old_rust) =
        (editions::lint_flags(edition, editions::latest(program)), rules.oldest.map(OldRust::find));
    let compile = || {
        // Then the check for the older Rust does all that this one would.
        if rules.is_only_checked && lints.is_empty() && old_rust.as_ref().is_some_and(OldRust::compiles) {
            return Ok(Report::default());
        }
        let output = if rules.is_only_checked { ONLY_CHECKED } else { OPTIMISED };
        let flags = [&flags[..], &lints, &output.map(String::from)].concat();
        let report = job.project.rustc.compile(job.folder, &file, &flags)?;
        report.require_success(&file, &format!("rustc refuses it under edition {}", edition.as_str()))?;
        anyhow::Ok(report)
    };
    let (report, changes, doubt) = thread::scope(|scope| {
        let changes = scope.spawn(|| editions::changes_in_earlier_code(job, program, code, edition));
        let doubt =
            scope.spawn(|| old_rust.as_ref().map_or(Ok(None), |it| it.check(job, &file, edition, &flags)));
        (compile(), changes.join().expect("a check does not panic"), doubt.join().expect("nor does this"))
    });
    let mut all_changes = editions::changes_in(&report?, &file);
    all_changes.extend(changes?);
    editions::require_no_change(program, code, all_changes, edition)?;
    Ok(Draft {
        text,
        largest: code.largest_files(),
        edition: Some(edition),
        doubt: doubt?,
        ..Draft::default()
    })
}

/// Fails with the remarks of that weight on the code that has stayed.
fn require_none(program: &Inlined, code: &Text, weight: Weight) -> Result<()> {
    let remarks = program.remarks.iter().filter(|it| it.weight == weight && code.holds(&it.place));
    let found = compiler::listed(remarks.map(|remark| format!("{}: {}", remark.place, remark.message)));
    ensure!(found.is_empty(), "{}", found.trim_start());
    Ok(())
}
