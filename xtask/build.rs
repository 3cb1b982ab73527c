//! Packs what the installed tool needs in place of a clone. `src/built_in.rs` unpacks it:
//!
//! ```text
//! Cargo.toml  crates/search-core  problems/   a workspace with the shipped problems
//! bare-std/                                   what the C form has in place of `std`
//! juries/                                     a workspace in which a user's own juries are built
//! ```

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// A package cannot hold files of other packages, so `.ci/package` puts the finished archive beside this file.
const PACKED: &str = "built-in.tar";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let archive = if env::var_os("CARGO_FEATURE_BUILT_IN").is_none() {
        Vec::new()
    } else if Path::new("../crates/search-core").is_dir() {
        pack()?
    } else {
        fs::read(PACKED)
            .map_err(|_| io::Error::other("make the packages with .ci/package, which adds the problems"))?
    };
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&archive);
    println!("cargo::rustc-env=BUILT_IN_HASH={hash}");
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join(PACKED), archive)
}

fn pack() -> io::Result<Vec<u8>> {
    let mut archive = Archive(tar::Builder::new(Vec::new()));
    archive.copy("xtask/templates/workspace.toml", "Cargo.toml")?;
    let manifest = read("xtask/templates/search-core.toml")?.replace("VERSION", env!("CARGO_PKG_VERSION"));
    archive.add("crates/search-core/Cargo.toml", manifest.as_bytes())?;
    archive.copy("crates/search-core/src", "crates/search-core/src")?;
    archive.copy("crates/bare-std/src", "bare-std/src")?;

    let manifest = read("Cargo.toml")?;
    let members = manifest.lines().find(|line| line.starts_with("members = ")).unwrap_or_default();
    archive
        .add("juries/Cargo.toml", manifest.replacen(members, r#"members = ["crates/*"]"#, 1).as_bytes())?;
    for path in ["jury/Cargo.toml", "jury/build.rs", "jury/src", "jury-protocol"] {
        archive.copy(&format!("crates/{path}"), &format!("juries/crates/{path}"))?;
    }

    // A new problem changes the lock file.
    read("Cargo.lock")?;
    // A problem is shipped if it has an errors.txt.
    for name in names_in("problems")?.iter().filter(|name| exists(&format!("problems/{name}/errors.txt"))) {
        for part in ["Cargo.toml", "src", "cases"] {
            let path = format!("problems/{name}/{part}");
            archive.copy(&path, &path)?;
        }
    }
    archive.0.into_inner()
}

struct Archive(tar::Builder<Vec<u8>>);

impl Archive {
    /// Adds a file or a folder of the clone.
    fn copy(&mut self, from: &str, to: &str) -> io::Result<()> {
        // Only the tests use a debug build of this, and editing a solution should not make them wait for it.
        if !from.starts_with("problems/")
            || !from.contains("/src")
            || env::var("PROFILE").as_deref() == Ok("release")
        {
            println!("cargo::rerun-if-changed=../{from}");
        }
        if Path::new("..").join(from).is_file() {
            return self.add(to, &fs::read(Path::new("..").join(from))?);
        }
        names_in(from)?
            .iter()
            .try_for_each(|name| self.copy(&format!("{from}/{name}"), &format!("{to}/{name}")))
    }

    fn add(&mut self, path: &str, contents: &[u8]) -> io::Result<()> {
        let mut header = tar::Header::new_gnu();
        header.set_size(contents.len() as u64);
        header.set_mode(0o644);
        self.0.append_data(&mut header, path, contents)
    }
}

fn exists(path: &str) -> bool {
    Path::new("..").join(path).exists()
}

fn read(path: &str) -> io::Result<String> {
    println!("cargo::rerun-if-changed=../{path}");
    fs::read_to_string(Path::new("..").join(path))
}

/// In order, so that the same files give the same archive.
fn names_in(folder: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(Path::new("..").join(folder))? {
        names.extend(entry?.file_name().into_string());
    }
    names.sort();
    Ok(names)
}
