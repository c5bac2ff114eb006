//! Tests that the teams can be told apart with any colour vision, and that text can be read.

use super::teams::{NO_TEAM_COLOR, team_plate_color};
use super::{SnakeLooks, team_color};
use crate::arena::{Owner, PlayerId, Team, Temper};
use crate::assets::{Language, Palette, Skin, Stage, Translations};
use crate::client::Roster;
use crate::custom_skin::CustomSkin;
use crate::draw::Color;
use crate::game::Profile;
use crate::gui::theme;
use glam::{Mat3, Vec3, vec3};
use strum::VariantArray;

/// A matrix, row by row.
type Rows3 = [[f32; 3]; 3];

/// What each kind of vision makes of linear RGB, after Machado, Oliveira and Fernandes (2009).
const VISIONS: [(&str, Rows3); 4] = [
    (
        "usual vision",
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    ),
    (
        "protanopia",
        [
            [0.152, 1.053, -0.205],
            [0.115, 0.786, 0.099],
            [-0.004, -0.048, 1.052],
        ],
    ),
    (
        "deuteranopia",
        [
            [0.367, 0.861, -0.228],
            [0.280, 0.673, 0.047],
            [-0.012, 0.043, 0.969],
        ],
    ),
    (
        "tritanopia",
        [
            [1.256, -0.077, -0.179],
            [-0.078, 0.931, 0.148],
            [0.005, 0.691, 0.304],
        ],
    ),
];
/// The two steps from linear RGB to Oklab, in which distance is how different colours look.
const RGB_TO_CONES: Rows3 = [
    [0.412, 0.536, 0.051],
    [0.212, 0.681, 0.107],
    [0.088, 0.282, 0.630],
];
const CONES_TO_OKLAB: Rows3 = [
    [0.210, 0.794, -0.004],
    [1.978, -2.429, 0.451],
    [0.026, 0.783, -0.809],
];

/// In Oklab, 0.02 can just be seen side by side. Snakes are told apart at a glance, far apart.
const MIN_TEAM_DISTANCE: f32 = 6.0 * 0.02;
/// WCAG's least contrast for text, and for a shape that has to be seen.
const MIN_TEXT_CONTRAST: f32 = 4.5;
const MIN_SHAPE_CONTRAST: f32 = 3.0;

fn transformed(matrix: Rows3, vector: Vec3) -> Vec3 {
    Mat3::from_cols_array_2d(&matrix).transpose() * vector
}

fn linear(color: Color) -> Vec3 {
    let [red, green, blue, _] = color.0.map(|channel| f32::from(channel) / 255.0);
    vec3(red, green, blue).map(|value| {
        if value <= 0.04045 {
            value / 12.92
        } else {
            ((value + 0.055) / 1.055).powf(2.4)
        }
    })
}

fn distance(one: Color, other: Color, vision: Rows3) -> f32 {
    let [one, other] = [one, other].map(|color| {
        let seen = transformed(vision, linear(color)).clamp(Vec3::ZERO, Vec3::ONE);
        transformed(
            CONES_TO_OKLAB,
            transformed(RGB_TO_CONES, seen).map(f32::cbrt),
        )
    });
    one.distance(other)
}

fn contrast(one: Color, other: Color) -> f32 {
    let luminance = |color| linear(color).dot(vec3(0.2126, 0.7152, 0.0722)) + 0.05;
    let ratio = luminance(one) / luminance(other);
    ratio.max(ratio.recip())
}

fn team_colors() -> impl Iterator<Item = Color> {
    Team::VARIANTS.iter().copied().map(team_color)
}

fn palettes() -> impl Iterator<Item = Palette> {
    Stage::ids().map(|id| Stage::built_in(id).unwrap().palette)
}

fn assert_readable(text: Color, background: Color) {
    let ratio = contrast(text, background);
    let (text, background) = (text.css(), background.css());
    assert!(
        ratio >= MIN_TEXT_CONTRAST,
        "{text} on {background}: {ratio}"
    );
}

