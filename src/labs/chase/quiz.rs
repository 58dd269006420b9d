//! The facts that a slide can quote from a chase.

use super::edge::Edge;
use super::lab::ChaseLab;
use super::names::yes_or_no;
use super::notes::Event;
use super::panes;
use super::steps::ChaseMoment;
use crate::TICKS_PER_SECOND;
use crate::chase::{CrowdWork, Monster, State};
use crate::formats::{Problem, from_key, key_of};
use crate::geometry::{Rect, Vec2};
use crate::kit::words::{grouped, rounded};
use crate::lab::{Question, Quiz, Topic};
use crate::language::{Language, Phrase, phrase};
use crate::replay::{Mode, Moment, Playback};

pub(super) fn seconds(frames: usize) -> String {
    rounded(frames as f64 / TICKS_PER_SECOND, 1)
}

impl Quiz for ChaseLab {
    fn fact(&mut self, name: &str, step: u64) -> Option<String> {
        let (policy, name, moment) = match name.split_once('.') {
            Some((policy, name)) => (from_key(policy)?, name, None),
            None => (self.panes.focus, name, self.moment_at(step)),
        };
        let (monster, notes) = panes::subject(self.model.timeline.after(), policy, moment.as_ref());
        let input = self.model.timeline.input();
        let level = self.model.timeline.after().chase.level();
        let (tuning, totals) = (input.tuning, monster.totals);
        let frames = &self.model.timeline.summaries()[..=self.model.timeline.frame()];
        let caught_at = frames
            .iter()
            .position(|frame| frame.leads[policy.slot()].events.has(Event::Catch));
        let nearest = notes.nearest.map(|(own, _)| own);
        let edge = || Edge::of(monster, notes, level);
        let along = || edge()?.along(monster.position);
        let number = match name {
            "state" => return Some(monster.state.title().into()),
            "arrived" => return Some(yes_or_no(monster.caught).into()),
            "seconds" => return Some(seconds(self.model.timeline.frame())),
            "arrival" => return Some(seconds(caught_at? + 1)),
            "period" => return Some(rounded(tuning.period_ticks() as f64 / TICKS_PER_SECOND, 2)),
            "nearest" => return nearest.map(|node| level.graph.name(node)),
            "to_nearest" => monster.position.distance(level.graph.positions()[nearest?]),
            "edge_from" => {
                return Some(self.model.timeline.after().chase.node_name(edge()?.ends[0]));
            }
            "edge_to" => return Some(self.model.timeline.after().chase.node_name(edge()?.ends[1])),
            "edge_length" => edge()?.length(),
            "edge_half" => edge()?.length() / 2.0,
            "along" => along()?,
            "third_stretch" => edge()?.taken_by_other_nodes(level),
            "remaining" => edge()?.length().round() - along()?.round(),
            "back_and_on" => along()?.round() + edge()?.length().round(),
            "field_work" => self.crowd_work().expanded[1][input.crowd.extras] as f64,
            "search_work" => {
                self.crowd_work().expanded[0][input.crowd.extras] as f64
                    / (input.crowd.extras + 1) as f64
            }
            "left_over" => (tuning.pixels_per_period().round() - along()?.round()).max(0.0),
            "speed" => tuning.speed,
            "stride" => tuning.pixels_per_period(),
            "shortest" => level.edge_lengths()?.0,
            "longest" => level.edge_lengths()?.1,
            "halfway" => level.edge_lengths()?.1 / 2.0,
            "nodes" => level.graph.positions().len() as f64,
            "monsters" => input.crowd.extras as f64 + 1.0,
            "budget" => self.panes.budget,
            "busiest" => frames
                .iter()
                .map(|frame| frame.crowd_expanded)
                .max()?
                .into(),
            "period_frames" => tuning.period_ticks() as f64,
            "period_work" => frames
                .iter()
                .rev()
                .take(tuning.period_ticks() as usize)
                .map(|frame| f64::from(frame.crowd_expanded))
                .sum(),
            "rough_length" => notes.lengths?[0],
            "smooth_length" => notes.lengths?[1],
            "dropped" => notes.dropped.len() as f64,
            "pays_from" => self.crowd_work().pays_from()? as f64,
            "walked" => totals.walked,
            "reversals" => totals.reversals as f64,
            "forced" => totals.forced_advances as f64,
            "searches" => totals.searches as f64,
            "expanded" => totals.expanded as f64,
            _ => return None,
        };
        Some(grouped(number.round() as u64))
    }

