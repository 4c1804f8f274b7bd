//! Connectivity by lazy cuts, which the solver uses, against the static encoding, which `dimacs` writes.

use std::time::{Duration, Instant};

use itertools::{Itertools, iproduct};
use puzzlesat::{Constraint, ErrorKind, Model, Uniqueness};

use crate::Result;
use crate::slitherlink::Slitherlink;

const SIDES: [usize; 4] = [10, 20, 30, 50];
const SEEDS: u64 = 3;
const STATEMENTS: [(&str, Statement); 2] =
    [("one loop", Slitherlink::as_loop), ("two connected sets", Slitherlink::as_areas)];

type Statement = fn(&Slitherlink) -> Model;

pub(crate) fn run(limit: Duration) -> Result<()> {
    println!("| Slitherlink | Stated as | Lazy cuts | Static | Ratio |\n|---|---|--:|--:|--:|");
    for side in SIDES {
        let puzzles: Vec<_> =
            (1..=SEEDS).map(|seed| Slitherlink::generate(side, seed)).try_collect()?;
        for (title, state) in STATEMENTS {
            let (mut seconds, mut is_cut_short) = ([0.0; 2], [false; 2]);
            for (puzzle, way) in iproduct!(&puzzles, 0..2) {
                let mut model = state(puzzle);
                if way == 1 {
                    model = of_dimacs(&model.dimacs()?)?;
                }
                model.set_time_limit(limit);
                let start = Instant::now();
                match model.unique() {
                    Ok(Uniqueness::Unique(_)) => {}
                    Err(error) if error.kind() == ErrorKind::OutOfTime => is_cut_short[way] = true,
                    _ => return Err("a puzzle was not found to be unique".into()),
                }
                seconds[way] += start.elapsed().as_secs_f64() / SEEDS as f64;
            }
            let [lazy, fixed] = seconds;
            let [lazy_bound, bound] = is_cut_short.map(|is_cut| if is_cut { "over " } else { "" });
            let ratio = if is_cut_short[0] {
                String::new()
            } else {
                format!("{bound}{:.1}x", fixed / lazy)
            };
            println!(
                "| {side}x{side} | {title} | {lazy_bound}{lazy:.4} s | {bound}{fixed:.4} s | {ratio} |"
            );
        }
    }
    Ok(())
}

/// A model that has only the formula's clauses, so that the same solver runs on them.
fn of_dimacs(text: &str) -> Result<Model> {
    let numbers = |start: &str| -> Result<Vec<usize>> {
        let line =
            text.lines().find_map(|line| line.strip_prefix(start)).ok_or("a line is missing")?;
        Ok(line.split_whitespace().map(str::parse).try_collect()?)
    };
    let (shown, mut model) = (numbers("c p show")?, Model::new());
    let variable =
        |number| if shown.contains(&number) { model.bool("shown") } else { model.helper_bool() };
    let variables = (1..=numbers("p cnf")?[0]).map(variable).collect_vec();
    for line in text.lines().filter(|line| !line.starts_with(['c', 'p'])) {
        let clause: Vec<isize> = line.split_whitespace().map(str::parse).try_collect()?;
        model.require(Constraint::any(clause.into_iter().filter(|&lit| lit != 0).map(|lit| {
            let variable = variables[lit.unsigned_abs() - 1];
            if lit > 0 { variable } else { !variable }
        })));
    }
    Ok(model)
}
