//! Random puzzles, for the tests.

use std::sync::Arc;

use itertools::{Itertools, iproduct};
use rand::RngExt;
use rand::seq::index::sample;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::rules::{AUTOMATON, Arguments, KINDS, Kind, REGEX, Rule, Scope, Side, THERMO};
use super::{Alphabet, Board, Geometry, Layer, Sudoku};

impl Sudoku {
    /// A grid with few solutions: part of a full one, with some pencil marks and perhaps a wrong clue.
    pub(in crate::puzzles) fn random(rng: &mut impl RngExt) -> Self {
        let (rows, columns, blank_share) =
            [(2, 2, 0.8), (2, 3, 0.65), (3, 2, 0.65), (3, 3, 0.58)][rng.random_range(0..4)];
        let geometry = Geometry::with_boxes(rows, columns).unwrap();
        let size = geometry.size();
        let mut labels: Vec<u32> = (0..size).map(|digit| 1 << digit).collect();
        labels.shuffle(rng);
        let candidate_set = |cell: usize| {
            let (row, column) = (cell / size, cell % size);
            let right = labels[(row * columns + row / rows + column) % size];
            match (rng.random_bool(blank_share), rng.random_range(0..60)) {
                (true, 0..10) => right | rng.random_range(0..=geometry.all_digits()),
                (true, _) => geometry.all_digits(),
                (false, 0) => rng.random_range(0..=geometry.all_digits()),
                (false, _) => right,
            }
        };
        Self::new(geometry, (0..geometry.cells()).map(candidate_set).collect(), Alphabet::Numbers)
    }

    /// A small grid with few solutions, and a mix of rules, most of which one full grid obeys.
    pub(in crate::puzzles) fn random_variant(rng: &mut impl RngExt) -> Self {
        let (board, grid) = random_board(rng);
        let mut sudoku = Self::empty(board.geometry).on_board(&board);
        let open = board.variables().min(if board.geometry.is_regular() { 18 } else { 5 });
        for variable in sample(rng, board.variables(), board.variables() - open) {
            sudoku.candidates[variable] = 1 << (grid[variable] - 1);
        }
        for _ in 0..rng.random_range(1..5) {
            let (kind, may_break) = (*KINDS.choose(rng).unwrap(), rng.random_bool(0.15));
            let is_obeyed = |rule: &Rule| rule.groups.iter().all(|group| rule.allows(group, &grid));
            let rule = (0..100)
                .filter_map(|_| Rule::random(kind, &board, rng))
                .find(|rule| may_break || is_obeyed(rule));
            let mut extended = sudoku.clone();
            if extended.add_rules(rule).is_ok() {
                sudoku = extended;
            }
        }
        sudoku
    }
}

/// A small board, and digits for it that repeat in no house.
fn random_board(rng: &mut impl RngExt) -> (Board, Vec<u32>) {
    let (shape, values, is_raw) = match rng.random_range(0..12) {
        0 => ((4, 4), 0..=3, false),
        1 => ((4, 6), 1..=6, false),
        2 => ((4, 4), 1..=5, false),
        3 => ((3, 4), 0..=2, true),
        4 | 5 => ((5, 5), 1..=5, false),
        6..=8 => ((6, 6), 1..=6, false),
        _ => ((4, 4), 1..=4, false),
    };
    let bare = Geometry::custom(shape, Some(values), is_raw).unwrap();
    let boxes = bare.usual_box(bare.longer_side()).filter(|_| rng.random_bool(0.8));
    let geometry = boxes.and_then(|boxes| bare.tiled(boxes).ok()).unwrap_or(bare);
    let layers = Vec::from_iter(rng.random_bool(0.15).then(|| Layer::new("VA", 4, 2)));
    let board = Board::new(geometry, layers).unwrap();
    let mut labels = (1..=geometry.size() as u32).collect_vec();
    labels.shuffle(rng);
    let digit = |variable: usize| {
        let (row, column) = geometry.place(variable);
        let shift = if geometry.has_boxes() {
            row * geometry.box_columns() + row / geometry.box_rows()
        } else {
            row
        };
        labels[(shift + column) % geometry.columns().min(geometry.size())]
    };
    let grid = (0..board.variables()).map(digit).collect();
    (board, grid)
}

impl Rule {
    /// A rule with small random arguments, unless they do not suit its kind.
    pub(super) fn random(
        kind: &'static Kind,
        board: &Board,
        rng: &mut impl RngExt,
    ) -> Option<Self> {
        let geometry = board.geometry;
        let first = rng.random_range(0..board.variables());
        let count = rng.random_range(1..=4);
        let mut cells = |count| sample(rng, board.variables(), count).into_vec();
        let mut parts = match kind.scope {
            Scope::Grid | Scope::Branches => Vec::new(),
            Scope::House => vec![cells(geometry.longer_side())],
            Scope::Set | Scope::List(_) | Scope::Each => vec![cells(count)],
            Scope::Parts if kind.pattern.is_some() && count > 2 => vec![cells(count)],
            Scope::Parts => vec![cells(count.div_ceil(2)), cells(count.div_ceil(2))],
            Scope::Pair => vec![vec![first, board.neighbours(first).choose(rng)?]],
            Scope::Edge => vec![Side::ALL.choose(rng)?.line(count - 1, geometry)?],
            Scope::Diagonal => {
                vec![board.ray(first, *[(1, 1), (1, -1), (-1, 1), (-1, -1)].choose(rng)?)]
            }
            Scope::Layer => vec![board.extent(first).0.collect()],
        };
        if matches!(kind.scope, Scope::List(_)) && *kind != THERMO && rng.random_bool(0.15) {
            parts[0].push(first);
        }
        let most = if rng.random_bool(0.6) { geometry.highest() } else { 3 * geometry.highest() };
        let numbers = rng.random_range(*kind.numbers.start()..=4.min(*kind.numbers.end()));
        let numbers = (0..numbers).map(|_| rng.random_range(0..=most)).collect();
        let pattern = match kind.pattern {
            Some(read) => {
                Some(Arc::new(read(&random_pattern(kind, geometry, rng), geometry).ok()?))
            }
            None => None,
        };
        let mut branches =
            vec![Vec::new(); if kind.scope == Scope::Branches { count.min(3) } else { 0 }];
        for branch in &mut branches {
            while branch.is_empty() || rng.random_bool(0.3) {
                let inner = KINDS.choose(rng).filter(|inner| inner.scope != Scope::Grid)?;
                branch
                    .extend(Self::random(inner, board, rng).filter(|rule| rule.weights.is_empty()));
            }
        }
        Self::of(kind, Arguments { numbers, parts, pattern, branches }, board).ok()
    }
}

fn random_pattern(kind: &Kind, geometry: Geometry, rng: &mut impl RngExt) -> String {
    if *kind == REGEX {
        return ["[12].*", "(1|2.)*", ".*[^1]{2}", "(.2)+|1?.{1,2}"]
            .choose(rng)
            .unwrap()
            .to_string();
    }
    if *kind != AUTOMATON {
        let pairs =
            iproduct!(geometry.values(), geometry.values()).filter(|_| rng.random_bool(0.6));
        return pairs.map(|(a, b)| format!("{a} {b}")).join(", ");
    }
    let symbols = geometry.values().map(|value| value.to_string()).chain(["/".into()]);
    let steps = iproduct!(0..3, symbols, 0..3).filter(|_| rng.random_bool(0.35));
    format!(
        "start 0 1, accept 1 2, {}",
        steps.map(|(from, symbol, to)| format!("{from} {symbol} {to}")).join(", ")
    )
}
