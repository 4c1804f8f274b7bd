//! Our own format: a header, then a grid and rules in any order.

use itertools::Itertools;

use super::layout::Layout;
use super::{GridReader, Known, Numbered};
use crate::error::{Error, Result, bail};
use crate::puzzles::sudoku::read::grid_reader::is_label;
use crate::puzzles::sudoku::read::line::{Line, classify};
use crate::puzzles::sudoku::read::options::parse_boxes;
use crate::puzzles::sudoku::rules::{CAGE, KINDS, Kind, Rule, THERMO};
use crate::puzzles::sudoku::{Geometry, Sudoku};
use crate::text::quoted;

/// A line's statements: what stands between its semicolons, before any comment.
pub(super) fn statements(line: &str) -> Vec<&str> {
    let code = line.split('#').next().unwrap_or_default();
    code.split(';').map(str::trim).filter(|statement| !statement.is_empty()).collect()
}

/// A statement's first word in lower case, and the rest.
fn split(statement: &str) -> (String, &str) {
    let (keyword, rest) = statement.split_once([' ', '\t', ':']).unwrap_or((statement, ""));
    (keyword.to_ascii_lowercase(), rest.trim())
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
    let (keyword, rest) = split(statement);
    let has_cell = words(rest).any(|word| place(word).is_some());
    let is_argument = |word: &str| place(word).is_some() || word.parse::<u32>().is_ok();
    match (keyword.as_str(), Kind::named(&keyword)) {
        (_, Some(kind)) if kind.is_global() => rest.is_empty(),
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
    grid: Vec<(usize, &'a str)>,
    rules: Vec<(usize, &'a str)>,
    jigsaw: Option<(usize, Layout)>,
    cages: Option<(usize, Layout)>,
    sums: Vec<(usize, &'a str)>,
}

pub(super) fn read(lines: &Numbered, known: Known) -> Result<Sudoku> {
    let parts = Parts::of(&lines[1..])?;
    let layout_size = parts.jigsaw.iter().chain(&parts.cages).map(|(_, layout)| layout.size).next();
    let size = stated_size(split(&lines[0].1).1)?.or(known.size).or(layout_size);
    let boxes = match parts.boxes {
        Some((_, boxes)) if boxes.eq_ignore_ascii_case("none") => None,
        Some((line, boxes)) => Some(Some(parse_boxes(boxes).map_err(|error| error.at_line(line))?)),
        None => parts.jigsaw.is_none().then_some(known.boxes),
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
    sudoku.rules = parts.rules(sudoku.geometry)?;
    Ok(sudoku)
}

fn stated_size(text: &str) -> Result<Option<usize>> {
    match text.split(['x', 'X', '×']).map(str::parse).all_equal_value() {
        _ if text.is_empty() => Ok(None),
        Ok(Ok(size)) => Geometry::without_boxes(size).map(|_| Some(size)),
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
        Some((line, _)) => {
            Err(Error::new("this is a second grid; close a variant puzzle with `end`")
                .at_line(line))
        }
        None => Ok(first),
    }
}

impl<'a> Parts<'a> {
    fn of(lines: &'a [(usize, String)]) -> Result<Self> {
        let mut parts = Self::default();
        let mut lines = lines.iter().map(|(number, text)| (*number, text.as_str()));
        while let Some((number, text)) = lines.next() {
            let (keyword, rest) = split(text);
            let mut layout =
                || Layout::read(rest, &mut lines).map_err(|error| error.at_line(number));
            let is_repeat = match keyword.as_str() {
                "boxes" => parts.boxes.replace((number, rest)).is_some(),
                "jigsaw" => parts.jigsaw.replace((number, layout()?)).is_some(),
                "cages" => parts.cages.replace((number, layout()?)).is_some(),
                _ => {
                    match keyword.as_str() {
                        "sums" => parts.sums.push((number, rest)),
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
        for &(number, text) in &parts.rules {
            kind_of(text).map_err(|error| error.at_line(number))?;
        }
        Ok(parts)
    }

    fn rules(&self, geometry: Geometry) -> Result<Vec<Rule>> {
        let mut rules = Vec::new();
        if let Some((line, layout)) = &self.jigsaw {
            rules.extend(layout.regions(geometry).map_err(|error| error.at_line(*line))?);
        }
        rules.extend(self.drawn_cages(geometry)?);
        for &(line, text) in &self.rules {
            let rule =
                read_rule(text, geometry).and_then(|rule| refuse_repeated_cell(rule, geometry));
            rules.push(rule.map_err(|error| error.at_line(line))?);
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
fn refuse_repeated_cell(rule: Rule, geometry: Geometry) -> Result<Rule> {
    match rule.cells.iter().duplicates().next() {
        Some(&cell) if [&CAGE, &THERMO].contains(&rule.kind) => {
            bail!("`{}` names {} twice", rule.kind.keyword, geometry.cell_name(cell))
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
        && !words(rest).any(|word| place(word).is_some())
        && !matches!(classify(text, Known::default()), Line::Prose)
}

fn kind_of(text: &str) -> Result<&'static Kind> {
    let (keyword, _) = split(text);
    Kind::named(&keyword).ok_or_else(|| {
        let known = KINDS.map(|kind| kind.keyword).join(", ");
        Error::new(format!(
            "unknown rule {}; the rules are jigsaw, cages, {known}",
            quoted(&keyword)
        ))
    })
}

/// A statement such as `cage 15 r1c1 r1c2`.
pub(in crate::puzzles::sudoku) fn read_rule(text: &str, geometry: Geometry) -> Result<Rule> {
    let (kind, size) = (kind_of(text)?, geometry.size());
    let mut words = words(split(text).1).peekable();
    let number =
        words.next_if(|word| word.parse::<u32>().is_ok()).and_then(|word| word.parse().ok());
    let cell = |word| match place(word) {
        Some((row, column)) if row < size && column < size => Ok(row * size + column),
        _ => bail!("{} is no cell of this grid; they go from r1c1 to r{size}c{size}", quoted(word)),
    };
    let cells = words.map(cell).collect::<Result<_>>()?;
    Rule::new(kind, number, cells, geometry)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', ':']).filter(|word| !word.is_empty())
}

/// The row and the column of `r1c2`, from 0.
fn place(word: &str) -> Option<(usize, usize)> {
    let (row, column) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |number: &str| number.parse::<usize>().ok().map(|number| number.wrapping_sub(1));
    index(row).zip(index(column))
}
