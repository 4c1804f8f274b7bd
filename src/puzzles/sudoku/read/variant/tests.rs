use itertools::Itertools;

use crate::kit::family::{PuzzleText, random};
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::sudoku::read::tests::read;

#[track_caller]
fn only(text: &str) -> Sudoku {
    read(text).into_iter().exactly_one().unwrap().unwrap()
}

fn rules(text: &str) -> Vec<String> {
    only(text).rules.iter().map(ToString::to_string).collect()
}

#[test]
fn one_puzzle_reads_the_same_in_every_form() {
    let expected =
        only("variant 4x4\n.2..\n....\n\n....\n...3\ncage 3 r2c1 r3c1\nthermo r1c1 r1c2\n");
    let iss = ".Shape~4x4.~R1C2_2~R4C4_3.Cage~3~R2C1~R3C1.Thermo~R1C1~R1C2";
    for text in [
        "Variant; givens .2.............3; CAGE 3 R2C1, R3C1; thermo: r1c1 r1c2",
        "# Mine\nvariant # 4x4\ncages\n....\na...\na...\n....\nsums a=3\n.2.............3\nthermo r1c1 r1c2\nend\nThe end",
        iss,
        &iss.replace('.', "\n."),
        &iss.replace('~', "\n  ~ "),
        &iss.replace('.', "\n.").replace("~R4C4", "\n.~R4C4"),
        &iss.replace("R2C", "r2c"),
        &format!("{}.Shape~4x4~1-4.", &iss[10..]),
        &format!("name\t{iss}\tsource"),
        &format!("https://example.org/?v=1&q={}#top", iss.replace('~', "%7E")),
    ] {
        assert_eq!(only(text), expected, "{text}");
    }
}

#[test]
fn records_follow_one_another() {
    let lines = [
        ".~R1C1_1",
        ".~R1C1_2",
        ".AntiKing.~R1C1_3",
        ".2.43....1....2.",
        "variant 4; end; variant 4; diagonal",
        "variant 6",
        "windoku",
        "variant 4",
        "end",
        "1.....2..3.....4",
    ];
    let outline = |sudoku: Sudoku| (sudoku.geometry.size(), sudoku.rules.len());
    let records =
        read(&lines.join("\n")).into_iter().map(|record| outline(record.unwrap())).collect_vec();
    assert_eq!(records, [(9, 0), (9, 0), (9, 1), (4, 0), (4, 0), (4, 1), (6, 1), (4, 0), (4, 0)]);
}

#[test]
fn a_jigsaw_keeps_its_boxes_only_where_its_format_says_so() {
    let layout = "AAABCABBCCBDCDDD";
    let has_boxes = |text: String| {
        let sudoku = only(&text);
        assert_eq!(sudoku.rules[1].to_string(), "region r1c4 r2c3 r2c4 r3c3");
        sudoku.geometry.has_boxes()
    };
    assert!(!has_boxes(format!("variant; jigsaw {layout}")));
    assert!(has_boxes(format!("variant; boxes 2x2; jigsaw {layout}")));
    assert!(has_boxes(format!(".Shape~4x4.Jigsaw~{layout}")));
    assert!(!has_boxes(format!(".Shape~4x4.NoBoxes.Jigsaw~{layout}")));
    assert!(!has_boxes(format!("1..............2{layout}")));
}

#[test]
fn the_short_forms_of_iss_are_read() {
    assert_eq!(only("=1234341221434321"), only("1234341221434321"));
    let layout = "111222111222333444333444555656555666".replace("555656555666", "555566556666");
    assert_eq!(only(&layout), only(&format!("variant; jigsaw {layout}")));
    let layout_first = read(&format!("{layout}\n1{}", ".".repeat(35)));
    assert!(layout_first[0].as_ref().is_err_and(|error| error.cause().contains("layout")));
}

#[test]
fn a_line_that_starts_with_a_group_goes_on_with_the_puzzle() {
    let first = ".AntiKing.AntiKnight.Windoku.Diagonal~1.Diagonal~-1";
    let group = ".Or.~R1C1_1.~R1C2_1.~R1C3_1.End";
    assert_eq!(only(&format!("{first}\n{group}")), only(&format!("{first}{group}")));
}

#[test]
fn only_clues_of_one_group_replace_each_other() {
    assert_eq!(rules(".XSum~R1~9~.XSum~R1~10~"), ["x-sum 10 left-1"]);
    assert_eq!(rules(".XSum~R1~9~.And.XSum~R1~10~.End"), ["x-sum 9 left-1", "x-sum 10 left-1"]);
}

