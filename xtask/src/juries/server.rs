//! A running jury. `jury-protocol` says what the two sides send.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, anyhow};
use jury_protocol::{Request, SERVE};
use runner::Program;
use serde::de::DeserializeOwned;

use crate::console;

pub struct Server {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Server {
    pub fn start(jury: &Program) -> Result<Server> {
        let mut command = Command::new(&jury.path);
        command.args(&jury.arguments).arg(SERVE).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().with_context(|| format!("cannot run {}", jury.path.display()))?;
        let replies = BufReader::new(process.stdout.take().context("the jury has no output")?);
        Ok(Server { process, replies })
    }

    pub fn ask<T: DeserializeOwned>(&mut self, request: &Request) -> Result<T> {
        let reply = self.exchange(request).ok().context("the jury has stopped")?;
        reply.map_err(|error| anyhow!(error))
    }

    fn exchange<T: DeserializeOwned>(&mut self, request: &Request) -> Result<Result<T, String>> {
        let requests = self.process.stdin.as_mut().context("the jury has no input")?;
        requests.write_all((serde_json::to_string(request)? + "\n").as_bytes())?;
        let (mut printed, mut reply) = (Vec::new(), String::new());
        self.replies.read_until(0, &mut printed)?;
        if printed.len() > 1 {
            console::aside(String::from_utf8_lossy(&printed).trim_end_matches(['\0', '\n']));
        }
        self.replies.read_line(&mut reply)?;
        Ok(serde_json::from_str(&reply)?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // This closes its input, which is what tells it to stop.
        let _ = self.process.wait();
    }
}
