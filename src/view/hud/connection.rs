//! The state of the connection: an icon for a weak signal, a banner that says why the game stands
//! still, and the diagnostics that F3 shows.

use super::HudContext;
use super::layout::{SIDE_WIDTH_POINTS, top_centre_of};
use crate::assets::{Msg, Translations};
use crate::client::{Session, Traffic};
use crate::draw::Rect;
use crate::game::PauseReason;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::protocol::HostName;
use crate::text::{Align, Style, Text};
use glam::vec2;

const SIGNAL_BAR_HEIGHTS_POINTS: [f32; 3] = [8.0, 15.0, 22.0];
const SIGNAL_BAR_GAP_POINTS: f32 = 3.0;
const SIGNAL_PADDING_POINTS: f32 = 11.0;

/// How far above the middle of the screen's left side the diagnostics begin.
const DIAGNOSTICS_LIFT_POINTS: f32 = 70.0;

/// Draws signal bars with only the lowest lit, if the connection is bad.
pub fn draw_weak_signal(context: &HudContext, area: Rect, ui: &mut Ui) {
    let session = context.session;
    let is_weak = session.traffic().is_bad() || session.is_reconnecting();
    if !is_weak {
        return;
    }

    ui.backing(area);
    let columns = area
        .inset(SIGNAL_PADDING_POINTS)
        .columns(SIGNAL_BAR_HEIGHTS_POINTS.len(), SIGNAL_BAR_GAP_POINTS);
    for (index, mut column) in columns.enumerate() {
        let bar = column.cut_bottom(SIGNAL_BAR_HEIGHTS_POINTS[index]);
        let color = if index == 0 {
            theme::DANGER
        } else {
            theme::LINE
        };
        ui.list.rounded(bar, 1.5, color);
    }
}

/// What the banner has to say, if anything. Only a lost connection is told with the HUD hidden.
pub fn banner_message(context: &HudContext, hud_is_shown: bool) -> Option<Msg> {
    let pause = context.state.round_state.pause;
    if context.session.moving_to().is_some() {
        Some(Msg::MovingGame)
    } else if context.session.is_reconnecting() {
        Some(Msg::Reconnecting)
    } else if pause == Some(PauseReason::AwaitingGuests) {
        Some(Msg::AwaitingGuests)
    } else if pause == Some(PauseReason::ByHost) && hud_is_shown {
        Some(pause_message(context.session))
    } else {
        None
    }
}

/// What is said of a host's pause. Someone who can end it is told how.
pub fn pause_message(session: &Session) -> Msg {
    if session.access.is_admin {
        Msg::PausedResumeHint
    } else {
        Msg::PausedByHost
    }
}

pub fn draw_banner(context: &HudContext, message: Msg, style: Style, area: Rect, ui: &mut Ui) {
    let text = Text::new(banner_words(context, message), style).centred();
    let padding = vec2(theme::MARGIN, PAD);
    let panel = top_centre_of(area, ui.measure(&text, f32::MAX) + 2.0 * padding);
    ui.panel(panel);
    ui.text(&text, panel);
}

/// Draws the banner as a strip that fills `area`, for a screen whose panel leaves it no other room.
pub fn draw_banner_strip(context: &HudContext, area: Rect, ui: &mut Ui) {
    if let Some(message) = banner_message(context, false) {
        let style = theme::BODY.bold().colored(theme::BACKGROUND);
        let text = Text::new(banner_words(context, message), style);
        ui.list.fill(area, theme::ACCENT);
        ui.text(&text.centred().elided(), area);
    }
}

fn banner_words(context: &HudContext, message: Msg) -> String {
    let translations = context.looks.translations;
    let new_host = match context.session.moving_to() {
        Some(HostName::Player(name)) => name.to_string(),
        Some(HostName::BigScreen) => translations.get(Msg::TheBigScreen),
        None => String::new(),
    };
    translations.with(message, [("name", new_host.into())])
}

/// Draws the frame time and, while there is a connection, its ping, loss and data rates.
pub fn draw_diagnostics(
    traffic: Option<Traffic>,
    frame_seconds: f32,
    translations: &Translations,
    ui: &mut Ui,
) {
    let mut lines = vec![(Msg::FrameTime, format!("{:.1} ms", 1000.0 * frame_seconds))];
    if let Some(traffic) = traffic {
        let received = traffic.down_bytes_per_second;
        let sent = traffic.up_bytes_per_second;
        lines.extend([
            (Msg::Ping, format!("{} ms", traffic.ping.as_millis())),
            (Msg::Loss, format!("{:.0}%", 100.0 * traffic.loss)),
            (Msg::Received, format!("{received} B/s")),
            (Msg::Sent, format!("{sent} B/s")),
        ]);
    }

    let corner = vec2(PAD, ui.screen.centre().y - DIAGNOSTICS_LIFT_POINTS);
    let height = lines.len() as f32 * LINE_HEIGHT + 2.0 * GAP;
    let backing = Rect::at(corner, vec2(SIDE_WIDTH_POINTS, height));
    ui.list
        .rounded(backing, theme::CORNER_RADIUS, theme::BACKGROUND.faded(0.9));

    let mut inside = backing.inset_by(PAD, GAP);
    for (label, value) in lines {
        let line = inside.cut_top(LINE_HEIGHT);
        ui.text(&Text::new(translations.get(label), theme::NOTE), line);
        ui.number(value, theme::SMALL, line, Align::Right);
    }
}
