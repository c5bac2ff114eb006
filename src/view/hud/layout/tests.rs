//! The layout's rectangles, for every combination of parts on screens of many sizes.

use super::*;

/// The sizes in which no part that a player needs may be left out.
const FULL_SCREENS: [Vec2; 14] = [
    vec2(360.0, 640.0),
    vec2(390.0, 844.0),
    vec2(569.0, 640.0),
    vec2(640.0, 360.0),
    vec2(640.0, 720.0),
    vec2(700.0, 900.0),
    vec2(720.0, 1280.0),
    vec2(800.0, 450.0),
    vec2(844.0, 390.0),
    vec2(900.0, 560.0),
    vec2(1024.0, 768.0),
    vec2(1280.0, 720.0),
    vec2(1830.0, 1030.0),
    vec2(2560.0, 720.0),
];
/// The parts of a small window that is split.
const TINY_SCREENS: [Vec2; 4] = [
    vec2(400.0, 225.0),
    vec2(360.0, 320.0),
    vec2(320.0, 180.0),
    vec2(180.0, 180.0),
];
const LEAST_SCALE: f32 = 0.875;
/// What a thumb reaches from its corner without the hand moving: about 5 cm.
const THUMB_REACH_POINTS: f32 = 320.0;

fn every_combination(sizes: &[Vec2]) -> Vec<HudNeeds> {
    let mut all = Vec::new();
    for &size in sizes {
        for thumb in [None, Some(ButtonSide::Left), Some(ButtonSide::Right)] {
            for bits in 0..=u8::MAX {
                let has = |bit: u8| bits & (1 << bit) != 0;
                // At the least scale a screen has more points, and a finger takes more of them.
                let (size, target_size) = if has(0) {
                    ((size / LEAST_SCALE).round(), 50.0)
                } else {
                    (size, 44.0)
                };
                all.push(HudNeeds {
                    screen: Rect::at(vec2(640.0, 360.0), size),
                    target_size,
                    seat_number: has(1).then_some(1),
                    thumb,
                    has_goal: has(2),
                    has_teams: has(3),
                    has_items: has(4),
                    has_attack: has(5),
                    has_status_bar: has(6),
                    toasts_height: if has(7) { 35.0 } else { 0.0 },
                });
            }
        }
    }
    all
}

#[test]
fn no_two_parts_overlap_or_leave_the_screen() {
    for needs in every_combination(&[&FULL_SCREENS[..], &TINY_SCREENS].concat()) {
        let layout = HudLayout::new(&needs);
        let messages = [layout.toasts, layout.headline, layout.feed];
        let others = layout.fixed_parts().chain(messages.into_iter().flatten());
        let others: Vec<Rect> = others.collect();

        for (index, &part) in others.iter().enumerate() {
            assert_eq!(needs.screen.intersection(part), part, "{needs:?}");
            let rest = others[index + 1..]
                .iter()
                .chain([&layout.foot, &layout.chat]);
            for &other in rest.filter(|other| other.height() > 0.0) {
                assert!(!part.overlaps(other), "{part:?}, {other:?} in {needs:?}");
            }
        }
    }
}

#[test]
fn no_fixed_part_is_near_the_snake_s_head() {
    for needs in every_combination(&FULL_SCREENS) {
        let around_head = needs.screen.centred(120.0, 120.0);
        for part in HudLayout::new(&needs).fixed_parts() {
            assert!(!part.overlaps(around_head), "{part:?} in {needs:?}");
        }
    }
}

#[test]
fn what_a_player_needs_is_never_left_out() {
    for needs in every_combination(&FULL_SCREENS) {
        let layout = HudLayout::new(&needs);
        let shown = [
            layout.stats.is_some(),
            layout.menu_button.is_some(),
            layout.minimap.is_some(),
            layout.headline.is_some(),
            layout.goal.is_some() == needs.has_goal,
            layout.toasts.is_some() == (needs.toasts_height > 0.0),
            layout.board.is_some() || layout.teams.is_some() == needs.has_teams,
            layout.attack_button.is_some() == needs.has_attack,
            layout.item_slots.map(|slot| slot.is_some()) == [needs.has_items; ITEM_SLOTS],
        ];
        assert!(!shown.contains(&false), "{shown:?} in {needs:?}");
    }
}

#[test]
fn every_button_is_as_large_as_a_finger() {
    for needs in every_combination(&FULL_SCREENS) {
        let layout = HudLayout::new(&needs);
        let others = [layout.menu_button, layout.scoreboard_button];
        for button in layout.play_buttons().chain(others.into_iter().flatten()) {
            let side = button.size().min_element();
            assert!(side >= needs.target_size, "{button:?} in {needs:?}");
        }
    }
}

#[test]
fn on_a_phone_one_thumb_reaches_the_items_and_the_attack() {
    let phones = [vec2(360.0, 640.0), vec2(640.0, 360.0), vec2(844.0, 390.0)];
    for needs in every_combination(&phones) {
        let layout = HudLayout::new(&needs);
        let bottom = layout
            .status_bar
            .map_or(needs.screen.max.y, |bar| bar.min.y);
        let corner = match needs.thumb {
            Some(ButtonSide::Left) => vec2(needs.screen.min.x, bottom),
            Some(ButtonSide::Right) => vec2(needs.screen.max.x, bottom),
            None => continue,
        };
        for button in layout.play_buttons() {
            let distance = button.centre().distance(corner);
            assert!(distance <= THUMB_REACH_POINTS, "{button:?} in {needs:?}");
        }
    }
}
