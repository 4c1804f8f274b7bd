//! KenKen: a Latin square in which the numbers of each cage make its target by its operation.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};
use rand::seq::IndexedRandom;

use crate::deduction::Rulebook;
use crate::error::{Error, Result, bail};
use crate::family::ValueNeed;
use crate::grid::generate::shapes::latin_square;
use crate::grid::read::{Body, GameId, Line, TextForm, read_regions, rows, write_regions};
use crate::grid::{
    Answer, Board, Breach, ClueTool, Direction, Draft, Drafted, Filled, Genre, Mark, Operation,
    Place, Ruling, Size, USUAL, region_label, rulebook, rules,
};
use crate::language::tr;
use crate::model::{Automaton, Constraint, Int, Model, Sum};
use crate::text::quoted;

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

/// Keeps the automaton of a product small.
const GREATEST_TARGET: u64 = 1_000_000_000_000;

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

/// Cages have two to four cells, but for a few single ones. Where a rival differs, a cage gets another operation.
fn generate(draft: &mut Draft) -> Drafted {
    let (size, mut board) = (draft.size(), draft.blank.clone());
    let (solution, mut labels) = (latin_square(size.rows, draft.random), vec![None; size.area()]);
    let mut cells = draft.shuffled(size.cells());
    // Starting from the rim leaves fewer cells cut off.
    cells.sort_by_key(|&cell| size.neighbours(cell).count());
    for first in cells {
        if labels[first].is_some() {
            continue;
        }
        let (mut cage, wanted) =
            (vec![first], *[2, 2, 2, 2, 3, 3, 3, 4].choose(draft.random).unwrap_or(&2));
        labels[first] = Some(first);
        while cage.len() < wanted {
            let free = cage
                .iter()
                .flat_map(|&cell| size.neighbours(cell))
                .filter(|&next| labels[next].is_none());
            let Some(&next) = free.collect_vec().choose(draft.random) else { break };
            labels[next] = Some(first);
            cage.push(next);
        }
    }
    board.set_regions(labels);
    let cages = board.region_cells();
    if cages.iter().filter(|cage| cage.len() == 1).count() > 1 + size.area() / 16 {
        return Ok(None);
    }
    let mut unsettled = (0..cages.len()).collect_vec();
    for _ in 0..cages.len() {
        for region in unsettled {
            let numbers = cages[region].iter().map(|&cell| solution[cell]).collect_vec();
            let weights = [[1, 0, 0, 0], [2, 3, 2, 6], [1, 0, 1, 0]][numbers.len().min(3) - 1];
            let clues =
                Operation::KNOWN.into_iter().zip(weights).filter_map(|(operation, weight)| {
                    Some(vec![Mark::Cage(result(operation, &numbers)?, operation); weight])
                });
            board.clues.extend(
                clues
                    .concat()
                    .choose(draft.random)
                    .map(|mark| (Place::Region(region), mark.clone())),
            );
        }
        let Some((differences, _)) = draft.rival(&board, &solution)? else {
            return Ok(Some((board, solution)));
        };
        unsettled = differences.iter().take(2).map(|&cell| board.regions[cell]).collect();
    }
    Ok(None)
}

fn cage_clue(target: u64, operation: Option<Operation>, cells: usize) -> Result<Mark> {
    match operation {
        _ if !(1..=GREATEST_TARGET).contains(&target) => {
            bail!("a cage's target is from 1 to a million million")
        }
        None if cells > 1 => {
            bail!("a cage of several cells needs an operation: +, -, x, /, or ? for a hidden one")
        }
        Some(operation) if operation.needs_pair() && cells != 2 => {
            bail!(
                "subtraction and division are for cages of two cells, and this has {cells}; other sizes are a variant that puzzlesat lacks"
            )
        }
        _ => Ok(Mark::Cage(target, operation.filter(|_| cells > 1).unwrap_or(Operation::Add))),
    }
}

/// How many of `lines` it takes to have the rows of the grid, which is square.
fn grid_length(lines: &[Line]) -> Option<usize> {
    let mut filled = lines.iter().positions(|line| !line.is_blank());
    let side = rows(&lines[filled.clone().next()?..][..1]).ok()?[0].tokens.len();
    filled.nth(side - 1).map(|last| last + 1)
}

/// The list of cages may stand apart from the grid.
fn continues(earlier: &[Line], line: &Line) -> Option<bool> {
    let is_first =
        || grid_length(earlier).is_some_and(|length| earlier[length..].iter().all(Line::is_blank));
    (earlier.last()?.is_blank()
        && (line.text.contains(['=', ':', '+', '-', '*', '×', '/', '÷']) || is_first()))
    .then_some(true)
}

/// A list of cages can have slashes for division.
fn is_part(earlier: &[Line], line: &Line) -> bool {
    !earlier.is_empty() && line.text.contains([',', '=', ':']) && !line.text.contains(';')
}

