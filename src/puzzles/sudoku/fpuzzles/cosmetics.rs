//! A presentation's drawings: how they look in our grid, and the tools that make them.

use itertools::Itertools;
use serde_json::{Value, json};

use super::presentation::note;
use super::statements::{COLOUR, Part};
use super::{Presentation, fields};
use crate::base::language::{Language, tr};
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Point, Text};
use crate::kit::family::{Gesture, Piece, Stroke, Tool, ValueNeed, icon_grid};
use crate::kit::scene::{ClueId, Decoration, Depth, Figure, Role, Scene, Spot};
use crate::puzzles::sudoku::Geometry;
use crate::puzzles::sudoku::rules::{corner_text, outline_of};

const COLOURS: [&str; 8] =
    ["#CFCFCF", "#FFA0A0", "#FFD08A", "#FFF08A", "#A8E6A1", "#A0D2FF", "#D0B0FF", "#FFFFFF"];

/// Each tool's name, the key of its drawings, the field that its value fills, and its gesture.
const TOOLS: [(&str, &str, &str, Gesture); 6] = [
    ("drawn-colour", COLOUR, "c", Gesture::Cells),
    ("drawn-line", "line", "outlineC", Gesture::Line),
    ("drawn-circle", "circle", "baseC", Gesture::Cells),
    ("drawn-square", "rectangle", "baseC", Gesture::Cells),
    ("drawn-cage", "cage", "value", Gesture::Area),
    ("drawn-text", "text", "value", Gesture::Cells),
];

pub(in crate::puzzles::sudoku) fn tools(language: Language) -> impl Iterator<Item = Tool> {
    let labels = [
        tr!(language, "Cell colour"),
        tr!(language, "Plain line"),
        tr!(language, "Plain circle"),
        tr!(language, "Plain square"),
        tr!(language, "Plain cage"),
        tr!(language, "Label"),
    ];
    TOOLS.into_iter().zip(labels).map(move |((name, key, field, gesture), label)| {
        let (is_choice, is_small) = (field != "value", gesture == Gesture::Cells);
        let mut icon = icon_grid(if is_small { 1 } else { 2 });
        let cells = if is_small { &[0][..] } else { &[9, 0, 1] };
        let stroke = Stroke { cells, value: if is_choice { COLOURS[5] } else { "A" } };
        draw(key, &entry(key, field, stroke, None, Geometry::CLASSIC), &mut icon);
        Tool {
            help: tr!(language, "It is only a drawing, and states no rule."),
            value: if key == "text" { ValueNeed::Required } else { ValueNeed::Optional },
            keys: COLOURS.iter().filter(|_| is_choice).map(|&it| it.into()).collect(),
            is_choice,
            icon: Some(icon),
            ..Tool::new(name, label, gesture)
        }
    })
}

/// A drawing of a document. It has the `style` of the one that it replaces, or else the usual one.
fn entry(key: &str, field: &str, stroke: Stroke, style: Option<Value>, on: Geometry) -> Value {
    let (black, grey) = ("#000000", COLOURS[0]);
    let mut entry = style.unwrap_or_else(|| match key {
        COLOUR => json!({"c": grey}),
        "line" => json!({"outlineC": grey, "width": 0.25}),
        "cage" => json!({"outlineC": black, "fontC": black}),
        "text" => json!({"fontC": black, "size": 0.7}),
        _ => json!({"baseC": grey, "outlineC": black, "fontC": black, "width": 0.7, "height": 0.7}),
    });
    let name = |&cell: &usize| fields::place_name(fields::place_of(cell, on));
    let cells = stroke.cells.iter().map(name).collect_vec();
    match key {
        COLOUR => entry["cell"] = cells[0].clone(),
        "line" => entry["lines"] = json!([cells]),
        _ => entry["cells"] = cells.into(),
    }
    if !stroke.value.is_empty() || field == "value" {
        entry[field] = stroke.value.into();
    }
    entry
}

