//! SVG pictures and PDF booklets, read back as text.

use std::collections::HashMap;
use std::fs;

use itertools::Itertools;
use quick_xml::events::Event;

use crate::support::{Folder, PUZZLE, SOLUTION, assert_snapshot};

const HOSTILE: &str = "<b>&amp; \"(x\\) Ünï 名称";

/// The content of each `text` element. It fails on XML that is not well formed.
fn svg_texts(svg: &str) -> Vec<String> {
    let (mut reader, mut texts) = (quick_xml::Reader::from_str(svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if tag.name().as_ref() == "text" => {
                let start = reader.buffer_position() as usize;
                let end = reader.read_to_end(tag.name()).unwrap().end as usize;
                assert!(!svg[start..end].contains('<'));
                texts.push(quick_xml::escape::unescape(&svg[start..end]).unwrap().into());
            }
            Event::Eof => return texts,
            _ => {}
        }
    }
}

/// Each page's texts, as a viewer would copy them: through each font's table from codes to characters.
fn pdf_texts(pdf: &[u8]) -> Vec<Vec<String>> {
    let streams = memchr::memmem::find_iter(pdf, b"\nstream\n")
        .filter_map(|at| miniz_oxide::inflate::decompress_to_vec_zlib(&pdf[at + 8..]).ok())
        .map(|bytes| bytes.into_iter().map(char::from).collect::<String>())
        .collect_vec();
    let hex = |digits: &str| u32::from_str_radix(digits.trim_matches(['<', '>']), 16).unwrap();
    let table = |stream: &String| -> HashMap<u32, char> {
        let lines = stream.lines().skip_while(|line| !line.ends_with("beginbfchar"));
        let pairs =
            lines.filter(|line| line.starts_with('<')).flat_map(|line| line.split_once(' '));
        pairs.map(|(code, c)| (hex(code), char::from_u32(hex(c)).unwrap())).collect()
    };
    let fonts = streams.iter().filter(|stream| stream.starts_with("%!PS")).map(table).collect_vec();
    let text = |object: &str| -> String {
        let lines = object.lines().tuple_windows().filter(|(_, shown)| shown.ends_with(" Tj"));
        let run = |(font, shown): (&str, &str)| {
            let font = &fonts[font[2..3].parse::<usize>().unwrap()];
            let codes = string_bytes(shown.trim_end_matches(" Tj")).into_iter().tuples();
            codes.map(|(high, low)| font[&(high << 8 | low)]).collect::<String>()
        };
        lines.map(run).collect()
    };
    let pages = streams.iter().filter(|stream| stream.starts_with("1 0 0 -1"));
    pages.map(|page| page.split("\nBT\n").skip(1).map(text).collect()).collect()
}

