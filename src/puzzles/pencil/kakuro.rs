//! Kakuro: each run of white cells has different digits that add up to its clue.

use itertools::{Itertools, iproduct};
use rand::RngExt;

use crate::deduction::Rulebook;
use crate::error::{Result, bail};
use crate::family::{Stroke, Symmetry, ValueNeed};
use crate::grid::read::{Body, Line, Link, TextForm, is_empty_token, rows, write_rows, write_runs};
use crate::grid::{
    Answer, Board, Breach, ClueTool, Direction, Draft, Drafted, Filled, Genre, Mark, Place, Ruling,
    Size, USUAL, read_number, rules,
};
use crate::language::tr;
use crate::model::{Constraint, Int, Model, Sum};

pub(crate) const GENRE: Genre = Genre {
    name: "kakuro",
    title: "Kakuro",
    about: "Fill runs of cells with different digits that make their sums",
    rules: "Write a digit from 1 to 9 in each white cell. Each run of white cells adds up to the number to its left or above it, and never repeats a digit.",
    example: (
        r"X 7\ 23\ X X/\11 . . 6\ 9\/\12 . . . ./\18 . . . ./X X \4 . .",
        "2 9 . ./1 6 2 3/4 8 1 5/. . 3 1",
    ),
    answer: Answer::Numbers,
    numbers: |_| 1..=45,
    ruling: Ruling::Crossword,
    text: TextForm { read: read_text, write: write_text, ..TextForm::CELLS },
    link: Some(Link { names: &["kakuro"], read: read_link, write: write_link }),
    tools: TOOLS,
    model,
    check,
    rulebook,
    why_none,
    true_clues,
    usual_size: Size::square(9),
    least_side: 3,
    symmetry: Some(Symmetry::Rotate180),
    generate,
    ..USUAL
};

const ACROSS: ClueTool = ClueTool {
    name: "across",
    tool_label: "Sum across",
    tool_help: "Select a white cell, and type the sum of its run.",
    takes_cells: true,
    value: ValueNeed::Required,
    apply: |board, stroke| draw_sum(board, stroke, Direction::Right),
};

const TOOLS: &[ClueTool] = &[
    ClueTool {
        name: "wall",
        tool_label: "Black cell",
        tool_help: "Tap or drag over the cells that are black.",
        takes_cells: true,
        value: ValueNeed::None,
        apply: |board, stroke| {
            let is_wall = !board.walls[stroke.cells[0]];
            stroke.cells.iter().for_each(|&cell| board.set_wall(cell, is_wall));
            Ok(())
        },
    },
    ACROSS,
    ClueTool {
        name: "down",
        tool_label: "Sum down",
        apply: |board, stroke| draw_sum(board, stroke, Direction::Down),
        ..ACROSS
    },
];

fn draw_sum(board: &mut Board, stroke: Stroke, direction: Direction) -> Result<()> {
    let is_meant =
        |(way, run): &(Direction, Vec<usize>)| *way == direction && run.contains(&stroke.cells[0]);
    let Some((_, run)) = board.runs().into_iter().find(is_meant) else {
        bail!("select a white cell of the run");
    };
    board.clues.insert(Place::Run(run[0], direction), Mark::Number(read_number(stroke.value)?));
    Ok(())
}

fn model(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let cells = board
        .walls
        .iter()
        .map(|&is_wall| model.variable(if is_wall { 0..=0 } else { 1..=9 }))
        .collect_vec();
    for (direction, run) in board.runs() {
        model.require(Constraint::all_different(rules::pick(&cells, &run)));
        if let Some(sum) = board.number(Place::Run(run[0], direction)) {
            model.require(Sum::of(rules::pick(&cells, &run)).equals(i64::from(sum)));
        }
    }
    Ok(cells)
}

