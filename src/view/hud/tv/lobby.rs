//! A TV's lobby: how to join, what is going to be played, who is here, and the pond that they swim in.

use super::TvContext;
use super::context::join_label;
use super::firewall_note::firewall_note;
use crate::assets::Msg;
use crate::draw::Rect;
use crate::game::PauseReason;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP};
use crate::text::Text;
use crate::view::distance::first_fitting;
use crate::view::hud::{HudContext, pause_message};
use crate::view::pond::draw_pond;
use crate::view::standings::{TableView, draw_attendance, ready_line};
use crate::view::{ViewingDistance, line_height, round_label};
use glam::{Vec2, vec2};

const MAX_WIDTH_POINTS: f32 = 1200.0;
/// The invitation's share of a sideways screen's width, and of an upright one's height.
const INVITATION_WIDTH_SHARE: f32 = 0.37;
const INVITATION_HEIGHT_SHARE: f32 = 0.36;
/// The least that is left for the list of people, and the smallest pond that is worth showing. In
/// multiples of the size of small text.
const MIN_LIST_SIZE_EMS: Vec2 = vec2(10.0, 8.0);
const MIN_POND_EMS: f32 = 8.0;
/// The pond's part is a little wider than the pond, for the names at its sides.
const MAX_POND_ASPECT: f32 = 1.15;

/// `seconds` is the time until the round starts by itself, if it will.
pub fn draw(context: &HudContext, tv: &TvContext, seconds: Option<u8>, area: Rect, ui: &mut Ui) {
    let distance = tv.distance;
    let room = area.inset_by(tv.margin(), tv.margin() / 2.0);
    let mut area = room.centred(MAX_WIDTH_POINTS, room.height());
    draw_invitation(context, tv, &mut area, ui);
    draw_address(context, tv, &mut area, ui);

    let playlist = Text::new(playlist_line(context, tv), distance.body().bold());
    let line = area.cut_top(line_height(distance.body()));
    ui.text(&playlist.centred().elided(), line);
    let rules = Text::new(tv.rules, distance.small());
    ui.paragraph(&rules.centred().wrapped(), &mut area);
    area.cut_top(GAP);

    let status = status_line(context, seconds);
    let largest = if ui.is_low() {
        distance.body().bold()
    } else {
        distance.lead()
    };
    let style = first_fitting(
        &status,
        [largest, distance.small().bold()],
        area.width(),
        ui,
    );
    let status = Text::new(status, style).centred().wrapped();
    let height = ui.measure(&status, area.width()).y + GAP;
    ui.text(&status, area.cut_bottom(height));

    let inside = ui.panel(area);
    draw_people(context, tv, inside.inset_by(0.0, -GAP / 2.0), ui);
}

/// Cuts room off `area` for the QR code, which is read from across the room.
fn draw_invitation(context: &HudContext, tv: &TvContext, area: &mut Rect, ui: &mut Ui) {
    let Some(invitation) = tv.invitation else {
        return;
    };
    let part = if area.is_upright() {
        area.cut_top(INVITATION_HEIGHT_SHARE * area.height())
    } else {
        let part = area.cut_left(INVITATION_WIDTH_SHARE * area.width());
        area.cut_left(tv.margin());
        part
    };
    invitation.draw_column(tv.distance, part, context.looks.translations, ui);
}

/// Cuts room off the top of `area` for the address, in the largest letters that fit.
fn draw_address(context: &HudContext, tv: &TvContext, area: &mut Rect, ui: &mut Ui) {
    let distance = tv.distance;
    let (largest, label_style) = if ui.is_low() {
        (distance.lead(), distance.body())
    } else {
        (distance.heading(), distance.lead())
    };
    let label = join_label(context);
    let address = &tv.join_address();
    let one_line = Text::new(format!("{label}  "), label_style.colored(theme::MUTED))
        .then(address, largest.colored(theme::ACCENT));
    if ui.width_of(&one_line) <= area.width() {
        ui.text(&one_line.centred(), area.cut_top(line_height(largest)));
        return;
    }

    ui.paragraph(&Text::new(label, distance.note()).centred(), area);
    let styles = [largest, distance.lead(), distance.small().bold()];
    let style = first_fitting(address, styles, area.width(), ui);
    let address = Text::new(address, style.colored(theme::ACCENT));
    ui.text(
        &address.centred().elided(),
        area.cut_top(line_height(style)),
    );
}

/// Who is here or, if everyone has left a series, their points.
fn draw_people(context: &HudContext, tv: &TvContext, mut area: Rect, ui: &mut Ui) {
    let translations = context.looks.translations;
    if is_series_deserted(context) {
        let table = TableView {
            looks: context.looks,
            stage: context.stage,
            distance: tv.distance,
        };
        table.draw(ui.clock_seconds, area, ui);
    } else if let Some(advice) = tv.firewall_advice {
        let note = firewall_note(advice, tv.distance, area, translations, ui);
        ui.text(&note, area);
    } else {
        if let Some(pond) = cut_pond(&mut area, tv.distance)
            && context.state.round_state.is_in_pond
        {
            draw_pond(
                context.state,
                context.looks,
                context.stage.stage.palette,
                tv.distance,
                pond,
                ui,
            );
        }
        draw_attendance(context.looks, tv.distance, area, ui);
    }
}

/// Cuts room for the pond off the left of `area`, or off its top, if the list can spare enough.
fn cut_pond(area: &mut Rect, distance: ViewingDistance) -> Option<Rect> {
    let em = f32::from(distance.small().size);
    let spare = area.size() - MIN_LIST_SIZE_EMS * em;
    if spare.x.min(area.height()) >= MIN_POND_EMS * em {
        Some(area.cut_left(spare.x.min(MAX_POND_ASPECT * area.height())))
    } else if spare.y.min(area.width()) >= MIN_POND_EMS * em {
        Some(area.cut_top(spare.y.min(area.width())))
    } else {
        None
    }
}

/// The number of the round to come, if a series has been begun and not finished.
fn awaited_round(context: &HudContext) -> Option<u8> {
    let played = context.session.roster.table.rounds_played;
    (1..context.stage.options.rounds)
        .contains(&played)
        .then(|| played + 1)
}

fn is_series_deserted(context: &HudContext) -> bool {
    awaited_round(context).is_some() && context.session.roster.people().next().is_none()
}

fn playlist_line(context: &HudContext, tv: &TvContext) -> String {
    let options = &context.stage.options;
    let label = |round| round_label(round, options, context.looks.translations);
    match awaited_round(context).and_then(label) {
        Some(label) => format!("{label} · {}", tv.playlist),
        None => tv.playlist.into(),
    }
}

/// What the round is waiting for.
fn status_line(context: &HudContext, seconds: Option<u8>) -> String {
    let translations = context.looks.translations;
    if context.state.round_state.pause == Some(PauseReason::ByHost) {
        return translations.get(pause_message(context.session));
    }
    if is_series_deserted(context) {
        return translations.get(Msg::SeriesWaits);
    }
    let ready = ready_line(&context.session.roster, translations);
    match seconds {
        Some(n) => translations.with(Msg::StartsIn, [("n", n.into()), ("ready", ready.into())]),
        None => ready,
    }
}
