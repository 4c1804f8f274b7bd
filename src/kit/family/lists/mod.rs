//! Lists as JSON, Python, C and their relatives write them, turned into the plain lines that the readers know.

mod flatten;
mod parse;
#[cfg(test)]
mod tests;

use crate::base::error::Error;
use crate::base::limits;
pub(crate) use flatten::Wanted;
use parse::Parser;

/// What a line of input, or a part of a list, turns into.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    /// A line that is in no list, or an innermost list with commas between its entries.
    Line(String),
    /// The edge of a list of lists. No grid or board goes on across it.
    Break,
    /// A field or an entry that holds nothing of what is wanted.
    Ignored(String),
    Unreadable(Error),
}

/// Takes each piece with the number of its line.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(usize, Piece);

/// Gathers the lines of one list at a time. Lines that turn out to be no list are handed on as they are.
pub(crate) struct Lists {
    wanted: Wanted,
    open: Option<OpenList>,
}

struct OpenList {
    parser: Parser,
    has_lead: bool,
    lines: Vec<(usize, String)>,
    bytes: usize,
}

impl Lists {
    pub(crate) fn new(wanted: Wanted) -> Self {
        Self { wanted, open: None }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Returns false, and does nothing, for a line that neither starts a list nor is in one.
    pub(crate) fn takes(&mut self, number: usize, text: &str, sink: Sink) -> bool {
        let start = if self.is_open() { Some(0) } else { list_start(text) };
        let Some(start) = start else { return false };
        let open = self.open.get_or_insert_with(|| OpenList {
            parser: Parser::default(),
            has_lead: !text[..start].trim().is_empty(),
            lines: Vec::new(),
            bytes: 0,
        });
        let is_too_long = open.bytes > limits::LINE_BYTES;
        open.lines.push((number, text.into()));
        open.bytes += text.len() + 1;
        if is_too_long || open.parser.line(number, &text[start..]).is_none() {
            self.finish(sink);
        } else if open.parser.is_closed() {
            // A few numbers in brackets after some words are part of a heading.
            let fewest_entries = if open.has_lead { 4 } else { 2 };
            match open.parser.take().filter(|list| list.is_data(fewest_entries)) {
                Some(list) => {
                    self.open = None;
                    flatten::flatten(&list, self.wanted, sink);
                }
                None => self.finish(sink),
            }
        }
        true
    }

    /// Hands on the lines of a list that was never closed.
    pub(crate) fn finish(&mut self, sink: Sink) {
        for (number, line) in self.open.take().into_iter().flat_map(|open| open.lines) {
            sink(number, Piece::Line(line));
        }
    }
}

/// Where a list opens, if nothing but a name or a declaration such as `int grid[9][9] =` is before it.
fn list_start(text: &str) -> Option<usize> {
    let mut start = memchr::memchr3(b'[', b'{', b'(', text.as_bytes())?;
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    if text[start..].starts_with('[')
        && let Some((declaration, _)) = text.split_once('=')
        && declaration.len() > start
        && declaration.trim_start().starts_with(is_name)
    {
        start = declaration.len() + text[declaration.len()..].find(['[', '{', '('])?;
    }
    if text[..start].ends_with(is_name) {
        start = text.len() - parse::after_dimensions(&text[start..]).trim_start().len();
    }
    // Go writes the type first, as in `[9][9]int{`.
    let typed = parse::after_dimensions(&text[start..]);
    let values = typed.trim_start_matches(is_name);
    if typed.starts_with(char::is_alphabetic) && values.starts_with('{') {
        start = text.len() - values.len();
    }
    // In YAML a dash stands before each entry.
    let lead = text[..start].trim().trim_start_matches(['-', ' ']);
    let is_numbering = lead.strip_suffix([':', '.', ')']).is_some_and(|n| n.parse::<u32>().is_ok());
    let is_words = lead.starts_with(|c: char| c.is_alphabetic() || matches!(c, '"' | '_'))
        && lead.matches(|c: char| c.is_ascii_digit() || c == '.').count() <= 8;
    (text[start..].starts_with(['[', '{', '(']) && (lead.is_empty() || is_numbering || is_words))
        .then_some(start)
}

/// Answers with their lists written as plain lines, and the line of `text` that each line comes from.
pub(crate) fn unlisted_answers(text: &str) -> (String, Vec<usize>) {
    let (mut plain, mut numbers) = (String::new(), Vec::new());
    let mut sink = |number, piece| {
        let line = match piece {
            Piece::Line(line) => line,
            Piece::Break => String::new(),
            Piece::Ignored(_) => return,
            Piece::Unreadable(error) => error.cause().into(),
        };
        plain.extend([&line, "\n"]);
        numbers.push(number);
    };
    let mut lists = Lists::new(Wanted::Answers);
    for (number, line) in (1..).zip(text.lines()) {
        if !lists.takes(number, line, &mut sink) {
            sink(number, Piece::Line(line.into()));
        }
    }
    lists.finish(&mut sink);
    (plain, numbers)
}
