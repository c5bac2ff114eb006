//! What a TV shows over the arena, in text that a room can read: a lobby, a round, or its results.
//!
//! A screen with too few points for such text has the letters of an ordinary window.

mod context;
mod firewall_note;
mod lobby;
mod round;
mod sidebar;

use super::{Hud, HudContext, connection};
use crate::client::{CLOSE_SHOT_REACH_UNITS, PredictedState, Shot};
use crate::draw::Rect;
use crate::game::Phase;
use crate::gui::theme::{GAP, MARGIN};
use crate::gui::{Newest, Ui, theme};
use crate::protocol::BallotMessage;
use crate::text::{Align, Text};
use crate::view::standings::ResultsView;
use crate::view::{Framing, ViewingDistance, VoteCardFace, line_height, to_units};
use glam::Vec2;
use round::TvLayout;

pub use context::TvContext;

/// The most that the chat takes of a lobby or of the results.
const CHAT_HEIGHT_POINTS: f32 = 56.0;
/// What a mix's cards take of the results' height.
const BALLOT_HEIGHT_SHARE: f32 = 0.2;
const BANNER_HEIGHT_POINTS: f32 = 40.0;

/// The whole arena is shown with this much room around it.
const OVERVIEW_MARGIN_FACTOR: f32 = 1.04;

/// However far the field has closed, the overview shows at least this radius.
const MIN_OVERVIEW_RADIUS_UNITS: f32 = 500.0;

/// Where the camera goes for a shot.
pub fn framing(shot: Shot, state: &PredictedState, screen: Rect) -> Framing {
    let shown = match shot {
        Shot::Close(_, centre) | Shot::Prize(centre) => {
            Rect::around(centre, 2.0 * CLOSE_SHOT_REACH_UNITS)
        }
        Shot::WholeArena => {
            let radius = to_units(state.field.radius).max(MIN_OVERVIEW_RADIUS_UNITS);
            Rect::around(
                Vec2::ZERO,
                Vec2::splat(2.0 * radius * OVERVIEW_MARGIN_FACTOR),
            )
        }
    };
    Framing {
        shown,
        viewport: TvLayout::new(screen, ViewingDistance::of_tv(screen)).viewport,
        is_overview: shot == Shot::WholeArena,
    }
}

pub fn draw(context: &HudContext, tv: &TvContext, hud: &Hud, ui: &mut Ui) {
    match context.state.round_state.phase {
        Phase::Lobby(seconds) => {
            ui.dim(0.96);
            let area = draw_news(context, tv, hud, ui);
            lobby::draw(context, tv, seconds, area, ui);
        }
        Phase::Over(_) if context.session.has_results() => {
            ui.dim(0.96);
            let area = draw_news(context, tv, hud, ui);
            draw_results(context, tv, area, ui);
        }
        Phase::Countdown(_) | Phase::Running | Phase::Over(_) => round::draw(context, tv, hud, ui),
    }
}

/// Draws a connection's trouble and the latest chat, and returns the room that those leave.
fn draw_news(context: &HudContext, tv: &TvContext, hud: &Hud, ui: &mut Ui) -> Rect {
    let mut area = tv.area;
    if connection::banner_message(context, false).is_some() {
        connection::draw_banner_strip(context, area.cut_top(BANNER_HEIGHT_POINTS), ui);
    }
    let strip = area
        .inset_by(tv.margin(), 0.0)
        .bottom_part(CHAT_HEIGHT_POINTS);
    hud.chat.draw(strip, Align::Centre, Newest::AtBottom, ui);
    area.cut_bottom(hud.chat.height_in(strip.size(), ui));
    area
}

fn draw_results(context: &HudContext, tv: &TvContext, area: Rect, ui: &mut Ui) {
    let mut area = area.inset_by(tv.margin(), 0.0);
    area.cut_top(tv.margin() / 2.0);

    let mut bar = area.cut_bottom(line_height(tv.distance.body()) + GAP);
    let address = tv.join_line(context, bar.width(), ui);
    let next = Text::new(tv.next, tv.distance.small().bold());
    if ui.width_of(&address) + MARGIN + ui.width_of(&next) <= bar.width() {
        bar.min.x = ui.text(&address, bar).max.x;
        ui.text(&next.aligned(Align::Right), bar);
    } else {
        ui.text(&address.centred(), bar);
        let next = next.centred().wrapped();
        let height = ui.measure(&next, area.width()).y;
        ui.text(&next, area.cut_bottom(height));
    }
    area.cut_bottom(GAP / 2.0);

    if let Some(ballot) = &context.session.roster.ballot {
        draw_ballot(ballot, context, tv, &mut area, ui);
    }
    let results = ResultsView {
        looks: context.looks,
        stage: context.stage,
        distance: tv.distance,
        age_seconds: tv.results_seconds,
    };
    results.draw(area, ui);
}

/// Cuts room off the bottom of `area` for the cards that the room is voting on.
fn draw_ballot(
    ballot: &BallotMessage,
    context: &HudContext,
    tv: &TvContext,
    area: &mut Rect,
    ui: &mut Ui,
) {
    let height = VoteCardFace::min_height(tv.distance).max(BALLOT_HEIGHT_SHARE * area.height());
    let places = area.cut_bottom(height).columns(ballot.cards.len(), GAP);
    for (card, place) in ballot.cards.iter().zip(places) {
        ui.list.rounded(place, theme::CORNER_RADIUS, theme::RAISED);
        VoteCardFace::new(card, tv.distance, context.looks.translations).draw(place, ui);
    }
    area.cut_bottom(GAP);
}
