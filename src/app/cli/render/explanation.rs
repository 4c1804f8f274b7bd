//! The text of `explain`.

use itertools::Itertools;

use super::Renderer;
use super::text::rating_sentence;
use super::verdict::none_sentence;
use crate::app::commands::{Ambiguous, Job, Proper, Report, Unsolvable};
use crate::base::language::tr;
use crate::base::style::Tone;
use crate::base::text::{counted, grouped, listed, wrapped};

impl Renderer<'_, '_, '_> {
    pub(super) fn explain_none(&mut self, job: &Job, found: &Unsolvable) {
        self.paragraph(Tone::Bad, &none_sentence(job.puzzle.why_none().as_deref()));
        self.section(&match &found.conflict[..] {
            [] => "The rules allow none on this layout, whatever the clues say.\n".into(),
            [clue] => format!("One clue rules it out alone: {clue}.\n"),
            clues => listed(
                &format!("These {} clues conflict, and each is needed for that:", clues.len()),
                clues,
            ),
        });
        let near_misses = found.near_misses.as_deref().unwrap_or_default();
        if !near_misses.is_empty() {
            self.section(&(near_misses.join("\n") + "\n"));
        }
        let Some(repairs) = &found.repairs else { return };
        for repairs in repairs.chunk_by(|a, b| a.unique == b.unique) {
            let result =
                if repairs[0].unique { "exactly one solution" } else { "several solutions" };
            self.section(&format!("Any one of these gives {result}:\n"));
            for repairs in repairs.chunk_by(|a, b| a.clue == b.clue) {
                let clue = &repairs[0].clue;
                let changes =
                    repairs.iter().filter_map(|repair| repair.change.as_ref()).collect_vec();
                if changes.len() < repairs.len() {
                    self.line(&format!("  Remove {clue}."));
                }
                if !changes.is_empty() {
                    self.out.text += &listed(&format!("  Change {clue} to:"), changes);
                }
            }
        }
        if repairs.is_empty() && near_misses.is_empty() && !found.conflict.is_empty() {
            self.section(
                "Removing or changing one clue does not repair it. At least two are wrong, or one is out of place.\n",
            );
        }
    }

    pub(super) fn explain_one(&mut self, job: &Job, report: &Report, found: &Proper) {
        self.say(Tone::Good, &format!("Exactly one {}.", job.puzzle.solution_noun()));
        report.witnesses.iter().for_each(|only| self.text_solution(job, only));
        if let Some(path) = found.path.as_ref().filter(|path| !path.steps.is_empty()) {
            let (language, count) = (job.language, path.steps.len());
            let steps = language.counted(count, "step");
            let heading = tr!(language, "A person solves it in {steps}.", steps);
            let opening = language.paragraph([&heading, &path.summary]);
            self.section(&wrapped(opening.trim_end(), 0));
            self.line("");
            for (number, step) in (1..).zip(&path.steps) {
                let name =
                    step.hint.technique.iter().map(|used| {
                        format!("{} ({:.1})", language.text(&used.technique), used.rating)
                    });
                let name = self.styler.apply(Tone::Strong, name.format(""));
                self.out.text += &format!("{number:>3}. {name}\n{}", wrapped(&step.reason, 5));
            }
            self.say(Tone::Good, &format!("\n{}", rating_sentence(&path.rating, language)));
        }
        match found.redundant.as_deref() {
            None => {}
            Some([]) => self.section("No clue is redundant.\n"),
            Some(clues) => {
                self.section(&listed("Redundant clues (any one can be removed):", clues))
            }
        }
    }

    pub(super) fn explain_several(&mut self, job: &Job, report: &Report, found: &Ambiguous) {
        let bound = if report.exact == Some(true) { "" } else { "at least " };
        let count = grouped(report.count.as_deref().unwrap_or_default());
        self.say(Tone::Bad, &format!("Not unique: there are {bound}{count} solutions."));
        for solution in &found.examples {
            self.section(&job.puzzle.draw(solution, None, self.styler));
        }
        self.section(&job.puzzle.draw_shared(&found.shared_facts, self.styler));
        if let Some(additions) = &found.additions {
            let label = format!("Adding {} leaves one solution:", counted(additions.len(), "clue"));
            self.section(&listed(&label, additions));
            self.line(match found.smallest {
                true => "No smaller set of clues does that.",
                false => "Each of these is needed, but a smaller set may exist.",
            });
        }
    }

    /// Some lines after an empty one.
    fn section(&mut self, lines: &str) {
        self.out.text.extend(["\n", lines]);
    }
}
