//! The boxes and regions that heavy borders part.

use itertools::Itertools;

use super::Sudoku;
use super::board::Layer;
use super::rules::{CHAOS, REGION, REGION_LABELS, Rule};

impl Sudoku {
    /// For each cell, the box or else the region that heavy borders put it in, and the indices of those regions' rules.
    pub(super) fn areas(&self) -> (Vec<Option<usize>>, Vec<usize>) {
        let mut areas = vec![None; self.geometry.cells()];
        for (index, cells) in self.geometry.boxes().iter().enumerate() {
            cells.iter().for_each(|&cell| areas[cell] = Some(index));
        }
        let mut regions = Vec::new();
        for (index, rule) in self.rules.iter().enumerate().filter(|(_, rule)| *rule.kind == REGION)
        {
            if rule.is_drawable() && rule.cells.iter().all(|&cell| areas[cell].is_none()) {
                rule.cells.iter().for_each(|&cell| areas[cell] = Some(index));
                regions.push(index);
            }
        }
        (areas, regions)
    }

    /// A chaos construction with the regions that `solution` gives it, so that they are drawn as borders.
    pub(super) fn with_found_regions(&self, solution: &[u32]) -> Option<Self> {
        self.rules
            .iter()
            .find(|rule| *rule.kind == CHAOS)
            .filter(|_| !self.geometry.has_boxes())?;
        let labels = solution.get(self.board().layer_named(REGION_LABELS)?)?;
        let region = |label| {
            let cells = labels.iter().positions(|other| other == label).collect();
            Rule::new(&REGION, None, cells, self.geometry).ok()
        };
        let regions: Vec<Rule> = labels.iter().unique().map(region).collect::<Option<_>>()?;
        // Dropping the last layer moves no other.
        let mut layers: Vec<Layer> = self.layers.clone();
        layers.pop_if(|layer| layer.name == REGION_LABELS);
        Some(Self { rules: [&regions[..], &self.rules].concat(), layers, ..self.clone() })
    }
}
