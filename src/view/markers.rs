//! What is drawn around snakes: names, auras, a boss's warnings, and venom.

use super::camera::Camera;
use super::{SnakeLooks, sway};
use crate::arena::{Effect, Owner, UNIT, Venom};
use crate::assets::Art;
use crate::client::{PredictedSnake, PredictedState, radians, to_vec2};
use crate::draw::{Color, Rect};
use crate::gui::{Ui, theme};
use crate::text::{Align, Text};
use glam::{Vec2, vec2};

/// In units: about as far as a charge goes.
const CHARGE_LANE: f32 = 800.0;

pub fn draw_auras(picture: &PredictedState, camera: &Camera, ui: &mut Ui) {
    let points = |steps: i32| steps as f32 / UNIT as f32 * camera.scale();
    let pulse = 0.5 + 0.5 * sway(picture, 2.0, 0.0, ui);
    for figure in picture
        .snakes
        .iter()
        .filter(|figure| !figure.head.effects.is_empty())
    {
        let (at, head) = (camera.to_screen(figure.at), &figure.head);
        let (aim, radius) = (
            Vec2::from_angle(radians(head.steer.heading.into())),
            points(head.radius()),
        );
        if head.effects.has(Effect::Magnet) {
            ui.list.arc(
                at,
                points(head.food_reach()),
                2.0,
                1.0,
                theme::LIGHTS[4].faded(0.2 + 0.2 * pulse),
            );
        }
        if head.effects.has(Effect::Newborn) && picture.own().is_some_and(|own| own.id == figure.id)
        {
            ui.list
                .arc(at, radius + 22.0 + 8.0 * pulse, 3.0, 1.0, theme::LANTERN);
        }
        if head.effects.has(Effect::ChargeWarning) {
            let (red, end) = (
                theme::VERMILION.faded(0.3 + 0.2 * pulse),
                at + aim * CHARGE_LANE * camera.scale(),
            );
            ui.list
                .flat([(at, red), (end, red.faded(0.2))].map(|(at, color)| {
                    [
                        (at - aim.perp() * radius, color),
                        (at + aim.perp() * radius, color),
                    ]
                }));
            (1..6).for_each(|mark| {
                ui.list.chevron(
                    at.lerp(end, mark as f32 / 6.0),
                    radius,
                    aim,
                    theme::VERMILION,
                )
            });
        }
        if head.effects.has(Effect::VolleyWarning) {
            for shot in Venom::volley(figure.id, head) {
                let (from, direction) = (
                    camera.to_screen(to_vec2(shot.at)),
                    Vec2::from_angle(radians(shot.direction)),
                );
                ui.list.line(
                    &[from, from + direction * points(Venom::RANGE)],
                    points(Venom::RADIUS),
                    theme::VENOM.faded(0.2 + 0.2 * pulse),
                );
            }
        }
    }
}

pub fn draw_venom(picture: &PredictedState, camera: &Camera, ui: &mut Ui) {
    let Some(sprite) = ui.sprite(Art::Venom) else {
        return;
    };
    for &(at, direction) in &picture.venom {
        let along = Vec2::from_angle(radians(direction));
        ui.list.turned_sprite(
            sprite,
            camera.to_screen(at - along * 20.0),
            vec2(88.0, 44.0) * camera.scale(),
            along,
            Color::WHITE,
        );
    }
}

struct Tag {
    name: Text,
    name_size: Vec2,
    kills: String,
    area: Rect,
    color: Color,
    is_plain: bool,
}

/// People get a bold name on a plate with a pointer; NPCs a plain one.
pub fn draw_tags(picture: &PredictedState, cast: &SnakeLooks, camera: &Camera, ui: &mut Ui) {
    let lay_out = |figure: &PredictedSnake| {
        let is_plain = matches!(figure.owner, Owner::Npc(..) | Owner::Escort(_));
        let name = Text::new(
            cast.name(figure.owner),
            if is_plain {
                theme::SMALL
            } else {
                theme::SMALL.bold()
            }
            .colored(Color::WHITE),
        );
        let kills = if figure.kills > 0 {
            format!(" ×{}", figure.kills)
        } else {
            String::new()
        };
        let name_size = ui.measure(&name, f32::MAX);
        let lift = figure.head.radius() as f32 / UNIT as f32 * camera.scale() * 1.3 + 22.0;
        let area = Rect::around(
            camera.to_screen(figure.at) - vec2(0.0, lift),
            name_size + vec2(ui.text_cache.advance(&kills, theme::SMALL), 0.0),
        );
        Tag {
            name,
            name_size,
            kills,
            area,
            color: cast.color(figure.owner),
            is_plain,
        }
    };
    let mut shown: Vec<&PredictedSnake> = picture
        .snakes
        .iter()
        .filter(|figure| camera.visible(60.0).contains(figure.at))
        .collect();
    // Where names would overlap, one's own comes first, and then people's.
    shown.sort_by_key(|figure| {
        (
            !cast.is_me(figure.owner),
            figure.owner.player().is_none(),
            figure.id,
        )
    });
    let mut tags: Vec<Tag> = Vec::new();
    for tag in shown.into_iter().map(lay_out) {
        if !tags.iter().any(|earlier| earlier.area.overlaps(tag.area)) {
            tags.push(tag);
        }
    }
    for Tag {
        area,
        color,
        is_plain,
        ..
    } in &tags
    {
        ui.list.rounded(
            area.inset_by(-7.0, 0.0),
            11.0,
            theme::NIGHT.faded(if *is_plain { 0.65 } else { 0.85 }),
        );
        if !is_plain {
            let tip = vec2(area.centre().x, area.max.y + 4.0);
            ui.list.polygon(
                tip,
                &[
                    tip + vec2(-6.0, -3.0),
                    tip + vec2(6.0, -3.0),
                    tip + vec2(0.0, 5.0),
                ],
                *color,
            );
        }
    }
    ui.clipped(ui.screen, |ui| {
        let first = ui.list.batches.len();
        for tag in &tags {
            ui.stamp(
                &tag.name,
                f32::MAX,
                Rect::at(tag.area.min, tag.name_size),
                tag.color,
            );
            ui.number(
                &tag.kills,
                theme::SMALL.colored(theme::VERMILION),
                tag.area,
                Align::Right,
            );
        }
        ui.list.regroup_from(first);
    });
}
