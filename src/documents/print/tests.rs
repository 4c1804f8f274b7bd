use itertools::{Itertools, iproduct};

use super::text::Anchor;
use super::*;
use crate::kit::drawing::wrap;

/// Figures that each fill a rectangle of `size` units.
fn section(count: usize, size: Point, note: &str) -> Section {
    let figure = |number: usize| {
        let mut drawing = Drawing::new(size.0, size.1, 20.0..=50.0);
        drawing.fill(Outline::Rectangle((0.0, 0.0), size), Colour::INK);
        let (heading, label) = (format!("Puzzle {number}"), "medium 2.3".into());
        Figure {
            heading,
            label,
            drawing,
            notes: vec![note.into()],
            answer_room: Some(("Answer:".into(), 2)),
        }
    };
    let head = Head {
        title: note.into(),
        preamble: note.into(),
        name_prompt: Some("Name:".into()),
        example: None,
    };
    Section { head, figures: (1..=count).map(figure).collect(), is_key: false, per_page: None }
}

/// The left, top, right and bottom of each filled rectangle and each text.
fn boxes(page: &Drawing) -> Vec<[f32; 4]> {
    let bounds = |shape: &Shape| match shape {
        &Shape::Fill(Outline::Rectangle((x, y), size), _) => Some([x, y, x + size.0, y + size.1]),
        Shape::Text(text) => {
            let share = match text.anchor {
                Anchor::Start => 0.0,
                Anchor::Middle => 0.5,
                Anchor::End => 1.0,
            };
            let (left, half) = (text.at.0 - share * text.width(), text.size / 2.0);
            Some([left, text.at.1 - half, left + text.width(), text.at.1 + half])
        }
        _ => None,
    };
    page.shapes.iter().filter_map(bounds).collect()
}

#[test]
fn nothing_overlaps_or_leaves_the_page() {
    let long = "many words ".repeat(60);
    let sizes = [(9.0, 9.0), (60.0, 2.0), (3.0, 80.0)];
    for (size, note, per_page) in iproduct!(sizes, ["", &long], [None, Some(1), Some(5), Some(24)])
    {
        let mut all = pages(
            vec![Section { per_page, ..section(7, size, note) }],
            None,
            "letter".parse().unwrap(),
            |page, _| page.to_string(),
        );
        if let Some(per_page) = per_page {
            assert_eq!(all.len(), 7usize.div_ceil(per_page));
        }
        all.push(sheet(vec![section(7, size, note)]));
        for page in all {
            let (boxes, case) = (boxes(&page), format!("{size:?} {per_page:?} {}", note.len()));
            for &[left, top, right, bottom] in &boxes {
                assert!(10.0 < left && left < right && right < page.width - 10.0, "{case}");
                assert!(10.0 < top && top < bottom && bottom < page.height - 10.0, "{case}");
            }
            for (index, a) in boxes.iter().enumerate() {
                let is_apart =
                    |b: &[f32; 4]| a[2] <= b[0] || b[2] <= a[0] || a[3] <= b[1] || b[3] <= a[1];
                assert!(boxes[..index].iter().all(is_apart), "{case}: {a:?}");
            }
        }
    }
}

#[test]
fn wrapping_keeps_every_character_within_the_width() {
    let text = "a few words, aVeryLongWordWithoutAnySpaceInIt and 名称名称名称名称名称";
    let lines = wrap(text, 6.0, false);
    assert_eq!(lines[0], "a few");
    assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    assert!(lines.iter().all(|line| Text::new(line, (0.0, 0.0), 1.0).width() <= 6.0), "{lines:?}");
}

#[test]
fn no_line_ends_with_an_opening_bracket_or_starts_with_a_closing_mark() {
    let text = "数独《入门》（第一册）：「每日一题」，好！(see 2)";
    for width in 4..16 {
        let lines = wrap(text, width as f32, false);
        assert!(lines.len() > 1 && lines.concat().replace(' ', "") == text.replace(' ', ""));
        for line in &lines {
            assert!(!line.ends_with(['《', '（', '「', '(']), "{lines:?}");
            assert!(!line.starts_with(['》', '）', '」', '：', '，', '！', ')']), "{lines:?}");
        }
    }
}

