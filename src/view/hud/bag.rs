//! The bottom of the HUD: the first items, venom, active effects, and the buttons for pointers.

use super::{HudContext, SIDE_WIDTH, frame, map};
use crate::arena::{Effect, Inventory, Item, Tick};
use crate::assets::Art;
use crate::draw::{Color, Rect};
use crate::gui::Ui;
use crate::gui::theme::{self, GAP};
use crate::input::{Control, Device};
use crate::text::Text;
use crate::view::KeyHint;
use glam::{Vec2, vec2};
use strum::VariantArray;

const SLOT: f32 = 56.0;
const EFFECT: f32 = 44.0;

/// A part of the HUD that a click or a tap works.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HudButton {
    Menu,
    Attack,
    Slot(usize),
    Scoreboard,
}

fn places(screen: Rect, device: Device) -> impl Iterator<Item = (HudButton, Rect)> {
    let area = frame(screen);
    let row = { area }
        .cut_bottom(SLOT)
        .centred(5.0 * SLOT + 4.0 * GAP, SLOT);
    let slots: Vec<Rect> = row.columns(5, GAP).collect();
    let under_thumb = Rect::at(area.max - vec2(map::SIZE + 112.0, 96.0), Vec2::splat(96.0));
    let others = [
        (
            HudButton::Attack,
            if device == Device::Touch {
                under_thumb
            } else {
                slots[4]
            },
        ),
        (
            HudButton::Menu,
            Rect::at(
                area.min + vec2(SIDE_WIDTH + GAP, 0.0),
                Vec2::splat(theme::ROW),
            ),
        ),
        (
            HudButton::Scoreboard,
            { area }.cut_right(SIDE_WIDTH).cut_top(36.0),
        ),
    ];
    slots
        .into_iter()
        .take(4)
        .enumerate()
        .map(|(slot, place)| (HudButton::Slot(slot), place))
        .chain(others)
}

pub fn button_at(at: Vec2, ui: &Ui) -> Option<HudButton> {
    places(ui.screen, ui.device)
        .find(|(_, place)| place.contains(at))
        .map(|(touchable, _)| touchable)
}

pub fn draw(facts: &HudContext, ui: &mut Ui) {
    let (picture, rules) = (facts.state, &facts.stage.rules);
    let playing = picture.own().is_some();
    for (touchable, place) in places(ui.screen, ui.device) {
        let control = match touchable {
            HudButton::Menu => {
                ui.plate(place);
                for y in [-7.0, 0.0, 7.0] {
                    ui.list.rounded(
                        Rect::around(place.centre() + vec2(0.0, y), vec2(20.0, 2.5)),
                        1.25,
                        theme::PAPER,
                    );
                }
                Control::Menu
            }
            HudButton::Slot(slot) if playing && rules.items > 0 => {
                ui.plate(place);
                ui.list.border(place, theme::CORNER, 1.0, theme::LINE);
                if let Some(item) = picture.inventory.items().nth(slot) {
                    ui.icon(Art::Item(item), place.centre(), SLOT - 6.0, Color::WHITE);
                }
                Control::ITEMS[slot]
            }
            HudButton::Attack if playing && rules.venom => {
                let ready = 1.0
                    - share_left(&picture.inventory, Effect::Reloading, picture.tick)
                        .unwrap_or(0.0);
                let (centre, radius) = (place.centre(), place.width() / 2.0);
                ui.list.disc(centre, radius, theme::NIGHT.faded(0.62));
                ui.list.arc(
                    centre,
                    radius - 2.0,
                    2.5,
                    ready,
                    theme::VENOM.faded(0.4 + 0.6 * ready.floor()),
                );
                if let Some(venom) = ui.sprite(Art::Venom) {
                    ui.list.turned_sprite(
                        venom,
                        centre,
                        vec2(1.7, 0.85) * radius,
                        Vec2::from_angle(-0.8),
                        Color::WHITE.faded(0.3 + 0.7 * ready.floor()),
                    );
                }
                Control::Attack
            }
            _ => continue,
        };
        if let Some(cap) = facts
            .hints
            .label(KeyHint::Control(control))
            .filter(|_| matches!(ui.device, Device::Keyboard | Device::Pad))
        {
            let cap = Text::new(cap, theme::SMALL.bold()).centred().elided();
            let face = Rect::around(place.max - 6.0, vec2(ui.measure(&cap, SLOT).x + 10.0, 21.0));
            ui.list.rounded(face, 6.0, theme::RAISED);
            ui.text(&cap, face);
        }
    }
    let mut area = frame(ui.screen);
    area.cut_bottom(SLOT + GAP);
    draw_effects(
        &picture.inventory,
        picture.tick,
        area.cut_bottom(EFFECT),
        0.5,
        ui,
    );
}

/// Each effect in force, in a ring that runs out. `side` is 0 for the left of `area` and 1 for the right.
/// Returns whether there was any.
pub fn draw_effects(pack: &Inventory, now: Tick, area: Rect, side: f32, ui: &mut Ui) -> bool {
    let active: Vec<_> = Item::VARIANTS
        .iter()
        .copied()
        .filter_map(|item| Some((item, share_left(pack, item.effect()?, now)?)))
        .collect();
    let width = active.len() as f32 * (EFFECT + GAP) - GAP;
    let row = Rect::at(
        area.min + vec2((area.width() - width) * side, 0.0),
        vec2(width, area.height()),
    );
    for (&(item, left), place) in active.iter().zip(row.columns(active.len(), GAP)) {
        ui.icon(Art::Item(item), place.centre(), EFFECT - 6.0, Color::WHITE);
        ui.list
            .arc(place.centre(), EFFECT / 2.0, 3.5, left, theme::LANTERN);
    }
    !active.is_empty()
}

fn share_left(pack: &Inventory, effect: Effect, now: Tick) -> Option<f32> {
    pack.ticks_left(effect, now)
        .map(|left| (left as f32 / effect.ticks() as f32).min(1.0))
}
