//! The page's files, which are part of the program.

use crate::app::cli::embedded::embedded;

const FILES: &[(&str, &str)] = &embedded![
    "web/page";
    "index.html",
    "icon.svg",
    "style.css",
    "board.js",
    "chooser.js",
    "dom.js",
    "draft.js",
    "editor.js",
    "exports.js",
    "files.js",
    "game.js",
    "hints.js",
    "input.js",
    "ledger.js",
    "main.js",
    "match.js",
    "matches.js",
    "navigation.js",
    "pdf.js",
    "play.js",
    "print.js",
    "solutions.js",
    "solve.js",
    "solver.js",
    "storage.js",
    "transport.js",
    "verdict.js",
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
