//! The model's variables, and the helpers that stand for sums.

use itertools::Itertools;

use super::forms::{GREATEST_SPAN, too_large};
use super::{Guard, Translation};
use crate::base::error::{Result, bail};
use crate::solver::model::{Constraint, Int, Model, Node, Objective, Sum};
use crate::solver::propagation::integer::{Integer, Term};
use crate::solver::propagation::mask::{WIDTH, at_most, only};

impl Translation {
    /// The model's variables keep their places, so the windows of the wide ones come after them all.
    pub(super) fn declare(&mut self, model: &Model) {
        let bases = bases(model);
        for (variable, &base) in model.variables().zip(&bases) {
            let domain =
                base.map_or(1, |base| model.values(variable).map(|it| only(it - base)).sum());
            let var = self.network.add_variable(domain);
            self.integers.push(Integer { var, wide: None, base: base.unwrap_or(0) });
        }
        for (variable, _) in model.variables().zip(bases).filter(|(_, base)| base.is_none()) {
            let integer = self.widened(variable.index(), model.ends_of(variable));
            self.integers[variable.index()] = integer;
            if let Some(values) = model.listed_values(variable) {
                self.require_among(integer, values, None);
            }
        }
    }

    fn widened(&mut self, var: usize, [least, most]: [i64; 2]) -> Integer {
        let wide = Some(self.network.store.widen(var, most - least) as u32);
        self.network.take_in_windows();
        Integer { var, wide, base: least }
    }

    /// A new variable with a value in a range that is not empty.
    pub(super) fn new_integer(&mut self, [least, most]: [i64; 2]) -> Integer {
        if most - least >= WIDTH as i64 {
            let handle = self.network.add_variable(1);
            return self.widened(handle, [least, most]);
        }
        let var = self.network.add_variable(at_most(most - least));
        Integer { var, wide: None, base: least }
    }

    /// `values` are ascending.
    pub(super) fn require_among(&mut self, integer: Integer, values: &[i64], guard: Guard) {
        let ends = [i64::MIN].into_iter().chain(values.iter().copied()).chain([i64::MAX]);
        for (below, above) in ends.tuple_windows().filter(|&(below, above)| below + 1 < above) {
            let store = &mut self.network.store;
            let outside = vec![integer.at_most(below, store), integer.at_least(above, store)];
            self.require_any(outside, guard);
        }
    }

    /// A term that, with a constant, equals `sum`.
    pub(super) fn term_for(&mut self, sum: &Sum) -> Result<(Term, i128)> {
        let (form, constant) = self.linear_form(sum, &(i128::MIN..=i128::MAX))?;
        let mut terms = self.terms(&form);
        if let ([only], []) = (&terms[..], &form.counted[..]) {
            return Ok((*only, constant));
        }
        let total = Term { integer: self.new_integer(self.reach(&form)), weight: 1 };
        terms.push(total.negated());
        self.add_inequalities(terms, form.counted, [Some(0); 2], None);
        Ok((total, constant))
    }

    /// A term that equals `sum`. Its weight is 1, or unless `is_unit` it may be -1.
    pub(super) fn whole_term_for(&mut self, sum: &Sum, is_unit: bool) -> Result<Term> {
        let (mut term, constant) = self.term_for(sum)?;
        if constant.unsigned_abs() >= GREATEST_SPAN {
            return Err(too_large());
        }
        if term.weight != 1 && (is_unit || term.weight != -1) {
            let store = &self.network.store;
            let total = Term {
                integer: self.new_integer([term.least(store), term.most(store)]),
                weight: 1,
            };
            self.add_inequalities(vec![term, total.negated()], Vec::new(), [Some(0); 2], None);
            term = total;
        }
        Ok(Term { integer: term.integer.plus(constant as i64 * term.weight), ..term })
    }

    pub(super) fn cost(&mut self, objective: &Objective) -> Result<(Term, i128)> {
        if objective.goal != i128::MIN {
            bail!("the native engine does not rank answers; use ⟨engine⟩ sat");
        }
        self.term_for(&objective.sum)
    }
}

/// For each variable, the value that its bit 0 stands for, or `None` if it is wide. It is 0 where it can be, and else
/// the same as for others that it must differ from, so that equal values have equal bits.
fn bases(model: &Model) -> Vec<Option<i64>> {
    let fits = |[least, most]: [i64; 2], base: i64| base <= least && most - base < WIDTH as i64;
    let own = |ends: [i64; 2]| [0, ends[0]].into_iter().find(|&base| fits(ends, base));
    let mut bases = Vec::from_iter(model.variables().map(|variable| own(model.ends_of(variable))));
    let mut is_settled = vec![false; bases.len()];
    let mut align = |group: &[Int]| {
        let base = |int: &Int| Some(bases[int.index()]? + int.offset);
        let least = group.iter().map(|&int| model.ends_of(int)[0]).min()?;
        let settled = group.iter().find(|int| is_settled[int.index()]).and_then(base);
        let common =
            group.iter().map(base).all_equal_value().ok().flatten().or(settled).unwrap_or(least);
        let is_free = |int: &Int| {
            base(int) == Some(common)
                || !is_settled[int.index()] && fits(model.ends_of(*int), common)
        };
        group.iter().all(is_free).then(|| {
            for int in group {
                (bases[int.index()], is_settled[int.index()]) = (Some(common - int.offset), true);
            }
        })
    };
    let mut pending = Vec::from_iter(model.constraints());
    pending.reverse();
    while let Some(Constraint { node, .. }) = pending.pop() {
        match node {
            Node::All(parts) => pending.extend(parts.iter().rev()),
            Node::AllDifferent(group) => _ = align(group),
            _ => {}
        }
    }
    bases
}
