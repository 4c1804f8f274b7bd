//! Writes a puzzle as a string of the Interactive Sudoku Solver. A rule that ISS has no name for is
//! written with its general types.

use std::fmt::Display;
use std::iter::repeat;

use itertools::Itertools;

use crate::base::error::{Error, Result, bail};
use crate::base::ordering::Ordered;
use crate::puzzles::sudoku::board::{Board, Layer};
use crate::puzzles::sudoku::rules::*;
use crate::puzzles::sudoku::{Geometry, Sudoku, iss_codes};

const MOST_VALUES: usize = 16;
const MOST_VARIABLES: usize = 1000;

/// The items of the string, each with its dot.
pub(super) fn items(sudoku: &Sudoku) -> Result<Vec<String>> {
    let (board, geometry) = (sudoku.board(), sudoku.geometry);
    if geometry.size().max(geometry.longer_side()) > MOST_VALUES {
        bail!("ISS takes grids of at most {MOST_VALUES} rows, columns and values");
    }
    if board.variables() > MOST_VARIABLES {
        bail!("ISS takes at most {MOST_VARIABLES} cells and extra variables");
    }
    let writer = Writer::new(sudoku, board);
    let mut items = writer.setting()?;
    let clues = sudoku.clue_rules(|_| true);
    items
        .extend((!clues.is_empty()).then(|| clues.iter().map(|clue| writer.givens(clue)).join("")));
    for (index, rule) in sudoku.rules.iter().enumerate() {
        let text = writer.rule(rule, false)?;
        // ISS keeps one clue for each place, unless a group parts it from the others.
        let has_rival = sudoku.rules[..index].iter().any(|earlier| shares_place(earlier, rule));
        items.push(if has_rival { format!(".And{text}.End") } else { text });
    }
    items.retain(|item| !item.is_empty());
    Ok(items)
}

fn shares_place(a: &Rule, b: &Rule) -> bool {
    a.has_place() && b.has_place() && a.cells.iter().ordered().eq(b.cells.iter().ordered())
}

fn item(name: &str, arguments: impl IntoIterator<Item = impl Display>) -> String {
    format!(".{name}{}", arguments.into_iter().map(|argument| format!("~{argument}")).join(""))
}

struct Writer<'a> {
    sudoku: &'a Sudoku,
    board: Board,
    geometry: Geometry,
    /// The layers that no rule brings with it.
    declared: Vec<&'a Layer>,
    /// ISS has one size for boxes, windows and the regions of a chaos construction.
    region_size: usize,
    /// Whether ISS lays out the grid's boxes by itself.
    has_usual_boxes: bool,
    /// Otherwise, the boxes or regions, if they cut a regular grid into a jigsaw.
    jigsaw: Option<Vec<&'a Vec<usize>>>,
}

impl<'a> Writer<'a> {
    fn new(sudoku: &'a Sudoku, board: Board) -> Self {
        let (geometry, of_kind) = (sudoku.geometry, |kind| sudoku.rules_of(kind));
        let shape = (geometry.box_rows(), geometry.box_columns());
        let region_size = match of_kind(&CHAOS).next() {
            Some(chaos) => chaos.number().map(|size| size as usize),
            None => geometry.has_boxes().then_some(shape.0 * shape.1),
        };
        let region_size = region_size.unwrap_or(geometry.longer_side());
        let has_usual_boxes = geometry.usual_box(region_size) == Some(shape);
        let pieces = match geometry.boxes() {
            [] => of_kind(&REGION).map(|region| &region.cells).collect_vec(),
            boxes => boxes.iter().collect(),
        };
        let is_jigsaw = geometry.is_regular()
            && region_size == geometry.size()
            && !has_usual_boxes
            && pieces.iter().copied().flatten().copied().ordered().eq(0..geometry.cells());
        let (declared, jigsaw) = (sudoku.declared_layers().collect(), is_jigsaw.then_some(pieces));
        Self { sudoku, board, geometry, declared, region_size, has_usual_boxes, jigsaw }
    }

    fn has(&self, kind: &'static Kind) -> bool {
        self.sudoku.rules_of(kind).next().is_some()
    }

