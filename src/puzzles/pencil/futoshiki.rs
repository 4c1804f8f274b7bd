//! Futoshiki: a Latin square with signs that say which of two neighbours is greater.

use itertools::Itertools;

use crate::deduction::Rulebook;
use crate::error::{Error, Result, bail};
use crate::family::ValueNeed;
use crate::grid::read::{Body, GameId, Line, TextForm, is_empty_token, rows, separator};
use crate::grid::{
    Answer, Board, Breach, ClueTool, Direction, Filled, Genre, Mark, Place, Ruling, Size, USUAL,
    rulebook, rules,
};
use crate::language::tr;
use crate::model::{Int, Model};
use crate::text::{counted, quoted};

pub(crate) const GENRE: Genre = Genre {
    name: "futoshiki",
    title: "Futoshiki",
    about: "Fill a Latin square that obeys its greater-than signs",
    rules: "Write the numbers from 1 to the grid's size once in every row and column. Each sign points to the smaller of its two numbers.",
    example: (
        ". . . < ./. . . ./v . . ./. > . . ./. . . ^/. > . . .",
        "1 4 2 3/4 3 1 2/3 2 4 1/2 1 3 4",
    ),
    answer: Answer::Numbers,
    is_square: true,
    ruling: Ruling::Spaced,
    text: TextForm { read: read_text, write: write_text, continues, ..TextForm::CELLS },
    game_id: Some(GameId {
        read: read_id,
        variant: |options| (options == "a").then(|| "in Adjacent mode".into()),
        ..GameId::of("Unequal")
    }),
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
    name: "sign",
    tool_label: "Greater than",
    tool_help: "Drag from the greater number to its smaller neighbour.",
    takes_cells: true,
    value: ValueNeed::None,
    apply: |board, stroke| {
        let size = board.size;
        let sign = |(&greater, &smaller): (&usize, &usize)| {
            let edge = size.edge(greater, size.direction(greater, smaller)?)?;
            Some((Place::Edge(edge), Mark::Sign { is_greater: greater < smaller }))
        };
        let signs: Option<Vec<_>> = stroke.cells.iter().tuple_windows().map(sign).collect();
        let Some(signs) = signs.filter(|signs| !signs.is_empty()) else {
            bail!("a sign stands between two cells that share a side");
        };
        board.clues.extend(signs);
        Ok(())
    },
}];

/// For each sign, its place, the greater cell and the smaller.
fn signs(board: &Board) -> impl Iterator<Item = (Place, usize, usize)> {
    board.size.edges().enumerate().filter_map(|(edge, (a, b))| {
        let is_greater = *board.clues.get(&Place::Edge(edge))? == Mark::Sign { is_greater: true };
        Some(if is_greater { (Place::Edge(edge), a, b) } else { (Place::Edge(edge), b, a) })
    })
}

fn model(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let cells = rules::latin_square(board, model);
    signs(board)
        .for_each(|(_, greater, smaller)| model.require(cells[greater].more_than(cells[smaller])));
    Ok(cells)
}

fn check(filled: Filled) -> Result<(), Breach> {
    filled.latin_square()?;
    let is_broken = |&(_, a, b): &(Place, usize, usize)| {
        filled.get(a).zip(filled.get(b)).is_some_and(|(a, b)| a <= b)
    };
    let broken = signs(filled.board).find(is_broken);
    broken.map_or(Ok(()), |(place, ..)| {
        Err(format!("{} does not hold", filled.board.clue_name(place)))
    })
}

fn rulebook<'a>(board: &'a Board, book: &mut Rulebook<'a>) {
    rulebook::latin_square(board, book);
    for (_, greater, smaller) in signs(board) {
        let (language, [a, b]) =
            (book.language, [greater, smaller].map(|cell| board.size.name(cell)));
        let sentence =
            tr!(language, "{greater} is greater than {smaller}", greater = a, smaller = b);
        let rule = book.state(sentence, [greater, smaller], |model, pair| {
            model.require(pair[0].more_than(pair[1]))
        });
        rule.at(&language.all_of([a, b]));
    }
}

