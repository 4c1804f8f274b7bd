//! A puzzle as a document. A rule is written under its own key, or as rules that say the same, or refused.

use itertools::{Itertools, iproduct};
use serde_json::{Value, json};

use super::fields::{self, DIRECTIONS, place_name, place_of};
use super::grid::{Regions, regions_of, write_grid};
use super::keys::{self, KEYS, Key, Shape};
use super::{Presentation, credits, drawings, link, packing, read, rule_text};
use crate::base::error::{Error, Result, bail};
use crate::base::ordering::Ordered;
use crate::kit::family::Converted;
use crate::puzzles::sudoku::rules::*;
use crate::puzzles::sudoku::{Geometry, Sudoku};

pub(in crate::puzzles::sudoku) fn to_fpuzzles(sudoku: &Sudoku) -> Result<Converted> {
    // The script that adds whispers to the editor knows the German and the Dutch kind, and drops others.
    let is_dropped = |whisper: &Rule| {
        !drawings::is_dutch(whisper) && keys::number_of(whisper) != Some(usual_gap(sudoku.geometry))
    };
    let relations = sudoku.rules.iter().filter(|rule| [&RELATION, &PAIRWISE].contains(&rule.kind));
    let rules = sudoku.rules.iter().cloned().chain(relations.filter_map(named_equivalent));
    if let Some(rule) = rules.into_iter().find(|rule| *rule.kind == WHISPER && is_dropped(rule)) {
        bail!("the editor of f-puzzles would drop `{}`; a sudokupad link keeps it", rule.name());
    }
    write(sudoku, "f-puzzles", link::fpuzzles_link)
}

pub(in crate::puzzles::sudoku) fn to_sudokupad(sudoku: &Sudoku) -> Result<Converted> {
    write(sudoku, "SudokuPad", link::sudokupad_link)
}

/// `site` is for messages.
pub(super) fn write(sudoku: &Sudoku, site: &str, link: fn(&str) -> String) -> Result<Converted> {
    let mut document = document(sudoku, site)?;
    // The words are for the rules as the link has them, which are not always those of `sudoku`.
    let written = read::read(document.as_object().cloned().unwrap_or_default())?;
    let blank = Presentation::default();
    let presentation = sudoku.presentation.as_deref().unwrap_or(&blank);
    document["ruleset"] = presentation.rule_text(rule_text::sentences(&written)).into();
    let outdated = presentation.restore(&mut document, sudoku);
    let unsolved = credits::complete(&mut document, sudoku, &written)?;
    let omissions =
        Vec::from_iter(outdated.filter(|_| document.get("solution").is_none()).or(unsolved));
    let json = document.to_string();
    packing::check_length(json.encode_utf16().count())?;
    Ok(Converted { line: link(&json), page: None, omissions })
}

fn document(sudoku: &Sudoku, site: &str) -> Result<Value> {
    let geometry = sudoku.geometry;
    if geometry.is_raw() {
        bail!("{site} cannot express a `raw` grid");
    } else if geometry.rows() != geometry.columns() {
        bail!("{site} cannot express a {} grid, only a square one", geometry.dimensions());
    } else if geometry.values() != (1..=geometry.rows() as i64) {
        let (lowest, highest) = geometry.values().into_inner();
        bail!("{site} cannot express `values {lowest}-{highest}`, only 1 to the grid's side");
    } else if let Some(layer) = sudoku.declared_layers().next() {
        bail!("{site} cannot express extra variables, such as `variables {}`", layer.name);
    }
    let (regions, document) = (regions_of(sudoku), json!({ "size": geometry.size(), "grid": [] }));
    let mut writer = Writer { sudoku, geometry, regions, document };
    if geometry.boxes().iter().any(|cells| cells.len() < geometry.size()) {
        geometry.boxes().iter().for_each(|cells| writer.distinct(cells));
    }
    for rule in &sudoku.rules {
        if rule.kind.layers.is_some() || !writer.write(rule) {
            return Err(Error::new(format!("{site} cannot express `{}`", rule.name())));
        }
    }
    writer.document["grid"] = write_grid(sudoku, &writer.regions, site)?;
    Ok(writer.document)
}

/// Adds an entry to the list of a key.
pub(super) fn append(document: &mut Value, key: &str, entry: Value) {
    match &mut document[key] {
        Value::Array(entries) => entries.push(entry),
        unset => *unset = json!([entry]),
    }
}

/// Adds an entry that was kept. A cage whose label is no sum was read as a rule too, and takes that one's place.
pub(super) fn put_back(document: &mut Value, key: &str, entry: &Value) {
    let cells = |entry| fields::named_cells(entry).map(str::to_uppercase).ordered().collect_vec();
    let is_bare = |other| cells(other) == cells(entry) && fields::is_unset(&other["value"]);
    let cages = document[key].as_array().filter(|_| key == "killercage");
    match cages.and_then(|cages| cages.iter().position(is_bare)) {
        Some(at) => document[key][at] = entry.clone(),
        None => append(document, key, entry.clone()),
    }
}

