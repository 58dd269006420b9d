//! One sentence for each step of a search.

// A new algorithm or step must get words of its own.
#![deny(clippy::wildcard_enum_match_arm)]

pub(super) mod paths;

use super::algorithms::{depth_first, jump_points};
use super::map::Map;
use super::numbers::{
    MOST_TYPED_PLACES, USUAL_PLACES, as_shown, places_to_tell, sum_of, to_places,
};
pub(crate) use super::numbers::{number, number_beside};
use super::steps::SearchMoment;
use crate::kit::words::rounded;
use crate::lab::{Narration, narration, say};
use crate::language::{Phrase, phrase, sentences, t, values};
use crate::search::{
    Audit, Cost, Node, OpenNode, Rank, Search, Status, Step, Strategy, Ties, Verdict,
};

/// In a few words, and then with the numbers.
pub(super) fn verdict_on_h(map: &Map, audit: &Audit) -> (&'static str, String) {
    let too_high = audit.overestimates.first().map(|over| {
        t!(
            "search-h-too-high",
            node = map.name(over.node),
            h = number_beside(over.h, over.true_cost),
            cost = number_beside(over.true_cost, over.h)
        )
    });
    let too_steep = audit.drops.first().map(|drop| {
        let places = places_to_tell(drop.h[0], drop.cost + drop.h[1]);
        let [from, to] = drop.ends.map(|node| map.name(node));
        let [before, after] = drop.h.map(|h| to_places(h, places));
        t!(
            "search-h-too-steep",
            from,
            to,
            before,
            after,
            cost = to_places(drop.cost, places)
        )
    });
    match (too_high, too_steep) {
        (None, None) => (t!("search-h-sound"), t!("search-h-faultless").into()),
        (None, Some(too_steep)) => (t!("search-h-only-admissible"), too_steep),
        (Some(too_high), None) => (t!("search-h-only-consistent"), too_high),
        (Some(too_high), Some(too_steep)) => {
            (t!("search-h-unsound"), sentences([too_high, too_steep]))
        }
    }
}

/// Fills in a sentence about why one node is taken before another whose f is the same.
pub(super) fn of_tie(
    sentence: Phrase,
    map: &Map,
    search: &Search,
    [winner, loser]: [OpenNode; 2],
) -> String {
    let ties = search.strategy().tie_rule();
    let by = match ties {
        Ties::H | Ties::Auto | Ties::Index if winner.node == loser.node => "first-in",
        Ties::H if loser.h > winner.h => "h",
        // A search with no h must not seem to compare one.
        Ties::H if loser.h > Cost::ZERO => "order-after-h",
        Ties::H | Ties::Auto | Ties::Index => "order",
        Ties::FirstIn => "first-in",
        Ties::LastIn => "last-in",
    };
    sentence.with(values!(
        by,
        winner = paths::name_of(map, search, winner),
        loser = paths::name_of(map, search, loser),
        winner_h = number_beside(winner.h, loser.h),
        loser_h = number_beside(loser.h, winner.h),
        on_grid = matches!(map, Map::Grid(_)),
    ))
}

/// Why `other` is not expanded next, where `next` is. `search` has yet to take either.
pub(super) fn why_not_next(map: &Map, search: &Search, next: Node, other: Node) -> String {
    let keeps_paths = search.strategy().keeps_paths();
    if let Some(reason) = paths::why_not_next(map, search, next, other).filter(|_| keeps_paths) {
        return reason;
    }
    let open = search.open_list(map);
    let first_to = |node: Node| open.iter().copied().find(|entry| entry.node == node);
    let [own, rival] = [next, other].map(|node| first_to(node).unwrap_or(search.entry(map, node)));
    let (parent, next, node) = (search.parent(next), map.name(next), map.name(other));
    match search.status(other) {
        _ if map.is_wall(other) => t!("search-wrong-wall", node, next),
        Status::Closed if !keeps_paths => t!("search-wrong-closed", node, next),
        _ if !search.strategy().algorithm.is_best_first() => match parent {
            Some(parent) => t!(
                "search-wrong-later-neighbour",
                node,
                next,
                from = map.name(parent)
            ),
            None => t!("search-wrong-later-from-start", node, next),
        },
        Status::Unseen => t!("search-wrong-unseen", node, next),
        Status::Open | Status::Closed if rival.f == own.f => {
            of_tie(phrase!("search-tie-with-next"), map, search, [own, rival])
        }
        Status::Open | Status::Closed => {
            let (f, lowest) = (number_beside(rival.f, own.f), number_beside(own.f, rival.f));
            let letter = match search.strategy().algorithm.rank() {
                Rank::G => "g",
                Rank::H => "h",
                Rank::GPlusH | Rank::Depth => "f",
            };
            t!("search-wrong-higher-f", node, letter, f, next, lowest)
        }
    }
}

