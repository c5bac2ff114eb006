//! Long runs: random input must never trap the player, and many games must leak nothing.

use super::harness::Harness;
use super::stages::{CUSTOM_ID, DEADLY_FIELD, RICH_FIELD, hosted_on, play, solo_on};
use crate::arena::GameRng;
use crate::assets::{Language, Msg};
use crate::input::tests::{auto_repeat, press, up};
use crate::input::{DeviceEvent, FingerPhase, MouseButton, PadButton, PadId, PadKind, PadModel};
use crate::scenes::RootRoute;
use crate::test_support::scale;
use glam::{UVec2, uvec2, vec2};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeSet;

/// A small window makes the art quick to render.
const SMALL_WINDOW: UVec2 = uvec2(400, 225);
const LEAF_COUNT: usize = 14;
const FRAMES_PER_RUN: u32 = 400;
const INPUTS_PER_FRAME: u32 = 5;
const MAX_STEPS_TO_TITLE: u32 = 60;

/// Those that lead deeper into the menus are listed twice.
const KEYS: [&str; 20] = [
    "e",
    "q",
    "up",
    "down",
    "down",
    "left",
    "right",
    "z",
    "z",
    "enter",
    "x",
    "s",
    "t",
    "tab",
    "space",
    "1",
    "backspace",
    "home",
    "page-down",
    "f3",
];
const PAD_BUTTONS: [PadButton; 5] = [
    PadButton::South,
    PadButton::East,
    PadButton::Start,
    PadButton::Down,
    PadButton::RightShoulder,
];
const PASTED_TEXTS: [&str; 4] = ["1", "へe\u{301}", "\0\n🇯🇵", "\u{301}"];
const FINGER_PHASES: [FingerPhase; 3] = [FingerPhase::Down, FingerPhase::Moved, FingerPhase::Up];

fn small_game(language: Language, first: RootRoute) -> Harness {
    let mut game = Harness::new(language, first);
    game.pixels = SMALL_WINDOW;
    game
}

/// One thing that a player might do, with any device. More than half are key presses.
fn random_input(rng: &mut GameRng) -> Vec<DeviceEvent> {
    let key = KEYS.choose(rng).unwrap();
    let at = vec2(rng.random_range(-0.1..1.1), rng.random_range(-0.1..1.1));
    let button = *PAD_BUTTONS.choose(rng).unwrap();
    let pad = PadId(rng.random_range(0..2));
    match rng.random_range(0..24) {
        0 if rng.random() => vec![auto_repeat(key)],
        0 => vec![press(key)],
        1 => vec![
            DeviceEvent::MouseMoved(at),
            DeviceEvent::MouseDown(MouseButton::Left, at),
            DeviceEvent::MouseUp(MouseButton::Left, at),
        ],
        2 => vec![DeviceEvent::MouseDown(MouseButton::Left, at)],
        3 => vec![
            DeviceEvent::Wheel(rng.random_range(-9.0..9.0)),
            DeviceEvent::Stick(pad, at - 0.5),
        ],
        4 => {
            let text = PASTED_TEXTS.choose(rng).unwrap();
            vec![DeviceEvent::Pasted(text.repeat(rng.random_range(0..40)))]
        }
        5 => vec![
            DeviceEvent::Composing("か".into()),
            DeviceEvent::Typed("蚊".into()),
        ],
        6 => vec![
            DeviceEvent::PadDown(pad, button),
            DeviceEvent::PadUp(pad, button),
        ],
        7..10 => {
            let phase = *FINGER_PHASES.choose(rng).unwrap();
            vec![DeviceEvent::Finger(phase, rng.random_range(0..3), at)]
        }
        10 if rng.random_bool(0.1) => vec![
            DeviceEvent::PadRemoved(pad),
            DeviceEvent::PadAdded(pad, PadModel(0), PadKind::default()),
        ],
        10 => vec![DeviceEvent::FocusLost],
        _ => vec![press(key), up(key)],
    }
}

/// A game that has come to one of nine leaves, in turn. The title's lists are among them, since
/// chance alone does not always lead there.
fn start_of_run(run: usize) -> Harness {
    let goal = r#"goal = { kind = "score", target = 1 }"#;
    let quick_stage = format!("ending = \"End\"{RICH_FIELD}{goal}");
    let (first, leaf) = match run % 9 {
        0 => (play(solo_on(CUSTOM_ID, RICH_FIELD)), "Play/Play"),
        1 => (play(hosted_on(CUSTOM_ID, RICH_FIELD)), "Watch"),
        2 => (play(solo_on("meadow", &quick_stage)), "Clear"),
        3 => (play(solo_on(CUSTOM_ID, DEADLY_FIELD)), "GameOver"),
        4 => (RootRoute::Edit(None), "Edit"),
        5 => (RootRoute::Ranking, "Ranking"),
        6 => (RootRoute::Records, "Records"),
        7 => (RootRoute::Replays(None), "Replays"),
        _ => (RootRoute::Title, "Title"),
    };
    let mut game = small_game(Language::En, first);
    game.wait_for_leaf(leaf);
    game
}

