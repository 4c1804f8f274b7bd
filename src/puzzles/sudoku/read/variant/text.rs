//! Our own format: a header, then a grid and rules in any order.

use itertools::Itertools;

use super::layout::Layout;
use super::statement::{is_clue, kind_of, names_cells, place, read_rules, split, words};
use super::{GridReader, Known, Numbered};
use crate::base::error::{Error, Result, bail};
use crate::base::text::{quoted, read_range};
use crate::puzzles::sudoku::board::{Board, Layer};
use crate::puzzles::sudoku::read::custom_grid::read_grids;
use crate::puzzles::sudoku::read::grid_reader::is_label;
use crate::puzzles::sudoku::read::line::{Line, classify};
use crate::puzzles::sudoku::read::options::parse_boxes;
use crate::puzzles::sudoku::rules::{CAGE, CHAOS, Kind, Rule, RuleTally, Scope, THERMO};
use crate::puzzles::sudoku::{Alphabet, Geometry, Sudoku};

/// A line's statements: what stands between its semicolons, before any comment.
pub(in crate::puzzles::sudoku::read) fn statements(line: &str) -> Vec<&str> {
    let code = line.split('#').next().unwrap_or_default();
    code.split(';').map(str::trim).filter(|statement| !statement.is_empty()).collect()
}

pub(super) fn is_header(line: &str) -> bool {
    line.get(..7).is_some_and(|start| start.eq_ignore_ascii_case("variant"))
        && statements(line).first().map(|first| split(first)).is_some_and(|(keyword, size)| {
            let is_size = size.chars().all(|c| c.is_ascii_digit() || "xX×".contains(c));
            // With a rule on it, it is a mistaken header rather than a heading.
            keyword == "variant" && (is_size || words(size).any(names_rule))
        })
}

fn names_rule(word: &str) -> bool {
    let is_layout =
        ["jigsaw", "cages", "killer"].iter().any(|name| word.eq_ignore_ascii_case(name));
    is_layout || Kind::named(word).is_some()
}

/// The rule that a line is, known or not, or that stands beside a one-line grid.
pub(super) fn misplaced_rule(line: &str) -> Option<&str> {
    let code = line.split('#').next().unwrap_or_default();
    let (first, rest) = code.split_once([' ', '\t', ';']).unwrap_or((code, ""));
    let beside = rest.split(';').map(str::trim).filter(|_| first.len() >= 16);
    [code.split(';').next().unwrap_or_default().trim()]
        .into_iter()
        .chain(beside)
        .find(|text| is_rule(text))
}

fn is_rule(statement: &str) -> bool {
    if !statement.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return false;
    }
    if statement.split_once('=').is_some_and(|(name, _)| place(name.trim_end()).is_some()) {
        return true;
    }
    let (keyword, rest) = split(statement);
    let has_cell = words(rest).any(names_cells);
    let is_argument = |word: &str| names_cells(word) || word.parse::<u32>().is_ok();
    match (keyword.as_str(), Kind::named(&keyword)) {
        (_, Some(kind)) if kind.scope == Scope::Grid => rest.is_empty(),
        (_, Some(kind)) if kind.scope == Scope::Branches => rest.starts_with('('),
        (_, Some(_)) => has_cell,
        ("jigsaw" | "cages", _) => rest.is_empty() || (rest.len() >= 16 && !rest.contains(' ')),
        ("sums", _) => rest.contains('='),
        // An ISS item that has lost its dot.
        _ if keyword.split('~').skip(1).any(|word| place(word).is_some()) => true,
        _ => has_cell && place(&keyword).is_none() && words(rest).all(is_argument),
    }
}

