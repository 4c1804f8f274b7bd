//! Helper variables whose values follow from other variables.

use itertools::Itertools;

use super::constraint::Node;
use super::variable::Domain;
use super::{Bool, Constraint, Int, Model, Role, Sum};

impl Model {
    /// A helper that is true exactly when `constraint` holds, so that a [`Sum`] can count constraints.
    pub fn condition(&mut self, constraint: impl Into<Constraint>) -> Bool {
        let (holds, constraint) = (self.helper_bool(), constraint.into());
        self.define(holds.implies(constraint.clone()) & constraint.implies(holds));
        holds
    }

    /// A helper that equals `array[index]`. The index counts from 0, and every solution keeps it
    /// within the array. The entries may be variables, constants or sums.
    ///
    /// ```
    /// # use puzzlesat::Model;
    /// let mut model = Model::new();
    /// let (starter, main) = (model.int("starter", 0..=2), model.int("main", 0..=1));
    /// let prices = [model.element([4, 6, 9], starter), model.element([12, 15], main)];
    /// let dearer = model.max(prices);
    /// model.require((prices[0] + prices[1]).equals(21) & dearer.less_than(15));
    /// assert_eq!(model.solve()?.unwrap().to_string(), "starter = 2, main = 0");
    /// # Ok::<(), puzzlesat::Error>(())
    /// ```
    pub fn element(&mut self, array: impl IntoIterator<Item = impl Into<Sum>>, index: Int) -> Int {
        let array = array.into_iter().map_into().collect_vec();
        let value = self.helper_for_one_of(&array);
        self.define(Node::Element { array, index, value }.into());
        value
    }

    /// A helper that equals the greatest of `array`. An empty array leaves no solution.
    pub fn max(&mut self, array: impl IntoIterator<Item = impl Into<Sum>>) -> Int {
        self.extreme(array.into_iter().map_into().collect(), 1)
    }

    /// A helper that equals the least of `array`. An empty array leaves no solution.
    pub fn min(&mut self, array: impl IntoIterator<Item = impl Into<Sum>>) -> Int {
        self.extreme(array.into_iter().map_into().collect(), -1)
    }

    /// A helper that equals `function` of the values of `arguments`. Certificates hold its table,
    /// so the order of the rows must not change.
    pub(crate) fn function<const N: usize>(
        &mut self,
        arguments: [Int; N],
        function: impl Fn([i64; N]) -> i64,
    ) -> Int {
        let inputs = arguments.iter().map(|&argument| self.values(argument).collect_vec());
        let with_result = |mut row: Vec<i64>| {
            row.push(function(std::array::from_fn(|index| row[index])));
            row
        };
        let rows = inputs.multi_cartesian_product().map(with_result).collect_vec();
        let result = self.variable_among(rows.iter().map(|row| row[N]));
        self.define(Constraint::table(arguments.into_iter().chain([result]), rows));
        result
    }

    /// The greatest of `array` for a `sign` of 1, and the least for -1.
    fn extreme(&mut self, array: Vec<Sum>, sign: i64) -> Int {
        let pick = if sign > 0 { i64::max } else { i64::min };
        let ends = array.iter().map(|entry| self.ends(entry));
        let [least, most] =
            ends.reduce(|a, b| [pick(a[0], b[0]), pick(a[1], b[1])]).unwrap_or_default();
        let value = self.helper_int(least..=most);
        let array = array.into_iter().map(|entry| entry * sign).collect();
        self.define(Node::Max { array, value: value * sign }.into());
        value
    }

    /// The bounds of `sum`. Validation refuses a helper whose values were cut off here.
    fn ends(&self, sum: &Sum) -> [i64; 2] {
        let (least, most) = self.bounds(sum).into_inner();
        [least, most].map(|end| end.clamp(i64::MIN.into(), i64::MAX.into()) as i64)
    }

    /// A helper that can take any value of any entry of `array`.
    fn helper_for_one_of(&mut self, array: &[Sum]) -> Int {
        let bounds = array.iter().map(|entry| self.ends(entry)).collect_vec();
        let ends = bounds.iter().flatten().copied();
        let domain = match ends.clone().minmax().into_option() {
            None => Domain::Range(0..=0),
            Some(_) if bounds.iter().all(|[least, most]| least == most) => Domain::among(ends),
            Some((least, most)) => Domain::Range(least..=most),
        };
        self.declare(None, domain)
    }

    fn define(&mut self, definition: Constraint) {
        self.push(Role::Definition, definition);
    }
}