fn true_clues(filled: Filled) -> Vec<(Place, Mark)> {
    let sign = |(edge, (a, b))| {
        (Place::Edge(edge), Mark::Sign { is_greater: filled.get(a) > filled.get(b) })
    };
    filled.board.size.edges().enumerate().map(sign).collect()
}

/// The words of a line, each with the columns of text that it spans. A sign is a word even without spaces.
fn words(line: &Line) -> Vec<(std::ops::Range<usize>, String)> {
    let mut words: Vec<(std::ops::Range<usize>, String)> = Vec::new();
    for (at, c) in line.text.chars().enumerate().filter(|it| !it.1.is_whitespace()) {
        match words.last_mut() {
            Some((span, word))
                if span.end == at
                    && c.is_ascii_digit()
                    && word.starts_with(|c: char| ('1'..='9').contains(&c))
                    && line.text.trim().contains([' ', '\t']) =>
            {
                span.end += 1;
                word.push(c);
            }
            _ => words.push((at..at + 1, c.into())),
        }
    }
    words
}

/// For a sign between two rows, whether the upper cell is the greater.
fn vertical_sign(word: &str) -> Option<bool> {
    [(["v", "V", "∨"], true), (["^", "Λ", "∧"], false)]
        .into_iter()
        .find(|it| it.0.contains(&word))
        .map(|it| it.1)
}

fn is_row(line: &Line) -> bool {
    !line.text.trim().is_empty() && words(line).iter().all(|word| vertical_sign(&word.1).is_none())
}

fn cells_of(line: &Line) -> Vec<(std::ops::Range<usize>, String)> {
    words(line).into_iter().filter(|word| !["<", ">"].contains(&&word.1[..])).collect()
}

/// A blank line between two rows is one without signs.
fn continues(earlier: &[Line], _: &Line) -> Option<bool> {
    let is_short =
        || earlier.iter().filter(|line| is_row(line)).count() < cells_of(&earlier[0]).len();
    (earlier.last()?.is_blank() && is_short()).then_some(true)
}

/// A spreadsheet's rows as they would be typed. If a sign has a cell of its own, every other row and column is for signs.
fn typed_from_sheet(lines: &[Line]) -> Option<Vec<Line>> {
    let rows = separator(lines).and_then(|_| rows(lines).ok())?;
    let tokens = || rows.iter().flat_map(|row| &row.tokens);
    let is_sign = |token: &&str| ["<", ">"].contains(token) || vertical_sign(token).is_some();
    let has_gaps = tokens().any(is_sign) && tokens().any(|token| token.is_empty());
    let is_gap = |index: usize| has_gaps && index % 2 == 1;
    let typed = rows.iter().enumerate().filter_map(|(index, row)| {
        let cells = row.tokens.iter().enumerate().map(|(column, &token)| match token {
            _ if is_gap(column) && is_empty_token(token) => " ",
            "" => ".",
            _ => token,
        });
        let is_void = is_gap(index) && row.tokens.iter().all(|token| is_empty_token(token));
        (!is_void).then(|| Line { number: row.line, text: cells.format(" ").to_string() })
    });
    Some(typed.collect())
}

fn read_text(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let sheet = typed_from_sheet(lines);
    let lines = sheet.as_deref().unwrap_or(lines);
    let rows = lines.iter().filter(|line| is_row(line)).collect_vec();
    let side = rows.first().map_or(0, |first| cells_of(first).len());
    if let Some(line) = rows.iter().find(|line| cells_of(line).len() != side) {
        return Err(line.error(format!(
            "this row has {}, and the first has {side}",
            counted(cells_of(line).len(), "cell")
        )));
    }
    let (mut board, mut row) = (Board::new(genre, Size::new(side, rows.len())?)?, 0);
    for line in lines.iter().filter(|line| !line.text.trim().is_empty()) {
        if is_row(line) {
            read_row(&mut board, line, row)?;
            row += 1;
        } else if let Some([above, below]) = rows.get(row.wrapping_sub(1)..row + 1) {
            read_signs(&mut board, line, row - 1, [above, below])?;
        } else {
            return Err(line.error("these signs are not between two rows"));
        }
    }
    Ok(board)
}

fn add_sign(
    board: &mut Board,
    cell: Option<usize>,
    direction: Direction,
    is_greater: bool,
) -> Option<()> {
    let place = Place::Edge(board.size.edge(cell?, direction)?);
    board.clues.insert(place, Mark::Sign { is_greater }).is_none().then_some(())
}

