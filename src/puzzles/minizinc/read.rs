//! A file of FlatZinc as one puzzle.

use serde::{Deserialize, Serialize};

use super::FlatModel;
use crate::base::error::Result;
use crate::base::input::{Flow, Source};
use crate::kit::family::{Reader, Record, Records};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ReadOptions {
    #[serde(skip)]
    pub(crate) presenter: Option<Presenter>,
}

/// Takes the FlatZinc and a solution in its output format, and may give a better way to show that to people.
pub(crate) type Presenter = fn(&str, &str) -> Option<String>;

impl ReadOptions {
    pub(crate) fn reader(&self, _seed: Option<u64>) -> Result<Box<dyn Reader>> {
        Ok(Box::new(self.clone()))
    }
}

impl Reader for ReadOptions {
    fn is_literal(&self, argument: &str) -> bool {
        argument.contains("solve") && argument.contains(';')
    }

    fn open(&self, source: Source) -> Result<Box<dyn Records>> {
        Ok(Box::new(WholeFile { source, bytes: Vec::new(), presenter: self.presenter }))
    }
}

struct WholeFile {
    source: Source,
    bytes: Vec<u8>,
    presenter: Option<Presenter>,
}

impl Records for WholeFile {
    fn poll(&mut self, emit: &mut dyn FnMut(Record)) -> Result<Flow> {
        let flow = self.source.gather(&mut self.bytes)?;
        if flow == Flow::End {
            let text = self.source.decoding.decode(&std::mem::take(&mut self.bytes))?;
            emit(Record {
                comments: String::new(),
                line: None,
                puzzle: Ok(Box::new(FlatModel {
                    presenter: self.presenter,
                    ..FlatModel::read(text)?
                })),
            });
        }
        Ok(flow)
    }

    fn bytes_read(&self) -> u64 {
        self.source.bytes_read
    }
}
