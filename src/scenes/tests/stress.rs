use super::*;
use crate::arena::GameRng;
use crate::input::{FingerPhase, PadButton};
use crate::net_tests::{in_a_process_of_its_own, scale};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeSet;

fn random_input(dice: &mut GameRng) -> Vec<DeviceEvent> {
    let keys = [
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
    let (key, at) = (
        keys.choose(dice).unwrap(),
        glam::vec2(dice.random_range(-0.1..1.1), dice.random_range(-0.1..1.1)),
    );
    let button = *[
        PadButton::South,
        PadButton::East,
        PadButton::Start,
        PadButton::Down,
        PadButton::RightShoulder,
    ]
    .choose(dice)
    .unwrap();
    match dice.random_range(0..24) {
        0 => vec![down(key, dice.random())],
        1 => vec![
            DeviceEvent::MouseMoved(at),
            DeviceEvent::MouseDown(MouseButton::Left, at),
            DeviceEvent::MouseUp(MouseButton::Left, at),
        ],
        2 => vec![DeviceEvent::MouseDown(MouseButton::Left, at)],
        3 => vec![
            DeviceEvent::Wheel(dice.random_range(-9.0..9.0)),
            DeviceEvent::Stick(at - 0.5),
        ],
        4 => vec![DeviceEvent::Pasted(
            ["1", "へe\u{301}", "\0\n🇯🇵", "\u{301}"]
                .choose(dice)
                .unwrap()
                .repeat(dice.random_range(0..40)),
        )],
        5 => vec![
            DeviceEvent::Composing("か".into()),
            DeviceEvent::Typed("蚊".into()),
        ],
        6 => vec![DeviceEvent::PadDown(button), DeviceEvent::PadUp(button)],
        7..10 => vec![DeviceEvent::Finger(
            *[FingerPhase::Down, FingerPhase::Moved, FingerPhase::Up]
                .choose(dice)
                .unwrap(),
            dice.random_range(0..3),
            at,
        )],
        10 => vec![DeviceEvent::FocusLost],
        _ => vec![down(key, false), up(key)],
    }
}

/// Goes back to the title with the keys that no binding can change.
fn find_the_title(desk: &mut Desk) {
    desk.frame(vec![DeviceEvent::FocusLost]);
    for _ in 0..60 {
        desk.settle();
        let (leaf, depth, focus) = (
            desk.root().scene.rsplit('/').next().unwrap(),
            desk.root().depth,
            desk.root().focus.name,
        );
        match (leaf, depth, focus) {
            ("Title", 1, _) => return,
            ("Pause", _, "confirm") => desk.keys("left enter"),
            ("Pause", 1, _) => desk.click(Msg::Leave),
            ("Clear", 1, "menu") => desk.click(Msg::Title),
            _ => desk.keys("escape"),
        }
    }
    panic!("no way back from {}", desk.root().scene);
}

#[test]
fn a_hundred_thousand_random_inputs_always_leave_a_way_to_the_title() {
    let (mut dice, mut seen) = (GameRng::seed_from_u64(1), BTreeSet::new());
    for round in 0..scale(50, 1000) {
        let (first, leaf) = match round % 5 {
            0 => (own("a.toml", RICH, |_| {}), "Play/Play"),
            1 => (
                own("a.toml", RICH, |hosting| hosting.is_open = true),
                "Watch",
            ),
            2 => (
                own(
                    "meadow",
                    &format!("ending = \"End\"\n{RICH}\ngoal = {{ kind = \"score\", target = 1 }}"),
                    |_| {},
                ),
                "Clear",
            ),
            3 => (
                own(
                    "a.toml",
                    "field = { radius = 700, shrink = { to = 0, seconds = 1 } }\nsnakes.population = 1",
                    |_| {},
                ),
                "GameOver",
            ),
            _ => (RootRoute::Title, "Title"),
        };
        let mut desk = Desk::new(Language::En, first);
        desk.pixels = uvec2(400, 225);
        desk.until(|root| root.scene.ends_with(leaf));
        for _ in 0..400 {
            if desk.frame((0..5).flat_map(|_| random_input(&mut dice)).collect()) {
                seen.insert(desk.root().scene);
            } else {
                desk = Desk {
                    pixels: desk.pixels,
                    ..Desk::new(Language::Ja, RootRoute::Title)
                };
            }
        }
        find_the_title(&mut desk);
    }
    assert_eq!(seen.len(), 11, "{seen:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_hundred_games_leave_no_thread_socket_or_texture_behind() {
    in_a_process_of_its_own(&[], || {
        let mut desk = Desk::new(Language::En, RootRoute::Title);
        desk.pixels = uvec2(400, 225);
        let mut play = |games: u32| {
            for _ in 0..games {
                desk.keys("down z z");
                desk.until(|root| root.scene.ends_with("Watch"));
                desk.keys("s up z left z");
                desk.reach("Title", "menu");
            }
            desk.root().save_thread.store.flush();
            desk.root().ui.text_cache.clear();
            std::thread::sleep(Duration::from_secs(2));
            (0..3).for_each(|_| desk.settle());
            (
                desk.textures,
                ["task", "fd"].map(|list| {
                    std::fs::read_dir(format!("/proc/self/{list}"))
                        .unwrap()
                        .count()
                }),
            )
        };
        assert_eq!(play(2), play(100));
    });
}
