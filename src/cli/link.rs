//! `sweepstar link`

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::opening::Opening;
use super::source::{self, Inputs};
use super::terminal;
use crate::documents::{Document, LinkContents, link};
use crate::formats::{Preferences, Problem};
use crate::lab::{Failure, Report};
use crate::language::{Language, t};

#[derive(Args)]
pub(super) struct LinkCommand {
    source: PathBuf,
    #[arg(long, value_name = "URL")]
    site: String,
    #[command(flatten)]
    opening: Opening,
}

/// Standard output has the link alone, so without JSON the list of what it holds goes to standard error.
pub(super) fn run(
    command: &LinkCommand,
    language: Option<Language>,
    is_json: bool,
    inputs: &mut Inputs,
) -> Result<Report, Failure> {
    let LinkCommand {
        source,
        site,
        opening,
    } = command;
    let name = source::name(source);
    let mut app = opening.open(source, Preferences::default(), inputs)?;
    app.driver()
        .finish_work()
        .map_err(|problem| problem.at(&name))?;
    let document = app
        .workspace
        .document_on_show()
        .ok_or(Problem::new(t!("terminal-nothing-to-link")))?;
    if matches!(&document, Document::Scene(scene) if scene.view.by_hand) && opening.names_a_moment()
    {
        return Err(Failure::BadUsage(t!("terminal-moment-of-by-hand", name)));
    }
    if opening.flags.scen.is_some() {
        inputs.warn(t!("terminal-link-of-one-query").into());
    }
    let mut link =
        link::with_presentation(&link::write(site, &document)?, app.frame.is_presenting());
    if let Some(language) = language.or_else(|| link::language(source.to_str()?)) {
        link = language.speak(|| link::with_language(&link));
    }
    link::warnings(&link, &document)
        .into_iter()
        .for_each(|warning| inputs.warn(warning));
    let contents = LinkContents::of(&document);
    if !is_json {
        terminal::remark(&contents.lines().join("\n"));
    }
    let json = json!({
        "link": link,
        "state_hash": app.driver().state_hash(),
        "holds": contents.holds,
        "leaves_out": contents.leaves_out,
    });
    Ok(Report {
        json: json.to_string(),
        text: link,
    })
}
