//! Clues and rules that options add to every puzzle that is read, or take out of it.

use super::ReadOptions;
use super::variant::{kind_of, read_arguments, read_cells, read_rules, statements};
use crate::base::error::{Error, Result, bail};
use crate::base::text::quoted;
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::sudoku::rules::{Kind, ONE_OF, Rule};

/// Statements of the text format. Removals come first, so that a clue can be replaced.
#[derive(Clone)]
pub(super) struct Edits {
    removed: Vec<String>,
    added: Vec<String>,
    ignores_unread: bool,
}

impl Edits {
    pub(super) fn of(options: &ReadOptions) -> Result<Self> {
        let split = |texts: &[String]| -> Vec<String> {
            texts
                .iter()
                .flat_map(|text| text.lines())
                .flat_map(statements)
                .map(String::from)
                .collect()
        };
        let whole_grid = options.added_rules()?.into_iter().map(|kind| kind.keyword.to_owned());
        Ok(Self {
            removed: split(&options.remove),
            added: whole_grid.chain(split(&options.add)).collect(),
            ignores_unread: options.ignore_unread,
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.removed.is_empty() && self.added.is_empty() && !self.ignores_unread
    }

    /// Whether `line` is just the name of a whole-grid rule, which these add or go on without.
    pub(super) fn settle(&self, line: &str) -> bool {
        let named = |text: &str| Kind::named(text).filter(|kind| kind.is_global());
        !self.is_empty()
            && named(line).is_some_and(|kind| {
                self.ignores_unread || self.added.iter().any(|added| named(added) == Some(kind))
            })
    }

    pub(super) fn apply(&self, mut sudoku: Sudoku) -> Result<Sudoku> {
        let blamed = |verb: &str, statement: &str, error: Error| {
            error.reworded(|cause| format!("cannot {verb} {}: {cause}", quoted(statement)))
        };
        for statement in &self.removed {
            remove(&mut sudoku, statement).map_err(|error| blamed("remove", statement, error))?;
        }
        for statement in &self.added {
            let added = sudoku.take_statement(statement);
            added.map_err(|error| blamed("add", statement, error))?;
        }
        if self.ignores_unread {
            sudoku.ignore_unread();
        }
        Ok(sudoku)
    }
}

/// A cell loses its clue. A keyword takes out each rule of its kind that has the numbers and cells after it.
fn remove(sudoku: &mut Sudoku, statement: &str) -> Result<()> {
    let board = sudoku.board();
    let cells = statement
        .split([' ', ','])
        .filter(|word| !word.is_empty())
        .map(|word| read_cells(word, &board));
    if let Ok(cells) = cells.collect::<Result<Vec<_>>>() {
        return cells.concat().into_iter().try_for_each(|cell| clear(sudoku, cell));
    }
    let before = sudoku.rules.len();
    match read_rules(statement, &board) {
        Ok(clues) if clues.iter().all(|clue| *clue.kind == ONE_OF) => {
            for (clue, &cell) in
                clues.iter().flat_map(|clue| clue.cells.iter().map(move |cell| (clue, cell)))
            {
                if sudoku.candidates[cell] != sudoku.set_of(&clue.numbers) {
                    bail!("that is not the clue in {}", board.name(cell));
                }
                clear(sudoku, cell)?;
            }
            return Ok(());
        }
        Ok(whole) if whole.iter().all(|rule| !rule.branches.is_empty()) => {
            sudoku.rules.retain(|rule| rule.to_string() != whole[0].to_string());
        }
        _ => {
            let kind = kind_of(statement)?;
            let given = read_arguments(kind, statement, &board)?;
            sudoku.rules.retain(|rule| {
                !(rule.kind == kind
                    && (given.numbers.is_empty() || given.numbers == rule.numbers)
                    && (given.pattern.is_none() || given.pattern == rule.pattern)
                    && given.parts.iter().flatten().all(|cell| rule.cells.contains(cell)))
            });
        }
    }
    if sudoku.rules.len() == before {
        bail!("the puzzle has no such rule");
    }
    Rule::settle(&mut sudoku.rules)
}

fn clear(sudoku: &mut Sudoku, cell: usize) -> Result<()> {
    let all = sudoku.geometry.all_digits();
    if std::mem::replace(&mut sudoku.candidates[cell], all) == all {
        bail!("{} has no clue", sudoku.board().name(cell));
    }
    Ok(())
}
