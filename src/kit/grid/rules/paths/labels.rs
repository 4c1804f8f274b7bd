//! Quick filters for lines that join equal clues, or clues that follow each other.

use crate::kit::deduction::{Domain, only};
use crate::kit::grid::prelude::*;

pub(crate) struct Labels {
    /// The cell of each told clue, and its label: the first cell that has the same clue, counted from 1.
    ends: Vec<(usize, usize)>,
    /// The cells of each clue that stands just twice, unless an untold one could be its partner.
    pairs: Vec<(usize, usize)>,
    /// By how much the labels at the ends of a line may differ.
    slack: usize,
    /// For each cell, its edges and where they lead.
    exits: Vec<Vec<(usize, usize)>>,
}

impl Labels {
    pub(crate) fn new(board: &Board) -> Self {
        let groups = board.marked_cells().map(|(cell, mark)| (mark, cell)).into_group_map();
        let told = groups.iter().filter(|it| **it.0 != Mark::Unknown).map(|it| it.1).sorted();
        let ends =
            told.clone().flat_map(|cells| cells.iter().map(|&it| (it, cells[0] + 1))).collect();
        let paired = told.filter(|cells| cells.len() == 2 && !groups.contains_key(&Mark::Unknown));
        Self::of(board.size, ends, paired.map(|cells| (cells[0], cells[1])).collect(), 0)
    }

    /// For a path through some `cells`, each of which is labelled by its position.
    pub(crate) fn in_order(size: Size, cells: &[usize]) -> Self {
        let pairs = cells.windows(2).map(|pair| (pair[0], pair[1])).collect();
        Self::of(size, cells.iter().copied().zip(1..).collect(), pairs, 1)
    }

    fn of(size: Size, ends: Vec<(usize, usize)>, pairs: Vec<(usize, usize)>, slack: usize) -> Self {
        let mut exits = vec![Vec::new(); size.area()];
        for (edge, (a, b)) in size.edges().enumerate() {
            exits[a].push((edge, b));
            exits[b].push((edge, a));
        }
        Self { ends, pairs, slack, exits }
    }

    /// For each cell, the label that the drawn lines bring to it, or 0.
    fn spread(&self, lines: &[Domain]) -> Vec<usize> {
        let (mut labels, mut pending) = (vec![0; self.exits.len()], self.ends.clone());
        self.ends.iter().for_each(|&(cell, label)| labels[cell] = label);
        while let Some((cell, label)) = pending.pop() {
            for &(edge, next) in &self.exits[cell] {
                if lines[edge] == only(1) && labels[next] == 0 {
                    labels[next] = label;
                    pending.push((next, label));
                }
            }
        }
        labels
    }

    /// Rules out each edge between lines that lead to different clues.
    pub(crate) fn keep_apart(&self, lines: &mut [Domain]) -> bool {
        let labels = self.spread(lines);
        for (cell, exits) in self.exits.iter().enumerate().filter(|it| labels[it.0] > 0) {
            let is_foreign =
                |next: usize| labels[next] > 0 && labels[next].abs_diff(labels[cell]) > self.slack;
            exits.iter().filter(|it| is_foreign(it.1)).for_each(|it| lines[it.0] &= only(0));
        }
        !lines.contains(&0)
    }

    /// Whether each pair still has a way that crosses no line of another.
    pub(crate) fn can_meet(&self, lines: &[Domain]) -> bool {
        let (labels, mut pending) = (self.spread(lines), Vec::new());
        let mut reached_by = vec![0; labels.len()];
        self.pairs.iter().all(|&(first, second)| {
            let label = labels[first];
            pending.splice(.., [first]);
            while let Some(cell) = pending.pop().filter(|_| reached_by[second] != label) {
                for &(edge, next) in &self.exits[cell] {
                    let is_free = lines[edge] != only(0)
                        && [0, label, label + self.slack].contains(&labels[next]);
                    if is_free && std::mem::replace(&mut reached_by[next], label) != label {
                        pending.push(next);
                    }
                }
            }
            reached_by[second] == label
        })
    }
}
