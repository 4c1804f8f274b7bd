//! How a board and its answers are written down, and how answers are read back.

use itertools::Itertools;

use super::letters::is_lettered;
use super::read::puzzlink;
use super::{Board, Content, Direction, PIPS, Place, Site, oracle};
use crate::base::budget::Halt;
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::base::style::Styler;
use crate::base::text::{counted, listed, quoted, to_ascii_forms};
use crate::kit::family::{
    AnswerError, Candidates, EngineName, EntryGrid, Explained, Notation, ParsedAnswer, PuzzleText,
    Scenic, Shown, Symmetry, is_prose,
};
use crate::solver::diagnosis::{ClueSolver, Fact};
use crate::solver::propagation::PropagatingEngine;
use crate::solver::search::{RangeSearch, Run, Solution};

/// The symbols of a written row, which needs no gaps if each is one character.
pub(super) fn row_symbols(row: &str, length: usize) -> Vec<&str> {
    let symbols = row.split([' ', '\t', ',']).filter(|it| !it.is_empty()).collect_vec();
    match (&symbols[..], length) {
        ([compact], 2..) => compact.split_inclusive(|_| true).collect(),
        _ => symbols,
    }
}

impl Board {
    fn symbol(&self, variable: usize, value: u32) -> String {
        match (self.layer_of(variable).0.content, value) {
            (Content::Figures { .. } | Content::Numbers { .. } | Content::Pips, 0) => ".".into(),
            (Content::Figures { .. }, _) => "#".into(),
            (Content::Symbols { .. } | Content::Letters, 0) => ".".into(),
            (symbols @ Content::Symbols { .. }, _) => symbols.spelling(value),
            (Content::Letters, _) => value.to_string(),
            _ => self.numeral(variable, value),
        }
    }

    /// A value as a message writes it.
    pub(super) fn numeral(&self, variable: usize, value: u32) -> String {
        let layer = self.layer_of(variable).0;
        if layer.has_numbers() { layer.value_name(value) } else { value.to_string() }
    }

    /// The variables in the order of the `line` form: a table or two for each layer, each a list of rows.
    fn answer_tables(&self) -> Vec<Vec<Vec<usize>>> {
        let mut tables = Vec::new();
        for (layer, variables) in self.layers().filter(|it| it.0.implied.is_none()) {
            let points = layer.site.points(self.size);
            let table = |rows: usize, index: &dyn Fn(usize) -> Option<usize>| {
                let row =
                    |row| points.line_from(Direction::Left, row).into_iter().filter_map(index);
                (0..rows).map(|at| row(at).map(|index| variables.start + index).collect()).collect()
            };
            if layer.site.joins_points() {
                tables.push(table(points.rows, &|point| points.edge(point, Direction::Right)));
                tables.push(table(points.rows - 1, &|point| points.edge(point, Direction::Down)));
            } else {
                tables.push(table(points.rows, &Some));
            }
        }
        tables
    }

    /// The `line` form, with whatever `symbol` gives for each variable.
    fn tables_line(&self, symbol: impl Fn(usize) -> String) -> String {
        let tables = self.answer_tables();
        let row = |row: &Vec<usize>| {
            let has_numbers =
                row.first().is_some_and(|&first| self.layer_of(first).0.has_numbers());
            let gap = if tables.len() > 1 { "," } else { " " };
            row.iter().map(|&variable| symbol(variable)).join(if has_numbers { gap } else { "" })
        };
        tables.iter().map(|table| table.iter().map(row).join(self.row_end())).join(" ")
    }

    /// Letters cannot show a border with a loose end, so borders may also be written as lines are.
    fn read_answer(&self, text: &str, has_letters: bool) -> Result<Solution> {
        match has_letters.then(|| self.read_letters(text)) {
            Some(Err(error)) => self.read_tables(text).or(Err(error)),
            lettered => lettered.unwrap_or_else(|| self.read_tables(text)),
        }
    }

