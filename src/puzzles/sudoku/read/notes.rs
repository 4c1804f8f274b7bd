//! Notes on what the reader skipped or had to guess. A file gets at most one note of each kind.

use super::field;
use super::options::Known;
use crate::base::text::{counted, quoted};

#[derive(Default)]
pub(super) struct Notes {
    skipped_lines: usize,
    first_skipped: Option<(usize, String)>,
    first_ignored: Option<(usize, String)>,
    first_doubt: Option<String>,
}

impl Notes {
    /// Comments are meant to be skipped, so they are not mentioned.
    pub(super) fn skip(&mut self, line: usize, text: &str) {
        let text = text.trim();
        let is_comment = text.starts_with(['#', '%']) || text.starts_with("//");
        if !is_comment && text.contains(char::is_alphanumeric) {
            self.skipped_lines += 1;
            self.first_skipped.get_or_insert_with(|| (line, quoted(text)));
        }
    }

    pub(super) fn ignore(&mut self, line: usize, text: &str) {
        if self.first_ignored.is_none() && text.contains(char::is_alphanumeric) {
            self.first_ignored = Some((line, quoted(text)));
        }
    }

    /// For a line that holds a whole grid, and perhaps more.
    pub(super) fn ignore_beside_grid(&mut self, line: usize, text: &str, known: Known) {
        if self.first_ignored.is_some() {
            return;
        }
        let text = text.split('#').next().unwrap_or_default().trim_matches(field::SEPARATORS);
        if text.bytes().any(field::ends_field)
            && let Some(grid) = field::find(text, known)
        {
            self.ignore(line, text.replacen(grid, "", 1).trim_matches(field::SEPARATORS));
        }
    }

    pub(super) fn doubt(&mut self, sentence: impl FnOnce() -> String) {
        self.first_doubt.get_or_insert_with(sentence);
    }

    pub(super) fn sentences(&self) -> Vec<String> {
        let skipped = self.first_skipped.as_ref().map(|(line, text)| match self.skipped_lines {
            1 => format!("skipped line {line}, {text}, which holds no puzzle"),
            count => format!(
                "skipped {} that hold no puzzle; the first is line {line}, {text}",
                counted(count, "line")
            ),
        });
        let ignored = self.first_ignored.as_ref().map(|(line, text)| {
            format!("ignored what stands beside a grid, starting with {text} in line {line}")
        });
        [skipped, ignored, self.first_doubt.clone()].into_iter().flatten().collect()
    }
}
