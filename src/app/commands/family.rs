//! A built-in family and its options, as a Rust program names them.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::base::error::Error;

/// A family of puzzles, with any options for reading or generating them. A `&str` is a family without options.
///
/// An option is named as its command-line flag is, with `_` for `-`. A wrong name or value is reported
/// by [`Puzzle::parse`](crate::Puzzle::parse) or [`Puzzle::generate`](crate::Puzzle::generate).
#[derive(Clone, Debug)]
pub struct Family {
    options: Result<Map<String, Value>, String>,
}

impl Family {
    /// The family called `name`, as on the command line.
    pub fn named(name: &str) -> Self {
        Self { options: Ok(Map::new()) }.with("family", name)
    }

    /// The same, with one more option.
    #[must_use]
    pub fn with(self, option: &str, value: impl Serialize) -> Self {
        let options = self.options.and_then(|mut options| {
            let value =
                serde_json::to_value(value).map_err(|error| format!("⟨{option}⟩: {error}"))?;
            options.insert(option.into(), value);
            Ok(options)
        });
        Self { options }
    }

    pub(super) fn options<T: DeserializeOwned>(self) -> Result<T, Error> {
        // serde does not say whose value is wrong, so the options are added one at a time.
        let (mut given, mut read) = (Map::new(), Err(Error::fault("a family has no name")));
        for (option, value) in self.options.map_err(Error::new)? {
            let named = |error| Error::new(format!("⟨{option}⟩: {error}"));
            given.insert(option.clone(), value);
            read = Ok(T::deserialize(Value::Object(given.clone())).map_err(named)?);
        }
        read
    }
}

impl From<&str> for Family {
    fn from(name: &str) -> Self {
        Self::named(name)
    }
}
