//! Skyscrapers: a Latin square of heights, where a clue counts the buildings that are seen from it.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};

use crate::base::error::{Result, bail};
use crate::base::language::tr;
use crate::base::text::counted;
use crate::kit::deduction::Rulebook;
use crate::kit::family::ValueNeed;
use crate::kit::grid::read::{
    Body, GameId, Line, Link, TextForm, is_empty_token, rows, write_numbers, write_rows,
};
use crate::kit::grid::{
    Answer, Board, Breach, ClueTool, Direction, Filled, Genre, Mark, Place, Ruling, Size, USUAL,
    read_number, rulebook, rules,
};
use crate::solver::model::{Automaton, Constraint, Int, Model};

pub(crate) const GENRE: Genre = Genre {
    name: "skyscrapers",
    title: "Skyscrapers",
    about: "Fill a Latin square of heights, by how many are seen from outside",
    rules: "Write the heights from 1 to the grid's size once in every row and column. A number outside says how many buildings are seen from there, since a taller one hides all the lower ones behind it.",
    example: (
        ". . . . . ./4 . . . . ./. . 4 . . ./. . . . . ./. . . . . ./. . . . 4 .",
        "1 2 3 4/2 4 1 3/3 1 4 2/4 3 2 1",
    ),
    answer: Answer::Numbers,
    is_square: true,
    ruling: Ruling::Boxes,
    text: TextForm { read: read_text, write: write_text, ..TextForm::CELLS },
    link: Some(Link {
        names: &["skyscrapers", "building", "skyscraper"],
        read: read_link,
        write: write_link,
    }),
    game_id: Some(GameId { read: read_id, ..GameId::of("Towers") }),
    tools: TOOLS,
    model,
    check,
    rulebook,
    true_clues,
    usual_size: Size::square(5),
    least_side: 3,
    generate: |draft| draft.pruned_latin_square(),
    ..USUAL
};

const TOOLS: &[ClueTool] = &[ClueTool {
    name: "view",
    tool_label: "Number outside",
    tool_help: "Select the cell beside the clue, and type it. In a corner, drag inwards from the clue's side.",
    takes_cells: true,
    value: ValueNeed::Required,
    apply: |board, stroke| {
        let (side, index) = board.size.outside_place(stroke.cells)?;
        board.clues.insert(Place::Outside(side, index), Mark::Number(read_number(stroke.value)?));
        Ok(())
    },
}];

/// Every place of a clue in the order of links and IDs, with the cells that are seen from it.
fn views(size: Size) -> impl Iterator<Item = (Place, Vec<usize>)> {
    iproduct!(Direction::ALL, 0..size.rows)
        .map(move |(side, index)| (Place::Outside(side, index), size.line_from(side, index)))
}

fn model(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let (cells, mut counters) = (rules::latin_square(board, model), HashMap::new());
    for (place, line) in views(board.size) {
        if let Some(wanted) = board.number(place) {
            let counter = counters.entry(wanted).or_insert_with(|| counter(board.size, wanted));
            model.require(Constraint::accepted_by(rules::pick(&cells, &line), counter));
        }
    }
    Ok(cells)
}

/// A state is the tallest building so far, and how many more are to be seen.
fn counter(size: Size, wanted: u32) -> Automaton {
    let side = size.rows as i64;
    let step = |&(tallest, left): &(i64, u32), height: i64| match height.cmp(&tallest) {
        std::cmp::Ordering::Less => Some((tallest, left)),
        std::cmp::Ordering::Equal => None,
        std::cmp::Ordering::Greater => Some((height, left.checked_sub(1)?)),
    };
    Automaton::from_steps([(0, wanted)], 1..=side, step, |&state| state == (side, 0))
}

/// How many buildings are seen, if that is settled: every height up to the tallest one is known.
fn seen(filled: Filled, line: &[usize]) -> Option<u32> {
    let tallest = line.iter().position(|&cell| filled.get(cell) == Some(line.len() as u32))?;
    let heights = filled.all(&line[..=tallest])?;
    Some(
        (0..heights.len())
            .filter(|&at| heights[..at].iter().all(|&nearer| nearer < heights[at]))
            .count() as u32,
    )
}

fn check(filled: Filled) -> Result<(), Breach> {
    filled.latin_square()?;
    for (place, line) in views(filled.board.size) {
        if let Some((_, seen)) =
            filled.board.number(place).zip(seen(filled, &line)).filter(|(a, b)| a != b)
        {
            return Err(format!(
                "{} sees {}",
                filled.board.clue_name(place),
                counted(seen, "building")
            ));
        }
    }
    Ok(())
}

fn rulebook<'a>(board: &'a Board, book: &mut Rulebook<'a>) {
    let (size, language) = (board.size, book.language);
    rulebook::latin_square(board, book);
    for (side, index) in iproduct!(Direction::ALL, 0..size.rows) {
        let Some(wanted) = board.number(Place::Outside(side, index)) else { continue };
        let sentence = tr!(
            language,
            "{line} shows {buildings} from the {side}",
            line = rulebook::line_name(side, index, language),
            buildings = language.counted(wanted, "building"),
            side = language.text(side.side_name())
        );
        let rule = book.state(sentence, size.line_from(side, index), move |model, heights| {
            model.require(Constraint::all_different(heights.iter().copied()));
            model.require(Constraint::accepted_by(heights.iter().copied(), &counter(size, wanted)));
        });
        rule.at(&rulebook::line_name(side, index, language));
    }
}

