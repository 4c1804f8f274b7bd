use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::*;
use crate::base::budget::Budget;
use crate::solver::sat::{Solver, SolverName};

#[test]
fn only_the_same_two_literals_are_a_repeat() {
    let [a, b] = [1, 2].map(Lit::positive);
    let mut pairs = SeenBinaryClauses::new(2);
    let clauses: [&[Lit]; 6] = [&[a, b], &[a, !b], &[b, a], &[!b, !a], &[a], &[a]];
    assert_eq!(
        clauses.map(|clause| pairs.is_repeat(clause)),
        [false, false, true, false, false, false]
    );
}

#[test]
fn a_condensed_formula_has_the_same_models_and_true_cores() {
    let mut merged = 0;
    for seed in 0..300 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut cnf = Cnf::default();
        cnf.is_brief = true;
        let variables = [(); 7].map(|()| cnf.fresh());
        let mut any = || variables[rng.random_range(0..7)].with_sign(rng.random());
        for _ in 0..seed % 5 {
            let (a, b) = (any(), any());
            cnf.add([a, b]);
            cnf.add([!a, !b]);
        }
        (0..6).for_each(|at| cnf.add((0..2 + at % 3).map(|_| any())));
        merged += equivalents(&cnf).iter().zip(0..).filter(|it| it.0.variable() != it.1).count();
        let holds = |bits: u32, lit: &Lit| (bits >> lit.variable() & 1 == 1) == lit.is_positive();
        let is_model = |&bits: &u32| cnf.clauses().all(|it| it.iter().any(|lit| holds(bits, lit)));
        let models = Vec::from_iter((0..256).step_by(2).filter(is_model));
        let allows = |all: &[Lit]| models.iter().any(|&bits| all.iter().all(|it| holds(bits, it)));

        let mut solver = Solver::new(SolverName::Varisat, &cnf, Budget::default()).unwrap();
        let assumed = [any(), any(), any()];
        match solver.core(&assumed).unwrap() {
            Some(core) => assert!(!allows(&core) && core.iter().all(|lit| assumed.contains(lit))),
            None => assert!(allows(&assumed)),
        }
        let mut found = Vec::new();
        while solver.solve().unwrap() {
            let bits = variables.map(|lit| u32::from(solver.value(lit)) << lit.variable());
            found.push(bits.iter().sum::<u32>());
            solver.add(variables.map(|lit| lit.with_sign(!solver.value(lit))));
        }
        found.sort_unstable();
        assert_eq!(found, models, "{cnf:?}");
    }
    assert!(merged > 300);
}