#[test]
fn iss_items_become_rules() {
    assert_eq!(
        rules(".Diagonal~1.Whisper~R1C1~R2C2.Cage~0~R1C1~R1C2.X~R1C1~R1C2~R2C2.AntiConsecutive"),
        [
            "rising-diagonal",
            "whisper 5 r1c1 r2c2",
            "cage r1c1 r1c2",
            "x r1c1 r1c2",
            "x r1c2 r2c2",
            "non-consecutive"
        ]
    );
    let large = only(".~R1Cb_16~R1C1_1_3~R1C1_3_4.Shape~16x16");
    assert_eq!((large.clue(10), large.clue(0)), (Some(16), Some(3)));
}

#[test]
fn both_killer_formats_give_their_cages() {
    let short =
        format!(".,F<<<<<<0j<<<<<<<{}", "j<<<<<<<<".repeat(7)).replace("0j<<<<<<<", "0aZ<<<<<<");
    assert_eq!(rules(&short)[..2], ["cage 36 r1c1 r2c2", "cage r1c2 r2c1"]);
    let diagonals = format!("{}{}", "9".repeat(9), format!("9{}", "`".repeat(8)).repeat(8));
    assert_eq!(rules(&diagonals).len(), 17);
    let long = format!("3x3:d:k:768:768:1:3842:{}", "0000:".repeat(77));
    assert_eq!(rules(&long), ["diagonal", "cage 3 r1c1 r1c2", "cage 15 r1c4"]);
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (text, line, cause) in [
        ("variant\nsandwich 10 r1c1", 2, "needs a side"),
        ("variant\ndiagonal\nDisjoint", 3, "unknown rule `disjoint`"),
        ("variant\nxv", 2, "unknown rule `xv`"),
        ("variant\nQUAD 1 2 3 4", 2, "needs 1 or more cells"),
        ("variant\nskyscraper 3 1 2 2 4 1 3 2 5", 2, "takes 1 number"),
        ("variant 4\ncage 3 r1c1 r1c5", 2, "`r1c5` is no cell"),
        ("variant\ncage 3 r1c1 r1c1", 2, "r1c1 twice"),
        ("variant\nthermo 3 r1c1 r1c2", 2, "takes no number"),
        ("variant\nx r1c1 r2c2", 2, "side by side"),
        ("variant\njigsaw\nAAAA\nBBB\nCCCC\nDDDD", 4, "4 rows of 4"),
        ("variant\njigsaw AAAAABBBCCCCDDDD", 2, "region `A` has 5 cells"),
        ("variant\ncages ab..............\nsums a=1", 2, "cage `b` has no entry"),
        ("variant 4\n1...............\n2...............", 3, "second grid"),
        ("variant 7", 1, "no 7x7"),
        ("\nanti-knight", 2, "outside a variant"),
        ("cage 3 r1c1 r1c2", 1, "outside a variant"),
        ("sandwich 5 r1c1 r1c2", 1, "outside a variant"),
        ("jigsaw AAABCABBCCBDCDDD", 1, "outside a variant"),
        ("sums a=3", 1, "outside a variant"),
        ("Cage~3~R1C1~R1C2", 1, "outside a variant"),
        ("1..4.4..2..3.3..; diagonal", 1, "`diagonal` is a rule outside"),
        ("1..4.4..2..3.3.. cage 3 r1c1 r1c2", 1, "outside a variant"),
        ("variant 4x4 diagonal\n1...............", 1, "line of its own"),
        ("variant\ngivens 1............... diagonal", 2, "beside the grid"),
        (".~R1C1_1\n.Sandwiches~10~R1", 2, "unknown rule `Sandwiches`"),
        (".Shape~6x80", 1, "no 6x80"),
        (".Shape~9x9~0-7", 1, "too few"),
        (".~R1C1_10", 1, "no given"),
        (&"><^".repeat(27), 1, "loop"),
    ] {
        let mut found = Vec::new();
        let mut reader = super::SudokuReader::new(&Default::default()).unwrap();
        let mut emit = |line, record: crate::base::error::Result<Sudoku>| {
            found.push(record.unwrap_err().at_line(line))
        };
        (1..).zip(text.lines()).for_each(|(number, line)| {
            super::LineFormat::line(&mut reader, number, line, &mut emit)
        });
        super::LineFormat::finish(&mut reader, &mut emit);
        let [error] = &found[..] else { panic!("{text}: {found:?}") };
        assert!(error.line() == Some(line) && error.cause().contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_written_variant_reads_back() {
    for seed in 0..300 {
        let mut sudoku = Sudoku::random_variant(&mut random(seed, 0));
        // Regions are written first, and those of a grid without boxes do not overlap.
        sudoku.rules.retain(|rule| rule.kind.keyword != "region" || sudoku.geometry.has_boxes());
        let mut classic = String::new();
        sudoku.write_puzzle_classic(&mut classic);
        for text in [sudoku.puzzle_record(), classic, sudoku.draw_puzzle(Default::default())] {
            assert!(!sudoku.is_variant() || only(&text) == sudoku, "{text}");
        }
    }
}
