//! Makes a module of each file in `src/problems`, so that nothing lists the juries by hand.
//!
//! For a workspace that has only its juries, and not this crate, `JURY_FOLDER` says where they are.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let folder = env::var_os("JURY_FOLDER").map_or("src/problems".into(), PathBuf::from);
    println!("cargo::rerun-if-changed={}", folder.display());
    println!("cargo::rerun-if-env-changed=JURY_FOLDER");
    println!("cargo::rerun-if-env-changed=JURY_SOURCES_HASH");
    let mut files = Vec::new();
    for entry in fs::read_dir(&folder)? {
        files.extend(entry?.file_name().into_string());
    }
    files.sort();

    let (mut modules, mut entries) = (String::new(), String::new());
    let names = files.iter().filter_map(|file| file.strip_suffix(".rs"));
    for (number, name) in names.filter(|name| !name.starts_with('.')).enumerate() {
        let path = std::path::absolute(folder.join(format!("{name}.rs")))?;
        modules += &format!("#[path = {path:?}] mod problem{number};\n");
        entries += &format!("({name:?}, &problem{number}::JURY),");
    }
    let listing = format!(
        "{modules}/// Every jury, under the name of its file.\npub static JURIES: &[(&str, &Jury)] = &[{entries}];"
    );
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("problems.rs"), listing)
}