/// Clicks a button of the last frame. To wait for it could take for ever, since a death or a
/// result that is on its way from the server replaces the menu.
fn click_if_shown(game: &mut Harness, label: Msg) {
    let text = game.translate(label);
    if let Some(area) = game.ui().find(&text) {
        game.click_at(area.centre());
    }
}

/// Goes back to the title with the keys that no binding can change.
fn return_to_title(game: &mut Harness) {
    game.frame(vec![DeviceEvent::FocusLost]);
    // A card may lie over a button until it closes by itself.
    game.wait_until(|game| game.resources().seats.router.cards.is_empty());
    for _ in 0..MAX_STEPS_TO_TITLE {
        game.settle();
        let is_leaf_on_top = game.resources().input.is_leaf_on_top();
        let focus = game.focus_name();
        let to_editor = game.translate(Msg::ToEditor);
        let is_trial = game.leaf_path().starts_with("Root/Play") && game.has_label(&to_editor);
        match game.leaf_path() {
            "Root/Title" if is_leaf_on_top => return,
            _ if is_trial && is_leaf_on_top => game.press("f5"),
            "Root/Play/Pause" | "Root/Edit" if focus == "confirm" => game.press("right enter"),
            "Root/Play/Pause" if is_leaf_on_top => click_if_shown(game, Msg::Leave),
            "Root/Play/Clear" if is_leaf_on_top && focus == "menu" => {
                click_if_shown(game, Msg::Title)
            }
            _ => game.press("escape"),
        }
    }
    panic!("no way back from {}", game.leaf_path());
}

#[test]
fn a_hundred_thousand_random_inputs_always_leave_a_way_to_the_title() {
    let mut rng = GameRng::seed_from_u64(1);
    let mut visited = BTreeSet::new();
    for run in 0..scale(90, 1500) {
        let mut game = start_of_run(run as usize);
        visited.insert(game.leaf_path());
        for _ in 0..FRAMES_PER_RUN {
            let inputs = (0..INPUTS_PER_FRAME).flat_map(|_| random_input(&mut rng));
            let has_quit = !game.frame(inputs.collect());
            if has_quit {
                game = small_game(Language::Ja, RootRoute::Title);
            }
            visited.insert(game.leaf_path());
        }
        return_to_title(&mut game);
    }
    assert_eq!(visited.len(), LEAF_COUNT, "{visited:?}");
}

#[cfg(target_os = "linux")]
mod leaks {
    use super::*;
    use crate::test_support::in_a_process_of_its_own;

    /// What the process holds of the things that a game could leave behind.
    #[derive(Debug)]
    struct HeldHandles {
        threads: usize,
        /// Sockets and files.
        descriptors: usize,
        textures: i32,
    }

    impl HeldHandles {
        fn count(game: &Harness) -> HeldHandles {
            HeldHandles {
                threads: std::fs::read_dir("/proc/self/task").unwrap().count(),
                descriptors: std::fs::read_dir("/proc/self/fd").unwrap().count(),
                textures: game.live_textures,
            }
        }

        fn is_within(&self, limit: &HeldHandles) -> bool {
            self.threads <= limit.threads
                && self.descriptors <= limit.descriptors
                && self.textures <= limit.textures
        }
    }

    /// Hosts and leaves games, and ends on a title that has all of its textures and no others.
    fn host_games(count: u32, game: &mut Harness) {
        for _ in 0..count {
            game.press("down z z");
            game.wait_for_leaf("Watch");
            game.press("s up z right z");
            game.reach("Title", "menu");
        }
        game.flush_saves();
        game.ui().text_cache.clear();
        game.wait_until(|game| game.app.has_loaded_art());
        game.settle();
    }

    #[test]
    fn a_hundred_games_leave_no_thread_socket_or_texture_behind() {
        in_a_process_of_its_own(&[], || {
            let mut game = small_game(Language::En, RootRoute::Title);
            host_games(2, &mut game);
            // A worker that is still ending may add one or two to this. A leak adds a hundred.
            let before = HeldHandles::count(&game);

            host_games(100, &mut game);
            let is_all_freed =
                game.try_wait_until(|game| HeldHandles::count(game).is_within(&before));
            let after = HeldHandles::count(&game);
            assert!(is_all_freed, "from {before:?} to {after:?}");
        });
    }
}
