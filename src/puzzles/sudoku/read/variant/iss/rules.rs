//! The rules that each item of an ISS string stands for.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;

use super::super::layout::Layout;
use super::items::Item;
use super::shape::Setting;
use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::text::quoted;
use crate::puzzles::sudoku::board::Board;
use crate::puzzles::sudoku::iss_codes;
use crate::puzzles::sudoku::rules::*;

pub(super) struct RuleReader<'a> {
    setting: &'a Setting,
    board: &'a Board,
    /// Inside `Replicate`, each origin and the cell that it has moved to, the innermost last.
    shifts: Vec<(usize, usize)>,
    /// By an item's name and code, so that the copies of a rule share one.
    patterns: HashMap<(&'a str, &'a str), Arc<Pattern>>,
    /// How many items have been read, including copies.
    count: usize,
    tally: RuleTally,
    pub(super) caveats: Vec<String>,
}

impl<'a> RuleReader<'a> {
    pub(super) fn new(setting: &'a Setting) -> Self {
        let (shifts, patterns, tally, caveats) = Default::default();
        Self { setting, board: &setting.board, shifts, patterns, count: 0, tally, caveats }
    }

    /// The rules of items that must all hold.
    pub(super) fn all(&mut self, items: &'a [Item]) -> Result<Vec<Rule>> {
        let (mut rules, mut placed) = (Vec::<Rule>::new(), Vec::<usize>::new());
        for item in items {
            for rule in item.located(self.item(item))? {
                // Within one group, ISS keeps one clue of a kind for each place.
                if rule.has_place() && item.children.is_empty() {
                    let is_rival =
                        |&at: &usize| rules[at].kind == rule.kind && rules[at].cells == rule.cells;
                    if let Some(at) = placed.iter().copied().find(is_rival) {
                        let earlier = &rules[at];
                        self.caveats.extend((*earlier != rule).then(|| format!(
                            "As in ISS, `{earlier}` is not used, because `{rule}` takes its place."
                        )));
                        rules[at] = rule;
                        continue;
                    }
                    placed.push(rules.len());
                }
                rules.push(rule);
            }
        }
        Ok(rules)
    }

    fn item(&mut self, item: &'a Item) -> Result<Vec<Rule>> {
        self.count += 1;
        if self.count > limits::SUDOKU_RULES {
            bail!(
                "a puzzle may have at most {} items, counting each copy that `.Replicate` makes",
                limits::SUDOKU_RULES
            );
        }
        match (item.name, &item.arguments[..]) {
            ("And" | "Container", []) => self.all(&item.children),
            ("Or", []) => {
                let branches =
                    item.children.chunks(1).map(|child| self.all(child)).try_collect()?;
                Ok(vec![Rule::any_of(branches, self.board)?])
            }
            ("Replicate", [targets] | [targets, ""]) => self.replicate(item, targets, "R1C1"),
            ("Replicate", [targets, origin]) => self.replicate(item, targets, origin),
            ("Pair" | "PairX" | "Binary" | "BinaryX" | "Regex" | "NFA", [code, cells @ ..]) => {
                let rules = self.patterned(item.name, code, cells)?;
                self.tally.count(&rules).map(|()| rules)
            }
            (name, arguments) => {
                let rules = self.plain(name, arguments)?;
                self.tally.count(&rules).map(|()| rules)
            }
        }
    }

    /// Each bit of `targets` is a cell, counted from the origin, that the children are moved to.
    fn replicate(&mut self, item: &'a Item, targets: &str, origin: &str) -> Result<Vec<Rule>> {
        let (origin, mut rules) = (iss_codes::read_cell(origin, self.board)?, Vec::new());
        for offset in iss_codes::read_bits(targets)?.into_iter().positions(|bit| bit) {
            self.shifts.push((origin, origin + offset));
            rules.extend(self.all(&item.children)?);
            self.shifts.pop();
        }
        Ok(rules)
    }

    fn cell(&self, name: &str) -> Result<usize> {
        let shifted = |cell, &(origin, target): &(usize, usize)| {
            self.board.offset(origin, target)?;
            self.board.step(target, self.board.offset(origin, cell)?)
        };
        let moved =
            self.shifts.iter().rev().try_fold(iss_codes::read_cell(name, self.board)?, shifted);
        moved.ok_or_else(|| Error::new(format!("`.Replicate` moves {} off its grid", quoted(name))))
    }