    fn setting(&self) -> Result<Vec<String>> {
        let geometry = self.geometry;
        let mut shape = vec![geometry.dimensions()];
        if geometry.is_raw() || geometry.values() != (1..=geometry.longer_side() as i64) {
            shape.push(format!("{}-{}", geometry.lowest(), geometry.highest()));
        }
        shape.extend(geometry.is_raw().then(|| "Raw".into()));
        let mut items = vec![item("Shape", shape)];
        if self.region_size != geometry.longer_side() {
            items.push(item("RegionSize", [self.region_size]));
        }
        if !self.has_usual_boxes && !geometry.is_raw() {
            items.push(".NoBoxes".into());
            items.push(self.areas());
        }
        for layer in &self.declared {
            let prefix = &self.layer_name(layer)[1..];
            items.push(item("Var", [prefix, "", &layer.size(geometry)]));
        }
        if self.has(&SHARED_RANK) && !self.has(&NO_RANK_TIES) {
            if self.has(&RANK) {
                bail!("ISS cannot express `rank` and `shared-rank` in one puzzle");
            }
            items.push(".FullRankTies~any".into());
        }
        Ok(items)
    }

    fn areas(&self) -> String {
        let Some(pieces) = &self.jigsaw else { return self.each_different(self.geometry.boxes()) };
        let symbol = |cell| pieces.iter().zip('A'..).find(|(piece, _)| piece.contains(&cell));
        let layout = (0..self.geometry.cells()).filter_map(symbol).map(|found| found.1).join("");
        item("Jigsaw", [layout])
    }

    /// In ISS, the name of all declared variables starts with a V.
    fn layer_name(&self, layer: &Layer) -> String {
        let is_renamed = self.declared.contains(&layer)
            && !self.declared.iter().all(|other| other.name.starts_with('V'));
        format!("{}{}", if is_renamed { "V" } else { "" }, layer.name)
    }

    fn cell(&self, cell: usize) -> String {
        match self.board.layer_of(cell) {
            Some((layer, _)) => {
                self.board.name(cell).replacen(&layer.name, &self.layer_name(layer), 1)
            }
            None => iss_codes::write_cell(cell, self.geometry),
        }
    }

    fn on(&self, name: &str, first: impl IntoIterator<Item = String>, cells: &[usize]) -> String {
        item(name, first.into_iter().chain(cells.iter().map(|&cell| self.cell(cell))))
    }

    /// `parts` have a `-` between them.
    fn on_parts(&self, name: &str, first: Vec<String>, parts: &[&[usize]]) -> String {
        let part = |cells: &&[usize]| cells.iter().map(|&cell| self.cell(cell)).join("~");
        item(name, first.into_iter().chain([parts.iter().map(part).join("~-~")]))
    }

    fn each_different(&self, groups: &[Vec<usize>]) -> String {
        groups.iter().map(|cells| self.on("AllDifferent", [], cells)).join("")
    }

    fn allows(&self, rule: &Rule, group: &[usize], filled: &[(usize, i64)]) -> bool {
        rule.allows_values(group, &|cell| {
            filled.iter().find(|entry| entry.0 == cell).map(|entry| entry.1)
        })
    }

    /// For a rule that limits each of its cells on its own.
    fn givens(&self, rule: &Rule) -> String {
        let given = |&cell: &usize| {
            let values =
                self.geometry.values().filter(|&v| self.allows(rule, &[cell], &[(cell, v)]));
            format!(".~{}{}", self.cell(cell), values.map(|value| format!("_{value}")).join(""))
        };
        rule.cells.iter().map(given).join("")
    }

    /// For a rule that only ties two cells of a group at a time. `pairs` says which.
    fn tables(&self, rule: &Rule, pairs: fn(&[usize]) -> Vec<[usize; 2]>) -> String {
        let tables = rule.groups.iter().flat_map(|group| {
            pairs(group).into_iter().filter(|[a, b]| a != b).map(move |[a, b]| {
                let related = |x, y| self.allows(rule, group, &[(a, x), (b, y)]);
                let cells = format!("{}~{}", self.cell(a), self.cell(b));
                (iss_codes::write_pairs(self.geometry, related), cells)
            })
        });
        let by_table = tables.ordered().chunk_by(|entry| entry.0.clone());
        let table = |(code, entries): (String, _)| {
            item(
                "Pair",
                [code, Iterator::map(entries, |entry: (String, String)| entry.1).join("~~")],
            )
        };
        by_table.into_iter().map(table).join("")
    }

