//! The ways in which players write entries and answers.

use super::tests::genre;
use crate::kit::family::{Notation, read_entries};
use crate::kit::grid::{Board, read};

fn example(name: &str) -> Board {
    read::one_line(genre(name), genre(name).example.0).unwrap()
}

#[test]
fn entries_are_read_as_players_write_them() {
    for (name, written, plain) in [
        ("tango", "r3c1-r3c2=M", "r3c1=moon r3c2=moon"),
        ("battleships", "r1c1=water", "r1c1=x"),
        ("tents", "r1c4=Grass", "r1c4=x"),
        ("tents", "#TT../...../....T/...../.T.T.", "r1c1"),
        ("minesweeper", "r1c2=flag r2c1=safe", "r1c2 r2c1=x"),
        ("masyu", "r3c1-r3c2-r3c3", "r3c1-r3c3"),
        ("masyu", "r3c3-r3c2-r2c2-r2c1=x", "r3c2-r3c3=x r2c2-r3c2=x r2c1-r2c2=x"),
    ] {
        let entries = |text| read_entries(&example(name), text).unwrap();
        assert_eq!(entries(written), entries(plain), "{written}");
    }
}

#[test]
fn a_doubtful_entry_is_refused() {
    for (name, written, cause) in [
        ("tango", "r3c1", "like r1c2=S"),
        ("tango", "r3c1-r3c2", "like r1c2=S"),
        ("tents", "r1c4=water", "like r1c2, or r1c2=x for an empty cell"),
        ("masyu", "r1c1-r1c2-r2c3", "not in one row or column"),
        ("masyu", "r1c1-r1c2-r1c2", "not understood"),
        ("dominosa", "r1c1-r1c2-r1c3", "not understood"),
        ("pips", "r3c1-r3c2", "r3c1 is not part of the board"),
        ("pips", "r3c1=2", "r3c1 is not part of the board"),
    ] {
        let error = read_entries(&example(name), written).unwrap_err().to_string();
        assert!(error.contains(cause), "{written}: {error}");
    }
}

#[test]
fn an_answer_may_keep_its_clues_or_letter_its_dominoes() {
    for (name, written) in [
        ("tents", "#TT../..#.#/....T/.#.../.T.T#"),
        ("tents", "# Solved\n# T T . .\n. . # . #\n. . . . T\n. # . . .\n. T . T #"),
        ("minesweeper", "1*2/.2*/0.1"),
        ("minesweeper", "# 1\n010/001/000"),
        ("battleships", "...<m>/o...../..<>../.....o/....../<>.o.."),
        ("battleships", "~~~#m#/o~~~~~/~~<>~~/~~~~~o/~~~~~~/<>~o~~"),
        ("dominosa", "ABCCD/ABEED/FFGHH/IIGJJ"),
        ("dominosa", "ABCCD\nABEED\nFFGHH\nIIGJJ"),
        ("dominosa", "solution\n0010\n0010\n1001\n1001\n11001\n00000\n00100"),
    ] {
        let board = example(name);
        let answers = board.read_answers(written).into_iter();
        let lines: Vec<_> = answers.map(|it| board.line(&it.answer.unwrap())).collect();
        assert_eq!(lines, [genre(name).example.1], "{written}");
    }
}

#[test]
fn a_clue_is_not_read_where_it_could_mean_something_else() {
    for (name, written) in [
        ("tents", "TTT../..#.#/....T/.#.../.T.T#"),
        ("minesweeper", "1*3/.2*/0.1"),
        ("minesweeper", "1*2/12*/011"),
        ("battleships", "...<m>/o...../..oo../.....o/....../<>.o.."),
    ] {
        assert!(example(name).read_answers(written)[0].answer.is_err(), "{written}");
    }
    let ones = example("minesweeper").read_answers("110/001/000").remove(0).answer;
    assert_eq!(ones, Ok(vec![1, 1, 0, 0, 0, 1, 0, 0, 0]));
}
