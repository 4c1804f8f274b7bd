//! What each numbered type of constraint says.

use itertools::Itertools;
use serde_json::Value;

use super::{REGIONS, ROWS_AND_COLUMNS, Reader, labelled_regions};
use crate::base::error::{Result, bail};
use crate::base::text::quoted;
use crate::puzzles::sudoku::fpuzzles::fields::{is_unset, list, number, optional_number};

/// The fields of a constraint that are read, and those that only style it.
const FIELDS: &str = "type name disabled solverIgnored style regions groups cells clues cages lines thermometers slow negative overrideNegativeRatios overrideNegativeDifferences minDifference singleRegionTotals bulbsWithArrows areas";

impl Reader<'_> {
    pub(super) fn add_constraint(&mut self, kind: i64, constraint: &Value) -> Result<()> {
        let is_rule = kind < 1000 || kind == ROWS_AND_COLUMNS;
        if constraint["solverIgnored"] == true
            && is_rule
            && ![REGIONS, ROWS_AND_COLUMNS].contains(&kind)
        {
            self.unused.push("constraints that its solver ignores".into());
            return Ok(());
        }
        let fields = constraint.as_object().into_iter().flatten().filter(|_| is_rule);
        let unknown = fields.filter(|(name, _)| !FIELDS.split(' ').contains(&&name[..]));
        self.unused.extend(unknown.map(|(name, _)| format!("unknown field {}", quoted(name))));
        let (cells, lines) = (&constraint["cells"], &constraint["lines"]);
        match kind {
            REGIONS => self.add_regions(constraint),
            10 => self.state("falling-diagonal"),
            11 => self.state("rising-diagonal"),
            12 => self.state("anti-king"),
            13 => self.state("anti-knight"),
            14 => self.state("disjoint-groups"),
            15 => self.state("non-consecutive"),
            16 => self.add_class_squares(constraint),
            100 => self.add_on("even", cells, 1),
            101 => self.add_on("odd", cells, 1),
            102 => self.add_on("maximum", cells, 1),
            103 => self.add_on("minimum", cells, 1),
            200..=202 => self.add_edge_marks(kind, constraint),
            300 if constraint["slow"] == true => {
                self.add_lines("slow-thermo", &constraint["thermometers"])
            }
            300 => self.add_lines("thermo", &constraint["thermometers"]),
            301 | 304 => self.add_cages(kind == 304, constraint),
            302 => list(&constraint["groups"])?
                .iter()
                .try_for_each(|group| self.add_windows("clone", &self.cells(group)?, 2, " / ")),
            303 => list(&constraint["clues"])?.iter().try_for_each(|it| self.add_quadruple(it)),
            // Without boxes, a region sum line would take a region for a box.
            305 => self.add_different(&self.cells(cells)?, self.board.geometry.has_boxes()),
            400 => self.add_lines("renban", lines),
            401 => {
                let gap = number(&constraint["minDifference"])?;
                self.add_lines(&format!("whisper {gap}"), lines)
            }
            402 => self.add_lines("palindrome", lines),
            403 => self.add_lines("between-line", lines),
            404 if constraint["singleRegionTotals"] == true => {
                bail!(
                    "it is a region sum line with one total for each region, which puzzlesat lacks"
                )
            }
            404 => self.add_lines("region-sum-line", lines),
            405 => list(lines)?
                .iter()
                .try_for_each(|line| self.add_windows("sum 0 1 -2 1", &self.cells(line)?, 3, " ")),
            406 => self.add_class_lines(constraint),
            407 => self.add_lines("lockout-line 4", lines),
            408 => {
                list(&constraint["bulbsWithArrows"])?.iter().try_for_each(|it| self.add_arrows(it))
            }
            409 => self.add_lines("double-arrow", lines),
            500..=504 => {
                let names = ["little-killer", "sandwich", "x-sum", "skyscraper", "numbered-room"];
                let name = names[kind as usize - 500];
                list(&constraint["clues"])?.iter().try_for_each(|it| self.add_outside(name, it))
            }
            600 => self.add_on("row-index", cells, 1),
            601 => self.add_on("column-index", cells, 1),
            1000 => {
                let names = [&constraint["name"], &constraint["definition"]["name"]];
                let name = quoted(names.iter().find_map(|it| it.as_str()).unwrap_or("custom"));
                bail!(
                    "the rule {name} is written in JavaScript, which puzzlesat never runs; switch it off in Sudoku Maker, and give the rule with ⟨add⟩"
                )
            }
            2000..=2002 => {
                self.unused.push("drawings".into());
                Ok(())
            }
            ROWS_AND_COLUMNS if !is_unset(&constraint["areas"]) => {
                bail!("it limits the rows and columns to areas, which puzzlesat lacks")
            }
            // The grid has the first, and fog hides only what a player sees.
            ROWS_AND_COLUMNS | 4000 | 4001 => Ok(()),
            _ => bail!("it is unknown, and may be a rule; switch it off in Sudoku Maker"),
        }
    }

    /// Fewer than `least` cells are a clue that was begun, and say nothing.
    fn add_on(&mut self, rule: &str, cells: &Value, least: usize) -> Result<()> {
        match self.cells(cells)? {
            cells if cells.len() < least => Ok(()),
            cells => self.state(&format!("{rule} {}", cells.join(" "))),
        }
    }

    pub(super) fn add_lines(&mut self, rule: &str, lines: &Value) -> Result<()> {
        list(lines)?.iter().try_for_each(|line| self.add_on(rule, line, 2))
    }

    pub(super) fn add_windows(
        &mut self,
        rule: &str,
        cells: &[String],
        length: usize,
        gap: &str,
    ) -> Result<()> {
        cells.windows(length).try_for_each(|it| self.state(&format!("{rule} {}", it.join(gap))))
    }

    fn add_different(&mut self, cells: &[String], may_be_region: bool) -> Result<()> {
        let is_region = may_be_region && cells.len() == self.board.geometry.longer_side();
        let rule = if is_region { "region" } else { "cage" };
        if cells.is_empty() { Ok(()) } else { self.state(&format!("{rule} {}", cells.join(" "))) }
    }

    fn add_regions(&mut self, constraint: &Value) -> Result<()> {
        let geometry = self.board.geometry;
        let regions = labelled_regions(constraint, geometry.cells())?;
        for cells in regions.iter().filter(|_| geometry.boxes() != regions) {
            self.add_different(&cells.iter().map(|&it| self.board.name(it)).collect_vec(), true)?;
        }
        Ok(())
    }

    fn add_cages(&mut self, is_read_aloud: bool, constraint: &Value) -> Result<()> {
        for cage in list(&constraint["cages"])? {
            let (value, cells) = (&cage["value"], &cage["cells"]);
            if !is_read_aloud {
                self.add_on(&format!("cage {}", optional_number(value)?.unwrap_or(0)), cells, 1)?;
            } else if !is_unset(value) {
                let digits = value.as_str().filter(|it| it.bytes().all(|it| it.is_ascii_digit()));
                let Some(digits) = digits else { bail!("a cage's clue is not digits") };
                self.add_on(&format!("look-and-say {}", digits.chars().join(" ")), cells, 1)?;
            }
        }
        Ok(())
    }

    /// Each arrow starts in its pill. Published solutions show that a pill lists its tens first.
    fn add_arrows(&mut self, bulb: &Value) -> Result<()> {
        let pill = self.cells(&bulb["bulbCells"])?;
        let rule = match pill.len() {
            0 => bail!("an arrow has no circle"),
            1 => "arrow".into(),
            length => format!("pill-arrow {length}"),
        };
        for arrow in list(&bulb["arrows"])? {
            if let [_, shaft @ ..] = &self.cells(arrow)?[..]
                && !shaft.is_empty()
            {
                self.state(&format!("{rule} {}", pill.iter().chain(shaft).join(" ")))?;
            }
        }
        Ok(())
    }
}
