//! An equation laid out in matches, as shapes. The unit is the side of a digit's square.

use itertools::{EitherOrBoth, Itertools};

use super::drawing::{Glyph, line_breaks};
use super::shapes::{Place, Shape};
use super::{Equation, Matchstick, Rules, Task, symbols, written};
use crate::base::error::Result;
use crate::base::language::{Language, tr};
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Point};
use crate::kit::family::{Picture, Pictured, Puzzle, View};

const WOOD: Colour = Colour(0xf0, 0xcf, 0x8e);
const WOOD_EDGE: Colour = Colour(0xa8, 0x7b, 0x38);
const HEAD: Colour = Colour(0xc8, 0x2a, 0x1e);
const HEAD_EDGE: Colour = Colour(0x86, 0x19, 0x12);
const HIGHLIGHT: Colour = Colour(0xf2, 0x8b, 0x7d);
const GLOW: Colour = Colour(0xb5, 0xd2, 0xfa);

/// From one symbol to the next, and from one line to the next.
const STEP: Point = (1.45, 2.7);
const MARGIN: f32 = 0.4;
pub(super) const SYMBOLS_PER_LINE: usize = 15;
const LINES_PER_PART: usize = 8;
/// More arrows than this would hide the sticks.
const MOST_ARROWS: usize = 3;

/// A match's foot and its head.
pub(super) type Stick = (Point, Point);

/// From a place of one slot to a place of another.
type Move = ((usize, Place), (usize, Place));

impl Pictured for Matchstick {
    fn picture(&self, solution: Option<&[u32]>, language: Language) -> Result<Picture> {
        let answer = solution.map_or_else(|| self.shown.symbols().to_vec(), symbols);
        let glyphs = Glyph::all(&self.shown, &answer);
        let lines = line_breaks(&glyphs, SYMBOLS_PER_LINE)
            .into_iter()
            .map(|line| &glyphs[line])
            .collect_vec();
        let moves = self.moves(&answer).into_iter().filter_map(EitherOrBoth::both).collect_vec();
        let parts = lines.chunks(LINES_PER_PART).map(|lines| self.draw_lines(&moves, lines));
        let task = tr!(
            language,
            "Each equation is wrong. Do what its task says, so that it becomes true."
        );
        let rules = match (self.shown.rules, self.shown.has_products()) {
            (rules, false) if rules == Rules::default() => tr!(
                language,
                "A digit may turn into another digit, and + and - may turn into each other. Leave the = as it is, and do not start a number with 0. A 6 and a 9 have six sticks each, and a 7 has three."
            ),
            (rules, has_products) => {
                tr!(language, "The rules: {rules}.", rules = rules.describe(has_products, language))
            }
        };
        let family = tr!(language, "Matchstick equations");
        Ok(Picture {
            notes: self.steps(&answer, language),
            label: if solution.is_some() {
                written(&answer)
            } else {
                self.task.described(language)
            },
            answer_room: Some((tr!(language, "Answer:"), 1)),
            ..Picture::new(family, language.paragraph([task, rules]), parts.collect())
        })
    }

    fn view(&self, entries: &str, language: Language) -> Result<View> {
        super::view::view(self, entries, language)
    }

    fn example(&self) -> Option<Box<dyn Puzzle>> {
        let task = Task { moved: 1, removed: 0, added: 0, is_at_most: false };
        Some(Box::new(Self { shown: Equation::parse("5+7=2", self.shown.rules).ok()?, task }))
    }
}

impl Matchstick {
    /// With arrows for the `moves`.
    fn draw_lines(&self, moves: &[Move], lines: &[&[Glyph]]) -> Drawing {
        let mut drawing = table_for(lines);
        let stick = |place| stick_in(lines, place);
        for &Glyph { slot: at, old, new, .. } in lines.iter().copied().flatten() {
            let sticks = |shape: Shape| shape.places().filter_map(move |place| stick((at, place)));
            sticks(old.without(new)).for_each(|stick| draw_gap(stick, &mut drawing));
            sticks(new.without(old)).for_each(|stick| draw_glow(stick, &mut drawing));
            sticks(new).for_each(|stick| draw_match(stick, &mut drawing));
        }
        for &(from, to) in moves.iter().filter(|_| moves.len() <= MOST_ARROWS) {
            if let (Some(from), Some(to)) = (stick(from), stick(to)) {
                draw_arrow(along(from, 0.5), along(to, 0.5), &mut drawing);
            }
        }
        drawing
    }
}

/// What the sticks lie on.
pub(super) fn table_for(lines: &[&[Glyph]]) -> Drawing {
    let longest = lines.iter().map(|line| line.len()).max().unwrap_or(1);
    let extent =
        |count: usize, step: f32, last: f32| (count - 1) as f32 * step + last + 2.0 * MARGIN;
    let (width, height) = (extent(longest, STEP.0, 1.0), extent(lines.len(), STEP.1, 2.0));
    let mut drawing = Drawing::new(width, height, 22.0..=44.0);
    drawing.fill(Outline::Rectangle((0.0, 0.0), drawing.size()), Colour::SHADE);
    drawing
}

