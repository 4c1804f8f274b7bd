use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::kit::family::reader::LineFormat;

const P: &str = "43..6...9..92...31..2..94..8....1.......9.......4....7..16..3..98...26..6...4..52";
const S: &str = "438165729769284531152739486824571963317896245596423817241657398985312674673948152";
const T: &str = ".2.43....1....2.";

pub(super) fn read_with(options: &ReadOptions, text: &str) -> Vec<Result<Sudoku>> {
    let (mut reader, mut records) = (SudokuReader::new(options).unwrap(), Vec::new());
    let mut emit = |_, record| records.push(record);
    (1..).zip(text.lines()).for_each(|(number, line)| reader.line(number, line, &mut emit));
    reader.finish(&mut emit);
    records
}

pub(in crate::puzzles::sudoku) fn read(text: &str) -> Vec<Result<Sudoku>> {
    read_with(&ReadOptions::default(), text)
}

fn digits(line: &str) -> Vec<u32> {
    line.chars().map(|c| c.to_digit(10).unwrap_or(0)).collect()
}

fn puzzle(geometry: Geometry, values: &[u32], alphabet: Alphabet) -> Sudoku {
    let mask = |&value: &u32| if value == 0 { geometry.all_digits() } else { 1 << (value - 1) };
    Sudoku::new(geometry, values.iter().map(mask).collect(), alphabet)
}

fn plain(line: &str) -> Result<Sudoku> {
    Ok(puzzle(Geometry::of_size(line.len().isqrt()).unwrap(), &digits(line), Alphabet::Numbers))
}

fn cells(line: &str) -> Vec<String> {
    line.chars().map(String::from).collect()
}

fn rows(cells: &[String], gap: &str) -> String {
    cells.chunks(cells.len().isqrt()).map(|row| row.join(gap) + "\n").collect()
}

fn boxed(cells: &[String], geometry: Geometry, gap: &str, bar: &str, rule: &str) -> String {
    let row = |row: &[String]| {
        let inner = row.chunks(geometry.box_columns()).map(|part| part.join(gap)).join(bar);
        format!("{bar}{inner}{bar}\n")
    };
    let bands = cells.chunks(geometry.size() * geometry.box_rows());
    let inner = bands.map(|band| band.chunks(geometry.size()).map(row).join("")).join(rule);
    format!("{rule}{inner}{rule}")
}

fn layouts() -> Vec<String> {
    let (zeros, p, classic) = (P.replace('.', "0"), cells(P), Geometry::CLASSIC);
    let open = |c: &String, marks: &str| if c == "." { marks.to_owned() } else { c.clone() };
    let marks = p.iter().map(|c| open(c, "987654321")).collect_vec();
    let game = p.iter().enumerate().map(|(i, c)| open(c, ["u5", "12", "739"][i % 3])).collect_vec();
    let places = |c| ('1'..='9').map(move |d| if c == '.' || c == d { d } else { '.' });
    let mut layouts =
        ["X", "*", "_", " ", "0", "-", "．"].map(|blank| P.replace('.', blank)).to_vec();
    layouts.extend([
        format!("# 12...\n{P} ED=1.5/1.2/1.2"),
        format!("{P}:1:{S}"),
        format!("{S},{P}"),
        format!("quizzes,solutions\n{zeros},{S}"),
        format!("id;name;puzzle\n7;\"a; b\";\"{P}\""),
        format!("d41d8cd98f00b204e9800998ecf8427e\t{P}\t0.65"),
        format!("123456789012 {zeros}  1.5"),
        format!("Grid 01\n{}", rows(&cells(&zeros), "")),
        format!("#B01-02-2020\n数独 1\nNo. 12\n{}", rows(&p, "")),
        format!("[Puzzle]\n{}[State]\n{}", rows(&p, ""), rows(&cells(S), "")),
        rows(&cells(&P.replace('.', "$")), " "),
        rows(&p, ",").replace('.', ""),
        rows(&game, " "),
        rows(&p, "").replace('.', "-"),
        rows(&p, ",").replace('.', "-"),
        boxed(&cells(&P.replace('.', "-")), classic, " ", " | ", "------+-------+------\n"),
        format!("v1.2\n100.\n{}", rows(&p, "")),
        format!("1 2 3 4 5 6 7 8 9\n{}", boxed(&p, classic, " ", "|", "---\n")),
        boxed(&p, classic, "", "|", "*-----------*\n") + "Solver v1.2\nNumber of Givens: 27",
        boxed(&p, classic, " ", " ", "\n"),
        boxed(&marks, classic, "  ", " | ", "+---+---+\n"),
        P.chars().flat_map(places).collect(),
        format!("<opensudoku><!-- <game data=\"1\"/> --><game note='>'\n data=\"{zeros}\"/></opensudoku>"),
    ]);
    layouts
}

