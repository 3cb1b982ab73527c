//! Makes a module of each file in `src/problems`, so that nothing lists the juries by hand.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/problems");
    println!("cargo::rerun-if-env-changed=JURY_SOURCES_HASH");
    let mut files = Vec::new();
    for entry in fs::read_dir("src/problems")? {
        files.extend(entry?.file_name().into_string());
    }
    files.sort();

    let (mut modules, mut entries) = (String::new(), String::new());
    let names = files.iter().filter_map(|file| file.strip_suffix(".rs"));
    for (number, name) in names.filter(|name| !name.starts_with('.')).enumerate() {
        let path = std::path::absolute(format!("src/problems/{name}.rs"))?;
        modules += &format!("#[path = {path:?}] mod problem{number};\n");
        entries += &format!("({name:?}, &problem{number}::JURY),");
    }
    let listing = format!(
        "{modules}/// Every jury, under the name of its file.\npub static JURIES: &[(&str, &Jury)] = &[{entries}];"
    );
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("problems.rs"), listing)
}
