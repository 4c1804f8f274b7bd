//! `serve`: the web page, and the library's requests for it, on this computer alone.

mod files;
mod work;
mod worker;

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::sync::LazyLock;
use std::time::Duration;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

use super::interrupt;
use super::messages::say;
use super::status::Exit;
use crate::base::error::{Error, Result};

const MOST_REQUEST_BYTES: usize = 32 << 20;
const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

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
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.and_then(|runtime| runtime.block_on(serve(self.port))).map_err(failed)?;
        Ok(Exit::Yes)
    }
}

async fn serve(port: u16) -> io::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
    let address = listener.local_addr()?;
    // A reply comes in small pieces, and each would otherwise wait 40 ms for the last to be acknowledged.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let routes = Router::new()
        .route("/run", post(work::run))
        .fallback(get(file))
        .layer(DefaultBodyLimit::max(MOST_REQUEST_BYTES))
        .layer(middleware::from_fn_with_state(address.port(), guard));
    writeln!(io::stdout(), "http://{address}/")?;
    say("Open that address in a browser. Press Ctrl-C to stop.\n");
    // Ending the runtime drops the open requests, which cancels their work.
    let server = tokio::spawn(axum::serve(listener, routes).into_future());
    while !interrupt::is_stopping() && !server.is_finished() {
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    Ok(())
}

async fn file(uri: Uri) -> Response {
    match files::find(uri.path()) {
        Some((media_type, text)) => ([(header::CONTENT_TYPE, media_type)], text).into_response(),
        None => (StatusCode::NOT_FOUND, "There is no such file.").into_response(),
    }
}

/// Another site can make a browser call this server, under its own name or under ours.
fn is_from_the_page(headers: &HeaderMap, port: u16) -> bool {
    let text = |name| headers.get(name).map(|it| it.to_str().unwrap_or_default());
    let (host, origin) = (text(header::HOST).unwrap_or_default(), text(header::ORIGIN));
    let (name, named_port) = host.split_once(':').unwrap_or((host, "80"));
    ["127.0.0.1", "localhost"].contains(&name)
        && named_port == port.to_string()
        && origin.is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
}

async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    if !is_from_the_page(request.headers(), port) {
        return (StatusCode::FORBIDDEN, "only the page itself may call this server")
            .into_response();
    }
    let mut response = next.run(request).await;
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
