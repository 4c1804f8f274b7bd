//! The arguments of `match`. A flag about reading holds for both files, or with a prefix for one.

use std::ffi::OsString;

use clap::{Arg, ArgMatches, Args, Command, value_parser};

use crate::app::cli::flags::options;
use crate::app::cli::table_flags::TableFlags;
use crate::app::cli::values::value_enum;
use crate::app::commands::{MatchRequest, read_fees};
use crate::base::error::{Result, bail};
use crate::documents::table::{DateOrder, LedgerOptions};
use crate::puzzles::change::read_items;

pub(super) const FILES: [&str; 2] = ["invoices", "payments"];

/// The flags that are only ever for one file, each with its help for the invoices and for the payments.
/// Those without help exist, but are rarely needed.
const COLUMNS: [(&str, [Option<&str>; 2]); 9] = [
    ("value_column", [Some("The amounts that are owed"), Some("The amounts that were paid")]),
    ("tax_column", [Some("Tax to add to --invoices-value-column"), None]),
    ("customer_column", [Some("The customers"), Some("The payers")]),
    ("date_column", [Some("The dates of the invoices"), Some("The dates of the payments")]),
    ("number_column", [Some("The invoice numbers"), None]),
    ("reference_column", [None, Some("The references, which may name invoices")]),
    ("sign_column", [None, Some("Says whether a row is a debit or a credit")]),
    ("debit_column", [None, Some("Money out, where --payments-value-column is money in")]),
    ("name_column", [None, None]),
];

const AFTER_HELP: &str = "\
Any option for reading both files can be given for one alone, as in --payments-decimal comma or \
--invoices-sheet 2.

Examples:
  puzzlesat match open_invoices.csv statement.csv --fee 5,15,25
  puzzlesat match open_invoices.csv statement.csv --fee 0-25 --days 120 -o matches.xlsx

Exit status: 0 if every match is sure, 1 if not, 2 bad usage or input, 3 cut short, 4 internal fault.";

#[derive(clap::Args)]
#[group(skip)]
struct Rules {
    /// What a bank may have deducted from a payment: amounts such as 5,7.50,25, or a range such as 0-25
    #[arg(long, value_name = "AMOUNTS", value_parser = |text: &str| read_fees(text).map(|_| text.to_owned()))]
    fee: Vec<String>,
    /// An invoice's greatest age on the day of its payment
    #[arg(long, value_name = "N")]
    days: Option<u32>,
    /// How many invoices one payment may be for [default: 1-6, or as many as its reference names]
    #[arg(long, value_name = "A-B", value_parser = |text: &str| read_items(text).map(|_| text.to_owned()))]
    items: Option<String>,
}

#[derive(clap::Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Reading {
    #[arg(long, value_name = "COLUMN")]
    customer_column: Option<String>,
    #[arg(long, value_name = "COLUMN")]
    date_column: Option<String>,
    #[arg(long, value_name = "COLUMN")]
    number_column: Option<String>,
    #[arg(long, value_name = "COLUMN")]
    reference_column: Option<String>,
    /// Which comes first in a date such as 03/04/2026, where no other date of its file tells
    #[arg(long, value_name = "ORDER")]
    date_order: Option<DateOrder>,
    #[command(flatten)]
    table: TableFlags,
}

value_enum!(DateOrder {
    Dmy "dmy" "The day",
    Mdy "mdy" "The month",
});

fn reading_flags() -> Vec<Arg> {
    let mut command = Reading::augment_args(Command::new("reading").disable_help_flag(true));
    command.build();
    command.get_arguments().filter(|flag| flag.get_id() != "stock_column").cloned().collect()
}

/// A copy of `flag` under another name, without its ties to other flags.
fn renamed(flag: &Arg, id: String) -> Arg {
    let copy = Arg::new(&id).long(id.replace('_', "-")).action(flag.get_action().clone());
    match flag.get_value_names().filter(|_| flag.get_action().takes_values()) {
        Some(names) => copy.value_names(names).value_parser(flag.get_value_parser().clone()),
        None => copy,
    }
}

