//! A week's roster: two of three staff each day, granting as many wishes as can be.

use std::time::Duration;

use puzzlesat::{Constraint, Error, Model, Sum};

const STAFF: [&str; 3] = ["cook", "baker", "porter"];
const DAYS: [&str; 5] = ["Mon", "Tue", "Wed", "Thu", "Fri"];

fn main() -> Result<(), Error> {
    let mut model = Model::new();
    model.set_time_limit(Duration::from_secs(10));
    let works = STAFF.map(|who| DAYS.map(|day| model.bool(format!("{who} on {day}"))));
    let [cook, baker, porter] = works;

    for day in 0..DAYS.len() {
        model.require(Sum::of(works.map(|week| week[day])).equals(2));
    }
    for (who, week) in STAFF.iter().zip(works) {
        model.clue(format!("the {who} works at most 4 days"), Sum::of(week).at_most(4));
    }
    model.clue("the cook is away on Mon and Tue", Constraint::all([!cook[0], !cook[1]]));
    // Each of these is a day that somebody would rather have off.
    model.minimise(Sum::of([baker[0], baker[4], porter[2], porter[3], cook[3]]));

    for roster in model.solutions() {
        let roster = roster?;
        println!("A best roster:");
        for (who, week) in STAFF.iter().zip(works) {
            let days = DAYS.iter().zip(week).filter(|&(_, shift)| roster.bool(shift) == Ok(true));
            println!("  {who}: {}", days.map(|(day, _)| *day).collect::<Vec<_>>().join(" "));
        }
    }

    model.clue("the porter is away on Tue", !porter[1]);
    if let Some(conflict) = model.conflict()? {
        println!("These cannot all hold: {}", conflict.join("; "));
    }
    Ok(())
}
