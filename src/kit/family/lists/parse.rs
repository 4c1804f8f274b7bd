//! The syntax of lists: any brackets, either quote, keys, comments, and commas or spaces between entries.

/// Past these, a text is not taken for a list. They bound the stack and the memory.
const DEEPEST: usize = 32;
const MOST_ENTRIES: usize = 6_000_000;

pub(super) const BLANK_WORDS: [&str; 5] = ["null", "none", "nil", "nan", "undefined"];

pub(super) struct Entry {
    pub(super) line: usize,
    pub(super) key: Option<Box<str>>,
    pub(super) value: Value,
}

pub(super) enum Value {
    Bare(Box<str>),
    Quoted(Box<str>),
    /// Also an object, whose entries have keys.
    List(Vec<Entry>),
}

impl Entry {
    pub(super) fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Bare(text) | Value::Quoted(text) => Some(text),
            Value::List(_) => None,
        }
    }

    pub(super) fn entries(&self) -> &[Entry] {
        if let Value::List(entries) = &self.value { entries } else { &[] }
    }

    /// Whether it is nested, has keys, or has at least `fewest` entries.
    pub(super) fn is_data(&self, fewest: usize) -> bool {
        let is_data = |entry: &Entry| match &entry.value {
            Value::Bare(_) => false,
            Value::Quoted(text) => entry.key.is_some() || text.len() >= 4,
            Value::List(_) => true,
        };
        self.entries().len() >= fewest || self.entries().iter().any(is_data)
    }
}

/// An open list's closing bracket, its line, its key, and the entries of the list around it.
type Bracket = (char, usize, Option<Box<str>>, Vec<Entry>);

/// Reads a line at a time, since a list may have any number of them.
#[derive(Default)]
pub(super) struct Parser {
    open: Vec<Bracket>,
    entries: Vec<Entry>,
    key: Option<Box<str>>,
    is_in_comment: bool,
    has_outer_comma: bool,
    count: usize,
}

impl Parser {
    /// `None` if the text is no list.
    pub(super) fn line(&mut self, line: usize, mut rest: &str) -> Option<()> {
        loop {
            if self.is_in_comment {
                let Some((_, after)) = rest.split_once("*/") else { return Some(()) };
                (rest, self.is_in_comment) = (after, false);
            }
            rest = rest.trim_start();
            let Some(first) = rest.chars().next() else { return Some(()) };
            let after = &rest[first.len_utf8()..];
            rest = match first {
                '#' => "",
                // A Prolog clause ends with a full stop.
                '.' if self.open.is_empty() && after.trim().is_empty() => "",
                '/' if after.starts_with('/') => "",
                '/' if after.starts_with('*') => {
                    self.is_in_comment = true;
                    &after[1..]
                }
                '[' | '{' | '(' if self.open.len() < DEEPEST => {
                    let closer = if first == '(' { ')' } else { (first as u8 + 2).into() };
                    self.open.push((
                        closer,
                        line,
                        self.key.take(),
                        std::mem::take(&mut self.entries),
                    ));
                    after
                }
                ']' | '}' | ')' => self.close(first).map(|()| after)?,
                ',' | ';' | '|' => {
                    self.has_outer_comma |= self.open.is_empty() && first == ',';
                    after
                }
                ':' | '=' => {
                    self.key = Some(self.entries.pop()?.text()?.into());
                    after.strip_prefix('>').unwrap_or(after)
                }
                '"' | '\'' => {
                    let (text, after) = string(after, first)?;
                    self.push(line, Value::Quoted(text.into())).map(|()| after)?
                }
                _ => self.bare(line, rest)?,
            };
        }
    }

    pub(super) fn is_closed(&self) -> bool {
        self.open.is_empty()
    }

    /// The list that was read. Several on a line are one list if they are pairs or have commas between them.
    pub(super) fn take(&mut self) -> Option<Entry> {
        let mut lists = std::mem::take(&mut self.entries);
        if lists.len() <= 1 {
            return lists.pop();
        }
        let belongs = |list: &Entry| {
            list.entries().len() == 2 || (self.has_outer_comma && list.entries().len() > 2)
        };
        let line = lists[0].line;
        lists.iter().all(belongs).then_some(Entry { line, key: None, value: Value::List(lists) })
    }

    fn push(&mut self, line: usize, value: Value) -> Option<()> {
        self.count += 1;
        self.entries.push(Entry { line, key: self.key.take(), value });
        (self.count <= MOST_ENTRIES).then_some(())
    }

    fn close(&mut self, bracket: char) -> Option<()> {
        let (_, line, key, outer) = self.open.pop().filter(|open| open.0 == bracket)?;
        let mut entries = std::mem::replace(&mut self.entries, outer);
        self.key = key;
        if bracket == ')' {
            // A call such as `array([…], dtype=int8)` stands for its argument.
            entries.retain(|entry| !matches!(entry.key.as_deref(), Some("dtype" | "shape")));
            if let [Entry { key: None, .. }] = entries[..] {
                return self.push(line, entries.pop()?.value);
            }
        }
        self.push(line, Value::List(entries))
    }

    /// Reads a number or a name, and returns what follows it.
    fn bare<'a>(&mut self, line: usize, text: &'a str) -> Option<&'a str> {
        let ends = |c: char| c.is_whitespace() || "[]{}(),;|:=\"'#/".contains(c);
        let (name, after) = text.split_at(text.find(ends).unwrap_or(text.len()));
        let is_call = name.starts_with(char::is_alphabetic) && after.starts_with(['[', '{', '(']);
        if is_call || name == "new" {
            return Some(after_dimensions(after));
        }
        let is_constant = BLANK_WORDS
            .iter()
            .chain(&["true", "false"])
            .any(|word| word.eq_ignore_ascii_case(name));
        let is_field = self.key.is_some() || after.trim_start().starts_with([':', '=']);
        let is_equation = after.starts_with('=') && !name.starts_with(char::is_alphabetic);
        if name.is_empty() || is_equation || (is_word(name) && !is_constant && !is_field) {
            return None;
        }
        self.push(line, Value::Bare(name.into())).map(|()| after)
    }
}

/// As opposed to cells, squares or a row of them.
pub(super) fn is_word(text: &str) -> bool {
    let is_letter = |byte: &u8| byte.is_ascii_lowercase() && !b"qx".contains(byte);
    text.as_bytes().windows(2).any(|pair| pair.iter().all(is_letter))
        && text.matches(['.', '0']).count() * 4 < text.len()
}

/// `text` without the `[9][9]` or `[]` of an array's type.
pub(super) fn after_dimensions(mut text: &str) -> &str {
    while let Some((size, after)) = text.strip_prefix('[').and_then(|text| text.split_once(']'))
        && size.chars().all(|c| c.is_alphanumeric() || c == ',' && size.len() == 1)
    {
        text = after;
    }
    text
}

/// The string that `text` holds up to its closing `quote`, and what follows that.
fn string(text: &str, quote: char) -> Option<(String, &str)> {
    let (mut string, mut symbols) = (String::new(), text.chars());
    loop {
        match symbols.next()? {
            symbol if symbol == quote => return Some((string, symbols.as_str())),
            '\\' => match symbols.next()? {
                'n' => string.push('\n'),
                'r' => {}
                't' => string.push('\t'),
                'u' => {
                    let code =
                        u32::from_str_radix(&String::from_iter(symbols.by_ref().take(4)), 16);
                    string.push(char::from_u32(code.ok()?).unwrap_or(char::REPLACEMENT_CHARACTER));
                }
                symbol => string.push(symbol),
            },
            symbol => string.push(symbol),
        }
    }
}
