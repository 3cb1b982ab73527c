//! A problem as the Competitive Companion browser extension describes it.

use std::io::Read;
use std::net::Ipv4Addr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use tiny_http::{Method, Request, Response, Server};

use crate::console::note;

const MOST_BYTES: usize = 8 << 20;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Statement {
    pub name: Option<String>,
    pub url: Option<String>,
    /// In milliseconds.
    pub time_limit: Option<f64>,
    /// In megabytes.
    pub memory_limit: Option<f64>,
    pub tests: Vec<Sample>,
}

#[derive(Deserialize)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

impl Statement {
    pub fn parse(json: &[u8]) -> Result<Statement> {
        let json = str::from_utf8(json).context("it is not UTF-8")?.trim_start_matches('\u{feff}');
        let statement: Statement =
            serde_json::from_str(json).context("it is not Competitive Companion's JSON")?;
        for (key, limit) in [("timeLimit", statement.time_limit), ("memoryLimit", statement.memory_limit)] {
            ensure!(
                limit.is_none_or(|limit| limit > 0.0 && limit < 1e9),
                "its `{key}` must be above 0 and below a billion, or be left out"
            );
        }
        Ok(statement)
    }

    /// Whether the problem's page is on `host` or a subdomain of it.
    pub fn is_on(&self, host: &str) -> bool {
        let own = self.url.as_deref().and_then(|url| url.split('/').nth(2));
        own.is_some_and(|own| format!(".{own}").ends_with(&format!(".{host}")))
    }
}

/// Waits on the loopback address for one POST.
pub fn receive(port: u16) -> Result<Statement> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("cannot listen on port {port}: {error}. Free it, or give --port"))?;
    note(format_args!(
        "waiting on {}. Open the problem's page, and click Competitive Companion's button",
        server.server_addr()
    ));
    loop {
        let mut request = server.recv()?;
        if request.body_length().is_some_and(|length| length > MOST_BYTES) {
            // Dropping the request would read all of its body first.
            std::mem::forget(request);
            bail!("the request has more than {MOST_BYTES} bytes");
        }
        if *request.method() != Method::Post || is_from_a_web_page(&request) {
            request.respond(Response::empty(403))?;
            continue;
        }
        let mut json = Vec::new();
        request.as_reader().take(MOST_BYTES as u64 + 1).read_to_end(&mut json)?;
        ensure!(json.len() <= MOST_BYTES, "the request has more than {MOST_BYTES} bytes");
        let statement = Statement::parse(&json).context("cannot use the request");
        request.respond(Response::empty(if statement.is_ok() { 200 } else { 400 }))?;
        return statement;
    }
}

/// Any open page may post to a local port. An extension's origin has a scheme of its own.
fn is_from_a_web_page(request: &Request) -> bool {
    request
        .headers()
        .iter()
        .any(|header| header.field.equiv("Origin") && header.value.as_str().starts_with("http"))
}
