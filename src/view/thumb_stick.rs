//! The stick under a thumb, with its boost pad, and the chip that says that a toggled boost is on.

use crate::draw::{Color, Rect};
use crate::gui::{Ui, theme};
use crate::input::{BOOST_PAD_DISTANCE_POINTS, STICK_RADIUS_POINTS, ThumbStick};
use crate::text::Text;
use glam::{Vec2, vec2};

const KNOB_RADIUS_POINTS: f32 = 20.0;
/// The ring holds the middle of the knob and a little more.
const RING_RADIUS_POINTS: f32 = STICK_RADIUS_POINTS + 8.0;
const PAD_RADIUS_POINTS: f32 = 22.0;
/// A pad that is pressed shows around the thumb that covers it.
const PRESSED_PAD_RADIUS_POINTS: f32 = 42.0;
const LINE_WIDTH_POINTS: f32 = 2.0;
const CHEVRON_POINTS: f32 = 16.0;
/// From the snake's head, which is in the middle of the screen, down to the chip.
const CHIP_OFFSET_POINTS: f32 = 72.0;
const CHIP_HEIGHT_POINTS: f32 = 30.0;

pub fn draw_thumb_stick(stick: ThumbStick, ui: &mut Ui) {
    let color = if stick.is_on_boost_pad() {
        theme::ACCENT
    } else {
        theme::TEXT
    };
    draw_ring(stick.centre, RING_RADIUS_POINTS, color.faded(0.45), ui);

    if let Some(direction) = stick.direction().map(Vec2::normalize) {
        let pad = stick.centre + direction * BOOST_PAD_DISTANCE_POINTS;
        if stick.is_on_boost_pad() {
            draw_pressed_pad(pad, direction, ui);
            return;
        }
        let color = theme::TEXT
            .faded(0.4)
            .mix(theme::ACCENT, stick.pad_readiness());
        draw_ring(pad, PAD_RADIUS_POINTS, color, ui);
        draw_boost_mark(pad, direction, color, ui);
    }
    ui.list
        .disc(stick.thumb, KNOB_RADIUS_POINTS, color.faded(0.7));
}

/// Draws the boost's mark and these words below the snake's head, where the player is looking.
pub fn draw_boost_chip(words: String, ui: &mut Ui) {
    let text = Text::new(words, theme::SMALL.bold().colored(theme::ACCENT));
    let width = ui.measure(&text, f32::MAX).x + CHIP_HEIGHT_POINTS + 2.0 * theme::GAP;
    let centre = ui.screen.centre() + Vec2::Y * CHIP_OFFSET_POINTS;
    let chip = Rect::around(centre, vec2(width, CHIP_HEIGHT_POINTS));
    let radius = CHIP_HEIGHT_POINTS / 2.0;
    ui.list.rounded(chip, radius, theme::BACKGROUND.faded(0.7));
    ui.list.border(chip, radius, 1.5, theme::ACCENT);

    let mut inside = chip.inset_by(theme::GAP / 2.0, 0.0);
    let mark = inside.cut_left(CHIP_HEIGHT_POINTS).centre();
    draw_boost_mark(mark, Vec2::X, theme::ACCENT, ui);
    ui.text(&text, inside);
}

fn draw_pressed_pad(centre: Vec2, direction: Vec2, ui: &mut Ui) {
    ui.list
        .disc(centre, PRESSED_PAD_RADIUS_POINTS, theme::ACCENT.faded(0.35));
    ui.list.disc(centre, PAD_RADIUS_POINTS, theme::ACCENT);
    draw_boost_mark(centre, direction, theme::BACKGROUND, ui);
}

fn draw_ring(centre: Vec2, radius: f32, color: Color, ui: &mut Ui) {
    ui.list.disc(centre, radius, theme::BACKGROUND.faded(0.35));
    ui.list.arc(centre, radius, LINE_WIDTH_POINTS, 1.0, color);
}

/// Two chevrons, which the hints write as ».
fn draw_boost_mark(centre: Vec2, direction: Vec2, color: Color, ui: &mut Ui) {
    for side in [-1.0, 1.0] {
        let at = centre + direction * side * CHEVRON_POINTS / 3.5;
        ui.list.chevron(at, CHEVRON_POINTS, direction, color);
    }
}
