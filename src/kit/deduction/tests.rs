use super::domain::only;
use super::{Deducer, Difficulty, Rulebook, Vocabulary, cores, patterns};
use crate::base::budget::{Budget, Halt};
use crate::base::language::Language;
use crate::solver::diagnosis::Fact;
use crate::solver::model::{Model, Sum};

struct Letters;

impl Vocabulary for Letters {
    fn place(&self, variable: usize, _: Language) -> String {
        char::from(b'A' + variable as u8).into()
    }
}

/// A, B and C are 1, 2 and 3 in some order, and A and B add up to 3.
fn row() -> Rulebook<'static> {
    let mut book = Rulebook::new(&Letters, [1..=3, 1..=3, 1..=3], Language::English);
    book.all_different("the row", &[0, 1, 2]);
    let sum = |model: &mut Model, pair: &[_]| model.require(Sum::of(pair.to_vec()).equals(3));
    book.state("A and B add up to 3".into(), [0, 1], sum);
    book
}

fn reasons(book: &Rulebook, solution: &[u32], may_search: bool) -> Vec<String> {
    let mut deducer = Deducer::new(book, &[], Budget::default()).unwrap();
    std::iter::from_fn(|| deducer.deduce(solution, may_search).unwrap())
        .map(|step| step.reason)
        .collect()
}

#[test]
fn a_step_names_its_rule_and_only_the_values_that_it_needs() {
    let steps =
        ["A and B add up to 3, so A and B cannot be 3.", "The 3 of the row can only go in C."];
    assert_eq!(reasons(&row(), &[1, 2, 3], false), steps);
}

#[test]
fn a_chain_is_told_link_by_link() {
    let mut book = Rulebook::new(&Letters, [0..=1, 0..=1], Language::English);
    book.count_each("A needs B".into(), [(0, 0), (1, 1)], 1..=2);
    book.count("one of them is 0".into(), [0, 1], 0, 1..=2);
    let chain = "A is 0. Otherwise B is 1, since A needs B. But one of them is 0.";
    assert_eq!(reasons(&book, &[0, 0], false), [chain]);
}

#[test]
fn trial_and_error_takes_over_where_no_chain_is_found() {
    // Three variables of two values cannot all differ, but no single supposition about D shows it.
    let mut book = Rulebook::new(&Letters, [0..=1, 0..=1, 0..=1, 0..=1], Language::English);
    for (pair, value) in itertools::iproduct!([[0, 1], [0, 2], [1, 2]], [0, 1]) {
        let sentence = format!("unless D is 0, {pair:?} are not both {value}");
        book.count_each(sentence, [(pair[0], value), (pair[1], value), (3, 1)], 0..=2);
    }
    let mut deducer = Deducer::new(&book, &[], Budget::default()).unwrap();
    let step = deducer.refute(Fact::is(3, 1)).unwrap().unwrap();
    assert_eq!((step.rating.technique, step.grounds.unwrap().rules.len()), ("trial and error", 6));
    let mut hurried = Deducer::new(&book, &[], Budget::default()).unwrap().hurried(1_000_000);
    assert!(hurried.refute(Fact::is(3, 1)).unwrap().is_none());
    assert!(deducer.rate(&[0; 4], Difficulty::MOST).unwrap().unwrap().is_estimate);
}

#[test]
fn a_step_that_its_reasons_do_not_force_is_a_fault() {
    let (book, all) = (row(), only(1) | only(2) | only(3));
    let sum = [book.rules.len() - 1];
    let check = |domains: [u64; 3]| {
        cores::premises(
            &book,
            &sum,
            &[Fact::is(0, 1)],
            &domains,
            9,
            cores::MOST_WORK,
            Budget::default(),
        )
    };
    assert!(matches!(check([all; 3]), Err(Halt::Failed(error)) if error.is_fault()));
    assert_eq!(check([all, only(2), only(3)]), Ok(vec![Fact::is_not(1, 1)]));
}

#[test]
fn a_solver_stops_when_its_work_is_used_up() {
    let mut book = Rulebook::new(&Letters, [0..=1, 0..=1], Language::English);
    book.count_each("A needs B".into(), [(0, 0), (1, 1)], 1..=2);
    book.count("one of them is 0".into(), [0, 1], 0, 1..=2);
    let rate = |work| {
        let mut deducer =
            Deducer::new(&book, &[], Budget::default()).unwrap().working_at_most(work);
        deducer.rate(&[0, 0], Difficulty::MOST).map(|rating| rating.is_some())
    };
    assert_eq!([rate(1), rate(100)], [Err(Halt::Enough), Ok(true)]);
}

/// A Latin square of four, with its cells from A to P, in which each of some cells lacks some values.
fn square(gone: &[(usize, &[u32])]) -> Rulebook<'static> {
    let mut book = Rulebook::new(&Letters, vec![1..=4; 16], Language::English);
    for line in 0..4 {
        book.all_different(&format!("row {}", line + 1), &[0, 1, 2, 3].map(|at| 4 * line + at));
        book.all_different(&format!("column {}", line + 1), &[0, 1, 2, 3].map(|at| 4 * at + line));
    }
    for &(cell, values) in gone {
        book.givens.extend(values.iter().map(|&value| Fact::is_not(cell, value)));
    }
    book
}

