//! `bits/stdc++.h`, precompiled. Reading that header is three quarters of the time that most files take to compile.
//!
//! Precompiling it takes seconds, so nobody waits for that: it happens after the command, for the next one.

use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{LazyLock, Mutex};
use std::{env, mem};

use anyhow::Result;
use itertools::Itertools;
use regex_lite::Regex;

use super::compiler;
use super::standard::Standard;
use crate::{cache, files};

/// The hidden command that runs [`precompile`].
pub const COMMAND: &str = "precompile";

const HEADER: &str = "bits/stdc++.h";
const PRECOMPILED: &str = "bits/stdc++.h.gch";
/// GCC looks here again if a file includes the header twice, and this sends it on to the real one.
const SIGNPOST: &str = "#include_next <bits/stdc++.h>\n";

/// The arguments of [`COMMAND`] for each header that was missed.
static MISSED: Mutex<Vec<Vec<OsString>>> = Mutex::new(Vec::new());

/// Whether only comments come before the header. A macro or a pragma there could change what it means.
pub fn starts(source: &str) -> bool {
    static START: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(\s|//[^\n]*\n|/\*([^*]|\*+[^*/])*\*+/)*#\s*include\s*<bits/stdc\+\+\.h>")
            .expect("it is right")
    });
    START.is_match(source)
}

/// A folder for `-I` in which GCC finds the header as these flags compile it, if that is ready.
pub fn find(compiler: &Path, standard: &Standard, flags: &[String]) -> Option<PathBuf> {
    // Clang does not look for it.
    if standard.macros.contains("__clang__") {
        return None;
    }
    let key = (compiler, compiler.metadata().ok()?.modified().ok()?, &standard.macros, flags);
    let folder = cache::HEADERS.entry(BuildHasherDefault::<DefaultHasher>::default().hash_one(key)).ok()?;
    if folder.join(PRECOMPILED).exists() && folder.join(HEADER).exists() {
        return Some(folder);
    }
    let arguments = [folder.into(), compiler.into()].into_iter().chain(flags.iter().map(Into::into));
    MISSED.lock().expect("no thread panics").push(arguments.collect());
    None
}

/// Starts a process for each header that was missed, and does not wait. If one fails, compiling only stays slow.
pub fn precompile_for_next_time() {
    let Ok(tool) = env::current_exe() else { return };
    for arguments in mem::take(&mut *MISSED.lock().expect("no thread panics")).into_iter().unique() {
        let mut command = Command::new(&tool);
        command.arg(COMMAND).args(&arguments).current_dir(&arguments[0]);
        let _ = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    }
}

pub fn precompile(folder: &Path, compiler: &Path, flags: &[String]) -> Result<()> {
    let lock = File::create(folder.join("lock"))?;
    lock.try_lock()?;
    files::replace(&folder.join(HEADER), SIGNPOST.as_bytes())?;
    fs::write(folder.join("all.h"), format!("#include <{HEADER}>\n"))?;
    let mut compiler = Command::new(compiler);
    compiler::run(compiler.args(flags).args(["-xc++-header", "all.h", "-o", "draft"]).current_dir(folder))?;
    Ok(files::rename(&folder.join("draft"), &folder.join(PRECOMPILED))?)
}

#[test]
fn only_comments_may_come_before_the_header() {
    for before in ["", "// 迷宫\r\n\n", "/* a\n * b **/ "] {
        assert!(starts(&format!("{before}# include<bits/stdc++.h>\nint main() {{}}")), "{before}");
    }
    for before in ["// ", "#define int long long\n", "/* a */ #pragma GCC target(\"avx2\")\n/* b */"] {
        assert!(!starts(&format!("{before}#include <bits/stdc++.h>\n")), "{before}");
    }
}
