//! A board as a player fills it in.

use itertools::Itertools;

use super::rules::SOME;
use super::{Board, Content, Direction, Layer, OPEN, Place, Site};
use crate::base::error::{Error, Result, bail};
use crate::base::language::{Language, tr};
use crate::base::text::quoted;
use crate::kit::family::entries::{not_an_entry, split_square};
use crate::kit::family::{AnswerError, EntryGrid, Modelled, Notation, Violation};
use crate::solver::diagnosis::Fact;
use crate::solver::search::Solution;

impl EntryGrid for Board {
    fn variables(&self) -> usize {
        self.variables()
    }

    fn given(&self, variable: usize) -> Option<u32> {
        let held = || (self.kind(Place::Cell(variable)).holds)(self.mark(variable)?);
        self.number(Place::Given(variable))
            .or_else(held)
            .or((*self.values(variable).end() == 0).then_some(0))
    }

    fn read_entry(&self, word: &str) -> Result<Vec<Fact>> {
        let ((variables, rest), value) =
            self.in_first_layer(word, |layer, (variables, rest)| {
                let value = match rest.strip_prefix(['=', '-']) {
                    Some(name) => layer.read_value(name),
                    None if layer.content.is_symbolic() || layer.faces.is_some() => None,
                    None => (rest.is_empty() && !layer.has_numbers()).then_some(1),
                };
                Some(((variables, rest), value?))
            })?;
        let fact = |variable: usize| {
            let (least, most) = self.values(variable).into_inner();
            match rest.starts_with('-') {
                _ if most == 0 && value > 0 => {
                    let cells = self.spot(variable).cells(self.size);
                    let wall = cells.into_iter().find(|&cell| self.walls[cell]);
                    match (self.layer_of(variable).0.content, wall) {
                        (Content::Pips | Content::Dominoes | Content::Borders, Some(cell)) => {
                            bail!("{} is not part of the board", self.size.name(cell))
                        }
                        _ => bail!("{} is a black cell", self.answer_name(variable)),
                    }
                }
                _ if !(least..=most).contains(&value)
                    && self.layer_of(variable).0.content.is_symbolic() =>
                {
                    bail!("{} is not among the values of that cell", quoted(word))
                }
                _ if !(least..=most).contains(&value) => {
                    let [least, most] = [least, most].map(|it| self.numeral(variable, it));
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
        let variables =
            self.in_first_layer(word, |_, (variables, rest)| rest.is_empty().then_some(variables))?;
        Ok(variables.into_iter().map(|variable| (variable, None)).collect())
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
            false => bail!(
                "{} cannot have {}",
                self.answer_name(variable),
                self.numeral(variable, value)
            ),
        };
        // Where 0 has a face, it is written if it is still there once every dot is a 1.
        let undotted = self.genre.faces().map(|faces| text.replace('.', &faces.spelling(1)));
        let undotted = undotted.and_then(|text| self.read_answers(&text).pop()?.answer.ok());
        let is_written = |&(at, value): &(usize, u32)| {
            (value > 0 || undotted.as_ref().is_some_and(|values| values[at] == 0))
                && self.layer_of(at).0.implied.is_none()
        };
        values.into_iter().enumerate().filter(is_written).map(fact).collect()
    }

    fn write_entry(&self, Fact { variable, value, is_equal }: Fact) -> String {
        let sign = if is_equal { '=' } else { '-' };
        format!(
            "{}{sign}{}",
            self.span_name(variable).replace(' ', "-"),
            self.layer_of(variable).0.value_name(value)
        )
    }

    fn clash(&self, entries: &[Fact], language: Language) -> Option<Violation> {
        let drawn = self.drawn(entries);
        // Once every place is marked, a single bridge is taken as it stands.
        let values = if drawn.contains(&OPEN) { self.with_lines(entries, SOME) } else { drawn };
        self.check_so_far(&values, language)
            .err()
            .or_else(|| self.closed_too_soon(values, language))
    }

    /// Where empty places need no mark, the entries are an answer only once they obey every rule.
    fn answer(&self, entries: &[Fact]) -> Option<Solution> {
        let values = self.drawn(entries);
        let mut answer =
            values.iter().map(|&value| if value == OPEN { 0 } else { value }).collect_vec();
        self.imply(&mut answer, |variable| values[variable] == OPEN);
        let is_right = || self.genre.faces().is_none() && self.check(&answer).is_ok();
        (!values.contains(&OPEN) || is_right()).then_some(answer)
    }

    fn entry_help(&self) -> Vec<[&'static str; 2]> {
        self.genre.layers.iter().flat_map(Layer::entry_help).copied().collect()
    }
}

impl Layer {
    fn read_value(&self, name: &str) -> Option<u32> {
        let is_cross =
            !self.has_numbers() && self.faces.is_none() && ["x", "X", "."].contains(&name);
        let other = self.other_names.iter().find(|it| it.0.eq_ignore_ascii_case(name));
        let named = self.named_value(name).or(other.map(|it| it.1));
        named.or(is_cross.then_some(0)).or_else(|| name.parse().ok())
    }

    /// A bare cell is a filled one, so advice that shows only that could enter the opposite of what was meant.
    fn advice(&self) -> &'static str {
        match self.entry_help()[0][0] {
            "r1c2" => "r1c2, or r1c2=x for an empty cell",
            example => example,
        }
    }

    fn entry_help(&self) -> &'static [[&'static str; 2]] {
        match self.content {
            _ if let Some(faces) = self.faces => &faces.help,
            _ if self.site == Site::Corners => {
                &[["r1c2 top-left=1", "fills that corner of row 1, column 2"]]
            }
            Content::Numbers { .. } | Content::Pips => &[
                ["r1c2=3", "puts 3 in row 1, column 2; a line may hold several entries"],
                ["1 2 3", "does the same"],
                ["r1c2-3", "rules 3 out there"],
            ],
            Content::Letters => &[
                ["r1c2=A", "puts A in row 1, column 2; a line may hold several entries"],
                ["r1c2=x", "marks the cell as empty"],
                ["r1c2-A", "rules A out there"],
            ],
            Content::Symbols { help, .. } => help,
            Content::Figures { .. } => &[
                ["r1c2", "fills the cell in row 1, column 2; a line may hold several entries"],
                ["r1c2-r1c4", "fills a run of cells"],
                ["r1c2=x", "marks the cell as empty"],
            ],
            Content::Lines if self.site == Site::Sides => &[
                ["r1c2 top", "draws that side of row 1, column 2; or bottom, left or right"],
                ["r1c2 top=x", "marks it as having no line"],
            ],
            Content::Lines => &[
                [
                    "r1c2-r1c4",
                    "draws a straight line between two cells; a line may hold several entries",
                ],
                ["r1c2-r1c3=x", "marks that there is no line"],
            ],
            Content::Borders => &[
                [
                    "r1c2-r1c3",
                    "draws the border between two cells; a line may hold several entries",
                ],
                ["r1c2 right", "does the same; or top, bottom or left"],
                ["r1c2-r1c3=x", "marks that the two cells are in one region"],
            ],
            Content::Dominoes => &[
                ["r1c2-r1c3", "lays a domino on two cells; a line may hold several entries"],
                ["r1c2-r1c3=x", "marks that they are not one domino"],
            ],
            Content::Bridges => &[
                ["r1c2-r1c4", "joins two islands by a bridge; a line may hold several entries"],
                ["r1c2-r1c4=2", "joins them by two, =1 by exactly one, and =x by none"],
            ],
        }
    }
}

