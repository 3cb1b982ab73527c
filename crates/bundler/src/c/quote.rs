//! The solution's source as comments, so that a reader of the C form can see what it does.

use anyhow::Result;

use crate::job::Job;
use crate::text::commented;
use crate::{inline, pictures};

/// `files` are the solution's, each as its name and its text. What is only for pictures is left out.
pub fn quote(job: &Job, files: &[(String, String)]) -> Result<String> {
    let has_pictures = files.iter().any(|(_, text)| pictures::may_be_in(text));
    // The C form also takes programs whose files cannot be joined. Those are quoted as they are.
    let crates = has_pictures.then(|| inline::with_pictures(job.project, job.crates).ok()).flatten();
    let mut quote = String::new();
    for (name, text) in files {
        let text = text.replace("\r\n", "\n");
        let cuts = crates.iter().flatten().flat_map(|(all, cuts)| pictures::in_file(all, cuts, name, &text));
        let rest = pictures::without(&text.as_str().into(), cuts.collect())?;
        if text.trim().is_empty() || !rest.trim().is_empty() {
            quote += &commented(&format!("\nThe source in {}:\n\n{}", name.replace('\\', "/"), &*rest));
        }
    }
    Ok(quote)
}
