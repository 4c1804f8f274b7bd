use std::collections::BTreeSet;

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::*;
use crate::base::budget::{Budget, Halt};
use crate::solver::model::Method;
use crate::solver::search::Run;

type Outputs = BTreeSet<Vec<i64>>;

fn collect(
    program: &Program,
    search: impl FnOnce(&mut dyn FnMut(&[i64]) -> Result<(), Halt>) -> Result<(), Halt>,
) -> Outputs {
    let mut found = Outputs::new();
    let end = search(&mut |values| {
        assert!(
            found.insert(program.shown().map(|it| values[it]).collect()),
            "an output came twice"
        );
        Ok(())
    });
    assert_eq!(end, Ok(()));
    found
}

/// Both engines must give the same.
fn outputs(text: &str) -> Outputs {
    let program = Program::read(text).unwrap();
    let [by_sat, native] = [Method::Sat, Method::Auto].map(|method| {
        collect(&program, |visit| {
            program.find(program.declared_bounds(), method, Run::default(), visit)
        })
    });
    assert_eq!(by_sat, native, "{text}");
    by_sat
}

/// The last objective, and how the search ended, on which both engines and their race must agree.
fn optimum(text: &str) -> (Option<i64>, Result<(), Halt>) {
    let program = Program::read(text).unwrap();
    let by = |method: Option<Method>| {
        let mut best = None;
        let keep = &mut |values: &[i64]| {
            best = Some(values[program.objective.unwrap().variable]);
            Ok(())
        };
        let end = match method {
            Some(method) => program.solve(method, Run::default(), keep),
            None => program.race(Run::default(), keep),
        };
        (best, end)
    };
    [Some(Method::Sat), Some(Method::Auto), None].map(by).into_iter().all_equal_value().expect(text)
}

#[test]
fn each_builtin_means_what_the_specification_says() {
    for (constraint, expected) in [
        ("int_div(-7,2,x)", "-3"),
        ("int_div(7,x,-3)", "-2"),
        ("int_div(0,0,x)", ""),
        ("int_mod(-7,2,x)", "-1"),
        ("int_mod(7,-4,x)", "3"),
        ("int_pow(x,2,4)", "-2 2"),
        ("int_pow(x,-1,0)", "-3 -2 2 3"),
        ("int_pow(0,0,x)", "1"),
        ("int_pow(-1,x,-1)", "-3 -1 1 3"),
        ("int_times(x,x,9)", "-3 3"),
        ("int_abs(x,1)", "-1 1"),
        ("int_plus(x,1,3)", "2"),
        ("int_max(x,2,2)", "-3 -2 -1 0 1 2"),
        ("int_min(x,2,2)", "2 3"),
        ("int_lt(1,x)", "2 3"),
        ("int_le(3,x)", "3"),
        ("int_ne_reif(x,1,false)", "1"),
        ("int_lin_le_reif([2],[x],3,false)", "2 3"),
        ("int_lt_imp(2,x,true)", "3"),
        ("int_lin_eq([2,1],[x,x],-6)", "-2"),
        ("int_lin_ne_reif([1],[x],0,false)", "0"),
        ("set_in(x,{-9,0,2})", "0 2"),
        ("array_int_element(x,[5,6,5],5)", "1 3"),
        ("array_var_bool_element(x,[true,false],false)", "2"),
        ("array_int_maximum(x,[1,2,-1])", "2"),
        ("array_int_minimum(x,[1,2,-1])", "-1"),
        ("array_int_maximum(x,[])", ""),
        ("bool_lin_eq([2,1],[true,false],x)", "2"),
        ("bool_and(true,false,b)", "0"),
        ("bool_or(true,false,b)", "1"),
        ("bool_xor(true,true,b)", "0"),
        ("bool_xor(true,b)", "0"),
        ("bool_not(false,b)", "1"),
        ("bool_lt(b,true)", "0"),
        ("bool_le(true,b)", "1"),
        ("bool_eq_reif(false,false,b)", "1"),
        ("array_bool_and([],b)", "1"),
        ("array_bool_or([],b)", "0"),
        ("array_bool_xor([true,true,b])", "1"),
        ("bool_clause([false],[b])", "0"),
        ("bool_clause_reif([false],[true],b)", "0"),
        ("puzzlesat_circuit([2,3,x],1)", "1"),
        ("puzzlesat_circuit([1,0,3,x],0)", ""),
        ("puzzlesat_inverse([1,0],1,[x,1],0)", "2"),
        ("puzzlesat_table([1,x],[1,2,2,3,1,-1])", "-1 2"),
        ("puzzlesat_regular([x,1],2,[2,1,0,1],1,{2})", "2"),
        ("fzn_global_cardinality([1,1,2],[1],[x])", "2"),
        ("fzn_cumulative([0,x,2],[2,1,0],[2,1,9],2)", "-3 -2 -1 2 3"),
        ("fzn_cumulative([0,1],[2,2],[1,1],x)", "2 3"),
        ("puzzlesat_disjunctive([-1,x,0],[3,2,0])", "-3 2 3"),
        ("puzzlesat_connected([true,b,true],[1,2,2,3],[true,true])", "1"),
        ("puzzlesat_connected([true,true],[1,2],[b])", "1"),
        ("fzn_all_different_int([x,-3,-2,-1,0,2])", "1 3"),
    ] {
        let tie = if constraint.contains(",b")
            || constraint.contains("(b")
            || constraint.contains("[b")
        {
            "constraint bool2int(b,x);"
        } else {
            ""
        };
        let text = format!(
            "var -3..3: x :: output_var; var bool: b; {tie} constraint {constraint}; solve satisfy;"
        );
        assert_eq!(outputs(&text).iter().flatten().join(" "), expected, "{constraint}");
    }
}

