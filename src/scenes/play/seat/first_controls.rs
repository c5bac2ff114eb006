//! Shows a guest the controls of the device in their hands, at the start of their first round.

use crate::arena::Rules;
use crate::draw::Rect;
use crate::gui::theme::{self, CORNER_RADIUS, GAP};
use crate::gui::{Eased, Ui};
use crate::input::Device;
use crate::scenes::resources::Presenter;
use crate::view::BodyPaint;
use crate::view::guide::{CONTROL_HEIGHT_POINTS, TIP_PICTURE_ASPECT, TaughtControl, Tip};
use crate::view::hud::HudRoom;
use glam::{Vec2, vec2};

/// Of play. The countdown and pauses do not count.
const SHOWN_SECONDS: f32 = 8.0;
const MAX_COLUMN_WIDTH: f32 = 124.0;

/// A card in the HUD's foot. Once it has gone, it does not come back in this game.
#[derive(Default)]
pub struct FirstControls {
    device: Option<Device>,
    /// For how much of play the controls of `device` have been shown.
    seconds: f32,
    opacity: Eased,
}

impl FirstControls {
    /// Call while the card can be seen. Another device gets the whole time again.
    pub fn update(&mut self, is_arena_running: bool, ui: &Ui) {
        if self.is_due() && self.device != Some(ui.device) {
            self.device = Some(ui.device);
            self.seconds = 0.0;
        }
        if is_arena_running {
            self.seconds += ui.elapsed_seconds;
        }
        self.opacity.toward(self.is_due().into(), ui);
    }

    pub fn is_shown(&self) -> bool {
        self.opacity.0 > 0.0
    }

    fn is_due(&self) -> bool {
        self.seconds < SHOWN_SECONDS
    }

    /// Each control has a picture of a snake in the player's `paint`, unless room is short.
    pub fn draw(
        &self,
        rules: &Rules,
        paint: BodyPaint,
        room: &mut HudRoom,
        presenter: &mut Presenter,
    ) {
        let columns = columns(rules, presenter);
        let ui = &mut presenter.ui;
        let widest = columns.iter().map(|(_, control)| control.width(ui));
        let widest = widest.fold(0.0, f32::max);

        let inside_width = room.foot_width() - GAP;
        let per_line = columns.len().min((inside_width / (widest + GAP)) as usize);
        if per_line == 0 {
            return;
        }
        let lines = columns.len().div_ceil(per_line);
        let count = per_line as f32;
        let width = (inside_width / count - GAP)
            .min(MAX_COLUMN_WIDTH)
            .max(widest);
        let picture_height = if ui.is_low() || lines > 1 {
            0.0
        } else {
            width / TIP_PICTURE_ASPECT + GAP
        };
        let line_height = picture_height + CONTROL_HEIGHT_POINTS;
        let height = lines as f32 * line_height + 1.5 * GAP;
        let card = room.take_foot(vec2(count * (width + GAP) + GAP, height));

        ui.faded(self.opacity.0, Vec2::ZERO, |ui| {
            let mut inside = draw_card(card, ui);
            for line in columns.chunks(per_line) {
                let areas = inside.cut_top(line_height).columns(line.len(), GAP);
                for ((tip, control), mut area) in line.iter().zip(areas) {
                    if picture_height > 0.0 {
                        tip.draw(paint, area.cut_top(picture_height - GAP), ui);
                        area.cut_top(GAP);
                    }
                    control.draw(area, ui);
                }
            }
        });
    }
}

fn columns(rules: &Rules, presenter: &Presenter) -> Vec<(Tip, TaughtControl)> {
    let keys = &presenter.hint_bar();
    let mut columns = vec![
        (Tip::Eat, TaughtControl::steer(keys)),
        (Tip::Boost, TaughtControl::boost(keys)),
    ];
    if rules.venom {
        columns.push((Tip::Venom, TaughtControl::attack(keys)));
    }
    let columns = columns.into_iter();
    columns
        .filter_map(|(tip, control)| Some((tip, control?)))
        .collect()
}

/// Returns the area inside it.
fn draw_card(card: Rect, ui: &mut Ui) -> Rect {
    ui.list
        .rounded(card, CORNER_RADIUS, theme::PANEL.faded(0.9));
    ui.list
        .border(card, CORNER_RADIUS, 1.5, theme::ACCENT.faded(0.6));
    let mut inside = card.inset(GAP);
    inside.max.y += GAP / 2.0;
    inside
}
