//! The searches on show, and the node in question.

use super::model::SearchModel;
use super::race::Race;
use crate::search::{Algorithm, Node};

pub(crate) struct Panes {
    /// The searches shown beside the chosen one.
    pub rivals: Vec<Algorithm>,
    pub race: Race,
    /// The node that was clicked.
    pub chosen: Option<Node>,
}

impl Panes {
    pub fn new(model: &SearchModel, rivals: Vec<Algorithm>) -> Self {
        Self {
            race: Race::new(model.query(), model.strategy(), &rivals),
            rivals,
            chosen: None,
        }
    }

    /// Searches again if anything was changed.
    pub fn follow(&mut self, model: &SearchModel) {
        let (query, strategy) = (model.query(), model.strategy());
        if !self.race.is_for(query, strategy, &self.rivals) {
            self.chosen
                .take_if(|_| !self.race.query.map.is_as_large_as(&query.map));
            self.race = self.race.run_again(query, strategy, &self.rivals);
        }
    }
}
