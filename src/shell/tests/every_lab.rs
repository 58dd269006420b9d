use egui::{Color32, Key, vec2};

use super::Window;
use crate::collision::{Axis, BroadPhase, Sort};
use crate::kit::theme::{DARK, LIGHT};
use crate::lab::{LabSession, Scene};
use crate::labs::code::CodeScene;
use crate::labs::meteors::MeteorScene;
use crate::labs::presets;
use crate::labs::search::SearchScene;
use crate::replay::{Command, Direction, Mode, Unit};
use crate::search::{Algorithm, Strategy, Ties};

#[test]
fn every_step_of_every_preset_has_a_line_and_a_sentence_and_steps_back_exactly() {
    // Code has no steps until it is run.
    let has_steps = |scene: &Scene| !scene.content.is::<CodeScene>();
    for preset in presets::all()
        .iter()
        .filter(|preset| has_steps(&preset.scene))
    {
        assert_steps_are_told(&preset.scene, preset.name, 1500);
    }
}

#[test]
fn so_does_every_step_of_every_broad_phase() {
    let mut scene = presets::find("off-screen").unwrap().clone();
    for broad in BroadPhase::ALL {
        for (axis, sort) in [(Axis::X, Sort::Insertion), (Axis::Y, Sort::Merge)] {
            if let Some(settings) = scene
                .content
                .get_mut::<MeteorScene>()
                .map(|scene| &mut scene.setup.settings)
            {
                (settings.broad, settings.axis, settings.sort) = (broad, axis, sort);
            }
            assert_steps_are_told(&scene, broad.title(), 250);
        }
    }
}

#[test]
fn so_does_every_step_under_every_remedy_for_tunnelling() {
    let mut scene = presets::find("fast-meteors").unwrap().clone();
    scene.view.frame = 3;
    let broads = [
        BroadPhase::AllPairs,
        BroadPhase::Banded,
        BroadPhase::Tree,
        BroadPhase::KeptPairs,
    ];
    for (remedy, broad) in crate::meteors::Remedy::ALL
        .into_iter()
        .flat_map(|remedy| broads.map(|broad| (remedy, broad)))
    {
        if let Some(settings) = scene
            .content
            .get_mut::<MeteorScene>()
            .map(|scene| &mut scene.setup.settings)
        {
            (settings.broad, settings.remedy) = (broad, remedy);
        }
        assert_steps_are_told(&scene, remedy.title(), 400);
    }
}

#[test]
fn so_does_every_step_of_every_search_by_every_rule() {
    for name in ["romania", "walled-in"] {
        let mut scene = presets::find(name).unwrap().clone();
        for (algorithm, ties) in Algorithm::ALL.into_iter().zip(
            [Ties::H, Ties::Index, Ties::FirstIn, Ties::LastIn]
                .into_iter()
                .cycle(),
        ) {
            if let Some(search) = scene.content.get_mut::<SearchScene>() {
                search.strategy = Strategy {
                    algorithm,
                    ties,
                    reopen: true,
                    weight: 3.0,
                    ..search.strategy
                };
            }
            assert_steps_are_told(&scene, algorithm.title(), 150);
        }
    }
}

fn assert_steps_are_told(scene: &Scene, name: &str, most_steps: usize) {
    let mut session = LabSession::new(scene, true);
    session.apply(Command::SeekStep(1));
    let look = |session: &mut LabSession| {
        let readout = session.lab_view().readout(&DARK);
        let position = (session.lab.frame(), session.playback.step);
        (
            position,
            readout.narration,
            readout.code.rows,
            readout.counters,
        )
    };
    let mut seen = Vec::new();
    while seen.len() < most_steps && seen.last() != Some(&look(&mut session)) {
        seen.push(look(&mut session));
        session.apply(Command::Move(Unit::Step, Direction::Forward));
    }
    assert!(seen.len() > 10, "{name}");

    seen.pop_if(|last| *last == look(&mut session));
    for shown in seen.iter().rev() {
        let (position, narration, rows, _) = shown;
        let place = format!(
            "{name} at {position:?} needs one lit line and two whole sentences: {narration:?}"
        );
        let lit = rows.iter().filter(|row| row.lit).count();
        assert_eq!(lit, usize::from(position.1 > 0), "{place}");
        assert!(narration.headline.ends_with(['.', '?']), "{place}");
        assert!(narration.detail.ends_with('.'), "{place}");

        session.apply(Command::Move(Unit::Step, Direction::Back));
        assert_eq!(look(&mut session), *shown, "{place}");
    }
}

#[test]
fn no_text_is_cut_short_or_tiny_in_a_small_window() {
    for preset in presets::all() {
        let mut window = Window::sized(&preset.scene, vec2(1024.0, 768.0));
        for _ in 0..40 {
            for (text, size, is_cut_short) in window.texts() {
                assert!(!is_cut_short, "{}: {text:?} is cut short", preset.name);
                assert!(size >= 12.0, "{}: {text:?}", preset.name);
            }
            window.press(Key::ArrowRight, 3);
        }
    }
}