fn read_text(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let (grid, list) = lines.split_at(grid_length(lines).unwrap_or(lines.len()));
    let (mut board, labels) = read_regions(genre, grid)?;
    let (cages, regions) =
        (board.region_cells(), labels.iter().zip(board.regions.clone()).collect::<HashMap<_, _>>());
    let mut is_listed = vec![false; cages.len()];
    for line in list {
        for entry in line.text.split([',', ';']).map(str::trim).filter(|entry| !entry.is_empty()) {
            let unreadable = || {
                line.error(format!(
                    "{} is not a cage of this grid with its clue; write one like `{} 12+`",
                    quoted(entry),
                    labels[0]
                ))
            };
            let (label, clue) = entry.split_once([' ', '\t', '=', ':']).ok_or_else(unreadable)?;
            let (region, clue) = (
                *regions.get(&label).ok_or_else(unreadable)?,
                clue.trim_start_matches([' ', '=', ':']),
            );
            if std::mem::replace(&mut is_listed[region], true) {
                return Err(line.error(format!("cage {} has two clues", quoted(label))));
            } else if clue == "?" {
                continue;
            }
            let (target, operation) = read_clue(clue).ok_or_else(unreadable)?;
            let mark = cage_clue(target, operation, cages[region].len());
            let mark = mark.map_err(|error| {
                line.error(format!("cage {}: {}", quoted(label), error.cause()))
            })?;
            board.clues.insert(Place::Region(region), mark);
        }
    }
    match is_listed.iter().position(|is_listed| !is_listed) {
        Some(region) => bail!(
            "cage {0} has no clue; below the grid, write a line like `{1} 12+`",
            quoted(labels[cages[region][0]]),
            labels[cages[region][0]]
        ),
        None => Ok(board),
    }
}

fn read_clue(clue: &str) -> Option<(u64, Option<Operation>)> {
    let target = clue.trim_matches(|c: char| !c.is_ascii_digit());
    let operation = match clue.replacen(target, "", 1).trim() {
        "" => None,
        "+" => Some(Operation::Add),
        "-" => Some(Operation::Subtract),
        "x" | "X" | "*" | "×" => Some(Operation::Multiply),
        "/" | "÷" => Some(Operation::Divide),
        "?" => Some(Operation::Hidden),
        _ => return None,
    };
    Some((target.parse().ok()?, operation))
}

fn write_text(board: &Board) -> [Vec<String>; 2] {
    let clue = |(region, cells): (usize, Vec<usize>)| {
        let clue = match board.clues.get(&Place::Region(region)) {
            Some(Mark::Cage(target, _)) if cells.len() == 1 => target.to_string(),
            Some(mark) => mark.to_string().replace('−', "-").replace('×', "x").replace('÷', "/"),
            None => "?".into(),
        };
        format!("{} {clue}", region_label(region))
    };
    let clues = board.region_cells().into_iter().enumerate().map(clue);
    [write_regions(board), clues.collect()]
}

/// An ID counts the open edges before each border: along the rows, and then down the columns. Clues follow.
fn read_id(body: &mut Body, board: &mut Board) -> Result<()> {
    let (size, mut is_open) = (board.size, Vec::new());
    let edges = size.lines().flat_map(|(side, _, line)| {
        line.into_iter().filter_map(move |cell| size.edge(cell, side.opposite()))
    });
    while !body.skip(',') {
        let (open, has_border) = match body.next()? {
            '_' => (0, true),
            letter @ 'a'..='z' => (25.min(letter as usize - 'a' as usize + 1), letter != 'z'),
            other => return Err(body.unexpected(other)),
        };
        let repeats: usize = body.decimal()?.unwrap_or(1);
        let run = std::iter::repeat_n(true, open).chain(has_border.then_some(false));
        is_open.extend(std::iter::repeat_n(run, repeats).flatten().take(size.edge_count() + 2));
        if is_open.len() > size.edge_count() + 1 {
            break;
        }
    }
    if is_open.len() != size.edge_count() + 1 {
        bail!("its cages do not fit its size");
    }
    let is_open: HashMap<usize, bool> = edges.zip(is_open).collect();
    board.set_regions(
        size.parts(|cell, way: Direction, _| {
            size.edge(cell, way).is_some_and(|edge| is_open[&edge])
        }),
    );
    for (region, cells) in board.region_cells().into_iter().enumerate() {
        let letter = body.next()?;
        let operation = "asmd"
            .find(letter)
            .map(|at| Operation::KNOWN[at])
            .ok_or_else(|| body.unexpected(letter))?;
        let target = body.decimal()?.ok_or_else(|| Error::new("a cage has no target"))?;
        board.clues.insert(Place::Region(region), cage_clue(target, Some(operation), cells.len())?);
    }
    Ok(())
}