fn check(filled: Filled) -> Result<(), Breach> {
    let board = filled.board;
    for (direction, run) in board.runs() {
        let name = || {
            format!(
                "the run from {} to {}",
                board.size.name(run[0]),
                board.size.name(run[run.len() - 1])
            )
        };
        filled.distinct(&run, name)?;
        let total = filled.total(run.iter().copied());
        if let Some(sum) =
            board.number(Place::Run(run[0], direction)).filter(|sum| !total.contains(sum))
        {
            return Err(format!(
                "{} adds up to {}, but needs {sum}",
                name(),
                sum.clamp(*total.start(), *total.end())
            ));
        }
    }
    Ok(())
}

fn rulebook<'a>(board: &'a Board, book: &mut Rulebook<'a>) {
    let (size, language) = (board.size, book.language);
    for (direction, run) in board.runs() {
        let [from, to] = [run[0], run[run.len() - 1]].map(|cell| size.name(cell));
        let place = tr!(language, "the run from {from} to {to}", from, to);
        book.all_different(&place, &run);
        let Some(sum) = board.number(Place::Run(run[0], direction)) else { continue };
        let cells = language.counted(run.len(), "cell");
        let sentence = tr!(language, "{place} adds up to {sum} in {cells}", place, sum, cells);
        let rule = book.state(sentence, run, move |model, digits| {
            model.require(Constraint::all_different(digits.iter().copied()));
            model.require(Sum::of(digits.iter().copied()).equals(i64::from(sum)));
        });
        rule.at(&place);
    }
}

fn why_none(board: &Board) -> Option<String> {
    let mut totals = [0, 0];
    for (direction, run) in board.runs() {
        totals[usize::from(direction.is_vertical())] +=
            board.number(Place::Run(run[0], direction))?;
    }
    let [across, down] = totals;
    (across != down)
        .then(|| format!("the sums across add up to {across}, and those down to {down}"))
}

fn true_clues(filled: Filled) -> Vec<(Place, Mark)> {
    let clue = |(direction, run): (Direction, Vec<usize>)| {
        (Place::Run(run[0], direction), Mark::Number(*filled.total(run).start()))
    };
    filled.board.runs().into_iter().map(clue).collect()
}

/// Digits are changed one at a time, towards sums that leave few digits open, and then wherever a rival differs.
fn generate(draft: &mut Draft) -> Drafted {
    let Some(walled) = random_walls(draft) else { return Ok(None) };
    let (size, runs) = (draft.size(), walled.runs().into_iter().map(|run| run.1).collect_vec());
    let mut crossing = vec![Vec::new(); size.area()];
    runs.iter().for_each(|run| run.iter().for_each(|&cell| crossing[cell].push(&run[..])));
    // For each length and sum, the digits that can be part of it.
    let mut possible = [[0u32; 64]; 10];
    for set in 0..512u32 {
        possible[set.count_ones() as usize]
            [(0..9).filter(|bit| set >> bit & 1 == 1).map(|bit| bit + 1).sum::<usize>()] |= set;
    }
    let openness = |digits: &[u32], cell: usize| {
        let set = |run: &&[usize]| {
            possible[run.len()][run.iter().map(|&it| digits[it] as usize).sum::<usize>()]
        };
        let open = |other: usize| {
            [0, 0, 6, 10, 12, 14, 15, 16, 17, 18]
                [crossing[other].iter().map(set).fold(511, |a, b| a & b).count_ones() as usize]
        };
        crossing[cell].iter().flat_map(|run| run.iter()).map(|&other| open(other)).sum::<u32>()
    };
    let (mut solution, white) =
        (vec![0; size.area()], size.cells().filter(|&cell| !walled.walls[cell]).collect_vec());
    let (mut unsettled, mut must_change) = (draft.shuffled(white.repeat(6)), false);
    for _ in 0..4 * white.len() {
        for cell in unsettled {
            let old = std::mem::take(&mut solution[cell]);
            let is_free = |digit: &u32| {
                crossing[cell].iter().all(|run| run.iter().all(|&it| solution[it] != *digit))
            };
            let digits =
                (1..=9).filter(is_free).filter(|&digit| !must_change || digit != old).collect_vec();
            let best = digits.into_iter().min_by_key(|&digit| {
                solution[cell] = digit;
                openness(&solution, cell) + draft.random.random_range(0..6)
            });
            solution[cell] = best.unwrap_or(old);
            must_change = false;
        }
        if white.iter().any(|&cell| solution[cell] == 0) {
            break;
        }
        let board = draft.with_true_clues(&walled, &solution);
        let Some((differences, _)) = draft.rival(&board, &solution)? else {
            return Ok(Some((board, solution)));
        };
        (unsettled, must_change) = (differences.into_iter().take(4).collect(), true);
    }
    Ok(None)
}

