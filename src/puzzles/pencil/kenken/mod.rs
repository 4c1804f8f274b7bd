//! KenKen: a Latin square in which the numbers of each cage make its target by its operation.

mod formats;
mod generate;

use super::frozen::{self, cages};
use crate::base::text::quoted;
use crate::kit::deduction::Insight;
use crate::kit::family::{Gesture, ValueNeed};
use crate::kit::grid::Operation;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{LatinSquare, SQUARE_NUMBERS};
use formats::{cage_clue, continues, is_part, read_clue, read_id, read_text, write_text};

pub(crate) const GENRE: Genre = Genre {
    name: "kenken",
    title: "KenKen",
    other_names: &["calcudoku", "mathdoku", "kendoku", "kenkendoku"],
    about: "Fill a Latin square whose cages add, subtract, multiply or divide",
    example: (
        "AABC/DECC/DDDC/FFGG; A 3/; B 4; C 72x; D 9+; E 1; F 1-; G 2x",
        "1 3 4 2/2 1 3 4/4 2 1 3/3 4 2 1",
    ),
    typing: "Each cell has the letter of its cage. Below the grid, each cage has its number and one of `+ - x /`, or `?` if the operation is not told. A `?` alone is a cage without a clue.",
    layers: &[SQUARE_NUMBERS],
    clues: &[&CAGES, &clues::RARE_GIVENS],
    rules: &[&LatinSquare, &Cages],
    is_square: true,
    ruling: Ruling::Regions,
    text: TextForm { continues, is_part, ..TextForm::own(read_text, write_text) },
    game_id: Some(GameId { idle: "m", ..GameId::of("Keen", read_id) }),
    frozen: Some(frozen::kenken),
    usual_size: Size::square(6),
    least_side: 3,
    ..USUAL
};

const CAGES: ClueKind = ClueKind {
    home: Home::Region,
    read: |_| Err("a cage's clue stands in the list below the grid"),
    name: |board, place, mark| {
        let cells = board.cells_of(place);
        let noun = if cells.len() > 1 { " cage" } else { "" };
        format!("the {}{noun} at {}", label(mark, cells.len()), board.size.name(cells[0]))
    },
    figure: |board, place, mark| Some(Figure::CageLabel(label(mark, board.cells_of(place).len()))),
    tools: TOOLS,
    changes: |board, place, mark| {
        let &Mark::Cage(target, operation) = mark else { return Vec::new() };
        let (reach, cells) = (u64::from(clues::FARTHEST_CHANGE), board.cells_of(place).len());
        let targets = target.saturating_sub(reach).max(1)..=target.saturating_add(reach);
        let fits = |other: &Operation| cells == 2 || (cells > 2 && !other.needs_pair());
        let operations = Operation::KNOWN.into_iter().filter(fits).map(|it| Mark::Cage(target, it));
        targets.map(|it| Mark::Cage(it, operation)).chain(operations).collect()
    },
    ..clues::PLAIN
};

/// A cage of one cell shows no operation.
fn label(mark: &Mark, cells: usize) -> String {
    match mark {
        Mark::Cage(target, _) if cells == 1 => target.to_string(),
        _ => mark.to_string(),
    }
}

const TOOLS: &[ClueTool] = &[ClueTool {
    name: "cage",
    tool_label: "Cage",
    tool_help: "A clue is a number and its operation, such as 12+, 1-, 6x or 2/.",
    gesture: Gesture::Area,
    keys: "+−×÷?",
    sample: "3+",
    value: ValueNeed::Optional,
    apply: |board, stroke| {
        // A tap in a cage selects it, unless that is only the rest of the grid.
        let mut place = Place::Region(board.regions[stroke.cells[0]]);
        let is_rest =
            !board.clues.contains_key(&place) && board.cells_of(place).len() > board.size.rows;
        if stroke.cells.len() > 1 || is_rest {
            place = Place::Region(board.draw_region(stroke.cells)?);
        }
        if !stroke.value.is_empty() {
            let Some((target, operation)) = read_clue(stroke.value) else {
                bail!("{} is not a cage's clue; write one like 12+", quoted(stroke.value));
            };
            board.clues.insert(place, cage_clue(target, operation, board.cells_of(place).len())?);
        }
        Ok(())
    },
    ..clues::NUMBER_TOOL
}];

/// What the statement of a cage depends on.
#[derive(Hash)]
struct Cage {
    size: Size,
    cells: Vec<usize>,
    target: u64,
    operations: Vec<Operation>,
}

