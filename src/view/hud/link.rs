//! The state of the link: a small warning, a banner, and the figures behind F3.

use super::{HudContext, SIDE_WIDTH, frame, hanging};
use crate::assets::{Msg, Translations};
use crate::client::Traffic;
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::protocol::PauseReason;
use crate::text::{Align, Text};
use glam::{Vec2, vec2};

pub fn draw_warnings(facts: &HudContext, hud_shown: bool, ui: &mut Ui) {
    let (mut area, session) = (frame(ui.screen), facts.session);
    if hud_shown && (session.traffic().is_bad() || session.is_reconnecting()) {
        let plate = Rect::at(
            vec2(area.max.x - SIDE_WIDTH - GAP - theme::ROW, area.min.y),
            Vec2::splat(theme::ROW),
        );
        ui.plate(plate);
        for (bar, mut place) in plate.inset(11.0).columns(3, 3.0).enumerate() {
            ui.list.rounded(
                place.cut_bottom(8.0 + 7.0 * bar as f32),
                1.5,
                if bar == 0 {
                    theme::VERMILION
                } else {
                    theme::LINE
                },
            );
        }
    }
    let banner = match facts.state.round_state.pause {
        _ if session.is_reconnecting() => Msg::Reconnecting,
        Some(PauseReason::ByHost) if hud_shown => Msg::PausedByHost,
        _ => return,
    };
    let text = Text::new(facts.looks.translations.get(banner), theme::LEAD).centred();
    area.cut_top(area.height() / 4.0);
    let plate = hanging(
        area,
        ui.measure(&text, f32::MAX) + 2.0 * vec2(theme::MARGIN, PAD),
    );
    ui.panel(plate);
    ui.text(&text, plate);
}

/// `frame` is in seconds.
pub fn draw_diagnostics(traffic: Option<Traffic>, frame: f32, words: &Translations, ui: &mut Ui) {
    let mut lines = vec![(Msg::FrameTime, format!("{:.1} ms", 1000.0 * frame))];
    if let Some(traffic) = traffic {
        lines.extend([
            (Msg::Ping, format!("{} ms", traffic.ping.as_millis())),
            (Msg::Loss, format!("{:.0}%", 100.0 * traffic.loss)),
            (
                Msg::Received,
                format!("{} B/s", traffic.down_bytes_a_second),
            ),
            (Msg::Sent, format!("{} B/s", traffic.up_bytes_a_second)),
        ]);
    }
    let plate = Rect::at(
        vec2(PAD, ui.screen.centre().y - 70.0),
        vec2(SIDE_WIDTH, lines.len() as f32 * LINE_HEIGHT + 2.0 * GAP),
    );
    ui.list
        .rounded(plate, theme::CORNER, theme::NIGHT.faded(0.9));
    let mut inside = plate.inset_by(PAD, GAP);
    for (label, value) in lines {
        let line = inside.cut_top(LINE_HEIGHT);
        ui.text(&Text::new(words.get(label), theme::NOTE), line);
        ui.number(value, theme::SMALL, line, Align::Right);
    }
}
