use resvg::{tiny_skia, usvg};

use super::Export;
use crate::documents::Document;
use crate::formats::{Preferences, Sheet, Theme, row};
use crate::labs::presets;
use crate::replay::StepRef;
use crate::shell::{App, ExportOptions, Format, Span, SpanUnit, Subject};

const SIZE: [usize; 2] = [1280, 720];

fn opened(document: Document, step: u64) -> App {
    let mut app = App::new(
        document,
        Preferences {
            motion: false,
            ..Preferences::default()
        },
    );
    app.driver().finish_work().unwrap();
    app.driver().head_for_step(StepRef::Number(step));
    app
}

fn on(name: &str, step: u64) -> App {
    opened(Document::built_in(name).unwrap(), step)
}

fn options_for(format: Format, subject: Subject) -> ExportOptions {
    ExportOptions {
        phone: false,
        format,
        subject,
        size: SIZE,
        theme: Theme::Dark,
        span: None,
        blank: false,
    }
}

fn run(app: &mut App, options: ExportOptions) -> (Vec<u8>, Export) {
    let (mut export, mut bytes) = (Export::new(options).unwrap(), Vec::new());
    while export.work(app, &mut bytes).unwrap() {}
    (bytes, export)
}

#[test]
fn an_svg_has_the_ring_around_a_sprite() {
    let (lesson, page) = crate::documents::Lesson::at_path("from-56-to-8/first-prune").unwrap();
    let mut app = opened(lesson.clone().into(), 0);
    app.driver().turn_to(page, 0);
    let (svg, _) = run(&mut app, options_for(Format::Svg, Subject::Window));
    assert!(
        String::from_utf8(svg)
            .unwrap()
            .contains("stroke-width=\"3.5\" stroke-linejoin")
    );
}

#[test]
fn an_svg_has_a_plotted_line_with_more_points_than_pixels() {
    let (lesson, page) = crate::documents::Lesson::at_path("what-the-sweep-costs/about-n").unwrap();
    let mut app = opened(lesson.clone().into(), 0);
    app.driver().turn_to(page, 0);
    app.driver().finish_work().unwrap();
    app.driver().head_for_frame(900);
    let [png, svg] = [Format::Png, Format::Svg]
        .map(|format| run(&mut app, options_for(format, Subject::Plot)).0);
    assert!(difference(&pixels_of_png(&png), &pixels_of_svg(&svg)) <= 24);
}

fn pixels_of_png(bytes: &[u8]) -> Vec<u8> {
    tiny_skia::Pixmap::decode_png(bytes).unwrap().take()
}

fn pixels_of_svg(bytes: &[u8]) -> Vec<u8> {
    let tree = usvg::Tree::from_data(
        bytes,
        &usvg::Options::default(),
        &usvg::Resolvers::default(),
    )
    .unwrap();
    let mut pixmap = tiny_skia::Pixmap::new(SIZE[0] as u32, SIZE[1] as u32).unwrap();
    resvg::render(
        &tree,
        tiny_skia::Transform::identity(),
        &mut pixmap.as_mut(),
    );
    pixmap.take()
}

/// The largest difference in a colour's mean over any 16-pixel square, out of 255.
fn difference(ours: &[u8], theirs: &[u8]) -> i32 {
    let mut sums = vec![[0_i32; 4]; SIZE[0] * SIZE[1] / 256];
    for (index, (&our, &their)) in ours.iter().zip(theirs).enumerate() {
        let (x, y) = (index / 4 % SIZE[0], index / 4 / SIZE[0]);
        sums[y / 16 * (SIZE[0] / 16) + x / 16][index % 4] += i32::from(our) - i32::from(their);
    }
    sums.as_flattened()
        .iter()
        .map(|sum| sum.abs() / 256)
        .max()
        .unwrap()
}

#[test]
fn an_svg_drawn_by_resvg_matches_the_png() {
    for (name, step, subject, theme) in [
        ("eight-sprites", 52, Subject::Window, Theme::Dark),
        ("near-miss", 12, Subject::Window, Theme::Light),
        ("around-the-wall", 62, Subject::Window, Theme::Light),
        ("waypoints", 9, Subject::Stage, Theme::Dark),
        ("back-and-forth", 4, Subject::Window, Theme::Dark),
        ("meteor-game", 0, Subject::Plot, Theme::Light),
    ] {
        let mut app = on(name, step);
        let [png, svg] = [Format::Png, Format::Svg].map(|format| {
            run(
                &mut app,
                ExportOptions {
                    theme,
                    ..options_for(format, subject)
                },
            )
            .0
        });
        let difference = difference(&pixels_of_png(&png), &pixels_of_svg(&svg));
        assert!(difference <= 24, "{name}: {difference}");
    }
}

