//! KenKen: a Latin square in which the numbers of each cage make its target by its operation.

mod formats;
mod generate;

use itertools::{Itertools, iproduct};

use crate::base::error::{Result, bail};
use crate::base::language::tr;
use crate::base::text::quoted;
use crate::kit::deduction::Rulebook;
use crate::kit::family::ValueNeed;
use crate::kit::grid::read::{GameId, TextForm};
use crate::kit::grid::{
    Answer, Board, Breach, ClueTool, Filled, Genre, Mark, Operation, Place, Ruling, Size, USUAL,
    rulebook, rules,
};
use crate::solver::model::{Automaton, Constraint, Int, Model, Sum};
use formats::{cage_clue, continues, is_part, read_clue, read_id, read_text, write_text};
use generate::generate;

pub(crate) const GENRE: Genre = Genre {
    name: "kenken",
    title: "KenKen",
    about: "Fill a Latin square whose cages add, subtract, multiply or divide",
    rules: "Write the numbers from 1 to the grid's size once in every row and column. The numbers in each outlined cage make its target by its operation. A number may repeat in a cage.",
    example: (
        "AABC/DECC/DDDC/FFGG; A 3/; B 4; C 72x; D 9+; E 1; F 1-; G 2x",
        "1 3 4 2/2 1 3 4/4 2 1 3/3 4 2 1",
    ),
    answer: Answer::Numbers,
    is_square: true,
    ruling: Ruling::Regions,
    text: TextForm { read: read_text, write: write_text, continues, is_part },
    game_id: Some(GameId { read: read_id, ..GameId::of("Keen") }),
    tools: TOOLS,
    model,
    check,
    rulebook,
    usual_size: Size::square(6),
    least_side: 3,
    generate,
    ..USUAL
};

const TOOLS: &[ClueTool] = &[ClueTool {
    name: "cage",
    tool_label: "Cage",
    tool_help: "Drag over the cells of a cage. Then type its clue, such as 12+, 1-, 6x or 2/.",
    takes_cells: true,
    value: ValueNeed::Optional,
    apply: |board, stroke| {
        // A tap in a cage that has a clue selects that cage.
        let mut place = Place::Region(board.regions[stroke.cells[0]]);
        if stroke.cells.len() > 1 || !board.clues.contains_key(&place) {
            place = Place::Region(board.draw_region(stroke.cells)?);
        }
        if !stroke.value.is_empty() {
            let Some((target, operation)) = read_clue(stroke.value) else {
                bail!("{} is not a cage's clue; write one like 12+", quoted(stroke.value));
            };
            board
                .clues
                .insert(place, cage_clue(target, operation, board.cells_covered(place).len())?);
        }
        Ok(())
    },
}];

/// Each cage that has a clue, with its cells, its target, and the operations that may make that.
fn cages(board: &Board) -> impl Iterator<Item = (Place, Vec<usize>, u64, Vec<Operation>)> {
    (0..).map(Place::Region).zip(board.region_cells()).filter_map(|(place, cells)| {
        let &Mark::Cage(target, operation) = board.clues.get(&place)? else { return None };
        let is_meant = |it: &Operation| {
            [*it, Operation::Hidden].contains(&operation) && (cells.len() == 2 || !it.needs_pair())
        };
        let operations = Operation::KNOWN.into_iter().filter(is_meant).collect();
        Some((place, cells, target, operations))
    })
}

fn model(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let grid = rules::latin_square(board, model);
    for (_, cells, target, operations) in cages(board) {
        model.require(makes_target(board.size, rules::pick(&grid, &cells), target, &operations));
    }
    Ok(grid)
}

fn makes_target(size: Size, cells: Vec<Int>, target: u64, operations: &[Operation]) -> Constraint {
    let (side, target) = (size.rows as i64, target as i64);
    let pairs = |holds: fn(i64, i64, i64) -> bool| {
        let rows = iproduct!(1..=side, 1..=side)
            .filter(|&(a, b)| holds(a, b, target) || holds(b, a, target));
        Constraint::table(cells.clone(), rows.map(<[i64; 2]>::from))
    };
    let makes = |operation: &Operation| match operation {
        Operation::Subtract => pairs(|a, b, target| a - b == target),
        Operation::Divide => pairs(|a, b, target| a == b * target),
        Operation::Multiply => {
            let divide = |left: &i64, number| (left % number == 0).then(|| left / number);
            Constraint::accepted_by(
                cells.clone(),
                &Automaton::from_steps([target], 1..=side, divide, |&left| left == 1),
            )
        }
        _ => Sum::of(cells.clone()).equals(target),
    };
    operations.iter().map(makes).exactly_one().unwrap_or_else(Constraint::any_of)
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

fn check(filled: Filled) -> Result<(), Breach> {
    filled.latin_square()?;
    for (place, cells, target, operations) in cages(filled.board) {
        let Some(numbers) = filled.all(&cells) else { continue };
        if !operations.into_iter().any(|operation| result(operation, &numbers) == Some(target)) {
            return Err(format!(
                "{} has {}",
                filled.board.clue_name(place),
                numbers.iter().join(", ")
            ));
        }
    }
    Ok(())
}

fn rulebook<'a>(board: &'a Board, book: &mut Rulebook<'a>) {
    let (size, language) = (board.size, book.language);
    rulebook::latin_square(board, book);
    for (_, own, target, operations) in cages(board) {
        let place = tr!(language, "the cage at {cell}", cell = size.name(own[0]));
        let cells = language.counted(own.len(), "cell");
        let sentence = match operations[..] {
            _ if own.len() == 1 => {
                tr!(language, "{place} is one cell that holds {target}", place, target)
            }
            [Operation::Add] => {
                tr!(language, "{place} adds up to {sum} in {cells}", place, sum = target, cells)
            }
            [Operation::Multiply] => {
                tr!(language, "{place} multiplies to {target} in {cells}", place, target, cells)
            }
            [Operation::Subtract] => {
                tr!(language, "{place} has two numbers that differ by {target}", place, target)
            }
            [Operation::Divide] => tr!(
                language,
                "{place} has one number that is {target} times the other",
                place,
                target
            ),
            _ => tr!(language, "{place} makes {target} in {cells}", place, target, cells),
        };
        let rule = book.state(sentence, own.clone(), move |model, numbers| {
            model.require(makes_target(size, numbers.into(), target, &operations));
            // A player never lists a combination that repeats a number in a line.
            for (.., line) in size.lines() {
                let shared = own.iter().positions(|cell| line.contains(cell)).collect_vec();
                if shared.len() > 1 {
                    model.require(Constraint::all_different(rules::pick(numbers, &shared)));
                }
            }
        });
        rule.at(&place);
    }
}
