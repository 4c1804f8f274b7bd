//! SudokuPad and f-puzzles know only some of the keys. Each other rule comes with plain drawings, which
//! are marked as its picture. Their names, colours and sizes are those of dclamage's SudokuSolver, so that
//! its editor recognises them.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::Object;
use super::fields::{is_unset, named_cells};
use super::keys::number_of;
use crate::puzzles::sudoku::rules::{Rule, usual_gap};

/// The fields by which several editors mark the picture of a rule.
const MARKS: [&str; 4] =
    ["fromConstraint", "isNewConstraint", "fromRangskSolver", "isLLConstraint"];
const BLACK: &str = "#000000";

struct Style {
    key: &'static str,
    name: &'static str,
    colour: &'static str,
    figure: Figure,
}

#[derive(Clone, Copy)]
enum Figure {
    /// Of a width, in cells.
    Line(f64, Ends),
    Cage,
    /// A number in a frame, which is a character.
    Framed(&'static str),
}

#[derive(Clone, Copy)]
enum Ends {
    Plain,
    Bulb,
    Circles,
    Diamonds,
}

const fn style(
    key: &'static str,
    name: &'static str,
    colour: &'static str,
    figure: Figure,
) -> Style {
    Style { key, name, colour, figure }
}

const THIN: Figure = Figure::Line(0.15625, Ends::Plain);
const WHISPER_LINE: Figure = Figure::Line(0.1875, Ends::Plain);
const DUTCH: Style = style("whispers", "Dutch Whispers", "#FF9A00", WHISPER_LINE);
const STYLES: &[Style] = &[
    style("renban", "Renban", "#F067F0", Figure::Line(0.25, Ends::Plain)),
    style("nabner", "Nabner", "#C9C883", Figure::Line(0.25, Ends::Plain)),
    style("whispers", "German Whispers", "#67F067", WHISPER_LINE),
    DUTCH,
    style("entropicline", "Entropic Line", "#FFCCAA", THIN),
    style("modularline", "Modular Line", "#33BBBB", THIN),
    style("regionsumline", "Region Sum Line", "#2ECBFF", THIN),
    style("zipperline", "Zipper Line", "#CDB1EC", THIN),
    style("doublearrow", "Double Arrow", "#C54B8B", Figure::Line(0.15, Ends::Circles)),
    style("slowthermometer", "Slow Thermometer", "#6495ED", Figure::Line(0.3, Ends::Bulb)),
    style("lockout", "Lockout", "#006CBA", Figure::Line(0.2, Ends::Diamonds)),
    style("rowindexer", "Row Indexer", "#7CC77C", Figure::Cage),
    style("columnindexer", "Column Indexer", "#C77C7C", Figure::Cage),
    style("boxindexer", "Box Indexer", "#7C7CC7", Figure::Cage),
    style("xsum", "X Sum", BLACK, Figure::Framed("◯")),
    style("skyscraper", "Skyscraper", BLACK, Figure::Framed("▯")),
];

/// Whether a whisper's difference is one less than the usual one.
pub(super) fn is_dutch(whisper: &Rule) -> bool {
    whisper.number() == Some(usual_gap(whisper.geometry()) - 1)
}

/// The drawings of a rule that is written as `entry` of `key`, each with its own key.
pub(super) fn picture(rule: &Rule, key: &str, entry: &Value) -> Vec<(&'static str, Value)> {
    let style = match STYLES.iter().find(|style| style.key == key) {
        Some(_) if key == DUTCH.key && is_dutch(rule) => &DUTCH,
        Some(style) => style,
        None => return Vec::new(),
    };
    let text = |cell: &Value, text: Value, size: f64| {
        ("text", json!({ "cells": [cell], "value": text, "fontC": BLACK, "size": size }))
    };
    let mut drawings = match style.figure {
        Figure::Line(width, ends) => line(&entry["lines"][0], style.colour, width, ends),
        Figure::Cage => {
            let cage = json!({ "cells": entry["cells"], "outlineC": style.colour, "fontC": BLACK });
            vec![("cage", cage)]
        }
        Figure::Framed(frame) => vec![
            text(&entry["cell"], frame.into(), 1.2),
            text(&entry["cell"], entry["value"].clone(), 0.7),
        ],
    };
    if key == DUTCH.key && !is_dutch(rule) && number_of(rule) != Some(usual_gap(rule.geometry())) {
        drawings.push(text(&entry["lines"][0][0], entry["value"].clone(), 0.4));
    }
    drawings.iter_mut().for_each(|(_, drawing)| drawing[MARKS[0]] = style.name.into());
    drawings
}

fn line(path: &Value, colour: &str, width: f64, ends: Ends) -> Vec<(&'static str, Value)> {
    let end = |cell: &Value, fill: &str, size: f64| json!({ "cells": [cell], "baseC": fill, "outlineC": colour, "width": size, "height": size });
    let both =
        || path.as_array().into_iter().flat_map(|path| [path.first(), path.last()]).flatten();
    let mut drawings =
        vec![("line", json!({ "lines": [path], "outlineC": colour, "width": width }))];
    match ends {
        Ends::Plain => {}
        Ends::Bulb => drawings.push(("circle", end(&path[0], colour, 0.8))),
        Ends::Circles => drawings.extend(both().map(|cell| ("circle", end(cell, colour, 0.85)))),
        Ends::Diamonds => drawings.extend(both().map(|cell| {
            let mut diamond = end(cell, "#FFFFFF", 0.55);
            diamond["angle"] = 45.into();
            ("rectangle", diamond)
        })),
    }
    drawings
}

/// The cells that a document's rules name, for the keys that come with pictures.
pub(super) struct PicturedCells<'a>(HashSet<(&'static str, &'a str)>);

impl<'a> PicturedCells<'a> {
    pub(super) fn of(document: &'a Object) -> Self {
        let of_key = |&Style { key, .. }| {
            let entries = document.get(key).and_then(Value::as_array).into_iter().flatten();
            entries.flat_map(named_cells).map(move |cell| (key, cell))
        };
        Self(STYLES.iter().flat_map(of_key).collect())
    }

    /// Whether a drawing is the picture of a rule that the document has. A mark alone does not show
    /// that, since an editor that lacks the rule drops its key.
    pub(super) fn includes(&self, drawing: &Value) -> bool {
        let name = drawing[MARKS[0]].as_str();
        let is_pictured = |style: &Style| {
            // Older links shorten the names, as in `Whispers`.
            name.is_none_or(|name| style.name.contains(name))
                && named_cells(drawing).all(|cell| self.0.contains(&(style.key, cell)))
        };
        MARKS.iter().any(|mark| !is_unset(&drawing[mark])) && STYLES.iter().any(is_pictured)
    }
}
