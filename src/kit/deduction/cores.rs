//! Unsatisfiable cores from the SAT solver: the rules of a step that probing cannot find, and the known
//! values that it needs. It shares nothing with the filters, so the second also checks any other step.

use itertools::Itertools;

use super::domain::{Domain, learnt, opposite, single, values};
use super::rulebook::Rulebook;
use crate::base::budget::{Budget, Halt};
use crate::base::error::Error;
use crate::base::ordering::Ordered;
use crate::solver::diagnosis::Fact;
use crate::solver::model::{Compiled, Constraint, Int, Model, compile};
use crate::solver::sat::{Lit, Solver};

/// A core stops shrinking after so many tries, since one that large is not read rule by rule.
pub(super) const MOST_DELETIONS: usize = 80;
/// The work of one search for a step, as [`Solver::bounded`] counts it: a few seconds.
pub(super) const MOST_WORK: u64 = 1_000_000_000_000;
/// Rules are not even stated and loaded unless there is so much work for each byte and each clause that they take.
const LEAST_WORK_PER_BYTE: u64 = 5_000;
const LEAST_WORK_PER_CLAUSE: u64 = 400_000;

/// Some rules and their variables, as clauses.
struct Formula {
    compiled: Compiled,
    /// By the rulebook's numbers, ascending, and as the model's.
    variables: Vec<usize>,
    declared: Vec<Int>,
}

impl Formula {
    fn literal(&mut self, fact: Fact) -> Lit {
        let at = self.variables.partition_point(|&variable| variable < fact.variable);
        self.compiled.literal(Fact { variable: at, ..fact }.condition(&self.declared))
    }

    fn check_size(&self, work: u64) -> Result<(), Halt> {
        let least = self.compiled.cnf.clause_count() as u64 * LEAST_WORK_PER_CLAUSE;
        if least > work { Err(Halt::Enough) } else { Ok(()) }
    }

    fn solver(&self, work: u64, budget: Budget) -> Result<Solver, Halt> {
        self.check_size(work)?;
        Solver::bounded(&self.compiled.cnf, work, budget)
    }
}

/// A model of `variables`, and each of `rules` as a constraint that it does not yet require.
fn stated(
    book: &Rulebook,
    rules: &[usize],
    variables: &[usize],
    mut work: u64,
) -> Result<(Model, Vec<Int>, Vec<Constraint>), Halt> {
    let (mut model, declared) = book.model_of(variables);
    let own = |variable: &usize| declared[variables.partition_point(|other| other < variable)];
    let mut constraints = Vec::new();
    for &rule in rules {
        let own = book.rules[rule].variables.iter().map(own).collect_vec();
        let constraint = model.captured(|model| book.rules[rule].require(model, &own));
        let least = u64::from(constraint.bytes) * LEAST_WORK_PER_BYTE;
        work = work.checked_sub(least).ok_or(Halt::Enough)?;
        constraints.push(constraint);
    }
    Ok((model, declared, constraints))
}

/// A few of the known facts from which `rules` force `conclusion`, after so many `tries` to do with fewer. It is a
/// fault if all of them do not. Where `work` is too little to tell, it gives them all.
pub(super) fn premises(
    book: &Rulebook,
    rules: &[usize],
    conclusion: &[Fact],
    domains: &[Domain],
    tries: usize,
    work: u64,
    budget: Budget,
) -> Result<Vec<Fact>, Halt> {
    let concluded = conclusion.iter().map(|fact| fact.variable);
    let variables =
        book.variables_of(rules).into_iter().chain(concluded).sorted().dedup().collect_vec();
    let ruled_out = |&variable: &usize| {
        let gone = values(book.domains[variable] & !domains[variable]);
        gone.map(move |value| Fact::is_not(variable, value))
    };
    // Pencil marks are deleted first, since a placed value is easier to see.
    let known = variables.iter().ordered_by_key(|&&at| single(domains[at]).is_some());
    let known = known.flat_map(ruled_out).collect_vec();
    let search = || {
        let (mut model, declared, constraints) = stated(book, rules, &variables, work)?;
        constraints.into_iter().for_each(|constraint| model.require(constraint));
        let mut formula = Formula { compiled: compile(&model, budget)?, variables, declared };
        let otherwise =
            conclusion.iter().map(|&fact| formula.literal(opposite(fact))).collect_vec();
        formula.compiled.cnf.add(otherwise);
        let known = known.iter().map(|&fact| (fact, formula.literal(fact))).collect_vec();
        let mut solver = formula.solver(work, budget)?;
        // What is known of the concluded variables themselves would make a circular reason, if it is not needed.
        let mut others = known.clone();
        others.retain(|(known, _)| conclusion.iter().all(|fact| fact.variable != known.variable));
        let found = core(&mut solver, &[], &others)?;
        let core = if found.is_some() { found } else { core(&mut solver, &[], &known)? };
        let core = core.ok_or_else(|| Error::fault("the reasons for a step do not force it"))?;
        shrunk(&mut solver, &[], core, tries)
    };
    match search() {
        Err(Halt::Enough) => Ok(known),
        needed => needed,
    }
}