#[test]
fn a_title_stays_text_and_a_missing_character_is_named() {
    let mut scene = presets::find("around-the-wall").unwrap().clone();
    scene.title = "<b>&\"길\u{1}ก]]>".into();
    let (svg, export) = run(
        &mut opened(scene.into(), 1),
        options_for(Format::Svg, Subject::Window),
    );
    pixels_of_svg(&svg);
    let svg = String::from_utf8(svg).unwrap();
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>") && !svg.contains("<image"));
    assert!(
        export.missing_characters().contains(&'ก') && !export.missing_characters().contains(&'길')
    );
}

#[test]
fn a_gif_has_a_picture_for_each_step_and_ends_as_the_png_does() {
    let mut app = on("around-the-wall", 1);
    let span = Some(Span::new(SpanUnit::Steps, 3, 7));
    let (bytes, _) = run(
        &mut app,
        ExportOptions {
            span,
            ..options_for(Format::Gif, Subject::Window)
        },
    );
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut canvas, mut count) = (vec![[0; 4]; SIZE[0] * SIZE[1]], 0);
    for frame in options.read_info(&bytes[..]).unwrap() {
        let frame = frame.unwrap();
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in frame
            .buffer
            .as_chunks::<4>()
            .0
            .iter()
            .enumerate()
            .filter(|(_, pixel)| pixel[3] > 0)
        {
            canvas[(top + index / width) * SIZE[0] + left + index % width] = *pixel;
        }
        count += 1;
    }
    let (png, _) = run(
        &mut on("around-the-wall", 7),
        options_for(Format::Png, Subject::Window),
    );
    assert_eq!(count, 5);
    assert!(difference(canvas.as_flattened(), &pixels_of_png(&png)) <= 6);
}

fn table(bytes: &[u8]) -> Vec<Vec<String>> {
    let records = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(bytes)
        .into_records();
    records
        .map(|record| record.unwrap().iter().map(str::to_owned).collect())
        .collect()
}

#[test]
fn a_blank_trace_is_its_key_with_the_last_columns_emptied() {
    for name in ["eight-sprites", "around-the-wall", "back-and-forth"] {
        let [key, sheet] = [false, true].map(|blank| {
            table(
                &run(
                    &mut on(name, 0),
                    ExportOptions {
                        blank,
                        ..options_for(Format::Csv, Subject::Trace)
                    },
                )
                .0,
            )
        });
        assert_eq!((key.len(), &key[0]), (sheet.len(), &sheet[0]));
        assert_ne!(key, sheet, "{name}");
        let cells = key.concat().into_iter().zip(sheet.concat());
        cells.for_each(|(answer, given)| assert!(given.is_empty() || given == answer));
    }
}

#[test]
fn text_is_never_a_formula_and_numbers_stay_numbers() {
    let rows = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", "a,\"b\""].map(|text| row![text, -2.5]);
    let mut bytes = Vec::new();
    super::spreadsheet::write(
        &mut bytes,
        &Sheet::new(&["=name"], &["x"], rows),
        true,
        false,
    )
    .unwrap();
    let table = table(&bytes);
    assert!(
        table
            .iter()
            .all(|row| !row[0].starts_with(['=', '+', '-', '@', '\t'])),
        "{table:?}"
    );
    assert_eq!(table[6], ["a,\"b\"", "-2.5"]);
}

#[test]
fn a_faded_sprite_has_its_opacity_on_a_group() {
    let (bytes, _) = run(
        &mut on("eight-sprites", 52),
        options_for(Format::Svg, Subject::Stage),
    );
    let text = String::from_utf8(bytes).unwrap();
    assert!(
        text.contains("<g opacity=\"0.")
            && !text
                .split("<use")
                .skip(1)
                .any(|rest| rest[..rest.find('>').unwrap()].contains("opacity"))
    );
}

#[test]
fn a_thinned_gif_ends_on_its_last_frame_and_shows_none_twice() {
    for last in 7..40 {
        let span = Span::new(SpanUnit::Frames, 7, last).thinned_for_a_gif();
        let frames = Vec::from_iter((0..span.count()).map(|index| span.nth(index)));
        assert!(frames.is_sorted_by(|a, b| a < b), "{frames:?}");
        assert_eq!((frames[0], frames.last()), (7, Some(&last)));
    }
}
