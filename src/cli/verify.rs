//! `verify`: checks certificate folders.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::json;

use super::job::describe;
use super::meter::Meter;
use super::output::Output;
use super::settings::{Format, Settings};
use super::status::Status;
use super::{Exit, interrupt, message, say};
use crate::budget::Halt;
use crate::certificate::{Verdict, is_certificate, verify};
use crate::error::Result;
use crate::input::protect_folder;
use crate::paint::Tone;
use crate::search::parallel;
use crate::text::{counted, printable};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// A folder that --proof wrote
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
}

impl Options {
    pub(super) fn run(&self, settings: &Settings) -> Result<Exit> {
        let mut output = Output::open(settings.output.as_deref())?;
        let folders = self.folders.iter().flat_map(|folder| certificates_in(folder)).collect_vec();
        folders.iter().try_for_each(|folder| protect_folder(folder, settings.output.as_deref()))?;
        let meter = Meter::default();
        meter.expect(folders.len() as u64);
        let check = |folder: &PathBuf| {
            (verify(folder, interrupt::budget(settings.timeout)), meter.add_done(1)).0
        };
        let verdicts =
            meter.watch(|| parallel::map(folders.iter().collect(), settings.threads(), check));
        let mut exit = Exit::Yes;
        for (folder, verdict) in folders.iter().zip(verdicts) {
            let (status, text) = report(folder, verdict, settings);
            output.write(text.as_bytes());
            exit = exit.max(status.exit);
        }
        Ok(output.close(exit <= Exit::No)?.conclude(exit))
    }
}

/// A batch's numbered certificates, or else the folder itself.
fn certificates_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let numbered = entries
        .filter_map(|entry| Some((entry.file_name().to_str()?.parse::<u64>().ok()?, entry.path())));
    let (numbers, paths): (Vec<u64>, Vec<PathBuf>) = numbered.sorted().unzip();
    if paths.is_empty() || is_certificate(folder) {
        return vec![folder.into()];
    }
    if let Some((missing, _)) = (1..).zip(numbers).find(|(expected, number)| expected < number) {
        say(&message(
            "warning",
            format_args!("{} has no certificate for puzzle {missing}", folder.display()),
        ));
    }
    paths
}

fn report(folder: &Path, verdict: Result<Verdict, Halt>, settings: &Settings) -> (Status, String) {
    let name = folder.display().to_string();
    let (status, sentence, (field, value)) = match verdict {
        Ok(Verdict::Verified { title, solutions }) => {
            let claim = if solutions == 0 {
                "no solution".into()
            } else {
                format!("exactly {}", counted(solutions, "solution"))
            };
            (
                Status::yes("verified"),
                format!("verified: {title}: {claim}"),
                ("count", solutions.to_string()),
            )
        }
        Ok(Verdict::Rejected(reason)) => {
            (Status::no("rejected"), format!("rejected: {reason}"), ("reason", reason))
        }
        Err(Halt::Failed(error)) => (
            if error.is_fault() { Status::FAULT } else { Status::INVALID },
            error.to_string(),
            ("error", error.to_string()),
        ),
        Err(halt) => {
            (Status::UNKNOWN, format!("unknown: {}", describe(&halt)), ("reason", describe(&halt)))
        }
    };
    let is_error = field == "error";
    if is_error
        || (status.exit != Exit::Yes && matches!(settings.format(), Format::Line | Format::Classic))
    {
        say(&message(if is_error { "error" } else { "note" }, format_args!("{name}: {sentence}")));
    }
    let tone = if status.exit == Exit::Yes { Tone::Good } else { Tone::Bad };
    let line = match settings.format() {
        Format::Text if is_error => return (status, String::new()),
        Format::Text => settings.paint().apply(tone, printable(&format!("{name}: {sentence}."))),
        Format::Json => {
            json!({"status": status.word, "engine": "checker", field: value, "file": name})
                .to_string()
        }
        _ => status.word.into(),
    };
    (status, line + "\n")
}
