//! Writes the gallery of docs/pencil.md from the genres, and fails if the page has another.

use crate::base::language::Language;
use crate::kit::grid::{Genre, read};
use crate::puzzles::GENRES;

const HEADING: &str =
    "## The genres\n\nEach picture shows the solution of the puzzle that is typed below it.\n";

fn section(genre: &'static Genre) -> String {
    let Genre { name, title, typing, example: (example, solution), .. } = genre;
    let (rules, typed) = (
        genre.rules_text(Language::English),
        read::one_line(genre, example).unwrap().text_lines().join("\n"),
    );
    let formats = match (genre.link, genre.game_id.map(|id| id.game)) {
        (Some(_), Some(game)) => format!(" `{name}` also reads links and the IDs of {game}."),
        (None, Some(game)) => format!(" `{name}` also reads the IDs of {game}."),
        (Some(_), None) => format!(" `{name}` also reads links."),
        (None, None) => String::new(),
    };
    format!(
        "\n### {title}\n\n![A solved {title}](pencil/{name}.svg)\n\n{rules}\n\n```{name}\n{typed}\n```\n\n\
         {typing}{formats}\n\nThis solution's line is `{solution}`.\n"
    )
}

#[test]
fn the_gallery_is_that_of_the_genres() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/pencil.md");
    let page = std::fs::read_to_string(path).unwrap();
    let sections: String = GENRES.iter().copied().map(section).collect();
    let current = [page.split(HEADING).next().unwrap(), HEADING, &sections].concat();
    if std::env::var_os("REDRAW_GALLERY").is_some() {
        std::fs::write(path, current).unwrap();
    } else {
        assert!(page == current, "the gallery is stale; docs/new-genre.md says how to redraw it");
    }
}
