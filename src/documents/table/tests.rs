use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rust_xlsxwriter::Workbook;

use super::*;

/// The options that `flags` stand for, such as `--decimal comma --exact-digits`.
fn options(flags: &str) -> TableOptions {
    let field = |flag: &str| {
        let (name, value) = match flag.trim().split_once(' ') {
            Some((name, value)) => (name, value.into()),
            None => (flag.trim(), true.into()),
        };
        (name.replace('-', "_"), value)
    };
    let fields = flags.split("--").skip(1).map(field).collect();
    serde_json::from_value(serde_json::Value::Object(fields)).unwrap()
}

/// Names settings as the cases do.
pub(super) fn as_flags(message: impl ToString) -> String {
    crate::base::text::rename_settings(&message.to_string(), |name| {
        format!("--{}", name.replace('_', "-"))
    })
}

pub(super) fn read(input: impl AsRef<[u8]>, flags: &str) -> Result<Table> {
    read_table(input.as_ref(), &Default::default(), &options(flags))
}

/// Each row as `name=stock*value`, without a missing name or a stock of 1.
pub(super) fn shown(input: impl AsRef<[u8]>, flags: &str) -> String {
    let show = |row: &Row| {
        let name = row.name.as_ref().map(|name| format!("{name}=")).unwrap_or_default();
        let stock = if row.stock == 1 { String::new() } else { format!("{}*", row.stock) };
        format!("{name}{stock}{}", row.value)
    };
    read(input, flags).map_or_else(as_flags, |t| t.rows.iter().map(show).join(" "))
}

#[test]
fn amounts_have_many_spellings() {
    for (spellings, value) in [
        ("1,234.50|1.234,50|1 234,50|1’234.50|$1,234.50|1234,50 €|１２３４．５０元", "1234.50"),
        ("(30.00)|30.00-|−30.00|-$30.00|$-30.00|($30.00)|EUR -30,00", "-30.00"),
        ("12,34,567|1.234.567|1.234567e6|1234567,-", "1234567"),
        ("1.250|1250e-3", "1.250"),
        (".5|0,5|+0.5", "0.5"),
    ] {
        for text in spellings.split('|') {
            assert_eq!(read_amount(text, &options("")).unwrap().to_string(), value, "{text}");
        }
    }
    for text in "|1,234|1e999999|1e-999999|--5|(-5)|5%|1.2.3|12 34|INV-1|2024-01-05|5k".split('|') {
        assert!(read_amount(text, &options("")).is_err(), "{text}");
    }
    assert_eq!(read_amount("1.250", &options("--decimal comma")).unwrap().to_string(), "1250");
}

#[test]
fn tables_have_many_forms() {
    for (text, rows) in [
        ("活动数目\t分数\n5\t1.2\n0\t1\n", "5*1.2 0*1"),
        ("5 1.2\n4   1", "5*1.2 4*1"),
        ("5,1.2\n4,1", "5*1.2 4*1"),
        ("count score\n5 1,2\n4 1,5", "5*1.2 4*1.5"),
        ("1\n2\n3\n", "1 2 3"),
        ("5 1\n5 1\n", "5*1 5*1"),
        ("amount\n1,50\n2,75\n", "1.50 2.75"),
        ("12.50\n1,234.50\n", "12.50 1234.50"),
        ("Total Energies 12.50\nB € 7\n", "Total Energies=12.50 B=7"),
        (
            "March\n\n;AMOUNT (EUR);Date;Invoice\n;1.234;1.2.2024;007\n;;;\n;2,5;;B",
            "007=1234 B=2.5",
        ),
        ("sep=;\nA;1,5\n", "A=1.5"),
        ("# a,\"b\nname,amount\n#12,5\n\" x,\n\"\"y\",6\n", "#12=5  x,\n\"y=6"),
        ("name,value\nA,0.125\nB,1.250\n", "A=0.125 B=1.250"),
        ("name,amount\n,EUR\n---,---\nA,5\nname,amount\nB,6", "A=5 B=6"),
        ("```\namount,status\n5,paid\n```", "5"),
        ("Posten;Wert\nA;5\n", "A=5"),
        ("qty;price\n1.000;2,5\n", "1000*2.5"),
        ("A,5\nB,6\nTotal Energies,11\n", "A=5 B=6 Total Energies=11"),
    ] {
        assert_eq!(shown(text, ""), rows, "{text}");
    }
}

