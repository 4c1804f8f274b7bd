//! `--format text`: reports for people.

use itertools::Itertools;

use super::Renderer;
use crate::cli::with_flag_names;
use crate::commands::{
    Details, Differences, EngineRun, HintReport, Job, Rating, Report, Status, Verb,
};
use crate::family::Hint;
use crate::style::Tone;
use crate::text::{aligned, counted, grouped, printable, wrapped};

impl Renderer<'_, '_, '_> {
    pub(super) fn text_heading(&mut self, job: &Job) {
        if matches!(job.verb, Verb::Cnf {}) {
            return;
        }
        let place = (self.place)().filter(|_| !self.is_lone).map(|place| printable(&place) + ": ");
        let engine = job.verb.uses_one_engine().then(|| {
            self.styler.apply(Tone::Faint, format_args!(" ({} engine)", job.engine_name.as_str()))
        });
        let title = self.styler.apply(Tone::Strong, job.puzzle.title());
        self.separate();
        self.line(&[place, Some(title), engine].into_iter().flatten().join(""));
        if let Some(reading) = job.puzzle.advice().and_then(|advice| advice.reading()) {
            self.paragraph(Tone::Faint, reading);
        }
        if let Verb::Solve { .. } = job.verb {
            self.out.text += &job.puzzle.preface(self.styler);
        }
    }

    pub(super) fn text_solution(&mut self, job: &Job, solution: &[u32]) {
        if job.verb.is_listing() {
            self.line(&format!("\nSolution {}", grouped(self.solutions_written)));
        }
        self.out.text += &job.puzzle.draw(solution, None, self.styler);
    }

    pub(super) fn text_report(&mut self, job: Option<&Job>, report: &Report) {
        if let Some(job) = job {
            self.findings(job, report);
            self.verdict(job, report);
        }
        if let (Some(error), false) = (&report.error, self.is_lone) {
            if job.is_none() {
                self.separate();
            }
            self.say(Tone::Bad, &format!("Invalid: {}", printable(&with_flag_names(error))));
        }
        report.notes.iter().for_each(|note| self.say(Tone::Marked, &with_flag_names(note)));
    }

    fn findings(&mut self, job: &Job, report: &Report) {
        match &report.details {
            Details::Unsolvable(found) => self.explain_none(job, found),
            Details::Proper(found) => self.explain_one(job, report, found),
            Details::Ambiguous(found) => self.explain_several(job, report, found),
            Details::Hint(hint) => self.hint(job, hint),
            Details::Differences(found) => self.differences(report, found),
            Details::Rating(rating) => self.say(Tone::Good, &rating_sentence(rating)),
            Details::Engines { engines } => self.engines(engines),
            Details::Formula { dimacs } => self.formula(dimacs),
            Details::Generated { .. } | Details::None {} => {}
        }
    }

    fn verdict(&mut self, job: &Job, report: &Report) {
        let reason = report.reason.as_deref().unwrap_or_default();
        let solutions =
            || counted(report.count.as_deref().unwrap_or("0"), &job.puzzle.solution_noun());
        let (tone, sentence) = match (job.verb, report.status, &report.details) {
            (_, Status::Invalid | Status::Fault, _) | (Verb::Explain { .. }, Status::None, _) => {
                return;
            }
            (_, Status::None, _) => {
                return self.paragraph(Tone::Bad, &none_sentence(report.reason.as_deref()));
            }
            // Words would spoil a stream of DIMACS.
            (Verb::Cnf {}, Status::Unknown, _) => return self.tell("note", reason),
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
            (Verb::Unique {}, ..) => return self.uniqueness(job, report),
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
            (Verb::Rate {}, Status::Multiple, _) => (
                Tone::Bad,
                "Not unique, so it has no rating. `explain` shows how to repair it.".into(),
            ),
            (Verb::Hint { .. }, Status::Solved, _) => {
                (Tone::Good, "Solved: nothing is left to do.".into())
            }
            _ => return,
        };
        self.say(tone, &with_flag_names(&sentence));
    }

    fn uniqueness(&mut self, job: &Job, report: &Report) {
        let [first, second] = &report.witnesses[..] else {
            self.say(Tone::Good, &format!("Unique: this is {}.", the_only(job, report)));
            return report.witnesses.iter().for_each(|only| self.text_solution(job, only));
        };
        let noun = job.puzzle.solution_noun();
        self.say(
            Tone::Bad,
            &format!("Not unique. Here are two {noun}s, with their differences marked."),
        );
        for (heading, solution, other) in
            [("\nOne solution", first, second), ("\nAnother", second, first)]
        {
            self.line(heading);
            self.out.text += &job.puzzle.draw(solution, Some(other), self.styler);
        }
    }

    fn hint(&mut self, job: &Job, report: &HintReport) {
        let Some((hint, entries)) = &report.source else { return };
        self.out.text += &hint.draw(&job.attempt(entries), self.styler);
        if matches!(hint, Hint::Deduction(step) if !step.facts[0].is_equal) {
            self.line(&format!("To go on, add to --entries: {}", report.entries.join(" ")));
        }
    }

    fn engines(&mut self, engines: &[EngineRun]) {
        let row = |run: &EngineRun| {
            let count = format!("{}{}", if run.exact { "" } else { ">=" }, grouped(&run.count));
            vec![run.engine.to_string(), count, format!("{:.2} ms", run.seconds * 1e3)]
        };
        let header = ["engine", "solutions", "time"].map(String::from).to_vec();
        let rows = std::iter::once(header).chain(engines.iter().map(row)).collect_vec();
        self.line(&aligned(&rows, &[false, true, true]).join("\n"));
    }

    fn differences(&mut self, report: &Report, differences: &Differences) {
        let bound = if report.exact == Some(true) { "" } else { "at least " };
        let given = counted(report.answers_checked, "answer");
        let solutions = counted(report.count.as_deref().unwrap_or("0"), "solution");
        self.line(&format!("Your output has {given}; the puzzle has {bound}{solutions}."));
        let found = differences.found();
        for (kind, findings) in &found {
            self.say(Tone::Strong, &format!("\n{} {kind}:", grouped(findings.count)));
            findings
                .examples
                .iter()
                .for_each(|example| self.line(&format!("  {}", with_flag_names(example))));
            if let more @ 1.. = findings.count - findings.examples.len() as u64 {
                self.say(Tone::Faint, &format!("  and {} more", grouped(more)));
            }
        }
        if found.is_empty() {
            return self.say(Tone::Good, "They agree.");
        }
        let mut parts =
            found.iter().map(|(kind, findings)| format!("{} {kind}", grouped(findings.count)));
        self.line("");
        self.say(Tone::Bad, &format!("They differ: {}.", parts.join(", ")));
    }

    pub(super) fn paragraph(&mut self, tone: Tone, paragraph: &str) {
        self.say(tone, wrapped(&with_flag_names(paragraph), 0).trim_end());
    }

    fn separate(&mut self) {
        if !self.is_first {
            self.line("");
        }
    }
}

pub(in crate::cli) fn none_sentence(why: Option<&str>) -> String {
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

pub(super) fn rating_sentence(report: &Rating) -> String {
    let Rating { rating, grade, technique, estimate } = report;
    if *estimate {
        format!(
            "Rated about {rating:.1}, {grade}. This is an estimate, since the techniques run out."
        )
    } else if *rating == 0.0 {
        "Rated 0.0: it is already solved.".into()
    } else {
        format!("Rated {rating:.1}, {grade}. Hardest step: {technique}.")
    }
}

/// `the only solution`, or words that do not hide the rivals of a best answer.
fn the_only(job: &Job, report: &Report) -> String {
    let noun = job.puzzle.solution_noun();
    match report.rivals.as_deref() {
        _ if !job.puzzle.has_objective() => format!("the only {noun}"),
        Some("1") => format!("the {noun}, and nothing else matches"),
        Some(count) => format!("the only {noun}, of {} that match", grouped(count)),
        None => format!("the only {noun}; others may match less well"),
    }
}
