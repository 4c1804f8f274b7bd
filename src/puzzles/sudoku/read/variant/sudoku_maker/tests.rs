use serde_json::{Value, json};

use super::read_link;
use crate::base::error::Result;
use crate::kit::family::{Puzzle, Target, read_one};
use crate::puzzles::sudoku::{ReadOptions, Sudoku};

const BOXES: [u8; 16] = [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3];

fn linked(puzzle: Value) -> Result<Sudoku> {
    let json = json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string();
    let payload = lz_str::compress_to_encoded_uri_component(&json);
    read_link(&format!("https://sudokumaker.app/?puzzle={payload}")).unwrap()
}

/// A 4x4 with boxes, a given 1 at r1c1, and a 2 that the setter has tried beside it.
fn with(constraints: Value) -> Result<Sudoku> {
    let mut cells = vec![json!({"given": true, "value": 1}), json!({"value": 2})];
    cells.resize(16, json!({}));
    let mut all = vec![json!({"type": 0}), json!({"type": 1, "regions": BOXES})];
    all.extend(constraints.as_array().unwrap().clone());
    linked(json!({"type": "sudoku", "size": 4, "cells": cells, "constraints": all}))
}

fn text(puzzle: &dyn Puzzle) -> String {
    puzzle.convert(Target::Text).unwrap().line
}

fn typed(line: &str) -> String {
    text(&*read_one(&*ReadOptions::default().reader(None).unwrap(), line).unwrap().0)
}

#[test]
fn each_constraint_is_the_rule_of_its_name() {
    let dots = json!([{"edge": 1, "value": 1}, {"edge": 6, "value": 2}]);
    for (constraint, rules) in [
        (json!({"type": 11}), "rising-diagonal"),
        (json!({"type": 13, "disabled": true}), ""),
        (json!({"type": 101, "cells": [4, 15]}), "odd r2c1 r4c4"),
        (
            json!({"type": 200, "clues": dots, "negative": [1]}),
            "white-dot r1c1 r1c2; white-dot 2 r1c3 r2c3; strict-white-dots",
        ),
        (json!({"type": 202, "clues": [{"edge": 9, "value": 5}]}), "v r2c1 r2c2"),
        (
            json!({"type": 300, "slow": true, "thermometers": [[5, 0], [3]]}),
            "slow-thermo r2c2 r1c1",
        ),
        (json!({"type": 301, "cages": [{"cells": [1, 2], "value": 0}]}), "cage r1c2 r1c3"),
        (json!({"type": 303, "clues": [{"corner": 7, "digits": [2, 2]}]}), "quad 2 2 r1c2"),
        (
            json!({"type": 304, "cages": [{"cells": [2, 4], "value": "23"}]}),
            "look-and-say 2 3 r1c3 r2c1",
        ),
        (json!({"type": 405, "lines": [[0, 1, 2]]}), "sum 0 1 -2 1 r1c1-r1c3"),
        (json!({"type": 406, "groups": [10, 20], "lines": [[0, 1]]}), "modular-line 2 r1c1 r1c2"),
        (
            json!({"type": 406, "groups": [2, 28], "lines": [[0, 1]]}),
            "pairwise \"1 2, 1 3, 1 4, 2 1, 3 1, 4 1\" r1c1 r1c2",
        ),
        (
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [0, 1], "arrows": [[1, 5, 6]]}]}),
            "pill-arrow 2 r1c1 r1c2 r2c2 r2c3",
        ),
        (
            json!({"type": 500, "clues": [{"outerCell": 3, "diagonal": 1, "value": 5}]}),
            "little-killer 5 r1c2-r2c1",
        ),
        (json!({"type": 502, "clues": [{"outerCell": 17, "value": 5}]}), "x-sum 5 right-2"),
    ] {
        let expected = typed(&format!("variant 4x4; r1c1=1; {rules}"));
        assert_eq!(text(&with(json!([constraint])).unwrap()), expected);
    }
}

#[test]
fn a_negative_constraint_of_its_own_holds_between_unmarked_cells() {
    let marks = json!({"type": 202, "clues": [{"edge": 1, "value": 5}], "negative": [5]});
    let text = text(&with(json!([marks])).unwrap());
    assert_eq!((text.matches("relation").count(), text.matches("r1c1 r1c2").count()), (23, 1));
}

#[test]
fn global_groups_of_its_own_hold_in_every_square() {
    let text = text(&with(json!([{"type": 16, "groups": [2, 28]}])).unwrap());
    assert_eq!(text.matches("any-of").count(), 2 * 9);
}

#[test]
fn a_custom_grid_has_only_the_rules_that_it_lists() {
    let custom = |constraints| {
        let cells = vec![json!({}); 6];
        text(&linked(json!({"type": "custom", "width": 3, "height": 2, "minDigit": 0, "cells": cells, "constraints": constraints})).unwrap())
    };
    assert_eq!(custom(json!([])), typed("variant 2x3; values 0-9; raw"));
    assert_eq!(custom(json!([{"type": 2003}])), typed("variant 2x3; values 0-9; boxes none"));
}

#[test]
fn what_is_not_read_is_named() {
    let script = json!({"type": 1000, "definition": {"name": "Knight sums"}});
    for (constraint, cause) in [
        (script, "`Knight sums` is written in JavaScript"),
        (json!({"type": 777}), "type 777: it is unknown"),
        (json!({"type": 400, "lines": [[0, 16]]}), "`16` is no cell"),
        (json!({"type": 200, "clues": [{"edge": 0}]}), "not between two cells"),
    ] {
        let error = with(json!([constraint])).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let drawn = with(json!([{"type": 2000}, {"type": 13, "twice": true}])).unwrap();
    assert_eq!(
        drawn.caveats,
        ["This result ignores the link's drawings and unknown field `twice`."]
    );
}