/// Adds walls until no run is long. A cell that is left alone between walls becomes one too.
fn random_walls(draft: &mut Draft) -> Option<Board> {
    let (size, mut board) = (draft.size(), draft.blank.clone());
    let share =
        |board: &Board| 100 * board.walls.iter().filter(|&&is_wall| is_wall).count() / size.area();
    for orbit in draft.shuffled(draft.orbits) {
        let is_long = |(_, run): &(Direction, Vec<usize>)| run.len() > 6 && run.contains(&orbit[0]);
        if share(&board) < 24 || board.runs().iter().any(is_long) {
            let (mut walled, mut new) = (board.clone(), orbit.clone());
            while !new.is_empty() {
                new.into_iter().for_each(|cell| walled.walls[cell] = true);
                new = walled
                    .runs()
                    .into_iter()
                    .filter(|run| run.1.len() == 1)
                    .map(|run| run.1[0])
                    .collect();
            }
            let has_white = |(.., line): (Direction, usize, Vec<usize>)| {
                line.iter().any(|&cell| !walled.walls[cell])
            };
            if share(&walled) <= 36
                && size.lines().all(has_white)
                && size.is_connected(|cell| !walled.walls[cell])
            {
                board = walled;
            }
        }
    }
    board.runs().iter().all(|run| run.1.len() <= 9).then_some(board)
}

/// The runs that a black cell could have the sums of: down, and then across. The cell is counted as it is
/// drawn, where row 0 and column 0 hold only sums.
fn runs_after(board: &Board, (row, column): (usize, usize)) -> [Option<Place>; 2] {
    let starts = [
        (row, column.wrapping_sub(1), Direction::Down),
        (row.wrapping_sub(1), column, Direction::Right),
    ];
    starts.map(|(row, column, direction)| {
        board
            .size
            .get(row, column)
            .filter(|&cell| !board.walls[cell])
            .map(|cell| Place::Run(cell, direction))
    })
}

fn sums_at(board: &Board, spot: (usize, usize)) -> [Option<u32>; 2] {
    runs_after(board, spot).map(|place| board.number(place?))
}

/// A sum of 0 is none. The walls must all be known.
fn set_sums(board: &mut Board, spot: (usize, usize), sums: [u32; 2]) -> Result<()> {
    for ((place, sum), way) in runs_after(board, spot).into_iter().zip(sums).zip(["down", "across"])
    {
        match place {
            _ if sum == 0 => {}
            Some(place) => _ = board.clues.insert(place, Mark::Number(sum)),
            None => bail!(
                "the sum of {sum} {way} has no white cell after it; a black cell is written DOWN\\ACROSS"
            ),
        }
    }
    Ok(())
}

