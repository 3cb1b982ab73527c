//! One file has one edition. Code of another edition must mean the same under it, and rustc's
//! compatibility lints say whether it does.

use std::io::Cursor;

use anyhow::{Result, ensure};
use cargo_metadata::diagnostic::Diagnostic;
use cargo_metadata::{Edition, Message};
use itertools::Itertools;

use crate::bundle::Bundle;
use crate::compiler::{self, Report};
use crate::text::{Place, Text};
use crate::tokens;

/// It warns of every `$x:expr`, which since 2024 also matches `_` and `const { … }`.
const WIDER_EXPR: &str = "edition_2024_expr_fragment_specifier";

/// The lints for code that compiles on both sides of an edition, but not to the same program.
const CHANGES: [(&str, Edition); 13] = [
    ("array_into_iter", Edition::E2021),
    ("non_fmt_panics", Edition::E2021),
    ("rust_2021_incompatible_closure_captures", Edition::E2021),
    ("rust_2021_incompatible_or_patterns", Edition::E2021),
    ("rust_2021_prefixes_incompatible_syntax", Edition::E2021),
    ("rust_2021_prelude_collisions", Edition::E2021),
    ("boxed_slice_into_iter", Edition::E2024),
    ("dependency_on_unit_never_type_fallback", Edition::E2024),
    (WIDER_EXPR, Edition::E2024),
    ("if_let_rescope", Edition::E2024),
    ("never_type_fallback_flowing_into_unsafe", Edition::E2024),
    ("rust_2024_prelude_collisions", Edition::E2024),
    ("tail_expr_drop_order", Edition::E2024),
];

/// The flags that turn on the lints for what changed after `older`, up to `newer`.
pub fn lint_flags(older: Edition, newer: Edition) -> Vec<String> {
    let between = CHANGES.iter().filter(|(_, since)| older < *since && *since <= newer);
    between.map(|(lint, _)| format!("--force-warn={lint}")).collect()
}

impl Bundle<'_> {
    /// Fails if code of a later edition would change under `edition`. The report is of the bundle
    /// under that edition, with the [`lint_flags`].
    pub(crate) fn require_later_code_unchanged(
        &self,
        report: &Report,
        file: &Text,
        edition: Edition,
    ) -> Result<()> {
        if lint_flags(edition, self.latest_edition()).is_empty() {
            return Ok(());
        }
        let located =
            report.diagnostics.iter().filter_map(|it| Some((it, file.place(compiler::offset(it)?)?)));
        self.require_no_change(located, edition)
    }

    /// Fails if code of an earlier edition would change under `edition`. The lints work only under
    /// the earlier one, so Cargo checks each crate under its own.
    pub(crate) fn require_earlier_code_unchanged(&self, edition: Edition) -> Result<()> {
        let flags = lint_flags(self.editions().min().unwrap_or(edition), edition);
        if flags.is_empty() {
            return Ok(());
        }
        let mut cargo = self.project.cargo("check", self.package);
        cargo.args(["--message-format=json", "--bin", &self.binary, "--target-dir"]);
        cargo.arg(self.project.workshop.join("editions"));
        let all_flags = lint_flags(Edition::E2015, Edition::E2024).join("\x1f")
            + "\x1f-Cdebug-assertions=off\x1f--cap-lints=warn";
        let output = cargo.env("CARGO_ENCODED_RUSTFLAGS", all_flags).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
        let messages = Message::parse_stream(Cursor::new(output.stdout)).flatten();
        let diagnostics = messages
            .filter_map(|it| if let Message::CompilerMessage(it) = it { Some(it.message) } else { None });
        let diagnostics = diagnostics.collect_vec();
        let located = diagnostics.iter().filter_map(|diagnostic| {
            let span = diagnostic.spans.iter().find(|span| span.is_primary)?;
            let mut callers = std::iter::successors(Some(span), |span| Some(&span.expansion.as_ref()?.span));
            let place = callers.find_map(|span| {
                let file = self.project.shown(&self.project.root.join(&span.file_name));
                self.text.find_place(&file, span.line_start, span.column_start)
            });
            Some((diagnostic, place?))
        });
        self.require_no_change(located, edition)
    }

    fn require_no_change<'d>(
        &self,
        found: impl Iterator<Item = (&'d Diagnostic, Place)>,
        edition: Edition,
    ) -> Result<()> {
        let hands_over_more = hands_a_macro_underscore_or_const(&self.text)?;
        let found =
            found.filter(|(diagnostic, _)| hands_over_more || compiler::code(diagnostic) != WIDER_EXPR);
        let changes = found.filter_map(|(diagnostic, place)| {
            let (_, since) = CHANGES.iter().find(|(lint, _)| *lint == compiler::code(diagnostic))?;
            let own = *self.program.editions.get(place.file_name())?;
            let crosses = own.min(edition) < *since && *since <= own.max(edition);
            crosses.then(|| {
                format!(
                    "{place} (edition {}): {}\n    {}",
                    own.as_str(),
                    diagnostic.message,
                    place.whole_line().trim()
                )
            })
        });
        let changes = compiler::listed(changes);
        ensure!(
            changes.is_empty(),
            "one file has one edition, and under {} this would change its meaning:{changes}",
            edition.as_str()
        );
        Ok(())
    }
}

/// Whether a macro that the bundle defines is called with `_` or `const { … }` among its arguments.
fn hands_a_macro_underscore_or_const(text: &Text) -> Result<bool> {
    let (mut defined, mut handed) = (Vec::new(), Vec::new());
    let all = tokens::lex(text)?;
    tokens::walk(&all, &mut |list, at| {
        defined.extend(tokens::defined_macro(list, at));
        let is_new = |argument: &[tokens::Token]| matches!(argument[0].text, "_" | "const");
        handed.extend(tokens::called_macro(list, at).filter(|_| list[at].arguments().any(is_new)));
    });
    Ok(handed.iter().any(|name| defined.contains(name)))
}