/// Where a place of a slot lies in the drawing of `lines`.
pub(super) fn stick_in(lines: &[&[Glyph]], (at, place): (usize, Place)) -> Option<Stick> {
    let (line, (column, glyph)) = lines.iter().enumerate().find_map(|(line, glyphs)| {
        Some((line, glyphs.iter().find_position(|glyph| glyph.slot == at)?))
    })?;
    let rise = if glyph.is_raised() { 0.2 } else { 0.0 };
    let corner = (MARGIN + column as f32 * STEP.0, MARGIN + line as f32 * STEP.1 - rise);
    let (foot, head) = stick_position(place);
    Some(((corner.0 + foot.0, corner.1 + foot.1), (corner.0 + head.0, corner.1 + head.1)))
}

/// Where a stick lies within its symbol, which is one unit wide and two tall.
fn stick_position(place: Place) -> Stick {
    const CLEAR: f32 = 0.11;
    let level = |y| ((CLEAR, y), (1.0 - CLEAR, y));
    let upright = |x, top: f32| ((x, top + 1.0 - CLEAR), (x, top + CLEAR));
    match place {
        Place::Top => level(0.0),
        Place::Middle => level(1.0),
        Place::Bottom => level(2.0),
        Place::UpperLeft => upright(0.0, 0.0),
        Place::UpperRight => upright(1.0, 0.0),
        Place::LowerLeft => upright(0.0, 1.0),
        Place::LowerRight => upright(1.0, 1.0),
        Place::Upright => upright(0.5, 0.5),
        Place::Bar => level(1.4),
        Place::Rising => ((0.22, 1.28), (0.78, 0.72)),
        Place::Falling => ((0.78, 1.28), (0.22, 0.72)),
    }
}

fn along((foot, head): Stick, share: f32) -> Point {
    (foot.0 + (head.0 - foot.0) * share, foot.1 + (head.1 - foot.1) * share)
}

/// Beneath a stick that has been laid.
pub(super) fn draw_glow((foot, head): Stick, drawing: &mut Drawing) {
    drawing.line(foot, head, Pen::new(GLOW, 0.3).round());
}

pub(super) fn draw_match(stick: Stick, drawing: &mut Drawing) {
    let mut layer = |from, to, pen| drawing.line(along(stick, from), along(stick, to), pen);
    layer(-0.03, 0.9, Pen::new(WOOD_EDGE, 0.105));
    layer(-0.012, 0.9, Pen::new(WOOD, 0.075));
    layer(0.87, 0.95, Pen::new(HEAD_EDGE, 0.155).round());
    layer(0.87, 0.95, Pen::new(HEAD, 0.125).round());
    let (x, y) = along(stick, 0.92);
    drawing.fill(Outline::Circle((x - 0.018, y - 0.018), 0.022), HIGHLIGHT);
}

/// The dashed outline of a stick that has gone.
pub(super) fn draw_gap(stick: Stick, drawing: &mut Drawing) {
    let (foot, head) = stick;
    let side = ((head.1 - foot.1) * 0.065, (foot.0 - head.0) * 0.065);
    let corners = [(foot, 1.0), (head, 1.0), (head, -1.0), (foot, -1.0)]
        .map(|((x, y), sign)| (x + sign * side.0, y + sign * side.1));
    drawing.stroke(
        Outline::Polygon(corners.into()),
        Pen::new(Colour::FAINT, 0.025).dashed(0.07, 0.05),
    );
}

/// A curved arrow. It bends towards the middle of the line, so that it stays within the drawing.
fn draw_arrow(from: Point, to: Point, drawing: &mut Drawing) {
    let distance = |a: Point, b: Point| (a.0 - b.0).hypot(a.1 - b.1);
    let (length, middle) = (distance(from, to), along((from, to), 0.5));
    let is_high = (middle.1 - MARGIN) % STEP.1 < 1.0;
    let bow =
        (0.3 * length).min(1.0) / length * if is_high == (to.0 > from.0) { 1.0 } else { -1.0 };
    let handle = (middle.0 - (to.1 - from.1) * bow, middle.1 + (to.0 - from.0) * bow);
    let point = |share| along((along((from, handle), share), along((handle, to), share)), share);
    let end = 1.0 - (0.14 / length).min(0.2);
    let neck = end - (0.2 / length).min(0.4);
    let shaft = (0..=16).map(|step| point(neck * step as f32 / 16.0));
    drawing.stroke(Outline::Line(shaft.collect()), Pen::new(Colour::ANSWER, 0.04).round());
    let (neck, tip) = (point(neck), point(end));
    let side = ((tip.1 - neck.1) * 0.42, (neck.0 - tip.0) * 0.42);
    let barbs = [1.0, -1.0].map(|sign| (neck.0 + sign * side.0, neck.1 + sign * side.1));
    drawing.fill(Outline::Polygon(vec![tip, barbs[0], barbs[1]]), Colour::ANSWER);
}
