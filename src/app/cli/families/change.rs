//! The help and the flags of `change`.

use std::path::PathBuf;

use clap::{Arg, Args, Command, value_parser};

use super::{Branch, Family, checked};
use crate::app::cli::flags::{flags, options};
use crate::app::cli::generate_flags::level_flags;
use crate::app::cli::table_flags::TableFlags;
use crate::app::cli::values::value_enum;
use crate::kit::deduction::Grade;
use crate::puzzles::change::{self, CoinQuestion, Currency, Distinct};
use crate::puzzles::{GenerateOptions, ReadOptions};

pub(super) const FAMILY: Family = Family {
    name: "change",
    about: "Find which scores, coins or invoices add up to a total",
    input_help: "A table (CSV, TSV, text, .xlsx, .xls or .ods) of values, with stocks and names if it has them, or - for standard input",
    example: ("invoices.csv --target 18.75", "1 0 1 0 0"),
    rated_example: None,
    is_dashed_puzzle: |_| false,
    has_sheets: true,
    converts: false,
    genre: None,
    read_flags: ReadFlags::augment_args,
    read_options: |_, matches| Ok(ReadOptions::Change(options::<ReadFlags>(matches)?.into())),
    generate: Some(Branch {
        example: "--rows 10",
        flags: generate_flags,
        parse: |_, matches, _| {
            Ok(GenerateOptions::Change(options::<GenerateFlags>(matches)?.into()))
        },
    }),
    play: None,
};

flags! {
    ReadFlags => change::ReadOptions {
        /// The total to reach; repeat it for several selections that share no row
        #[arg(long, value_name = "AMOUNT", allow_hyphen_values = true)]
        target: Vec<String>,
        /// Accept a total within T of the target, inclusive
        #[arg(long, value_name = "T", allow_hyphen_values = true)]
        tolerance: Option<String>,
        /// Take from A to B items
        #[arg(long, value_name = "A-B", value_parser = checked(change::read_items))]
        items: Option<String>,
        /// Keep the selections whose total is nearest the target
        #[arg(long)]
        closest: bool,
        /// Keep the selections with the fewest items
        #[arg(long)]
        fewest: bool,
        /// What makes two selections different
        #[arg(long, value_enum, default_value_t, value_name = "WHAT")]
        distinct: Distinct,
        #[command(flatten)]
        table: TableFlags,
    }
}

value_enum!(Distinct {
    Rows "rows" "Rows of equal value are different rows",
    Values "values" "Rows of equal value are pooled; --seed draws which of them an answer names",
});

flags! {
    GenerateFlags => change::GenerateOptions {
        /// The rows of a new table [default: 8, or what suits --grade]
        #[arg(long, value_name = "N", conflicts_with_all = ["INPUT", "size"], value_parser = value_parser!(u8).range(2..=20))]
        rows: Option<u8>,
        /// Make coin problems in this currency, in place of tables
        #[arg(long, visible_alias = "currency", value_name = "CURRENCY", value_enum, ignore_case = true)]
        coins: Option<Currency>,
        /// The greatest amount of a coin problem, such as 0.99
        #[arg(long, value_name = "AMOUNT")]
        max_amount: Option<String>,
        /// What a coin problem asks [default: fewest]
        #[arg(long, value_name = "WHAT", value_enum)]
        ask: Option<CoinQuestion>,
        #[arg(skip)]
        grade: Option<Grade>,
        #[command(flatten)]
        table: TableFlags,
    }
}

value_enum!(Currency {
    Usd "usd",
    Eur "eur",
    Gbp "gbp",
    Cny "cny",
    Jpy "jpy",
    Cad "cad",
    Aud "aud",
    Inr "inr",
});

value_enum!(CoinQuestion {
    Fewest "fewest" "Pay the amount with the fewest coins",
    Ways "ways" "Count the ways to make the amount",
});

fn generate_flags(command: Command) -> Command {
    let table = Arg::new("INPUT")
        .value_name("TABLE")
        .value_parser(value_parser!(PathBuf))
        .help("Your own table, to find uniquely reachable targets for; - for standard input");
    let command = level_flags(
        command.arg(table.conflicts_with("size")),
        "The rows of a new table, in place of --rows",
    );
    GenerateFlags::augment_args(command).mut_group("TableFlags", |group| group.requires("INPUT"))
}