    fn read_tables(&self, text: &str) -> Result<Solution> {
        let tables = self.answer_tables();
        let is_lines = tables.len() > 1;
        let is_end = |c: char| c == '|' || self.row_end().contains(c);
        let written = text.split(|c: char| is_end(c) || (is_lines && c.is_whitespace()));
        let written = written.filter(|row| !row.trim().is_empty()).collect_vec();
        let rows = tables.iter().flatten().filter(|row| !row.is_empty()).collect_vec();
        if written.len() != rows.len() {
            let (found, wanted) = (counted(written.len(), "row"), rows.len());
            bail!(
                "this answer has {found}, and needs {wanted}, as in {}",
                quoted(&self.tables_line(|at| self.symbol(at, 1)))
            );
        }
        let (mut solution, mut drawn) = (vec![0; self.variables()], Vec::new());
        // Among zeros, a 1 is a figure even in a cell whose clue is 1.
        let is_binary = text.chars().all(|c| "01./|, \t".contains(c));
        let (mut keeps_number, mut row_with_one) = (false, None);
        for (number, (text, row)) in (1..).zip(written.into_iter().zip(rows)) {
            let symbols = row_symbols(text, row.len());
            if symbols.len() != row.len() {
                bail!(
                    "row {number} of this answer has a length of {}, and needs {}",
                    symbols.len(),
                    row.len()
                );
            }
            for (symbol, &variable) in symbols.into_iter().zip(row) {
                solution[variable] = match (self.layer_of(variable).0.content, symbol) {
                    (Content::Pips, _) if let Some(value) = PIPS.named_value(symbol) => value,
                    (_, "." | "0") => 0,
                    // Beside a missing cell it goes without saying.
                    (Content::Borders, "1") => *self.values(variable).end(),
                    (content, "-") if content.is_symbolic() => 0,
                    (content, _) if content.is_symbolic() => match content.read_symbol(symbol) {
                        Some(value) => value,
                        None => bail!("{} in row {number} is no value of a cell", quoted(symbol)),
                    },
                    (Content::Figures { .. }, "#" | "*" | "Q") => 1,
                    _ if !is_binary
                        && let Some(value) = self.read_kept_clue(variable, symbol, &mut drawn) =>
                    {
                        keeps_number |= symbol.starts_with(|c: char| c.is_ascii_digit());
                        value
                    }
                    (Content::Figures { .. }, "1") => {
                        row_with_one.get_or_insert(number);
                        1
                    }
                    _ if let Some(value) = self.genre.faces().and_then(|it| it.read(symbol)) => {
                        value
                    }
                    (Content::Figures { .. }, _) => {
                        bail!("{} in row {number} is neither # nor a dot", quoted(symbol))
                    }
                    _ => symbol.parse().map_err(|_| {
                        Error::new(format!("{} in row {number} is not a number", quoted(symbol)))
                    })?,
                };
            }
        }
        if let (true, Some(number)) = (keeps_number, row_with_one) {
            bail!("a 1 in row {number} is no clue of the puzzle; write # or a dot for it");
        }
        self.imply(&mut solution, |_| true);
        self.check_drawn(&drawn, &solution)?;
        Ok(solution)
    }
}

impl Notation for Board {
    fn title(&self) -> String {
        let words = self.genre.parameter.map(|it| (it.words)(&self.parameter));
        let words = words.into_iter().filter(|words| !words.is_empty());
        [format!("{} {}", self.size, self.genre.title)].into_iter().chain(words).join(", ")
    }

    fn variable_name(&self, variable: usize) -> String {
        self.answer_name(variable)
    }

    fn write_line(&self, solution: &[u32], out: &mut String) {
        *out += &match self.has_lettered_answers() {
            true => self.letters_line(solution),
            false => self.tables_line(|variable| self.symbol(variable, solution[variable])),
        };
    }

    fn draw(&self, solution: &[u32], other: Option<&[u32]>, styler: Styler) -> String {
        let differs =
            |variable: &usize| other.is_some_and(|other| other[*variable] != solution[*variable]);
        let marked = (0..solution.len()).filter(differs).collect_vec();
        let picture = self
            .scene(Shown::Solution(solution))
            .marking(marked.iter().map(|&at| self.spot(at)))
            .terminal(styler);
        // The other solution's list would be the same.
        let is_listed = other.is_some_and(|other| other < solution) && marked.len() <= 24;
        let names = marked.iter().map(|&variable| self.answer_name(variable));
        picture + &if is_listed { listed("The two differ at:", names) } else { String::new() }
    }

    fn why_none(&self) -> Option<String> {
        self.counted_cause().or_else(|| self.clash(&[], Language::English).map(|it| it.sentence))
    }

