//! Puts a program's crates into one file, changing only what a single file forces.
//!
//! [`files`] joins each crate's files, and [`paths`] makes the crate work as a module. If the solution
//! can stand at the top of the file exactly as it was written, with nothing leaking between it and
//! its library, it does. Otherwise it becomes a module too, and the top holds only exported macros:
//!
//! ```text
//! fn main() { … }             fn main() { crates::solution::bundled_main() }
//! mod search_core { … }       mod crates {
//!                                 pub mod solution { … }
//!                                 pub mod search_core { … }
//!                             }
//! ```

mod attributes;
mod builtins;
pub mod comments;
mod conditions;
mod exports;
mod files;
mod paths;
mod survey;

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Result, ensure};
use cargo_metadata::{Edition, Target};
use itertools::Itertools;

use self::conditions::FeatureTest;
use self::survey::Survey;
use crate::crates::{Crate, Dependency, SOLUTION};
use crate::project::Project;
use crate::sources::Sources;
use crate::text::{Place, Text};
use crate::tokens::{self, Token};

/// The whole program as one file.
pub struct Inlined {
    pub text: Text,
    /// The libraries' modules, from which dead code may be cut.
    pub libraries: Range<usize>,
    /// The solution's files, joined.
    pub solution: String,
    /// The edition of each file, by its name.
    pub editions: BTreeMap<String, Edition>,
    pub sources: Sources,
    pub remarks: Vec<Remark>,
    /// The macros that one crate exports and another may call.
    pub shared_macros: Vec<Place>,
    /// The licence notices of the libraries.
    pub notices: Vec<String>,
}

/// Something about a place in the source, which matters only if that code stays in the bundle.
pub struct Remark {
    pub place: Place,
    pub weight: Weight,
    pub message: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Note,
    /// It cannot be written for a compiler that gets no edition flag.
    Needs2018,
    Refusal,
}

impl Remark {
    fn at(text: &Text, token: &Token, weight: Weight, message: impl Into<String>) -> Option<Remark> {
        Some(Remark { place: text.place(token.range.start)?, weight, message: message.into() })
    }
}

/// A crate on its way into the bundle.
struct Part<'a> {
    krate: &'a Crate<'a>,
    text: &'a Text,
    survey: Survey<'a>,
    /// The name of its module.
    module: String,
    /// The path of that module, after `crate`.
    path: String,
}

impl<'a> Part<'a> {
    /// The other crates that name this one's exported macro.
    fn users_of<'p>(
        &self,
        name: &str,
        parts: &'p BTreeMap<usize, Part<'a>>,
    ) -> impl Iterator<Item = &'p Part<'a>> {
        let is_exported = self.survey.exports.iter().any(|export| export.name == name && export.is_public());
        // Nothing can depend on the solution.
        let others = parts
            .values()
            .filter(move |other| is_exported && self.module != "solution" && other.module != self.module);
        others.filter(move |other| other.survey.mentions(name))
    }

    /// In a macro, it is the caller's features that count. The bundle has settled it by this crate's.
    fn refusal_of(&self, test: &FeatureTest, parts: &BTreeMap<usize, Part<'a>>) -> Option<Remark> {
        let has_it = |part: &Part| part.krate.features.contains(&test.feature);
        let other = self.users_of(&test.in_macro, parts).find(|other| has_it(other) != has_it(self))?;
        let message = format!(
            "`{}!` tests the feature `{}` of whichever crate calls it, and `{}` differs from this one there. \
             Put the `cfg` outside the macro",
            test.in_macro, test.feature, other.krate.package.name
        );
        Some(Remark { place: test.place.clone(), weight: Weight::Refusal, message })
    }
}

