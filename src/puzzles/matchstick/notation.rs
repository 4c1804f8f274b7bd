//! How equations and their changes are written.

use itertools::{EitherOrBoth, Itertools};
use serde_json::{Map, Value};

use super::equation::symbols_of;
use super::shapes::{Place, Shape};
use super::{Matchstick, drawing, spell};
use crate::paint::{Paint, Tone};
use crate::puzzles::notation::is_prose;
use crate::puzzles::{Flaw, Notation, Written};
use crate::text::to_ascii_forms;

impl Notation for Matchstick {
    fn title(&self) -> String {
        format!("{}, {}", self.shown, self.task)
    }

    fn variable_name(&self, index: usize) -> String {
        format!("ASCII code of symbol {}", index + 1)
    }

    fn write_line(&self, solution: &[u32], out: &mut String) {
        out.push_str(&spell(solution));
    }

    fn write_classic(&self, solution: &[u32], out: &mut String) {
        self.write_line(solution, out);
        out.push('\n');
    }

    fn preface(&self, paint: Paint) -> String {
        drawing::draw(self.shown.symbols(), self.shown.symbols(), paint)
    }

    fn draw(&self, solution: &[u32], _: Option<&[u32]>, paint: Paint) -> String {
        let answer = spell(solution);
        let steps = self.steps(answer.as_bytes()).iter().map(|step| format!("  {step}\n")).join("");
        let sticks = drawing::draw(self.shown.symbols(), answer.as_bytes(), paint);
        format!("{}\n{sticks}{steps}", paint.apply(Tone::Strong, &answer))
    }

    fn details(&self, solution: &[u32]) -> Map<String, Value> {
        Map::from_iter([("steps".into(), self.steps(spell(solution).as_bytes()).into())])
    }

    fn why_none(&self) -> Option<String> {
        let bound = if self.task.is_at_most { "" } else { ", no more and no fewer" };
        Some(format!("the rules in force: {}{bound}; {}", self.task, self.rules()))
    }

    fn read_answers(&self, text: &str) -> Vec<Written> {
        let text = to_ascii_forms(text);
        let read = |(line, text): (usize, &str)| {
            let equation =
                text.rsplit(':').next().filter(|rest| rest.contains('=')).unwrap_or(text);
            let answer = symbols_of(equation)
                .map(|symbols| symbols.bytes().map(u32::from).collect())
                .map_err(Flaw::Unreadable);
            (!is_prose(equation)).then_some(Written { line, answer })
        };
        (1..).zip(text.lines()).filter_map(read).collect()
    }
}

impl Matchstick {
    pub(super) fn rules(&self) -> &'static str {
        "digits have seven segments, with tails on 6 and 9; + is - with one more stick; \
         = is fixed; no symbol appears or vanishes; no number has a leading zero or a sign"
    }

    /// The symbol and the place that each stick leaves, or reaches, or both.
    pub(super) fn moves(&self, answer: &[u8]) -> Vec<EitherOrBoth<(usize, Place)>> {
        let shown = self.shown.symbols();
        let (mut emptied, mut filled, mut pairs) = (Vec::new(), Vec::new(), Vec::new());
        let mut moves_left = self.task.moved as usize;
        for (at, (&from, &to)) in shown.iter().zip(answer).enumerate() {
            let (from, to) = (Shape::of(from), Shape::of(to));
            // A stick that can stay within its symbol does.
            for pair in from
                .without(to)
                .places()
                .map(|place| (at, place))
                .zip_longest(to.without(from).places().map(|place| (at, place)))
            {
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
        pairs.extend(
            emptied
                .into_iter()
                .map(EitherOrBoth::Left)
                .chain(filled.into_iter().map(EitherOrBoth::Right)),
        );
        pairs
    }

    /// Which stick goes where, a sentence each.
    pub(super) fn steps(&self, answer: &[u8]) -> Vec<String> {
        let shown = self.shown.symbols();
        let symbol = |at: usize| format!("the {} (symbol {})", char::from(shown[at]), at + 1);
        let sentence = |pair: EitherOrBoth<(usize, Place)>| match pair {
            EitherOrBoth::Both((from, out), (to, into)) if from == to => {
                format!("Move the {} stick of {} to its {}.", name(out), symbol(from), name(into))
            }
            EitherOrBoth::Both((from, out), (to, into)) => {
                format!(
                    "Move the {} stick of {} {} {}.",
                    name(out),
                    symbol(from),
                    destination(into),
                    symbol(to)
                )
            }
            EitherOrBoth::Left((from, out)) => {
                format!("Remove the {} stick of {}.", name(out), symbol(from))
            }
            EitherOrBoth::Right((to, into)) => {
                format!("Add a stick {} {}.", destination(into), symbol(to))
            }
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
        Place::UpperBar => "upper",
        Place::LowerBar => "lower",
    }
}

fn destination(place: Place) -> String {
    if place == Place::Upright { "across".into() } else { format!("to the {} of", name(place)) }
}
