use itertools::{Itertools, repeat_n};

use super::*;
use crate::kit::family::{EngineName, Modelled, Solvable, random};
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::sudoku::read::read_rules;
use crate::puzzles::sudoku::read::tests::read;
use crate::solver::search::{Engine, Run, SatEngine, Solution};

pub(in crate::puzzles::sudoku) fn puzzle(text: &str) -> Sudoku {
    read(text).remove(0).unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub(in crate::puzzles::sudoku) fn listed(engine: &dyn Engine) -> Vec<Solution> {
    let mut found = Vec::new();
    let mut keep = |digits: &[u32]| {
        found.push(digits.to_vec());
        Ok(())
    };
    engine.list(Run::default(), &mut keep).unwrap();
    found
}

/// The solutions that the check, both encodings and the native engine all give.
#[track_caller]
fn solutions(sudoku: &Sudoku) -> Vec<Solution> {
    let checked = listed(&*sudoku.engine(EngineName::Backtrack).unwrap());
    let text = sudoku.rules.iter().join("; ");
    assert!(
        listed(&SatEngine(|| sudoku.frozen_model())) == checked,
        "frozen: {text} in {sudoku:?}"
    );
    assert!(listed(&SatEngine(|| sudoku.tuned_model())) == checked, "tuned: {text} in {sudoku:?}");
    assert!(listed(&*sudoku.native().unwrap()) == checked, "native: {text} in {sudoku:?}");
    checked
}

#[test]
fn each_rule_admits_as_many_lines_as_its_definition_gives() {
    for (rule, length, expected) in [
        ("cage grid", 3, 9 * 8 * 7),
        ("non-consecutive", 2, 81 - 16),
        ("cage 15 grid", 3, 8 * 6),
        ("cage 2 grid", 2, 0),
        ("rellik-cage 3 grid", 2, 8 * 7 - 2),
        ("equality-cage grid", 2, 2 * 8),
        ("thermo grid", 3, 84),
        ("slow-thermo grid", 3, 165),
        ("arrow grid", 3, 36),
        ("double-arrow grid", 3, 36),
        ("pill-arrow 2 r1c1 r1c2 r1c3 r1c3", 3, 4),
        ("whisper grid", 2, 20),
        ("whisper 8 grid", 3, 2),
        ("renban grid", 3, 7 * 6),
        ("nabner grid", 3, 35 * 6),
        ("between grid", 3, 84 * 2),
        ("lockout 7 grid", 3, 4),
        ("palindrome grid", 3, 81),
        ("zipper grid", 3, 36),
        ("modular grid", 3, 9 * 6 * 3),
        ("entropic grid", 2, 9 * 6),
        ("sum-line 3 grid", 3, 1 + 1 + 4),
        ("sum-loop 3 grid", 3, 1 + 1 + 6),
        ("lunchbox 5 grid", 3, 4 * 4 * 2),
        ("sum 0 1 -2 grid", 2, 4),
        ("contains 1 1 grid", 3, 1 + 3 * 8),
        ("contains-exactly 1 1 grid", 3, 3 * 8),
        ("look-and-say 2 3 0 1 grid", 3, 3 * 7),
        ("counting-circles grid", 3, 1 + 3),
        ("count-distinct grid", 3, 81),
        ("value-index grid", 3, 9),
        ("white-dot grid", 2, 16),
        ("white-dot 3 grid", 2, 12),
        ("black-dot grid", 2, 8),
        ("black-dot 3 grid", 2, 6),
        ("strict-kropki", 2, 81 - 16 - 6),
        ("strict-xv; x grid", 2, 9),
        ("v grid", 2, 4),
        ("greater-than grid", 2, 36),
        ("maximum r1c1 r1c2", 3, 9 * 36),
        ("odd grid", 1, 5),
        ("even grid", 1, 4),
        ("relation \"1 2, 2 3, 3 3\" grid", 3, 3),
        ("pairwise \"1 2, 2 3, 1 3\" grid", 3, 1),
        ("regex \"1+[2-4]?\" grid", 3, 4),
        ("automaton \"start 0, accept 2, 0 5 0, 0 / 1, 1 7 2, 1 8 2\" r1c1 r1c2 / r1c3", 3, 2),
        ("any-of (r1c1=1,2 and v grid) (thermo r1c2 r1c1 and r1c1=3)", 2, 4),
        ("connected 1 grid", 3, 729 - 512 - 8),
        ("connected-area 2 1 2 grid", 3, 2 * 4 * 7),
    ] {
        let sudoku = puzzle(&format!("variant 1x{length}; values 1-9; raw; {rule}"));
        let found = solutions(&sudoku);
        let lines = repeat_n(1..=9, length).multi_cartesian_product();
        assert_eq!(lines.filter(|line| sudoku.check(line).is_ok()).collect_vec(), found, "{rule}");
        assert_eq!(found.len(), expected, "{rule}");
    }
}

#[test]
fn outside_clues_admit_as_many_rows_as_their_definitions_give() {
    for (rule, expected) in [
        ("sandwich 0", 12),
        ("sandwich 5", 4),
        ("skyscraper 2", 11),
        ("hidden-skyscraper 3", 5),
        ("x-sum 3", 2),
        ("numbered-room 1", 6 + 2 + 2 + 2),
    ] {
        assert_eq!(
            solutions(&puzzle(&format!("variant 1x4; {rule} right-1"))).len(),
            expected,
            "{rule}"
        );
    }
}

#[test]
fn every_kind_has_one_meaning_in_its_check_and_its_encodings() {
    let hosts = [
        "variant 4; r1c1=1",
        "variant 4; values 0-3; boxes none; r1c1=0 r1c2=1 r2c1=2,3",
        "variant 6; givens 1.3.5.4...23.3.5...6..31.1..45.45.1.",
        "variant 3x4; values 1-5; variables VA 2x2; r1c1=1 r1c2=2 r1c3=3 r2c1=2 r2c2=4 r3c3=1 r3c4=5 VA1=1 VA2=5 VA3=2",
    ]
    .map(puzzle);
    for (kind, seed) in KINDS.iter().zip(0..).filter(|(kind, _)| kind.layers.is_none()) {
        let (rng, mut pruning) = (&mut random(seed, 0), 0);
        for host in &hosts {
            let (board, all) =
                (host.board(), listed(&*host.engine(EngineName::Backtrack).unwrap()).len());
            let rules = (0..300).filter_map(|_| Rule::random(kind, &board, rng));
            for rule in rules.dedup().take(3) {
                let mut sudoku = host.clone();
                sudoku.add_rules([rule]).unwrap();
                pruning += usize::from(solutions(&sudoku).len() < all);
            }
        }
        assert!(pruning > 0 || kind.keyword.starts_with("chaos"), "no {} was tested", kind.keyword);
    }
}

#[test]
fn rules_with_extra_variables_have_one_meaning_too() {
    let count = |text: &str| solutions(&puzzle(text)).len();
    // Two rows of two cells are cut across or along, and both ways suit both Latin squares.
    assert_eq!(count("variant 2; values 1-2; chaos-construction"), 4);
    let chaos = "variant 4; chaos-construction; givens 1234214334124321";
    let all = count(chaos);
    for rule in
        ["chaos-arrow r1c4", "chaos-arrow 1 r2c1 / CC5 CC6 CC7 / CC5 CC9", "chaos-count r2c3"]
    {
        assert!((1..all).contains(&count(&format!("{chaos}; {rule}"))), "{rule}");
    }
    assert!(count("variant 4; values 0-4; doppelganger; r1c1=0 r1c2=1 r1c3=2 r1c4=3 r2c3=0") > 0);
}

#[test]
fn a_cage_with_too_many_sets_to_list_has_the_same_meaning() {
    // 1+2+3+6 and 1+2+4+5, in any order.
    assert_eq!(solutions(&puzzle("variant 1x4; values 1-25; cage 12 grid")).len(), 2 * 24);
    // 0+1+2+4, in any order.
    assert_eq!(solutions(&puzzle("variant 1x4; values 0-24; cage 7 grid")).len(), 24);
}

#[test]
fn whole_grid_rules_find_their_groups() {
    let groups = |keyword, size| {
        read_rules(keyword, &Geometry::of_size(size).unwrap().into()).unwrap().remove(0).groups
    };
    assert_eq!(groups("diagonal", 4), [[0, 5, 10, 15], [3, 6, 9, 12]]);
    assert_eq!(groups("windoku", 4), [[5, 6, 9, 10]]);
    assert_eq!(groups("windoku", 9).iter().map(|window| window[0]).collect_vec(), [10, 14, 46, 50]);
    assert_eq!(groups("windoku", 16).len(), 9);
    assert_eq!(groups("disjoint-groups", 4)[1], [1, 3, 9, 11]);
    assert_eq!(groups("anti-knight", 8).len(), 168);
    assert_eq!(groups("anti-king", 9).len(), 128);
    assert_eq!(groups("non-consecutive", 9).len(), 144);
}

#[test]
fn the_manual_lists_every_kind() {
    let manual = include_str!("../../../../docs/variant-rules.md");
    for Kind { keyword, .. } in KINDS {
        assert!(
            [' ', '`'].iter().any(|end| manual.contains(&format!("`{keyword}{end}"))),
            "{keyword}"
        );
    }
}

#[test]
fn certificates_are_pinned_for_every_kind() {
    let pinned = include_str!("../../../../tests/frozen-formulas.tsv");
    for Kind { keyword, .. } in KINDS {
        assert!(pinned.split([' ', '"', '(']).contains(keyword), "{keyword}");
    }
}