#[test]
fn the_measures_agree_with_what_is_known() {
    assert!((contrast(Color::BLACK, Color::WHITE) - 21.0).abs() < 0.01);

    let [(_, usual), _, (_, deuteranopia), _] = VISIONS;
    let (sky, lilac) = (Color::hex(0x56b4ff), Color::hex(0xd98cff));
    assert!(distance(sky, lilac, usual) > MIN_TEAM_DISTANCE);
    assert!(distance(sky, lilac, deuteranopia) < MIN_TEAM_DISTANCE / 3.0);
}

#[test]
fn teams_and_npcs_differ_with_every_kind_of_colour_vision() {
    let colors: Vec<Color> = team_colors().chain([NO_TEAM_COLOR]).collect();
    for (name, vision) in VISIONS {
        for (index, &one) in colors.iter().enumerate() {
            for &other in &colors[..index] {
                let apart = distance(one, other, vision);
                let pair = format!("{} and {}", one.css(), other.css());
                assert!(apart >= MIN_TEAM_DISTANCE, "{pair} with {name}: {apart}");
            }
        }
    }
}

#[test]
fn bodies_in_a_game_of_teams_stand_out_from_every_ground() {
    for palette in palettes() {
        for body in team_colors().chain([NO_TEAM_COLOR]) {
            let ratio = contrast(body, palette.ground);
            assert!(ratio >= MIN_SHAPE_CONTRAST, "{}: {ratio}", body.css());
        }
    }
}

#[test]
fn every_light_text_can_be_read_on_every_panel_and_over_every_stage() {
    let mut backgrounds = vec![
        theme::BACKGROUND,
        theme::PANEL,
        theme::RAISED,
        theme::FOCUSED,
    ];
    for palette in palettes() {
        // The ground's pattern is its lightest part, and text has a backing there.
        let backed = palette.ink.mix(theme::BACKGROUND, 0.55);
        backgrounds.extend([palette.ground, backed]);
    }

    let plain = [theme::TEXT, theme::MUTED, theme::FAINT];
    let colored = [theme::ACCENT, theme::DANGER, theme::SUCCESS, theme::VENOM];
    for text in team_colors().chain(plain).chain(colored) {
        for &background in &backgrounds {
            assert_readable(text, background);
        }
    }
}

#[test]
fn a_teams_line_can_be_read_on_its_plate() {
    for color in team_colors() {
        for text in [color, theme::TEXT, theme::MUTED, theme::ACCENT] {
            assert_readable(text, team_plate_color(color));
        }
    }
}

#[test]
fn dark_text_can_be_read_on_the_focus_and_on_every_seats_badge() {
    let skins = Skin::choices().map(Skin::glow);
    for background in team_colors().chain(skins).chain([theme::ACCENT]) {
        assert_readable(theme::BACKGROUND, background);
    }
}

#[test]
fn in_a_game_of_teams_no_snake_wears_another_teams_colour() {
    let designed = Profile {
        custom_skin: Some(CustomSkin::default()),
        ..Profile::default()
    };
    let players = [
        (PlayerId(1), Profile::default(), Some(Team::Blue)),
        (PlayerId(2), designed, Some(Team::Red)),
    ];
    let looks = SnakeLooks {
        roster: &Roster::of(players.into_iter()),
        me: Some(PlayerId(1)),
        translations: &Translations::new(Language::En),
    };

    for (player, team) in [(1, Team::Blue), (2, Team::Red)] {
        let owner = Owner::Player(PlayerId(player));
        assert_eq!(looks.skin(owner).glow(), team_color(team));
        assert_eq!(looks.map_color(owner), team_color(team));
    }
    assert_eq!(looks.color(Owner::Player(PlayerId(1))), theme::TEXT);

    let npcs = (0..=u8::MAX).map(|number| Owner::Npc(number, Temper::Grazer));
    for owner in npcs.chain([Owner::Boss, Owner::Escort(0)]) {
        assert_eq!(looks.skin(owner).glow(), NO_TEAM_COLOR);
        assert_eq!(looks.map_color(owner), NO_TEAM_COLOR);
        assert!(!looks.is_darkened(owner));
    }
}