    /// An answer is in the `line` form, or has a line for each row.
    fn read_answers(&self, text: &str) -> Vec<ParsedAnswer> {
        let text = to_ascii_forms(text);
        let spellings = self.genre.faces().map_or([""; 2], |faces| faces.spellings).concat();
        let is_symbol = |c: char| "#./ ".contains(c) || spellings.contains(c);
        let is_row = |line: &str| !line.is_empty() && line.chars().all(is_symbol);
        let is_row = |line: &str| {
            is_row(line) || self.is_spelt_answer(line) || self.is_answer_with_clues(line)
        };
        let lines = (1..).zip(text.lines().map(str::trim));
        let has_letters = self.reads_letters(&text);
        let is_answer = |line: &str| is_row(line) || (has_letters && is_lettered(line));
        let mut lines = lines.filter(|(_, line)| is_answer(line) || !is_prose(line));
        let rows = self.answer_tables().iter().flatten().filter(|row| !row.is_empty()).count();
        let (rows, mut answers) = (if has_letters { self.size.rows } else { rows }, Vec::new());
        while let Some((line, first)) = lines.next() {
            let is_whole = first.contains(self.row_end())
                || first.contains('|')
                || (!has_letters && self.answer_tables().len() > 1 && first.contains(' '));
            let rest = lines.by_ref().take(if is_whole { 0 } else { rows.saturating_sub(1) });
            let text = [first].into_iter().chain(rest.map(|line| line.1)).join(self.row_end());
            answers.push(ParsedAnswer {
                line,
                answer: self.read_answer(&text, has_letters).map_err(AnswerError::Unreadable),
            });
        }
        answers
    }
}

impl Candidates for Board {
    fn candidate_name(&self, variable: usize, value: u32) -> String {
        self.symbol(variable, value)
    }

    /// Shading and lines keep the form of a solution, with `?` wherever solutions differ.
    fn candidates_line(&self, candidates: &[Vec<u32>]) -> String {
        let names =
            |at: usize| candidates[at].iter().map(|&value| self.symbol(at, value)).join(",");
        match self.genre.layers.iter().any(|layer| layer.has_numbers()) {
            true => (0..candidates.len()).map(names).join(" "),
            false => self
                .tables_line(|at| if candidates[at].len() == 1 { names(at) } else { "?".into() }),
        }
    }

    fn draw_candidates(&self, candidates: &[Vec<u32>], styler: Styler) -> String {
        self.scene(Shown::Candidates(candidates)).terminal(styler)
    }

    fn native_range_search<'a>(&'a self, run: Run<'a>) -> Result<Option<RangeSearch<'a>>, Halt> {
        Ok(Some(
            PropagatingEngine::new(self.model_for(EngineName::Native)?)?
                .range_search(run.budget)?,
        ))
    }
}

impl Explained for Board {
    fn clue_solver<'a>(&'a self, engine: EngineName, run: Run<'a>) -> Result<ClueSolver<'a>, Halt> {
        Ok(oracle::solver(self, engine, run))
    }

    fn value_name(&self, fact: Fact) -> String {
        self.layer_of(fact.variable).0.value_name(fact.value)
    }

    fn is_move(&self, fact: Fact) -> bool {
        let is_first = self.span(fact.variable)[0] == fact.variable;
        (fact.value > 0 || self.genre.faces().is_some())
            && is_first
            && !self.clues.contains_key(&Place::Given(fact.variable))
    }

    fn draw_shared(&self, shared: &[Fact], styler: Styler) -> String {
        let picture = self.scene(Shown::Shared(shared)).terminal(styler);
        format!("What every solution has, with ? where they differ:\n{picture}")
    }

    fn clue_groups(&self, variables: usize, symmetry: Symmetry) -> Result<Vec<Vec<usize>>> {
        match self.genre.layers {
            _ if symmetry == Symmetry::None => Ok((0..variables).map(|it| vec![it]).collect()),
            [only] if only.site == Site::Cells => self.size.orbits(symmetry),
            _ => bail!("⟨symmetry⟩ is only for puzzles whose answers stand in cells"),
        }
    }

    fn clues_to_add(&self, solution: &[u32], run: Run) -> Result<Option<Vec<String>>, Halt> {
        self.further_clues(solution, run)
    }
}

impl PuzzleText for Board {
    /// A link where there can be one, since that is what players share.
    fn write_puzzle_line(&self, out: &mut String) {
        *out += &puzzlink::write(self).unwrap_or_else(|_| self.text_line());
    }

    /// The picture is for people, and the line below it is what is read back.
    fn draw_puzzle(&self, styler: Styler) -> String {
        self.scene(Shown::Puzzle).terminal(styler) + &self.puzzle_record() + "\n"
    }
}
