//! One rule of one puzzle: a kind, applied to cells of a board.

use std::sync::Arc;

use itertools::Itertools;

use super::kind::Encoding;
use super::{Board, CAGE, Geometry, Group, Kind, Look, Pattern, QUAD, Scope, Side, is_connected};
use crate::base::error::{Result, bail};
use crate::base::limits;
use crate::base::text::counted;
use crate::kit::drawing::{Drawing, Point};
use crate::solver::model::{Int, Model};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    pub(crate) kind: &'static Kind,
    pub(crate) numbers: Vec<i64>,
    /// The cells as the puzzle lists them, including repeats.
    pub(crate) cells: Vec<usize>,
    /// The length of each part of its group, for a rule that compares parts.
    pub(crate) parts: Vec<usize>,
    pub(crate) pattern: Option<Arc<Pattern>>,
    /// All the rules of one of these must hold.
    pub(crate) branches: Vec<Vec<Rule>>,
    /// The rule holds for each of these on its own.
    pub(crate) groups: Vec<Vec<usize>>,
    /// How often the rule names each cell of a set. Empty unless it names one more than once.
    pub(crate) weights: Vec<u32>,
    pub(crate) board: Board,
}

/// What a puzzle gives a kind to make a rule of it. The cells are on the board.
#[derive(Clone, Default)]
pub(crate) struct Arguments {
    pub(crate) numbers: Vec<i64>,
    /// One list of cells, or several for [`Scope::Parts`].
    pub(crate) parts: Vec<Vec<usize>>,
    pub(crate) pattern: Option<Arc<Pattern>>,
    pub(crate) branches: Vec<Vec<Rule>>,
}

impl Rule {
    /// A rule on cells of the grid, with at most one number.
    pub(crate) fn new(
        kind: &'static Kind,
        number: Option<u32>,
        cells: Vec<usize>,
        geometry: Geometry,
    ) -> Result<Self> {
        Self::on(kind, number.map(i64::from), cells, &geometry.into())
    }

    /// A rule with numbers and one list of cells.
    pub(crate) fn on(
        kind: &'static Kind,
        numbers: impl IntoIterator<Item = i64>,
        cells: Vec<usize>,
        board: &Board,
    ) -> Result<Self> {
        let numbers = numbers.into_iter().collect();
        Self::of(kind, Arguments { numbers, parts: vec![cells], ..Arguments::default() }, board)
    }

    /// Any rule. It has its full meaning once it is added by [`Sudoku::add_rules`](super::super::Sudoku::add_rules).
    pub(crate) fn of(kind: &'static Kind, arguments: Arguments, board: &Board) -> Result<Self> {
        let Arguments { mut numbers, parts, pattern, branches } = arguments;
        let keyword = kind.keyword;
        check_numbers(kind, &numbers)?;
        // As in the formats that cages come from, a sum of 0 is no sum.
        numbers.retain(|&number| number != 0 || *kind != CAGE);
        if pattern.is_some() != kind.pattern.is_some() {
            let verb = if pattern.is_some() { "takes no" } else { "needs a" };
            bail!("`{keyword}` {verb} pattern in double quotes");
        }
        let has_parts = kind.scope == Scope::Parts;
        if !has_parts && parts.len() > 1 {
            bail!("`{keyword}` takes one list of cells, without `/`");
        }
        let mut rule = Self {
            kind,
            numbers,
            cells: parts.concat(),
            parts: parts.iter().map(Vec::len).filter(|_| has_parts).collect(),
            pattern,
            branches,
            groups: Vec::new(),
            weights: Vec::new(),
            board: board.clone(),
        };
        rule.check_cells()?;
        rule.group_cells();
        (kind.prepare)(&mut rule)?;
        Ok(rule)
    }