    /// ISS takes no rule for the whole grid where it `is_nested` in an `Or`.
    fn rule(&self, rule: &Rule, is_nested: bool) -> Result<String> {
        let Rule { kind, numbers, .. } = rule;
        // To ISS, a cell that a set names twice must differ from itself.
        let cells = if kind.scope == Scope::Set { &rule.groups[0] } else { &rule.cells };
        let is = |kinds: &[&Kind]| kinds.contains(kind);
        let number_or = |usual: i64| [rule.number().unwrap_or(usual).to_string()];
        let (listed, parts) = (|| [numbers.iter().join("_")], rule.cut(&rule.cells));
        let refusal = || Error::new(format!("ISS cannot express `{}`", rule.name()));
        let steps = |group: &[usize]| group.iter().copied().array_windows().collect();
        let has_iss_boxes = self.has_usual_boxes && self.geometry.is_regular();
        let has_iss_areas = self.has_usual_boxes || self.jigsaw.is_some();
        let has_numbered_dots = || {
            let dots = [&WHITE_DOT, &BLACK_DOT].map(|dot| self.sudoku.rules_of(dot));
            dots.into_iter().flatten().any(|dot| dot.number().is_some())
        };
        Ok(match kind.keyword {
            "one-of" | "odd" | "even" => self.givens(rule),
            "any-of" => self.any_of(rule)?,
            "region" if self.jigsaw.is_some() && !self.geometry.has_boxes() && !is_nested => {
                String::new()
            }
            "windoku" | "disjoint-groups" if has_iss_boxes && numbers.is_empty() && !is_nested => {
                if is(&[&WINDOKU]) { ".Windoku" } else { ".DisjointSets" }.into()
            }
            "diagonal" if !is_nested => ".Diagonal~1.Diagonal~-1".into(),
            "rising-diagonal" if !is_nested => ".Diagonal~1".into(),
            "falling-diagonal" if !is_nested => ".Diagonal~-1".into(),
            _ if is(&[&REGION, &WINDOKU, &DISJOINT_GROUPS, &DIAGONAL, &RISING, &FALLING]) => {
                self.each_different(&rule.groups)
            }
            "cage" if numbers.is_empty() => self.each_different(&rule.groups),
            "white-dot" | "black-dot" if !numbers.is_empty() => self.tables(rule, steps),
            "strict-kropki" if has_numbered_dots() => self.tables(rule, steps),
            _ if is(&[
                &STRICT_WHITE_DOTS,
                &STRICT_BLACK_DOTS,
                &MINIMUM,
                &MAXIMUM,
                &SLOW_THERMO,
                &CLONE,
            ]) =>
            {
                self.tables(rule, steps)
            }
            "anti-knight" | "anti-king" | "anti-taxicab" | "non-consecutive" if is_nested => {
                self.tables(rule, steps)
            }
            "nabner" => {
                self.tables(rule, |group| group.iter().copied().array_combinations().collect())
            }
            "box-index" => {
                self.tables(rule, |group| group.iter().map(|&cell| [group[0], cell]).collect())
            }
            _ if kind.scope == Scope::Grid && is_nested => return Err(refusal()),
            // ISS has these only for the digits 1 to 9.
            "entropic-line" if self.geometry.values() != (1..=9) => self.tables(rule, |group| {
                let leaps = group.iter().zip(group.iter().skip(2));
                group.iter().zip(group.iter().skip(1)).chain(leaps).map(|(&a, &b)| [a, b]).collect()
            }),
            "global-entropy" | "dutch-flatmates" | "global-mod"
                if self.geometry.values() != (1..=9)
                    && !(is(&[&GLOBAL_MOD]) && self.geometry.size() == 9) =>
            {
                bail!("ISS takes `{}` only with the digits 1 to 9", kind.keyword)
            }
            // ISS fails on a line that has only its ends.
            "between-line" | "lockout-line" if cells.len() == 2 => self.tables(rule, steps),
            "whisper" => self.on("Whisper", number_or(usual_gap(self.geometry)), cells),
            "lockout-line" => self.on("Lockout", number_or(USUAL_LOCKOUT), cells),
            "modular-line" => self.on("Modular", number_or(3), cells),
            "row-index" => self.on("Indexing", ["R".into()], cells),
            "column-index" => self.on("Indexing", ["C".into()], cells),
            "contains" => self.on("ContainAtLeast", listed(), cells),
            "contains-exactly" => self.on("ContainExact", listed(), cells),
            "look-and-say" if numbers.iter().all(|&number| number <= 9) => {
                self.on("LookAndSay", [numbers.iter().join("")], cells)
            }
            "quad" => item("Quad", [self.cell(cells[0]), numbers.iter().join("~")]),
            "sum-loop" => self.on("SumLine", listed(), cells) + "~LOOP",
            "sum" => self.on("Sum", [numbers.iter().join("_").replacen('_', "_=_", 1)], cells),
            "pill-arrow" if cells[..numbers[0] as usize].is_sorted() => {
                self.on("PillArrow", listed(), cells)
            }
            "pill-arrow" if self.geometry.highest() <= 9 => {
                let places = (0..numbers[0] as u32).rev().map(|power| -10i64.pow(power));
                let factors = places.chain(repeat(1)).take(cells.len()).join("_");
                self.on("Sum", [format!("0_=_{factors}")], cells)
            }
            "little-killer" => self.little_killer(rule),
            "equal-sums" | "region-sum-line" if parts.len() == 1 && !has_iss_areas => String::new(),
            "region-sum-line" if has_iss_areas => self.on("RegionSumLine", [], cells),
            "equal-sums" | "region-sum-line" => self.on_parts("EqualSum", vec![], &parts),
            "same-value-houses" if self.has_usual_boxes && !self.has(&REGION) => {
                ".RegionSameValues".into()
            }
            "same-values" | "same-value-houses" => rule
                .groups
                .iter()
                .map(|group| self.on("SameValues", [rule.parts.len().to_string()], group))
                .join(""),
            "connected" | "connected-area" => {
                let layer = self.board.layer_of(cells[0]).map(|(layer, _)| self.layer_name(layer));
                let (size, values) = numbers.split_at(usize::from(is(&[&CONNECTED_AREA])));
                let arguments = [layer.unwrap_or_default(), values.iter().join("_")];
                item(
                    "ConnectedValues",
                    arguments.into_iter().chain(size.iter().map(i64::to_string)),
                )
            }
            "chaos-construction" => ".ChaosConstruction".into(),
            "chaos-arrow" | "chaos-count" => {
                let name = if is(&[&CHAOS_ARROW]) { "ChaosArrow" } else { "ChaosCount" };
                self.on_parts(name, vec![self.cell(cells[0]), number_or(0).concat()], &parts[1..])
            }
            "no-rank-ties" => ".FullRankTies~none".into(),
            _ if kind.scope == Scope::Edge => self.outside(rule).ok_or_else(refusal)?,
            _ if kind.pattern.is_some() => self.patterned(rule).ok_or_else(refusal)?,
            _ => self.on(
                kind.iss_name.ok_or_else(refusal)?,
                numbers.iter().map(i64::to_string),
                cells,
            ),
        })
    }

