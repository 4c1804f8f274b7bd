//! `--format text`: reports for people.

use itertools::Itertools;

use super::Renderer;
use crate::app::cli::messages::with_flag_names;
use crate::app::commands::{Details, HintReport, Job, Rating, Report, Verb};
use crate::base::language::{Language, tr};
use crate::base::style::Tone;
use crate::base::text::{grouped, printable, wrapped};
use crate::kit::family::Hint;
use crate::solver::diagnosis::Fact;

impl Renderer<'_, '_, '_> {
    pub(super) fn text_heading(&mut self, job: &Job) {
        let place = (self.place)().filter(|_| !self.is_lone).map(|place| printable(&place) + ": ");
        let engine = job.verb.uses_one_engine().then(|| {
            self.styler.apply(Tone::Faint, format_args!(" ({} engine)", job.engine_name.as_str()))
        });
        let title = self.styler.apply(Tone::Strong, job.puzzle.title());
        self.separate();
        self.line(&[place, Some(title), engine].into_iter().flatten().join(""));
        if let Some(reading) = job.puzzle.advice().and_then(|advice| advice.columns_read()) {
            self.paragraph(Tone::Faint, reading);
        }
        if let (Verb::Solve { .. }, Some(challenge)) = (job.verb, job.puzzle.challenge()) {
            self.out.text += &challenge.draw_statement(self.styler);
        }
    }

    pub(super) fn text_solution(&mut self, job: &Job, solution: &[u32]) {
        if job.verb.is_listing() {
            self.line(&format!("\nSolution {}", grouped(self.solutions_written)));
        }
        self.out.text += &job.puzzle.draw(solution, None, self.styler);
    }

    pub(super) fn text_report(&mut self, job: Option<&Job>, report: &Report) {
        let all_caveats = job.map(|job| job.puzzle.caveats()).unwrap_or_default();
        let (mut caveats, notes): (Vec<_>, Vec<_>) =
            report.notes.iter().cloned().partition(|note| all_caveats.contains(note));
        if let Some(job) = job {
            self.findings(job, report);
            self.verdict(job, report, &mut caveats);
        }
        if let (Some(error), false) = (&report.error, self.is_lone) {
            if job.is_none() {
                self.separate();
            }
            self.say(Tone::Bad, &format!("Invalid: {}", printable(&with_flag_names(error))));
        }
        caveats
            .iter()
            .chain(&notes)
            .for_each(|note| self.say(Tone::Marked, &with_flag_names(note)));
    }

    fn findings(&mut self, job: &Job, report: &Report) {
        match &report.details {
            Details::Unsolvable(found) => self.explain_none(job, found),
            Details::Proper(found) => self.explain_one(job, report, found),
            Details::Ambiguous(found) => self.explain_several(job, report, found),
            Details::Hint(hint) => self.hint(job, hint),
            Details::Differences(found) => self.differences(report, found),
            Details::Rating(rating) => self.say(Tone::Good, &rating_sentence(rating, job.language)),
            Details::Engines { engines } => self.engines(engines),
            Details::Candidates(found) => self.candidates(job, &found.values),
            _ => {}
        }
    }

    fn candidates(&mut self, job: &Job, candidates: &[Vec<u32>]) {
        self.out.text += &job.puzzle.draw_candidates(candidates, self.styler);
        let noun = job.puzzle.solution_noun();
        match candidates.iter().filter(|values| values.len() > 1).count() {
            0 => self.say(Tone::Good, &format!("Unique: there is only one {noun}.")),
            open => {
                let (open, all) = (grouped(open), grouped(candidates.len()));
                let sentence = format!("Not unique: the {noun}s differ in {open} of {all} places.");
                self.say(Tone::Marked, &sentence);
            }
        }
    }

    fn hint(&mut self, job: &Job, report: &HintReport) {
        let Some((hint, entries)) = &report.source else { return };
        self.out.text += &hint.draw(&job.attempt(entries), self.styler);
        let is_move = |fact: &Fact| fact.is_equal && job.puzzle.is_move(*fact);
        if matches!(hint, Hint::Deduction(step) if !step.facts.iter().all(is_move)) {
            let entries = report.entries.join(" ");
            self.line(&tr!(job.language, "To go on, add to --entries: {entries}", entries));
        }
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

pub(super) fn rating_sentence(report: &Rating, language: Language) -> String {
    let (rating, grade) = (format!("{:.1}", report.rating), language.text(&report.grade));
    if report.estimate {
        tr!(
            language,
            "Rated about {rating}, {grade}. This is an estimate, since the techniques run out.",
            rating,
            grade
        )
    } else if report.rating == 0.0 {
        tr!(language, "Rated 0.0: it is already solved.")
    } else {
        let technique = language.text(&report.technique);
        tr!(
            language,
            "Rated {rating}, {grade}. Hardest step: {technique}.",
            rating,
            grade,
            technique
        )
    }
}
