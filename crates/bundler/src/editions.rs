//! One file has one edition. Code of another edition must mean the same under it, and rustc's
//! compatibility lints say whether it does.

use std::io::Cursor;

use anyhow::{Result, ensure};
use cargo_metadata::diagnostic::Diagnostic;
use cargo_metadata::{Edition, Message};

use crate::bundle::Bundle;
use crate::compiler::{self, Report};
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
struct Change {
    place: Place,
    since: Edition,
    message: String,
}

impl Change {
    fn of(diagnostic: &Diagnostic, place: Place) -> Option<Change> {
        let &(_, since) = LINTS.iter().find(|(lint, _)| *lint == compiler::code(diagnostic))?;
        Some(Change { place, since, message: diagnostic.message.clone() })
    }

    fn all_in(report: &Report, file: &Text) -> Vec<Change> {
        report
            .diagnostics
            .iter()
            .filter_map(|it| Change::of(it, file.place(compiler::offset(it)?)?))
            .collect()
    }
}

/// The flags that turn on the lints for what changed after `older`, up to `newer`.
pub fn lint_flags(older: Edition, newer: Edition) -> Vec<String> {
    let between = LINTS.iter().filter(|(_, since)| older < *since && *since <= newer);
    between.map(|(lint, _)| format!("--force-warn={lint}")).collect()
}

impl Bundle<'_> {
    /// Fails if code of a later edition would change under `edition`. The report is of `file` under
    /// that edition, with the [`lint_flags`].
    pub(crate) fn require_later_code_unchanged(
        &self,
        report: &Report,
        file: &Text,
        edition: Edition,
    ) -> Result<()> {
        if lint_flags(edition, self.latest_edition()).is_empty() {
            return Ok(());
        }
        self.require_no_change(Change::all_in(report, file), edition)
    }

    /// Fails if code of an earlier edition would change under `edition`. The lints work only under the
    /// earlier one.
    pub(crate) fn require_earlier_code_unchanged(&self, edition: Edition) -> Result<()> {
        if lint_flags(self.editions().min().unwrap_or(edition), edition).is_empty() {
            return Ok(());
        }
        let mut changes = self.changes_in_each_crate()?;
        changes.extend(self.changes_in_shared_macros(edition)?);
        self.require_no_change(changes, edition)
    }

    /// Cargo checks each crate under its own edition.
    fn changes_in_each_crate(&self) -> Result<Vec<Change>> {
        let mut cargo = self.project.cargo("check", self.package);
        cargo.args(["--message-format=json", "--bin", &self.binary, "--target-dir"]);
        cargo.arg(self.project.workshop.join("editions"));
        let output = cargo.env("CARGO_ENCODED_RUSTFLAGS", flags_for_all_lints().join("\x1f")).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
        let change = |message: Message| {
            let Message::CompilerMessage(said) = message else { return None };
            let span = said.message.spans.iter().find(|span| span.is_primary)?;
            let place = compiler::with_callers(span).find_map(|span| {
                let file = self.project.shown(&self.project.root.join(&span.file_name));
                self.text.find_place(&file, span.line_start, span.column_start)
            });
            Change::of(&said.message, place?)
        };
        Ok(Message::parse_stream(Cursor::new(output.stdout)).flatten().filter_map(change).collect())
    }

    /// rustc does not lint what another crate's macro writes. So the bundle, in which all macros are its
    /// own, is checked under the macro's edition.
    fn changes_in_shared_macros(&self, edition: Edition) -> Result<Vec<Change>> {
        let macros = self.program.shared_macros.iter().filter(|place| self.text.holds(place));
        let oldest =
            macros.filter_map(|place| Some((self.edition_at(place)?, place))).min_by_key(|(own, _)| *own);
        let Some((own, place)) = oldest.filter(|(own, _)| !lint_flags(*own, edition).is_empty()) else {
            return Ok(Vec::new());
        };
        let mut flags = flags_for_all_lints();
        flags.extend([
            "--emit=metadata".to_owned(),
            format!("--edition={}", own.max(Edition::E2018).as_str()),
        ]);
        let flags: Vec<&str> = flags.iter().map(String::as_str).collect();
        let report = self.project.rustc.compile(&self.cache().desk("macros")?.folder, &self.text, &flags)?;
        ensure!(
            report.compiles(),
            "{place}: this macro is of edition {}, and rustc cannot tell whether it means the same under {}. \
             Give its crate that edition",
            own.as_str(),
            edition.as_str()
        );
        Ok(Change::all_in(&report, &self.text))
    }

    fn changes_in_matching(&self) -> Result<Vec<Change>> {
        let all = tokens::lex(&self.text)?;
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
            if let Some(place) =
                variable.filter(|_| is_handed_more).and_then(|it| self.text.place(it.range.start))
            {
                let message =
                    format!("`{fragment}` matches more of what `{name}!` is given since {}", since.as_str());
                changes.push(Change { place, since, message });
            }
        }
        Ok(changes)
    }

    fn edition_at(&self, place: &Place) -> Option<Edition> {
        self.program.editions.get(place.file_name()).copied()
    }

    fn require_no_change(&self, changes: Vec<Change>, edition: Edition) -> Result<()> {
        let complaint = |Change { place, since, message }| {
            let own = self.edition_at(&place)?;
            let crosses = own.min(edition) < since && since <= own.max(edition);
            crosses.then(|| {
                format!("{place} (edition {}): {message}\n    {}", own.as_str(), place.whole_line().trim())
            })
        };
        let complaints =
            compiler::listed(changes.into_iter().chain(self.changes_in_matching()?).filter_map(complaint));
        ensure!(
            complaints.is_empty(),
            "one file has one edition, and under {} this would change its meaning:{complaints}",
            edition.as_str()
        );
        Ok(())
    }
}

fn flags_for_all_lints() -> Vec<String> {
    let mut flags = lint_flags(Edition::E2015, Edition::E2024);
    flags.extend(["-Cdebug-assertions=off", "--cap-lints=warn"].map(str::to_owned));
    flags
}