impl Cage {
    fn require(&self, model: &mut Model, numbers: &[Int]) {
        let Self { size, ref cells, target, ref operations } = *self;
        model.require(frozen::makes_target(size, numbers.into(), target, operations));
        // A player never lists a combination that repeats a number in a line.
        for (.., line) in size.lines() {
            let shared = cells.iter().positions(|cell| line.contains(cell)).collect_vec();
            if shared.len() > 1 {
                model.require(Constraint::all_different(rules::pick(numbers, &shared)));
            }
        }
    }
}

struct Cages;

impl Rule for Cages {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "The numbers in each outlined cage make its target by its operation. A number may repeat in a cage."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let size = parts.board.size;
        for (_, own, target, operations) in cages(parts.board) {
            let cage =
                Cage { size, cells: size.at_origin(&own), target, operations: operations.clone() };
            parts.relate(own.iter().copied(), cage, Cage::require, |language| {
                let place = tr!(language, "the cage at {cell}", cell = size.name(own[0]));
                let cells = language.counted(own.len(), "cell");
                let sentence = match operations[..] {
                    _ if own.len() == 1 => {
                        tr!(language, "{place} is one cell that holds {target}", place, target)
                    }
                    [Operation::Add] => {
                        tr!(
                            language,
                            "{place} adds up to {sum} in {cells}",
                            place,
                            sum = target,
                            cells
                        )
                    }
                    [Operation::Multiply] => {
                        tr!(
                            language,
                            "{place} multiplies to {target} in {cells}",
                            place,
                            target,
                            cells
                        )
                    }
                    [Operation::Subtract] => {
                        tr!(
                            language,
                            "{place} has two numbers that differ by {target}",
                            place,
                            target
                        )
                    }
                    [Operation::Divide] => tr!(
                        language,
                        "{place} has one number that is {target} times the other",
                        place,
                        target
                    ),
                    _ => tr!(language, "{place} makes {target} in {cells}", place, target, cells),
                };
                Wording::new(sentence).at(place)
            });
            parts.seen_as(|_| Insight::Combinations { may_repeat: true });
        }
    }

    fn state(&self, board: &Board, model: &mut Model, numbers: &[Int]) -> Result<()> {
        frozen::require_cages(board, model, numbers);
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        for (place, cells, target, operations) in cages(filled.board) {
            let Some(numbers) = filled.all(&cells) else { continue };
            if !operations.into_iter().any(|operation| result(operation, &numbers) == Some(target))
            {
                let (language, clue) =
                    (filled.language, label(&filled.board.clues[&place], cells.len()));
                let (cell, numbers) = (filled.board.size.name(cells[0]), numbers.iter().join(", "));
                return filled.fails_clue(
                    place,
                    tr!(language, "the {clue} cage at {cell} has {numbers}", clue, cell, numbers),
                    cells,
                );
            }
        }
        Ok(())
    }

    fn true_clues(&self, filled: Filled) -> Vec<(Place, Mark)> {
        let mut clues = Vec::new();
        for (region, cells) in filled.board.region_cells().into_iter().enumerate() {
            let numbers = filled.all(&cells).unwrap_or_default();
            let fits = |it: &Operation| {
                *it == Operation::Add || cells.len() == 2 || (cells.len() > 2 && !it.needs_pair())
            };
            let clue = |it| Some((Place::Region(region), Mark::Cage(result(it, &numbers)?, it)));
            clues.extend(Operation::KNOWN.into_iter().filter(fits).filter_map(clue));
        }
        clues
    }

    /// It leaves the numbers to [`LatinSquare`].
    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        generate::lay_out_cages(draft, board);
        None
    }

    fn vary(&self, draft: &mut Draft, (board, _): &mut Plan, cell: usize) -> bool {
        generate::vary_cage(draft, board, cell);
        true
    }
}

/// What some numbers make, if it is whole and in range.
fn result(operation: Operation, numbers: &[u32]) -> Option<u64> {
    let (least, most) = numbers.iter().copied().map(u64::from).minmax().into_option()?;
    match operation {
        Operation::Subtract => Some(most - least),
        Operation::Divide => most.is_multiple_of(least).then(|| most / least),
        Operation::Multiply => {
            numbers.iter().try_fold(1u64, |product, &it| product.checked_mul(it.into()))
        }
        _ => Some(numbers.iter().copied().map(u64::from).sum()),
    }
}
