//! An icon's outline as straight lines, and how much of each cell it covers.

use std::ops::Range;

use itertools::Itertools;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use crate::kit::grid::Size;

/// A curve becomes so many straight lines.
const CURVE_STEPS: u8 = 4;

type Point = [f32; 2];

pub(super) struct Outline {
    /// Within a square of side 1, which they fill both ways.
    lines: Vec<[Point; 2]>,
    /// Its own width and height.
    pub(super) extent: [f32; 2],
}

impl Outline {
    /// Of an SVG element whose first attribute is a path.
    pub(super) fn of(element: &str) -> Self {
        let mut loops: Vec<Vec<Point>> = Vec::new();
        let path = element.split('"').nth(1).unwrap_or_default();
        for segment in SimplifyingPathParser::from(path).flatten() {
            let ahead = match segment {
                SimplePathSegment::MoveTo { x, y } => {
                    loops.push(vec![[x as f32, y as f32]]);
                    continue;
                }
                SimplePathSegment::LineTo { x, y } => vec![[x, y]],
                SimplePathSegment::Quadratic { x1, y1, x, y } => vec![[x1, y1], [x, y]],
                SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                    vec![[x1, y1], [x2, y2], [x, y]]
                }
                SimplePathSegment::ClosePath => continue,
            };
            let Some(points) = loops.last_mut() else { continue };
            let steps = if ahead.len() == 1 { 1 } else { CURVE_STEPS };
            let ahead = ahead.into_iter().map(|point| point.map(|it| it as f32));
            let controls = points.last().copied().into_iter().chain(ahead).collect_vec();
            points.extend(
                (1..=steps).map(|step| on_curve(&controls, f32::from(step) / f32::from(steps))),
            );
        }
        let bounds = [0, 1].map(|axis| {
            loops
                .iter()
                .flatten()
                .map(|point| point[axis])
                .minmax()
                .into_option()
                .unwrap_or_default()
        });
        let extent = bounds.map(|(least, most)| most - least);
        let scaled =
            |point: Point| [0, 1].map(|axis| (point[axis] - bounds[axis].0) / extent[axis]);
        let sides = |points: &Vec<Point>| {
            (0..points.len())
                .map(|at| [points[at], points[(at + 1) % points.len()]].map(scaled))
                .collect_vec()
        };
        Self { lines: loops.iter().flat_map(sides).filter(|[a, b]| a[1] != b[1]).collect(), extent }
    }

    /// The share of each cell that it covers, where it spans `across` and `down`. Each line adds the area to
    /// its right, with the sign of its direction, so what lies outside the outline cancels out.
    pub(super) fn ink(&self, size: Size, across: Range<f32>, down: Range<f32>) -> Vec<f32> {
        let mut changes = vec![0.0; size.area() + 1];
        let (width, height) = (size.columns as f32, size.rows as f32);
        let within = |span: &Range<f32>, share: f32| span.start + share * (span.end - span.start);
        for line in &self.lines {
            let [[x0, y0], [x1, y1]] = line.map(|[x, y]| [within(&across, x), within(&down, y)]);
            let (mut y, bottom) = (y0.min(y1).max(0.0), y0.max(y1).min(height));
            let (slope, sign) = ((x1 - x0) / (y1 - y0), (y1 - y0).signum());
            // A piece lies within one row, and moves less than half a cell sideways.
            let tallest = (0.5 / slope.abs()).max(0.02);
            while y < bottom {
                let row = y as usize;
                let end = (y + tallest).min(row as f32 + 1.0).min(bottom);
                let x = (x0 + slope * ((y + end) / 2.0 - y0)).clamp(0.0, width);
                let (column, area) = (x as usize, sign * (end - y));
                let (cell, left) = (row * size.columns + column, x - column as f32);
                changes[cell] += area * (1.0 - left);
                changes[(cell + 1).min(size.area())] += area * left;
                y = end;
            }
        }
        let mut sum = 0.0f32;
        let share = |change: &f32| {
            sum += change;
            sum.abs().min(1.0)
        };
        changes[..size.area()].iter().map(share).collect()
    }
}

/// A point of a Bézier curve, by de Casteljau's construction.
fn on_curve(controls: &[Point], along: f32) -> Point {
    let [first, rest @ ..] = controls else { return [0.0; 2] };
    if rest.is_empty() {
        return *first;
    }
    let (from, to) = (on_curve(&controls[..rest.len()], along), on_curve(rest, along));
    [0, 1].map(|axis| from[axis] * (1.0 - along) + to[axis] * along)
}

#[test]
fn a_frame_covers_its_cells_by_their_shares() {
    let frame = Outline::of(r#"<path d="M0,0H6V6H0ZM2,2V4H4V2Z" />"#);
    let ink = frame.ink(Size { rows: 3, columns: 4 }, 0.5..3.5, 0.0..3.0);
    let quarters = ink.iter().map(|share| (share * 4.0).round() as u8).collect_vec();
    assert_eq!(quarters, [2, 4, 4, 2, 2, 2, 2, 2, 2, 4, 4, 2]);
}
