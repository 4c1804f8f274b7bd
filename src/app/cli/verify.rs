//! `verify`: checks certificate folders.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::certificate_folder::{is_certificate, verify};
use super::guard::protect_folder;
use super::interrupt;
use super::messages::{message, say, with_flag_names};
use super::output::Output;
use super::progress_bar::ProgressMeter;
use super::settings::{Format, Settings};
use super::status::Exit;
use crate::app::certificate::Verdict;
use crate::app::commands::{Report, Status};
use crate::base::budget::Halt;
use crate::base::error::Result;
use crate::base::ordering::Ordered;
use crate::base::style::Tone;
use crate::base::text::{counted, printable};
use crate::solver::search::parallel;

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
        let meter = ProgressMeter::default();
        meter.expect(folders.len() as u64);
        let check = |folder: &PathBuf| {
            (verify(folder, interrupt::budget(settings.timeout)), meter.add_done(1)).0
        };
        let verdicts =
            meter.watch(|| parallel::map(folders.iter().collect(), settings.threads(), check));
        let mut exit = Exit::Yes;
        for (folder, verdict) in folders.iter().zip(verdicts) {
            let (status, text) = report(folder, verdict, settings);
            output.write(with_flag_names(&text).as_bytes());
            exit = exit.max(Exit::of(status));
        }
        Ok(output.close(exit <= Exit::No)?.conclude(exit))
    }
}

/// A batch's numbered certificates, or else the folder itself.
fn certificates_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let numbered = entries
        .filter_map(|entry| Some((entry.file_name().to_str()?.parse::<u64>().ok()?, entry.path())));
    let (numbers, paths): (Vec<u64>, Vec<PathBuf>) = numbered.ordered().unzip();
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
    let sentence = match &verdict {
        Ok(Verdict::Verified { title, solutions: 0, .. }) => {
            format!("verified: {title}: no solution")
        }
        Ok(Verdict::Verified { title, solutions, .. }) => {
            format!("verified: {title}: exactly {}", counted(solutions, "solution"))
        }
        Ok(Verdict::Rejected(reason)) => format!("rejected: {reason}"),
        Err(Halt::Failed(error)) => error.to_string(),
        Err(halt) => format!("unknown: {halt}"),
    };
    let report = Report { file: Some(name.clone()), ..Report::of_certificate(verdict) };
    let (is_error, is_verified) = (report.error.is_some(), report.status == Status::Verified);
    if is_error || (!is_verified && matches!(settings.format(), Format::Line | Format::Classic)) {
        say(&message(if is_error { "error" } else { "note" }, format_args!("{name}: {sentence}")));
    }
    report.notes.iter().for_each(|note| say(&message("note", format_args!("{name}: {note}"))));
    let tone = if is_verified { Tone::Good } else { Tone::Bad };
    let line = match settings.format() {
        Format::Text if is_error => return (report.status, String::new()),
        Format::Text => settings.styler().apply(tone, printable(&format!("{name}: {sentence}."))),
        Format::Json => report.to_json(),
        _ => report.status().into(),
    };
    (report.status, line + "\n")
}
