//! The tokens that FlatZinc and MiniZinc share, as far as it takes to tell their items and brackets apart.

/// Words, strings, comments and single characters. Together they are all of `text`.
pub(crate) fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length = match text.chars().next()? {
            '%' => text.find('\n'),
            '/' if text.starts_with("/*") => text[2..].find("*/").map(|end| end + 4),
            '"' => string_length(text),
            first if is_in_word(first) => text.find(|c| !is_in_word(c)),
            first => Some(first.len_utf8()),
        };
        let token;
        (token, text) = text.split_at(length.unwrap_or(text.len()));
        Some(token)
    })
}

/// Whether it is a space or a comment.
pub(crate) fn is_gap(token: &str) -> bool {
    token.starts_with(|c: char| c.is_whitespace() || c == '%') || token.starts_with("/*")
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn string_length(text: &str) -> Option<usize> {
    let mut is_escaped = true;
    let is_end = |c| {
        let is_end = c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        is_end
    };
    text.find(is_end).map(|end| end + 1)
}