pub(in crate::app::cli) fn command() -> Command {
    let file =
        |name, help| Arg::new(name).required(true).value_parser(value_parser!(OsString)).help(help);
    let command = Command::new("match")
        .arg(file("INVOICES", "The open invoices, as a table (CSV, text, .xlsx, .xls or .ods)"))
        .arg(file("PAYMENTS", "The bank statement, as such a table"));
    let mut command = Rules::augment_args(command)
        .about("Match the payments of a bank statement to open invoices")
        .after_help(AFTER_HELP);
    let flags = reading_flags();
    for (index, file) in FILES.into_iter().enumerate() {
        for flag in &flags {
            let id = flag.get_id().as_str();
            let column = COLUMNS.iter().find(|(name, _)| *name == id);
            let own = renamed(flag, format!("{file}_{id}"));
            command = command.arg(match column.and_then(|(_, help)| help[index]) {
                Some(help) => {
                    own.help(help).help_heading("Columns, each by header or number, or `none`")
                }
                None => own.hide(true),
            });
            if index == 0 && column.is_none() {
                let help = flag.get_help().cloned().unwrap_or_default();
                command = command
                    .arg(renamed(flag, id.into()).help(help).help_heading("Reading both files"));
            }
        }
    }
    command
}

pub(super) fn request(matches: &ArgMatches) -> Result<MatchRequest> {
    let Rules { fee, days, items } = options(matches)?;
    let fee = (!fee.is_empty()).then(|| fee.join(","));
    let (invoices, payments) = (reading(matches, FILES[0])?, reading(matches, FILES[1])?);
    if invoices.reference_column.is_some() || payments.number_column.is_some() {
        bail!(
            "invoices have --invoices-number-column, and payments have --payments-reference-column"
        );
    }
    Ok(MatchRequest { fee, days, items, invoices, payments, settled: Vec::new() })
}

/// A warning for each list such as `7,50`, which may be one amount with a decimal comma.
pub(super) fn unclear_fees(matches: &ArgMatches) -> impl Iterator<Item = String> {
    matches.get_many::<String>("fee").into_iter().flatten().filter_map(|text| {
        let (whole, cents) = text.split_once(',')?;
        let is_number = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit());
        (is_number(whole) && is_number(cents) && cents.len() <= 2).then(|| {
            format!(
                "--fee {text} is two fees, {whole} and {cents}; write {whole}.{cents} for one, or give --fee twice"
            )
        })
    })
}

/// Parses the flags that hold for one file again, without their prefix.
fn reading(matches: &ArgMatches, file: &str) -> Result<LedgerOptions> {
    let given = |id: &str| {
        let mut values = matches.try_get_raw(id).ok()??;
        let is_typed = matches.value_source(id) == Some(clap::parser::ValueSource::CommandLine);
        values.next_back().filter(|_| is_typed)
    };
    let arguments = reading_flags().into_iter().filter_map(|flag| {
        let id = flag.get_id().as_str();
        let value = given(&format!("{file}_{id}")).or_else(|| given(id))?;
        let mut argument = OsString::from(format!("--{}", flag.get_long()?));
        if flag.get_action().takes_values() {
            argument.extend(["=".as_ref(), value]);
        }
        Some(argument)
    });
    // Each value has passed its parser, so only the ties of the column of debits can fail.
    let Ok(flags) = <Reading as clap::Parser>::try_parse_from(arguments) else {
        bail!(
            "--{file}-debit-column needs --{file}-value-column, and does not go with --{file}-sign-column"
        );
    };
    let Reading {
        customer_column,
        date_column,
        number_column,
        reference_column,
        date_order,
        table,
    } = flags;
    let table = table.into();
    Ok(LedgerOptions {
        customer_column,
        date_column,
        number_column,
        reference_column,
        date_order,
        table,
    })
}
