//! A board as a player fills it in.

use itertools::Itertools;

use super::draw::{self, Shown};
use super::{Answer, Board, Direction, OPEN, Place};
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::base::style::Styler;
use crate::base::text::quoted;
use crate::kit::deduction::Deduction;
use crate::kit::family::entries::{not_an_entry, split_square};
use crate::kit::family::{AnswerError, EntryGrid, Focus, Notation, SheetText, Violation};
use crate::solver::diagnosis::Fact;
use crate::solver::search::Solution;

impl EntryGrid for Board {
    fn variables(&self) -> usize {
        self.variables()
    }

    fn given(&self, variable: usize) -> Option<u32> {
        self.number(Place::Given(variable)).or((*self.values(variable).end() == 0).then_some(0))
    }

    fn read_entry(&self, word: &str) -> Result<Vec<Fact>> {
        let (variables, rest) = self.split_place(word)?;
        let value = match rest.strip_prefix(['=', '-']) {
            Some(name) => self.read_value(name),
            None => (rest.is_empty() && self.genre.answer != Answer::Numbers).then_some(1),
        };
        let value = value.ok_or_else(|| not_an_entry(word, self.entry_help()[0][0]))?;
        let fact = |variable: usize| {
            let (least, most) = self.values(variable).into_inner();
            match rest.starts_with('-') {
                _ if most == 0 && value > 0 => {
                    bail!("{} is a black cell", self.answer_name(variable))
                }
                _ if !(least..=most).contains(&value) => {
                    bail!("{} needs a number from {least} to {most}", quoted(word))
                }
                // A bridge that is drawn may yet be doubled.
                _ if rest.is_empty() && most > 1 => Ok(Fact::is_not(variable, 0)),
                true if (least, most) == (0, 1) => Ok(Fact::is(variable, 1 - value)),
                is_ruled_out => Ok(Fact { variable, value, is_equal: !is_ruled_out }),
            }
        };
        variables.into_iter().map(fact).collect()
    }

    fn read_square(&self, word: &str) -> Result<Vec<(usize, Option<u32>)>> {
        match self.split_place(word)? {
            (variables, "") => Ok(variables.into_iter().map(|variable| (variable, None)).collect()),
            _ => Err(not_an_entry(word, "r1c2")),
        }
    }

    /// A dot or a 0 there is a place that is not filled in yet.
    fn read_filled(&self, text: &str) -> Result<Vec<Fact>> {
        let Ok(read) = self.read_answers(text).into_iter().exactly_one() else {
            bail!(
                "give one grid, written as a solution is, or entries such as {}",
                self.entry_help()[0][0]
            );
        };
        let values = read.answer.map_err(|error| match error {
            AnswerError::Unreadable(error) | AnswerError::Ambiguous(error) => error,
            AnswerError::Wrong(rule) => Error::new(rule),
        })?;
        let fact = |(variable, value): (usize, u32)| match self.values(variable).contains(&value) {
            true => Ok(Fact::is(self.span(variable)[0], value)),
            false => bail!("{} cannot have {value}", self.answer_name(variable)),
        };
        values.into_iter().enumerate().filter(|&(_, value)| value > 0).map(fact).collect()
    }

    fn write_entry(&self, Fact { variable, value, is_equal }: Fact) -> String {
        let sign = if is_equal { '=' } else { '-' };
        format!(
            "{}{sign}{}",
            self.span_name(variable).replace(' ', "-"),
            self.genre.answer.value_name(value)
        )
    }

    fn clash(&self, entries: &[Fact], _: Language) -> Option<Violation> {
        self.check_so_far(&self.entered(entries)).err().map(Violation::from)
    }

    /// Where empty places need no mark, the entries are an answer only once they obey every rule.
    fn answer(&self, entries: &[Fact]) -> Option<Solution> {
        let values = self.drawn(entries);
        let answer =
            values.iter().map(|&value| if value == OPEN { 0 } else { value }).collect_vec();
        let is_right =
            || self.genre.answer != Answer::Numbers && self.check_so_far(&answer).is_ok();
        (!values.contains(&OPEN) || is_right()).then_some(answer)
    }

    fn entry_help(&self) -> &'static [[&'static str; 2]] {
        match self.genre.answer {
            Answer::Numbers => &[
                ["r1c2=3", "puts 3 in row 1, column 2; a line may hold several entries"],
                ["1 2 3", "does the same"],
                ["r1c2-3", "rules 3 out there"],
            ],
            Answer::Cells(_) => &[
                ["r1c2", "fills the cell in row 1, column 2; a line may hold several entries"],
                ["r1c2-r1c4", "fills a run of cells"],
                ["r1c2=x", "marks the cell as empty"],
            ],
            Answer::Lines { on_corners: true, .. } => &[
                ["r1c2 top", "draws that side of row 1, column 2; or bottom, left or right"],
                ["r1c2 top=x", "marks it as having no line"],
            ],
            Answer::Lines { most: 1, .. } => &[
                [
                    "r1c2-r1c4",
                    "draws a straight line between two cells; a line may hold several entries",
                ],
                ["r1c2-r1c3=x", "marks that there is no line"],
            ],
            Answer::Lines { .. } => &[
                ["r1c2-r1c4", "joins two islands by a bridge; a line may hold several entries"],
                ["r1c2-r1c4=2", "joins them by two, =1 by exactly one, and =x by none"],
            ],
        }
    }
}

