//! `cargo xtask new`: a problem folder that works at once.

mod folder;
mod listener;
mod statement;
mod workspace;

use std::iter;
use std::path::Path;

use anyhow::{Context, Result, bail};

use self::listener::{Listener, Post};
use self::statement::Statement;
use self::workspace::Place;
use crate::console::{self, note, say};
use crate::files::Undo;
use crate::problem::Judges;
use crate::text::{counted, printable, shown};
use crate::text_file;
use crate::tool;

#[derive(clap::Args)]
pub struct Options {
    /// The new crate's name, such as queens1700
    name: String,
    /// The problem's URL, a judge's `site`, or a file of Competitive Companion's JSON
    #[arg(long, value_name = "URL|SITE|FILE.json")]
    from: Option<String>,
    /// Wait for Competitive Companion to send a problem or a contest
    #[arg(long, conflicts_with = "from")]
    listen: bool,
    /// The port to wait on
    #[arg(long, default_value_t = 27121, requires = "listen")]
    port: u16,
}

pub fn run(options: &Options) -> Result<bool> {
    let place = &Place::here()?;
    let name = &options.name;
    folder::check_name(place, name)?;
    if options.listen {
        return listen(place, name, options.port);
    }
    let statement = match &options.from {
        Some(source) => statement_from(&place.judges, source)?,
        None => Statement::placeholder(),
    };
    create(place, name, &statement)?;
    Ok(true)
}

fn statement_from(judges: &Judges, source: &str) -> Result<Statement> {
    let path = Path::new(source);
    if path.exists() && !path.is_dir() {
        return Statement::parse(&text_file::read(path)?).with_context(|| format!("cannot use {source}"));
    }
    let (source, mut statement) = (source.trim(), Statement::placeholder());
    // A browser shows an address without its start.
    let completed = format!("http://{source}");
    let is_a_judges = |host: String| judges.for_host(&host).is_some();
    if judges.find(source).is_some() {
        statement.site = Some(source.to_owned());
    } else if statement::host(source).is_some() {
        statement.url = Some(source.to_owned());
    } else if statement::host(&completed).is_some_and(is_a_judges) {
        statement.url = Some(completed);
    } else {
        bail!(
            "`{}` is no file, no URL that starts with http, and none of the sites {}",
            printable(source),
            judges.keys()
        );
    }
    note("no page is fetched, so put the statement's sample in cases/, and its limits in Cargo.toml");
    Ok(statement)
}

/// Makes the problem that the browser sends, or each problem of a contest.
fn listen(place: &Place, name: &str, port: u16) -> Result<bool> {
    let listener = Listener::on(port)?;
    let first = listener.first()?;
    let batch = first.statement.batch.clone();
    if batch.size <= 1 {
        return Ok(create_and_answer(place, name, first));
    }
    let later = (1..batch.size).map(|came| {
        listener.next_of(&batch).with_context(|| format!("only {came} of {} problems came", batch.size))
    });
    let mut all_made = true;
    for (post, number) in iter::once(Ok(first)).chain(later).zip(1_usize..) {
        let post = post?;
        let label = post.statement.label().unwrap_or(number.to_string());
        all_made &= create_and_answer(place, &format!("{name}-{label}"), post);
    }
    Ok(all_made)
}

fn create_and_answer(place: &Place, name: &str, post: Post) -> bool {
    let made = folder::check_name(place, name).and_then(|()| create(place, name, &post.statement));
    post.answer(made.is_ok());
    made.inspect_err(console::error).is_ok()
}

fn create(place: &Place, name: &str, statement: &Statement) -> Result<()> {
    let judges = &place.judges;
    let host = statement.url.as_deref().and_then(statement::host);
    let site = match (&statement.site, &host) {
        (Some(key), _) => judges.find(key).map(|judge| (key.as_str(), judge)),
        (None, Some(host)) => judges.for_host(host),
        (None, None) => None,
    };
    let (mut undo, is_first) = (Undo::default(), !place.is_started());
    if is_first {
        place.start(&mut undo)?;
    }
    let folder = folder::create(place, name, statement, site, &mut undo)?;
    place.require_member(name)?;
    undo.cancel();
    if is_first {
        say("started a workspace here, with the library in crates/search-core");
    }
    say(format_args!("created {} with {}", shown(&folder), counted(statement.tests.len(), "case")));
    if let (None, Some(host)) = (site, host) {
        note(format_args!(
            "no judge is known at {host}, so {name} has no `site`, and its bundle is plain Rust. \
             To add one, see \"Bundles and judges\" in the manual"
        ));
    }
    if let Some(advice) = site.and_then(|(_, judge)| judge.advice.as_ref()) {
        note(advice);
    }
    let main = shown(&folder.join("src").join("main.rs"));
    match statement.io().obstacle() {
        None => say(format_args!("next: edit {main}, then run: {} check {name}", tool::name())),
        Some(obstacle) => {
            note(format_args!("{obstacle}, and {name} is one. It can be bundled, but not checked"));
            say(format_args!("next: edit {main}, then run: {} bundle {name}", tool::name()));
        }
    }
    Ok(())
}