/// The lightest set of rules found that refutes one of `suppositions`, with that supposition. It stops with
/// [`Halt::Enough`] if `work` is too little to find any.
pub(super) fn refutation(
    book: &Rulebook,
    suppositions: &[Fact],
    domains: &[Domain],
    work: u64,
    budget: Budget,
) -> Result<Option<(Fact, Vec<usize>)>, Halt> {
    let is_open =
        |&rule: &usize| book.rules[rule].variables.iter().any(|&at| single(domains[at]).is_none());
    let open = (0..book.rules.len()).filter(is_open);
    let rules =
        open.ordered_by_key(|&rule| std::cmp::Reverse(book.rules[rule].weight)).collect_vec();
    let supposed = suppositions.iter().map(|fact| fact.variable);
    let variables =
        book.variables_of(&rules).into_iter().chain(supposed).sorted().dedup().collect_vec();
    let (model, declared, constraints) = stated(book, &rules, &variables, work)?;
    let known =
        variables.iter().flat_map(|&at| learnt(at, book.domains[at], domains[at])).collect_vec();
    let mut formula = Formula { compiled: compile(&model, budget)?, variables, declared };
    let mut selectors = Vec::new();
    for (rule, constraint) in rules.into_iter().zip(&constraints) {
        selectors.push((rule, formula.compiled.guard(constraint, true, budget)?));
        formula.check_size(work)?;
    }
    for fact in known {
        let literal = formula.literal(fact);
        formula.compiled.cnf.add([literal]);
    }
    let suppositions = suppositions.iter().map(|&fact| (fact, formula.literal(fact))).collect_vec();
    let mut solver = formula.solver(work, budget)?;
    let mut cores = Vec::new();
    for (fact, literal) in suppositions {
        match core(&mut solver, &[literal], &selectors) {
            Err(Halt::Enough) if !cores.is_empty() => break,
            found => cores.extend(found?.map(|core| (fact, literal, core))),
        }
    }
    let weight = |core: &[(usize, Lit)]| core.iter().map(|it| book.rules[it.0].weight).sum::<u32>();
    let Some((fact, literal, core)) = cores.into_iter().min_by_key(|it| weight(&it.2)) else {
        return Ok(None);
    };
    Ok(Some((
        fact,
        shrunk(&mut solver, &[literal], core, MOST_DELETIONS)?.into_iter().sorted().collect(),
    )))
}

/// Some of `items` that cannot hold together with `fixed`, in their order, or `None` if all can.
fn core<T: Copy>(
    solver: &mut Solver,
    fixed: &[Lit],
    items: &[(T, Lit)],
) -> Result<Option<Vec<(T, Lit)>>, Halt> {
    let assumptions = fixed.iter().copied().chain(items.iter().map(|item| item.1)).collect_vec();
    Ok(solver.core(&assumptions)?.map(|mut core| {
        core.sort_unstable();
        items.iter().copied().filter(|item| core.binary_search(&item.1).is_ok()).collect()
    }))
}

/// Deletes the items of a core, first to last, for as long as the rest still cannot hold and work is left.
fn shrunk<T: Copy + PartialEq>(
    solver: &mut Solver,
    fixed: &[Lit],
    mut items: Vec<(T, Lit)>,
    most_tries: usize,
) -> Result<Vec<T>, Halt> {
    let (mut untried, mut tries) = (items.clone().into_iter(), 0);
    while let Some(tried) = untried.find(|item| items.contains(item)).filter(|_| tries < most_tries)
    {
        let rest = items.iter().copied().filter(|&item| item != tried).collect_vec();
        match core(solver, fixed, &rest) {
            Err(Halt::Enough) => break,
            smaller => items = smaller?.unwrap_or(items),
        }
        tries += 1;
    }
    Ok(items.into_iter().map(|item| item.0).collect())
}
