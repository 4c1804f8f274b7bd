//! The part of `explain` that tells how a person solves a proper puzzle.

use itertools::Itertools;
use serde_json::{Value, json};

use super::hint::lesson_json;
use super::rate::{rating_json, rating_sentence};
use crate::budget::Halt;
use crate::cli::job::Job;
use crate::cli::settings::Format;
use crate::paint::Tone;
use crate::puzzles::Rating;
use crate::text::{counted, wrapped};

/// Writes the path in `text`, and gives its JSON fields. A puzzle without a coach has neither.
pub(super) fn tell_path(job: &mut Job, solution: &[u32]) -> Result<Value, Halt> {
    let (puzzle, paint) = (job.puzzle, job.batch.paint);
    let (Ok(coach), Format::Text | Format::Json) = (puzzle.coach(), job.batch.format) else {
        return Ok(json!({}));
    };
    let lessons = coach.lessons(&[], solution, usize::MAX, job.run.budget)?;
    let rating = lessons.iter().fold(Rating::SOLVED, |rating, lesson| rating.with(lesson.rating));
    if job.batch.format == Format::Text && !lessons.is_empty() {
        job.reply.line(&format!(
            "\nA person solves it in {}, taking the easiest each time:",
            counted(lessons.len(), "step")
        ));
        for (number, lesson) in (1..).zip(&lessons) {
            let Rating { technique, difficulty, .. } = lesson.rating;
            let name = paint.apply(Tone::Strong, format_args!("{technique} ({difficulty})"));
            job.reply.page.text += &format!("{number:>3}. {name}\n{}", wrapped(&lesson.reason, 5));
        }
        job.reply.say(Tone::Good, &format!("\n{}", rating_sentence(rating)));
    }
    let mut fields = rating_json(rating);
    fields["path"] = lessons.iter().map(|lesson| lesson_json(puzzle, lesson)).collect_vec().into();
    Ok(fields)
}
