//! How equations and their changes are written.

use itertools::{EitherOrBoth, Itertools};
use serde::Serialize;
use serde_json::{Value, to_value};

use super::drawing::{self, Glyph};
use super::shapes::{BLANK, Place};
use super::tokens::symbols_of;
use super::{Matchstick, Rules, spell, symbols};
use crate::base::language::{Language, tr};
use crate::base::style::{Styler, Tone};
use crate::base::text::to_ascii_forms;
use crate::kit::family::notation::is_prose;
use crate::kit::family::{AnswerError, Notation, ParsedAnswer};
use crate::solver::search::Solution;

impl Notation for Matchstick {
    fn title(&self) -> String {
        format!("{}, {}", self.shown, self.task_and_rules())
    }

    fn variable_name(&self, index: usize) -> String {
        format!("ASCII code of {}", self.shown.slot_name(index))
    }

    fn subject(&self, index: usize) -> String {
        self.shown.slot_name(index)
    }

    fn write_line(&self, solution: &[u32], out: &mut String) {
        out.push_str(&spell(solution));
    }

    fn draw(&self, solution: &[u32], _: Option<&[u32]>, styler: Styler) -> String {
        let answer = symbols(solution);
        let steps = self
            .steps(&answer, Language::English)
            .iter()
            .map(|step| format!("  {step}\n"))
            .join("");
        let sticks = drawing::draw(&self.shown, &answer, styler);
        format!("{}\n{sticks}{steps}", styler.apply(Tone::Strong, spell(solution)))
    }

    fn details(&self, solution: &[u32]) -> Option<Value> {
        #[derive(Serialize)]
        struct Details {
            steps: Vec<String>,
        }
        to_value(Details { steps: self.steps(&symbols(solution), Language::English) }).ok()
    }

    fn why_none(&self) -> Option<String> {
        let bound = if self.task.is_at_most { "" } else { ", no more and no fewer" };
        Some(format!("the rules in force: {}{bound}; {}", self.task, self.rules()))
    }

    fn read_answers(&self, text: &str) -> Vec<ParsedAnswer> {
        let text = to_ascii_forms(text);
        let read = |(line, text): (usize, &str)| {
            let equation =
                text.rsplit(':').next().filter(|rest| rest.contains('=')).unwrap_or(text);
            (!is_prose(equation)).then(|| ParsedAnswer { line, answer: self.read_answer(equation) })
        };
        (1..).zip(text.lines()).filter_map(read).collect()
    }
}

impl Matchstick {
    pub(super) fn read_answer(&self, text: &str) -> Result<Solution, AnswerError> {
        self.shown
            .fill(&symbols_of(text).map_err(AnswerError::Unreadable)?)
            .map_err(AnswerError::Wrong)
    }

    pub(super) fn rules(&self) -> String {
        self.shown.rules.describe(self.shown.has_products(), Language::English)
    }

    /// The task and the house rules, as a comment in a file states them.
    pub(super) fn task_and_rules(&self) -> String {
        match self.shown.rules {
            rules if rules == Rules::default() => self.task.to_string(),
            rules => format!("{}; allow {rules}", self.task),
        }
    }

    /// The slot and the place that each stick leaves, or reaches, or both.
    pub(super) fn moves(&self, answer: &[u8]) -> Vec<EitherOrBoth<(usize, Place)>> {
        let (mut emptied, mut filled, mut pairs) = (Vec::new(), Vec::new(), Vec::new());
        let mut moves_left = self.task.moved as usize;
        for Glyph { slot: at, old: from, new: to, .. } in Glyph::all(&self.shown, answer) {
            // Moves within one symbol are preferred, since they are easier to follow.
            let [lost, gained] = [from.without(to), to.without(from)]
                .map(|shape| shape.places().map(move |place| (at, place)));
            for pair in lost.zip_longest(gained) {
                if pair.is_both() && moves_left > 0 {
                    moves_left -= 1;
                    pairs.push(pair);
                } else {
                    let (out, into) = pair.left_and_right();
                    emptied.extend(out);
                    filled.extend(into);
                }
            }
        }
        let moves = moves_left.min(emptied.len()).min(filled.len());
        pairs.extend(emptied.drain(..moves).zip_longest(filled.drain(..moves)));
        pairs.extend(emptied.into_iter().map(EitherOrBoth::Left));
        pairs.extend(filled.into_iter().map(EitherOrBoth::Right));
        pairs
    }

    /// Which stick goes where, a sentence each.
    pub(super) fn steps(&self, answer: &[u8], language: Language) -> Vec<String> {
        let symbol = |at: usize| self.shown.symbol_name(at, language);
        let name = |place: Place| language.text(name(place));
        let beside = |place: Place, symbol: String| match place {
            Place::Upright | Place::Falling => tr!(language, "across {symbol}", symbol),
            Place::Bar => tr!(language, "below {symbol}", symbol),
            _ => tr!(language, "to the {place} of {symbol}", place = name(place), symbol),
        };
        let goal = |at: usize, place: Place| match self.shown.symbols()[at] {
            BLANK if self.shown.options(at).contains(&b'-') => {
                tr!(language, "to {symbol}", symbol = symbol(at))
            }
            _ => beside(place, symbol(at)),
        };
        let sentence = |pair: EitherOrBoth<(usize, Place)>| {
            let ((from, out), goal) = match pair {
                EitherOrBoth::Both(start @ (from, out), (to, into))
                    if from == to && [out, into].contains(&Place::Bar) =>
                {
                    (start, beside(into, tr!(language, "the other")))
                }
                EitherOrBoth::Both(start, (to, into)) if start.0 == to => {
                    (start, tr!(language, "to its {place}", place = name(into)))
                }
                EitherOrBoth::Both(start, (to, into)) => (start, goal(to, into)),
                EitherOrBoth::Left((from, out)) => {
                    return tr!(
                        language,
                        "Remove the {place} stick of {symbol}.",
                        place = name(out),
                        symbol = symbol(from)
                    );
                }
                EitherOrBoth::Right((to, into)) => {
                    return tr!(language, "Add a stick {goal}.", goal = goal(to, into));
                }
            };
            tr!(
                language,
                "Move the {place} stick of {symbol} {goal}.",
                place = name(out),
                symbol = symbol(from),
                goal
            )
        };
        self.moves(answer).into_iter().map(sentence).collect()
    }
}

fn name(place: Place) -> &'static str {
    match place {
        Place::Top => "top",
        Place::UpperLeft => "upper left",
        Place::UpperRight => "upper right",
        Place::Middle => "middle",
        Place::LowerLeft => "lower left",
        Place::LowerRight => "lower right",
        Place::Bottom => "bottom",
        Place::Upright => "upright",
        Place::Bar => "lower",
        Place::Rising => "rising",
        Place::Falling => "falling",
    }
}