    fn cells(&self, names: &[&str]) -> Result<Vec<usize>> {
        names.iter().map(|name| self.cell(name)).collect()
    }

    /// Lists of cells with `-` between them.
    fn parts(&self, names: &[&str]) -> Result<Vec<Vec<usize>>> {
        names.split(|name| *name == "-").map(|part| self.cells(part)).collect()
    }

    fn rule(
        &self,
        kind: &'static Kind,
        numbers: Vec<i64>,
        parts: Vec<Vec<usize>>,
    ) -> Result<Vec<Rule>> {
        Ok(vec![Rule::of(kind, Arguments { numbers, parts, ..Arguments::default() }, self.board)?])
    }

    fn on(&self, kind: &'static Kind, numbers: Vec<i64>, cells: &[&str]) -> Result<Vec<Rule>> {
        self.rule(kind, numbers, self.parts(cells)?)
    }

    /// One code serves several lines of cells. An empty argument parts them, and so does a name such as `_a`.
    fn patterned(&mut self, name: &'a str, code: &'a str, cells: &[&str]) -> Result<Vec<Rule>> {
        let geometry = self.board.geometry;
        let kind = match name {
            "Pair" | "Binary" => &RELATION,
            "PairX" | "BinaryX" => &PAIRWISE,
            "Regex" => &REGEX,
            _ => &AUTOMATON,
        };
        let read = || match name {
            "Regex" => Pattern::of_regex(&iss_codes::read_regex(code)?, geometry),
            "NFA" => iss_codes::read_automaton(code, geometry),
            "Pair" | "PairX" => iss_codes::read_pairs(code, geometry),
            // The older names have two letters of the alphabet the other way round.
            _ => iss_codes::read_pairs(
                &code.replace('-', " ").replace('_', "-").replace(' ', "_"),
                geometry,
            ),
        };
        let pattern = match self.patterns.get(&(name, code)) {
            Some(pattern) => pattern.clone(),
            None => Arc::new(
                read().map_err(|error| error.reworded(|cause| format!("in `.{name}`, {cause}")))?,
            ),
        };
        self.patterns.insert((name, code), pattern.clone());
        let lines = cells.split(|cell| cell.is_empty() || cell.starts_with('_'));
        let rule = |line| {
            let (parts, pattern) = (self.parts(line)?, Some(pattern.clone()));
            Rule::of(kind, Arguments { parts, pattern, ..Arguments::default() }, self.board)
        };
        lines.filter(|line| !line.is_empty()).map(rule).collect()
    }