impl Board {
    /// What is broken because a layer can take nothing more, though places of it are still open.
    fn closed_too_soon(&self, mut values: Vec<u32>, language: Language) -> Option<Violation> {
        let layer = self.genre.rules.iter().find_map(|it| it.closed_layer(self.filled(&values)))?;
        let variables = self.layer(layer).1;
        values[variables.clone()].iter_mut().filter(|it| **it == OPEN).for_each(|it| *it = 0);
        let mut clash = self.check_so_far(&values, language).err()?;
        clash.spots.extend(variables.filter(|&it| values[it] > 0).map(|it| self.spot(it)));
        let sentence = tr!(language, "the loop is closed, but {clash}", clash = clash.sentence);
        Some(Violation { sentence, ..clash })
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
        self.with_lines(entries, 1)
    }

    fn with_lines(&self, entries: &[Fact], value: u32) -> Vec<u32> {
        let is_line = |it: &&Fact| {
            self.layer_of(it.variable).0.site.joins_points() && !it.is_equal && it.value == 0
        };
        let lines = entries.iter().filter(is_line).map(|it| Fact::is(it.variable, value));
        self.entered(&lines.chain(entries.iter().copied()).collect_vec())
    }

    /// What `read` makes of a word in the first layer that has its place and its value.
    fn in_first_layer<'a, T>(
        &self,
        word: &'a str,
        read: impl Fn(&Layer, (Vec<usize>, &'a str)) -> Option<T>,
    ) -> Result<T> {
        let mut first_error = None;
        for (layer, variables) in self.layers() {
            let found = self.split_place(layer, word).and_then(|(indices, rest)| {
                let all =
                    indices.into_iter().map(|index| self.span(variables.start + index)[0]).dedup();
                read(layer, (all.collect(), rest)).ok_or_else(|| not_an_entry(word, layer.advice()))
            });
            match found {
                Ok(found) => return Ok(found),
                Err(error) => _ = first_error.get_or_insert(error),
            }
        }
        Err(first_error.expect("a genre has a layer"))
    }

    /// The indices of the cell, the run of cells, the path, the side or the corner that starts a word, and the rest of it.
    fn split_place<'a>(&self, layer: &Layer, word: &'a str) -> Result<(Vec<usize>, &'a str)> {
        let (size, example) = (self.size, layer.entry_help()[0][0]);
        let cell = |text: &'a str| {
            let (row, column, rest) = split_square(text, usize::MAX, example)?;
            let off = || Error::new(format!("{} is off the board, which is {size}", quoted(word)));
            size.get(row, column).map(|cell| (cell, rest)).ok_or_else(off)
        };
        let (first, rest) = cell(word)?;
        let names = match layer.site {
            Site::Sides => Direction::ALL.map(Direction::side_name),
            Site::Corners => ["top-left", "top-right", "bottom-left", "bottom-right"],
            _ => [""; 4],
        };
        if !names[0].is_empty() {
            let named = |(name, index)| {
                Some((vec![index], rest.strip_prefix(['-', '='])?.strip_prefix(name)?))
            };
            let found = names.into_iter().zip(layer.site.near(size, first)).find_map(named);
            return found.ok_or_else(|| not_an_entry(word, example));
        }
        for way in Direction::ALL.into_iter().filter(|_| matches!(layer.content, Content::Borders))
        {
            if let Some(rest) = rest.get(1..).and_then(|it| it.strip_prefix(way.side_name())) {
                let outer = || Error::new(format!("{} is the edge of the grid", quoted(word)));
                return Ok((vec![size.edge(first, way).ok_or_else(outer)?], rest));
            }
        }
        let (mut indices, mut from, mut rest) = (Vec::new(), first, rest);
        let next = |rest: &'a str| rest.strip_prefix('-').filter(|end| end.starts_with(['r', 'R']));
        loop {
            let to;
            (to, rest) = next(rest).map_or(Ok((from, rest)), cell)?;
            let (first, last) = (from.min(to), from.max(to));
            let reaches = |&way: &Direction| first == last || size.ray(first, way).contains(&last);
            let Some(way) = [Direction::Right, Direction::Down].into_iter().find(reaches) else {
                let [from, to] = [from, to].map(|cell| size.name(cell));
                bail!("{from} and {to} of {} are not in one row or column", quoted(word));
            };
            let cells =
                [first].into_iter().chain(size.ray(first, way)).take_while(|&cell| cell <= last);
            if layer.site == Site::Cells {
                return Ok((cells.collect(), rest));
            } else if first == last {
                return Err(not_an_entry(word, example));
            }
            indices.extend(cells.filter(|&it| it < last).filter_map(|it| size.edge(it, way)));
            if !matches!(layer.content, Content::Lines) || next(rest).is_none() {
                return Ok((indices, rest));
            }
            from = to;
        }
    }
}
