//! A running jury. `crates/jury/src/serve.rs` is the other end, and gives the format.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, anyhow};
use borsh::BorshDeserialize;

use crate::console;

pub struct Server {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Server {
    pub fn start(program: &Path, jury: &str) -> Result<Server> {
        let mut command = Command::new(program);
        command.args([jury, "--serve"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().with_context(|| format!("cannot run {}", program.display()))?;
        let replies = BufReader::new(process.stdout.take().context("the jury has no output")?);
        Ok(Server { process, replies })
    }

    pub fn ask(&mut self, request: &[&str]) -> Result<Vec<String>> {
        let reply = self.exchange(request).ok().context("the jury has stopped")?;
        reply.map_err(|error| anyhow!(error))
    }

    fn exchange(&mut self, request: &[&str]) -> Result<Result<Vec<String>, String>> {
        self.process.stdin.as_mut().context("the jury has no input")?.write_all(&borsh::to_vec(request)?)?;
        let mut printed = Vec::new();
        self.replies.read_until(0, &mut printed)?;
        if printed.len() > 1 {
            console::aside(String::from_utf8_lossy(&printed).trim_end_matches(['\0', '\n']));
        }
        Ok(BorshDeserialize::deserialize_reader(&mut self.replies)?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // This closes its input, which is what tells it to stop.
        let _ = self.process.wait();
    }
}
