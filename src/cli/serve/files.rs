//! The page's files, which are part of the program.

macro_rules! embedded {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../../web/page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = &embedded![
    "index.html",
    "icon.svg",
    "style.css",
    "board.js",
    "dom.js",
    "game.js",
    "hints.js",
    "input.js",
    "main.js",
    "navigation.js",
    "play.js",
    "solve.js",
    "solver.js",
    "storage.js",
    "transport.js",
    "words.js",
];

/// The media type and the text of the file at a URL's path.
pub(super) fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let &(name, text) = FILES.iter().find(|file| file.0 == wanted)?;
    let media_type = match name.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((media_type, text))
}