    fn check_cells(&self) -> Result<()> {
        let (Self { cells, board, .. }, keyword) = (self, self.kind.keyword);
        let (geometry, count) = (board.geometry, cells.len());
        let (size, found) = (geometry.size(), || counted(count, "cell"));
        if count > limits::SUDOKU_RULE_CELLS {
            bail!("`{keyword}` has {}, but a rule may have {}", found(), limits::SUDOKU_RULE_CELLS);
        }
        if matches!(self.kind.scope, Scope::House | Scope::Pair | Scope::Each)
            && let Some(&cell) = cells.iter().duplicates().next()
        {
            bail!("`{keyword}` names {} twice", board.name(cell));
        }
        match self.kind.scope {
            Scope::Grid if count > 0 => {
                bail!("`{keyword}` holds for the whole grid, and takes no cells")
            }
            Scope::House if geometry.is_regular() && count != size => {
                bail!("`{keyword}` needs {size} cells, but has {}", found())
            }
            Scope::House | Scope::Set
                if count == 0 || (count > size && cells.iter().unique().count() > size) =>
            {
                bail!("`{keyword}` needs 1 to {size} cells, but has {}", found())
            }
            Scope::List(least) if count < least => {
                bail!("`{keyword}` needs {least} or more cells, but has {}", found())
            }
            Scope::Parts if count == 0 || self.parts.contains(&0) => {
                bail!("`{keyword}` needs cells, and some on both sides of each `/`")
            }
            Scope::Pair if count != 2 || !board.side_by_side(cells[0], cells[1]) => {
                bail!("`{keyword}` needs two cells side by side")
            }
            Scope::Each if count == 0 => bail!("`{keyword}` needs cells, such as r1c1"),
            Scope::Edge if geometry.is_raw() => bail!("`{keyword}` needs a grid that is not raw"),
            Scope::Edge if Side::of_line(cells, geometry).is_none() => {
                bail!("`{keyword}` needs a side and a row or column, such as left-3 or top-1")
            }
            Scope::Diagonal if self.diagonal_step().is_none() => {
                bail!("`{keyword}` needs a whole diagonal, from edge to edge, such as r3c1-r1c3")
            }
            Scope::Layer if count == 0 || !board.extent(cells[0]).0.eq(cells.iter().copied()) => {
                bail!("`{keyword}` needs `grid`, or the name of some extra variables")
            }
            _ => Ok(()),
        }
    }

    fn group_cells(&mut self) {
        let cells = &self.cells;
        let has_repeat = || (1..cells.len()).any(|index| cells[..index].contains(&cells[index]));
        self.groups = match self.kind.scope {
            Scope::Grid | Scope::Branches => Vec::new(),
            Scope::Each => cells.iter().map(|&cell| vec![cell]).collect(),
            Scope::Set if has_repeat() => {
                let (members, times) = (cells.iter().copied().unique(), cells.iter().counts());
                self.weights = members.clone().map(|cell| times[&cell] as u32).collect();
                vec![members.collect()]
            }
            _ => vec![cells.clone()],
        };
    }

    /// The step from each cell to the next, if they are a whole diagonal of the grid.
    pub(crate) fn diagonal_step(&self) -> Option<(isize, isize)> {
        let first = *self.cells.first().filter(|&&cell| cell < self.geometry().cells())?;
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().find(|&(down, right)| {
            self.board.step(first, (-down, -right)).is_none()
                && self.board.ray(first, (down, right)) == self.cells
        })
    }

    /// Lets each of `rules` take account of the others.
    pub(in crate::puzzles::sudoku) fn settle(rules: &mut [Self]) -> Result<()> {
        fn depends_on_others(rule: &Rule) -> bool {
            rule.kind.settle.is_some() || rule.branches.iter().flatten().any(depends_on_others)
        }
        fn settle_one(rule: &mut Rule, all: &[Rule]) -> Result<()> {
            if depends_on_others(rule) {
                rule.branches.iter_mut().flatten().try_for_each(|inner| settle_one(inner, all))?;
                rule.kind.settle.unwrap_or(|rule, _| (rule.kind.prepare)(rule))(rule, all)?;
            }
            Ok(())
        }
        if rules.iter().any(depends_on_others) {
            let all = rules.to_vec();
            rules.iter_mut().try_for_each(|rule| settle_one(rule, &all))?;
        }
        Ok(())
    }

    pub(crate) fn geometry(&self) -> Geometry {
        self.board.geometry
    }

    pub(crate) fn number(&self) -> Option<i64> {
        self.numbers.first().copied()
    }

    /// Whether it is a clue that stands outside the grid or on a corner, where there is room for only one.
    pub(crate) fn has_place(&self) -> bool {
        matches!(self.kind.scope, Scope::Edge | Scope::Diagonal) || *self.kind == QUAD
    }

