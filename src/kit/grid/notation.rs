//! How a board and its answers are written down, and how answers are read back.

use itertools::Itertools;

use super::draw::{self, Shown};
use super::read::{self, puzzlink};
use super::{Answer, Board, Place, clues};
use crate::base::budget::Halt;
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::base::style::Styler;
use crate::base::text::{counted, listed, quoted, to_ascii_forms};
use crate::kit::family::{
    AnswerError, Candidates, EngineName, EntryGrid, Explained, Layer, Modelled, Notation, Outcome,
    ParsedAnswer, Picture, Pictured, PlacedClue, Puzzle, PuzzleText, Symmetry, View, is_prose,
    read_entries,
};
use crate::kit::scene::{ClueId, Spot};
use crate::solver::diagnosis::{ClueSolver, Fact};
use crate::solver::propagation::PropagatingEngine;
use crate::solver::search::{RangeSearch, Run, Solution};

impl Board {
    fn symbol(&self, value: u32) -> String {
        match (self.genre.answer, value) {
            (Answer::Cells(_) | Answer::Numbers, 0) => ".".into(),
            (Answer::Cells(_), _) => "#".into(),
            _ => value.to_string(),
        }
    }

    /// The `line` form, with whatever `symbol` gives for each variable.
    fn tables_line(&self, symbol: impl Fn(usize) -> String) -> String {
        let gap = if self.genre.answer == Answer::Numbers { " " } else { "" };
        let row = |row: &Vec<usize>| row.iter().map(|&variable| symbol(variable)).join(gap);
        self.answer_tables().iter().map(|table| table.iter().map(row).join("/")).join(" ")
    }

    fn read_answer(&self, text: &str) -> Result<Solution> {
        let tables = self.answer_tables();
        let is_lines = tables.len() > 1;
        let written = text.split(|c: char| c == '/' || (is_lines && c.is_whitespace()));
        let written = written.filter(|row| !row.trim().is_empty()).collect_vec();
        let rows = tables.iter().flatten().filter(|row| !row.is_empty()).collect_vec();
        if written.len() != rows.len() {
            let (found, wanted) = (counted(written.len(), "row"), rows.len());
            bail!(
                "this answer has {found}, and needs {wanted}, as in {}",
                quoted(&self.tables_line(|_| self.symbol(1)))
            );
        }
        let mut solution = vec![0; self.variables()];
        for (number, (text, row)) in (1..).zip(written.into_iter().zip(rows)) {
            let mut symbols =
                text.split([' ', '\t', ',']).filter(|it| !it.is_empty()).collect_vec();
            if let ([compact], 2..) = (&symbols[..], row.len()) {
                symbols = compact.split_inclusive(|_| true).collect();
            }
            if symbols.len() != row.len() {
                bail!(
                    "row {number} of this answer has a length of {}, and needs {}",
                    symbols.len(),
                    row.len()
                );
            }
            for (symbol, &variable) in symbols.into_iter().zip(row) {
                solution[variable] = match (self.genre.answer, symbol) {
                    (_, "." | "0") => 0,
                    (Answer::Cells(_), "#" | "1" | "*" | "Q") => 1,
                    (Answer::Cells(_), _) => {
                        bail!("{} in row {number} is neither # nor a dot", quoted(symbol))
                    }
                    _ => symbol.parse().map_err(|_| {
                        Error::new(format!("{} in row {number} is not a number", quoted(symbol)))
                    })?,
                };
            }
        }
        Ok(solution)
    }
}

impl Notation for Board {
    fn title(&self) -> String {
        let stars = (self.stars > 0).then(|| format!(", {}", counted(self.stars, "star")));
        format!("{} {}{}", self.size, self.genre.title, stars.unwrap_or_default())
    }

    fn variable_name(&self, variable: usize) -> String {
        self.answer_name(variable)
    }

    fn write_line(&self, solution: &[u32], out: &mut String) {
        *out += &self.tables_line(|variable| self.symbol(solution[variable]));
    }

    fn draw(&self, solution: &[u32], other: Option<&[u32]>, styler: Styler) -> String {
        let differs =
            |variable: &usize| other.is_some_and(|other| other[*variable] != solution[*variable]);
        let marked = (0..solution.len()).filter(differs).collect_vec();
        let picture = draw::terminal(self, &Shown::solution(solution).marking(&marked), styler);
        // The other solution's list would be the same.
        let is_listed = other.is_some_and(|other| other < solution) && marked.len() <= 24;
        let names = marked.iter().map(|&variable| self.answer_name(variable));
        picture + &if is_listed { listed("The two differ at:", names) } else { String::new() }
    }

    fn why_none(&self) -> Option<String> {
        (self.genre.why_none)(self)
            .or_else(|| self.clash(&[], Language::English).map(|it| it.sentence))
    }