#[test]
fn every_layout_gives_the_same_puzzle() {
    for text in layouts() {
        assert_eq!(read(&text), [plain(P)], "{text}");
        assert_eq!(
            read(&format!("{}\n", text.trim_end_matches('\n')).repeat(2)),
            [plain(P), plain(P)],
            "{text}"
        );
    }
}

#[test]
fn a_bad_record_gives_one_error_and_spares_its_neighbours() {
    let grid = rows(&cells(P), "");
    for (bad, line, cause) in [
        (P[1..].to_owned(), 2, "found 80 cells"),
        (P[..20].to_owned(), 2, "found only 20 cells"),
        (format!("{},{S}", &P[..50]), 2, "found 50 cells"),
        (format!("{},{S}", &P[..12]), 2, "found 12 cells"),
        (P.replacen('.', "x", 1), 2, "r1c3 is `x`"),
        (grid.replace("43..6...9", "43..6..9"), 2, "has 8 cells"),
        (grid.replace("8....1...", "8.abc1..."), 5, "r4c3 is `a`"),
        (grid.replace("8....1...\n", ""), 2, "after 8 rows"),
        (grid[..30].to_owned(), 2, "after 3 rows"),
        (rows(&cells(P), " ").replacen('4', "12", 1), 2, "several digits"),
        ("1,.Shape~4x4.~R1C2_2".to_owned(), 2, "ISS"),
        (format!("{P}{S}"), 2, "jigsaw"),
        ("3<F<<".repeat(16) + "^", 2, "out of the grid"),
        (format!("3x3::k:{}", "768:".repeat(80)), 2, "killer"),
        (format!("A{}", ".".repeat(255)), 2, "⟨alphabet⟩"),
        ("................\n".repeat(16), 2, "⟨size⟩"),
        ("<game data=\"version: 1|0|\"/>".to_owned(), 2, "saved games"),
    ] {
        let records = read(&format!("{P}\n{}\n\n{grid}", bad.trim_end()));
        let [first, Err(error), last] = &records[..] else { panic!("{bad}: {records:?}") };
        assert_eq!((first, last), (&plain(P), &plain(P)), "{bad}");
        assert!(error.line() == Some(line) && error.cause().contains(cause), "{bad}: {error}");
    }
}

#[test]
fn sixteen_cells_are_told_from_the_evidence() {
    for line in [T, "1.....2..3.....4"] {
        for written in [line.to_owned(), cells(line).join(" "), format!("7,{line},1.5")] {
            assert_eq!(
                read(&format!("{written}\n").repeat(20)),
                vec![plain(line); 20],
                "{written}"
            );
        }
    }
    let records = read(&format!("{}\n{T}\n{}\n{T}", &T[1..], T.replace('4', "7")));
    assert_eq!(records.iter().map(Result::is_ok).collect_vec(), [false, true, false, true]);
    let large = format!("11{}G5{}", ".".repeat(30), ".".repeat(222));
    assert_eq!(read(&rows(&cells(&large), "")), [Ok(read(&large).remove(0).unwrap())]);
}

