//! An answer that divides the grid, written as the letter of each cell's region.

use itertools::Itertools;

use super::notation::row_symbols;
use super::{BORDERS, Board, Content, DOMINOES, region_label};
use crate::base::error::{Result, bail};
use crate::base::text::counted;
use crate::kit::family::is_prose;
use crate::solver::search::Solution;

impl Board {
    /// Whether borders are all that a written answer has.
    pub(super) fn has_lettered_answers(&self) -> bool {
        let mut written = self.genre.layers.iter().filter(|it| it.implied.is_none());
        written.all(|it| matches!(it.content, Content::Borders))
    }

    /// Dominoes are written as lines are, but a text without such rows may give each domino a letter.
    pub(super) fn reads_letters(&self, text: &str) -> bool {
        let has_no_digits = |line: &str| is_prose(line) || line.contains(char::is_alphabetic);
        let is_dominoes = matches!(self.genre.layers[0].content, Content::Dominoes);
        self.has_lettered_answers() || (is_dominoes && text.lines().all(has_no_digits))
    }

    /// A cell that is missing from the grid has a dot.
    pub(super) fn letters_line(&self, solution: &[u32]) -> String {
        let (filled, mut letters) = (self.filled(solution).on(&BORDERS), Vec::new());
        letters.resize(self.size.area(), ".".to_owned());
        for (region, cells) in filled.areas(|edge| filled.is_off(edge)).into_iter().enumerate() {
            cells.into_iter().for_each(|cell| letters[cell] = region_label(region));
        }
        letters.chunks(self.size.columns).map(|row| row.join(" ")).join("/")
    }

    /// Any words will do for letters. Two regions that do not touch may have the same.
    pub(super) fn read_letters(&self, text: &str) -> Result<Solution> {
        let (size, mut letters) = (self.size, Vec::new());
        let rows = text.split('/').filter(|row| !row.trim().is_empty()).collect_vec();
        if rows.len() != size.rows {
            let (found, wanted) = (counted(rows.len(), "row"), size.rows);
            bail!(
                "this answer has {found}, and needs {wanted}, with a letter for each cell's region"
            );
        }
        for (number, row) in (1..).zip(rows) {
            let mut own = row_symbols(row, size.columns);
            if own.len() != size.columns {
                let (found, wanted) = (own.len(), size.columns);
                bail!("row {number} of this answer has a length of {found}, and needs {wanted}");
            }
            letters.append(&mut own);
        }
        let is_bare = |&cell: &usize| !self.walls[cell] && [".", "?"].contains(&letters[cell]);
        if let Some(cell) = size.cells().find(is_bare) {
            bail!("{} has no letter of a region in this answer", size.name(cell));
        }
        let mut solution = vec![0; self.variables()];
        let layer = if self.has_lettered_answers() { &BORDERS } else { &DOMINOES };
        let joins = matches!(layer.content, Content::Dominoes);
        for (variable, (a, b)) in self.layer(layer).1.zip(size.edges()) {
            solution[variable] =
                ((letters[a] == letters[b]) == joins && !self.walls[a] && !self.walls[b]).into();
        }
        self.imply(&mut solution, |_| true);
        Ok(solution)
    }
}

/// Whether a line could be rows of letters, and not a remark.
pub(super) fn is_lettered(line: &str) -> bool {
    let is_one_case = !line.contains(char::is_uppercase) || !line.contains(char::is_lowercase);
    let is_terse = !line.contains(' ') || line.split([' ', '/', ',']).all(|it| it.len() <= 2);
    let is_plain = line.chars().all(|c| c.is_ascii_alphanumeric() || " /,.#".contains(c));
    is_one_case && is_terse && is_plain && !line.is_empty()
}