#[test]
fn random_programs_have_the_backtrackers_solutions() {
    let cases = std::env::var("PROPTEST_CASES").map_or(1500, |cases| cases.parse().unwrap());
    let mut by_solutions = [0; 2];
    for seed in 0..cases {
        let text = super::random::program(&mut ChaCha8Rng::seed_from_u64(seed), seed % 10 == 0);
        let mut program = Program::read(&text).unwrap();
        let (bounds, budget, mut best) = (program.declared_bounds(), Budget::default(), None);
        if let Some(objective) = program.objective {
            let first = &mut |values: &[i64]| {
                Err(Halt::Enough).inspect_err(|_| best = Some(values[objective.variable]))
            };
            _ = program.backtrack(&bounds, budget, first);
            assert_eq!(optimum(&text), (best, Ok(())), "{text}");
        }
        program.objective = None;
        let expected = collect(&program, |visit| program.backtrack(&bounds, budget, visit));
        if expected.len() < 700 {
            assert_eq!(outputs(&text), expected, "{text}");
        }
        by_solutions[expected.len().min(1)] += 1;
    }
    assert!(by_solutions.iter().all(|&count| count > cases / 5), "{by_solutions:?}");
}

#[test]
fn wide_numbers_are_multiplied_and_divided() {
    let wide = "var 2..3000000: x :: output_var; var -3000000..3000000: y :: output_var;";
    for (constraints, expected) in [
        ("int_times(x,y,-1022117)", vec![vec![1009, -1013], vec![1013, -1009], vec![1022117, -1]]),
        ("int_div(y,x,-1499999); constraint int_mod(y,x,-1)", vec![vec![2, -2999999]]),
        ("int_pow(y,3,-1000000000); constraint int_abs(y,x)", vec![vec![1000, -1000]]),
    ] {
        let found = outputs(&format!("{wide} constraint {constraints}; solve satisfy;"));
        assert_eq!(Vec::from_iter(found), expected, "{constraints}");
    }
}

#[test]
fn many_solutions_come_once_each() {
    let text = "var 1..30: x :: output_var; var 1..30: y :: output_var; var 1..30: z; constraint int_lt(x,z); solve satisfy;";
    assert_eq!(outputs(text).len(), 29 * 30);
    let program = Program::read(text).unwrap();
    assert_eq!(collect(&program, |visit| program.race(Run::default(), visit)).len(), 29 * 30);
}

#[test]
fn an_unbounded_integer_leads_to_no_false_claim() {
    let is_undecided = |(_, end): &(_, Result<(), Halt>)| matches!(end, Err(Halt::Undecided(_)));
    assert!(is_undecided(&optimum("var int: x; solve maximize x;")));
    // The only solutions lie beyond 32 bits.
    let beyond = "var int: x; var bool: b; constraint int_lt_reif(x,-5000000000,b); var bool: c; constraint int_lt_reif(5000000000,x,c); constraint bool_or(b,c,true); solve minimize b;";
    assert!(is_undecided(&optimum(beyond)) && optimum(beyond).0.is_none());
    assert_eq!(
        optimum("var int: x; constraint int_le(5000000000,x); solve minimize x;"),
        (Some(5_000_000_000), Ok(()))
    );
    assert_eq!(
        optimum("var int: x; constraint int_lt(x,0); constraint int_lt(0,x); solve minimize x;"),
        (None, Ok(()))
    );
    assert_eq!(
        outputs("var int: x :: output_var; constraint int_times(x,x,49); solve satisfy;").len(),
        2
    );
}

#[test]
fn an_error_names_its_line_and_its_cause() {
    let crowd = (0..4000).map(|it| format!("x{it}")).collect_vec();
    let declarations = crowd.iter().map(|name| format!("var 1..4000: {name};")).join("");
    let too_large =
        format!("{declarations}constraint fzn_all_different_int([{}]);", crowd.join(","));
    for (item, cause) in [
        ("var 0.0..1.0: f;", "`f` is a float variable"),
        ("var set of 1..3: s;", "`s` is a set variable"),
        ("constraint cumulative([x]);", "no predicate `cumulative`"),
        ("constraint int_eq(x);", "no predicate `int_eq` that takes 1 argument"),
        ("constraint int_eq(x,y);", "`y` is not declared"),
        ("constraint bool_clause([x],[]);", "`x` must be a Boolean"),
        ("constraint int_lin_le([x],[x],1);", "`x` must be a constant"),
        ("constraint int_lin_le([1,2],[x],1);", "2 weights for 1 variable"),
        ("constraint x < 3;", "is not FlatZinc"),
        ("var 1..3: x;", "declared twice"),
        ("var 0..9223372036854775807: y;", "beyond the limit"),
        (&format!("constraint p({}", "[".repeat(1000)), "nested too deeply"),
        (&too_large, "the largest constraint is `fzn_all_different_int`"),
    ] {
        let text = format!("var 1..3: x; % ;\n/* \n */ {item}\nsolve satisfy;");
        let translated = |program: Program| {
            program.translate(&program.declared_bounds(), Encoding::Frozen).map(drop)
        };
        let error = Program::read(&text).and_then(translated).unwrap_err();
        assert!(error.line() == Some(3) && error.cause().contains(cause), "{error}");
    }
}

#[test]
fn spaces_and_comments_may_stand_anywhere() {
    let text = "array [ 1 .. 2 ] of int : w = [ 1 , 1 , ] ;\nvar 1 .. 2 : x::output_var ;\nconstraint\n int_lin_eq ( w , % both\n [ x , x ] , 4 ) :: mzn_constraint_name ( \"a; % \\\"b\" ) ;\nsolve\tsatisfy ;";
    assert_eq!(outputs(text), Outputs::from([vec![2]]));
}