    fn lasting_fact(&mut self, name: &str, step: u64) -> Option<String> {
        Language::ENGLISH.speak(|| {
            let shown = self.fact(name, step)?;
            let state = State::ALL
                .into_iter()
                .find(|state| name.ends_with("state") && state.title() == shown);
            Some(state.map_or(shown, key_of))
        })
    }

    fn place_of(&mut self, name: &str) -> Option<Rect> {
        let monster = self.monster();
        let at = self.model.timeline.after().chase.level().graph.positions();
        let notes = &self.model.timeline.after().notes[self.panes.focus.slot()];
        let point = match name {
            "monster" => monster.position,
            "target" => self.model.timeline.after().chase.target(),
            "halfway" => {
                Edge::of(monster, notes, self.model.timeline.after().chase.level())?.middle()
            }
            _ => *at.get(
                self.model
                    .timeline
                    .after()
                    .chase
                    .level()
                    .graph
                    .node_named(name)?,
            )?,
        };
        Some(Rect::new(point, Vec2::ZERO))
    }

    fn name_at(&mut self, at: Vec2) -> Option<String> {
        let graph = &self.model.timeline.after().chase.level().graph;
        let node = graph.nearest(at).map(|node| graph.name(node));
        let names = ["monster", "target"]
            .map(String::from)
            .into_iter()
            .chain(node);
        let distances =
            names.filter_map(|name| Some((self.place_of(&name)?.centre().distance(at), name)));
        Some(distances.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }

    fn facts(&self) -> &'static [(&'static str, Phrase)] {
        &[
            ("seconds", phrase!("fact-chase-seconds")),
            ("speed", phrase!("fact-chase-speed")),
            ("period", phrase!("fact-chase-period")),
            ("stride", phrase!("fact-chase-stride")),
            ("nearest", phrase!("fact-chase-nearest")),
            ("to_nearest", phrase!("fact-chase-to-nearest")),
            ("edge_length", phrase!("fact-chase-edge-length")),
            ("edge_half", phrase!("fact-chase-edge-half")),
            ("along", phrase!("fact-chase-along")),
            ("reversals", phrase!("fact-chase-reversals")),
            ("forced", phrase!("fact-chase-forced")),
            ("searches", phrase!("fact-chase-searches")),
            ("expanded", phrase!("fact-chase-expanded")),
            ("arrived", phrase!("fact-chase-arrived")),
            ("busiest", phrase!("fact-chase-busiest")),
            ("dropped", phrase!("fact-chase-dropped")),
            ("arrival", phrase!("fact-chase-arrival")),
            ("walked", phrase!("fact-chase-walked")),
            ("rough_length", phrase!("fact-chase-rough-length")),
            ("smooth_length", phrase!("fact-chase-smooth-length")),
            ("monsters", phrase!("fact-chase-monsters")),
        ]
    }

    fn ask(&mut self, topic: Topic, step: u64) -> Result<Question, Problem> {
        let now = Moment {
            frame: self.model.timeline.frame(),
            step,
        };
        match topic {
            Topic::Start => self.ask_where_it_starts(now),
            Topic::Turn => self.ask_if_it_turns(now),
            Topic::SeePast => self.ask_if_it_sees_past(now),
            Topic::Pays => Ok(self.ask_if_a_field_pays(now)),
            Topic::Budget => Ok(self.ask_about_the_budget(now)),
            _ => self.ask_if_it_arrives(now),
        }
    }
}

impl ChaseLab {
    pub(super) fn monster(&self) -> &Monster {
        &self.model.timeline.after().chase.monsters()[self.panes.focus.slot()]
    }

    pub(super) fn moment_at(&mut self, step: u64) -> Option<ChaseMoment> {
        let mut playback = Playback::new(Mode::Paused);
        playback.step = step;
        self.panes
            .moment(self.panes.focus, &self.model.timeline, &playback)
    }

    pub(super) fn crowd_work(&self) -> CrowdWork {
        let mut work = CrowdWork::new(&self.model.timeline.after().chase, self.panes.focus);
        while work.work() {}
        work
    }
}
