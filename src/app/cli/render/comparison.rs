//! The text of `compare`.

use itertools::Itertools;

use super::Renderer;
use crate::app::cli::messages::with_flag_names;
use crate::app::commands::{Differences, EngineRun, Report};
use crate::base::style::Tone;
use crate::base::text::{aligned, counted, grouped};

impl Renderer<'_, '_, '_> {
    pub(super) fn engines(&mut self, engines: &[EngineRun]) {
        let row = |run: &EngineRun| {
            let count = format!("{}{}", if run.exact { "" } else { ">=" }, grouped(&run.count));
            vec![run.engine.to_string(), count, format!("{:.2} ms", run.seconds * 1e3)]
        };
        let header = ["engine", "solutions", "time"].map(String::from).to_vec();
        let rows = std::iter::once(header).chain(engines.iter().map(row)).collect_vec();
        self.line(&aligned(&rows, &[false, true, true]).join("\n"));
    }

    pub(super) fn differences(&mut self, report: &Report, differences: &Differences) {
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
}