impl SheetText for Board {
    fn draw_entries(&self, entries: &[Fact], focus: Focus, styler: Styler) -> String {
        let marked = match focus {
            Focus::Facts(facts) => facts.iter().map(|fact| fact.variable).collect(),
            Focus::Variables(variables) => variables.to_vec(),
            Focus::Step(step) => return self.draw_deduction(entries, step, styler),
        };
        let marked = marked.into_iter().flat_map(|at| self.span(at)).sorted().collect_vec();
        draw::terminal(self, &Shown::sheet(&self.drawn(entries)).marking(&marked), styler)
    }
}

impl Board {
    fn draw_deduction(&self, entries: &[Fact], deduction: &Deduction, styler: Styler) -> String {
        let mut shown = Shown::sheet(&self.drawn(entries));
        for (variable, values) in deduction.grounds.iter().flat_map(|grounds| &grounds.candidates) {
            let is_narrowed = values.len() < self.values(*variable).count();
            if values.len() == 1 || (is_narrowed && self.genre.answer == Answer::Numbers) {
                self.span(*variable).into_iter().for_each(|at| shown.set(at, values));
            }
        }
        let marked =
            deduction.mentioned.iter().flat_map(|&at| self.span(at)).sorted().collect_vec();
        draw::terminal(self, &shown.marking(&marked), styler)
    }

    /// The value of each variable by the puzzle and the entries, or [`OPEN`].
    fn entered(&self, entries: &[Fact]) -> Vec<u32> {
        let mut values =
            (0..self.variables()).map(|at| self.given(at).unwrap_or(OPEN)).collect_vec();
        for entry in entries.iter().filter(|entry| entry.is_equal) {
            self.span(entry.variable).into_iter().for_each(|at| values[at] = entry.value);
        }
        values
    }

    /// As [`Self::entered`], with one line wherever there is known to be at least one.
    pub(super) fn drawn(&self, entries: &[Fact]) -> Vec<u32> {
        let is_line = |it: &&Fact| {
            matches!(self.genre.answer, Answer::Lines { .. }) && !it.is_equal && it.value == 0
        };
        let lines = entries.iter().filter(is_line).map(|it| Fact::is(it.variable, 1));
        self.entered(&lines.chain(entries.iter().copied()).collect_vec())
    }

    fn read_value(&self, name: &str) -> Option<u32> {
        let answer = self.genre.answer;
        let named = (0..=2).find(|&value| answer.value_name(value).eq_ignore_ascii_case(name));
        let is_cross = answer != Answer::Numbers && ["x", "X", "."].contains(&name);
        named.or(is_cross.then_some(0)).or_else(|| name.parse().ok())
    }

    /// The variables of the cell, the run of cells or the side that starts a word, and the rest of it.
    fn split_place<'a>(&self, word: &'a str) -> Result<(Vec<usize>, &'a str)> {
        let (size, example) = (self.size, self.entry_help()[0][0]);
        let cell = |text: &'a str| {
            let (row, column, rest) = split_square(text, usize::MAX, example)?;
            let off = || Error::new(format!("{} is off the board, which is {size}", quoted(word)));
            size.get(row, column).map(|cell| (cell, rest)).ok_or_else(off)
        };
        let (first, rest) = cell(word)?;
        if let Answer::Lines { on_corners: true, .. } = self.genre.answer {
            let side = |side: Direction| {
                let rest = rest.strip_prefix(['-', '='])?.strip_prefix(side.side_name())?;
                Some((vec![size.sides(first)[side as usize]], rest))
            };
            return Direction::ALL
                .into_iter()
                .find_map(side)
                .ok_or_else(|| not_an_entry(word, example));
        }
        let end = rest.strip_prefix('-').filter(|end| end.starts_with(['r', 'R']));
        let (last, rest) = end.map_or(Ok((first, rest)), cell)?;
        let (first, last) = (first.min(last), first.max(last));
        let reaches = |&way: &Direction| first == last || size.ray(first, way).contains(&last);
        let Some(way) = [Direction::Right, Direction::Down].into_iter().find(reaches) else {
            bail!("the two cells of {} are not in one row or column", quoted(word));
        };
        let cells =
            [first].into_iter().chain(size.ray(first, way)).take_while(|&cell| cell <= last);
        let Answer::Lines { .. } = self.genre.answer else { return Ok((cells.collect(), rest)) };
        let edges = cells.filter(|&cell| cell < last).filter_map(|cell| size.edge(cell, way));
        match edges.map(|edge| self.span(edge)[0]).dedup().collect_vec() {
            edges if edges.is_empty() => Err(not_an_entry(word, example)),
            edges => Ok((edges, rest)),
        }
    }
}
