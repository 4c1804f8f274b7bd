//! `explain`: why a puzzle has no solution or several, or how a proper one is solved.

use itertools::Itertools;
use serde_json::{Value, json};

use super::Verb;
use super::path::tell_path;
use crate::budget::Halt;
use crate::cli::job::{Batch, Job};
use crate::cli::settings::Format;
use crate::cli::status::Status;
use crate::diagnosis::{Additions, Fact, Inquiry, Mend, additions, mends, minimal_conflict};
use crate::paint::Tone;
use crate::puzzles::{Question, Symmetry};
use crate::search::Solution;
use crate::text::{counted, grouped, listed};

/// Solutions that are looked at. With no more than this, a smallest set of clues can be proved.
const SAMPLE: usize = 1000;
/// So few matches of a payment are shown whole.
const SHOWN: usize = 5;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Explain {
    /// Suggest Sudoku clues only in sets that keep this symmetry
    #[arg(long, value_enum, default_value_t)]
    symmetry: Symmetry,
}

impl Verb for Explain {
    fn question(&self, _: &Batch) -> Question {
        Question::Unique
    }

    fn answer(&self, job: &mut Job) -> Result<Status, Halt> {
        let mut inquiry = job.puzzle.inquiry(job.engine_name, job.run)?;
        let known = inquiry.solutions(&[], SAMPLE + 1)?;
        known.iter().try_for_each(|solution| job.vet(solution))?;
        let (status, fields) = match &known[..] {
            [] => (Status::NONE, unsolvable(job, &mut inquiry)?),
            [solution] => (Status::yes("unique"), proper(job, &mut inquiry, solution)?),
            _ => (Status::no("multiple"), self.ambiguous(job, &mut inquiry, &known)?),
        };
        Ok(job.reply.verdict(status, || fields))
    }
}

/// Writes a paragraph of `text` at once, since the next may take a while.
fn tell(job: &mut Job, paragraph: &str) {
    if job.batch.format == Format::Text {
        job.reply.page.text.extend(["\n", paragraph]);
        job.reply.page.flush();
    }
}

fn unsolvable(job: &mut Job, inquiry: &mut Inquiry) -> Result<Value, Halt> {
    job.say_none(job.puzzle.why_none().as_deref());
    let conflict = minimal_conflict(inquiry)?;
    let names = conflict.iter().map(|&clue| inquiry.clues[clue].name.clone()).collect_vec();
    match names.len() {
        0 => tell(job, "The rules allow none, whatever the clues.\n"),
        1 => tell(job, &format!("One clue rules it out alone: {}.\n", names[0])),
        count => tell(
            job,
            &listed(&format!("These {count} clues conflict, and none of them is spare:"), &names),
        ),
    }
    let near_misses = job.puzzle.near_misses(job.engine_name, job.run)?;
    if !near_misses.is_empty() {
        tell(job, &(near_misses.join("\n") + "\n"));
    }
    let mends = mends(inquiry, &conflict)?;
    let change = |mend: &Mend| Some(inquiry.clues[mend.clue].changes[mend.change?].as_str());
    for mends in mends.chunk_by(|a, b| a.is_unique == b.is_unique) {
        let of_clue = |mends: &[Mend]| {
            let (name, changes) =
                (&inquiry.clues[mends[0].clue].name, mends.iter().filter_map(change).collect_vec());
            let removal = mends[0].change.is_none().then(|| format!("  Remove {name}.\n"));
            removal.unwrap_or_default()
                + &if changes.is_empty() {
                    String::new()
                } else {
                    listed(&format!("  Change {name} to:"), changes)
                }
        };
        let result = if mends[0].is_unique { "exactly one solution" } else { "several solutions" };
        tell(
            job,
            &format!(
                "Any one of these gives {result}:\n{}",
                mends.chunk_by(|a, b| a.clue == b.clue).map(of_clue).join("")
            ),
        );
    }
    if mends.is_empty() && near_misses.is_empty() && !conflict.is_empty() {
        tell(job, "No single clue's removal or change mends it, so at least two are at fault.\n");
    }
    let mend = |mend: &Mend| json!({"clue": inquiry.clues[mend.clue].name, "change": change(mend), "unique": mend.is_unique});
    Ok(
        json!({"conflict": names, "mends": mends.iter().map(mend).collect_vec(), "near_misses": near_misses}),
    )
}

fn proper(job: &mut Job, inquiry: &mut Inquiry, solution: &Solution) -> Result<Value, Halt> {
    job.reply.say(Tone::Good, "Exactly one solution.");
    if matches!(job.batch.format, Format::Text | Format::Json) {
        job.show(solution, None)?;
    }
    let mut fields = tell_path(job, solution)?;
    let redundant =
        inquiry.redundant()?.into_iter().map(|clue| inquiry.clues[clue].name.clone()).collect_vec();
    match redundant.len() {
        0 => tell(job, "No clue is redundant.\n"),
        count => tell(
            job,
            &listed(
                &format!("{} could go, each alone, and leave it unique:", counted(count, "clue")),
                &redundant,
            ),
        ),
    }
    fields["redundant"] = json!(redundant);
    Ok(fields)
}

impl Explain {
    fn ambiguous(
        &self,
        job: &mut Job,
        inquiry: &mut Inquiry,
        known: &[Solution],
    ) -> Result<Value, Halt> {
        let puzzle = job.puzzle;
        let groups = puzzle.clue_groups(known[0].len(), self.symmetry)?;
        let is_complete = known.len() <= SAMPLE;
        let count = if is_complete {
            Some(known.len().into())
        } else {
            job.engine()?.count_if_cheap(job.run)
        };
        let many = count.as_ref().map_or(format!("over {}", grouped(SAMPLE)), grouped);
        job.reply.say(Tone::Bad, &format!("Not unique: there are {many} solutions."));
        if puzzle.warns_of_ambiguity() && known.len() <= SHOWN {
            known
                .iter()
                .for_each(|solution| tell(job, &puzzle.draw(solution, None, job.batch.paint)));
        }
        let shared = inquiry.backbone(known)?;
        tell(job, &puzzle.draw_shared(&shared, job.batch.paint));
        let Additions { facts, is_smallest } = additions(inquiry, &groups, known, is_complete)?;
        let described =
            |facts: &[Fact]| facts.iter().map(|&fact| puzzle.describe(fact)).collect_vec();
        let quality = if is_smallest {
            "No fewer will do."
        } else {
            "None of these is spare, but this is not proved to be the smallest set."
        };
        let label = format!("To leave one solution, add {}:", counted(facts.len(), "clue"));
        tell(job, &format!("{}{quality}\n", listed(&label, described(&facts))));
        let is_shared =
            |variable: &usize| shared.binary_search_by_key(variable, |fact| fact.variable).is_ok();
        let differing = (0..known[0].len()).filter(|variable| !is_shared(variable));
        Ok(json!({
            "count": count.as_ref().map_or(known.len().to_string(), ToString::to_string),
            "exact": count.is_some(),
            "shared": described(&shared),
            "differing": differing.map(|variable| puzzle.subject(variable)).collect_vec(),
            "additions": described(&facts),
            "smallest": is_smallest,
        }))
    }
}