    fn plain(&self, name: &str, arguments: &[&str]) -> Result<Vec<Rule>> {
        let geometry = self.board.geometry;
        let numbers = |text: &str| -> Result<Vec<i64>> {
            let number = |word: &str| {
                word.parse().map_err(|_| {
                    Error::new(format!("`.{name}` has {} where a number belongs", quoted(word)))
                })
            };
            text.split('_').map(number).collect()
        };
        // A box or a region has `usual` cells in our rule, and `stated` in ISS's unless an item says otherwise.
        let sized = |kind, usual: usize, stated: usize| {
            let size = self.setting.region_size.unwrap_or(stated);
            self.on(kind, Vec::from_iter((size != usual).then_some(size as i64)), &[])
        };
        let side = geometry.longer_side();
        let box_size =
            if geometry.has_boxes() { geometry.box_rows() * geometry.box_columns() } else { side };
        match (name, arguments) {
            ("" | "Given", givens) => givens.iter().map(|given| self.given(given)).collect(),
            ("Shape" | "RegionSize" | "Var" | "SearchPriority", _)
            | ("NoBoxes", [])
            | ("FullRankTies", ["any" | "only-unclued"]) => Ok(Vec::new()),
            ("FullRankTies", ["none"]) => self.on(&NO_RANK_TIES, vec![], &[]),
            ("Diagonal", ["1"]) => self.on(&RISING, vec![], &[]),
            ("Diagonal", ["-1"]) => self.on(&FALLING, vec![], &[]),
            ("Diagonal", _) => bail!("`.Diagonal` takes 1 or -1"),
            ("Windoku", []) => sized(&WINDOKU, box_size, geometry.size()),
            ("DisjointSets", []) => sized(&DISJOINT_GROUPS, box_size, side),
            ("ChaosConstruction", []) => sized(&CHAOS, side, side),
            ("Jigsaw", [layout] | [_, layout]) => {
                Layout::of_iss(layout, geometry).regions(geometry)
            }
            ("AllDifferent", cells) => self.on(&CAGE, vec![], cells),
            ("Whisper", cells) if cells.first().is_some_and(|first| numbers(first).is_err()) => {
                self.on(&WHISPER, vec![5], cells)
            }
            ("WhiteDot" | "BlackDot" | "X" | "V" | "GreaterThan", cells) => self.marks(name, cells),
            ("PillArrow", [length, cells @ ..]) => {
                let (length, mut cells) = (numbers(length)?, self.cells(cells)?);
                cells.get_mut(..length[0] as usize).unwrap_or_default().sort_unstable();
                self.rule(&PILL_ARROW, length, vec![cells])
            }
            ("Sum", [total, cells @ ..]) => {
                self.on(&SUM, numbers(&total.replacen("_=", "", 1))?, cells)
            }
            ("SumLine", [sum, cells @ .., "LOOP"]) => self.on(&SUM_LOOP, numbers(sum)?, cells),
            ("ContainAtLeast", [values, cells @ ..]) => self.on(&CONTAINS, numbers(values)?, cells),
            ("ContainExact", [values, cells @ ..]) => {
                self.on(&CONTAINS_EXACTLY, numbers(values)?, cells)
            }
            ("LookAndSay", [clue, cells @ ..]) => {
                self.on(&LOOK_AND_SAY, numbers(&clue.chars().join("_"))?, cells)
            }
            ("Quad", [corner, values @ ..]) => {
                self.on(&QUAD, numbers(&values.join("_"))?, &[corner])
            }
            ("SameValues", [sets, cells @ ..]) => match (numbers(sets)?[0] as usize, cells.len()) {
                (sets @ 2.., count)
                    if count > 0 && (count.is_multiple_of(sets) || sets > count) =>
                {
                    let cells = self.cells(cells)?;
                    self.rule(
                        &SAME_VALUES,
                        vec![],
                        cells.chunks(count.div_ceil(sets)).map(Vec::from).collect(),
                    )
                }
                _ => bail!("`.SameValues` needs two or more sets, each with as many cells"),
            },
            ("Indexing", ["R", cells @ ..]) => self.on(&ROW_INDEX, vec![], cells),
            ("Indexing", ["C", cells @ ..]) => self.on(&COLUMN_INDEX, vec![], cells),
            ("ConnectedValues", [layer, values, size @ ..]) if size.len() <= 1 => {
                let Some(cells) =
                    self.board.layer_named(if layer.is_empty() { "grid" } else { layer })
                else {
                    bail!("`.ConnectedValues` names the unknown variables {}", quoted(layer));
                };
                let (kind, arguments) = match size {
                    [] | [""] => (&CONNECTED, numbers(values)?),
                    _ => (&CONNECTED_AREA, [numbers(size[0])?, numbers(values)?].concat()),
                };
                self.rule(kind, arguments, vec![cells.collect()])
            }
            ("ChaosArrow" | "ChaosCount", [counter, rest @ ..]) => {
                let offset = rest.first().filter(|offset| !offset.is_empty()).unwrap_or(&"0");
                let mut parts = self.parts(rest.get(1..).unwrap_or_default())?;
                parts.retain(|part| !part.is_empty());
                parts.insert(0, vec![self.cell(counter)?]);
                self.rule(
                    if name == "ChaosArrow" { &CHAOS_ARROW } else { &CHAOS_COUNT },
                    numbers(offset)?,
                    parts,
                )
            }
            ("LittleKiller", [sum, start]) => {
                let first = self.cell(start)?;
                match iss_codes::diagonals(self.board).into_iter().rfind(|cells| cells[0] == first)
                {
                    Some(cells) => self.rule(&LITTLE_KILLER, numbers(sum)?, vec![cells]),
                    None => bail!("no diagonal of a `.LittleKiller` starts at {}", quoted(start)),
                }
            }
            ("Sandwich", [sum, line]) => self.outside(&SANDWICH, line, &[numbers(sum)?]),
            (
                "XSum" | "Skyscraper" | "HiddenSkyscraper" | "NumberedRoom" | "FullRank",
                [line, clues @ ..],
            ) if clues.len() <= 2 => {
                let kind = match name {
                    "FullRank" if self.setting.may_ranks_tie => &SHARED_RANK,
                    "FullRank" => &RANK,
                    _ => Kind::named(name).unwrap_or(&SKYSCRAPER),
                };
                let clue =
                    |clue: &&str| if clue.is_empty() { Ok(Vec::new()) } else { numbers(clue) };
                self.outside(kind, line, &clues.iter().map(clue).collect::<Result<Vec<_>>>()?)
            }
            _ => match KINDS.iter().find(|kind| kind.iss_name == Some(name)) {
                Some(kind) => {
                    match arguments.split_first().map(|(first, rest)| (numbers(first), rest)) {
                        Some((Ok(numbers), cells)) => self.on(kind, numbers, cells),
                        _ => self.on(kind, vec![], arguments),
                    }
                }
                None if SPECIAL_NAMES.contains(&name) => bail!("`.{name}` has the wrong arguments"),
                None => bail!("unknown rule {}; it is not one of ISS's types", quoted(name)),
            },
        }
    }

