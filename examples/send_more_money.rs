//! SEND + MORE = MONEY: each letter is a different digit, and no word starts with 0.

use puzzlesat::{Constraint, Error, Int, Model, Sum, Uniqueness};

fn main() -> Result<(), Error> {
    let mut model = Model::new();
    let letters = ["S", "E", "N", "D", "M", "O", "R", "Y"].map(|name| model.int(name, 0..=9));
    let [s, e, n, d, m, o, r, y] = letters;
    let word = |digits: &[Int]| digits.iter().fold(Sum::default(), |sum, &digit| sum * 10 + digit);

    model.require(Constraint::all_different(letters));
    model.require(Constraint::all([!s.is(0), !m.is(0)]));
    model.require((word(&[s, e, n, d]) + word(&[m, o, r, e])).equals(word(&[m, o, n, e, y])));

    match model.unique()? {
        Uniqueness::Unique(solution) => println!("The only solution: {solution}"),
        other => println!("Not a proper puzzle: {other:?}"),
    }
    Ok(())
}