/// The rule with a key that relates neighbours on a line as this table of pairs does.
fn named_equivalent(relation: &Rule) -> Option<Rule> {
    let (board, size) = (&relation.board, relation.geometry().size() as u32);
    let whispers = (1..size).map(|gap| (&WHISPER, Some(gap.into())));
    let lines = [(&THERMO, None), (&SLOW_THERMO, None)].into_iter().chain(whispers);
    let admits_the_same = |other: &Rule, order: [usize; 2]| {
        iproduct!(1..=size, 1..=size)
            .all(|(a, b)| relation.allows(&[0, 1], &[a, b]) == other.allows(&order, &[a, b]))
    };
    let line = |((kind, number), order): ((_, Option<i64>), [usize; 2])| {
        let mut cells = relation.cells.clone();
        if order == [1, 0] {
            cells.reverse();
        }
        Rule::on(kind, number, cells, board).ok().filter(|line| admits_the_same(line, order))
    };
    iproduct!(lines, [[0, 1], [1, 0]]).find_map(line).or_else(|| {
        let parts = relation.cells.iter().map(|&cell| vec![cell]).collect();
        let clone = Rule::of(&CLONE, Arguments { parts, ..Arguments::default() }, board);
        clone.ok().filter(|clone| admits_the_same(clone, [0, 1]))
    })
}

struct Writer<'a> {
    sudoku: &'a Sudoku,
    geometry: Geometry,
    regions: Regions,
    document: Value,
}