    /// `R1C1_5`, or with several candidates, `R1C1_1_3`.
    fn given(&self, given: &str) -> Result<Rule> {
        let (mut words, geometry) = (given.split('_'), self.board.geometry);
        let cell = self.cell(words.next().unwrap_or_default())?;
        let value =
            |word: &str| word.parse().ok().filter(|value| geometry.values().contains(value));
        match words.map(value).collect::<Option<Vec<i64>>>() {
            Some(values) => Rule::on(&ONE_OF, values, vec![cell], self.board),
            None => bail!(
                "{} is no given; write a value from {} to {}, as in R1C1_2",
                quoted(given),
                geometry.lowest(),
                geometry.highest()
            ),
        }
    }

    /// One item marks every two of its cells that are side by side.
    fn marks(&self, name: &str, cells: &[&str]) -> Result<Vec<Rule>> {
        let (kind, cells) = (Kind::named(name).unwrap_or(&X), self.cells(cells)?);
        let pairs = cells.iter().copied().unique().array_combinations();
        let pairs = pairs.filter(|&[a, b]| self.board.side_by_side(a, b)).collect_vec();
        if pairs.is_empty() {
            return self.rule(kind, vec![], vec![cells]);
        }
        pairs.into_iter().map(|pair| Rule::on(kind, None, pair.into(), self.board)).collect()
    }

    /// `line` is `R3` or `C3`, and `clues` are the one at its start and the one at its end.
    fn outside(&self, kind: &'static Kind, line: &str, clues: &[Vec<i64>]) -> Result<Vec<Rule>> {
        let (sides, number) = match line.split_at_checked(1) {
            Some(("R" | "r", number)) => ([Side::Left, Side::Right], number),
            Some(("C" | "c", number)) => ([Side::Top, Side::Bottom], number),
            _ => ([Side::Left; 2], ""),
        };
        let rule = |(side, clue): (Side, &Vec<i64>)| {
            let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            match index.and_then(|index| side.line(index, self.board.geometry)) {
                Some(cells) => Rule::on(kind, clue.clone(), cells, self.board),
                None => {
                    bail!("{} is no row or column of this grid, such as R1 or C1", quoted(line))
                }
            }
        };
        sides.into_iter().zip(clues).filter(|(_, clue)| !clue.is_empty()).map(rule).collect()
    }
}

/// The types whose arguments are not simply those of a kind of rule.
const SPECIAL_NAMES: [&str; 34] = [
    "And",
    "Container",
    "Or",
    "Replicate",
    "Pair",
    "PairX",
    "Binary",
    "BinaryX",
    "Regex",
    "NFA",
    "NoBoxes",
    "FullRankTies",
    "Windoku",
    "DisjointSets",
    "ChaosConstruction",
    "Jigsaw",
    "PillArrow",
    "Sum",
    "ContainAtLeast",
    "ContainExact",
    "LookAndSay",
    "Quad",
    "SameValues",
    "Indexing",
    "ConnectedValues",
    "ChaosArrow",
    "ChaosCount",
    "LittleKiller",
    "Sandwich",
    "XSum",
    "Skyscraper",
    "HiddenSkyscraper",
    "NumberedRoom",
    "FullRank",
];
