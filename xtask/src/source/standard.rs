//! Versions of C++, and the nearest to each that the user's compiler has.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::compiler;

/// What may follow `c++` in `-std`, newest first. Compilers from before a standard call it by its draft's name.
const VERSIONS: [&str; 14] =
    ["26", "2c", "23", "2b", "20", "2a", "17", "1z", "14", "1y", "11", "0x", "03", "98"];

/// What a compiler makes of a value of `-std`.
pub struct Standard {
    pub flag: String,
    /// All that the compiler defines under it. That tells one compiler from another.
    pub macros: String,
}

impl Standard {
    /// `wanted`, or else the newest older one that the compiler knows.
    pub fn nearest(compiler: &Path, wanted: &str) -> Result<Standard> {
        let ask = |name: &str| {
            let flag = format!("-std={name}");
            let macros = compiler::run(Command::new(compiler).args([&flag, "-xc++", "-E", "-dM", "-"]))?;
            anyhow::Ok(Standard { flag, macros })
        };
        ask(wanted).or_else(|refusal| {
            let (dialect, version) = wanted.split_once("++").unwrap_or_default();
            let mut older = VERSIONS.iter().skip_while(|&&it| it != version).skip(1);
            older.find_map(|version| ask(&format!("{dialect}++{version}")).ok()).ok_or(refusal)
        })
    }

    /// Whether the compiler has finished `wanted`. Until then it gives `__cplusplus` an earlier year.
    pub fn is_all_of(&self, wanted: &str) -> bool {
        let year = self.macros.split_once("#define __cplusplus 20").and_then(|(_, date)| date.get(..2));
        let version = wanted.split_once("++").unwrap_or_default().1;
        let is_dated = version.parse().is_ok_and(|version: u32| (11..90).contains(&version));
        !is_dated || year == Some(version)
    }
}

/// `C++17` for `gnu++17`.
pub fn name(standard: &str) -> String {
    format!("C++{}", standard.split_once("++").map_or(standard, |(_, version)| version))
}