pub fn inline(project: &Project, crates: &[Crate]) -> Result<Inlined> {
    // Only the whole program shows whether a name such as `line!` is always the compiler's macro.
    let first = join_used_crates(project, crates, &[]);
    let unexpanded =
        first.is_err().then(|| join_used_crates(project, crates, &builtins::NAMES).ok()).flatten();
    let texts = first.iter().chain(&unexpanded).flat_map(|joined| joined.values().map(|it| &it.text));
    let shadowed = builtins::shadowed_in(texts)?;
    let joined = if shadowed.is_empty() { first? } else { join_used_crates(project, crates, &shadowed)? };
    let lexed: Vec<Vec<Token>> = joined.values().map(|joined| tokens::lex(&joined.text)).try_collect()?;
    let mut parts: BTreeMap<usize, Part> = BTreeMap::new();
    for ((&at, joined), tokens) in joined.iter().zip(&lexed) {
        let mut module = if at == SOLUTION { "solution".to_owned() } else { crates[at].name() };
        while parts.values().any(|part| part.module == module) {
            module.push('_');
        }
        parts.insert(
            at,
            Part {
                krate: &crates[at],
                text: &joined.text,
                survey: Survey::of(tokens),
                module,
                path: String::new(),
            },
        );
    }
    let all_exports =
        parts.iter_mut().flat_map(|(&at, part)| part.survey.exports.iter_mut().map(move |it| (at, it)));
    exports::share_out_names(all_exports.collect());
    let is_flat = joined[&SOLUTION].crate_attributes.is_empty() && solution_can_stand_on_top(&parts);
    for (&at, part) in &mut parts {
        part.path = match (is_flat, at) {
            (true, SOLUTION) => String::new(),
            (true, _) => format!("::{}", part.module),
            (false, _) => format!("::crates::{}", part.module),
        };
    }

    let mut remarks = Vec::new();
    let mut modules = Vec::new();
    let mut shared_macros = Vec::new();
    for (&at, part) in &parts {
        modules.push(paths::as_module(&parts, at, &mut remarks)?);
        remarks.extend(joined[&at].feature_tests.iter().filter_map(|test| part.refusal_of(test, &parts)));
        let shared = part.survey.exports.iter().filter(|it| part.users_of(it.name, &parts).next().is_some());
        shared_macros.extend(shared.filter_map(|export| part.text.place(export.start())));
    }
    let mut modules = parts.values().zip(modules).zip(joined.values());
    let ((solution, solution_text), _) = modules.next().expect("the solution is the first crate");

    let mut text = Text::from(attributes::merged(joined.values().flat_map(|it| &it.crate_attributes)));
    if is_flat {
        text.push(solution_text);
    } else if text.contains("no_main") {
        text.push("mod crates {\npub mod solution {\n");
        text.push(solution_text);
        text.push("}\n");
    } else {
        let returns = solution.survey.type_of_main();
        text.push(format!("fn main(){returns} {{\n\tcrates::solution::bundled_main()\n}}\n\nmod crates {{\npub mod solution {{\n"));
        text.push(solution_text);
        text.push(format!("\npub fn bundled_main(){returns} {{\n\tmain()\n}}\n}}\n"));
    }
    let start = text.len();
    for ((part, module), joined) in modules {
        text.push(format!("\n// The parts of `{}` that the solution uses.\n", part.krate.name()));
        text.push(joined.notices.concat());
        text.push(format!("#[allow(unused)]\n{}mod {} {{\n", if is_flat { "" } else { "pub " }, part.module));
        text.push(module);
        text.push("}\n");
    }
    let libraries = start..text.len();
    text.push(if is_flat { "" } else { "}\n" });
    for name in ["core", "alloc"] {
        if parts.values().any(|part| part.survey.names_crate(name)) {
            text.push(format!("\n#[allow(unused)]\nextern crate {name};\n"));
        }
    }

    let solution = joined[&SOLUTION].text.to_string();
    let mut inlined = Inlined {
        text,
        libraries,
        solution,
        editions: BTreeMap::new(),
        sources: Sources::default(),
        remarks,
        shared_macros,
        notices: Vec::new(),
    };
    for (at, joined) in joined {
        inlined.editions.extend(joined.files.into_iter().map(|file| (file, crates[at].target.edition)));
        inlined.sources.extend(joined.sources);
        inlined.remarks.extend(joined.remarks);
        inlined.notices.extend(joined.notices);
    }
    Ok(inlined)
}

/// Joins the files of the solution, and of every crate that it names, directly or not.
fn join_used_crates(
    project: &Project,
    crates: &[Crate],
    shadowed: &[&str],
) -> Result<BTreeMap<usize, files::Joined>> {
    let (mut used, mut todo) = (BTreeMap::new(), vec![SOLUTION]);
    while let Some(at) = todo.pop() {
        if used.contains_key(&at) {
            continue;
        }
        let package = crates[at].package;
        let has_script = package.targets.iter().any(Target::is_custom_build);
        ensure!(!has_script, "`{}` has a build script, which cannot be bundled", package.name);
        let joined = files::join(project, &crates[at], at != SOLUTION, shadowed)?;
        // An exported macro can also name the dependencies of the crate that calls it.
        let callers = used.keys().filter(|_| joined.text.contains("macro_export"));
        for (name, dependency) in callers.chain([&at]).flat_map(|&it: &usize| &crates[it].dependencies) {
            if let Dependency::Bundled(library) = *dependency
                && tokens::words(&tokens::lex(&joined.text)?).iter().any(|word| word.name() == name)
            {
                todo.push(library);
            }
        }
        used.insert(at, joined);
    }
    Ok(used)
}

fn solution_can_stand_on_top(parts: &BTreeMap<usize, Part>) -> bool {
    let solution = &parts[&SOLUTION];
    let is_plain = |(&at, library): (&usize, &Part)| {
        let known_as = solution.krate.dependencies.get(&library.module);
        matches!(known_as, Some(&Dependency::Bundled(it)) if it == at)
            && library.survey.exports.is_empty()
            && solution.survey.can_stand_above(&library.module)
    };
    parts.len() <= 2 && solution.survey.can_stand_on_top() && parts.iter().skip(1).all(is_plain)
}