fn true_clues(filled: Filled) -> Vec<(Place, Mark)> {
    views(filled.board.size)
        .filter_map(|(place, line)| Some((place, Mark::Number(seen(filled, &line)?))))
        .collect()
}

/// The place of each token of the text form, which has the clues as a border. Its corners have none.
fn bordered(size: Size) -> impl Iterator<Item = Option<Place>> {
    let last = size.rows + 1;
    iproduct!(0..=last, 0..=last).map(move |(row, column)| {
        let side = |at: usize, sides: [Direction; 2]| {
            [0, last].iter().position(|&end| end == at).map(|end| sides[end])
        };
        match (
            side(row, [Direction::Up, Direction::Down]),
            side(column, [Direction::Left, Direction::Right]),
        ) {
            (None, None) => Some(Place::Given(size.at(row - 1, column - 1))),
            (Some(side), None) => Some(Place::Outside(side, column - 1)),
            (None, Some(side)) => Some(Place::Outside(side, row - 1)),
            _ => None,
        }
    })
}

fn read_text(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let mut lines = lines.iter().filter(|line| !line.is_blank()).cloned().collect_vec();
    // The corners of the first and the last row may be left out.
    let count = lines.len();
    for at in [0, count - 1].into_iter().filter(|_| count > 2) {
        let (words, inner) =
            (lines[at].text.split_whitespace().count(), lines[1].text.split_whitespace().count());
        if words + 2 == inner && !lines[at].text.contains([',', '\t']) {
            lines[at].text = format!(". {} .", lines[at].text);
        }
    }
    let rows = rows(&lines)?;
    let [columns, height] =
        [rows[0].tokens.len(), rows.len()].map(|length| length.saturating_sub(2));
    let with_border = |error: crate::base::error::Error| {
        error.reworded(|cause| format!("{cause}, inside its border of clues"))
    };
    let mut board =
        Size::new(columns, height).and_then(|size| Board::new(genre, size)).map_err(with_border)?;
    let tokens = rows.iter().flat_map(|row| (0..row.tokens.len()).map(move |column| (row, column)));
    for ((row, column), place) in tokens.zip(bordered(board.size)) {
        match (row.tokens[column].parse(), place) {
            _ if is_empty_token(row.tokens[column]) || row.tokens[column] == "0" => {}
            (Ok(number), Some(place)) => _ = board.clues.insert(place, Mark::Number(number)),
            (_, None) => {
                return Err(
                    row.error(column, "the grid has a border of clues, whose corners are dots")
                );
            }
            _ => return Err(row.error(column, "write a number, or a dot for none")),
        }
    }
    Ok(board)
}

fn write_text(board: &Board) -> [Vec<String>; 2] {
    let token = |place: Option<Place>| {
        place.and_then(|it| board.number(it)).map_or(".".into(), |it| it.to_string())
    };
    [write_rows(&bordered(board.size).map(token).collect_vec(), board.size.columns + 2), Vec::new()]
}

fn read_link(body: &mut Body, board: &mut Board) -> Result<()> {
    let places = views(board.size).map(|view| view.0).collect_vec();
    let mut clues =
        body.numbers(places.len())?.into_iter().map(|(at, mark)| (places[at], mark)).collect_vec();
    // Older links end here.
    if !body.0.is_empty() {
        clues.extend(
            body.numbers(board.size.area())?
                .into_iter()
                .map(|(cell, mark)| (Place::Given(cell), mark)),
        );
    }
    board.clues.extend(clues.into_iter().filter(|clue| clue.1 != Mark::Unknown));
    Ok(())
}

fn write_link(board: &Board) -> Result<String> {
    let mark = |place| board.clues.get(&place).cloned();
    let outside = write_numbers(views(board.size).map(|view| mark(view.0)));
    Ok(outside + &write_numbers(board.size.cells().map(|cell| mark(Place::Given(cell)))))
}

fn read_id(body: &mut Body, board: &mut Board) -> Result<()> {
    for (index, (place, _)) in views(board.size).enumerate() {
        if index > 0 && !body.skip('/') {
            bail!("it has {}, and needs {}", counted(index, "clue"), 4 * board.size.rows);
        }
        board.clues.extend(body.decimal()?.map(|number| (place, Mark::Number(number))));
    }
    let mut cell = if body.skip(',') { 0 } else { board.size.area() };
    while cell < board.size.area() {
        if let Some(given) = body.decimal()? {
            board.clues.insert(Place::Given(cell), Mark::Number(given));
            cell += 1;
        } else if !body.skip('_') {
            let gap = body.next()?;
            cell += 1
                + ('a'..='z')
                    .position(|letter| letter == gap)
                    .ok_or_else(|| body.unexpected(gap))?;
        }
    }
    if cell > board.size.area() {
        bail!("it has more cells than its size allows");
    }
    Ok(())
}
