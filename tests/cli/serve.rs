//! The server of the web page: what it serves, and what it refuses.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use crate::support::Folder;

struct Server {
    process: Child,
    host: String,
    _folder: Folder,
}

impl Server {
    fn start() -> Self {
        let (folder, mut address) = (Folder::new().with("secret.txt", "secret"), String::new());
        let mut process = folder.command("serve --port 0").spawn().unwrap();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let host = address.trim().trim_start_matches("http://").trim_end_matches('/').to_owned();
        Self { process, host, _folder: folder }
    }

    /// The status code and the body.
    fn send_as(&self, host: &str, target: &str, headers: &str, body: &str) -> (u16, String) {
        let (mut stream, mut response) = (TcpStream::connect(&self.host).unwrap(), String::new());
        let length = body.len();
        let request = format!(
            "{target} HTTP/1.0\r\nHost: {host}\r\n{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut response).unwrap();
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.into())
    }

    fn send(&self, target: &str, body: &str) -> (u16, String) {
        self.send_as(&self.host, target, "", body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

const COUNT: &str = r#"{"command": "ask", "question": {"verb": "count"}, "puzzle": {"family": "queens"}, "input": "6"}"#;

#[test]
fn every_file_of_the_page_is_served_and_no_other() {
    let server = Server::start();
    assert!(server.host.starts_with("127.0.0.1:"), "{}", server.host);
    let page = std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/web/page"));
    let mut paths = vec![page.to_owned()];
    while let Some(path) = paths.pop() {
        if let Ok(files) = path.read_dir() {
            paths.extend(files.map(|file| file.unwrap().path()));
            continue;
        }
        let name = path.strip_prefix(page).unwrap().display().to_string().replace('\\', "/");
        let served = server.send(&format!("GET /{name}"), "");
        assert_eq!(served, (200, std::fs::read_to_string(path).unwrap()));
    }
    for path in ["/secret.txt", "/../secret.txt", "/page/main.js", "/play"] {
        assert_eq!(server.send(&format!("GET {path}"), "").0, 404, "{path}");
    }
}

#[test]
fn a_request_gets_its_reports_or_a_cause() {
    let server = Server::start();
    let (status, reports) = server.send("POST /run", COUNT);
    assert!(status == 200 && reports.contains(r#""count":"4""#), "{reports}");
    let (status, cause) = server.send("POST /run", &COUNT.replace("queens", "kings"));
    assert!(status == 400 && cause.contains("kings"), "{cause}");
    let many = COUNT.replace("\"6\"", &format!("\"{}\"", "4\\n".repeat(1001)));
    let (_, lines) = server.send("POST /run", &many);
    assert!(lines.ends_with("{\"cause\":\"one request gives up to 1000 reports\"}\n"), "{lines}");
    assert_eq!(server.send("POST /run", &" ".repeat((32 << 20) + 1)).0, 413);
}

#[test]
fn a_drawing_of_many_puzzles_is_refused_at_the_second() {
    let (server, links) =
        (Server::start(), "https://puzz.link/p?slither/200/200/\\n".repeat(200_000));
    let draw = format!(
        r#"{{"command": "draw", "puzzle": {{"family": "slitherlink"}}, "input": "{links}"}}"#
    );
    assert!(server.send("POST /run", &draw).1.contains("several puzzles"));
    assert_eq!(server.send("POST /run", COUNT).0, 200);
}

#[test]
fn long_work_reports_its_progress_before_its_result() {
    let request = r#"{"command": "generate", "puzzle": {"family": "queens"}, "count": 4, "settings": {"seed": 1}}"#;
    let (_, text) = Server::start().send("POST /run", request);
    let lines: Vec<_> = text.lines().collect();
    let [.., last_progress, reports] = lines[..] else { panic!("{text}") };
    assert_eq!((lines[0], last_progress), (r#"{"progress":0.25}"#, r#"{"progress":1.0}"#));
    assert!(reports.starts_with(r#"{"reports":[{"#), "{reports}");
}

#[test]
fn a_body_may_come_in_chunks() {
    let (server, (first, second)) = (Server::start(), COUNT.split_at(20));
    let chunks = format!("14\r\n{first}\r\n{:x}\r\n{second}\r\n0\r\n\r\n", second.len());
    let send =
        |body| server.send_as(&server.host, "POST /run", "Transfer-Encoding: chunked\r\n", body);
    assert!(send(&chunks).1.contains(r#""count":"4""#));
    assert_eq!([send("many\r\n").0, send("ffffffffffffffff\r\n").0], [400, 413]);
}

#[test]
fn a_malformed_request_is_refused() {
    let server = Server::start();
    assert_eq!(server.send_as(&server.host, "GET /", "no colon\r\n", "").0, 400);
    assert_eq!(server.send("GET /run", "").0, 405);
    assert_eq!(server.send("HEAD /?query", ""), (200, String::new()));
}

#[test]
fn closing_a_connection_ends_its_work_and_frees_its_place() {
    let (server, endless) = (Server::start(), COUNT.replace("\"6\"", "\"30\""));
    let start = |_| {
        let mut stream = TcpStream::connect(&server.host).unwrap();
        let (host, length) = (&server.host, endless.len());
        write!(
            stream,
            "POST /run HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n\r\n{endless}"
        )
        .unwrap();
        stream.read_exact(&mut [0; 12]).unwrap();
        stream
    };
    let streams: Vec<_> = (0..8).map(start).collect();
    assert_eq!(server.send("POST /run", COUNT).0, 429);
    drop(streams);
    let is_served = |_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        server.send("POST /run", COUNT).0 == 200
    };
    assert!((0..1000).any(is_served));
}

#[test]
fn another_site_is_refused() {
    let server = Server::start();
    let renamed = server.host.replace("127.0.0.1", "other.example");
    let from = |origin: &str| format!("Origin: {origin}\r\n");
    for (host, headers, status) in [
        (&server.host, from(&format!("http://{}", server.host)), 200),
        (&server.host, from("http://other.example"), 403),
        (&server.host, from("null"), 403),
        (&renamed, from(&format!("http://{renamed}")), 403),
        (&renamed, String::new(), 403),
    ] {
        assert_eq!(
            server.send_as(host, "POST /run", &headers, COUNT).0,
            status,
            "{host} {headers}"
        );
    }
}

#[test]
fn a_port_that_is_taken_is_named() {
    let server = Server::start();
    let port = server.host.rsplit(':').next().unwrap();
    let outcome = Folder::new().run(&format!("serve --port {port}"));
    assert!(outcome.exit == 2 && outcome.err.contains(port), "{}", outcome.err);
}
