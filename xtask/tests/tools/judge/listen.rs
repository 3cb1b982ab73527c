//! `new --listen`, with the test in the browser's place.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::json;

use super::problems::echo;
use crate::sandbox::Sandbox;

const EXTENSION: &str = "chrome-extension://companion";

struct Listening {
    tool: Child,
    address: String,
}

impl Listening {
    /// Starts `new posted --listen` on a free port.
    fn start(sandbox: &Sandbox) -> Listening {
        let mut command = sandbox.command(&["new", "posted", "--listen", "--port", "0"]);
        let mut tool = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let note = BufReader::new(tool.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let address = note.split(' ').find(|word| word.starts_with("127.0.0.1:")).unwrap();
        Listening { tool, address: address.trim_end_matches('.').to_owned() }
    }

    /// Posts a problem of a batch, and returns the status of the answer.
    fn post(&self, origin: &str, title: &str, (id, size): (&str, usize)) -> String {
        let tests = [json!({"input": title, "output": ""})];
        let body = json!({"name": title, "tests": tests, "batch": {"id": id, "size": size}}).to_string();
        self.send(origin, body.len(), &body).split(' ').nth(1).unwrap().to_owned()
    }

    fn send(&self, origin: &str, length: usize, body: &str) -> String {
        let (mut stream, mut response) = (TcpStream::connect(&self.address).unwrap(), String::new());
        let headers = format!("Origin: {origin}\r\nConnection: close\r\nContent-Length: {length}");
        write!(stream, "POST / HTTP/1.1\r\n{headers}\r\n\r\n{body}").unwrap();
        // A refusal may come as a closed connection.
        let _ = stream.read_to_string(&mut response);
        response
    }

    /// Whether the tool succeeded, and its notes and errors.
    fn end(self) -> (bool, String) {
        let output = self.tool.wait_with_output().unwrap();
        (output.status.success(), String::from_utf8(output.stderr).unwrap())
    }
}

#[test]
fn the_extension_is_heard_and_web_pages_are_not() {
    let sandbox = echo("");
    let listening = Listening::start(&sandbox);
    for origin in ["https://example.com", "null", "file://", "https://a-extension"] {
        assert_eq!(listening.post(origin, "page", ("x", 1)), "403", "{origin}");
    }
    assert_eq!(listening.post(EXTENSION, "A. Maze", ("x", 1)), "200");
    assert!(listening.end().0);
    assert_eq!(sandbox.read("problems/posted/cases/sample.in"), "A. Maze");
}

#[test]
fn every_problem_of_a_contest_is_made() {
    let sandbox = echo("");
    let listening = Listening::start(&sandbox);
    assert_eq!(listening.post(EXTENSION, "B2. Maze", ("x", 3)), "200");
    assert_eq!(listening.post(EXTENSION, "A. Another click", ("y", 1)), "409");
    assert_eq!(listening.post("moz-extension://companion", "A - Rooms", ("x", 3)), "200");
    assert_eq!(listening.post(EXTENSION, "Tours", ("x", 3)), "200");
    assert!(listening.end().0);
    for (name, title) in [("posted-b2", "B2. Maze"), ("posted-a", "A - Rooms"), ("posted-3", "Tours")] {
        assert_eq!(sandbox.read(&format!("problems/{name}/cases/sample.in")), title);
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_an_error_for_the_browser_too() {
    let sandbox = echo("");
    let listening = Listening::start(&sandbox);
    sandbox.write("problems/posted-a", "in the way");
    assert_eq!(listening.post(EXTENSION, "A. Maze", ("x", 2)), "500");
    assert_eq!(listening.post(EXTENSION, "B. Rooms", ("x", 2)), "200");
    let (succeeded, errors) = listening.end();
    assert!(!succeeded && errors.contains("posted-a already exists"), "{errors}");
}

#[test]
fn a_huge_post_is_refused() {
    let sandbox = echo("");
    let listening = Listening::start(&sandbox);
    listening.send(EXTENSION, 1 << 30, "{");
    assert!(listening.end().1.contains("more than 8388608 bytes"));
    assert!(!sandbox.path("problems/posted").exists());
}