fn read_text(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let rows = rows(lines)?;
    let mut board = Board::new(genre, Size::new(rows[0].tokens.len() - 1, rows.len() - 1)?)?;
    let mut black = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        for (column, &token) in row.tokens.iter().enumerate() {
            let cell = board.size.get(index.wrapping_sub(1), column.wrapping_sub(1));
            let sum = |text: &str| {
                if is_empty_token(text) || ["X", "x", "#"].contains(&text) {
                    Some(0)
                } else {
                    text.parse().ok()
                }
            };
            let sums =
                token.split_once('\\').and_then(|(down, across)| Some([sum(down)?, sum(across)?]));
            match (
                sums.or(["X", "x", "#", "B", "■"].contains(&token).then_some([0, 0])),
                cell,
                token.parse(),
            ) {
                (Some(sums), ..) => {
                    cell.into_iter().for_each(|cell| board.walls[cell] = true);
                    black.push((row.line, (index, column), sums));
                }
                (_, Some(_), _) if is_empty_token(token) || token == "0" => {}
                (_, Some(cell), Ok(given)) => {
                    _ = board.clues.insert(Place::Given(cell), Mark::Number(given))
                }
                (_, None, _) => {
                    return Err(row.error(
                        column,
                        "the first row and column are black: write X, or sums such as 16\\ or \\7",
                    ));
                }
                _ => {
                    return Err(row.error(
                        column,
                        "write a dot for a white cell, and X or DOWN\\ACROSS for a black one",
                    ));
                }
            }
        }
    }
    for (line, spot, sums) in black {
        set_sums(&mut board, spot, sums).map_err(|error| error.at_line(line))?;
    }
    Ok(board)
}

fn write_text(board: &Board) -> [Vec<String>; 2] {
    let token = |(row, column): (usize, usize)| {
        let white = board
            .size
            .get(row.wrapping_sub(1), column.wrapping_sub(1))
            .filter(|&cell| !board.walls[cell]);
        match (white, sums_at(board, (row, column))) {
            (Some(cell), _) => {
                board.number(Place::Given(cell)).map_or(".".into(), |given| given.to_string())
            }
            (_, [None, None]) => "X".into(),
            (_, sums) => sums.map(|sum| sum.iter().join("")).join("\\"),
        }
    };
    let tokens = iproduct!(0..=board.size.rows, 0..=board.size.columns).map(token).collect_vec();
    [write_rows(&tokens, board.size.columns + 1), Vec::new()]
}

/// A link's symbol for each sum, from 0.
const SUM_CODES: &str = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The cells of the top row and of the left column that have a run after them, with its place in [`runs_after`].
fn margin_spots(board: &Board) -> Vec<((usize, usize), usize)> {
    let top = (1..=board.size.columns).map(|column| ((0, column), 0));
    let spots = top.chain((1..=board.size.rows).map(|row| ((row, 0), 1)));
    spots.filter(|&(spot, way)| runs_after(board, spot)[way].is_some()).collect()
}

fn read_link(body: &mut Body, board: &mut Board) -> Result<()> {
    let sum = |body: &Body, code: char| match SUM_CODES.find(code) {
        None if code != '-' => Err(body.unexpected(code)),
        sum => Ok(sum.unwrap_or(0) as u32),
    };
    let black = body.runs(board.size.area(), 'k', |body, first| {
        let codes = if first == '.' { ['-'; 2] } else { [first, body.next()?] };
        Ok(([sum(body, codes[0])?, sum(body, codes[1])?], 0))
    })?;
    black.iter().for_each(|&(cell, _)| board.walls[cell] = true);
    for (cell, sums) in black {
        let (row, column) = board.size.locate(cell);
        set_sums(board, (row + 1, column + 1), sums)?;
    }
    for (spot, way) in margin_spots(board) {
        let (code, mut sums) = (body.next()?, [0, 0]);
        sums[way] = sum(body, code)?;
        set_sums(board, spot, sums)?;
    }
    Ok(())
}

fn write_link(board: &Board) -> Result<String> {
    let code = |sum: Option<u32>| sum.map_or("-", |sum| &SUM_CODES[sum as usize..=sum as usize]);
    let cell = |cell: usize| {
        let (row, column) = board.size.locate(cell);
        let codes = sums_at(board, (row + 1, column + 1)).map(code).concat();
        board.walls[cell].then(|| if codes == "--" { ".".into() } else { codes })
    };
    let margins =
        margin_spots(board).into_iter().map(|(spot, way)| code(sums_at(board, spot)[way]));
    Ok(write_runs(board.size.cells().map(cell), 'k') + &margins.collect::<String>())
}
