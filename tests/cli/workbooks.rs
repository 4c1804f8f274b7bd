//! Tables in .xls and .ods workbooks.

use std::io::{Cursor, Write};

use crate::exports::case;
use crate::support::Folder;

#[test]
fn xls_is_read_as_shown() {
    let folder = case("invoices.xls");
    let refusal = folder.run("solve change invoices.xls --target 62.6").err;
    assert!(refusal.contains("line 4: this row is hidden"), "{refusal}");
    folder.expect("solve change invoices.xls --target 62.6 --hidden-rows skip", "1 1", 0);
    let out = folder.run("solve change invoices.xls --target 57.1 --hidden-rows read").out;
    assert!(out.contains("2026-03-02  Müller  50.1"), "{out}");
}

/// An .xls file whose one long shared string fills `cells` cells.
fn xls_of_one_string(cells: u16) -> Vec<u8> {
    let record = |kind: u16, data: &[u8]| {
        [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat()
    };
    let beginning = record(0x809, &[0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let strings =
        record(0xfc, &[&[0; 8][..], &8000u16.to_le_bytes(), &[0], &[b'x'; 8000]].concat());
    let sheet = |start: usize| {
        record(0x85, &[&(start as u32).to_le_bytes()[..], &[0, 0, 1, 0, b'A']].concat())
    };
    let globals =
        |start| [beginning.clone(), sheet(start), strings.clone(), record(0xa, &[])].concat();
    let mut stream = [globals(globals(0).len()), beginning.clone()].concat();
    for row in 0..cells {
        stream.extend(record(0xfd, &[&row.to_le_bytes()[..], &[0; 8]].concat()));
    }
    stream.extend(record(0xa, &[]));
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&stream).unwrap();
    file.into_inner().into_inner()
}

#[test]
fn an_xls_that_would_fill_the_memory_is_refused() {
    for (cells, cause) in [(60_000, "may unpack to at most 256 MiB"), (10, "has no amounts")] {
        let outcome = Folder::new()
            .with("t.xls", xls_of_one_string(cells))
            .run("solve change t.xls --target 1");
        assert!(outcome.exit == 2 && outcome.err.contains(cause), "{outcome:?}");
    }
}

fn ods(rows: &str) -> Folder {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
    let hidden_style = r#"<style:style style:name="off"><style:table-properties table:display="false"/></style:style>"#;
    let hidden = format!(
        r#"<table:table table:name="Old" table:style-name="off">{}</table:table>"#,
        row("", &number("", "9"))
    );
    write!(archive, r#"<office:document-content>{hidden_style}<office:spreadsheet>{hidden}<table:table table:name="Open">{rows}</table:table></office:spreadsheet></office:document-content>"#).unwrap();
    Folder::new().with("t.ods", archive.finish().unwrap().into_inner())
}

fn row(attributes: &str, cells: &str) -> String {
    format!("<table:table-row {attributes}>{cells}</table:table-row>")
}

fn text(text: &str) -> String {
    let comment = "<office:annotation><text:p>a comment</text:p></office:annotation>";
    format!(
        r#"<table:table-cell office:value-type="string">{comment}<text:p>{text}</text:p></table:table-cell>"#
    )
}

fn number(attributes: &str, value: &str) -> String {
    format!(
        r#"<table:table-cell office:value-type="float" office:value="{value}" {attributes}><text:p>#DIV/0!</text:p></table:table-cell>"#
    )
}

#[test]
fn ods_is_read_as_shown() {
    let padding = r#"<table:table-cell table:number-columns-repeated="16382"/>"#;
    let rows = [
        row("", &(text("Name") + &text("Amount") + padding)),
        row(
            r#"table:number-rows-repeated="2""#,
            &(text("A<text:s/>&amp; B") + &number("", "1.25")),
        ),
        row("", &(text("C") + &number(r#"table:number-rows-spanned="2""#, "10"))),
        row("", &(text("D") + &number("", "20").replace("table-cell", "covered-table-cell"))),
        row(r#"table:visibility="filter""#, &(text("E") + &number("", "7"))),
        row(r#"table:number-rows-repeated="1048570""#, padding),
    ];
    let folder = ods(&rows.concat());
    assert!(
        folder.run("solve change t.ods --target 12.5").err.contains("line 6: this row is hidden")
    );
    folder.expect("solve change t.ods --target 12.5 --hidden-rows skip", "1 1 1", 0);
    folder.expect("solve change t.ods --target 9 --sheet Old", "1", 0);
    assert!(
        folder.run("solve change t.ods --target 2.5 --hidden-rows read").out.contains("A & B ")
    );
}

#[test]
fn an_ods_with_errors_or_past_the_limits_is_refused() {
    let repeated = |rows: u64, columns: u64| {
        let cell = number(&format!(r#"table:number-columns-repeated="{columns}""#), "1");
        row(&format!(r#"table:number-rows-repeated="{rows}""#), &cell)
    };
    for (rows, cause) in [
        (
            repeated(1, 1) + &row("", &number(r#"calcext:value-type="error""#, "0")),
            "spreadsheet's error",
        ),
        (repeated(u64::MAX, 1), "100,000 rows"),
        (repeated(1, u64::MAX), "16,384 columns"),
        (repeated(100_000, 16_000), "5,000,000 cells"),
        (
            row(r#"table:number-rows-repeated="90000""#, &text(r#"x<text:s text:c="9000"/>"#)),
            "bytes of text",
        ),
    ] {
        let outcome = ods(&rows).run("solve change t.ods --target 1");
        assert!(outcome.exit == 2 && outcome.err.contains(cause), "{cause}: {outcome:?}");
    }
}
