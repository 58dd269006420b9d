//! A document in the fragment of a URL, which a browser never sends to the server.
//!
//! The fragment is `v=1`, then `open=NAME` for something built in or `data=…` for a file, and in
//! a lesson `slide=ID`, or a number where the slide has no id. `reveal=1`, `frame=N` and
//! `step=NAME+N` say more, and `lang=TAG` names a language. The data is the file's text, compressed
//! with zlib, in URL-safe Base64.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::lesson::Lesson;
use super::{Document, PracticePlace, Spot, numbered_slides};
use crate::formats::{Problem, no_files, quoted};
use crate::labs::LAST_FRAME;
use crate::language::{Language, t};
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
        return Err(Problem::new(t!("link-bad-site", site = quoted(site))));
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
    let [length, most] = [link.len(), MOST_THAT_TRAVEL_SAFELY].map(|count| count.to_string());
    let length = is_long.then(|| t!("link-long", length, most));
    let past = match document {
        Document::Scene(scene) => scene.content.lost_past(),
        Document::Lesson(..) => None,
    };
    past.into_iter().chain(length).collect()
}

fn pack(text: &str) -> Result<String, Problem> {
    let packed = (text.len() <= MOST_BYTES_UNPACKED)
        .then(|| BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 8)));
    let most = MOST_CHARACTERS.to_string();
    let fitting = packed.filter(|data| data.len() <= MOST_CHARACTERS);
    fitting.ok_or_else(|| Problem::new(t!("link-too-large-to-make", most)))
}

/// The same link, or the bare address of a site, which then opens in the current language.
pub(crate) fn with_language(link: &str) -> String {
    let (version, tag) = (format!("#v={VERSION}"), Language::current().tag());
    match link.split_once(&version) {
        Some((site, rest)) => format!("{site}{version}&lang={tag}{rest}"),
        None => format!("{link}#lang={tag}"),
    }
}

/// One that this Sweepstar lacks is passed over, so that the link still opens.
pub(crate) fn language(link: &str) -> Option<Language> {
    Language::of_tag(value_in(&fragment(link)?, "lang")?)
}

pub(crate) fn names_only_a_language(link: &str) -> bool {
    fragment(link).is_some_and(|keys| keys.starts_with("lang=") && !keys.contains('&'))
}

fn fragment(link: &str) -> Option<String> {
    // Mail programs fold long lines.
    let fragment: String = link.split_once('#')?.1.split_whitespace().collect();
    // A sentence's own punctuation is often copied along.
    let punctuation = ['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\''];
    Some(fragment.trim_end_matches(punctuation).into())
}

pub(super) fn value_in<'a>(fragment: &'a str, key: &str) -> Option<&'a str> {
    let mut pairs = fragment.split('&').filter_map(|pair| pair.split_once('='));
    pairs.find_map(|(own, value)| (own == key).then_some(value))
}

/// Takes a whole link, or its fragment.
pub(crate) fn read(link: &str) -> Result<Document, Problem> {
    let too_large = || Problem::new(t!("link-too-large-to-open"));
    let damaged = || Problem::new(t!("link-damaged"));
    let fragment = fragment(link).ok_or(Problem::new(t!("link-no-fragment")))?;
    if names_only_a_language(link) {
        return Ok(Document::first());
    }
    let value = |key: &str| value_in(&fragment, key);
    match value("v").ok_or_else(damaged)? {
        VERSION => {}
        other => {
            return Err(Problem::new(t!(
                "link-other-version",
                version = quoted(other),
                own = VERSION
            )));
        }
    }
    let mut document = match (value("open"), value("data")) {
        (Some(name), None) => Document::built_in(name)
            .ok_or_else(|| Problem::new(t!("link-unknown-name", name = quoted(name))))?,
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
            read.map_err(|problem| problem.at(t!("link-inside")))?
        }
        _ if value("practice").is_some() && PracticePlace::read(link).is_some() => {
            return Err(Problem::new(t!("link-of-practice")));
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
                .map_err(|why| why.at(t!("link-inside")))?,
        };
    }
    Ok(document)
}
