//! How a hint names a rule and states it.

use itertools::Itertools;

use super::{CAGE, Rule, Scope, Side};
use crate::base::language::{Language, tr};

/// A rule on the whole grid is named by the cells of a group, if they are at most so many.
const MOST_NAMED_CELLS: usize = 9;

impl Rule {
    /// What its kind is called: `white dot`.
    pub(crate) fn noun(&self, language: Language) -> String {
        match self.kind.keyword {
            letter if letter.len() == 1 => letter.to_uppercase(),
            "greater-than" => tr!(language, "sign"),
            keyword => language.text(keyword).replace('-', " "),
        }
    }

    /// Where one of its groups is: `the thermo at r1c1`. Another rule may have the same place.
    pub(crate) fn place(&self, group: &[usize], language: Language) -> String {
        let kind = self.noun(language);
        let cells = || self.cell_names(group, language);
        match (self.kind.scope, Side::of_line(group, self.geometry())) {
            (Scope::Grid, _) if group.len() <= 4 => cells(),
            (Scope::Pair, _) => tr!(language, "the {kind} between {cells}", kind, cells = cells()),
            (Scope::Edge, Some((side, index))) => {
                let is_row = matches!(side, Side::Left | Side::Right);
                let line = if is_row { language.row(index) } else { language.column(index) };
                tr!(language, "the {kind} of {line}", kind, line)
            }
            _ => tr!(language, "the {kind} at {cell}", kind, cell = self.board.name(group[0])),
        }
    }

    /// What it demands of the group at `place`, with its own numbers.
    pub(crate) fn clause(&self, group: &[usize], place: &str, language: Language) -> String {
        let geometry = self.geometry();
        let number = self.number().or(self.kind.usual_number.map(|usual| usual(geometry)));
        if let Some(sum) = number.filter(|_| *self.kind == CAGE && self.weights.is_empty()) {
            let cells = language.counted(group.len(), "cell");
            return tr!(language, "{place} adds up to {sum} in {cells}", place, sum, cells);
        } else if let Some(clause) = self.kind.clause {
            let (number, (lowest, highest)) = (number.unwrap_or(0), geometry.values().into_inner());
            return language.fill(
                clause,
                &[
                    ("place", &place),
                    ("number", &number),
                    ("lowest", &lowest),
                    ("highest", &highest),
                ],
            );
        }
        let demand = language.text(self.kind.demand).trim_end_matches(['.', '。']).replace('`', "");
        let demand = demand.get(..1).map_or(demand.clone(), |it| it.to_lowercase() + &demand[1..]);
        let rule = match self.kind.scope {
            Scope::Grid if group.len() <= MOST_NAMED_CELLS => self.cell_names(group, language),
            Scope::Grid | Scope::Edge => self.name(),
            _ if self.numbers.is_empty() && self.is_drawable() => place.into(),
            _ => self.name(),
        };
        tr!(language, "{claim} ({rule})", claim = demand, rule)
    }

    fn cell_names(&self, group: &[usize], language: Language) -> String {
        language.all_of(group.iter().unique().map(|&cell| self.board.name(cell)))
    }
}
