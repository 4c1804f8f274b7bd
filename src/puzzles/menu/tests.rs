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