fn read_row(board: &mut Board, line: &Line, row: usize) -> Result<()> {
    let mut column = 0usize;
    for (_, word) in words(line) {
        if word == "<" || word == ">" {
            let sign = add_sign(
                board,
                board.size.get(row, column.wrapping_sub(1)),
                Direction::Right,
                word == ">",
            );
            sign.ok_or_else(|| {
                line.error(format!("a `{word}` does not stand alone between two cells"))
            })?;
            continue;
        } else if !is_empty_token(&word) && word != "0" {
            let given = word.parse().map_err(|_| {
                line.error(format!("{} is not a number, a dot or a sign", quoted(&word)))
            })?;
            board.clues.insert(Place::Given(board.size.at(row, column)), Mark::Number(given));
        }
        column += 1;
    }
    Ok(())
}

/// The line has a sign or a dot for each column, or else each sign lines up with the cells above and below it.
fn read_signs(board: &mut Board, line: &Line, row: usize, beside: [&Line; 2]) -> Result<()> {
    let words = words(line);
    for (index, (span, word)) in
        words.iter().enumerate().filter(|(_, word)| !is_empty_token(&word.1))
    {
        let is_greater = vertical_sign(word)
            .ok_or_else(|| line.error(format!("{} is not `^`, `v` or a dot", quoted(word))))?;
        let aligned =
            beside.map(|row| cells_of(row).iter().position(|cell| cell.0.contains(&span.start)));
        let column = if words.len() == board.size.columns {
            Some(index)
        } else {
            aligned[0].filter(|_| aligned[0] == aligned[1])
        };
        let unclear = || {
            line.error(format!("the `{word}` does not line up with a cell in both rows; write a dot for each column that has no sign"))
        };
        add_sign(
            board,
            column.map(|column| board.size.at(row, column)),
            Direction::Down,
            is_greater,
        )
        .ok_or_else(unclear)?;
    }
    Ok(())
}

fn write_text(board: &Board) -> [Vec<String>; 2] {
    let (size, width, mut lines) = (board.size, board.size.rows.to_string().len(), Vec::new());
    let sign = |cell, direction, [greater, smaller, none]: [char; 3]| match size
        .edge(cell, direction)
        .and_then(|edge| board.clues.get(&Place::Edge(edge)))
    {
        Some(Mark::Sign { is_greater: true }) => greater,
        other => other.map_or(none, |_| smaller),
    };
    for row in size.lines_at(Direction::Left).map(|row| size.line_from(Direction::Left, row)) {
        let given =
            |cell| board.number(Place::Given(cell)).map_or(".".into(), |given| given.to_string());
        let cells = row.iter().map(|&cell| {
            format!("{:>width$} {}", given(cell), sign(cell, Direction::Right, ['>', '<', ' ']))
        });
        lines.push(cells.format(" ").to_string().trim_end().into());
        let signs = row
            .iter()
            .map(|&cell| format!("{:>width$}", sign(cell, Direction::Down, ['v', '^', '.'])))
            .join("   ");
        lines.extend(signs.contains(['v', '^']).then_some(signs));
    }
    [lines, Vec::new()]
}

/// For each cell a number, which is 0 for none, and the directions of the neighbours that it exceeds.
fn read_id(body: &mut Body, board: &mut Board) -> Result<()> {
    for cell in board.size.cells() {
        let given = body
            .decimal()?
            .ok_or_else(|| Error::new(format!("it has no number for {}", board.size.name(cell))))?;
        board.clues.extend((given > 0).then_some((Place::Given(cell), Mark::Number(given))));
        while !body.skip(',') && !body.0.is_empty() {
            let letter = body.next()?;
            let direction = "UDLR"
                .find(letter)
                .map(|at| Direction::ALL[at])
                .ok_or_else(|| body.unexpected(letter))?;
            if add_sign(
                board,
                Some(cell),
                direction,
                matches!(direction, Direction::Down | Direction::Right),
            )
            .is_none()
            {
                bail!("a sign of {} is off the grid, or is there twice", board.size.name(cell));
            }
        }
    }
    Ok(())
}