/// A record's statements, sorted by what they say. Nothing can be checked until the size is known.
#[derive(Default)]
struct Parts<'a> {
    boxes: Option<(usize, &'a str)>,
    values: Option<(usize, &'a str)>,
    is_raw: bool,
    variables: Vec<(usize, &'a str)>,
    grid: Vec<(usize, &'a str)>,
    rules: Vec<(usize, &'a str)>,
    jigsaw: Option<(usize, Layout)>,
    cages: Option<(usize, Layout)>,
    sums: Vec<(usize, &'a str)>,
    credits: Vec<(usize, &'a str)>,
}

pub(super) fn read(lines: &Numbered, known: Known) -> Result<Sudoku> {
    let shape = stated_shape(split(&lines[0].1).1)?;
    let oblong = shape.filter(|(rows, columns)| rows != columns);
    let parts = Parts::of(&lines[1..], oblong)?;
    let sudoku = if oblong.is_some() || parts.values.is_some() || parts.is_raw {
        let side = known.size.unwrap_or(9);
        custom_givens(&parts, parts.custom_geometry(shape.unwrap_or((side, side)))?)?
    } else {
        standard_givens(&parts, shape.map(|(size, _)| size), known)?
    };
    let board = parts.board(sudoku.geometry)?;
    let mut sudoku = sudoku.on_board(&board);
    sudoku.add_rules(parts.rules(&board)?)?;
    for &(line, statement) in &parts.credits {
        sudoku.take_presentation(statement).map_err(|error| error.at_line(line))?;
    }
    sudoku.settle_presentation();
    Ok(sudoku)
}

/// A square grid with values from 1, whose size may have to be told from its givens or a layout.
fn standard_givens(parts: &Parts, size: Option<usize>, known: Known) -> Result<Sudoku> {
    size.map(Geometry::without_boxes).transpose()?;
    let layout_size = parts.jigsaw.iter().chain(&parts.cages).map(|(_, layout)| layout.size).next();
    let size = size.or(known.size).or(layout_size);
    let boxes = match parts.boxes {
        Some((_, boxes)) if boxes.eq_ignore_ascii_case("none") => None,
        Some((line, boxes)) => Some(Some(parse_boxes(boxes).map_err(|error| error.at_line(line))?)),
        None => parts.has_usual_boxes().then_some(known.boxes),
    };
    let geometry = match boxes {
        Some(boxes) => boxes,
        None => size.map(Geometry::without_boxes).transpose()?,
    };
    if let Some((geometry, size)) = geometry.zip(size).filter(|(boxes, size)| boxes.size() != *size)
    {
        bail!("the boxes make a {0}x{0} grid, but its size is {size}", geometry.size());
    }
    let known = Known { size: size.or(geometry.map(Geometry::size)), boxes: geometry, ..known };
    let mut sudoku = givens(&parts.grid, known)?;
    if boxes.is_none() {
        sudoku.geometry = Geometry::without_boxes(sudoku.geometry.size())?;
    }
    Ok(sudoku)
}

fn custom_givens(parts: &Parts, geometry: Geometry) -> Result<Sudoku> {
    let mut grids = read_grids(parts.grid.iter().copied(), geometry).into_iter();
    let Some(digits) = grids.next().map(|(_, grid)| grid).transpose()? else {
        return Ok(Sudoku::empty(geometry));
    };
    let set = |digit: u32| digit.checked_sub(1).map_or(geometry.all_digits(), |bit| 1 << bit);
    match grids.next() {
        Some((line, _)) => Err(second_grid(line)),
        None => Ok(Sudoku::new(geometry, digits.into_iter().map(set).collect(), Alphabet::Numbers)),
    }
}

fn second_grid(line: usize) -> Error {
    Error::new("this is a second grid; close a variant puzzle with `end`").at_line(line)
}

/// Rows and columns, as in `6x8` or `9`.
fn stated_shape(text: &str) -> Result<Option<(usize, usize)>> {
    match text.split(['x', 'X', '×']).map(str::parse).collect_vec()[..] {
        _ if text.is_empty() => Ok(None),
        [Ok(size)] => Ok(Some((size, size))),
        [Ok(rows), Ok(columns)] => Ok(Some((rows, columns))),
        _ => bail!(
            "{} is no size; write one such as 9x9, and each rule on a line of its own",
            quoted(text)
        ),
    }
}

/// The one grid in `lines`, or an empty one.
pub(super) fn givens(lines: &[(usize, &str)], known: Known) -> Result<Sudoku> {
    let (mut reader, mut grids) = (GridReader::with_known(known), Vec::new());
    let mut keep = |line, grid| grids.push((line, grid));
    lines.iter().for_each(|&(number, text)| reader.line(number, text, &mut keep));
    reader.finish(&mut keep);
    let mut grids = grids.into_iter();
    let Some(first) = grids.next().map(|(_, grid)| grid).transpose()? else {
        let geometry = known.geometry(known.size.unwrap_or(9))?;
        return Ok(Sudoku::empty(geometry));
    };
    match grids.next() {
        Some((line, _)) => Err(second_grid(line)),
        None => Ok(first),
    }
}

impl<'a> Parts<'a> {
    fn of(lines: &'a [(usize, String)], oblong: Option<(usize, usize)>) -> Result<Self> {
        let mut parts = Self::default();
        let mut lines = lines.iter().map(|(number, text)| (*number, text.as_str()));
        while let Some((number, text)) = lines.next() {
            let (keyword, rest) = split(text);
            let mut layout =
                || Layout::read(rest, &mut lines, oblong).map_err(|error| error.at_line(number));
            let is_repeat = match keyword.as_str() {
                "boxes" => parts.boxes.replace((number, rest)).is_some(),
                "values" => parts.values.replace((number, rest)).is_some(),
                "raw" if rest.is_empty() => std::mem::replace(&mut parts.is_raw, true),
                "jigsaw" => parts.jigsaw.replace((number, layout()?)).is_some(),
                "cages" => parts.cages.replace((number, layout()?)).is_some(),
                _ => {
                    match keyword.as_str() {
                        "sums" => parts.sums.push((number, rest)),
                        _ if Sudoku::is_presentation(text) => parts.credits.push((number, text)),
                        "variables" => parts.variables.push((number, rest)),
                        _ if is_clue(text) => parts.rules.push((number, text)),
                        "givens" if is_clue(rest) => parts.rules.push((number, rest)),
                        "givens" => parts.grid.push((number, rest)),
                        _ if is_grid_line(text) => parts.grid.push((number, text)),
                        _ => parts.rules.push((number, text)),
                    }
                    false
                }
            };
            if is_repeat {
                return Err(Error::new(format!("`{keyword}` is given twice")).at_line(number));
            }
        }
        for &(number, text) in &parts.grid {
            if let Some(rule) = misplaced_rule(text) {
                let cause =
                    format!("{} stands beside the grid; give it a line of its own", quoted(rule));
                return Err(Error::new(cause).at_line(number));
            }
        }
        // An unknown word may be why the grid looks wrong, so it is reported first.
        for &(number, text) in parts.rules.iter().filter(|(_, text)| !is_clue(text)) {
            kind_of(text).map_err(|error| error.at_line(number))?;
        }
        Ok(parts)
    }

    fn kinds(&self) -> impl Iterator<Item = &'static Kind> {
        self.rules.iter().filter_map(|(_, text)| Kind::named(&split(text).0))
    }

    /// Regions take the place of the boxes, unless a `boxes` line keeps them.
    fn has_usual_boxes(&self) -> bool {
        self.jigsaw.is_none() && !self.is_raw && !self.kinds().contains(&&CHAOS)
    }

    fn custom_geometry(&self, shape: (usize, usize)) -> Result<Geometry> {
        let read_values = |(line, text)| {
            read_range(text)
                .map_err(|_| Error::new("write the values as a range, such as 0-8").at_line(line))
        };
        let bare = Geometry::custom(shape, self.values.map(read_values).transpose()?, self.is_raw)?;
        match (self.boxes, bare.usual_box(bare.longer_side())) {
            (Some((_, boxes)), _) if boxes.eq_ignore_ascii_case("none") => Ok(bare),
            (Some((line, boxes)), _) => parse_boxes(boxes)
                .and_then(|boxes| bare.tiled((boxes.box_rows(), boxes.box_columns())))
                .map_err(|error| error.at_line(line)),
            (None, Some(usual)) if self.has_usual_boxes() => bare.tiled(usual),
            (None, _) => Ok(bare),
        }
    }

    fn board(&self, geometry: Geometry) -> Result<Board> {
        let of_kinds = self.kinds().unique_by(|kind| kind.keyword).filter_map(|kind| kind.layers);
        let mut layers = of_kinds.flat_map(|layers| layers(geometry)).collect_vec();
        for &(line, text) in &self.variables {
            let layer = match words(text).collect_vec()[..] {
                [name] => Layer::read(name, "1", geometry),
                [name, size] => Layer::read(name, size, geometry),
                _ => Err(Error::new(
                    "write `variables` with a name and a size, as in `variables VA 3x3`",
                )),
            };
            layers.push(layer.map_err(|error| error.at_line(line))?);
            Board::new(geometry, layers.clone()).map_err(|error| error.at_line(line))?;
        }
        Board::new(geometry, layers)
    }

    fn rules(&self, board: &Board) -> Result<Vec<Rule>> {
        let (geometry, mut rules) = (board.geometry, Vec::new());
        if let Some((line, layout)) = &self.jigsaw {
            rules.extend(layout.regions(geometry).map_err(|error| error.at_line(*line))?);
        }
        rules.extend(self.drawn_cages(geometry)?);
        let mut tally = RuleTally::default();
        for &(line, text) in &self.rules {
            let read =
                read_rules(text, board).and_then(|rules| tally.count(&rules).map(|()| rules));
            for rule in read.map_err(|error| error.at_line(line))? {
                rules.push(refuse_repeated_cell(rule).map_err(|error| error.at_line(line))?);
            }
        }
        Ok(rules)
    }

    /// The cages of the `cages` layout, with their `sums`.
    fn drawn_cages(&self, geometry: Geometry) -> Result<Vec<Rule>> {
        let (line, mut pieces) = match &self.cages {
            Some((line, layout)) => {
                (*line, layout.pieces(geometry).map_err(|error| error.at_line(*line))?)
            }
            None => (0, Vec::new()),
        };
        let mut cage = |word: &str| {
            let entry = word.split_once('=').and_then(|(name, sum)| {
                Some((
                    name.parse::<char>().ok()?,
                    if sum == "?" { None } else { Some(sum.parse().ok()?) },
                ))
            });
            let Some((name, sum)) = entry else {
                bail!("{} is no sum; write a=15, or a=? for a cage without one", quoted(word));
            };
            let Some(at) = pieces.iter().position(|piece| piece.0 == name) else {
                bail!(
                    "{} names no cage of the `cages` layout, or one that has its sum",
                    quoted(word)
                );
            };
            Rule::new(&CAGE, sum, pieces.remove(at).1, geometry)
        };
        let sums =
            self.sums.iter().flat_map(|&(line, text)| words(text).map(move |word| (line, word)));
        let rules = sums
            .map(|(line, word)| cage(word).map_err(|error| error.at_line(line)))
            .try_collect()?;
        match pieces.first() {
            Some((name, _)) => {
                let cause = format!("cage {} has no entry in `sums`", quoted(&name.to_string()));
                Err(Error::new(cause).at_line(line))
            }
            None => Ok(rules),
        }
    }
}

/// Most lines may cross themselves. In a cage or a thermometer, a cell that is typed twice is a typo.
fn refuse_repeated_cell(rule: Rule) -> Result<Rule> {
    match rule.cells.iter().duplicates().next() {
        Some(&cell) if [&CAGE, &THERMO].contains(&rule.kind) => {
            bail!("`{}` names {} twice", rule.kind.keyword, rule.board.name(cell))
        }
        _ => Ok(rule),
    }
}

fn is_grid_line(text: &str) -> bool {
    let (keyword, rest) = split(text);
    let is_word =
        keyword.len() > 1 && text.bytes().take(keyword.len()).all(|byte| byte.is_ascii_lowercase());
    let may_be_letters = keyword.len() > 9 && Kind::named(&keyword).is_none();
    (!is_word || may_be_letters)
        && !is_label(text)
        && !words(rest).any(names_cells)
        && !matches!(classify(text, Known::default()), Line::Prose)
}
