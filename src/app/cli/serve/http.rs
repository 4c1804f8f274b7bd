//! As much of HTTP/1.1 as the page needs. A connection carries one request, and closing it ends the response.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

const MOST_HEAD_BYTES: u64 = 256 << 10;
const MOST_HEADERS: usize = 100;
const MOST_BODY_BYTES: u64 = 32 << 20;
const MOST_SILENCE: Duration = Duration::from_secs(30);
const HEADERS: &str = "\
    content-security-policy: default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n\
    x-content-type-options: nosniff\r\n\
    cache-control: no-cache\r\n\
    connection: close\r\n";

/// A status with its phrase, and the cause in words.
pub(super) struct Refusal(pub(super) &'static str, pub(super) String);

impl Refusal {
    pub(super) fn bad_request(cause: impl ToString) -> Self {
        Self("400 Bad Request", cause.to_string())
    }
}

pub(super) struct Head {
    pub(super) method: String,
    /// Without its query.
    pub(super) path: String,
    headers: Vec<(String, String)>,
}

impl Head {
    pub(super) fn header(&self, name: &str) -> Option<&str> {
        let found = self.headers.iter().find(|header| header.0.eq_ignore_ascii_case(name));
        found.map(|header| &header.1[..])
    }

    fn has(&self, name: &str, value: &str) -> bool {
        self.header(name).is_some_and(|own| own.eq_ignore_ascii_case(value))
    }
}

pub(super) struct Connection(BufReader<TcpStream>);

impl Connection {
    pub(super) fn new(stream: TcpStream) -> io::Result<Self> {
        // A reply comes in small pieces, and each would otherwise wait 40 ms for the last to be acknowledged.
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(MOST_SILENCE))?;
        stream.set_write_timeout(Some(MOST_SILENCE))?;
        Ok(Self(BufReader::new(stream)))
    }

    /// `None` if no request comes, as when a browser connects just in case.
    pub(super) fn read_head(&mut self) -> Result<Option<Head>, Refusal> {
        let (mut bytes, mut limited) = (Vec::new(), (&mut self.0).take(MOST_HEAD_BYTES));
        while !bytes.ends_with(b"\n\r\n") && !bytes.ends_with(b"\n\n") {
            if limited.read_until(b'\n', &mut bytes).unwrap_or(0) == 0 {
                let cause = "the request's head is cut short, or too long";
                return if bytes.is_empty() { Ok(None) } else { Err(Refusal::bad_request(cause)) };
            }
        }
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        request.parse(&bytes).map_err(Refusal::bad_request)?;
        let owned =
            |it: &httparse::Header| (it.name.into(), String::from_utf8_lossy(it.value).into());
        Ok(Some(Head {
            method: request.method.unwrap_or_default().into(),
            path: request.path.and_then(|it| it.split('?').next()).unwrap_or_default().into(),
            headers: request.headers.iter().map(owned).collect(),
        }))
    }

    pub(super) fn read_body(&mut self, head: &Head) -> Result<String, Refusal> {
        if head.has("expect", "100-continue") {
            self.write("HTTP/1.1 100 Continue\r\n\r\n").map_err(Refusal::bad_request)?;
        }
        let mut body = Vec::new();
        if head.has("transfer-encoding", "chunked") {
            while let length @ 1.. = self.read_chunk_length()? {
                self.append(length, &mut body)?;
                self.0.read_exact(&mut [0; 2]).map_err(Refusal::bad_request)?;
            }
        } else if let Some(length) = head.header("content-length") {
            self.append(length.parse().map_err(Refusal::bad_request)?, &mut body)?;
        }
        String::from_utf8(body).map_err(Refusal::bad_request)
    }

    fn read_chunk_length(&mut self) -> Result<u64, Refusal> {
        let (mut line, mut limited) = (Vec::new(), (&mut self.0).take(MOST_HEAD_BYTES));
        limited.read_until(b'\n', &mut line).map_err(Refusal::bad_request)?;
        match httparse::parse_chunk_size(&line) {
            Ok(httparse::Status::Complete((_, length))) => Ok(length),
            _ => Err(Refusal::bad_request("a chunk lacks its length")),
        }
    }

    fn append(&mut self, length: u64, body: &mut Vec<u8>) -> Result<(), Refusal> {
        let start = body.len();
        if length > MOST_BODY_BYTES - start as u64 {
            let cause = format!("a request holds up to {} MiB", MOST_BODY_BYTES >> 20);
            return Err(Refusal("413 Payload Too Large", cause));
        }
        body.resize(start + length as usize, 0);
        self.0.read_exact(&mut body[start..]).map_err(Refusal::bad_request)
    }

    pub(super) fn start_response(&self, status: &str, media_type: &str) -> io::Result<()> {
        self.write(&format!("HTTP/1.1 {status}\r\ncontent-type: {media_type}\r\n{HEADERS}\r\n"))
    }

    pub(super) fn write(&self, text: &str) -> io::Result<()> {
        self.0.get_ref().write_all(text.as_bytes())
    }

    /// Calls `then`, on another thread, once either side has closed the connection.
    pub(super) fn on_close(&self, then: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let mut stream = self.0.get_ref().try_clone()?;
        let is_silence =
            |error: io::Error| [ErrorKind::WouldBlock, ErrorKind::TimedOut].contains(&error.kind());
        let watch = move || {
            while io::copy(&mut stream, &mut io::sink()).is_err_and(is_silence) {}
            then();
        };
        std::thread::Builder::new().spawn(watch).map(drop)
    }
}

impl Drop for Connection {
    /// Closing with input unread would reset the connection, and the client could lose the response.
    fn drop(&mut self) {
        _ = self.0.get_ref().shutdown(Shutdown::Write);
        _ = io::copy(&mut self.0, &mut io::sink());
        _ = self.0.get_ref().shutdown(Shutdown::Read);
    }
}
