//! Rows and columns that must all differ.

use crate::base::budget::within_enforced;
use crate::kit::family::{Solvable, ValueNeed};
use crate::kit::grid::prelude::*;
use crate::solver::search::up_to;

/// The pairs of lines grow faster than the grid.
const LONGEST_DISTINCT: usize = 60;
/// Of drawing an answer whose lines happen to be distinct.
const TRIES: usize = 30;
/// No larger grid is searched while it is read.
const MOST_SEARCHED_CELLS: usize = 900;

/// No two rows are alike, nor two columns, if [`Self::PARAMETER`] says so. Earlier rules make the lines
/// [`Balanced`](super::Balanced), with no three alike in a row.
pub(crate) struct DistinctLines {
    /// Whether some publishers of the genre take the rule for granted.
    pub(crate) is_customary: bool,
}

/// It is given the side that two parallel lines start at, their indices and their cells.
type Visit<'a> = dyn FnMut(Direction, [usize; 2], [&[usize]; 2]) -> Checked + 'a;

fn each_pair(size: Size, visit: &mut Visit) -> Checked {
    let lines = size.lines().collect_vec();
    for (at, (side, second, cells)) in lines.iter().enumerate() {
        for (_, first, others) in &lines[at - second..at] {
            visit(*side, [*first, *second], [others, cells])?;
        }
    }
    Ok(())
}

fn check_distinct(filled: Filled) -> Checked {
    each_pair(filled.board.size, &mut |side, indices, lines| {
        let is_same = |(&a, &b)| filled.get(a).is_some_and(|value| filled.has(b, value));
        if !lines[0].iter().zip(lines[1]).all(is_same) {
            return Ok(());
        }
        let place = filled.language.all_of(indices.map(|it| line_name(side, it, filled.language)));
        filled.fails(tr!(filled.language, "{place} are alike", place), lines.concat())
    })
}

impl DistinctLines {
    pub(crate) const TOOL: ClueTool = ClueTool {
        name: "distinct",
        tool_label: "Distinct lines",
        tool_help: "No two rows are alike, and no two columns.",
        value: ValueNeed::None,
        apply: |board, _| board.set_parameter(if board.parameter == [1] { "no" } else { "yes" }),
        ..clues::PARAMETER_TOOL
    };

    /// Without the rule no solution is lost, so it holds only in a puzzle that says so.
    pub(crate) const PARAMETER: Parameter = Parameter {
        name: "distinct",
        help: "Whether no two rows, and no two columns, may be alike: yes or no [default: no]",
        usual: |_| Vec::new(),
        read: |text| match text {
            "yes" | "true" | "on" | "1" | "rows" | "" => Ok(vec![1]),
            "no" | "false" | "off" | "0" => Ok(vec![0]),
            _ => Err("write yes or no"),
        },
        write: |value| if value == [1] { "yes" } else { "no" }.into(),
        words: |value| match value {
            [] => String::new(),
            [1] => "distinct rows and columns".into(),
            _ => "lines that may repeat".into(),
        },
        note: |value, language| match value {
            [1] => tr!(language, "No two rows are alike, and no two columns."),
            _ => String::new(),
        },
        ..Parameter::COUNT
    };
}

impl Rule for DistinctLines {
    fn sentence(&self, _: Language) -> String {
        String::new()
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, size) = (parts.board, parts.board.size);
        if board.parameter != [1] {
            return;
        }
        let state = |(): &(), model: &mut Model, own: &[Int]| {
            let (first, second) = own.split_at(own.len() / 2);
            let differences = first.iter().zip(second).map(|(&a, &b)| a.differs_from(b));
            model.require(Constraint::any_of(differences));
        };
        _ = each_pair(size, &mut |side, indices, lines| {
            parts.relate(lines.concat(), (), state, |language| {
                let place = language.all_of(indices.map(|it| line_name(side, it, language)));
                Wording::new(tr!(language, "{place} must differ", place)).at(place)
            });
            Ok(())
        });
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        if board.parameter == [1] && board.size.rows.max(board.size.columns) > LONGEST_DISTINCT {
            bail!("a grid with distinct lines has up to {LONGEST_DISTINCT} cells a side");
        }
        self.parts(&mut Parts::of_model(board, model, answer));
        Ok(())
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let Size { rows, columns } = board.size;
        let (length, needed) = (rows.min(columns) as u32, rows.max(columns));
        // Longer lines have enough patterns for any grid.
        (board.parameter == [1] && length < 10).then_some(())?;
        let fits = |ones: u32| {
            ones.count_ones() <= length.div_ceil(2) && ones & ones >> 1 & ones >> 2 == 0
        };
        let all = (1 << length) - 1;
        let found = (0..=all).filter(|&ones| fits(ones) && fits(all - ones)).count();
        (found < needed).then(|| {
            format!("{needed} lines of length {length} must all differ, but there are only {found} ways to fill one")
        })
    }

    fn check(&self, filled: Filled) -> Checked {
        if filled.board.parameter == [1] { check_distinct(filled) } else { Ok(()) }
    }

    /// A puzzle that does not say gets a note, unless the rule would not change its solutions.
    fn doubt(&self, board: &Board) -> Option<String> {
        if !self.is_customary || !board.parameter.is_empty() {
            return None;
        }
        let search = || within_enforced(|budget| up_to(&*board.native()?, budget.into(), 2)).ok();
        let is_harmless =
            match (board.size.area() <= MOST_SEARCHED_CELLS).then(search).flatten().as_deref() {
                Some([only]) => check_distinct(board.filled(only)).is_ok(),
                found => found == Some(&[]),
            };
        let note = "rows and columns may repeat here, which many publishers forbid; say which you mean with a line `distinct = yes` or `distinct = no`";
        (!is_harmless).then(|| note.into())
    }

    /// Where the puzzle is not to say, the lines are distinct if that comes easily, so that either rule fits it.
    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        for _ in 0..if self.is_customary && board.parameter.is_empty() { TRIES } else { 0 } {
            let answer = draft.scattered(board, 50);
            if answer.is_empty() || check_distinct(board.filled(&answer)).is_ok() {
                return Some(answer);
            }
        }
        board.parameter.resize(board.parameter.len().max(self.is_customary.into()), 0);
        Some(draft.scattered(board, 50))
    }
}
