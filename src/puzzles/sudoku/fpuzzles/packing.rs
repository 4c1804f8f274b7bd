//! lz-string's base 64 form, in which a link holds its JSON.

use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::text::grouped;

pub(super) fn pack(json: &str) -> String {
    // The crate pads with one `=` too many.
    let mut payload = lz_str::compress_to_base64(json);
    payload.truncate(payload.len() / 4 * 4);
    payload
}

/// The text that the start of `payload` holds, and the length of that start. A space counts as `+`.
pub(crate) fn unpack(payload: &str) -> Result<(String, usize)> {
    let length = measure(payload)?;
    // The crate reads one symbol ahead.
    let symbols = payload[..length].replace(' ', "+") + "A";
    let text = lz_str::decompress_from_base64(&symbols).ok_or_else(damaged)?;
    Ok((String::from_utf16_lossy(&text), length))
}

pub(super) fn check_length(characters: usize) -> Result<()> {
    if characters > limits::LINK_CHARACTERS {
        bail!("a link may unpack to at most {} characters", grouped(limits::LINK_CHARACTERS));
    }
    Ok(())
}

pub(super) fn damaged() -> Error {
    Error::new("this f-puzzles link is damaged or cut short; copy all of it again, as one line")
}

/// How many symbols the packed text has. It can unpack to the square of that, and the crate knows no
/// limit, so this first pass follows the codes and keeps only the length of each phrase.
fn measure(payload: &str) -> Result<usize> {
    let mut bits_read = 0usize;
    let mut read = |width: u32| {
        (0..width).try_fold(0, |code, place| {
            let symbol = payload.as_bytes().get(bits_read / 6).and_then(|&byte| value(byte));
            let bit = symbol.ok_or_else(damaged)? >> (5 - bits_read % 6) & 1;
            bits_read += 1;
            Ok(code | usize::from(bit) << place)
        })
    };
    // Codes 0 and 1 bring a new character of 8 or 16 bits, and code 2 ends the text.
    let (mut phrases, mut last, mut total) = (vec![0; 3], None, 0);
    loop {
        let length = match read(phrases.len().ilog2() + 1)? {
            code @ (0 | 1) => {
                read(8 << code)?;
                phrases.push(1);
                1
            }
            2 => return Ok(bits_read.div_ceil(6)),
            code if code < phrases.len() => phrases[code],
            code => last.filter(|_| code == phrases.len()).ok_or_else(damaged)? + 1,
        };
        phrases.extend(last.replace(length).map(|before| before + 1));
        total += length;
        check_length(total)?;
    }
}

fn value(symbol: u8) -> Option<u8> {
    match symbol {
        b'A'..=b'Z' => Some(symbol - b'A'),
        b'a'..=b'z' => Some(symbol - b'a' + 26),
        b'0'..=b'9' => Some(symbol - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' => Some(63),
        _ => None,
    }
}
