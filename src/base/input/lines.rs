//! A source as numbered lines, in constant memory.

use encoding_rs::{Decoder, UTF_8};

use super::decode::{READS_FILES, not_text, without_mark};
use super::source::BLOCK_BYTES;
use super::stray_marks::ESCAPE;
use super::unread_formats::refuse_unread_format;
use super::{Flow, Source, refuse_colour};
use crate::base::error::{Error, Result};
use crate::base::limits;

pub(crate) struct Lines {
    pub(crate) source: Source,
    /// Bytes that are not yet decoded.
    raw: Vec<u8>,
    /// There is none while all the text is ASCII, which says nothing of its encoding.
    decoder: Option<Decoder>,
    /// The start of the line that is being read.
    partial: Vec<u8>,
    /// That line's length so far, which past the limit is more than `partial` holds.
    length: usize,
    /// Spares most files a search of each line for colour codes.
    has_escapes: bool,
    follows_return: bool,
    number: usize,
}

impl Lines {
    pub(crate) fn new(source: Source) -> Self {
        Self {
            source,
            raw: Vec::new(),
            decoder: None,
            partial: Vec::new(),
            length: 0,
            has_escapes: false,
            follows_return: false,
            number: 0,
        }
    }

    /// Reads one block, and hands on each line that it completes, with its number. LF, CRLF and CR all end a line.
    pub(crate) fn poll(&mut self, each: &mut dyn FnMut(usize, Result<&str>)) -> Result<Flow> {
        let flow = self.source.read_into(&mut self.raw)?;
        let block = self.decode_block(flow == Flow::End)?;
        self.has_escapes |= memchr::memchr(ESCAPE, &block).is_some();
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', &block) {
            let completes_crlf = self.follows_return && start == end && block[end] == b'\n';
            if !completes_crlf {
                self.end_line(&block[start..end], each);
            }
            self.follows_return = block[end] == b'\r';
            start = end + 1;
        }
        if start < block.len() {
            self.follows_return = false;
            self.extend_line(&block[start..]);
        }
        if self.length > limits::FILE_BYTES {
            // It may have no end.
            let cause =
                format!("{}, and the rest of the file is not read", line_too_long().cause());
            each(self.number + 1, Err(Error::new(cause).at_line(self.number + 1)));
            return Ok(Flow::End);
        }
        if flow == Flow::End && self.length > 0 {
            self.end_line(&[], each);
        }
        Ok(flow)
    }

    fn decode_block(&mut self, is_last: bool) -> Result<Vec<u8>> {
        let is_first = self.number == 0 && self.length == 0;
        if is_first {
            refuse_unread_format(&self.raw, self.source.also_read)?;
        }
        let decoding = &self.source.decoding;
        if READS_FILES && self.decoder.is_none() && (decoding.is_named() || !self.raw.is_ascii()) {
            // The detector needs a whole line to go by.
            let mut after_ascii = self.raw.iter().skip_while(|byte| byte.is_ascii());
            let is_enough = decoding.is_named()
                || self.raw.len() >= BLOCK_BYTES
                || after_ascii.any(|byte| b"\n\r".contains(byte));
            if !is_enough && !is_last {
                return Ok(Vec::new());
            }
            self.decoder = Some(decoding.choose(&self.raw, is_last).new_decoder());
        }
        let encoding = self.decoder.as_ref().map_or(UTF_8, Decoder::encoding);
        if is_first && encoding.is_ascii_compatible() && self.raw.iter().take(64).any(|&it| it == 0)
        {
            return Err(not_text(encoding));
        }
        let raw = std::mem::take(&mut self.raw);
        let Some(decoder) = self.decoder.as_mut().filter(|_| READS_FILES) else {
            return Ok(if is_first { without_mark(&raw).into() } else { raw });
        };
        let mut text =
            String::with_capacity(decoder.max_utf8_buffer_length(raw.len()).unwrap_or(0));
        // Malformed bytes become U+FFFD, which no reader takes for part of a puzzle.
        let _ = decoder.decode_to_string(&raw, &mut text, is_last);
        Ok(text.into_bytes())
    }

    fn extend_line(&mut self, bytes: &[u8]) {
        self.length += bytes.len();
        if self.length <= limits::LINE_BYTES {
            self.partial.extend_from_slice(bytes);
        }
    }

    fn end_line(&mut self, rest: &[u8], each: &mut dyn FnMut(usize, Result<&str>)) {
        self.number += 1;
        if self.length == 0 {
            return self.hand_on(rest, each);
        }
        self.extend_line(rest);
        if std::mem::take(&mut self.length) > limits::LINE_BYTES {
            each(self.number, Err(line_too_long().at_line(self.number)));
        } else {
            self.hand_on(&self.partial, each);
        }
        self.partial.clear();
    }

    fn hand_on(&self, line: &[u8], each: &mut dyn FnMut(usize, Result<&str>)) {
        // It is ASCII or has been decoded.
        let text = str::from_utf8(line).unwrap_or_default();
        if self.has_escapes
            && let Err(error) = refuse_colour(text)
        {
            return each(self.number, Err(error.after_lines(self.number - 1)));
        }
        each(self.number, Ok(text));
    }
}

fn line_too_long() -> Error {
    Error::new(format!("this line is longer than the limit of {} MiB", limits::LINE_BYTES >> 20))
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    /// Gives one byte at a time, so that every boundary falls between two reads.
    struct Trickle(std::vec::IntoIter<u8>);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            Ok(self.0.next().map(|byte| buffer[0] = byte).iter().count())
        }
    }

    fn read(source: Source) -> Vec<String> {
        let (mut lines, mut found) = (Lines::new(source), Vec::new());
        let mut keep = |number, line: Result<&str>| {
            found.push(format!("{number}:{}", line.unwrap_or("too long")))
        };
        while lines.poll(&mut keep).unwrap() != Flow::End {}
        found
    }

    #[test]
    fn line_ends_and_encodings_survive_any_block_boundary() {
        let text = "\u{feff}a\r\n\r\n６\rc\n\nd";
        for bytes in
            [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
        {
            assert_eq!(
                read(Source::new(Trickle(bytes.into_iter()), None)),
                ["1:a", "2:", "3:６", "4:c", "5:", "6:d"]
            );
        }
    }

    #[test]
    fn a_line_past_the_limit_costs_only_itself() {
        let text = format!("a\n{}\nb", "1".repeat(limits::LINE_BYTES + 1));
        assert_eq!(read(Source::literal(&text)), ["1:a", "2:too long", "3:b"]);
    }
}
