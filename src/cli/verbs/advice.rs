//! What `solve` and `unique` say around an answer.

use crate::cli::job::Job;
use crate::cli::settings::Format;
use crate::error::Result;
use crate::paint::Tone;
use crate::search::Solution;
use crate::text::{grouped, wrapped};

pub(super) fn say_reading(job: &mut Job) {
    if let Some(sentence) = job.puzzle.advice().and_then(|advice| advice.reading()) {
        job.reply.say(Tone::Faint, wrapped(sentence, 0).trim_end());
    }
}

/// A solution to show in place of the one that the engine found first.
pub(super) fn simpler(job: &Job, solution: &[u32]) -> Result<Option<Solution>> {
    let Some(advice) = job.puzzle.advice() else { return Ok(None) };
    job.vet(solution)?;
    Ok(advice.simpler(solution, job.run))
}

/// `solution`, or `shortest solution` where only the best answers count.
pub(super) fn solution_noun(job: &Job) -> String {
    let superlative = job.puzzle.advice().and_then(|advice| advice.superlative());
    superlative.map_or("solution".into(), |superlative| format!("{superlative} solution"))
}

/// `the only solution`, or words that do not hide the rivals of a best answer.
pub(super) fn the_only(job: &Job) -> String {
    let noun = solution_noun(job);
    let Some(advice) = job.puzzle.advice().filter(|advice| advice.superlative().is_some()) else {
        return format!("the only {noun}");
    };
    match advice.count_without_objective(job.run) {
        Some(count) if count == 1u8.into() => format!("the {noun}, and nothing else matches"),
        Some(count) => format!("the only {noun}, of {} that match", grouped(count)),
        None => format!("the only {noun}; others may match less well"),
    }
}

pub(super) fn suggest_instead(job: &mut Job) {
    if let Some(sentence) = job.puzzle.advice().and_then(|advice| advice.instead_of_none(job.run)) {
        remark(job, &sentence);
    }
}

/// A caution that the user must see in any format.
pub(super) fn remark(job: &mut Job, sentence: &str) {
    match job.batch.format {
        Format::Text => job.reply.say(Tone::Marked, sentence),
        _ => job.reply.tell("note", sentence),
    }
}
