//! `update`: brings a workspace of the user's own up to this version of the tool.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::console::say;
use crate::files::{self, Undo};
use crate::library::{self, FOLDER};
use crate::problem::Catalog;
use crate::text::shown;

/// Cargo fails on a folder without a manifest that the first pattern takes in. The second passes over a user's folders.
const MEMBERS: [&str; 2] = [r#"members = ["problems/*"]"#, r#"members = ["problems/*/src/.."]"#];

pub fn run() -> Result<bool> {
    let root = Catalog::here()?.root.filter(|root| library::is_copied_into(root));
    let root =
        root.context("this is for a workspace that `new` has started. To update a clone, use `git pull`")?;
    update_members(&root)?;
    let copy = root.join(FOLDER);
    if copy.exists() && library::is_current(&root)? {
        say(format_args!("{FOLDER} is up to date"));
        return Ok(true);
    }
    let (is_there, is_edited) = (copy.exists(), library::is_edited(&root));
    let backup = (1..).map(|number| root.join(format!("old-search-core-{number}"))).find(|it| !it.exists());
    let backup = backup.expect("the numbers do not end");
    if is_there {
        files::rename(&copy, &backup).with_context(|| format!("cannot move {FOLDER}"))?;
    }
    let mut undo = Undo::default();
    if let Err(error) = library::write(&root, &mut undo) {
        drop(undo);
        let _ = files::rename(&backup, &copy);
        return Err(error);
    }
    undo.cancel();
    say(format_args!("updated {FOLDER}"));
    if is_there && is_edited {
        say(format_args!(
            "the old copy is in {}, with any changes of yours. Carry those over, and delete it",
            shown(&backup)
        ));
    } else if is_there {
        fs::remove_dir_all(backup)?;
    }
    Ok(true)
}

fn update_members(root: &Path) -> Result<()> {
    let has_no_src = |folder: fs::DirEntry| {
        folder.path().join("Cargo.toml").exists() && !folder.path().join("src").exists()
    };
    let manifest = fs::read_to_string(root.join("Cargo.toml"))?;
    if manifest.contains(MEMBERS[0])
        && !fs::read_dir(root.join("problems")).into_iter().flatten().flatten().any(has_no_src)
    {
        files::replace(&root.join("Cargo.toml"), manifest.replacen(MEMBERS[0], MEMBERS[1], 1).as_bytes())?;
        say("changed `members` in Cargo.toml, so that folders of your own in problems do no harm");
    }
    Ok(())
}
