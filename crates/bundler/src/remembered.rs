//! The last program that was built for a package. While nothing has changed, it saves even the reading
//! of the source as Rust.

use std::fs;
use std::hash::Hash;

use anyhow::Result;
use cargo_metadata::Package;
use serde::{Deserialize, Serialize};

use crate::bundle::Executable;
use crate::cache;
use crate::oldest::Checker;
use crate::project::Project;
use crate::rust::Rules;
use crate::sources::Sources;

#[derive(Deserialize, Serialize)]
struct Record {
    key: u64,
    sources: Sources,
    executable: Executable,
}

impl Project<'_> {
    /// What `build` gave last time, if the contents of its sources, the manifests, the compilers, the
    /// rules and the `flags` are all the same. Otherwise it runs again.
    pub fn remembered(
        &self,
        package: &Package,
        rules: Rules,
        flags: impl Hash,
        build: impl FnOnce() -> Result<(Executable, Sources)>,
    ) -> Result<Executable> {
        let compilers = (&self.rustc, rules.oldest.map(Checker::find), cache::this_tool()?);
        let key = cache::hash((self.packages, compilers, rules, flags, self.is_incremental));
        let file = self.cache(package).0.join("last-program");
        let last = fs::read(&file).ok().and_then(|json| serde_json::from_slice::<Record>(&json).ok());
        if let Some(last) =
            last.filter(|it| it.key == key && it.sources.are_unchanged() && it.executable.path.exists())
        {
            return Ok(last.executable);
        }
        let (executable, sources) = build()?;
        let record = Record { key, sources, executable };
        fs::write(file, serde_json::to_vec(&record)?)?;
        Ok(record.executable)
    }
}
