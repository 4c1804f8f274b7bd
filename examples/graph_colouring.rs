//! Colours the Petersen graph with as few colours as can be, and proves that fewer will not do.

use puzzlesat::{Constraint, Error, Model};

fn colourings(colours: i64) -> Model {
    let mut model = Model::new();
    let nodes: Vec<_> = (0..10).map(|node| model.int(format!("n{node}"), 1..=colours)).collect();
    for i in 0..5 {
        // The outer ring, a spoke, and the inner star.
        for [a, b] in [[i, (i + 1) % 5], [i, i + 5], [i + 5, (i + 2) % 5 + 5]] {
            model.require(Constraint::all_different([nodes[a], nodes[b]]));
        }
    }
    model
}

fn main() -> Result<(), Error> {
    for colours in 2.. {
        let model = colourings(colours);
        if let Some(solution) = model.solve()? {
            println!("{colours} colours: {:?} ways, such as {solution}", model.count()?);
            break;
        }
        let steps = model.prove()?.refutation().lines().count();
        println!("{colours} colours: impossible, by a checked proof of {steps} steps");
    }
    Ok(())
}
