//! Runs one program once, and measures it.
//!
//! A child's peak memory starts at its parent's size, and the benchmark holds large inputs. So each
//! run is started by a fresh, small copy of this executable.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait_timeout::ChildExt;

use crate::Result;
use crate::contender::Contender;

#[derive(Clone, Copy)]
pub(crate) struct Cost {
    /// For one copy of the input.
    pub(crate) seconds: f64,
    pub(crate) copies: usize,
    pub(crate) peak_bytes: Option<u64>,
}

#[derive(clap::Args)]
pub(crate) struct Launch {
    timeout: u64,
    output: PathBuf,
    program: PathBuf,
    #[arg(last = true)]
    arguments: Vec<OsString>,
}

impl Launch {
    /// Prints the seconds and the peak bytes, or nothing if the time runs out.
    pub(crate) fn run(&self) -> Result<()> {
        let output = File::create(&self.output)?;
        let start = Instant::now();
        let mut child = Command::new(&self.program).args(&self.arguments).stdout(output).spawn()?;
        let Some(status) = child.wait_timeout(Duration::from_secs(self.timeout))? else {
            child.kill()?;
            child.wait()?;
            return Ok(());
        };
        let seconds = start.elapsed().as_secs_f64();
        // 1 is an answer too: no solution, or more than one.
        if !matches!(status.code(), Some(0 | 1)) {
            return Err(status.to_string().into());
        }
        print!("{seconds} {}", peak_bytes().map_or(String::new(), |bytes| bytes.to_string()));
        Ok(())
    }
}

#[cfg(unix)]
fn peak_bytes() -> Option<u64> {
    use nix::sys::resource::{UsageWho, getrusage};
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Some(getrusage(UsageWho::RUSAGE_CHILDREN).ok()?.max_rss() as u64 * unit)
}

#[cfg(not(unix))]
fn peak_bytes() -> Option<u64> {
    None
}

/// Runs `contender` with its output in the file `output`. `None` when the time ran out.
pub(crate) fn measure(contender: &Contender, output: &Path, timeout: u64) -> Result<Option<Cost>> {
    let stdin = contender.stdin.as_ref().map(File::open).transpose()?;
    let launcher = Command::new(std::env::current_exe()?)
        .args(["launch", &timeout.to_string()])
        .arg(output)
        .args(&contender.program)
        .arg("--")
        .args(&contender.arguments)
        .envs(contender.cap.map(|cap| ("PUZZLESAT_SIMD", cap.name())))
        .stdin(stdin.map_or(Stdio::null(), Stdio::from))
        .output()?;
    if !launcher.status.success() {
        let complaint = String::from_utf8_lossy(&launcher.stderr);
        let cause = complaint.lines().next().unwrap_or_default();
        return Err(format!("{}: {cause}", contender.name).into());
    }
    let figures = String::from_utf8(launcher.stdout)?;
    let Some((seconds, bytes)) = figures.split_once(' ') else { return Ok(None) };
    let copies = contender.copies;
    Ok(Some(Cost {
        seconds: seconds.parse::<f64>()? / copies as f64,
        copies,
        peak_bytes: bytes.parse().ok(),
    }))
}