/// The result of a search that may have missed the cheapest path.
pub(super) fn against_the_best(search: &Search, found: Cost, best: Cost) -> Narration {
    let work = match search.strategy().keeps_paths() {
        _ if search.strategy().tests_on_generation() && found.is_clearly_above(best) => {
            t!("search-doubt-generate").into()
        }
        true => t!(
            "search-result-work-with-repeats",
            expanded = search.expanded()
        ),
        false => t!("search-result-work", expanded = search.expanded()),
    };
    let (search, cost) = (title(search.strategy()), number(found));
    if !found.is_clearly_above(best) {
        return say(t!("search-result-cheapest", search, cost), work);
    }
    let excess = match cost == number(best) {
        true => t!("search-result-tiny-excess").into(),
        false => t!(
            "search-result-excess",
            excess = rounded(
                as_shown(found, USUAL_PLACES) - as_shown(best, USUAL_PLACES),
                MOST_TYPED_PLACES as usize
            )
        ),
    };
    say(
        t!("search-result-dearer", search, cost, best = number(best)),
        sentences([work, excess]),
    )
}

pub(super) fn of_step(map: &Map, moment: &SearchMoment) -> Narration {
    let search = &moment.search;
    let (strategy, goal) = (search.strategy(), search.goal());
    let is_sure = map.why_not_cheapest(strategy, goal).is_none();
    let narrator = Narrator {
        map,
        search,
        closes_for_good: map.closes_for_good(strategy, goal),
    };
    if let Some(own) = strategy.algorithm.shown().sentence(map, moment) {
        return own;
    }
    let (expanded, own) = (search.expanded(), title(strategy));
    let cost = number(search.cost().unwrap_or_default());
    match moment.step {
        Step::Start { node } => narration!(
            "search-starts",
            node = map.name(node),
            g = number(search.g(node)),
            rank = narrator.sum(node)
        ),
        Step::Expand { node } => narrator.expanded(node),
        Step::Neighbour {
            node,
            neighbour,
            move_cost,
            verdict,
        } => narrator.offered(node, neighbour, move_cost, verdict),
        Step::Scan {
            node,
            end,
            cells,
            found,
        } => jump_points::scanned(map, search, node, end, cells, found),
        Step::GoalTaken => say(
            t!("search-goal", goal = map.name(search.goal_reached())),
            match is_sure {
                _ if strategy.tests_on_generation() => t!("search-goal-generated", cost),
                true if strategy.keeps_paths() => t!("search-goal-of-a-tree", cost),
                true if !narrator.closes_for_good => t!("search-goal-admissible", cost),
                true => t!("search-goal-consistent", cost),
                false => t!("search-goal-unsure", cost),
            },
        ),
        Step::GoBack { node } => depth_first::gone_back(map, search, node),
        Step::WalkBack { node, parent } => say(
            t!(
                "search-walk-back",
                node = map.name(node),
                parent = map.name(parent)
            ),
            match search.parent(parent) {
                Some(_) => {
                    t!("search-walk-back-further")
                }
                None => t!("search-walk-back-complete"),
            },
        ),
        Step::Found => {
            let (moves, open) = (search.path().len() - 1, search.open_count());
            let headline = match is_sure {
                true => t!("search-found-cheapest", cost, moves),
                false => t!("search-found", cost, moves),
            };
            say(
                headline,
                t!("search-found-work", search = own, expanded, open),
            )
        }
        Step::NoPath if strategy.algorithm.jumps() => narration!("search-no-path-by-jumps"),
        Step::NoPath => narration!("search-no-path", search = own, expanded),
        Step::Round { start, limit } => narration!("search-round", node = map.name(start), limit),
        Step::CutOff { node } => narration!(
            "search-cut-off",
            node = map.name(node),
            limit = search.depth_limit().unwrap_or(0)
        ),
        Step::Endless => narration!(
            "search-endless",
            lap = paths::loop_in_words(map, search),
            expanded
        ),
        Step::GaveUp if strategy.keeps_paths() => narration!("search-gave-up-on-paths", expanded),
        Step::GaveUp => narration!("search-gave-up", expanded),
    }
}

