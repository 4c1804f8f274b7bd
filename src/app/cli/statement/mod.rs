//! `match`: opens the two files, and writes the report.

mod flags;
mod text;

use std::ffi::OsString;

use clap::ArgMatches;
use itertools::Itertools;

use super::interrupt;
use super::messages::{message, say, with_flag_names};
use super::origin::Origin;
use super::output::Output;
use super::progress_bar::ProgressMeter;
use super::settings::{Format, Settings};
use super::spreadsheet::SheetFormat;
use super::status::Exit;
use crate::app::commands::{Context, MatchReport, PaymentReport, TableFile, Verdict};
use crate::base::error::{Error, Result, bail};
use crate::base::input::Flow;
use crate::base::ordering::Ordered;
use crate::documents::table::{to_csv, to_xlsx};
use crate::kit::family::EngineChoice;
use crate::solver::search::Progress;
pub(super) use flags::command;

pub(super) fn run(matches: &ArgMatches, settings: &Settings) -> Result<Exit> {
    if settings.engine != EngineChoice::Auto || settings.shard.is_some() {
        bail!(
            "`match` uses its own engines on the whole statement; leave out --engine and --shard"
        );
    } else if settings.format() == Format::Classic {
        bail!("`match` has no classic format; use text, line or json");
    }
    let request = flags::request(matches)?;
    let arguments = ["INVOICES", "PAYMENTS"].map(|id| matches.get_one::<OsString>(id).cloned());
    let [invoices, payments] = arguments.map(Option::unwrap_or_default);
    if invoices == "-" && payments == "-" {
        bail!("only one of the two tables can come from standard input");
    }
    let contents = [read(&invoices, settings)?, read(&payments, settings)?];
    let decodings = [settings.decoding(), settings.decoding()];
    let files = [0, 1].map(|index| {
        let (name, bytes) = &contents[index];
        TableFile { name, bytes, decoding: &decodings[index] }
    });
    let mut output = Output::open(settings.output.as_deref())?;

    let meter = ProgressMeter::default();
    meter.expect(1);
    let gauge = meter.gauge();
    let context = Context {
        settings: settings.for_commands(1, false),
        token: Some(interrupt::token()),
        progress: Progress(Some(&gauge)),
        shard: None,
    };
    let mut report = meter.watch(|| request.run(files, &context))?;
    for note in report.invoices_file.notes.iter_mut().chain(&mut report.payments_file.notes) {
        *note = with_flag_names(note);
    }

    flags::unclear_fees(matches).for_each(|warning| say(&message("warning", warning)));
    for file in [&report.invoices_file, &report.payments_file] {
        file.warnings().for_each(|warning| say(&message("warning", warning)));
    }
    if settings.format() == Format::Line {
        let doubts = report.payments.iter().filter(|payment| payment.reason.is_some());
        let note = |it: &PaymentReport| {
            message("note", format!("payment {}: {}", it.payment, it.remarks().join(" ")))
        };
        say(&doubts.map(note).collect::<String>());
    }
    output.write(&render(&report, settings)?);
    let ending = output.close(!interrupt::is_stopping())?;
    let is_reason_unseen = settings.format() == Format::Line && report.status == Verdict::Unknown;
    if settings.output.is_some() || is_reason_unseen {
        say(&message("note", text::summary(&report)));
    }
    Ok(ending.conclude(match report.status {
        Verdict::Sure => Exit::Yes,
        Verdict::Unsure => Exit::No,
        Verdict::Unknown => Exit::Unknown,
    }))
}

/// A file's name and contents.
fn read(argument: &OsString, settings: &Settings) -> Result<(String, Vec<u8>)> {
    let origin = Origin::of(argument, |_| false, settings)?;
    let read = || {
        let (mut source, mut bytes) = (origin.open()?, Vec::new());
        while source.gather(&mut bytes)? != Flow::End {
            if interrupt::is_stopping() {
                bail!("the reading was interrupted");
            }
        }
        Ok(bytes)
    };
    Ok((origin.name().unwrap_or_default(), read().map_err(|error| origin.locate(error))?))
}

fn render(report: &MatchReport, settings: &Settings) -> Result<Vec<u8>> {
    let text = match (settings.sheet_format(), settings.format()) {
        (Some(SheetFormat::Csv), _) => return to_csv(&report.one_sheet()),
        (Some(SheetFormat::Xlsx), _) => return to_xlsx(&report.sheets()),
        (None, Format::Text) => text::report(report, settings.styler()),
        (None, Format::Json) => serde_json::to_string(report).map_err(Error::fault)? + "\n",
        (None, Format::Line | Format::Classic) => {
            let lines = report.payments.iter().map(|payment| {
                let rows = payment.invoices.iter().map(|invoice| invoice.row).ordered();
                format!("{}{}\n", payment.status.word(), rows.map(|row| format!(" {row}")).join(""))
            });
            lines.collect()
        }
    };
    Ok(text.into_bytes())
}
