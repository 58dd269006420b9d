//! A chase's task and rules in words, and its worked steps.

use super::{ChaseByHand, REPATHS, Repath, nodes_by_distance};
use crate::TICKS_PER_SECOND;
use crate::chase::{Policy, Starts, Step};
use crate::geometry::Vec2;
use crate::kit::words::rounded;
use crate::labs::by_hand::Instructions;

pub(super) fn point(at: Vec2) -> String {
    format!("({}, {})", rounded(at.x, 1), rounded(at.y, 1))
}

pub(super) fn instructions(own: &ChaseByHand) -> Instructions {
    let level = &own.scene.level;
    let columns = [
        ("since the start", 1.6),
        ("of the monster", 1.6),
        ("of the monster", 1.6),
        ("node to the monster", 2.0),
        ("the nodes found, like X Y Z", 3.4),
        ("", 3.0),
    ];
    let step = |repath: &Repath| {
        let nearest = nodes_by_distance(&own.scene, repath.position)
            .into_iter()
            .take(2);
        let distances: Vec<String> = nearest
            .map(|(distance, node)| format!("{} px from {}", rounded(distance, 1), own.name(node)))
            .collect();
        format!(
            "At {} s the monster is at {}, {}. {}",
            rounded(repath.tick as f64 / TICKS_PER_SECOND, 2),
            point(repath.position),
            if distances.is_empty() {
                "with no node in sight".into()
            } else {
                distances.join(" and ")
            },
            decision(own, repath)
        )
    };
    Instructions {
        title: format!("Repathing by hand ({})", own.scene.crowd.policy.title().to_lowercase()),
        task: format!(
            "A monster starts at {}, and chases a target. Write one row for each repath. Stop after {REPATHS} rows, or sooner if it comes within {} px of the target. Round only what you write down: whole pixels and hundredths of a second are enough.",
            point(level.start),
            rounded(level.catch_radius, 1)
        ),
        rules: rules(own),
        givens: None,
        columns: columns.map(|(hint, width)| (hint.into(), width)).into(),
        room: REPATHS,
        steps: own.repaths.iter().map(step).collect(),
        result: match own.arrival {
            Some(seconds) => format!("It arrives after {} s.", rounded(seconds, 2)),
            None => format!("It has not arrived by repath {}.", own.repaths.len()),
        },
        legend: "A dot with # shows where the monster is in that row.",
        warnings: Vec::from_iter(own.had_senses.then(|| "sight and patrols are left off the worksheet, whose monster always knows where the target is".into())),
    }
}

