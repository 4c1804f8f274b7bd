//! A document as a puzzle. Each key is read as a rule, kept as presentation, or refused.

use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::{Itertools, iproduct};
use serde_json::Value;

use super::fields::{self, DIRECTIONS, field, is_on, is_unset, list, shown};
use super::grid::{Regions, read_grid};
use super::keys::{self, KEYS, Key, Shape};
use super::link::only_drawings;
use super::{Object, Presentation, drawings};
use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::ordering::Ordered;
use crate::base::text::{grouped, quoted};
use crate::puzzles::sudoku::rules::*;
use crate::puzzles::sudoku::unread::Unread;
use crate::puzzles::sudoku::{Board, Geometry, Sudoku};

/// Keys that say nothing about the rules, or only in words.
pub(super) const DESCRIPTIONS: [&str; 10] = [
    "title",
    "author",
    "ruleset",
    "solution",
    "fogofwar",
    "foglight",
    "triggereffect",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

pub(super) const DRAWINGS: [&str; 5] = ["cage", "line", "circle", "rectangle", "text"];

/// The fields of an entry that are read, and those that only style its picture.
const ENTRY_FIELDS: [&str; 18] = [
    "cell",
    "cells",
    "cloneCells",
    "direction",
    "lines",
    "value",
    "values",
    "angle",
    "baseC",
    "fontC",
    "outlineC",
    "height",
    "size",
    "width",
    "fromConstraint",
    "fromRangskSolver",
    "isLLConstraint",
    "isNewConstraint",
];

pub(super) fn parse(json: &str) -> serde_json::Result<Object> {
    serde_json::from_str(json)
}

pub(super) fn read(document: Object) -> Result<Sudoku> {
    if !document.contains_key("grid") {
        if document.contains_key("cells") || document.contains_key("ce") {
            return Err(only_drawings());
        }
        bail!("this is no puzzle of f-puzzles, since it has no `grid`");
    }
    let mut presentation = Presentation::default();
    let (mut sudoku, regions) =
        read_grid(&document, &mut presentation).map_err(within("`grid`".into()))?;
    let (board, geometry) = (sudoku.board(), sudoku.geometry);
    let (rules, doubts, fields) = Default::default();
    let mut reader = Reader { board, geometry, regions, rules, presentation, doubts, fields };
    let pictured = drawings::PicturedCells::of(&document);
    for (name, value) in document.iter().filter(|(_, value)| !is_unset(value)) {
        reader.read_key(name, value, &pictured)?;
    }
    reader.read_negatives(&document)?;
    let Reader { mut rules, mut presentation, mut doubts, fields, .. } = reader;
    join_diagonals(&mut rules, geometry)?;
    RuleTally::default().count(&rules)?;
    sudoku.add_rules(rules)?;
    if !fields.is_empty() {
        let what = format!("unknown fields ({})", fields.into_iter().take(5).join(", "));
        doubts.push(format!("This result ignores the link's {what}."));
        sudoku.unread.push(Unread::Marks { what, is_kept: false });
    }
    presentation.doubts = doubts;
    sudoku.caveats = presentation.settle(&mut sudoku);
    sudoku.presentation = Some(Arc::new(presentation));
    Ok(sudoku)
}

fn within(place: String) -> impl Fn(Error) -> Error {
    move |error| error.reworded(|cause| format!("the link's {place}: {cause}"))
}

fn join_diagonals(rules: &mut Vec<Rule>, geometry: Geometry) -> Result<()> {
    let is_diagonal = |rule: &Rule| [&RISING, &FALLING].contains(&rule.kind);
    if rules.iter().filter(|rule| is_diagonal(rule)).count() == 2 {
        rules.retain(|rule| !is_diagonal(rule));
        rules.push(Rule::new(&DIAGONAL, None, Vec::new(), geometry)?);
    }
    Ok(())
}

struct Reader {
    board: Board,
    geometry: Geometry,
    regions: Regions,
    rules: Vec<Rule>,
    presentation: Presentation,
    /// Sentences on rules that the format's own tools may read in another way.
    doubts: Vec<String>,
    /// The unknown fields of rules, each with its key.
    fields: BTreeSet<String>,
}

impl Reader {
    fn read_key(
        &mut self,
        name: &str,
        value: &Value,
        pictured: &drawings::PicturedCells,
    ) -> Result<()> {
        let key = KEYS.iter().find(|key| key.name == name);
        let is_drawing = DRAWINGS.contains(&name);
        let read_entry: &dyn Fn(&mut Self, &Value) -> Result<()> = match name {
            "size" | "grid" | "nonconsecutive" | "negative" => return Ok(()),
            _ if DESCRIPTIONS.contains(&name) => {
                self.presentation.keep_key(name, value);
                return Ok(());
            }
            _ if name == "disjointgroups" || key.is_some_and(|key| key.shape == Shape::Flag) => {
                let read = is_on(value).and_then(|_| match key {
                    Some(key) => self.add(key.kind, [], Vec::new()),
                    None => self.add_disjoint_groups(),
                });
                return read.map_err(within(quoted(name)));
            }
            "arrow" => &Self::read_arrow,
            "clone" => &Self::read_clone,
            "quadruple" => &Self::read_quadruple,
            "littlekillersum" => &Self::read_little_killer,
            "xv" => &Self::read_xv,
            _ if is_drawing => &|this, entry| this.read_drawing(name, entry, pictured),
            _ if let Some(key) = key => &|this, entry| this.read_entry(key, entry),
            _ => bail!(
                "this link has the key {}, which is unknown and may be a rule; take it out in f-puzzles, and give the rule with ⟨add⟩",
                quoted(name)
            ),
        };
        for (entry, number) in list(value).map_err(within(quoted(name)))?.iter().zip(1..) {
            read_entry(self, entry).map_err(within(format!("`{name}` number {number}")))?;
            let fields = entry.as_object().into_iter().flatten().filter(|_| !is_drawing);
            let unknown = fields
                .filter(|(field, value)| !value.is_null() && !ENTRY_FIELDS.contains(&&field[..]));
            self.fields.extend(unknown.map(|(field, _)| format!("{} of `{name}`", quoted(field))));
        }
        Ok(())
    }

    fn push(&mut self, rule: Rule) -> Result<()> {
        if self.rules.len() == limits::LINK_RULES {
            bail!("a link may have at most {} rules", grouped(limits::LINK_RULES));
        }
        self.rules.push(rule);
        Ok(())
    }

    fn add(
        &mut self,
        kind: &'static Kind,
        numbers: impl IntoIterator<Item = i64>,
        cells: Vec<usize>,
    ) -> Result<()> {
        self.push(Rule::on(kind, numbers, cells, &self.board)?)
    }

    fn cells(&self, entry: &Value, name: &str) -> Result<Vec<usize>> {
        fields::cells(field(entry, name)?, self.geometry)
    }

    /// The number of a clue that may be blank, or have a label such as `?` that only the rule text explains.
    fn clue(&mut self, name: &str, entry: &Value) -> Option<i64> {
        let number = fields::integer(&entry["value"]);
        if number.is_none() && !is_unset(&entry["value"]) {
            self.presentation.keep_unused(name, entry, "label");
        }
        number
    }

    fn read_entry(&mut self, key: &Key, entry: &Value) -> Result<()> {
        let (kind, geometry) = (key.kind, self.geometry);
        let number = match key.shape == Shape::Outside || *kind == CAGE {
            true => self.clue(key.name, entry),
            false => fields::optional_number(&entry["value"])?,
        };
        let number = number
            .or(keys::implied_number(kind, geometry))
            .filter(|&number| Some(number) != keys::usual_number(kind, geometry));
        match key.shape {
            Shape::Flag | Shape::Cell => {
                self.add(kind, number, vec![fields::cell(field(entry, "cell")?, geometry)?])
            }
            Shape::Cells => {
                let cells = self.cells(entry, "cells")?;
                if let Some(&cell) = cells.iter().duplicates().next() {
                    bail!("it names {} twice", geometry.cell_name(cell));
                }
                let is_small = *kind == REGION && cells.len() < geometry.size();
                match cells.is_empty() {
                    true => Ok(()),
                    false => self.add(if is_small { &CAGE } else { kind }, number, cells),
                }
            }
            Shape::Lines => list(field(entry, "lines")?)?
                .iter()
                .try_for_each(|path| self.read_path(key, number, path)),
            Shape::Outside if number.is_none() => Ok(()),
            Shape::Outside => self.add(kind, number, self.line_seen_from(field(entry, "cell")?)?),
        }
    }

    fn read_path(&mut self, key: &Key, number: Option<i64>, path: &Value) -> Result<()> {
        let cells = fields::cells(path, self.geometry)?;
        let is_in_region = |cell: &usize| self.regions.iter().flatten().contains(cell);
        if *key.kind == REGION_SUM
            && let Some(&cell) = cells.iter().find(|cell| !is_in_region(cell))
        {
            bail!("{} is in no region", self.geometry.cell_name(cell));
        }
        match cells.len() {
            0 => {}
            1 if key.kind.scope != Scope::Set && *key.kind != REGION_SUM => {
                let entry = serde_json::json!({ "lines": [path] });
                self.presentation.keep_unused(key.name, &entry, "one-cell line");
            }
            _ => self.add(key.kind, number, cells)?,
        }
        Ok(())
    }

    fn line_seen_from(&self, name: &Value) -> Result<Vec<usize>> {
        let (place, geometry) = (fields::place(name)?, self.geometry);
        iproduct!(Side::ALL, 0..geometry.size())
            .find(|&(side, index)| fields::outside_place(side, index, geometry) == place)
            .and_then(|(side, index)| side.line(index, geometry))
            .ok_or_else(|| Error::new(format!("{} is not beside a row or column", shown(name))))
    }

    fn read_arrow(&mut self, entry: &Value) -> Result<()> {
        let bulb = self.cells(entry, "cells")?;
        let paths = list(field(entry, "lines")?)?.iter();
        let mut paths: Vec<_> =
            paths.map(|path| fields::cells(path, self.geometry)).try_collect()?;
        paths.retain(|path| path.len() > 1);
        if bulb.is_empty() {
            bail!("it has no circle");
        } else if paths.is_empty() {
            self.presentation.keep_unused("arrow", entry, "circle");
        } else if !bulb.is_sorted() || (bulb.len() > 1 && self.geometry.size() > 9) {
            let order = bulb.iter().map(|&cell| self.geometry.cell_name(cell)).join(" ");
            self.doubts
                .push(format!("The pill {order} was read in that order, as decimal digits."));
        }
        for path in paths {
            let cells = [&bulb, &path[1..]].concat();
            match bulb.len() {
                1 => self.add(&ARROW, [], cells)?,
                length => self.add(&PILL_ARROW, [length as i64], cells)?,
            }
        }
        Ok(())
    }

    fn read_clone(&mut self, entry: &Value) -> Result<()> {
        let parts = vec![self.cells(entry, "cells")?, self.cells(entry, "cloneCells")?];
        // A new clone lies on its original until it is dragged away.
        if parts[0] == parts[1] {
            self.presentation.keep_unused("clone", entry, "shaded area");
            return Ok(());
        }
        self.push(Rule::of(&CLONE, Arguments { parts, ..Arguments::default() }, &self.board)?)
    }

    fn read_quadruple(&mut self, entry: &Value) -> Result<()> {
        let values: Vec<i64> = list(&entry["values"])?.iter().map(fields::number).try_collect()?;
        if values.is_empty() {
            self.presentation.keep_unused("quadruple", entry, "circle");
            return Ok(());
        }
        self.add(&QUAD, values, self.cells(entry, "cells")?)
    }

    fn read_little_killer(&mut self, entry: &Value) -> Result<()> {
        let Some(sum) = self.clue("littlekillersum", entry).filter(|&sum| sum != 0) else {
            return Ok(());
        };
        let (direction, start) = (field(entry, "direction")?, field(entry, "cell")?);
        let Some(&(_, step)) = DIRECTIONS.iter().find(|(name, _)| direction == name) else {
            bail!("the direction {} is not UL, UR, DL or DR", shown(direction));
        };
        let (row, column) = fields::place(start)?;
        let Some(first) = fields::cell_at((row + step.0, column + step.1), self.geometry) else {
            bail!("{} from {} misses the grid", shown(direction), shown(start));
        };
        let (cells, listed) = (self.board.ray(first, step), &entry["cells"]);
        let listed = fields::cells(listed, self.geometry)?;
        if !listed.is_empty() && !listed.iter().ordered().eq(cells.iter().ordered()) {
            bail!("its `cells` are not the diagonal that it points along");
        }
        self.add(&LITTLE_KILLER, [sum], cells)
    }

    fn read_xv(&mut self, entry: &Value) -> Result<()> {
        let kind = match entry["value"].as_str() {
            Some("X" | "x") => &X,
            Some("V" | "v") => &V,
            _ if is_unset(&entry["value"]) => return Ok(()),
            _ => bail!("{} is neither X nor V", shown(&entry["value"])),
        };
        self.add(kind, [], self.cells(entry, "cells")?)
    }

    fn read_drawing(
        &mut self,
        name: &str,
        entry: &Value,
        pictured: &drawings::PicturedCells,
    ) -> Result<()> {
        let label = entry["value"].as_str().unwrap_or_default().trim();
        let root = label.strip_prefix("DR").and_then(|root| root.parse().ok());
        if let Some(root) = root.filter(|root| name == "cage" && (1..=9).contains(root)) {
            let cells = self.cells(entry, "cells")?.into_iter().unique().collect_vec();
            return self.push(keys::digital_root_cage(root, &cells, self.geometry)?);
        }
        if !pictured.includes(entry) {
            self.presentation.keep_drawing(name, entry);
        }
        Ok(())
    }

    fn add_disjoint_groups(&mut self) -> Result<()> {
        if self.geometry.has_boxes() {
            return self.add(&DISJOINT_GROUPS, [], Vec::new());
        } else if self.regions.len() < self.geometry.size() {
            bail!("it needs every cell to be in a region");
        }
        let doubt = "Disjoint groups were read as the first cells of all regions, the second cells, and so on.";
        self.doubts.push(doubt.into());
        (0..self.geometry.size()).try_for_each(|place| {
            self.add(&REGION, [], self.regions.iter().map(|cells| cells[place]).collect())
        })
    }

    /// These depend on the dots, so they are read last.
    fn read_negatives(&mut self, document: &Object) -> Result<()> {
        let value = |name: &str| document.get(name).unwrap_or(&Value::Null);
        let white = is_on(value("nonconsecutive")).map_err(within("`nonconsecutive`".into()))?;
        let mut black = false;
        for name in list(value("negative")).map_err(within("`negative`".into()))? {
            match name.as_str() {
                Some("ratio") => black = true,
                Some("xv") => self.add(&STRICT_XV, [], Vec::new())?,
                Some("foglight") => self.presentation.keep_entry("negative", name),
                _ => {
                    bail!("this link has the negative constraint {}, which is unknown", shown(name))
                }
            }
        }
        let ratios = Some(keys::ratios_in_use(&self.rules)).filter(|ratios| *ratios != [2]);
        let has_dots = self.rules.iter().any(|rule| [&WHITE_DOT, &BLACK_DOT].contains(&rule.kind));
        if white && black && ratios.is_none() {
            return self.add(&STRICT_KROPKI, [], Vec::new());
        }
        if white {
            self.add(if has_dots { &STRICT_WHITE_DOTS } else { &NON_CONSECUTIVE }, [], Vec::new())?;
        }
        if black {
            self.add(&STRICT_BLACK_DOTS, ratios.unwrap_or_default(), Vec::new())?;
        }
        Ok(())
    }
}
