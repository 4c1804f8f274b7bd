//! A rule's line in a puzzle file.

use std::fmt;

use itertools::Itertools;

use super::{ONE_OF, Rule, Scope, Side};

/// A longer pattern or list of branches is left out of a rule's name.
const LONGEST_NAMED_DETAIL: usize = 120;

impl Rule {
    /// Its line, shortened enough to stand in a sentence.
    pub(crate) fn name(&self) -> String {
        self.written(LONGEST_NAMED_DETAIL)
    }

    fn written(&self, longest_detail: usize) -> String {
        let name = |&cell: &usize| self.board.name(cell);
        let list = |cells: &[usize]| cells.iter().map(name).join(" ");
        let detail = |text: &str| match text.char_indices().nth(longest_detail) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.to_owned(),
        };
        if *self.kind == ONE_OF && self.cells.len() == 1 {
            let values = self.numbers.iter().join(",");
            return format!(
                "{}={}",
                list(&self.cells),
                if values.is_empty() { "none" } else { &values }
            );
        }
        let cells = match self.kind.scope {
            Scope::Parts => self.cut(&self.cells).into_iter().map(list).join(" / "),
            Scope::Edge => Side::of_line(&self.cells, self.geometry())
                .map_or_else(String::new, |(side, line)| format!("{}-{}", side.name(), line + 1)),
            Scope::Diagonal => {
                self.cells.first().into_iter().chain(self.cells.last()).dedup().map(name).join("-")
            }
            Scope::Layer => {
                self.board.layer_of(self.cells[0]).map_or("grid", |(layer, _)| &layer.name).into()
            }
            Scope::Branches => {
                let branch = |rules: &Vec<Rule>| format!("({})", rules.iter().join(" and "));
                detail(&self.branches.iter().map(branch).join(" "))
            }
            _ => list(&self.cells),
        };
        let pattern = self.pattern.iter().map(|pattern| format!("\"{}\"", detail(&pattern.text)));
        let numbers = self.numbers.iter().map(ToString::to_string);
        let words = [self.kind.keyword.to_owned()].into_iter().chain(numbers).chain(pattern);
        words.chain([cells]).filter(|word| !word.is_empty()).join(" ")
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(usize::MAX))
    }
}