#[test]
fn no_tab_panics_when_it_has_no_room() {
    for name in ["near-miss", "improved", "patrol"] {
        let mut window = Window::on(name);
        window.press(Key::End, 1);
        for tab in 0..window.session().lab.tabs().len() {
            window.session().tab = tab;
            for size in [vec2(1280.0, 300.0), vec2(300.0, 720.0), vec2(40.0, 40.0)] {
                // The zoom follows a pass later, so the first pass at a new size is squeezed.
                window.0.set_size(size);
                window.wait(1);
                assert!(!window.0.output().shapes.is_empty());
            }
        }
    }
}

#[test]
fn a_paused_window_asks_for_no_repaint() {
    for preset in presets::all() {
        let mut window = Window::on(preset.name);
        window.press(Key::ArrowRight, 1);
        window.wait_for_work();
        window.wait(60);
        assert!(!window.0.ctx.has_requested_repaint(), "{}", preset.name);
    }
}

#[test]
fn each_lab_keeps_its_place_while_another_is_shown() {
    let mut window = Window::on("eight-sprites");
    window.slide("Step timeline", 6.0);
    window.press(Key::Num2, 1);
    window.assert_says("The search starts with (1, 3)");
    window.click("Chase");
    assert_eq!(window.mode(), Mode::Playing);
    window.press(Key::Num1, 1);
    assert_eq!(window.position(), (0, 6));
}

#[test]
fn the_top_bar_opens_presets_switches_theme_and_lists_keys() {
    let mut window = Window::on("eight-sprites");
    window.click("Presets");
    window.click("Near miss: boxes hit, pixels miss");
    window.assert_says("3 sprites");
    window.click("Switch theme");
    assert!(!window.0.ctx.global_style().visuals.dark_mode);
    window.press(Key::Questionmark, 1);
    window.assert_says("next or previous event");
}

#[test]
fn a_control_used_with_the_mouse_keeps_neither_space_nor_the_arrows() {
    let mut window = Window::on("eight-sprites");
    window.press(Key::I, 1);
    for control in ["Speed", "Next step"] {
        window.click(control);
        let step = window.position().1;
        window.press(Key::ArrowRight, 1);
        assert_eq!(window.position().1, step + 1);
    }
    window.press(Key::Space, 1);
    assert_eq!(window.mode(), Mode::Playing);
}

#[test]
fn the_scrubbers_and_buttons_move_through_time() {
    let mut window = Window::on("meteor-game");
    window.wait(90);
    let frames = window.area("Frame timeline");
    window.drag(frames.center(), frames.left_center());
    assert_eq!((window.position(), window.mode()), ((0, 0), Mode::Paused));
    window.click("Next frame");
    window.click("Next phase");
    window.click("Next phase");
    assert_eq!(window.position(), (1, 2));
    let steps = window.area("Step timeline");
    window.drag(steps.center(), steps.right_center());
    window.assert_says("Current line: draw the frame");

    window.press(Key::I, 1);
    window.press(Key::Home, 1);
    window.click("Play the steps slowly");
    window.wait(60);
    assert_eq!(window.position(), (1, 3));
}

#[test]
fn text_has_a_contrast_of_at_least_4_5_in_both_themes() {
    let luminance = |colour: Color32| {
        let linear = egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    for p in [DARK, LIGHT] {
        let inks = [
            p.text,
            p.dim,
            p.focus,
            p.sought,
            p.trouble,
            p.good,
            p.variant,
            p.other_variant,
        ];
        let on_surfaces = inks
            .iter()
            .flat_map(|&ink| [p.page, p.stage, p.card].map(|paper| (ink, paper)));
        let washes = [p.focus, p.sought, p.good].map(|colour| (p.dim, p.wash(colour)));
        for (ink, paper) in on_surfaces.chain(washes).chain([(p.text, p.rule)]) {
            let ratio = luminance(ink) / luminance(paper);
            assert!(ratio.max(ratio.recip()) >= 4.5, "{ink:?} on {paper:?}");
        }
    }
}

#[test]
fn a_scrubber_can_be_dragged_while_it_is_squeezed_to_nothing() {
    let mut window = Window::on("eight-sprites");
    let grip = window.area("Step timeline").center();
    window.0.hover_at(grip);
    window.0.drag_at(grip);
    window.wait(2);
    window.session().panels.open_panel = Some(crate::lab::panels::phone::OpenPanel::Time);
    window.0.set_size(vec2(2.0, 720.0));
    window.wait(1);
    assert_eq!(window.position(), (0, 68));
}

/// Controls, tables and tests all loop over these lists.
#[test]
fn no_algorithm_is_missing_from_its_list() {
    fn assert_complete<T: clap::ValueEnum + PartialEq + std::fmt::Debug>(listed: &[T]) {
        for known in T::value_variants() {
            assert!(listed.contains(known), "{known:?} is missing from `ALL`");
        }
    }
    assert_complete(&BroadPhase::ALL);
    assert_complete(&crate::search::Algorithm::ALL);
    // Monsters are looked up by their policy's number.
    assert_eq!(
        crate::chase::Policy::ALL,
        <crate::chase::Policy as clap::ValueEnum>::value_variants()
    );
}
