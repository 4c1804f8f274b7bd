//! The INPUT arguments, as one stream of records.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::interrupt;
use super::messages::{message, say};
use super::origin::Origin;
use crate::base::budget::Halt;
use crate::base::error::{Error, Result, bail};
use crate::base::input::Flow;
use crate::kit::family::{Reader, Record, Records};

/// A batch of many files must not bury its results in notes.
const MOST_NOTES: usize = 6;

pub(super) struct Item {
    /// Its place in the whole batch, from 0.
    pub(super) index: usize,
    /// Which of the origins it came from.
    pub(super) origin: usize,
    pub(super) record: Record,
}

pub(super) struct Inputs {
    reader: Box<dyn Reader>,
    pub(super) origins: Vec<Origin>,
    /// The origin that is being read, its records, and how many records came before it.
    current: usize,
    records: Option<Box<dyn Records>>,
    earlier_records: usize,
    queue: VecDeque<Item>,
    records_read: usize,
    bytes_read: u64,
    total_bytes: Option<u64>,
    notes_given: usize,
    timeout: Option<Duration>,
    /// What reading has taken so far, without the waits for a pipe.
    pub(super) time_spent: Duration,
}

impl Inputs {
    pub(super) fn new(
        reader: Box<dyn Reader>,
        origins: Vec<Origin>,
        timeout: Option<Duration>,
        time_spent: Duration,
    ) -> Result<Self> {
        if origins.iter().filter(|origin| matches!(origin, Origin::StandardInput(_))).count() > 1 {
            bail!("standard input can be read only once; give - once");
        }
        let total_bytes = origins.iter().map(Origin::length).sum();
        Ok(Self {
            reader,
            origins,
            current: 0,
            records: None,
            earlier_records: 0,
            queue: VecDeque::new(),
            records_read: 0,
            bytes_read: 0,
            total_bytes,
            notes_given: 0,
            timeout,
            time_spent,
        })
    }

    /// Reads until `wanted` records are waiting, or a pipe with some is silent for `patience`. Returns how many are.
    pub(super) fn look_ahead(&mut self, wanted: usize, patience: Duration) -> usize {
        let mut last_news = Instant::now();
        while self.queue.len() < wanted && !interrupt::is_stopping() {
            match self.poll() {
                Flow::More => last_news = Instant::now(),
                Flow::Idle if self.queue.is_empty() || last_news.elapsed() < patience => {}
                Flow::Idle | Flow::End => break,
            }
        }
        self.queue.len()
    }

    /// Whether every record has been read, though some may still be waiting.
    pub(super) fn is_exhausted(&self) -> bool {
        self.current == self.origins.len()
    }

    /// Up to `most` records, without waiting for more than one. None are left when none come back.
    pub(super) fn take(&mut self, most: usize) -> Vec<Item> {
        self.look_ahead(1, Duration::ZERO);
        self.queue.drain(..most.min(self.queue.len())).collect()
    }

    /// The number of records in all, judging by the bytes that those so far have taken.
    pub(super) fn expected_records(&self) -> Option<u64> {
        let share_read = if self.is_exhausted() {
            1.0
        } else {
            self.bytes_read.max(1) as f64 / self.total_bytes? as f64
        };
        Some((self.records_read as f64 / share_read) as u64)
    }

    fn poll(&mut self) -> Flow {
        if self.is_exhausted() {
            return Flow::End;
        }
        // One poll reads a block, and then any puzzle that ends in it.
        let start = Instant::now();
        let flow = interrupt::budget(self.timeout).enforce(|| Ok(self.poll_current()?));
        if flow != Ok(Flow::Idle) {
            self.time_spent += start.elapsed();
        }
        let error = match flow.map_err(Halt::into_error) {
            Ok(Flow::End) => (self.records_read == self.earlier_records)
                .then(|| Error::new("there is no puzzle here")),
            Ok(flow) => return flow,
            Err(error) => Some(error),
        };
        self.give_notes();
        if let Some(error) = error {
            let record = Record::new(None, Err(error));
            self.queue.push_back(Item { index: self.records_read, origin: self.current, record });
            self.records_read += 1;
        }
        (self.current, self.records, self.earlier_records) =
            (self.current + 1, None, self.records_read);
        Flow::More
    }

    /// Says what the reader passed over in the origin that has just ended.
    fn give_notes(&mut self) {
        let place = self.origins[self.current].name().map_or(String::new(), |name| name + ": ");
        for note in self.records.iter().flat_map(|records| records.notes()) {
            if self.notes_given < MOST_NOTES {
                say(&message("note", format!("{place}{note}")));
            } else if self.notes_given == MOST_NOTES {
                say(&message("note", "further notes on how files were read are left out"));
            }
            self.notes_given += 1;
        }
    }

    fn poll_current(&mut self) -> Result<Flow> {
        let records = match &mut self.records {
            Some(records) => records,
            None => self.records.insert(self.reader.open(self.origins[self.current].open()?)?),
        };
        let bytes_before = records.bytes_read();
        let flow = records.poll(&mut |record| {
            self.queue.push_back(Item { index: self.records_read, origin: self.current, record });
            self.records_read += 1;
        });
        self.bytes_read += records.bytes_read() - bytes_before;
        flow
    }
}