    /// `cells`, cut into this rule's parts.
    pub(crate) fn cut<'a, T>(&self, mut cells: &'a [T]) -> Vec<&'a [T]> {
        self.parts.iter().filter_map(|&length| cells.split_off(..length)).collect()
    }

    /// Whether `group` obeys the rule so far. `grid` has digits from 1, and 0 for an empty cell.
    pub(crate) fn allows(&self, group: &[usize], grid: &[u32]) -> bool {
        let geometry = self.geometry();
        self.allows_values(group, &|cell| (grid[cell] != 0).then(|| geometry.value(grid[cell])))
    }

    pub(crate) fn allows_values(
        &self,
        places: &[usize],
        value: &dyn Fn(usize) -> Option<i64>,
    ) -> bool {
        let cells = &places.iter().map(|&cell| value(cell)).collect_vec();
        (self.kind.allows)(Group { cells, places, rule: self })
    }

    /// `grid` has the digit of each cell and extra variable, from 1.
    pub(crate) fn encode(&self, model: &mut Model, grid: &[Int]) {
        let shift = self.geometry().lowest() - 1;
        self.state(self.tuned(), model, &|cell| grid[cell].plus(shift));
    }

    pub(crate) fn encode_frozen(&self, model: &mut Model, grid: &[Int]) {
        let shift = self.geometry().lowest() - 1;
        self.state(self.kind.frozen, model, &|cell| grid[cell].plus(shift));
    }

    pub(crate) fn encode_sieved(&self, model: &mut Model, grid: &[Int]) {
        let shift = self.geometry().lowest() - 1;
        self.state(self.sieved(), model, &|cell| grid[cell].plus(shift));
    }

    /// States the rule for one of its groups. `digits` has the digit of each of those `places`.
    pub(crate) fn encode_group(&self, model: &mut Model, places: &[usize], digits: &[Int]) {
        let shift = self.geometry().lowest() - 1;
        let cells = &digits.iter().map(|digit| digit.plus(shift)).collect_vec();
        self.propagated()(model, Group { cells, places, rule: self });
    }

    pub(super) fn sieved(&self) -> Encoding {
        self.kind.sieved.unwrap_or(self.propagated())
    }

    pub(super) fn propagated(&self) -> Encoding {
        self.kind.propagated.unwrap_or(self.tuned())
    }

    pub(super) fn tuned(&self) -> Encoding {
        self.kind.tuned.unwrap_or(self.kind.frozen)
    }

    pub(super) fn state(
        &self,
        encoding: Encoding,
        model: &mut Model,
        value: &dyn Fn(usize) -> Int,
    ) {
        for places in &self.groups {
            let cells = &places.iter().map(|&cell| value(cell)).collect_vec();
            encoding(model, Group { cells, places, rule: self });
        }
    }

    /// Whether a picture shows all of it without a note.
    pub(crate) fn is_drawable(&self) -> bool {
        let touch = |step: &[usize]| {
            let offset = self.board.offset(step[0], step[1]);
            offset.is_some_and(|(down, right)| down.abs().max(right.abs()) == 1)
        };
        self.cells.iter().all(|&cell| cell < self.geometry().cells())
            && match self.kind.look {
                Look::Listed => false,
                Look::Stated => self.numbers.is_empty(),
                Look::Line(_) => self.cells.windows(2).all(touch),
                Look::Area(_) if self.parts.len() > 1 => {
                    self.cut(&self.cells).iter().all(|part| is_connected(part, self.geometry()))
                }
                Look::Area(_) => {
                    self.weights.is_empty() && is_connected(&self.cells, self.geometry())
                }
                Look::InCells(_) | Look::OnBorders(_) | Look::Outside(_) => true,
            }
    }

    pub(crate) fn draw(&self, drawing: &mut Drawing, centre: impl Fn(usize) -> Point) {
        let (Look::Line(draw)
        | Look::Area(draw)
        | Look::InCells(draw)
        | Look::OnBorders(draw)
        | Look::Outside(draw)) = self.kind.look
        else {
            return;
        };
        // A line is drawn through its cells as they were named, so that a loop closes.
        let named = std::slice::from_ref(&self.cells);
        for places in if self.kind.scope == Scope::Grid { &self.groups } else { named } {
            let cells = &places.iter().map(|&cell| centre(cell)).collect_vec();
            draw(drawing, Group { cells, places, rule: self });
        }
    }

    /// Refuses any number outside `range`. `what` names one: `a modulus`.
    pub(super) fn needs_numbers(
        &self,
        what: &str,
        range: std::ops::RangeInclusive<i64>,
    ) -> Result<()> {
        match self.numbers.iter().find(|number| !range.contains(number)) {
            Some(number) => bail!(
                "`{}` needs {what} from {} to {}, but has {number}",
                self.kind.keyword,
                range.start(),
                range.end()
            ),
            None => Ok(()),
        }
    }

    /// Refuses the rule unless `condition` holds. `what` says what it needs: `a square grid`.
    pub(super) fn needs(&self, condition: bool, what: &str) -> Result<()> {
        if !condition {
            bail!("`{}` needs {what}", self.kind.keyword);
        }
        Ok(())
    }
}

fn check_numbers(kind: &Kind, numbers: &[i64]) -> Result<()> {
    let (keyword, limit) = (kind.keyword, limits::SUDOKU_RULE_NUMBER);
    if let Some(number) = numbers.iter().find(|number| !(-limit..=limit).contains(number)) {
        bail!("`{keyword}` has the number {number}, but a rule's numbers are within ±{limit}");
    }
    match (*kind.numbers.start(), *kind.numbers.end()) {
        _ if kind.numbers.contains(&numbers.len()) => Ok(()),
        (_, 0) => bail!("`{keyword}` takes no number"),
        (least, _) if numbers.len() < least => {
            bail!("`{keyword}` needs {} before its cells", counted(least, "number"))
        }
        (_, most) => {
            bail!("`{keyword}` takes {}, but has {}", counted(most, "number"), numbers.len())
        }
    }
}
