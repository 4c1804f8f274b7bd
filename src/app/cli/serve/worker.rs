//! The process that carries out the page's requests. The server ends it to cancel one, and outlives whatever
//! befalls it. It reads a request from each line of its input, and answers in lines of JSON.

use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::channel;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use serde_json::json;

use crate::app::cli::fonts::find_font;
use crate::{CancelToken, Request};

const MOST_REPORTS: usize = 1000;
const MOST_REPORT_BYTES: usize = 256 << 20;
/// Any number of such lines come before the last of an answer.
const PROGRESS: &str = "{\"progress\":";

/// It is found when the server starts, since the system loses the path once an upgrade replaces the file.
pub(super) static PROGRAM: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| std::env::current_exe().ok());

pub(super) fn cause_line(cause: &str) -> String {
    format!("{}\n", json!({"cause": cause}))
}

fn is_last(line: &str) -> bool {
    !line.starts_with(PROGRESS)
}

/// The work of the process.
pub(super) fn serve_standard_streams() {
    let (sender, requests) = channel();
    // The input ends when the server does, however that comes about.
    std::thread::spawn(move || {
        _ = io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line));
        std::process::exit(0);
    });
    let send = |line: &str| _ = io::stdout().write_all(line.as_bytes());
    for line in requests {
        send(&match serde_json::from_str(&line) {
            Ok(request) => {
                answer(&request, &|share| send(&format!("{PROGRESS}{}}}\n", json!(share))))
            }
            Err(error) => cause_line(&error.to_string()),
        });
    }
}

fn answer(request: &Request, progress: &(dyn Fn(f64) + Sync)) -> String {
    let (token, mut reports, mut bytes) = (CancelToken::new(), Vec::new(), 0);
    let mut keep = |report: crate::Report| {
        let report = report.to_json();
        bytes += report.len();
        reports.push(report);
        if reports.len() > MOST_REPORTS || bytes > MOST_REPORT_BYTES {
            token.cancel();
        }
    };
    match request.run_with_fonts(&token, &mut keep, progress, find_font) {
        _ if reports.len() > MOST_REPORTS => {
            cause_line(&format!("one request gives up to {MOST_REPORTS} reports"))
        }
        _ if bytes > MOST_REPORT_BYTES => {
            cause_line(&format!("one request gives up to {} MiB", MOST_REPORT_BYTES >> 20))
        }
        Ok(()) => format!("{{\"reports\":[{}]}}\n", reports.join(",")),
        Err(error) => cause_line(&error.to_string()),
    }
}

/// The server's end of such a process.
pub(super) struct Worker {
    process: Process,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
}

/// Lets another thread end a worker that is being waited for.
#[derive(Clone)]
pub(super) struct Process(Arc<Mutex<Child>>);

impl Process {
    pub(super) fn end(&self) {
        let mut child = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        _ = child.kill();
    }
}

impl Worker {
    pub(super) fn start() -> io::Result<Self> {
        let mut command = Command::new(PROGRAM.as_ref().ok_or(io::ErrorKind::NotFound)?);
        let mut child = command
            .args(["serve", "--worker"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (requests, answers) =
            child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Self {
            process: Process(Arc::new(child.into())),
            requests,
            answers: BufReader::new(answers),
        })
    }

    pub(super) fn is_alive(&self) -> bool {
        self.process.0.lock().is_ok_and(|mut child| matches!(child.try_wait(), Ok(None)))
    }

    pub(super) fn process(&self) -> Process {
        self.process.clone()
    }

    /// Gives `progress` the lines before the last, and returns that. `request` is valid JSON.
    pub(super) fn ask(
        &mut self,
        request: &[u8],
        mut progress: impl FnMut(String),
    ) -> io::Result<String> {
        let one_line = request.iter().map(|&byte| if byte == b'\n' { b' ' } else { byte });
        self.requests.write_all(&one_line.chain([b'\n']).collect::<Vec<u8>>())?;
        loop {
            let mut line = String::new();
            self.answers.read_line(&mut line)?;
            if !line.ends_with('\n') {
                return Err(io::ErrorKind::UnexpectedEof.into());
            } else if is_last(&line) {
                return Ok(line);
            }
            progress(line);
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.process.end();
        _ = self.process.0.lock().map(|mut child| child.wait());
    }
}
