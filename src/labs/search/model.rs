//! The query, the searches that run on it, and the node in question.

use super::edited_query::EditedQuery;
use super::file::SearchScene;
use super::race::Race;
use crate::formats::{Problem, Trace};
use crate::lab::{Changes, Content, Job, Model, Revision};
use crate::language::t;
use crate::replay::{Playable, Steps};
use crate::search::{Algorithm, Node, Strategy};

pub(crate) struct SearchModel {
    pub query: EditedQuery,
    pub strategy: Strategy,
    /// The searches shown beside the chosen one.
    pub rivals: Vec<Algorithm>,
    pub race: Race,
    /// The node that was clicked.
    pub chosen: Option<Node>,
    opened_with: (Strategy, Vec<Algorithm>),
    changes: u64,
}

impl SearchModel {
    pub fn new(scene: &SearchScene, rivals: &[Algorithm]) -> Self {
        let (query, strategy) = (scene.query(), scene.strategy);
        Self {
            race: Race::new(&query, strategy, rivals),
            query: EditedQuery::new(query),
            strategy,
            rivals: rivals.to_vec(),
            chosen: None,
            opened_with: (strategy, rivals.to_vec()),
            changes: 0,
        }
    }

    /// Searches again if anything was changed. Returns whether it was.
    pub fn catch_up(&mut self) -> bool {
        let is_stale = !self
            .race
            .is_for(self.query.now(), self.strategy, &self.rivals);
        if is_stale {
            self.changes += 1;
            if !self.race.query.map.is_as_large_as(&self.query.now().map) {
                self.chosen = None;
            }
            self.race = self
                .race
                .run_again(self.query.now(), self.strategy, &self.rivals);
        }
        is_stale
    }
}

impl Playable for SearchModel {
    fn frame(&self) -> Option<usize> {
        None
    }

    fn steps(&mut self) -> &mut dyn Steps {
        &mut self.race.lead().recording
    }
}

impl Model for SearchModel {
    fn content(&mut self) -> Content {
        let query = self.query.now().clone();
        Content::from(SearchScene {
            start: Some(query.start),
            goal: Some(query.goal),
            strategy: self.race.runners[0].strategy,
            ..SearchScene::on(query.map)
        })
    }

    fn followed_content(&mut self) -> Content {
        let mut content = self.content();
        if let Some(scene) = content.get_mut::<SearchScene>() {
            scene.strategy = self.race.lead().strategy;
        }
        content
    }

    fn trace(&mut self) -> Trace {
        let strategy = self.race.lead().strategy;
        Trace::of_search(&self.race.query, strategy)
    }

    fn check_it_has_an_answer(&self) -> Result<(), Problem> {
        let found = &self.race.runners[self.race.lead_index()].findings;
        match found.has_given_up {
            true => Err(Problem::new(t!(
                "search-too-many-expansions",
                expanded = found.expanded
            ))),
            false => Ok(()),
        }
    }

    fn changes(&self) -> Changes {
        Changes {
            all: self.changes,
            by_hand: self.query.hand_edits(),
        }
    }

    fn restart(&mut self) {}

    fn revise(&mut self, revision: Revision) -> bool {
        self.query.revise(revision);
        self.catch_up()
    }

    fn is_as_opened(&self) -> bool {
        self.query.is_as_opened()
            && (self.strategy, &self.rivals) == (self.opened_with.0, &self.opened_with.1)
    }

    fn work(&mut self) -> bool {
        self.race.work()
    }

    fn job(&self) -> Option<Job> {
        self.race.progress().map(|share| Job {
            name: t!("search-job"),
            share,
        })
    }

    fn cancel(&mut self) {
        self.race.cancel();
    }
}