fn rules(own: &ChaseByHand) -> Vec<String> {
    let (level, tuning, policy) = (&own.scene.level, own.scene.tuning, own.scene.crowd.policy);
    let target = match own.is_still() {
        true => format!(
            "The target stands at {}.",
            point(level.route.position_at(0.0))
        ),
        false => {
            let stops: Vec<String> = level
                .route
                .stops()
                .iter()
                .map(|&(seconds, at)| format!("{} at {} s", point(at), rounded(seconds, 2)))
                .collect();
            let then = if level.route.repeats {
                "That then repeats"
            } else {
                "It then stands still"
            };
            format!(
                "The target waits for the first of these times, and then moves along the dashed line. It is at {}. {then}.",
                stops.join(", ")
            )
        }
    };
    let corners = |wall: &crate::geometry::Rect| {
        format!(
            "{} to {}",
            point(wall.top_left()),
            point(wall.top_left() + wall.size())
        )
    };
    let walls: Vec<String> = level.walls.0.iter().map(corners).collect();
    let walls = (!walls.is_empty()).then(|| {
        format!("Walls reach from {}. Only a node in clear sight can be nearest. If a wall hides the target, the monster walks to the target's node first.", walls.join("; from "))
    });
    let start = match policy {
        Policy::Nearest | Policy::Forced => {
            "Otherwise it searches from its nearest node to the target's."
        }
        Policy::Edge | Policy::Flow | Policy::Smoothed | Policy::Own => {
            "Nor is there one while it walks from the target's node straight at the target. Otherwise it searches to the target's node from both ends of its edge at once, counting the way to each end. On a node it starts from that alone, and off the graph from the node that it is walking to."
        }
    };
    let outcome = match policy {
        Policy::Forced => {
            "If the new path's first node lies straight behind the monster while it walks to a node X, it drops that path: write “forced on to X”, and still write the path. It walks on to X, repaths the moment that it gets there, and its timer starts afresh. Any other path is “takes the path”, or “turns back” if the first place that it walks to lies straight behind it. A node that it stands on is not behind it."
        }
        Policy::Nearest | Policy::Edge | Policy::Flow | Policy::Smoothed | Policy::Own => {
            "If the first place that it now walks to lies straight back the way that it came, the result is “turns back”. Otherwise, and whenever the path begins with the node that it stands on, it is “takes the path”."
        }
    };
    [
        Some(format!(
            "The monster walks at {} px/s, and repaths at 0 s and then every {} s. {target}",
            rounded(tuning.speed, 2),
            rounded(tuning.period_ticks() as f64 / TICKS_PER_SECOND, 3)
        )),
        walls,
        Some(format!(
            "At a repath, the monster finds the node nearest to itself, and the one nearest to the target. Ties go to the first in the alphabet. If both are the same node, there is no search: leave the path empty, and the monster walks straight to the target. {start}"
        )),
        Some(format!(
            "The search is A*, and finds a cheapest path. {} Trace it only if two paths cost the same: h is the straight line, ties on f go to the lowest h and then by the alphabet, and a parent changes only for a strictly cheaper route.",
            super::picture::costs_in_words(level)
        )),
        Some("The monster then walks straight to the path's first node, on through the others, and at last straight to where the target was at that repath. It loses no time at a node.".into()),
        Some(format!("{outcome} With no path to be found, it stands still: “no path”.")),
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub(super) fn hint(policy: Policy) -> &'static str {
    match policy {
        Policy::Nearest => "It walks first to the node at which its search starts.",
        Policy::Forced => {
            "It drops a new path that begins straight behind it, while it is walking to a node."
        }
        Policy::Edge | Policy::Flow | Policy::Smoothed | Policy::Own => {
            "It searches from both ends of its edge, and goes whichever way is cheaper."
        }
    }
}

pub(super) fn decision(own: &ChaseByHand, repath: &Repath) -> String {
    let path: Vec<String> = repath.path.iter().map(|&node| own.name(node)).collect();
    let search = match (repath.starts, repath.nearest) {
        (Some(_), _) if path.is_empty() => "The search finds no path.".into(),
        (Some(Starts::BothEnds([a, b])), _) => format!(
            "From both {} and {}, the search finds {}.",
            own.name(a),
            own.name(b),
            path.join(" ")
        ),
        (Some(starts), _) => format!(
            "From {}, the search finds {}.",
            own.name(starts.nodes()[0]),
            path.join(" ")
        ),
        (None, Some([own_node, goal])) if own_node == goal => format!(
            "{} is nearest to the target too, so there is no search.",
            own.name(goal)
        ),
        (None, Some(_)) => "It is on its last leg, so there is no search.".into(),
        (None, None) => "There is no node to search from.".into(),
    };
    let outcome = match repath.outcome {
        Some(Step::Follow { points_back: true }) => {
            "Its new way lies straight behind it, so it turns back.".into()
        }
        Some(Step::Lock { node }) => format!(
            "That begins straight behind it, so it is forced on to {}.",
            own.name(node)
        ),
        Some(Step::Follow { .. }) if repath.tick > 0 => {
            "Its first stop is not behind it, so it takes the path.".into()
        }
        Some(Step::Follow { .. }) => "It takes the path.".into(),
        _ => "It stands still.".into(),
    };
    format!("{search} {outcome}")
}
