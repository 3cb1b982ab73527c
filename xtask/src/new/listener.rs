//! Takes the POSTs of Competitive Companion on the loopback address.

use std::io::Read;
use std::net::Ipv4Addr;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use http::StatusCode;
use tiny_http::{Method, Request, Response, Server};

use super::statement::{Batch, Statement};
use crate::console::note;

const MOST_BYTES: usize = 8 << 20;
/// How long the next problem of a contest may take.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Listener(Server);

/// A statement whose sender waits to hear what became of it.
pub struct Post {
    pub statement: Statement,
    request: Request,
}

impl Listener {
    pub fn on(port: u16) -> Result<Listener> {
        let server = Server::http((Ipv4Addr::LOCALHOST, port))
            .map_err(|error| anyhow!("cannot listen on port {port}: {error}. Free it, or give --port"))?;
        note(format_args!(
            "waiting on {}. Open the page of a problem or a contest, and click Competitive Companion's button",
            server.server_addr()
        ));
        Ok(Listener(server))
    }

    pub fn first(&self) -> Result<Post> {
        loop {
            if let Some(post) = read(self.0.recv()?)? {
                return Ok(post);
            }
        }
    }

    pub fn next_of(&self, batch: &Batch) -> Result<Post> {
        loop {
            let request = self.0.recv_timeout(PATIENCE)?.context("the browser has stopped sending")?;
            match read(request)? {
                Some(post) if post.statement.batch.id == batch.id => return Ok(post),
                Some(post) => {
                    note("left out a problem that is not of this contest");
                    respond(post.request, StatusCode::CONFLICT);
                }
                None => {}
            }
        }
    }
}

impl Post {
    pub fn answer(self, is_made: bool) {
        respond(self.request, if is_made { StatusCode::OK } else { StatusCode::INTERNAL_SERVER_ERROR });
    }
}

/// `None` if the request was turned away.
fn read(mut request: Request) -> Result<Option<Post>> {
    let is_wanted = *request.method() == Method::Post && !is_from_a_web_page(&request);
    if request.body_length().is_some_and(|length| length > MOST_BYTES) {
        // Dropping the request would read all of its body first.
        std::mem::forget(request);
        ensure!(!is_wanted, "the request has more than {MOST_BYTES} bytes");
        return Ok(None);
    }
    if !is_wanted {
        respond(request, StatusCode::FORBIDDEN);
        return Ok(None);
    }
    let mut json = Vec::new();
    request.as_reader().take(MOST_BYTES as u64 + 1).read_to_end(&mut json)?;
    ensure!(json.len() <= MOST_BYTES, "the request has more than {MOST_BYTES} bytes");
    match Statement::parse(&json) {
        Ok(statement) => Ok(Some(Post { statement, request })),
        Err(error) => {
            respond(request, StatusCode::BAD_REQUEST);
            bail!("cannot use the request: {error:#}")
        }
    }
}

fn respond(request: Request, status: StatusCode) {
    // The sender need not have waited for it.
    let _ = request.respond(Response::empty(status.as_u16()));
}

/// Any open page may post to a local port, and some give their origin as `null`.
/// An extension's is like `moz-extension://ID`, and a program such as curl gives none.
fn is_from_a_web_page(request: &Request) -> bool {
    let is_extension =
        |origin: &str| origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"));
    request
        .headers()
        .iter()
        .any(|header| header.field.equiv("Origin") && !is_extension(header.value.as_str()))
}
