use itertools::iproduct;

use super::reach::{GRADES, reach};
use super::*;

#[test]
fn every_size_has_a_grade_and_a_usual_pencil_puzzle_has_three() {
    let menu = menu(Language::English);
    for MenuItem { title, sizes, grades, .. } in &menu {
        assert!(sizes.iter().all(|size| grades.values().any(|it| it.contains(size))), "{title}");
    }
    for (genre, grade) in iproduct!(GENRES, &GRADES[..3]) {
        assert!(reach(genre.name, *grade).contains(&genre.usual_size.rows), "{genre:?} {grade:?}");
    }
    assert!(
        menu.iter().find(|item| item.title == "Hashi").unwrap().grades["diabolical"].is_empty()
    );
}

#[test]
fn the_generator_takes_every_value_of_an_option_at_every_size() {
    for item in menu(Language::English) {
        let values = item.options.iter().flat_map(|option| &option.values);
        for (value, &side) in iproduct!(values, &item.sizes) {
            let mut puzzle = item.puzzle.clone();
            puzzle.as_object_mut().unwrap().extend(value.fields.as_object().unwrap().clone());
            let options: GenerateOptions = serde_json::from_value(puzzle).unwrap();
            let made = options.at(Some(Size::square(side)), None).unwrap().generator(1, 0, None);
            assert!(made.is_ok(), "{} {} {side}", item.title, value.label);
        }
    }
}
