use itertools::{Itertools, repeat_n};

use super::*;
use crate::search::{Engine, Run, SatEngine};

/// The digits that the encoding admits in a group of `count` cells.
fn encoded(kind: &Kind, number: Option<u32>, count: usize, size: u32) -> Vec<Vec<u32>> {
    let frozen = admitted(kind.frozen, number, count, size);
    assert!(
        kind.tuned.is_none_or(|tuned| admitted(tuned, number, count, size) == frozen),
        "{kind:?}"
    );
    frozen
}

fn admitted(
    statement: fn(&mut Model, Group<Int>),
    number: Option<u32>,
    count: usize,
    size: u32,
) -> Vec<Vec<u32>> {
    let engine = SatEngine(|| {
        let mut model = Model::default();
        let cells = (0..count).map(|_| model.variable(1..=size.into())).collect_vec();
        statement(&mut model, Group { cells: &cells, weights: &[], number, size });
        Ok(model.with_answer(cells))
    });
    let mut found = Vec::new();
    let mut keep = |digits: &[u32]| {
        found.push(digits.to_vec());
        Ok(())
    };
    engine.list(Run::default(), &mut keep).unwrap();
    found
}

#[test]
fn each_rule_admits_as_many_groups_as_its_definition_gives() {
    for (keyword, number, count, expected) in [
        ("region", None, 3, 9 * 8 * 7),
        ("anti-knight", None, 2, 72),
        ("non-consecutive", None, 2, 81 - 16),
        ("cage", Some(15), 3, 8 * 6),
        ("cage", Some(2), 2, 0),
        ("cage", None, 2, 72),
        ("thermo", None, 3, 84),
        ("arrow", None, 3, 36),
        ("whisper", None, 2, 20),
        ("whisper", Some(8), 3, 2),
        ("renban", None, 3, 7 * 6),
        ("white-dot", None, 2, 16),
        ("black-dot", None, 2, 8),
        ("x", None, 2, 9),
        ("v", None, 2, 4),
        ("odd", None, 1, 5),
        ("even", None, 1, 4),
    ] {
        let kind = Kind::named(keyword).unwrap();
        let allows = |cells: &[u32]| (kind.allows)(Group { cells, weights: &[], number, size: 9 });
        let allowed = repeat_n(1..=9, count)
            .multi_cartesian_product()
            .filter(|cells| allows(cells))
            .collect_vec();
        assert_eq!(allowed.len(), expected, "{keyword}");
        assert_eq!(encoded(kind, number, count, 9), allowed, "{keyword}");
        for (mut cells, empty) in allowed.into_iter().cartesian_product((0..count).powerset()) {
            empty.into_iter().for_each(|cell| cells[cell] = 0);
            assert!(allows(&cells), "{keyword} refuses {cells:?}, which can be completed");
        }
    }
}

#[test]
fn a_cage_with_too_many_sets_to_list_has_the_same_meaning() {
    // 1+2+3+6 and 1+2+4+5, in any order.
    assert_eq!(encoded(&CAGE, Some(12), 4, 25).len(), 2 * 24);
}

#[test]
fn whole_grid_rules_find_their_groups() {
    let groups = |keyword, size| {
        let geometry = Geometry::of_size(size).unwrap();
        Rule::new(Kind::named(keyword).unwrap(), None, Vec::new(), geometry).unwrap().groups
    };
    assert_eq!(groups("diagonal", 4), [[0, 5, 10, 15], [3, 6, 9, 12]]);
    assert_eq!(groups("windoku", 4), [[5, 6, 9, 10]]);
    assert_eq!(groups("windoku", 9).iter().map(|window| window[0]).collect_vec(), [10, 14, 46, 50]);
    assert_eq!(groups("windoku", 16).len(), 9);
    assert_eq!(groups("anti-knight", 8).len(), 168);
    assert_eq!(groups("anti-king", 9).len(), 128);
    assert_eq!(groups("non-consecutive", 9).len(), 144);
}
