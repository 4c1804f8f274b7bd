//! The constraints that sort the values into groups, such as low, middle and high.

use itertools::{Itertools, iproduct};
use serde_json::Value;

use super::Reader;
use crate::base::error::{Result, bail};
use crate::puzzles::sudoku::fpuzzles::fields::{list, number};

impl Reader<'_> {
    /// Each group of values as a set of bits, and the rule for a line that has just those groups.
    fn classes(&self, constraint: &Value) -> Result<(Vec<i64>, Option<String>)> {
        let groups: Vec<i64> = list(&constraint["groups"])?.iter().map(number).try_collect()?;
        let (geometry, count) = (self.board.geometry, groups.len() as i64);
        let is_sorted_by = |class: &dyn Fn(i64) -> i64| {
            let set =
                |own| geometry.values().filter(|&it| class(it) == own).map(|it| 1 << it).sum();
            (0..count).all(|own| groups.contains(&set(own)))
        };
        let (size, lowest) = (geometry.size() as i64, geometry.lowest());
        let rule = if count == 3 && size % 3 == 0 && is_sorted_by(&|it| (it - lowest) * 3 / size) {
            Some("entropic-line".into())
        } else {
            (count > 0 && is_sorted_by(&|it| it % count)).then(|| format!("modular-line {count}"))
        };
        Ok((groups, rule))
    }

    /// Any stretch with as many cells as there are groups has a value of each.
    pub(super) fn add_class_lines(&mut self, constraint: &Value) -> Result<()> {
        let (groups, rule) = self.classes(constraint)?;
        if let Some(rule) = rule {
            return self.add_lines(&rule, &constraint["lines"]);
        }
        let class =
            |value: i64| groups.iter().positions(|it| it >> value & 1 == 1).exactly_one().ok();
        let values = self.board.geometry.values();
        if values.clone().any(|value| class(value).is_none()) {
            bail!("it has groups that overlap or leave a value out, which puzzlesat lacks");
        }
        let pairs = iproduct!(values.clone(), values).filter(|&(a, b)| class(a) != class(b));
        let rule = format!("pairwise \"{}\"", pairs.map(|(a, b)| format!("{a} {b}")).join(", "));
        for line in list(&constraint["lines"])? {
            let cells = self.cells(line)?;
            self.add_windows(&rule, &cells, groups.len().min(cells.len()).max(2), " ")?;
        }
        Ok(())
    }

    /// Every square of two by two cells has a value of each group.
    pub(super) fn add_class_squares(&mut self, constraint: &Value) -> Result<()> {
        let (groups, rule) = self.classes(constraint)?;
        match rule.as_deref() {
            Some("entropic-line") => return self.state("global-entropy"),
            Some("modular-line 3") => return self.state("global-mod"),
            _ => {}
        }
        let geometry = self.board.geometry;
        for (group, row, column) in iproduct!(groups, 1..geometry.rows(), 1..geometry.columns()) {
            let values = geometry.values().filter(|value| group >> value & 1 == 1).join(",");
            let square = iproduct!(row..=row + 1, column..=column + 1);
            let mut ways = square.map(|(row, column)| format!("(r{row}c{column}={values})"));
            self.state(&format!("any-of {}", ways.join(" ")))?;
        }
        Ok(())
    }
}
