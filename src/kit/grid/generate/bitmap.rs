//! A small picture as shaded and empty cells.

use itertools::Itertools;

use crate::base::error::{Result, bail};
use crate::base::input::{Flow, Source};
use crate::kit::grid::Size;
use crate::kit::grid::read::{Line, is_empty_token, rows};

/// Reads an image, or text with `#` for a shaded cell and a dot for an empty one. An image is scaled to fit in `size`.
pub(super) fn read(mut source: Source, size: Option<Size>) -> Result<(Size, Vec<u32>)> {
    let mut bytes = Vec::new();
    while source.gather(&mut bytes)? != Flow::End {}
    #[cfg(feature = "pictures")]
    if image::guess_format(&bytes).is_ok() {
        return read_image(&bytes, size);
    }
    let text = source.decoding.decode(&bytes)?;
    let lines = (1..)
        .zip(text.lines())
        .map(|(number, text)| Line { number, text: text.into() })
        .collect_vec();
    let (rows, mut cells) = (rows(&lines)?, Vec::new());
    let own_size = Size::new(rows[0].tokens.len(), rows.len())?;
    if size.is_some_and(|size| size != own_size) {
        bail!("this picture is {own_size}, and only an image can be scaled to another ⟨size⟩");
    }
    for row in &rows {
        for (column, &token) in row.tokens.iter().enumerate() {
            let is_shaded = ["#", "X", "x", "1", "*", "█", "■"].contains(&token);
            if !is_shaded && token != "0" && !is_empty_token(token) {
                return Err(
                    row.error(column, "write # for a shaded cell, and a dot for an empty one")
                );
            }
            cells.push(is_shaded.into());
        }
    }
    Ok((own_size, cells))
}

/// A pixel is shaded if it is nearer to the darkest one than to the lightest, as seen on white.
#[cfg(feature = "pictures")]
fn read_image(bytes: &[u8], size: Option<Size>) -> Result<(Size, Vec<u32>)> {
    use image::imageops::{FilterType, resize};

    let unreadable = |error| {
        crate::base::error::Error::new(format!(
            "this image cannot be read ({error}); save it as PNG"
        ))
    };
    let image = image::load_from_memory(bytes).map_err(unreadable)?.into_luma_alpha8();
    let (width, height) = (image.width().max(1) as usize, image.height().max(1) as usize);
    let too_large = |error: crate::base::error::Error| {
        error.reworded(|cause| format!("{cause}; scale it with ⟨size⟩"))
    };
    let size = size.map_or_else(
        || Size::new(width, height).map_err(too_large),
        |size| {
            let scaled =
                |side: usize, to: usize, from: usize| ((side * to + from / 2) / from).max(1);
            let (rows, columns) =
                (scaled(height, size.columns, width), scaled(width, size.rows, height));
            Size::new(columns.min(size.columns), rows.min(size.rows))
        },
    )?;
    let darkness = image::GrayImage::from_fn(image.width(), image.height(), |x, y| {
        let [light, opacity] = image.get_pixel(x, y).0.map(u32::from);
        [((255 - light) * opacity / 255) as u8].into()
    });
    let darkness =
        resize(&darkness, size.columns as u32, size.rows as u32, FilterType::Triangle).into_raw();
    let Some((&least, &most)) =
        darkness.iter().minmax().into_option().filter(|(least, most)| least < most)
    else {
        bail!("this image is all of one shade");
    };
    Ok((size, darkness.iter().map(|&dark| u32::from(dark > least.midpoint(most))).collect()))
}
