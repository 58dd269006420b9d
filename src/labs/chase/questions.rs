//! The questions that a slide can ask about a chase.

use super::algorithms::narration;
use super::edge::Edge;
use super::lab::ChaseLab;
use super::notes::Event;
use super::quiz::seconds;
use super::steps::ChaseMoment;
use crate::TICKS_PER_SECOND;
use crate::chase::{CrowdWork, Step};
use crate::formats::{Problem, key_of};
use crate::geometry::{Rect, Vec2};
use crate::kit::words::rounded;
use crate::lab::{Narration, Question, YES_OR_NO, least};
use crate::language::{sentences, t};
use crate::replay::{Moment, Playable};
use crate::search::Node;

const SECONDS_TO_ARRIVE: usize = 60;
/// How long a monster that never arrives is watched.
const SECONDS_SHOWN_STUCK: usize = 8;
const FRAMES_PER_SECOND: usize = TICKS_PER_SECOND as usize;

impl ChaseLab {
    /// Its policy is named only where another monster is on show.
    fn policy_case(&self) -> &'static str {
        match self.panes.shown.len() > 1 {
            true => self.panes.focus.algorithm().case(),
            false => "unnamed",
        }
    }

    /// Plays at most `frames` frames. Returns whether it stopped because `is_done`.
    fn play_until(&mut self, frames: usize, is_done: impl Fn(&Self) -> bool) -> bool {
        (0..frames).any(|_| {
            self.next_frame();
            while self.model.timeline.work() {}
            is_done(self)
        })
    }

    /// Goes to the frame of the next repath, unless `now` is at one or just before it.
    fn next_repath(&mut self, now: Moment) -> Result<Moment, Problem> {
        let has_repath = |lab: &Self| {
            let frame = &lab.model.timeline.summaries()[lab.model.timeline.frame()];
            frame.leads[lab.panes.focus.slot()]
                .events
                .has(Event::Repath)
        };
        if !self
            .steps()
            .find("repath", 1)
            .is_ok_and(|step| step >= now.step)
        {
            self.play_until(SECONDS_TO_ARRIVE * FRAMES_PER_SECOND, has_repath);
        }
        Ok(Moment {
            frame: self.model.timeline.frame(),
            step: self.steps().next("repath", 0)?,
        })
    }

    fn told_at(&mut self, names: &[&'static str]) -> Option<(Moment, ChaseMoment, Narration)> {
        let step = names
            .iter()
            .find_map(|name| self.steps().find(name, 1).ok())?;
        let moment = self.moment_at(step)?;
        let chase = &self.model.timeline.after().chase;
        let tuning = self.model.timeline.input().tuning;
        let reason = narration::of_step(&moment, chase, tuning);
        Some((
            Moment {
                frame: self.model.timeline.frame(),
                step,
            },
            moment,
            reason,
        ))
    }

    pub(super) fn ask_where_it_starts(&mut self, now: Moment) -> Result<Question, Problem> {
        let asked_at = self.next_repath(now)?;
        let searches = self.steps().find("starts", 1).is_ok()
            && self.panes.focus.algorithm().starts_at_the_nearest_node();
        let no_start = || Problem::new(t!("chase-cannot-ask-start"));
        let (shown_at, moment, reason) = self
            .told_at(&["nearest"])
            .filter(|_| searches)
            .ok_or_else(no_start)?;
        let (own, _) = moment.notes.nearest.ok_or_else(no_start)?;
        let at = self.model.timeline.after().chase.level().graph.positions();
        let distance = |node: &Node| at[*node].distance(moment.monster.position);
        let mut nodes: Vec<Node> = (0..at.len()).filter(|&node| node != own).collect();
        nodes.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let edge = Edge::of(
            &moment.monster,
            &moment.notes,
            self.model.timeline.after().chase.level(),
        );
        let close_up = edge.filter(|_| self.panes.is_close_up(&self.model.timeline));
        match close_up {
            Some(edge) => nodes.retain(|node| edge.ends.contains(node)),
            None => nodes.truncate(3),
        }
        // Nobody can see a few pixels, so a near thing comes with its numbers.
        let is_near_thing = nodes
            .first()
            .is_some_and(|next| distance(next) < 1.2 * distance(&own));
        let text = |&node: &Node| match is_near_thing {
            true => t!(
                "chase-choice-node-away",
                node = self.model.timeline.after().chase.node_name(node),
                distance = rounded(distance(&node), 1)
            ),
            false => t!(
                "chase-choice-node",
                node = self.model.timeline.after().chase.node_name(node)
            ),
        };
        nodes.push(own);
        // The buttons stand in the order in which their nodes are drawn.
        match close_up {
            Some(edge) => nodes.sort_by_key(|&node| node != edge.ends[0]),
            None => nodes.sort_by(|&a, &b| {
                at[a]
                    .x
                    .total_cmp(&at[b].x)
                    .then(at[a].y.total_cmp(&at[b].y))
            }),
        }
        let mut question = Question::new(
            t!("chase-ask-start"),
            nodes.iter().map(text),
            nodes.iter().take_while(|&&node| node != own).count(),
            reason,
            [asked_at, shown_at],
        )
        .explaining(|choice| {
            let level = self.model.timeline.after().chase.level();
            Some(narration::why_not_nearest(
                level,
                moment.monster.position,
                own,
                nodes[choice],
            ))
        });
        (question.choices.iter_mut().zip(nodes)).for_each(|(choice, node)| {
            choice.name_after(self.model.timeline.after().chase.node_name(node))
        });
        Ok(question)
    }

    pub(super) fn ask_if_it_turns(&mut self, now: Moment) -> Result<Question, Problem> {
        let asked_at = self.next_repath(now)?;
        let no_path = Problem::new(t!("chase-cannot-ask-turn"));
        let (shown_at, moment, reason) = self.told_at(&["lock", "follow"]).ok_or(no_path)?;
        // The cause is where its search started, if that was the nearest node.
        let nearest = self
            .told_at(&["nearest"])
            .filter(|_| self.panes.focus.algorithm().has_the_bug());
        let reason = nearest.map_or(reason.clone().into(), |(.., cause)| {
            sentences([cause.detail, reason.headline])
        });
        let turns = moment.step == Step::Follow { points_back: true };
        let prompt = t!("chase-ask-turn", policy = self.policy_case());
        Ok(Question::new(
            prompt,
            [t!("chase-choice-yes"), t!("chase-choice-no")],
            usize::from(!turns),
            reason,
            [asked_at, shown_at],
        )
        .named(YES_OR_NO))
    }

    pub(super) fn ask_if_it_sees_past(&mut self, now: Moment) -> Result<Question, Problem> {
        let (frame, step) = match self.steps().next("sight-line", now.step) {
            Ok(step) => (now.frame, step),
            Err(_) => (
                self.next_repath(now)?.frame,
                self.steps().next("sight-line", 0)?,
            ),
        };
        let moment = self
            .moment_at(step)
            .ok_or_else(|| Problem::new(t!("chase-cannot-ask-see-past")))?;
        let chase = &self.model.timeline.after().chase;
        let tuning = self.model.timeline.input().tuning;
        let Step::LookPast { past, is_clear, .. } = moment.step else {
            unreachable!("no other step has that name")
        };
        Ok(Question::new(
            t!("chase-ask-see-past", node = chase.node_name(past)),
            [t!("chase-choice-drops"), t!("chase-choice-keeps")],
            usize::from(!is_clear),
            narration::of_step(&moment, chase, tuning),
            [step - 1, step].map(|step| Moment { frame, step }),
        )
        .named(YES_OR_NO)
        .about(Some(Rect::new(
            chase.level().graph.positions()[past],
            Vec2::ZERO,
        ))))
    }

    pub(super) fn ask_if_a_field_pays(&mut self, now: Moment) -> Question {
        let extras = self.model.timeline.input().crowd.extras;
        let counts = self.crowd_work().expanded.map(|sums| sums[extras]);
        let monsters = extras + 1;
        Question::new(
            t!("chase-ask-pays", monsters),
            [
                t!("chase-astar-for-each"),
                t!("chase-choice-one-field"),
                t!("chase-choice-neither"),
            ],
            least(&counts),
            t!(
                "chase-answer-pays",
                monsters,
                searches = counts[0],
                field = counts[1]
            ),
            [now, now],
        )
        .named(
            CrowdWork::POLICIES
                .map(key_of)
                .into_iter()
                .chain(["tie".into()]),
        )
    }

    pub(super) fn ask_if_it_arrives(&mut self, now: Moment) -> Result<Question, Problem> {
        if self.monster().caught {
            return Err(Problem::new(t!("chase-cannot-ask-arrive")));
        }
        let arrives = self.play_until(SECONDS_TO_ARRIVE * FRAMES_PER_SECOND, |lab| {
            lab.monster().caught
        });
        let (frame, totals) = (self.model.timeline.frame(), self.monster().totals);
        let (reason, frame) = match arrives {
            true => (
                t!(
                    "chase-answer-arrives",
                    seconds = seconds(frame + 1),
                    reversals = totals.reversals
                ),
                frame,
            ),
            false => (
                t!("chase-answer-never-arrives").into(),
                now.frame + SECONDS_SHOWN_STUCK * FRAMES_PER_SECOND,
            ),
        };
        let reason = sentences([
            reason,
            self.why_it_arrives_or_not(arrives).unwrap_or_default(),
        ]);
        Ok(Question::new(
            t!("chase-ask-arrive", policy = self.policy_case()),
            [t!("chase-choice-yes"), t!("chase-choice-no")],
            usize::from(!arrives),
            reason,
            [now, Moment { frame, step: 0 }],
        )
        .named(YES_OR_NO))
    }

    /// For a monster with the bug, what follows from the length of its walk between repaths.
    fn why_it_arrives_or_not(&self, arrives: bool) -> Option<String> {
        let (observed, focus) = (self.model.timeline.after(), self.panes.focus);
        let (level, notes) = (observed.chase.level(), &observed.notes[focus.slot()]);
        let walk = self.model.timeline.input().tuning.pixels_per_period();
        let length = match arrives {
            true => level.edge_lengths()?.1,
            false => Edge::of(self.monster(), notes, level)
                .filter(|edge| {
                    notes
                        .reversals
                        .last()
                        .is_some_and(|&at| edge.along(at).is_some())
                        && edge.taken_by_other_nodes(level) == 0.0
                })?
                .length(),
        };
        let [stride, edge] = [walk, length].map(|length| rounded(length, 0));
        (focus.algorithm().has_the_bug() && arrives == (walk > length))
            .then(|| t!("chase-answer-cause", arrives, stride, edge))
    }

    pub(super) fn ask_about_the_budget(&mut self, now: Moment) -> Question {
        const SECONDS: usize = 4;
        self.play_until(SECONDS * FRAMES_PER_SECOND, |_| false);
        let frames = &self.model.timeline.summaries()[now.frame + 1..=self.model.timeline.frame()];
        let work = || frames.iter().map(|frame| u64::from(frame.crowd_expanded));
        let most = work().max().unwrap_or(0);
        let mean = work().sum::<u64>() / frames.len().max(1) as u64;
        Question::new(
            t!("chase-ask-budget", budget = self.panes.budget as u64),
            [t!("chase-choice-yes"), t!("chase-choice-no")],
            usize::from(most as f64 > self.panes.budget),
            t!(
                "chase-answer-budget",
                from = seconds(now.frame),
                span = SECONDS,
                mean,
                most
            ),
            [
                now,
                Moment {
                    frame: self.model.timeline.frame(),
                    step: 0,
                },
            ],
        )
        .named(YES_OR_NO)
    }
}
