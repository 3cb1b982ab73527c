//! `docs/juries.md` is the only reference of a user who has no clone, so it must be complete.

use std::fs;
use std::path::Path;

/// The name of the function that a line declares, if that is public.
fn public_function(line: &str) -> Option<&str> {
    let line = line.trim_start();
    line.strip_prefix("pub fn ").or(line.strip_prefix("pub const fn "))?.split(['(', '<']).next()
}

#[test]
fn the_page_shows_a_call_of_every_public_function() {
    /// Files that only the jury's own program uses.
    const INTERNAL: [&str; 3] = ["program", "serve", "tape"];
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(folder.join("../../docs/juries.md")).unwrap();
    let (mut shown, mut missing) = (0, Vec::new());
    for file in fs::read_dir(folder.join("src")).unwrap().map(|entry| entry.unwrap().path()) {
        let module = file.file_stem().unwrap().to_str().unwrap();
        if file.is_dir() || INTERNAL.contains(&module) {
            continue;
        }
        for name in fs::read_to_string(&file).unwrap().lines().filter_map(public_function) {
            let calls = [format!(".{name}("), format!("::{name}("), format!("::{name}::<")];
            if calls.iter().any(|call| page.contains(call)) {
                shown += 1;
            } else {
                missing.push(format!("{module}.rs: {name}"));
            }
        }
    }
    assert!(missing.is_empty(), "docs/juries.md lacks {missing:#?}");
    assert!(shown > 0, "no public function was found");
}
