//! The sentence that gives a verb's answer in `text`.

use itertools::Itertools;

use super::Renderer;
use crate::app::cli::messages::with_flag_names;
use crate::app::commands::{Details, Job, Report, Status, Verb};
use crate::base::style::Tone;
use crate::base::text::{counted, grouped};

impl Renderer<'_, '_, '_> {
    /// `caveats` are taken into the verdict's own line, if there is one.
    pub(super) fn verdict(&mut self, job: &Job, report: &Report, caveats: &mut Vec<String>) {
        let mut qualified =
            |sentence: String| [sentence].into_iter().chain(caveats.drain(..)).join(" ");
        let reason = report.reason.as_deref().unwrap_or_default();
        let solutions =
            || counted(report.count.as_deref().unwrap_or("0"), &job.puzzle.solution_noun());
        let (tone, sentence) = match (job.verb, report.status, &report.details) {
            (_, Status::Invalid | Status::Fault, _) | (Verb::Explain { .. }, Status::None, _) => {
                return;
            }
            (_, Status::None, _) => {
                return self
                    .paragraph(Tone::Bad, &qualified(none_sentence(report.reason.as_deref())));
            }
            (Verb::Count { .. }, ..) if report.exact == Some(false) => {
                (Tone::Marked, format!("At least {}: {reason}.", solutions()))
            }
            (_, Status::Unknown, Details::Engines { .. }) => (
                Tone::Marked,
                format!("Unknown: the engines agree as far as they went, but {reason}."),
            ),
            (_, Status::Unknown, _) => (Tone::Marked, format!("Unknown: {reason}.")),
            (Verb::Count { .. }, ..) => (
                Tone::Good,
                format!("{}{}.", solutions(), if job.is_share() { " in this share" } else { "" }),
            ),
            (Verb::Solve { .. }, ..) => match (report.more, report.exact) {
                (Some(false), _) => (Tone::Good, format!("This is {}.", the_only(job, report))),
                (Some(true), _) => (Tone::Marked, more_sentence(job, report)),
                (_, Some(true)) => (Tone::Plain, format!("\n{} in all.", solutions())),
                (_, Some(false)) => (
                    Tone::Plain,
                    format!("\n{} shown, which is the limit; there may be more.", solutions()),
                ),
                (None, None) => return,
            },
            (Verb::Unique {}, ..) => return self.uniqueness(job, report, qualified),
            (Verb::Check { .. }, Status::Wrong, _) => (Tone::Bad, format!("Wrong: {reason}.")),
            (Verb::Check { .. }, ..) => match report.answers_checked {
                1 => (Tone::Good, "Valid: this is a solution.".into()),
                count => {
                    (Tone::Good, format!("Valid: all {} answers are solutions.", grouped(count)))
                }
            },
            (_, Status::Differ, Details::Engines { .. }) => {
                (Tone::Bad, format!("The engines differ: {reason}."))
            }
            (_, _, Details::Engines { engines }) => match engines[0].count.as_str() {
                "0" => (Tone::Good, "The engines agree that there is no solution.".into()),
                count => {
                    (Tone::Good, format!("The engines agree on {}.", counted(count, "solution")))
                }
            },
            (Verb::Rate { .. }, Status::Multiple, _) => (
                Tone::Bad,
                "Not unique, so it has no rating. `explain` shows how to repair it.".into(),
            ),
            (Verb::Hint { .. }, Status::Solved, _) => {
                (Tone::Good, "Solved: nothing is left to do.".into())
            }
            _ => return,
        };
        self.say(tone, &with_flag_names(&qualified(sentence)));
    }

    fn uniqueness(&mut self, job: &Job, report: &Report, qualified: impl FnOnce(String) -> String) {
        let [first, second] = &report.witnesses[..] else {
            self.say(Tone::Good, &qualified(format!("Unique: this is {}.", the_only(job, report))));
            return report.witnesses.iter().for_each(|only| self.text_solution(job, only));
        };
        let noun = job.puzzle.solution_noun();
        self.say(
            Tone::Bad,
            &qualified(format!("Not unique. Here are two {noun}s, with their differences marked.")),
        );
        for (heading, solution, other) in
            [("\nOne solution", first, second), ("\nAnother", second, first)]
        {
            self.line(heading);
            self.out.text += &job.puzzle.draw(solution, Some(other), self.styler);
        }
    }
}

pub(in crate::app::cli) fn none_sentence(why: Option<&str>) -> String {
    why.map_or("No solution.".into(), |why| format!("No solution; {why}."))
}

pub(super) fn more_sentence(job: &Job, report: &Report) -> String {
    let how_many = match &report.count {
        Some(count) => format!("this is one of {}", grouped(count)),
        None => "`count` says how many".into(),
    };
    format!(
        "There are more {}s: {how_many}, and `solve --all` lists them.",
        job.puzzle.solution_noun()
    )
}

/// `the only solution`, or words that do not hide the rivals of a best answer.
fn the_only(job: &Job, report: &Report) -> String {
    let noun = job.puzzle.solution_noun();
    match report.rivals.as_deref() {
        _ if job.puzzle.objective().is_none() => format!("the only {noun}"),
        Some("1") => format!("the {noun}, and nothing else matches"),
        Some(count) => format!("the only {noun}, of {} that match", grouped(count)),
        None if job.puzzle.advice().is_none() => format!("the only {noun}"),
        None => format!("the only {noun}; others may match less well"),
    }
}
