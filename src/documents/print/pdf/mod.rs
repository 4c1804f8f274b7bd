//! A document as a PDF. It holds no date, so the same pages give the same bytes.

mod content;
mod fonts;

use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::Document;
use super::text::xml_safe;
use crate::base::error::Result;
use fonts::Fonts;

pub(super) fn write(document: &Document) -> Result<Vec<u8>> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, info, resources] = [(); 4].map(|()| next.bump());
    let mut fonts = Fonts::new(document.fallback_font.as_ref());
    let mut pages = Vec::new();
    for page in &document.pages {
        let (id, contents) = (next.bump(), next.bump());
        let operators = compressed(&content::of(page, &mut fonts)?);
        pdf.stream(contents, &operators).filter(Filter::FlateDecode);
        pdf.page(id)
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, page.width, page.height))
            .contents(contents)
            .pair(Name(b"Resources"), resources);
        pages.push(id);
    }
    let fonts = fonts.embed(&mut pdf, &mut next)?;
    let mut dictionary = pdf.indirect(resources).dict();
    dictionary
        .insert(Name(b"Font"))
        .dict()
        .pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
    dictionary.finish();
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.catalog(catalog).pages(tree);
    let mut info = pdf.document_info(info);
    info.title(TextStr(&xml_safe(document.title))).producer(TextStr(env!("CARGO_PKG_NAME")));
    if let Some(author) = document.author {
        info.author(TextStr(&xml_safe(author)));
    }
    info.finish();
    Ok(pdf.finish())
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}