fn centres(names: &Value) -> Vec<Point> {
    let places = names.as_array().into_iter().flatten().filter_map(|it| fields::place(it).ok());
    places.map(|(row, column)| (column as f32 - 0.5, row as f32 - 0.5)).collect()
}

/// `#rrggbb`. One with an opacity after it is mixed with the paper, and one that cannot be seen is none.
fn colour(value: &Value) -> Option<Colour> {
    let digits = value.as_str()?.strip_prefix('#')?;
    let byte = |at: usize| u8::from_str_radix(digits.get(2 * at..2 * at + 2)?, 16).ok();
    let opacity = Some(u16::from(byte(3).unwrap_or(255))).filter(|&it| it > 0)?;
    let mixed = |at| Some(255 - (u16::from(255 - byte(at)?) * opacity / 255) as u8);
    Some(Colour(mixed(0)?, mixed(1)?, mixed(2)?))
}

fn draw(key: &str, entry: &Value, drawing: &mut Drawing) {
    let length =
        |name: &str, usual| entry[name].as_f64().map_or(usual, |it| it.clamp(0.0, 25.0) as f32);
    let label = entry["value"]
        .as_str()
        .map(String::from)
        .or(entry["value"].as_i64().map(|it| it.to_string()));
    let (label, rim) = (label.unwrap_or_default(), colour(&entry["outlineC"]));
    let cells =
        centres(&if key == COLOUR { json!([entry["cell"]]) } else { entry["cells"].clone() });
    let mean = |of: fn(&Point) -> f32| cells.iter().map(of).sum::<f32>() / cells.len() as f32;
    let (x, y) = (mean(|it| it.0), mean(|it| it.1));
    let ink = colour(&entry["fontC"]).unwrap_or(Colour::INK);
    match key {
        "line" => {
            // A document gives half the width.
            let pen = Pen::new(rim.unwrap_or(Colour::RULE), length("width", 0.25) / 2.0).round();
            let paths = entry["lines"].as_array().into_iter().flatten().map(centres);
            paths.filter(|it| it.len() > 1).for_each(|it| drawing.stroke(Outline::Line(it), pen));
        }
        // A clue outside whose label is no number.
        _ if key != COLOUR && entry.get("cell").is_some() => {
            let places = centres(&json!([entry["cell"]]));
            places.into_iter().for_each(|at| drawing.write(Text::new(&label, at, 0.46).centred()));
        }
        _ if cells.is_empty()
            || note(key, entry).is_some()
            || ["FOW", "FOGLIGHT"].contains(&&label[..]) => {}
        COLOUR => {
            let square = Outline::Rectangle((x - 0.5, y - 0.5), (1.0, 1.0));
            drawing.fill(square, colour(&entry["c"]).unwrap_or(Colour::SHADE));
        }
        "cage" | "killercage" => {
            let pen = Pen::new(rim.unwrap_or(Colour::INK), 0.022).dashed(0.07, 0.045);
            outline_of(drawing, &cells, 0.1, pen);
            corner_text(
                drawing,
                &label,
                cells
                    .iter()
                    .copied()
                    .fold(cells[0], |a, b| if (b.1, b.0) < (a.1, a.0) { b } else { a }),
            );
        }
        "text" => drawing
            .write(Text::new(&label, (x, y), 0.7 * length("size", 0.7)).centred().coloured(ink)),
        "circle" | "rectangle" => {
            let (width, height) = (length("width", 0.7) / 2.0, length("height", 0.7) / 2.0);
            let (sin, cos) =
                (entry["angle"].as_f64().unwrap_or(0.0) as f32 % 360.0).to_radians().sin_cos();
            let corners = [(-width, -height), (width, -height), (width, height), (-width, height)];
            let corners = corners.map(|(a, b)| (x + a * cos - b * sin, y + a * sin + b * cos));
            let shape = match key {
                "circle" => Outline::Circle((x, y), width.min(height)),
                _ => Outline::Polygon(corners.into()),
            };
            colour(&entry["baseC"]).into_iter().for_each(|it| drawing.fill(shape.clone(), it));
            rim.into_iter().for_each(|it| drawing.stroke(shape.clone(), Pen::new(it, 0.025)));
            drawing.write(Text::new(&label, (x, y), 1.2 * height).centred().coloured(ink));
        }
        _ => {}
    }
}