#[test]
fn totals_are_left_out_with_a_note() {
    for total in ["Total,11", "合计：,11", ",11", "TOTAL (EUR),12", "Subtotal,11\nTotal,11\nThanks"]
    {
        let table = read(format!("name,amount\nA,5\nB,6\n{total}"), "").unwrap();
        assert_eq!(table.rows.len(), 2, "{total}");
        assert!(table.notes[0].starts_with("line 4 is taken as the table's total"), "{total}");
    }
    assert_eq!(shown("count,score\n2,5\n3,6\nTotal,28", ""), "2*5 3*6");
    assert_eq!(shown("1\n2\n3\n4\n5\n15", ""), "1 2 3 4 5");
    assert!(as_flags(&read("1\n2\n3", "").unwrap().notes[0]).contains("--total-row last"));
}

#[test]
fn an_ambiguity_names_the_option_that_settles_it() {
    for (text, line, flags, rows) in [
        ("A;1,234", 1, "--decimal point", "A=1234"),
        ("A;5\nB;1.234", 2, "--decimal comma", "A=5 B=1234"),
        ("1,50\n2,75", 1, "--delimiter comma", "50 2*75"),
        ("1,50\n2,75", 1, "--delimiter none", "1.50 2.75"),
        ("A 12,50\nB 7,75", 1, "--delimiter space", "A=12.50 B=7.75"),
        ("2 500\n3 100", 1, "--delimiter space", "2*500 3*100"),
        ("net,gross\n5,6", 1, "--value-column Gross", "6"),
        ("A,$5\nB,€6", 2, "--ignore-currency", "A=5 B=6"),
        ("amount,currency\n5,USD\n6,EUR", 3, "--ignore-currency", "5 6"),
        ("A,1.23E+11", 1, "--exact-exponents", "A=123000000000"),
        ("A,5\nTotal,6\nB,7", 2, "--total-row none", "A=5 Total=6 B=7"),
    ] {
        let error = read(text, "").unwrap_err();
        assert_eq!(error.line(), Some(line), "{error}");
        assert!(as_flags(error.cause()).contains(flags.split(' ').next().unwrap()), "{error}");
        assert_eq!(shown(text, flags), rows);
    }
}

#[test]
fn bad_rows_are_refused() {
    for (text, line, cause) in [
        ("name,amount\nA,1,234.50\n", 2, "more fields"),
        ("name,amount,note\nA,5\nB,1,234.50\n", 3, "more fields"),
        ("A,5.00\nB,1,234.50\n", 2, "more fields"),
        ("name,amount\nA,5\n\nB,\n", 4, "no value"),
        ("name,amount\nA,n/a\nB,5\n", 2, "not a number"),
        ("12.5O\n3\n4\n", 1, "not a number"),
        ("A;1.5\nB;2,5\n", 2, "decimal point"),
        ("count,score\n1.5,2\n", 2, "whole number"),
        ("count,score\n1000000001,2\n", 2, "whole number"),
        ("name,amount\n\"A,5\nB,6\n\"C\",7\n", 2, "quote"),
        ("item name amount year\nA 5 2024\n", 2, "fewer fields"),
        ("1e999999\n", 1, "digits"),
        (&"1\n".repeat(limits::TABLE_ROWS + 1), limits::TABLE_ROWS + 1, "at most"),
    ] {
        let error = read(text, "").unwrap_err();
        assert!(error.line() == Some(line) && error.cause().contains(cause), "{error}");
    }
}

