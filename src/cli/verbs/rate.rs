//! `rate`: how hard a puzzle is for a person.

use serde_json::{Value, json};

use super::Verb;
use crate::budget::Halt;
use crate::cli::job::{Batch, Job};
use crate::cli::settings::Format;
use crate::cli::status::Status;
use crate::paint::Tone;
use crate::puzzles::{Question, Rating};
use crate::search::{Uniqueness, uniqueness};

pub(super) struct Rate;

impl Verb for Rate {
    fn question(&self, _: &Batch) -> Question {
        Question::Unique
    }

    fn answer(&self, job: &mut Job) -> Result<Status, Halt> {
        let coach = job.puzzle.coach()?;
        let solution = match uniqueness(&*job.engine()?, job.run)? {
            Uniqueness::None => return Ok(job.no_solution("none", json!({}))),
            Uniqueness::Unique(solution) => solution,
            Uniqueness::Multiple(pair) => {
                pair.iter().try_for_each(|solution| job.vet(solution))?;
                job.reply.say(
                    Tone::Bad,
                    "Not unique, so it has no rating. `explain` shows how to mend it.",
                );
                return Ok(job.reply.verdict(Status::no("multiple"), || json!({})));
            }
        };
        job.vet(&solution)?;
        let (rating, status) = (coach.rate(&solution, job.run.budget)?, Status::yes("rated"));
        match job.batch.format {
            Format::Json => job.reply.json(status, rating_json(rating)),
            Format::Text => job.reply.say(Tone::Good, &rating_sentence(rating)),
            _ => job.reply.line(&rating.to_string()),
        }
        Ok(status)
    }
}

pub(super) fn rating_sentence(rating: Rating) -> String {
    let Rating { difficulty, technique, is_estimate } = rating;
    let grade = difficulty.grade().as_str();
    match rating {
        Rating::SOLVED => format!("Rated {difficulty}: it is already solved."),
        _ if is_estimate => format!(
            "Rated about {difficulty}, {grade}. This is an estimate, since the techniques run out."
        ),
        _ => format!("Rated {difficulty}, {grade}. Hardest step: {technique}."),
    }
}

pub(in crate::cli) fn rating_json(rating: Rating) -> Value {
    json!({
        "rating": rating.difficulty.points(),
        "grade": rating.difficulty.grade().as_str(),
        "technique": rating.technique,
        "estimate": rating.is_estimate,
    })
}
