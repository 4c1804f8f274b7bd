//! A setter's own words on a puzzle, and the comments that hold them where its format has no other place.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::base::text::to_ascii_forms;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Credits {
    pub(crate) title: String,
    pub(crate) author: String,
    pub(crate) rules: String,
}

impl Credits {
    pub(crate) const KEYS: [&str; 3] = ["title", "author", "rules"];

    /// Those that are not empty, each with its key.
    pub(crate) fn stated(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let all = Self::KEYS.into_iter().zip([&self.title, &self.author, &self.rules]);
        all.map(|(key, words)| (key, words.trim())).filter(|it| !it.1.is_empty())
    }

    /// The key and the words of a line such as `# title: "Rise"`, which needs no quotes.
    pub(crate) fn in_comment(line: &str) -> Option<(&str, String)> {
        let (key, words) = line.strip_prefix("# ")?.split_once(':')?;
        let words = || serde_json::from_str(words).unwrap_or_else(|_| words.trim().into());
        Self::KEYS.contains(&key).then(|| (key, words()))
    }

    pub(crate) fn in_comments(text: &str) -> Self {
        let find = |key| text.lines().filter_map(Self::in_comment).find(|it| it.0 == key);
        let [title, author, rules] = Self::KEYS.map(|key| find(key).unwrap_or_default().1);
        Self { title, author, rules }
    }

    pub(crate) fn comments(&self) -> String {
        let line = |(key, words): (_, &str)| format!("# {key}: {}\n", embedded(&words.into()));
        self.stated().map(line).collect()
    }
}

/// JSON that passes through a reader unchanged: nothing in it starts a comment or a statement, or has an ASCII form.
pub(crate) fn embedded(value: &Value) -> String {
    let escaped = |c: char| {
        let own = c.to_string();
        let is_safe = !"#;".contains(c) && to_ascii_forms(&own) == own;
        if is_safe { own } else { format!("\\u{:04x}", u32::from(c)) }
    };
    value.to_string().chars().map(escaped).collect()
}
