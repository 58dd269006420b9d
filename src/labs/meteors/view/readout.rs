//! The sentence, the pseudocode and the counters for the pane that has the focus.

use crate::collision::{Counts, Line, Method};
use crate::kit::theme::Palette;
use crate::kit::words::compact;
use crate::labs::meteors::narration::{self, brute_force, narrow_test};
use crate::labs::meteors::panes::Panes;
use crate::labs::{Code, Counter, Readout, Term, say};
use crate::meteors::Game;
use crate::replay::{Mode, Playback, Timeline};
use crate::trace::LineCounts;

pub(super) fn of(
    timeline: &Timeline<Game>,
    panes: &mut Panes,
    playback: &Playback,
    colours: &Palette,
) -> Readout {
    let (frame, game) = (timeline.frame(), timeline.after());
    let so_far = &timeline.summaries()[..=frame];
    let method = Method {
        broad: panes.focused_broad(timeline),
        ..game.method()
    };

    let (narration, counts, lines, lit) = if playback.mode == Mode::Playing && panes.focus == 0 {
        (
            narration::during_play(so_far, game),
            so_far[frame].counts,
            LineCounts::default(),
            None,
        )
    } else {
        let is_played = panes.focus == 0;
        let inside = panes.focused(timeline);
        let is_partial = inside.recording.outline().is_partial;
        let is_whole_sort = playback.shows_whole_sort(inside.recording.outline());
        let missed = inside.missed_hits(playback.step);
        let moment = inside.recording.moment(playback.step);
        let (counts, lines) = (moment.tally.counts, moment.tally.lines);
        match playback.step {
            0 if is_partial && is_played => {
                let counts = so_far[frame].counts;
                (
                    narration::of_frame(frame, counts, game),
                    counts,
                    LineCounts::default(),
                    None,
                )
            }
            0 if is_partial => {
                let headline = format!("{} has not finished this frame.", method.broad.title());
                (
                    say(
                        headline,
                        "The counts are those of the steps that it has run.",
                    ),
                    counts,
                    lines,
                    None,
                )
            }
            0 => (
                narration::with_news(
                    narration::of_frame(frame, counts, &inside.moved),
                    moment,
                    &inside.moved,
                    &missed,
                ),
                counts,
                lines,
                None,
            ),
            _ if is_whole_sort => (
                narration::of_whole_sort(counts, method),
                counts,
                lines,
                Some(Line::Compare),
            ),
            _ => (
                narration::with_news(
                    narration::of_step(moment, &inside.moved),
                    moment,
                    &inside.moved,
                    &missed,
                ),
                counts,
                lines,
                Some(moment.step.line()),
            ),
        }
    };
    let wanted = timeline.wanted_input().settings.broad;
    let narration = match game.method().broad {
        played if played != wanted => say(
            format!("{} is still at work on this frame.", wanted.title()),
            format!(
                "Until it is done, the counts on show are those of: {}.",
                played.title().to_lowercase()
            ),
        ),
        _ => narration,
    };
    Readout {
        narration,
        code: Code::new(
            format!("{}: each frame", method.broad.title()),
            &Line::listing(method),
            &lines,
            lit,
        ),
        counters: counters(counts, method, game.bodies().len(), colours),
    }
}

fn counters(counts: Counts, method: Method, sprites: usize, colours: &Palette) -> Vec<Counter> {
    let tests = format!("{}s", narrow_test(method.narrow));
    let sort = Counter::new(
        Term::Comparisons,
        "compares",
        compact(counts.sort_comparisons),
        colours.other_variant,
    );
    let mut counters: Vec<Counter> = method.broad.sweeps().then_some(sort).into_iter().collect();
    counters.extend([
        Counter::new(
            Term::Checks,
            "checks",
            compact(counts.checks),
            colours.sought,
        ),
        Counter::new(
            Term::Tests,
            tests,
            compact(counts.narrow_tests),
            colours.good,
        ),
        match method.broad.is_brute_force() {
            true => Counter::new(Term::Hits, "hits", compact(counts.hits), colours.trouble),
            false => Counter::new(
                Term::BruteForce,
                "brute force",
                compact(brute_force(sprites)),
                colours.trouble,
            ),
        },
    ]);
    counters
}
