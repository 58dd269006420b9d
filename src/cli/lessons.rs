//! `sweepstar lessons`

use std::path::Path;

use serde_json::{Value, json};

use super::source::{self, Inputs};
use crate::documents::{Document, Lesson, slide_name};
use crate::formats::Problem;
use crate::lab::{Failure, Report, to_json};
use crate::language::t;
use crate::lessons::PreparedSlide;

pub(super) fn run(source: Option<&Path>, inputs: &mut Inputs) -> Result<Report, Failure> {
    let Some(source) = source else {
        return Ok(list());
    };
    let name = source::name(source);
    let Document::Lesson(lesson, _) = inputs.load_any(source)? else {
        return Err(Problem::new(t!("terminal-not-a-lesson")).at(name).into());
    };
    Ok(prepared(
        &lesson,
        &rehearse(&lesson).map_err(|problem| problem.at(name))?,
    ))
}

/// Runs every slide, which finds the mistakes that reading cannot.
pub(super) fn rehearse(lesson: &Lesson) -> Result<Vec<PreparedSlide>, Problem> {
    let slides = lesson.slides.iter().enumerate();
    slides
        .map(|(index, slide)| {
            PreparedSlide::of(slide).map_err(|why| why.at(slide_name(index, &slide.title)))
        })
        .collect()
}

fn list() -> Report {
    let entry = |lesson: &Lesson| {
        let (name, title) = (lesson.name.unwrap_or_default(), &lesson.title);
        let (slides, questions) = (lesson.slides.len(), lesson.question_count());
        (
            format!(
                "{name:<22}{}",
                t!("terminal-lesson-size", title, slides, questions)
            ),
            json!({ "name": name, "title": title, "aims": lesson.aims, "slides": slides, "questions": questions }),
        )
    };
    let (lines, entries): (Vec<String>, Vec<Value>) = Lesson::built_in().iter().map(entry).unzip();
    Report {
        text: lines.join("\n"),
        json: to_json(&entries),
    }
}

fn prepared(lesson: &Lesson, scripts: &[PreparedSlide]) -> Report {
    let points = |heading: &str, points: &[String]| {
        points.iter().fold(heading.to_owned(), |text, point| {
            format!("{text}\n  - {point}")
        })
    };
    let mut parts = vec![
        lesson.title.clone(),
        points(t!("terminal-lesson-aims"), &lesson.aims),
        lesson.notes.clone(),
    ];
    let mut slides = Vec::new();
    for (number, prepared) in (1..).zip(scripts) {
        let PreparedSlide {
            title, say, notes, ..
        } = prepared;
        let (question, id) = (prepared.question_in_words(), lesson.id_of(number));
        let mut lines = vec![(t!("terminal-lesson-says"), say.clone())];
        if let Some((prompt, choices, answer)) = &question {
            lines.extend([
                (
                    t!("terminal-lesson-asks"),
                    format!("{prompt}  {}", choices.join("   ")),
                ),
                (t!("terminal-lesson-answer"), answer.clone()),
            ]);
        }
        lines.push((t!("terminal-lesson-notes"), notes.clone()));
        let lines = lines.iter().filter(|(_, text)| !text.is_empty());
        parts.push(lines.fold(
            format!(
                "{number}. {title}{}",
                id.map_or(String::new(), |id| format!("  [{id}]"))
            ),
            |part, (label, text)| format!("{part}\n  {label}: {text}"),
        ));
        let question = question.map(|(prompt, choices, answer)| json!({ "prompt": prompt, "choices": choices, "answer": answer }));
        slides.push(
            json!({ "id": id, "title": title, "say": say, "notes": notes, "question": question }),
        );
    }
    parts.push(points(t!("terminal-lesson-summary"), &lesson.summary));
    parts.retain(|part| !part.is_empty());
    let text = parts.join("\n\n").replace('\t', " ");
    let json = json!({ "title": lesson.title, "aims": lesson.aims, "slides": slides, "summary": lesson.summary });
    Report {
        text,
        json: json.to_string(),
    }
}
