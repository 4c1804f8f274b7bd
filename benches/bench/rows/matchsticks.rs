//! Generating matchstick puzzles, as the sticks and the terms grow.

use super::Row;
use crate::contender::Contender;
use crate::race::Race;

const PUZZLES: usize = 1000;

pub(super) fn rows() -> Vec<Row> {
    let row = Row::new("Generate 1,000 matchstick puzzles: 6 digits, 6 terms, 6 sticks", |_| {
        let others = [(6, 1), (6, 12), (2, 6), (60, 6)];
        let race = Race::of(generate(6, 6));
        Ok(others.into_iter().fold(race, |race, (terms, sticks)| {
            race.against(generate(terms, sticks).named(&format!("{terms} terms, move {sticks}")))
        }))
    });
    vec![row]
}

fn generate(terms: usize, sticks: usize) -> Contender {
    let arguments = format!(
        "generate matchstick -n {PUZZLES} --digits 6 --terms {terms} --move {sticks} --seed 1 --threads 1"
    );
    Contender::puzzlesat(&arguments).tested(move |output| {
        output.lines().filter(|line| line.split(['+', '-']).count() == terms).count() == PUZZLES
    })
}
