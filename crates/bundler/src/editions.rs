//! One file has one edition. Code of another edition must mean the same under it, and rustc's
//! compatibility lints say whether it does. They work only under the earlier of the two editions.

use anyhow::{Result, ensure};
use cargo_metadata::Edition;
use cargo_metadata::diagnostic::Diagnostic;

use crate::compiler::{self, ONLY_CHECKED, Report};
use crate::inline::Inlined;
use crate::job::Job;
use crate::separate::Separately;
use crate::sources::Sources;
use crate::text::{Place, Text};
use crate::tokens::{self, Token};

/// The lints for code that compiles on both sides of an edition, but not to the same program.
const LINTS: [(&str, Edition); 11] = [
    ("array_into_iter", Edition::E2021),
    ("non_fmt_panics", Edition::E2021),
    ("rust_2021_incompatible_closure_captures", Edition::E2021),
    ("rust_2021_prefixes_incompatible_syntax", Edition::E2021),
    ("rust_2021_prelude_collisions", Edition::E2021),
    ("boxed_slice_into_iter", Edition::E2024),
    ("dependency_on_unit_never_type_fallback", Edition::E2024),
    ("if_let_rescope", Edition::E2024),
    ("never_type_fallback_flowing_into_unsafe", Edition::E2024),
    ("rust_2024_prelude_collisions", Edition::E2024),
    ("tail_expr_drop_order", Edition::E2024),
];

/// The kinds of macro variable that came to match more, with the tokens that they now take in. The
/// lints for these look only at the macro, not at what it is given.
const FRAGMENTS: [(&str, &[&str], Edition); 2] =
    [("pat", &["|"], Edition::E2021), ("expr", &["_", "const"], Edition::E2024)];

/// Code that means one thing before the edition `since`, and another from it on.
pub struct Change {
    place: Place,
    since: Edition,
    message: String,
}

impl Change {
    fn of(diagnostic: &Diagnostic, place: Place) -> Option<Change> {
        let &(_, since) = LINTS.iter().find(|(lint, _)| *lint == compiler::code(diagnostic))?;
        Some(Change { place, since, message: diagnostic.message.clone() })
    }
}

/// The edition under which all of a program compiles as it is.
pub fn latest(program: &Inlined) -> Edition {
    program.editions.values().copied().max().unwrap_or_default()
}

/// The flags that turn on the lints for what changed after `older`, up to `newer`.
pub fn lint_flags(older: Edition, newer: Edition) -> Vec<String> {
    let between = LINTS.iter().filter(|(_, since)| older < *since && *since <= newer);
    between.map(|(lint, _)| format!("--force-warn={lint}")).collect()
}

/// The report is of `file`, compiled with [`lint_flags`].
pub fn changes_in(report: &Report, file: &Text) -> Vec<Change> {
    report.diagnostics.iter().filter_map(|it| Change::of(it, file.place(compiler::offset(it)?)?)).collect()
}

/// What would change in the live `code` of crates that are older than `edition`.
pub fn changes_in_earlier_code(
    job: &Job,
    program: &Inlined,
    code: &Text,
    edition: Edition,
) -> Result<Vec<Change>> {
    let is_affected = |own: Edition| !lint_flags(own, edition).is_empty();
    if !program.editions.values().any(|&own| is_affected(own)) {
        return Ok(Vec::new());
    }
    let mut flags = lint_flags(Edition::E2015, Edition::E2024);
    flags.extend(ONLY_CHECKED.map(String::from));
    flags.push("--cap-lints=allow".to_owned());
    let each_crate = Separately { job, name: "editions", flags: &flags, needs_code: false };
    let in_live_code = |diagnostic: &Diagnostic| {
        let mut spans = compiler::with_callers(diagnostic.spans.iter().find(|span| span.is_primary)?);
        let place =
            spans.find_map(|span| code.find_place(&span.file_name, span.line_start, span.column_start));
        Change::of(diagnostic, place?)
    };
    let (report, libraries) = each_crate.compile(&[], &mut Sources::default())?;
    let reports = libraries.values().map(|library| &library.value).chain([&report]);
    let mut changes: Vec<Change> = reports.flat_map(|it| &it.diagnostics).filter_map(in_live_code).collect();

    // rustc does not lint what another crate's macro writes. In one file, all macros are its own.
    let macros = program.shared_macros.iter().filter(|place| code.holds(place));
    let oldest = macros.map(|place| (program.editions[place.file_name()], place)).min_by_key(|(own, _)| *own);
    if let Some((own, place)) = oldest
        && is_affected(own)
    {
        flags.push(format!("--edition={}", own.max(Edition::E2018).as_str()));
        let report =
            job.project.rustc.compile(&job.project.cache.free_folder("macros")?.path, code, &flags)?;
        ensure!(
            report.compiles(),
            "{place}: this macro is of edition {}, and rustc cannot tell whether it means the same under {}. \
             Give its crate that edition",
            own.as_str(),
            edition.as_str()
        );
        changes.extend(changes_in(&report, code));
    }
    Ok(changes)
}

fn changes_in_matching(code: &Text) -> Result<Vec<Change>> {
    let all = tokens::lex(code)?;
    let (mut definitions, mut calls) = (Vec::new(), Vec::new());
    tokens::walk(&all, &mut |list, at| {
        definitions.extend(tokens::defined_macro(list, at).map(|name| (name, &list[at])));
        calls.extend(tokens::called_macro(list, at).map(|name| (name, &list[at])));
    });
    let mut changes = Vec::new();
    for ((name, rules), (fragment, marks, since)) in itertools::iproduct!(definitions, FRAGMENTS) {
        // A pattern may have its mark anywhere, but an expression only at its start.
        let has_mark = |argument: &[Token]| {
            let looked_at = if fragment == "pat" { argument } else { &argument[..1] };
            looked_at.iter().any(|token| marks.contains(&token.text))
        };
        let is_handed_more =
            calls.iter().any(|(called, call)| *called == name && call.arguments().any(has_mark));
        let variable = tokens::words(&rules.inside).into_iter().find(|word| word.text == fragment);
        if let Some(place) = variable.filter(|_| is_handed_more).and_then(|it| code.place(it.range.start)) {
            let message =
                format!("`{fragment}` matches more of what `{name}!` is given since {}", since.as_str());
            changes.push(Change { place, since, message });
        }
    }
    Ok(changes)
}

/// Fails if any of the `changes` lies between its code's own edition and `edition`.
pub fn require_no_change(
    program: &Inlined,
    code: &Text,
    changes: Vec<Change>,
    edition: Edition,
) -> Result<()> {
    let complaint = |Change { place, since, message }| {
        let own = *program.editions.get(place.file_name())?;
        let crosses = own.min(edition) < since && since <= own.max(edition);
        crosses.then(|| {
            format!("{place} (edition {}): {message}\n    {}", own.as_str(), place.whole_line().trim())
        })
    };
    let complaints =
        compiler::listed(changes.into_iter().chain(changes_in_matching(code)?).filter_map(complaint));
    ensure!(
        complaints.is_empty(),
        "one file has one edition, and under {} this would change its meaning:{complaints}",
        edition.as_str()
    );
    Ok(())
}