#[test]
fn every_size_reads_back_from_every_layout() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for geometry in (4..=25).filter_map(|size| Geometry::of_size(size).ok()) {
        let (size, wide, tall) = (geometry.size(), geometry.box_columns(), geometry.box_rows());
        let alphabets =
            [Alphabet::Numbers, Alphabet::DigitsThenLetters, Alphabet::FromZero, Alphabet::Letters];
        for &alphabet in &alphabets[..if size > 9 { 4 } else { 1 }] {
            let value = |cell: usize| {
                let (row, column) = (cell / size, cell % size);
                let value = (row % tall * wide + row / tall + column) % size + 1;
                if row == 1 || random.random_bool(0.5) { value as u32 } else { 0 }
            };
            let values = (0..geometry.cells()).map(value).collect_vec();
            let symbol =
                |&value: &u32| if value == 0 { ".".into() } else { alphabet.symbol(value) };
            let cells = values.iter().map(symbol).collect_vec();
            let mut texts = vec![
                cells.join(" "),
                format!("4\n1\n{}", rows(&cells, "\t")),
                boxed(&cells, geometry, " ", " │ ", "├───┼───┤\n").replace('.', "·"),
            ];
            if alphabet == Alphabet::Numbers && size > 9 {
                texts.push(values.iter().map(|value| format!("{value:02}")).collect());
                texts.push(rows(&cells, "\t").replace('.', "-1"));
            } else {
                texts.extend([
                    cells.concat(),
                    rows(&cells, ""),
                    boxed(&cells, geometry, "", "|", "---\n"),
                ]);
            }
            let expected = puzzle(geometry, &values, alphabet);
            for text in texts {
                assert_eq!(read(&text), [Ok(expected.clone())], "{text}");
                assert_eq!(
                    read_answers(&expected, &text).remove(0).1,
                    Ok(values.clone()),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn boxes_come_from_the_bars_or_the_option() {
    let (tall, line) = (Geometry::with_boxes(3, 2).unwrap(), format!("16{}", ".".repeat(34)));
    let expected = [Ok(puzzle(tall, &digits(&line), Alphabet::Numbers))];
    assert_eq!(read(&boxed(&cells(&line), tall, " ", "|", "---\n")), expected);
    let options = ReadOptions { boxes: Some("3x2".into()), ..ReadOptions::default() };
    assert_eq!(read_with(&options, &line), expected);
    assert!(SudokuReader::new(&ReadOptions { size: Some(9), ..options }).is_err());
}

#[test]
fn answers_keep_their_faults_for_the_rule_check() {
    let text = "Solution 1:\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 12\n\n.734341221434321\n123434122143432\nNo solution\nnone\nTotal: 92";
    let answers = read_answers(&plain(T).unwrap(), text);
    assert_eq!(answers[0], (2, Ok([digits("123434122143432"), vec![12]].concat())));
    assert_eq!(answers[1], (7, Ok(digits("0734341221434321"))));
    assert!(matches!(answers[2..], [(8, Err(_))]));
}

#[test]
fn puzzles_are_told_from_file_names() {
    for literal in [P, T, &P[3..], &P.replace('6', "o"), "1 2 . 4 . . . ."] {
        assert!(is_literal(literal), "{literal}");
    }
    for name in ["puzzles", "17.txt", "../../a.sdk", "top1465", "2024/01", "a.opensudoku"] {
        assert!(!is_literal(name), "{name}");
    }
}

#[test]
fn damaged_input_gives_whole_puzzles_or_placed_errors() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let noise = "09.uxG-|, \t\n\"<>[#─é数".chars().collect_vec();
    for text in layouts().iter().chain([&format!("{T}\n").repeat(17)]).cycle().take(3000) {
        let mut text = text.chars().collect_vec();
        for _ in 0..random.random_range(1..6) {
            let at = random.random_range(0..text.len());
            let new = random.random_bool(0.7).then(|| noise[random.random_range(0..noise.len())]);
            text.splice(at..at + random.random_range(0..2), new);
        }
        let text = String::from_iter(text);
        for record in read(&text) {
            match record {
                Ok(p) => assert!(p.candidates.iter().all(|&mask| mask <= p.geometry.all_digits())),
                Err(error) => assert!(error.line().is_some(), "{text}"),
            }
        }
        assert!(
            read_answers(&plain(P).unwrap(), &text)
                .iter()
                .flat_map(|(_, a)| a)
                .all(|a| a.len() == 81)
        );
    }
}

#[test]
fn a_drawn_grid_with_a_row_too_few_or_too_many_is_refused() {
    let grid = boxed(&cells(P), Geometry::CLASSIC, "", "|", "+---+\n");
    let row = "|..9|2..|.31|\n";
    for copies in [0, 2] {
        let mut records = read(&(grid.replace(row, &row.repeat(copies)) + &grid));
        assert_eq!(records.pop(), Some(plain(P)));
        assert!(!records.is_empty() && records.iter().all(Result::is_err));
    }
}

#[test]
fn a_plain_grid_with_a_row_too_many_is_refused() {
    let (grid, row) = (rows(&cells(P), ""), "..92...31\n");
    for long in [grid.replace(row, &row.repeat(2)), format!("987654321\n{grid}")] {
        let records = read(&format!("{long}\n{grid}"));
        let [Err(error), next] = &records[..] else { panic!("{records:?}") };
        assert!(error.cause().contains("10 rows") && *next == plain(P), "{error}");
    }
}

#[test]
fn rows_of_dashes_alone_are_blank_only_in_a_grid_of_dashes() {
    for blank_row in [0, 4, 8] {
        let mut line = P.to_owned();
        line.replace_range(9 * blank_row..9 * blank_row + 9, ".........");
        for gap in ["", " "] {
            let text = rows(&cells(&line), gap).replace('.', "-");
            assert_eq!(read(&text), [plain(&line)], "{text}");
        }
    }
    assert_eq!(read(&boxed(&cells(P), Geometry::CLASSIC, "", "", "---------\n")), [plain(P)]);
}