    /// An answer is in the `line` form, or has a line for each row.
    fn read_answers(&self, text: &str) -> Vec<ParsedAnswer> {
        let text = to_ascii_forms(text);
        let is_row = |line: &str| !line.is_empty() && line.chars().all(|c| "#./ ".contains(c));
        let lines = (1..).zip(text.lines().map(str::trim));
        let mut lines = lines.filter(|(_, line)| is_row(line) || !is_prose(line));
        let rows = self.answer_tables().iter().flatten().filter(|row| !row.is_empty()).count();
        let mut answers = Vec::new();
        while let Some((line, first)) = lines.next() {
            let is_whole =
                first.contains('/') || (self.answer_tables().len() > 1 && first.contains(' '));
            let rest = lines.by_ref().take(if is_whole { 0 } else { rows.saturating_sub(1) });
            let text = [first].into_iter().chain(rest.map(|line| line.1)).join("/");
            answers.push(ParsedAnswer {
                line,
                answer: self.read_answer(&text).map_err(AnswerError::Unreadable),
            });
        }
        answers
    }
}

impl Candidates for Board {
    fn candidate_name(&self, _variable: usize, value: u32) -> String {
        self.symbol(value)
    }

    /// Shading and lines keep the form of a solution, with `?` wherever solutions differ.
    fn candidates_line(&self, candidates: &[Vec<u32>]) -> String {
        let names = |values: &Vec<u32>| values.iter().map(|&value| self.symbol(value)).join(",");
        match self.genre.answer {
            Answer::Numbers => candidates.iter().map(names).join(" "),
            _ => self.tables_line(|at| {
                if candidates[at].len() == 1 { names(&candidates[at]) } else { "?".into() }
            }),
        }
    }

    fn draw_candidates(&self, candidates: &[Vec<u32>], styler: Styler) -> String {
        draw::terminal(self, &Shown::candidates(candidates), styler)
    }

    fn native_range_search<'a>(&'a self, run: Run<'a>) -> Result<Option<RangeSearch<'a>>, Halt> {
        Ok(Some(PropagatingEngine::new(self.tuned_model()?)?.range_search(run.budget)?))
    }
}

impl Explained for Board {
    fn clue_solver<'a>(&'a self, engine: EngineName, run: Run<'a>) -> Result<ClueSolver<'a>, Halt> {
        Ok(clues::solver(self, engine, run))
    }

    fn value_name(&self, fact: Fact) -> String {
        self.genre.answer.value_name(fact.value)
    }

    fn is_move(&self, fact: Fact) -> bool {
        let is_first = self.span(fact.variable)[0] == fact.variable;
        fact.value > 0 && is_first && !self.clues.contains_key(&Place::Given(fact.variable))
    }

    fn draw_shared(&self, shared: &[Fact], styler: Styler) -> String {
        let picture = draw::terminal(self, &Shown::facts(self, shared), styler);
        format!("What every solution has, with ? where they differ:\n{picture}")
    }

    fn clue_groups(&self, variables: usize, symmetry: Symmetry) -> Result<Vec<Vec<usize>>> {
        match self.genre.answer {
            _ if symmetry == Symmetry::None => Ok((0..variables).map(|it| vec![it]).collect()),
            Answer::Lines { .. } => {
                bail!("⟨symmetry⟩ is only for puzzles whose answers stand in cells")
            }
            _ => self.size.orbits(symmetry),
        }
    }

    fn clues_to_add(&self, solution: &[u32], run: Run) -> Result<Option<Vec<String>>, Halt> {
        self.further_clues(solution, run)
    }
}

impl Pictured for Board {
    fn picture(&self, solution: Option<&[u32]>, language: Language) -> Result<Picture> {
        Ok(draw::picture(
            self,
            &solution.map_or_else(|| Shown::puzzle(self), Shown::solution),
            language,
        ))
    }

    fn view(&self, entries: &str, language: Language) -> Result<View> {
        let (entries, (choices, input)) =
            (read_entries(self, entries)?, draw::choices(self, language));
        let clue = |&place: &Place| PlacedClue {
            id: ClueId(format!("{place:?}")),
            name: self.clue_name(place),
            spots: self.cells_covered(place).into_iter().map(Spot::Cell).collect(),
        };
        Ok(View {
            picture: draw::picture(self, &Shown::sheet(&self.drawn(&entries)), language),
            grid: Some(self.size),
            places: draw::places(self, choices.len()),
            layers: vec![Layer { input, choices }],
            clues: self.clues.keys().map(clue).collect(),
            outcome: Outcome::of_entries(self, self, &entries, language),
        })
    }

    fn candidates_picture(&self, candidates: &[Vec<u32>], language: Language) -> Result<Picture> {
        Ok(draw::picture(self, &Shown::candidates(candidates), language))
    }

    fn example(&self) -> Option<Box<dyn Puzzle>> {
        Some(Box::new(read::one_line(self.genre, self.genre.example.0).ok()?))
    }
}

impl PuzzleText for Board {
    /// A link where there can be one, since that is what players share.
    fn write_puzzle_line(&self, out: &mut String) {
        *out += &puzzlink::write(self).unwrap_or_else(|_| self.text_line());
    }

    /// The picture is for people, and the line below it is what is read back.
    fn draw_puzzle(&self, styler: Styler) -> String {
        draw::terminal(self, &Shown::puzzle(self), styler) + &self.puzzle_record() + "\n"
    }
}