struct Narrator<'a> {
    map: &'a Map,
    search: &'a Search,
    /// Whether it is certain that no closed node can be reached more cheaply.
    closes_for_good: bool,
}

impl Narrator<'_> {
    /// How a node's f comes about.
    fn sum(&self, node: Node) -> String {
        let (g, OpenNode { f, h, .. }) = (self.search.g(node), self.search.entry(self.map, node));
        let algorithm = self.search.strategy().algorithm;
        match algorithm.rank() {
            _ if algorithm.is_breadth_first() => {
                t!("search-rank-in-moves", moves = f64::from(f) as u64)
            }
            Rank::GPlusH => format!("f = g + h = {}", sum_of(g, h, USUAL_PLACES)),
            Rank::G | Rank::Depth => format!("f = g = {}", number(f)),
            Rank::H => format!("f = h = {}", number(f)),
        }
    }

    fn expanded(&self, node: Node) -> Narration {
        let own = self.search.entry(self.map, node);
        let reason = match self.search.open_list(self.map).first() {
            None if own.path.is_some() => t!("search-expand-only-path").to_owned(),
            None => t!("search-expand-alone").to_owned(),
            Some(next) => {
                let rival = paths::name_of(self.map, self.search, *next);
                if next.f > own.f && number(next.f) == number(own.f) {
                    t!("search-expand-narrowly", rival)
                } else if next.f > own.f {
                    t!("search-expand-next-best", rival, f = number(next.f))
                } else {
                    of_tie(
                        phrase!("search-tie-with-expanded"),
                        self.map,
                        self.search,
                        [own, *next],
                    )
                }
            }
        };
        say(
            t!(
                "search-expand",
                node = paths::name_of(self.map, self.search, own)
            ),
            sentences([t!("search-expand-rank", rank = self.sum(node)), reason]),
        )
    }

    fn offered(&self, node: Node, neighbour: Node, move_cost: Cost, verdict: Verdict) -> Narration {
        let (from, to) = (self.map.name(node), self.map.name(neighbour));
        let (now, before) = (self.search.g(neighbour), self.search.g(node));
        let rival = match verdict {
            Verdict::Improved { old_g } | Verdict::Reopened { old_g } => old_g,
            Verdict::AlreadyClosed | Verdict::Added | Verdict::NoCheaper | Verdict::OnThePath => {
                now
            }
        };
        let places = places_to_tell(before + move_cost, rival);
        let (g, sum) = (to_places(now, places), sum_of(before, move_cost, places));
        match verdict {
            Verdict::AlreadyClosed => say(
                t!("search-closed", to),
                match self.closes_for_good {
                    false if self.search.strategy().reopen => {
                        t!("search-closed-no-cheaper", from, sum, g)
                    }
                    false
                        if matches!(self.map, Map::Waypoints(_))
                            && before + move_cost < self.search.g(neighbour) =>
                    {
                        t!("search-closed-route-lost", from, sum, g)
                    }
                    true => t!("search-closed-for-good", g),
                    false => t!("search-closed-regardless", g),
                },
            ),
            Verdict::OnThePath => paths::on_the_path(self.map, self.search, neighbour),
            Verdict::Added if self.search.strategy().keeps_paths() => {
                let path = paths::name_of(
                    self.map,
                    self.search,
                    self.search.entry(self.map, neighbour),
                );
                narration!("search-path-added", path, sum, rank = self.sum(neighbour))
            }
            Verdict::Added => narration!("search-added", from, to, sum, rank = self.sum(neighbour)),
            Verdict::Improved { old_g } => {
                let (old_g, rank) = (to_places(old_g, places), self.sum(neighbour));
                narration!("search-improved", from, to, sum, old_g, rank)
            }
            Verdict::Reopened { old_g } => {
                let (old_g, rank) = (to_places(old_g, places), self.sum(neighbour));
                narration!("search-reopened", from, to, sum, old_g, rank)
            }
            Verdict::NoCheaper => narration!("search-kept", from, to, sum, g),
        }
    }
}

pub(super) fn title(strategy: Strategy) -> String {
    match strategy.is_weighted() {
        true => format!(
            "{}, h × {}",
            strategy.algorithm.title(),
            rounded(strategy.weight, 2)
        ),
        false => strategy.algorithm.title().into(),
    }
}
