//! The ways to add variables to a model.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU32, Ordering};

use itertools::iproduct;

use super::variable::Domain;
use super::{Bool, Constraint, Grid, Int, Model, Variable};

impl Model {
    /// A new variable with a value in `range`, whose ends are within ±1,000,000,000.
    /// The name appears in solutions, errors and DIMACS comments.
    pub fn int(&mut self, name: impl Into<String>, range: RangeInclusive<i64>) -> Int {
        self.declare(Some(name.into()), Domain::Range(range))
    }

    /// A new variable with one of `values`. It costs a literal for each, however far apart they are.
    pub fn int_among(
        &mut self,
        name: impl Into<String>,
        values: impl IntoIterator<Item = i64>,
    ) -> Int {
        self.declare(Some(name.into()), Domain::among(values))
    }

    /// A new variable that is true or false.
    pub fn bool(&mut self, name: impl Into<String>) -> Bool {
        let variable = self.int(name, 0..=1);
        self.variables[variable.index()].is_bool = true;
        variable.is(1)
    }

    /// `length` new variables, named `name[0]`, `name[1]` and so on.
    pub fn ints(&mut self, name: &str, length: usize, range: RangeInclusive<i64>) -> Vec<Int> {
        (0..length).map(|index| self.int(format!("{name}[{index}]"), range.clone())).collect()
    }

    /// `length` new variables that are true or false, named as by [`Self::ints`].
    pub fn bools(&mut self, name: &str, length: usize) -> Vec<Bool> {
        (0..length).map(|index| self.bool(format!("{name}[{index}]"))).collect()
    }

    /// New variables in rows and columns, named `name[0,0]`, `name[0,1]` and so on.
    pub fn int_grid(
        &mut self,
        name: &str,
        (rows, columns): (usize, usize),
        range: RangeInclusive<i64>,
    ) -> Grid<Int> {
        let cell = |(row, column)| self.int(format!("{name}[{row},{column}]"), range.clone());
        Grid::new(rows, columns, iproduct!(0..rows, 0..columns).map(cell).collect())
    }

    /// New variables that are true or false, arranged and named as by [`Self::int_grid`].
    pub fn bool_grid(&mut self, name: &str, (rows, columns): (usize, usize)) -> Grid<Bool> {
        let cell = |(row, column)| self.bool(format!("{name}[{row},{column}]"));
        Grid::new(rows, columns, iproduct!(0..rows, 0..columns).map(cell).collect())
    }

    /// A new helper variable. Solutions that differ only in helpers count as one, and do not show them.
    ///
    /// ```
    /// # use puzzlesat::{Count, Model};
    /// // The totals that two dice can show, however they are thrown.
    /// let mut model = Model::new();
    /// let total = model.int("total", 0..=100);
    /// let dice = [model.helper_int(1..=6), model.helper_int(1..=6)];
    /// model.require(total.equals(dice[0] + dice[1]));
    /// assert_eq!(model.count()?, Count::Exactly(11));
    /// # Ok::<(), puzzlesat::Error>(())
    /// ```
    pub fn helper_int(&mut self, range: RangeInclusive<i64>) -> Int {
        self.declare(None, Domain::Range(range))
    }

    /// A new helper variable that is true or false. See [`Self::helper_int`].
    pub fn helper_bool(&mut self) -> Bool {
        self.helper_int(0..=1).is(1)
    }

    /// A variable of a built-in puzzle, which is a helper until [`Self::with_answer`] names it.
    /// Here an empty range is no mistake: it leaves the model without a solution.
    pub(crate) fn variable(&mut self, range: RangeInclusive<i64>) -> Int {
        self.unchecked_variable(Domain::Range(range))
    }

    /// As [`Self::variable`], with one of `values`.
    pub(crate) fn variable_among(&mut self, values: impl IntoIterator<Item = i64>) -> Int {
        self.unchecked_variable(Domain::among(values))
    }

    /// This model, with the values of `answer` as its solution.
    pub(crate) fn with_answer(self, answer: Vec<Int>) -> Self {
        Self { answer, ..self }
    }

    fn unchecked_variable(&mut self, mut domain: Domain) -> Int {
        if domain.is_empty() {
            self.require(Constraint::any([]));
            domain = Domain::Range(0..=0);
        }
        if let Domain::Set(values) = &domain {
            self.count_bytes(size_of_val(&values[..]));
        }
        // Built-in puzzles make millions of variables on many threads, so they share one serial number.
        self.variables.push(Variable { domain, serial: 0, name: None, is_bool: false });
        Int::new(self.variables.len() - 1, 0)
    }

    pub(super) fn declare(&mut self, name: Option<String>, domain: Domain) -> Int {
        static SERIALS: AtomicU32 = AtomicU32::new(1);
        let serial = SERIALS.fetch_add(1, Ordering::Relaxed);
        let variable = Int::new(self.variables.len(), serial);
        if name.is_some() {
            // Counted from its least value, so that it fits `u32`.
            self.answer.push(variable.plus(domain.ends()[0].saturating_neg()));
        }
        self.variables.push(Variable { domain, serial, name, is_bool: false });
        variable
    }
}