/// The bytes of a PDF string: `<0041>` or `(\000A)`.
fn string_bytes(string: &str) -> Vec<u32> {
    let (mut rest, mut bytes) = (&string[1..string.len() - 1], Vec::new());
    while !rest.is_empty() {
        let (byte, length) = match rest.as_bytes() {
            _ if string.starts_with('<') => (u32::from_str_radix(&rest[..2], 16).unwrap(), 2),
            [b'\\', b'0'..=b'7', ..] => (u32::from_str_radix(&rest[1..4], 8).unwrap(), 4),
            [b'\\', c, ..] => {
                ("btn fr".find(char::from(*c)).map_or(u32::from(*c), |at| 8 + at as u32), 2)
            }
            other => (other[0].into(), 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes
}

fn digits(texts: &[String]) -> String {
    texts.iter().filter(|text| text.len() == 1).join("")
}

#[test]
fn a_booklet_has_its_puzzles_on_numbered_pages_and_then_their_key() {
    let folder = Folder::new();
    let command = "generate sudoku --size 4 -n 5 --seed 3 --symmetry rotate180";
    let outcome =
        folder.run(&format!("{command} --per-page 2 --paper letter --title Week -o a.pdf"));
    assert_eq!((outcome.exit, outcome.out.as_str(), outcome.err.as_str()), (0, "", ""));
    let pdf = fs::read(folder.path("a.pdf")).unwrap();
    assert_eq!(String::from_utf8_lossy(&pdf).matches("/MediaBox [0 0 612 792]").count(), 4);
    let pages = pdf_texts(&pdf);
    let words = |page: &Vec<String>| {
        let is_heading = |text: &&String| {
            ["Week", "Solutions", "Puzzle", "Page"].iter().any(|it| text.starts_with(it))
        };
        page.iter().filter(is_heading).join("|")
    };
    assert_eq!(
        pages.iter().map(words).collect_vec(),
        [
            "Week|Puzzle 1|Puzzle 2|Page 1 of 4",
            "Week|Puzzle 3|Puzzle 4|Page 2 of 4",
            "Week|Puzzle 5|Page 3 of 4",
            "Solutions|Week|Puzzle 1|Puzzle 2|Puzzle 3|Puzzle 4|Puzzle 5|Page 4 of 4",
        ]
    );
    let lines = folder.run(&format!("{command} --solutions --format line")).out;
    let (puzzles, solutions): (String, String) =
        lines.lines().flat_map(|line| line.split_once('#')).unzip();
    let only_digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    // Each page has the example before its puzzles.
    let in_puzzles = |pages: &[Vec<String>]| {
        let texts = pages
            .iter()
            .flat_map(|page| page.iter().skip_while(|text| !text.starts_with("Puzzle")));
        digits(&texts.cloned().collect_vec())
    };
    assert_eq!(in_puzzles(&pages[..3]), only_digits(&puzzles));
    assert_eq!(digits(&pages[3]), only_digits(&solutions));

    folder.run(&format!("{command} --per-page 2 --paper letter --title Week --threads 3 -o b.pdf"));
    assert!(pdf == fs::read(folder.path("b.pdf")).unwrap());
    folder.run(&format!("{command} --no-key -o c.PDF"));
    assert_eq!(
        in_puzzles(&pdf_texts(&fs::read(folder.path("c.PDF")).unwrap())),
        only_digits(&puzzles)
    );
}

#[test]
fn solve_draws_the_solution_and_on_request_the_puzzle() {
    let drawn = |options: &str| {
        digits(&svg_texts(
            &Folder::new().run(&format!("solve sudoku {PUZZLE} --format svg {options}")).out,
        ))
    };
    assert_eq!(drawn(""), SOLUTION);
    assert_eq!(drawn("--no-key"), PUZZLE.replace('.', ""));
    assert_eq!(drawn("--booklet"), PUZZLE.replace('.', "") + SOLUTION);
}

#[cfg(target_os = "linux")]
#[test]
fn titles_and_names_stay_text() {
    let table = format!("name\tamount\n{HOSTILE}\t5\n");
    let folder = Folder::new().with("names.tsv", table);
    for file in ["a.svg", "a.pdf"] {
        let outcome = folder
            .run(&format!("solve change names.tsv --target 5 --title '{HOSTILE}\x07' -o {file}"));
        assert_eq!(outcome.exit, 0);
        assert!(
            outcome.err.contains("the font lacks `名` (U+540D), `称` (U+79F0);"),
            "{}",
            outcome.err
        );
    }
    let pdf = pdf_texts(&fs::read(folder.path("a.pdf")).unwrap()).concat();
    for texts in [svg_texts(&folder.read("a.svg")), pdf] {
        assert!(texts.contains(&HOSTILE.into()), "{texts:?}");
        assert!(texts.concat().contains("名称\\u{7}"), "{texts:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_spare_font_supplies_what_the_built_in_one_lacks() {
    let folder = Folder::new().with("serif.ttf", dejavu::serif::regular());
    let command = "solve queens 4 --limit 1 --title \u{1d15} -o a.pdf";
    let lacking = folder.run(command).err;
    assert!(lacking.contains("the font lacks"), "{lacking}");
    assert_eq!(folder.run(&format!("{command} --font serif.ttf")).err, "");
    assert!(
        String::from_utf8_lossy(&fs::read(folder.path("a.pdf")).unwrap()).contains("+DejaVuSerif")
    );
    let here = format!("<fontconfig><dir>{}</dir></fontconfig>", folder.path("").display());
    let folder = folder.with("fonts.conf", here);
    let mut found = folder.command(&command.replace("a.pdf", "b.pdf"));
    assert!(
        found.env("FONTCONFIG_FILE", folder.path("fonts.conf")).output().unwrap().stderr.is_empty()
    );
    assert!(fs::read(folder.path("a.pdf")).unwrap() == fs::read(folder.path("b.pdf")).unwrap());
}

#[test]
fn a_long_table_loses_no_row() {
    let names = (1..=100).map(|row| format!("invoice-{row}")).collect_vec();
    let rows = names.iter().map(|name| format!("{name},1\n")).join("");
    let folder = Folder::new().with("long.csv", format!("name,amount\n{rows}"));
    assert_eq!(folder.run("solve change long.csv --target 100 -o a.pdf").exit, 0);
    let texts = pdf_texts(&fs::read(folder.path("a.pdf")).unwrap()).concat();
    assert_eq!(
        texts.iter().filter(|text| text.starts_with("invoice")).cloned().collect_vec(),
        names
    );
    assert_eq!(texts.iter().filter(|text| *text == "Total of 100 items").count(), 1);
}

#[test]
fn a_batch_keeps_its_numbers_and_says_what_is_wrong() {
    let input = "4+5=9=9\n9-5=5\n6+4=4\n";
    let outcome = Folder::new().pipe(input, "solve matchstick - --format svg");
    assert_eq!(outcome.exit, 2);
    assert!(outcome.err.contains("line 1: `4+5=9=9` has 2 equals signs"), "{}", outcome.err);
    let text = svg_texts(&outcome.out).join(" ");
    let (second, third) = text.split_once("Puzzle 3").unwrap();
    assert!(
        !text.contains("Puzzle 1") && second.contains("Puzzle 2 move 1 stick No solution"),
        "{text}"
    );
    assert!(third.contains("There are more solutions"), "{text}");
}

#[test]
fn refusals_leave_the_file_alone() {
    let folder = Folder::new().with("old.pdf", "old");
    let commands = [
        "count queens 4 -o old.pdf",
        "verify proof --format svg",
        "solve queens 4 --format svg -o old.pdf",
        "solve queens 4 --title Four",
        "solve queens 4 --per-page 0 -o old.pdf",
        "solve queens 4 --font sudoku.txt -o old.pdf",
        "solve queens 1001 -o old.pdf",
        "solve sudoku 123 -o old.pdf",
        "generate sudoku -n 5001 -o old.pdf",
    ];
    assert_snapshot("picture_refusals", &folder.transcript(&commands));
    assert_eq!(folder.read("old.pdf"), "old");
}

#[test]
fn every_puzzle_is_drawn() {
    let puzzles = [
        "queens Q.../..x./..../....",
        "queens 1",
        "sudoku .2.43....1....2.",
        "change invoices.csv --target 21.50 --booklet",
    ];
    let commands = puzzles.map(|puzzle| format!("solve {puzzle} --format svg"));
    assert_snapshot("pictures", &Folder::new().transcript(&commands));
}

#[test]
fn the_manual_shows_what_the_program_draws() {
    let drawn = Folder::new().run("solve matchstick 6+4=4 --all --title 6+4=4 --format svg").out;
    assert!(
        drawn == include_str!("../../docs/matchsticks.svg"),
        "run the command in docs/puzzles.md again"
    );
}

#[test]
fn a_booklet_gives_each_puzzle_its_grade() {
    let folder = Folder::new();
    assert_eq!(folder.run("generate sudoku -n 3 --grade medium --seed 1 -o book.pdf").exit, 0);
    let pages = pdf_texts(&fs::read(folder.path("book.pdf")).unwrap());
    assert_eq!(pages[0].iter().filter(|text| text.starts_with("medium ")).count(), 3);
}

#[test]
fn rules_that_a_drawing_would_hide_are_written_out() {
    let puzzle =
        "variant 4x4; cage 6 r1c1 r1c2 r2c2; cage 4 r1c1 r2c1; thermo r3c1 r3c4; thermo r4c1 r4c2";
    let texts = svg_texts(&Folder::new().run(&format!("solve sudoku '{puzzle}' --format svg")).out);
    let listed = texts.iter().filter_map(|text| text.strip_prefix("Not drawn: ")).collect_vec();
    assert_eq!(listed, ["thermo r3c1 r3c4", "cage 4 r1c1 r2c1"]);
}

#[test]
fn a_booklet_prints_a_setters_words_and_doubts_only_an_answer_that_may_be_wrong() {
    let folder = Folder::new();
    let words = r#"title "Mine"; author "Ann"; rules "My rule words"; end"#;
    for (givens, is_doubted) in [("12.43.1..1.343.1", false), ("1...............", true)] {
        fs::write(folder.path("own.txt"), format!("variant 4x4; givens {givens}; {words}"))
            .unwrap();
        for command in ["booklet 'solve sudoku own.txt'", "solve sudoku own.txt --booklet"] {
            let run = folder.run(&format!("{command} -o book.pdf"));
            assert!(run.err.contains("ignores the puzzle's rule text"), "{command}: {}", run.err);
            let pages = pdf_texts(&fs::read(folder.path("book.pdf")).unwrap());
            let [sheet, key] = [0, 1].map(|page| pages[page].join("|"));
            assert!(sheet.contains("My rule words|Fill the grid"), "{command}: {sheet}");
            assert!(sheet.contains("Puzzle 1 · Mine · by Ann") && !sheet.contains("ignores"));
            assert_eq!(key.contains("ignores"), is_doubted, "{command}: {key}");
        }
    }
}

#[test]
fn each_puzzle_of_a_file_has_the_credits_in_the_comments_above_it() {
    let (folder, grid) = (Folder::new(), ". 1\n. .\n\n");
    let text = format!("# title: One\n{grid}{grid}# author: Ann\n# rules: Enjoy\n{grid}");
    fs::write(folder.path("own.txt"), text).unwrap();
    folder.run("booklet 'solve akari own.txt' -o book.pdf");
    let texts = pdf_texts(&fs::read(folder.path("book.pdf")).unwrap()).concat();
    let own = texts.iter().filter(|it| it.starts_with("Puzzle ") || *it == "Enjoy").take(4);
    assert_eq!(own.collect_vec(), ["Puzzle 1 · One", "Puzzle 2", "Enjoy", "Puzzle 3 · by Ann"]);
    let texts = svg_texts(&folder.run("solve akari own.txt --booklet --format svg").out);
    assert!(
        ["Puzzle 1 · One", "Enjoy"].iter().all(|it| texts.contains(&it.to_string())),
        "{texts:?}"
    );
}
