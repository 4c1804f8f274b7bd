//! An arrow: its first cell, the circle, is the sum of the others.

use super::{Group, Kind, Scope, frozen};
use crate::picture::{Colour, Drawing, Outline, Pen, Point};

pub(super) const ARROW: Kind = Kind {
    keyword: "arrow",
    iss_name: Some("Arrow"),
    scope: Scope::Line,
    takes_number: false,
    demand: "The digits along an arrow add up to the one in its circle.",
    allows,
    frozen: frozen::arrow,
    tuned: None,
    draw,
};

fn allows(group: Group<u32>) -> bool {
    let (circle, shaft) = (group.cells[0], &group.cells[1..]);
    let least: u32 = shaft.iter().map(|&digit| digit.max(1)).sum();
    match circle {
        0 => least <= group.size,
        _ if shaft.contains(&0) => least <= circle,
        _ => least == circle,
    }
}

fn draw(drawing: &mut Drawing, group: Group<Point>) {
    const RADIUS: f32 = 0.4;
    let pen = Pen::new(Colour(0x9a, 0x9f, 0xaa), 0.045).round();
    let heading = |from: Point, to: Point| (to.1 - from.1).atan2(to.0 - from.0);
    let ahead = |(x, y): Point, angle: f32, length: f32| {
        (x + length * angle.cos(), y + length * angle.sin())
    };
    let (mut shaft, last) = (group.cells.to_vec(), group.cells.len() - 1);
    let back = heading(shaft[last], shaft[last - 1]);
    drawing.stroke(Outline::Circle(shaft[0], RADIUS), pen);
    shaft[0] = ahead(shaft[0], heading(shaft[0], shaft[1]), RADIUS);
    let barb = |turn: f32| ahead(shaft[last], back + turn, 0.24);
    drawing.stroke(Outline::Line(vec![barb(0.6), shaft[last], barb(-0.6)]), pen);
    drawing.stroke(Outline::Line(shaft), pen);
}
