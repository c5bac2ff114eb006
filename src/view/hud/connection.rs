//! The state of the connection: an icon for a weak signal, a banner that says why the game stands
//! still, and the diagnostics that F3 shows.

use super::HudContext;
use crate::assets::{Msg, Translations};
use crate::client::{Session, Traffic};
use crate::draw::Rect;
use crate::game::PauseReason;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::protocol::HostName;
use crate::text::{Align, Style, Text};
use glam::vec2;

/// As shares of the tallest.
const SIGNAL_BAR_HEIGHTS: [f32; 3] = [0.35, 0.68, 1.0];
const SIGNAL_BAR_GAP_POINTS: f32 = 2.5;

const DIAGNOSTICS_WIDTH_POINTS: f32 = 164.0;

/// Draws signal bars with only the lowest lit, if the connection is bad.
pub fn draw_weak_signal(context: &HudContext, area: Rect, ui: &mut Ui) {
    let session = context.session;
    let is_weak = session.traffic().is_bad() || session.is_reconnecting();
    if !is_weak {
        return;
    }

    ui.backing(area);
    let columns = area
        .inset(area.width() / 4.0)
        .columns(SIGNAL_BAR_HEIGHTS.len(), SIGNAL_BAR_GAP_POINTS);
    for (index, column) in columns.enumerate() {
        let bar = column.bottom_part(SIGNAL_BAR_HEIGHTS[index] * column.height());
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
    let is_untold = pause == Some(PauseReason::ByHost) && !hud_is_shown;
    why_still(context.session, if is_untold { None } else { pause })
}

/// Why the game stands still, unless the player has stopped it themself.
pub fn why_still(session: &Session, pause: Option<PauseReason>) -> Option<Msg> {
    if session.moving_to().is_some() {
        Some(Msg::MovingGame)
    } else if session.is_reconnecting() {
        Some(Msg::Reconnecting)
    } else if pause == Some(PauseReason::AwaitingGuests) {
        Some(Msg::AwaitingGuests)
    } else if pause == Some(PauseReason::ByHost) {
        Some(pause_message(session))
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

/// Draws the banner in the middle of `area`.
pub fn draw_banner(context: &HudContext, message: Msg, style: Style, area: Rect, ui: &mut Ui) {
    let text = Text::new(banner_words(context, message), style);
    let text = text.centred().wrapped();
    let padding = f32::from(style.size) * vec2(0.9, 0.6);
    let line = area.inset_by(padding.x, 0.0);
    let size = ui.measure(&text, line.width());
    ui.panel(Rect::around(area.centre(), size + 2.0 * padding));
    ui.text(
        &text,
        Rect::around(area.centre(), size.with_x(line.width())),
    );
}

/// Draws the banner as a strip that fills `area`, for a screen whose panel leaves it no other room.
pub fn draw_banner_strip(context: &HudContext, area: Rect, ui: &mut Ui) {
    if let Some(message) = banner_message(context, false) {
        let size = if ui.is_compact() {
            theme::SMALL
        } else {
            theme::BODY
        };
        let style = size.bold().colored(theme::BACKGROUND);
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

    let height = lines.len() as f32 * LINE_HEIGHT + 2.0 * GAP;
    let column = ui.screen.inset(GAP).left_part(DIAGNOSTICS_WIDTH_POINTS);
    let backing = column.centred(column.width(), height);
    ui.cover(backing);

    let mut inside = backing.inset(GAP);
    for (label, value) in lines {
        let line = inside.cut_top(LINE_HEIGHT);
        ui.text(&Text::new(translations.get(label), theme::NOTE), line);
        ui.number(value, theme::SMALL, line, Align::Right);
    }
}