    fn any_of(&self, rule: &Rule) -> Result<String> {
        let branch = |rules: &Vec<Rule>| {
            let items = rules.iter().map(|inner| {
                let text = self.rule(inner, true)?;
                Ok(if inner.has_place() { format!(".And{text}.End") } else { text })
            });
            Ok(format!(".And{}.End", items.collect::<Result<String>>()?))
        };
        Ok(format!(".Or{}.End", rule.branches.iter().map(branch).collect::<Result<String>>()?))
    }

    fn little_killer(&self, rule: &Rule) -> String {
        let diagonals = iss_codes::diagonals(&self.board);
        let named = |&start: &usize| diagonals.iter().rfind(|cells| cells[0] == start);
        let is_own = |cells: &&Vec<usize>| cells.iter().ordered().eq(rule.cells.iter().ordered());
        let sum = rule.numbers.iter().map(i64::to_string);
        match rule.cells.iter().filter_map(named).find(is_own) {
            Some(cells) => self.on("LittleKiller", sum, &cells[..1]),
            None => self.on("Sum", sum, &rule.cells),
        }
    }

    fn outside(&self, rule: &Rule) -> Option<String> {
        let (side, index) = Side::of_line(&rule.cells, self.geometry)?;
        let line = format!("{}{}", if side.faces_rows() { 'R' } else { 'C' }, index + 1);
        let clue = rule.number()?.to_string();
        let name = match rule.kind.keyword {
            "sandwich" => return Some(item("Sandwich", [clue, line])),
            "x-sum" => "XSum",
            "skyscraper" => "Skyscraper",
            "hidden-skyscraper" => "HiddenSkyscraper",
            "numbered-room" => "NumberedRoom",
            "rank" | "shared-rank" => "FullRank",
            _ => return None,
        };
        let (near, far) = if side.is_far() { (String::new(), clue) } else { (clue, String::new()) };
        Some(item(name, [line, near, far]))
    }

    fn patterned(&self, rule: &Rule) -> Option<String> {
        let (pattern, cells) = (rule.pattern.as_ref()?, &rule.cells);
        let table = || [iss_codes::write_pairs(self.geometry, |a, b| pattern.relates(a, b))];
        Some(match rule.kind.keyword {
            "relation" => self.on("Pair", table(), cells),
            "pairwise" => self.on("PairX", table(), cells),
            "regex" => self.on("Regex", [iss_codes::write_regex(&pattern.text)], cells),
            _ => {
                let code = iss_codes::write_automaton(pattern.automaton()?, self.geometry)?;
                self.on_parts("NFA", vec![code], &rule.cut(cells))
            }
        })
    }
}
