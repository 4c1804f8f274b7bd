//! What follows from a genre's list of rules: a board's models, its rulebook and its true clues.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};

use super::rules::Parts;
use super::{Board, Content, Direction, Layer, Mark, Place};
use crate::base::budget::within_enforced;
use crate::base::error::{Result, bail};
use crate::base::language::Language;
use crate::kit::deduction::{MOST_VALUE, Part, Rulebook};
use crate::kit::family::{EngineName, Modelled};
use crate::solver::diagnosis::Fact;
use crate::solver::model::{Constraint, Int, Model};
use crate::solver::search::{SatEngine, solve};

impl Board {
    pub(super) fn with_givens(
        &self,
        statement: impl FnOnce(&Self, &mut Model) -> Result<Vec<Int>>,
    ) -> Result<Model> {
        let mut model = Model::new();
        let answer = statement(self, &mut model)?;
        for (variable, value) in self.givens() {
            model.heading(|| format!("{} is given", self.clue_name(Place::Given(variable))));
            model.require(answer[variable].is(value.into()));
        }
        Ok(model.with_answer(answer))
    }

    /// Certificates hold it, unless the genre has a frozen statement of its own.
    pub(super) fn plain_statement(&self, model: &mut Model) -> Result<Vec<Int>> {
        let answer = self.declare(model, &HashMap::new());
        for rule in self.genre.rules {
            model.heading(|| rule.sentence(Language::English));
            rule.state(self, model, &answer)?;
        }
        Ok(answer)
    }

    /// The model that suits `engine` best.
    pub(super) fn model_for(&self, engine: EngineName) -> Result<Model> {
        self.with_givens(|board, model| board.tuned_statement(model, engine))
    }

    fn tuned_statement(&self, model: &mut Model, engine: EngineName) -> Result<Vec<Int>> {
        let domains = self.genre.rules.iter().flat_map(|rule| rule.domains(self)).collect();
        let answer = self.declare(model, &domains);
        for rule in self.genre.rules {
            model.heading(|| rule.sentence(Language::English));
            match engine {
                EngineName::Native => rule.tune_natively(self, model, &answer)?,
                _ => rule.tune(self, model, &answer)?,
            }
        }
        if let Some(cause) = self.counted_cause() {
            model.heading(|| cause);
            model.require(Constraint::any([]));
        }
        Ok(answer)
    }

    /// The answer's variables, of which some have only the values in `domains`. The edges of a bridge share one.
    pub(crate) fn declare(
        &self,
        model: &mut Model,
        domains: &HashMap<usize, Vec<u32>>,
    ) -> Vec<Int> {
        let mut answer = Vec::new();
        for (layer, variables) in self.layers() {
            if let Content::Bridges = layer.content {
                answer.resize(variables.end, model.variable(0..=0));
                let starts = iproduct!(self.marked_cells(), [Direction::Right, Direction::Down]);
                for (_, edges) in starts.filter_map(|((cell, _), way)| self.bridge(cell, way)) {
                    let bridge = model.variable(0..=2);
                    edges.into_iter().for_each(|edge| answer[variables.start + edge] = bridge);
                }
                continue;
            }
            answer.extend(variables.map(|variable| {
                match (domains.get(&variable), self.values(variable)) {
                    (Some(values), _) => model.variable_among(values.iter().map(|&it| it.into())),
                    (_, values) => {
                        model.variable((*values.start()).into()..=(*values.end()).into())
                    }
                }
            }));
        }
        answer
    }

    /// A cause of there being no solution that counting shows.
    pub(super) fn counted_cause(&self) -> Option<String> {
        self.genre.rules.iter().find_map(|rule| rule.why_none(self))
    }

    pub(crate) fn true_clues(&self, solution: &[u32]) -> Vec<(Place, Mark)> {
        self.genre.rules.iter().flat_map(|rule| rule.true_clues(self.filled(solution))).collect()
    }

    pub(super) fn rulebook_for(
        &self,
        solution: &[u32],
        language: Language,
    ) -> Result<Rulebook<'_>> {
        self.rulebook_up_to(self.greatest_number(solution)?, language)
    }

    /// The rules for a player who thinks of no number above `greatest`.
    pub(super) fn rulebook_up_to(&self, greatest: u32, language: Language) -> Result<Rulebook<'_>> {
        Ok(self.credited_rulebook(greatest, language)?.0)
    }

    /// The same, with the parts that each come from one clue.
    pub(super) fn credited_rulebook(
        &self,
        greatest: u32,
        language: Language,
    ) -> Result<(Rulebook<'_>, Vec<(Place, Part)>)> {
        let narrowed: HashMap<_, _> =
            self.genre.rules.iter().flat_map(|rule| rule.candidates(self)).collect();
        let is_wide = |it| *self.values(it).end() > MOST_VALUE && !narrowed.contains_key(&it);
        if greatest > MOST_VALUE && (0..self.variables()).any(is_wide) {
            bail!("a {} with numbers above {MOST_VALUE} cannot be rated", self.genre.title);
        } else if narrowed.values().any(|own| own.len() > MOST_VALUE as usize) {
            bail!(
                "a {} cannot be rated if its givens leave a cell over {MOST_VALUE} numbers",
                self.genre.title
            );
        }
        let values = |variable| {
            let own = narrowed.get(&variable);
            let all = self.values(variable).take_while(move |&it| it <= greatest && own.is_none());
            all.chain(own.into_iter().flatten().copied())
        };
        let mut book = Rulebook::new(self, (0..self.variables()).map(values), language);
        book.givens
            .extend(self.givens().map(|(variable, value)| Fact::is(self.span(variable)[0], value)));
        let has_blanks = |layer: &Layer| !layer.has_numbers() || layer.content.is_symbolic();
        book.blank = self.genre.layers.iter().any(has_blanks).then_some(0);
        book.blank.take_if(|_| self.genre.faces().is_some());
        let mut credits = Vec::new();
        for rule in self.genre.rules {
            let mut parts = Parts::of_book(self, &mut book, greatest);
            rule.parts(&mut parts);
            credits.append(&mut parts.credits);
        }
        Ok((book, credits))
    }

    /// Where numbers are open-ended, a player thinks only of small ones. A search shows that no solution has others.
    fn greatest_number(&self, solution: &[u32]) -> Result<u32> {
        let most = (0..self.variables()).map(|it| *self.values(it).end()).max().unwrap_or(0);
        if !self.genre.is_open_ended() {
            return Ok(most);
        }
        let usual = usual_greatest(solution);
        for bound in [usual, MOST_VALUE].into_iter().take_while(|&bound| bound < most) {
            let mut model = self.tuned_model()?;
            model.require(Constraint::any_of(
                model.answer.iter().map(|it| it.more_than(i64::from(bound))).collect_vec(),
            ));
            if within_enforced(|budget| solve(&SatEngine(|| Ok(model.clone())), budget.into()))?
                .is_none()
            {
                return Ok(bound);
            }
        }
        Ok(most)
    }
}

/// The greatest number that a player would think of, where numbers are open-ended.
pub(super) fn usual_greatest(solution: &[u32]) -> u32 {
    solution.iter().copied().fold(9, u32::max)
}