#[test]
fn a_title_breaks_between_its_phrases_into_even_lines() {
    for (title, width, lines) in [
        ("三年级数学（上册）每日一题", 10.0, "三年级数学|（上册）每日一题"),
        ("小学三年级\u{200b}数学\u{200b}思维\u{200b}训练题册", 10.0, "小学三年级数学|思维训练题册"),
        ("小学三年级数学思维训练", 10.0, "小学三年级数学思维训练"),
        ("一二三四五六七八九十一二三四五六七八", 10.0, "一二三四五六七八九|十一二三四五六七八"),
        ("Kreuzworträtsel für", 9.0, "Kreuzworträtsel|für"),
    ] {
        let drawing = Text::new("", (0.0, 0.0), 1.0).title(title, (width, 9.0));
        let set = drawing.shapes.iter().filter_map(|shape| match shape {
            super::Shape::Text(text) => Some(text.content.as_str()),
            _ => None,
        });
        assert_eq!(Vec::from_iter(set).join("|"), lines);
    }
}

#[test]
fn a_paper_is_a_name_or_a_trim_size() {
    let size =
        |text: &str| text.parse().map(|Paper((width, height))| [width, height].map(f32::round));
    assert_eq!(size("6x9in"), Ok([432.0, 648.0]));
    assert_eq!(size("14.8 × 21 cm"), size("A5"));
    assert_eq!(size("210x297mm"), size(&String::from(Paper::A4)));
    for wrong in ["6x9", "a3", "6in", "1x9in", "-6x9in", "nanx9in", "6xinfin"] {
        assert!(size(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn a_book_keeps_clear_of_its_spine_and_has_only_greys() {
    let long = "many words ".repeat(30);
    let sizes = [(9.0, 9.0), (4.0, 4.0), (60.0, 2.0), (3.0, 80.0)];
    for (paper, size, note) in iproduct!(["6x9in", "100x100mm", "a4"], sizes, ["", &long]) {
        let section = |is_key| Section { is_key, ..section(7, size, note) };
        let (title, subtitle, author) = (note.into(), note.into(), Some(note.into()));
        let front = Front { title, subtitle, author, credits: vec![note.into()] };
        let sections = vec![section(false), section(false), section(true)];
        let pages = book(sections, &front, paper.parse().unwrap(), Default::default());
        assert!(pages.len().is_multiple_of(2));
        let mut figures = 0;
        for (index, page) in pages.iter().enumerate() {
            let case = format!("{paper} {size:?} {} page {index}", note.len());
            for [left, top, right, bottom] in boxes(page) {
                let (left, right) = (left + 0.1, page.width - right + 0.1);
                let (inner, outer) = if index % 2 == 0 { (left, right) } else { (right, left) };
                assert!(inner >= 48.0 && outer >= 30.0, "{case}");
                assert!(top > 18.0 && bottom < page.height - 18.0, "{case}");
            }
            for shape in &page.shapes {
                let (Shape::Fill(_, colour)
                | Shape::Stroke(_, Pen { colour, .. })
                | Shape::Text(Text { colour, .. })) = shape;
                assert!(colour.0 == colour.1 && colour.1 == colour.2, "{case}");
                figures += usize::from(matches!(shape, Shape::Fill(..)));
            }
        }
        assert_eq!(figures, 21);
    }
}

#[test]
fn characters_that_will_look_wrong_are_named() {
    let warnings = |title: &str, medium| {
        let pages = vec![sheet(vec![section(1, (9.0, 9.0), title)])];
        Document { title, author: None, pages, fallback_font: None }
            .warnings(medium)
            .into_iter()
            .join("\n")
    };
    assert_eq!(warnings("Ünïcödé Судоку ×÷", Medium::Pdf), "");
    assert!(warnings("a 名", Medium::Pdf).starts_with("the font lacks `名` (U+540D); "));
    assert!(warnings("a 名", Medium::Svg).starts_with("the font lacks `名` (U+540D); "));
    assert!(warnings("שלום", Medium::Pdf).contains("left to right"));
    assert_eq!(warnings("שלום", Medium::Svg), "");
}