impl Writer<'_> {
    /// Returns false if the format cannot express the rule.
    fn write(&mut self, rule: &Rule) -> bool {
        let (kind, cells) = (rule.kind, &rule.cells[..]);
        if *kind == DIAGONAL {
            self.set("diagonal+");
            self.set("diagonal-");
        } else if *kind == DISJOINT_GROUPS && self.geometry.has_boxes() && self.is_by_boxes(rule) {
            self.set("disjointgroups");
        } else if [&REGION, &WINDOKU, &DISJOINT_GROUPS].contains(&kind) {
            rule.groups.iter().for_each(|cells| self.distinct(cells));
        } else if *kind == GREATER_THAN {
            self.append("thermometer", json!({ "lines": [self.names(&[cells[1], cells[0]])] }));
        } else if *kind == X || *kind == V {
            let letter = kind.keyword.to_uppercase();
            self.append("xv", json!({ "cells": self.names(cells), "value": letter }));
        } else if *kind == QUAD {
            self.append("quadruple", json!({ "cells": self.names(cells), "values": rule.numbers }));
        } else if *kind == CLONE || (*kind == SAME_VALUES && rule.parts[0] == 1) {
            for (original, copy) in rule.cut(cells).into_iter().tuple_windows() {
                let (original, copy) = (self.names(original), self.names(copy));
                self.append("clone", json!({ "cells": original, "cloneCells": copy }));
            }
        } else if *kind == ARROW || *kind == PILL_ARROW {
            return self.arrow(rule);
        } else if *kind == LITTLE_KILLER {
            return self.little_killer(rule).is_some();
        } else if *kind == RELATION || (*kind == PAIRWISE && cells.len() == 2) {
            return named_equivalent(rule).is_some_and(|named| self.write(&named));
        } else if *kind == ANY_OF {
            return self.digital_root(rule).is_some();
        } else if let Some(key) = KEYS.iter().find(|key| key.kind == kind) {
            return self.under_key(key, rule).is_some();
        } else {
            return self.negative(rule);
        }
        true
    }

    fn set(&mut self, key: &str) {
        self.document[key] = true.into();
    }

    fn append(&mut self, key: &str, entry: Value) {
        append(&mut self.document, key, entry);
    }

    fn names(&self, cells: &[usize]) -> Vec<Value> {
        cells.iter().map(|&cell| place_name(place_of(cell, self.geometry))).collect()
    }

    /// Whether disjoint groups go by the boxes that the document has.
    fn is_by_boxes(&self, rule: &Rule) -> bool {
        let at = |place: usize| self.regions.iter().map(|cells| cells[place]).collect_vec();
        rule.groups == (0..self.geometry.size()).map(at).collect_vec()
    }

    fn distinct(&mut self, cells: &[usize]) {
        if !self.regions.iter().any(|region| region == cells) {
            let is_full = cells.len() == self.geometry.size();
            let key = if is_full { "extraregion" } else { "killercage" };
            self.append(key, json!({ "cells": self.names(cells) }));
        }
    }

    fn under_key(&mut self, key: &Key, rule: &Rule) -> Option<()> {
        let (kind, geometry, number) = (rule.kind, self.geometry, keys::number_of(rule));
        let is_implied = number == keys::implied_number(kind, geometry);
        let means_the_same = match kind {
            _ if *kind == CAGE => rule.weights.is_empty() || number.is_none(),
            _ if *kind == MODULAR || *kind == LOCKOUT => is_implied,
            _ if *kind == REGION_SUM => self.is_cut_alike(rule),
            _ if *kind == BOX_INDEX => geometry.boxes() == self.regions,
            _ => true,
        };
        means_the_same.then_some(())?;
        let names = self.names(if *kind == CAGE { &rule.groups[0] } else { &rule.cells });
        let mut entry = match key.shape {
            Shape::Flag => {
                self.set(key.name);
                return Some(());
            }
            Shape::Cell => {
                names.into_iter().for_each(|cell| self.append(key.name, json!({ "cell": cell })));
                return Some(());
            }
            Shape::Cells => json!({ "cells": names }),
            Shape::Lines => json!({ "lines": [names] }),
            Shape::Outside => {
                let (side, index) = Side::of_line(&rule.cells, geometry)?;
                json!({ "cell": place_name(fields::outside_place(side, index, geometry)) })
            }
        };
        if let Some(number) = number.filter(|_| !is_implied || *kind == WHISPER) {
            entry["value"] = number.to_string().into();
        }
        for (name, drawing) in drawings::picture(rule, key.name, &entry) {
            self.append(name, drawing);
        }
        self.append(key.name, entry);
        Some(())
    }

    /// Whether the document's regions cut a region sum line as the puzzle's do.
    fn is_cut_alike(&self, rule: &Rule) -> bool {
        let region = |cell| self.regions.iter().position(|region| region.contains(cell));
        let runs = rule.cells.iter().map(region).dedup_with_count();
        runs.map(|(length, region)| region.and(Some(length))).eq(rule
            .parts
            .iter()
            .copied()
            .map(Some))
    }

    fn arrow(&mut self, rule: &Rule) -> bool {
        let (bulb, shaft) = rule.cells.split_at(rule.number().unwrap_or(1) as usize);
        let distance = |&&cell: &&usize| {
            rule.board.offset(cell, shaft[0]).map(|(down, right)| down * down + right * right)
        };
        let path = bulb.iter().min_by_key(distance).into_iter().chain(shaft).copied().collect_vec();
        self.append("arrow", json!({ "lines": [self.names(&path)], "cells": self.names(bulb) }));
        // A player reads a pill from the left or the top.
        bulb.is_sorted_by(|a, b| a < b)
    }

    fn little_killer(&mut self, rule: &Rule) -> Option<()> {
        let (step, sum) = (rule.diagonal_step()?, rule.number().filter(|&sum| sum != 0)?);
        let (direction, _) = DIRECTIONS.iter().find(|found| found.1 == step)?;
        let (row, column) = place_of(rule.cells[0], self.geometry);
        let entry = json!({
            "cell": place_name((row - step.0, column - step.1)),
            "cells": self.names(&rule.cells),
            "direction": direction,
            "value": sum.to_string(),
        });
        self.append("littlekillersum", entry);
        Some(())
    }

    /// The one choice among rules that the format has.
    fn digital_root(&mut self, rule: &Rule) -> Option<()> {
        let first = rule.branches.first()?.first().filter(|first| first.weights.is_empty())?;
        let root = first.number().filter(|root| (1..=9).contains(root))?;
        (keys::digital_root_cage(root, &first.cells, self.geometry).ok()? == *rule).then(|| {
            let (cells, label, black) = (self.names(&first.cells), format!("DR{root}"), "#000000");
            let cage = json!({ "cells": cells, "value": label, "outlineC": black, "fontC": black });
            self.append("cage", cage);
        })
    }

    /// In this format a dot lifts both negative constraints, and the black dots say which ratios are meant.
    fn negative(&mut self, rule: &Rule) -> bool {
        let (kind, rules) = (rule.kind, &self.sudoku.rules);
        let admits_consecutive = |dot: &Rule| match keys::number_of(dot) {
            Some(1) => *dot.kind == WHITE_DOT,
            Some(2) => *dot.kind == BLACK_DOT,
            _ => false,
        };
        let has_ratios_in_use = || {
            let ratios = if rule.numbers.is_empty() { &[2][..] } else { &rule.numbers };
            ratios.iter().ordered().dedup().eq(&keys::ratios_in_use(rules))
        };
        let white = [&STRICT_WHITE_DOTS, &STRICT_KROPKI].contains(&kind)
            || (*kind == NON_CONSECUTIVE && !rules.iter().any(admits_consecutive));
        let black = [&STRICT_BLACK_DOTS, &STRICT_KROPKI].contains(&kind);
        if black && !has_ratios_in_use() {
            return false;
        }
        if white {
            self.set("nonconsecutive");
        }
        let negative = if black { Some("ratio") } else { (*kind == STRICT_XV).then_some("xv") };
        negative.into_iter().for_each(|name| self.append("negative", name.into()));
        white || negative.is_some()
    }
}
