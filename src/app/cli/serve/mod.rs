//! `serve`: the web page, and the library's requests for it, on this computer alone.

mod files;
mod http;
mod work;
mod worker;

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use super::interrupt;
use super::messages::say;
use super::status::Exit;
use crate::base::error::{Error, Result};
use http::{Connection, Head, Refusal};

const PAUSE: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// The port to listen on; 0 is any free one
    #[arg(long, value_name = "N", default_value_t = 8765)]
    port: u16,
    /// Be a process that the server has started
    #[arg(long, hide = true)]
    worker: bool,
}

impl Options {
    pub(super) fn run(self) -> Result<Exit> {
        if self.worker {
            worker::serve_standard_streams();
            return Ok(Exit::Yes);
        }
        LazyLock::force(&worker::PROGRAM);
        let failed = |error: io::Error| {
            let port = self.port;
            Error::new(format!("cannot serve on port {port}: {error}; ⟨port⟩ 0 takes any free one"))
        };
        serve(self.port).map_err(failed)?;
        Ok(Exit::Yes)
    }
}

fn serve(port: u16) -> io::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    let address = listener.local_addr()?;
    writeln!(io::stdout(), "http://{address}/")?;
    say("Open that address in a browser. Press Ctrl-C to stop.\n");
    let server = thread::Builder::new().spawn(move || accept(&listener, address.port()))?;
    // Ending the process closes the input of its workers, which cancels their work.
    while !interrupt::is_stopping() && !server.is_finished() {
        thread::sleep(PAUSE);
    }
    Ok(())
}

fn accept(listener: &TcpListener, port: u16) {
    for stream in listener.incoming() {
        let start = |connection| thread::Builder::new().spawn(move || answer(connection, port));
        if stream.and_then(Connection::new).and_then(start).is_err() {
            // Descriptors or threads may have run out, until some connection ends.
            thread::sleep(PAUSE);
        }
    }
}

/// A write fails only if the client has gone, so there is nobody to tell.
fn answer(mut connection: Connection, port: u16) {
    if let Err(Refusal(status, cause)) = route(&mut connection, port) {
        _ = connection.start_response(status, "text/plain; charset=utf-8");
        _ = connection.write(&cause);
    }
}

fn route(connection: &mut Connection, port: u16) -> Result<(), Refusal> {
    let Some(head) = connection.read_head()? else { return Ok(()) };
    if !is_from_the_page(&head, port) {
        return Err(Refusal("403 Forbidden", "only the page itself may call this server".into()));
    }
    match (&head.method[..], &head.path[..]) {
        ("POST", "/run") => work::run(connection.read_body(&head)?, connection),
        (method @ ("GET" | "HEAD"), path) if path != "/run" => {
            let missing = || Refusal("404 Not Found", "There is no such file.".into());
            let (media_type, text) = files::find(path).ok_or_else(missing)?;
            _ = connection.start_response("200 OK", media_type);
            _ = connection.write(if method == "GET" { text } else { "" });
            Ok(())
        }
        _ => Err(Refusal("405 Method Not Allowed", String::new())),
    }
}

/// Another site can make a browser call this server, under its own name or under ours.
fn is_from_the_page(head: &Head, port: u16) -> bool {
    let (host, origin) = (head.header("host").unwrap_or_default(), head.header("origin"));
    let (name, named_port) = host.split_once(':').unwrap_or((host, "80"));
    ["127.0.0.1", "localhost"].contains(&name)
        && named_port == port.to_string()
        && origin.is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
}
