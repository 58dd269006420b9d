//! A document in the fragment of a URL, which a browser never sends to the server.
//!
//! The fragment is `v=1`, then `open=NAME` for something built in or `data=…` for a file, and in
//! a lesson `slide=ID`, or a number where the slide has no id. `reveal=1`, `frame=N` and
//! `step=NAME+N` say more. The data is the file's text, compressed with zlib, in URL-safe Base64.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::lesson::Lesson;
use super::{Document, Spot, numbered_slides};
use crate::formats::{Problem, no_files, quoted};
use crate::labs::LAST_FRAME;
use crate::replay::StepRef;

const VERSION: &str = "1";
/// Browsers take more, but few mail programs do.
const MOST_CHARACTERS: usize = 64_000;
const MOST_THAT_TRAVEL_SAFELY: usize = 2000;
const MOST_BYTES_UNPACKED: usize = 4 << 20;

pub(crate) fn looks_like_one(text: &str) -> bool {
    let text = text.trim_start();
    text.contains("#v=") || text.starts_with("http://") || text.starts_with("https://")
}

/// `site` is the address at which the web build is served.
pub(crate) fn write(site: &str, document: &Document) -> Result<String, Problem> {
    let site = site.trim().split('#').next().unwrap_or_default();
    let host = site
        .strip_prefix("https://")
        .or(site.strip_prefix("http://"));
    if host.is_none_or(|host| {
        host.is_empty() || host.contains(|c: char| c.is_whitespace() || c.is_control())
    }) {
        return Err(Problem::new(format!(
            "the site's address is {}, but must start with https:// or http:// and have no spaces",
            quoted(site)
        )));
    }
    let what = match document {
        Document::Lesson(lesson, _) if let Some(name) = lesson.name => format!("open={name}"),
        _ => format!("data={}", pack(&document.to_text())?),
    };
    let slide = match document {
        Document::Lesson(lesson, spot) if spot.page > 0 => write_spot(lesson, *spot),
        _ => String::new(),
    };
    // The data goes last, so that a link that is cut short fails its checksum.
    Ok(format!("{site}#v={VERSION}{slide}&{what}"))
}

fn write_spot(
    lesson: &Lesson,
    Spot {
        page,
        is_revealed,
        moment,
    }: Spot,
) -> String {
    let slide = lesson.id_of(page).map_or(page.to_string(), str::to_owned);
    let reveal = if is_revealed { "&reveal=1" } else { "" };
    let moment =
        moment.map(|(frame, step)| format!("&frame={frame}&step={step}").replace(' ', "+"));
    format!("&slide={slide}{reveal}{}", moment.unwrap_or_default())
}

/// What whoever shares `link` should know.
pub(crate) fn warnings(link: &str, document: &Document) -> Vec<String> {
    let is_long = link.len() > MOST_THAT_TRAVEL_SAFELY;
    let length = is_long.then(|| format!("This link has {} characters, and some chat tools cut one after {MOST_THAT_TRAVEL_SAFELY}. A file is safer.", link.len()));
    let past = match document {
        Document::Scene(scene) => scene.content.lost_past(),
        Document::Lesson(..) => None,
    };
    past.into_iter().chain(length).collect()
}

fn pack(text: &str) -> Result<String, Problem> {
    let packed = (text.len() <= MOST_BYTES_UNPACKED)
        .then(|| BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 8)));
    packed.filter(|data| data.len() <= MOST_CHARACTERS).ok_or(Problem::new(format!(
        "this is too large for a link, which holds {MOST_CHARACTERS} characters; save it as a file"
    )))
}

/// Takes a whole link, or its fragment.
pub(crate) fn read(link: &str) -> Result<Document, Problem> {
    let too_large = || Problem::new("this link is too large to open; ask for the file");
    let damaged = || Problem::new("this link is damaged or cut short; copy the whole of it again");
    let (_, fragment) = link
        .split_once('#')
        .ok_or(Problem::new("this link has no scene after a #"))?;
    // Mail programs fold long lines.
    let fragment: String = fragment.split_whitespace().collect();
    // A sentence's own punctuation is often copied along.
    let fragment =
        fragment.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'']);
    let value = |key: &str| {
        let mut pairs = fragment.split('&').filter_map(|pair| pair.split_once('='));
        pairs.find_map(|(own, value)| (own == key).then_some(value))
    };
    match value("v").ok_or_else(damaged)? {
        VERSION => {}
        other => {
            return Err(Problem::new(format!(
                "this link is of version {}, but this Sweepstar reads only version {VERSION}",
                quoted(other)
            )));
        }
    }
    let mut document = match (value("open"), value("data")) {
        (Some(name), None) => Document::built_in(name).ok_or_else(|| {
            Problem::new(format!(
                "this link names {}, which is no preset or lesson",
                quoted(name)
            ))
        })?,
        (None, Some(data)) if data.len() > MOST_CHARACTERS => return Err(too_large()),
        (None, Some(data)) => {
            let packed = BASE64_URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged())?;
            let text = decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES_UNPACKED).map_err(
                |error| {
                    if error.status == TINFLStatus::HasMoreOutput {
                        too_large()
                    } else {
                        damaged()
                    }
                },
            )?;
            let read = Document::read("link.toml", &text, &no_files).and_then(Document::showable);
            read.map_err(|problem| problem.at("in this link"))?
        }
        _ if super::practice_place::PracticePlace::read(link).is_some() => {
            return Err(Problem::new(
                "this link holds a student's practice; open it in a browser, or paste it into the window",
            ));
        }
        _ => return Err(damaged()),
    };
    if let (Document::Lesson(lesson, spot), Some(slide)) = (&mut document, value("slide")) {
        spot.is_revealed = value("reveal") == Some("1");
        if let Some((frame, step)) = value("frame").zip(value("step")) {
            let frame = frame.parse().ok().filter(|&frame| frame <= LAST_FRAME);
            spot.moment = Some(
                frame
                    .zip(StepRef::parse(
                        &step.replace('+', " "),
                        crate::labs::every_step_name(),
                    ))
                    .ok_or_else(damaged)?,
            );
        }
        spot.page = match (slide.parse::<usize>(), lesson.name) {
            (Ok(number @ 1..), Some(name)) if let Some(id) = numbered_slides::id(name, number) => {
                lesson.page_with_id(id)?
            }
            (Ok(number), _) => number.min(lesson.slides.len() + 1),
            (Err(_), _) => lesson
                .page_with_id(slide)
                .map_err(|why| why.at("in this link"))?,
        };
    }
    Ok(document)
}