impl Presentation {
    pub(in crate::puzzles::sudoku) fn decorate(&self, scene: &mut Scene, geometry: Geometry) {
        for Part { name, value, .. } in self.parts(geometry) {
            let mut drawing = Drawing::in_points(0.0, 0.0);
            draw(&name, &value, &mut drawing);
            let is_outside = |cell: &str| fields::cell(&cell.into(), geometry).is_err();
            let depth = match &name[..] {
                _ if drawing.shapes.is_empty() => continue,
                _ if fields::named_cells(&value).any(is_outside) => Depth::InMargin,
                COLOUR | "line" | "cage" => Depth::UnderLines,
                _ => Depth::OverLines,
            };
            let decoration = Decoration { shapes: drawing.shapes, depth, stand_in: None };
            scene.add(Spot::Cell(0), Figure::Decoration(decoration.into()), Role::Layout);
            // A colour must hide no rule.
            if name == COLOUR {
                scene.items.rotate_right(1);
            }
        }
    }

    pub(in crate::puzzles::sudoku) fn pieces(&self, geometry: Geometry) -> Vec<Piece> {
        let piece = |part: Part| {
            let cells =
                fields::named_cells(&part.value).map(|it| fields::cell(&it.into(), geometry).ok());
            let (id, cells) = (ClueId(part.statement()), cells.collect_vec());
            let at = cells.iter().flatten().map(|&cell| Spot::Cell(cell)).collect_vec();
            let is_plain = at.len() == cells.len() && part.value["lines"].get(1).is_none();
            let fits = |gesture| at.len() == 1 || (at.len() > 1 && gesture != Gesture::Cells);
            match TOOLS.iter().find(|it| it.1 == part.name && is_plain && fits(it.3)) {
                Some(&(tool, _, field, _)) => {
                    Piece::new(id, tool, at, part.value[field].as_str().unwrap_or_default().into())
                }
                None => Piece::typed(id, at, part.statement()),
            }
        };
        self.parts(geometry).into_iter().map(piece).collect()
    }

    pub(in crate::puzzles::sudoku) fn remove(&mut self, piece: &Piece, geometry: Geometry) {
        let Some(part) = self.parts(geometry).into_iter().find(|it| it.statement() == piece.clue.0)
        else {
            return;
        };
        self.entries.retain(|it| (&it.0, &it.1) != (&part.name, &part.value));
        self.keys.retain(|name, _| part.keyword != "setting" || *name != part.name);
        self.doubts.retain(|it| part.value != **it);
        self.colours.retain(|&cell, _| part.name != COLOUR || piece.at != [Spot::Cell(cell)]);
    }

    /// The JSON of a piece that one of these tools has made.
    pub(in crate::puzzles::sudoku) fn entry_of(piece: &Piece) -> Option<Value> {
        serde_json::from_str(&piece.clue.0[piece.clue.0.find('{')?..]).ok()
    }

    pub(in crate::puzzles::sudoku) fn draw(
        &mut self,
        tool: &str,
        stroke: Stroke,
        style: Option<Value>,
        geometry: Geometry,
    ) {
        let Some(&(_, key, field, gesture)) = TOOLS.iter().find(|it| it.0 == tool) else { return };
        let together = if gesture == Gesture::Cells { 1 } else { stroke.cells.len() };
        for cells in stroke.cells.chunks(together).filter(|it| it.len() > 1 || key != "line") {
            match entry(key, field, Stroke { cells, ..stroke }, style.clone(), geometry) {
                entry if key == COLOUR => self.keep_colour(cells[0], field, &entry[field]),
                entry => self.keep_drawing(key, &entry),
            }
        }
    }
}