fn workbook(sheets: usize) -> Vec<u8> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(1_000_000, 16_000, "far away").unwrap();
    for _ in 0..sheets {
        let sheet = workbook.add_worksheet();
        sheet.write_column(2, 1, ["Invoice", " A ", "B"]).unwrap();
        sheet.write(2, 2, "Amount").unwrap().write_column(3, 2, [0.1 + 0.2, 1.234]).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn workbooks_are_read_as_shown() {
    assert_eq!(shown(workbook(1), "--decimal comma"), " A =0.3 B=1.234");
    assert!(shown(workbook(2), "").contains("choose one with --sheet"));
    assert_eq!(read(workbook(2), "--sheet 3").unwrap().rows[0].line, 4);
    assert!(shown(&workbook(1)[..200], "").contains("not a readable workbook"));
}

#[test]
fn hidden_rows_are_never_guessed_at() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().set_row_hidden(1).unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, "Amount").unwrap().write_column(1, 0, [5, 6, 7, 8]).unwrap();
    sheet.set_row_hidden(2).unwrap().set_row_hidden(4).unwrap().set_row_hidden(9).unwrap();
    let workbook = workbook.save_to_buffer().unwrap();
    for flags in ["", "--sheet 2"] {
        let refusal = shown(&workbook, flags);
        assert!(refusal.starts_with("line 3") && refusal.contains("2 such rows"), "{refusal}");
    }
    assert_eq!(shown(&workbook, "--hidden-rows read"), "5 6 7 8");
    assert_eq!(shown(&workbook, "--hidden-rows skip"), "5 7");
}

#[test]
fn random_tables_read_back_in_every_style() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..1000 {
        let delimiter = [",", ";", "\t", " "][rng.random_range(0..4)];
        let styles = [("", "."), (",", "."), (".", ","), (" ", ","), ("'", ".")];
        let (group, mark) = styles[rng.random_range(0..styles.len())];
        let mut text = ["Name", "Qty", "Amount"].join(delimiter);
        let mut rows = Vec::new();
        for line in 2..rng.random_range(3..9) {
            let units: i128 = rng.random_range(-999_999_999..999_999_999);
            let units = units >> rng.random_range(0..24);
            let whole = crate::base::text::grouped(units.abs() / 100).replace(',', group);
            let mut amount = format!("{whole}{mark}{:02}", units.abs() % 100);
            if units < 0 {
                amount = ["-x", "(x)", "x-"][rng.random_range(0..3)].replace('x', &amount);
            }
            if amount.contains(delimiter) {
                amount = format!("\"{amount}\"");
            }
            let (name, stock) = (format!("Nº-{line}"), rng.random_range(0..50));
            text += &format!("\r\n{name}{delimiter}{stock}{delimiter}{amount}");
            rows.push(Row { name: Some(name), value: Decimal { units, scale: 2 }, stock, line });
        }
        assert_eq!(read(&text, "").map(|table| table.rows), Ok(rows), "{text}");
    }
}

#[test]
fn mutated_input_gives_rows_or_an_error() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let alphabet: Vec<char> = "019,.;\t \n\"#-()e€１’\u{feff}".chars().collect();
    let samples =
        ["name,qty,amount\nA,2,\"1,234.50\"\nTotal,,3", "5 1.2\n4 (1e3)\n", "金额;x\n1,5;b"];
    let options = TableOptions::default();
    for sample in samples.iter().cycle().take(2000) {
        let mut text: Vec<char> = sample.chars().collect();
        for _ in 0..rng.random_range(1..6) {
            let at = rng.random_range(0..text.len());
            text[at] = alphabet[rng.random_range(0..alphabet.len())];
        }
        match read_table(String::from_iter(text).as_bytes(), &Default::default(), &options) {
            Ok(table) => assert!(!table.rows.is_empty()),
            Err(error) => assert!(!error.is_fault()),
        }
    }
}
