//! The garden: its patterned ground, plants, rocks, and the ring of lanterns at its edge.

use super::camera::Camera;
use super::{StageLook, scatter, sway};
use crate::arena::{Rock, UNIT};
use crate::assets::{Art, Palette, Stage, StageArt};
use crate::client::{PredictedState, to_vec2};
use crate::draw::{Blend, Color, Rect};
use crate::gui::{Ui, theme};
use glam::{IVec2, Vec2, ivec2, vec2};
use std::f32::consts::{PI, TAU};

/// In units.
const TILE: f32 = 384.0;
const PLANT_CELL: f32 = 430.0;
const FIREFLY_CELL: f32 = 330.0;
const LANTERN_SPACING: f32 = 260.0;
/// Beyond the boundary, the ground fades into the dark over this distance.
const DUSK: f32 = 60.0;
const WARNING_DISTANCE: f32 = 420.0;
/// The drawing's size, in radii of the rock.
const ROCK_SIZE: f32 = 2.56;

fn cells(area: Rect, size: f32) -> impl Iterator<Item = IVec2> {
    let (first, last) = (
        (area.min / size).floor().as_ivec2(),
        (area.max / size).floor().as_ivec2(),
    );
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
}

fn somewhere_in(cell: IVec2, size: f32, salt: i32) -> Vec2 {
    (cell.as_vec2()
        + vec2(
            scatter([cell.x, cell.y, salt]),
            scatter([cell.x, cell.y, salt + 1]),
        ))
        * size
}

pub fn draw(picture: &PredictedState, camera: &Camera, scenery: StageLook, ui: &mut Ui) {
    ui.list.background = scenery.palette.ground;
    let touches_field = |corner: Vec2| {
        Vec2::ZERO.clamp(corner, corner + TILE).length()
            < picture.field.radius as f32 / UNIT as f32 + DUSK
    };
    if let Some(tile) = scenery.sprite(StageArt::Ground) {
        ui.list.blend = if scenery.high_effects {
            Blend::Over
        } else {
            Blend::Opaque
        };
        let corners = cells(camera.visible(0.0), TILE).map(|cell| cell.as_vec2() * TILE);
        for corner in corners.filter(|&corner| scenery.high_effects || touches_field(corner)) {
            ui.list.sprite(
                tile,
                Rect {
                    min: camera.to_screen(corner),
                    max: camera.to_screen(corner + TILE),
                },
                Color::WHITE,
            );
        }
        ui.list.blend = Blend::Over;
    }
    let mut put = |art, at: Vec2, size: f32, turn: f32, ui: &mut Ui| {
        if let Some(sprite) = scenery
            .sprite(art)
            .filter(|_| camera.visible(size).contains(at))
        {
            ui.list.turned_sprite(
                sprite,
                camera.to_screen(at),
                Vec2::splat(size * camera.scale()),
                Vec2::from_angle(turn * TAU),
                Color::WHITE,
            );
        }
    };
    for cell in cells(camera.visible(PLANT_CELL / 2.0), PLANT_CELL) {
        let [kind, size, turn] = [2, 3, 4].map(|salt| scatter([cell.x, cell.y, salt]));
        if let Some(&art) = [StageArt::Lily, StageArt::Fern, StageArt::Maple]
            .get((kind * if scenery.high_effects { 4.0 } else { 9.0 }) as usize)
        {
            put(
                art,
                somewhere_in(cell, PLANT_CELL, 0),
                120.0 + 70.0 * size,
                turn + 0.006 * sway(picture, 0.2, turn, ui),
                ui,
            );
        }
    }
    for &Rock { at, radius } in &picture.field.rocks {
        put(
            StageArt::Rock,
            to_vec2(at),
            ROCK_SIZE * radius as f32 / UNIT as f32,
            scatter([at.x, at.y, 0]) * 0.2,
            ui,
        );
    }
    draw_boundary(picture, camera, &mut put, ui);
}