/// The name of the pattern, if any, by which some rules rule a value out of a cell, and its clause.
fn pattern(book: &Rulebook, rules: &[&str], wrong: Fact) -> Option<(&'static str, String)> {
    let index =
        |sentence: &&str| book.rules.iter().position(|it| it.sentence == *sentence).unwrap();
    let domains = Deducer::new(book, &[], Budget::default()).unwrap().domains;
    let rules: Vec<usize> = rules.iter().map(index).collect();
    patterns::recognise(book, &domains, &rules, &[wrong]).map(|it| (it.technique, it.clause))
}

#[test]
fn a_fish_is_named_only_where_its_lines_cover_every_place() {
    let rules = [
        "row 1 needs its 1",
        "row 2 needs its 1",
        "column 1 can have only one 1",
        "column 2 can have only one 1",
    ];
    let gone: [(usize, &[u32]); 4] = [(2, &[1]), (3, &[1]), (6, &[1]), (7, &[1])];
    let clause =
        "in row 1 and row 2, 1 can only go in column 1 and column 2, which then have theirs";
    assert_eq!(
        pattern(&square(&gone), &rules, Fact::is_not(8, 1)),
        Some(("X-wing", clause.into()))
    );
    assert_eq!(pattern(&square(&gone[1..]), &rules, Fact::is_not(8, 1)), None);
    assert_eq!(pattern(&square(&gone), &rules, Fact::is_not(0, 1)), None);
}

#[test]
fn a_pair_is_named_only_for_what_it_rules_out() {
    let name = |book: &Rulebook, rules, cell, value| {
        pattern(book, rules, Fact::is_not(cell, value)).map(|it| it.0)
    };
    let (book, rules) = (
        square(&[(0, &[3, 4]), (1, &[3, 4])]),
        ["row 1 can have only one 1", "row 1 can have only one 2"],
    );
    assert_eq!([2, 4].map(|cell| name(&book, &rules, cell, 1)), [Some("naked pair"), None]);
    let needs = ["row 1 needs its 3", "row 1 needs its 4"];
    assert_eq!([1, 3].map(|value| name(&book, &needs, 2, value)), [Some("hidden pair"), None]);
}

#[test]
fn a_path_leaves_out_the_pencil_marks_that_nothing_needs() {
    let mut book = Rulebook::new(&Letters, [1..=3, 1..=3], Language::English);
    book.count("A is not 3".into(), [0], 3, 0..=0);
    book.count("B is 2".into(), [1], 2, 1..=1).weighing(11);
    let same = |model: &mut Model, pair: &[_]| model.require(Sum::of(pair.to_vec()).equals(4));
    book.state("A and B add up to 4".into(), [0, 1], same).weighing(12);
    assert!(reasons(&book, &[2, 2], false)[0].starts_with("A is not 3"));
    let path = Deducer::new(&book, &[], Budget::default()).unwrap().path(&[2, 2]).unwrap();
    let facts: Vec<Fact> = path.into_iter().flat_map(|step| step.facts).collect();
    assert_eq!(facts, [Fact::is(1, 2), Fact::is(0, 2)]);
}

impl super::Rulebook<'_> {
    /// Holds each filter of a rule's own to the rule's statement, on domains near a solution. Gives how many of
    /// those it narrowed.
    pub(crate) fn assert_sound_filters(
        &self,
        solution: &[u32],
        random: &mut impl rand::RngExt,
    ) -> usize {
        use super::domain::{only, values};
        use crate::solver::model::Constraint;
        let mut narrowed = 0;
        for (rule, filter) in self.rules.iter().filter_map(|it| Some((it, it.filter.as_ref()?))) {
            for _ in 0..if rule.variables.len() == solution.len() { 2 } else { 1 } {
                let mut domain = |&variable: &usize| match random.random_range(0..20) {
                    0 => self.domains[variable] & !only(solution[variable]),
                    1..10 => only(solution[variable]),
                    _ => self.domains[variable],
                };
                let before: Vec<_> = rule.variables.iter().map(&mut domain).collect();
                let mut after = before.clone();
                if before.contains(&0) {
                    continue;
                } else if !filter(&mut after) {
                    after.fill(0);
                }
                let (mut model, own) = self.model_of(&rule.variables);
                rule.require(&mut model, &own);
                let among = |at: usize, domain| {
                    values(domain).map(|it| own[at].is(it.into())).collect::<Vec<_>>()
                };
                (0..own.len()).for_each(|at| model.require(Constraint::any(among(at, before[at]))));
                model.require(Constraint::any(
                    (0..own.len()).flat_map(|at| among(at, before[at] & !after[at])),
                ));
                assert!(
                    model.solve().unwrap().is_none(),
                    "{}: {before:?} to {after:?}",
                    rule.sentence
                );
                narrowed += usize::from(after != before);
            }
        }
        narrowed
    }
}
