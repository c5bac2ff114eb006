//! The first three players of a round, on their steps.

use crate::assets::{Art, Skin};
use crate::draw::{Color, Rect};
use crate::gui::Ui;
use crate::gui::theme::{self, CORNER_RADIUS, GAP, PAD};
use crate::protocol::Placing;
use crate::text::{Align, Text};
use crate::view::draw_skin_preview;

const WIDTH: f32 = 660.0;
/// Of every step, before it rises.
const BASE_HEIGHT: f32 = 84.0;

/// One step of the podium.
struct PodiumStep {
    /// The place, counted from zero.
    index: usize,
    height: f32,
    color: Color,
}

/// From left to right.
const STEPS: [PodiumStep; 3] = [
    PodiumStep {
        index: 1,
        height: 116.0,
        color: theme::MUTED,
    },
    PodiumStep {
        index: 0,
        height: 150.0,
        color: theme::ACCENT,
    },
    PodiumStep {
        index: 2,
        height: 90.0,
        color: theme::FOOD_COLORS[1],
    },
];

/// `risen` goes from 0 to 1 as the steps come up.
pub fn draw_podium(placings: &[Placing], risen: f32, area: Rect, ui: &mut Ui) {
    let columns = area.centred(WIDTH, area.height()).columns(STEPS.len(), GAP);
    for (mut column, step) in columns.zip(&STEPS) {
        // It slows down toward the top.
        let height = BASE_HEIGHT + (step.height - BASE_HEIGHT) * risen * (2.0 - risen);
        let block = column.cut_bottom(height);
        ui.list.rounded(block, CORNER_RADIUS, theme::RAISED);

        if let Some(placing) = placings.get(step.index) {
            draw_numbers(step, placing, block, ui);
            draw_player(step, placing, column, ui);
        }
    }
}

/// The place and the score, on the step's front.
fn draw_numbers(step: &PodiumStep, placing: &Placing, mut block: Rect, ui: &mut Ui) {
    ui.list.border(block, CORNER_RADIUS, 2.0, step.color);

    let score_area = block.cut_bottom(38.0);
    ui.number(placing.score, theme::BODY, score_area, Align::Centre);
    let place_style = theme::HEADING.colored(step.color);
    ui.number(step.index + 1, place_style, block, Align::Centre);
}

/// The name, the snake and the winner's crown, in the area above the step.
fn draw_player(step: &PodiumStep, placing: &Placing, mut area: Rect, ui: &mut Ui) {
    let name = Text::new(placing.profile.name.as_str(), theme::BODY.bold());
    ui.text(&name.centred().elided(), area.cut_bottom(36.0));

    let preview = area.cut_bottom(64.0).inset_by(PAD, 0.0);
    draw_skin_preview(Skin::numbered(placing.profile.skin), preview, ui);

    if step.index == 0 {
        let crown_centre = area.cut_bottom(44.0).centre();
        ui.icon(Art::Crown, crown_centre, 44.0, Color::WHITE);
    }
}