fn draw_boundary(
    picture: &PredictedState,
    camera: &Camera,
    put: &mut impl FnMut(StageArt, Vec2, f32, f32, &mut Ui),
    ui: &mut Ui,
) {
    let (radius, view) = (
        picture.field.radius as f32 / UNIT as f32,
        camera.visible(0.0),
    );
    let (eye, reach) = (view.centre(), view.size().length() / 2.0 + 200.0);
    if eye.length() + reach < radius {
        return;
    }
    let spread = if eye.length() > reach {
        (reach / eye.length()).asin()
    } else {
        PI
    };
    let first = eye.to_angle() - spread;
    let danger = picture.subject().map_or(0.0, |snake| {
        (1.0 - (radius - snake.at.length()) / WARNING_DISTANCE).clamp(0.0, 1.0)
    });
    let alarm = 0.16 + danger * (0.3 + 0.1 * sway(picture, 2.5, 0.0, ui));
    let (red, beyond, pixel) = (
        theme::VERMILION,
        theme::NIGHT.mix(theme::VERMILION, 0.07).faded(0.9),
        1.0 / (camera.scale() * ui.list.scale),
    );
    let bands = [
        (radius - 70.0 - 110.0 * danger, red.faded(0.0)),
        (radius - pixel, red.faded(alarm)),
        (radius, red),
        (radius + 6.0, red),
        (radius + 6.0 + pixel, beyond.mix(red, 0.3)),
        (radius + DUSK, beyond),
        (radius.max(eye.length()) + 2.0 * reach, beyond),
    ];
    let steps = (2.0 * spread * radius.max(1.0).sqrt() / 1.5)
        .ceil()
        .min(128.0);
    let directions =
        (0..=steps as u32).map(|step| Vec2::from_angle(first + 2.0 * spread * step as f32 / steps));
    ui.list.flat(directions.map(|out| {
        bands.map(|(distance, color)| (camera.to_screen(out * distance.max(0.0)), color))
    }));
    // Their number is a power of two, so that they do not crawl as the field shrinks.
    let step = TAU
        / (TAU * radius / LANTERN_SPACING)
            .max(4.0)
            .log2()
            .round()
            .exp2();
    for angle in ((first / step).ceil() as i32..=((first + 2.0 * spread) / step).floor() as i32)
        .map(|number| number as f32 * step)
    {
        put(
            StageArt::Lantern,
            Vec2::from_angle(angle) * (radius + 62.0),
            130.0,
            0.01 * sway(picture, 0.4, angle.abs(), ui),
            ui,
        );
    }
}

pub fn draw_fireflies(picture: &PredictedState, camera: &Camera, palette: Palette, ui: &mut Ui) {
    for cell in cells(camera.visible(FIREFLY_CELL), FIREFLY_CELL) {
        let phase = scatter([cell.x, cell.y, 9]);
        let at = somewhere_in(cell, FIREFLY_CELL, 7)
            + 60.0
                * vec2(
                    sway(picture, 0.05, phase, ui),
                    sway(picture, 0.07, 5.0 * phase, ui),
                );
        ui.icon(
            Art::Glow,
            camera.to_screen(at),
            380.0 * camera.scale(),
            palette
                .light
                .faded(0.055 + 0.045 * sway(picture, 0.15, phase, ui)),
        );
    }
}

pub fn draw_vignette(ui: &mut Ui) {
    let (centre, half) = (ui.screen.centre(), ui.screen.size() / 2.0);
    let rings = [(0.72, 0.0), (1.05, 0.16), (1.45, 0.55)];
    let directions = (0..=32).map(|step| Vec2::from_angle(step as f32 * TAU / 32.0));
    ui.list.flat(directions.map(|out| {
        rings.map(|(reach, dark)| (centre + out * half * reach, theme::NIGHT.faded(dark)))
    }));
}

/// A stage from above, in its own colours: its rocks, its crowd, and what else sets it apart.
pub fn draw_stage_preview(stage: &Stage, area: Rect, ui: &mut Ui) {
    let (Stage { palette, rules, .. }, centre, radius) =
        (stage, area.centre(), area.size().min_element() / 2.0);
    ui.list
        .disc(centre, radius, palette.ground.mix(palette.ink, 0.6));
    ui.list.arc(centre, radius, 2.0, 1.0, palette.light);
    let to_points = radius / rules.radius as f32;
    for rock in &rules.rocks {
        ui.list.disc(
            centre + to_vec2(rock.at) * to_points,
            (rock.radius as f32 / UNIT as f32 * to_points).max(1.5),
            theme::MIST,
        );
    }
    if rules.shrink.is_some() {
        [0.75, 0.5].into_iter().for_each(|share| {
            ui.list.arc(
                centre,
                radius * share,
                1.5,
                1.0,
                theme::VERMILION.faded(1.3 - share),
            )
        });
    }
    let crowd = (1.3 * f32::from(rules.population).sqrt()).min(26.0).floor();
    let mut squiggle = |at: Vec2, along: Vec2, size: f32, color| {
        let points: [Vec2; 11] = std::array::from_fn(|index| {
            at + along.rotate(vec2(
                index as f32 / 10.0 - 0.5,
                0.12 * (index as f32 * 0.75).sin(),
            )) * size
        });
        ui.list.line(&points, size / 7.0, color);
        ui.list.disc(points[10], size / 9.0, color);
    };
    for snake in 0..crowd as i32 {
        let at = centre
            + Vec2::from_angle(snake as f32 * 2.4)
                * radius
                * 0.76
                * ((snake as f32 + 0.5) / crowd).sqrt();
        let along = Vec2::from_angle(TAU * scatter([snake, rules.radius as i32, 0]));
        squiggle(
            at,
            along,
            radius * 1.1 / crowd.sqrt().max(2.2),
            theme::LIGHTS[snake as usize % theme::LIGHTS.len()],
        );
    }
    if rules.boss.is_some() {
        squiggle(
            centre,
            Vec2::from_angle(-0.5),
            radius * 1.4,
            theme::VERMILION,
        );
    }
}
