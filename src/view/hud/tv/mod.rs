//! What a TV shows over the arena, in text that a room can read.
//!
//! ```text
//! +---------------------------------------------+------------------+
//! | round, stage                          clock | what decides it  |
//! | feed                                        | teams            |
//! |                  viewport                   | people           |
//! | chat                                minimap |                  |
//! | the address to join                         |                  |
//! +---------------------------------------------+------------------+
//! ```
//!
//! The lobby and the results take the whole screen above the address.

mod context;
mod lobby;
mod sidebar;

use super::{Hud, HudContext, connection, countdown, goal, minimap};
use crate::assets::Msg;
use crate::client::{CLOSE_SHOT_REACH_UNITS, PredictedState, Shot};
use crate::draw::Rect;
use crate::game::Phase;
use crate::gui::theme::{self, GAP, MARGIN, PAD};
use crate::gui::{Newest, Ui};
use crate::text::{Align, Text};
use crate::view::share_card::draw_share_column;
use crate::view::standings::ResultsView;
use crate::view::{Framing, firewall_text, round_label, to_units};
use context::{BOTTOM_BAR_POINTS, FAR, join_label};
use glam::Vec2;

pub use context::TvContext;

const TOP_BAR_POINTS: f32 = 80.0;
const SIDEBAR_POINTS: f32 = 410.0;
const CLOCK_WIDTH_POINTS: f32 = 200.0;
const MINIMAP_POINTS: f32 = 150.0;
const FEED_HEIGHT_POINTS: f32 = 140.0;
const CHAT_HEIGHT_POINTS: f32 = 140.0;
const SHARE_COLUMN_HEIGHT_POINTS: f32 = 330.0;
const BAR_OPACITY: f32 = 0.96;

/// The whole arena is shown with this much room around it.
const OVERVIEW_MARGIN_FACTOR: f32 = 1.04;

/// However far the field has closed, the overview shows at least this radius.
const MIN_OVERVIEW_RADIUS_UNITS: f32 = 500.0;

/// The parts of the screen while a round is played.
struct TvLayout {
    top_bar: Rect,
    sidebar: Rect,
    bottom_bar: Rect,
    viewport: Rect,
}

impl TvLayout {
    fn new(mut screen: Rect) -> TvLayout {
        TvLayout {
            sidebar: screen.cut_right(SIDEBAR_POINTS),
            top_bar: screen.cut_top(TOP_BAR_POINTS),
            bottom_bar: screen.cut_bottom(BOTTOM_BAR_POINTS),
            viewport: screen,
        }
    }
}

/// Where the camera goes for a shot.
pub fn framing(shot: Shot, state: &PredictedState, screen: Rect) -> Framing {
    let shown = match shot {
        Shot::Close(_, centre) => Rect::around(centre, 2.0 * CLOSE_SHOT_REACH_UNITS),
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
        viewport: TvLayout::new(screen).viewport,
        is_overview: shot == Shot::WholeArena,
    }
}

pub fn draw(context: &HudContext, tv: &TvContext, hud: &Hud, ui: &mut Ui) {
    let banner_area = match context.state.round_state.phase {
        Phase::Lobby(seconds) => {
            ui.dim(0.8);
            lobby::draw(context, tv, seconds, ui);
            draw_announcements(hud, ui.screen, ui);
            ui.screen
        }
        Phase::Over(_) if context.session.has_results() => {
            draw_results(context, tv, ui);
            draw_announcements(hud, ui.screen, ui);
            ui.screen
        }
        Phase::Countdown(_) | Phase::Running | Phase::Over(_) => {
            let layout = TvLayout::new(ui.screen);
            draw_round(context, tv, &layout, ui);
            draw_viewport(context, tv.shot, hud, layout.viewport, ui);
            draw_invitation(context, tv, &layout, ui);
            layout.viewport
        }
    };

    if let Some(message) = connection::banner_message(context, true) {
        let area = banner_area.centred(banner_area.width(), TOP_BAR_POINTS);
        connection::draw_banner(context, message, FAR.lead(), area, ui);
    }
}

fn draw_round(context: &HudContext, tv: &TvContext, layout: &TvLayout, ui: &mut Ui) {
    for bar in [layout.top_bar, layout.bottom_bar, layout.sidebar] {
        ui.list.fill(bar, theme::BACKGROUND.faded(BAR_OPACITY));
    }
    sidebar::draw(context, layout.sidebar.inset(PAD), ui);
    let address = join_line(context, tv.address);
    ui.text(&address, layout.bottom_bar.inset_by(MARGIN, 0.0));

    let mut bar = layout.top_bar.inset_by(MARGIN, 0.0);
    if !context.stage.terms().is_endless {
        let clock = bar.cut_right(CLOCK_WIDTH_POINTS);
        goal::draw_clock(context, FAR.heading(), clock, Align::Right, ui);
    }
    let translations = context.looks.translations;
    let stage_name = context.stage.stage.name.get(translations.language);
    let round = context.state.round_state.round;
    let title = match round_label(round, &context.stage.options, translations) {
        Some(label) => Text::new(label, FAR.lead())
            .then(format!("   {stage_name}"), FAR.body().colored(theme::MUTED)),
        None => Text::new(stage_name, FAR.lead()),
    };
    ui.text(&title.elided(), bar);
}

fn draw_viewport(context: &HudContext, shot: Shot, hud: &Hud, viewport: Rect, ui: &mut Ui) {
    let mut inside = viewport.inset(GAP);
    let feed = inside.cut_top(FEED_HEIGHT_POINTS);
    hud.feed.draw(feed, Align::Left, Newest::AtTop, ui);

    let map = inside.cut_right(MINIMAP_POINTS).bottom_part(MINIMAP_POINTS);
    if shot != Shot::WholeArena {
        minimap::draw(context, map, ui);
    }
    let chat = inside.bottom_part(CHAT_HEIGHT_POINTS);
    hud.chat.draw(chat, Align::Left, Newest::AtBottom, ui);
    countdown::draw(context, viewport.centre(), ui);
}

/// What a lobby tells of sharing and of the firewall, for an endless arena, which has none.
fn draw_invitation(context: &HudContext, tv: &TvContext, layout: &TvLayout, ui: &mut Ui) {
    if !context.stage.terms().is_endless {
        return;
    }
    let translations = context.looks.translations;
    if let Some(shared) = tv.shared {
        let column = layout.sidebar.bottom_part(SHARE_COLUMN_HEIGHT_POINTS);
        ui.list.fill(column, theme::BACKGROUND);
        draw_share_column(shared, column.inset(GAP), translations, ui);
    }
    if let Some(advice) = tv.firewall_advice {
        let text = firewall_text(Msg::NobodyHasReached, advice, FAR, translations);
        let width = layout.viewport.width() - 2.0 * MARGIN;
        let height = ui.measure(&text, width - 2.0 * PAD).y + 2.0 * GAP;
        let note = layout.viewport.centred(width, height);
        ui.backing(note);
        ui.text(&text, note.inset_by(PAD, GAP));
    }
}

fn draw_results(context: &HudContext, tv: &TvContext, ui: &mut Ui) {
    ui.dim(0.96);
    let mut area = ui.screen.inset_by(MARGIN, 0.0);
    area.cut_top(PAD);
    let mut bar = area.cut_bottom(BOTTOM_BAR_POINTS + GAP);
    bar.min.x = ui.text(&join_line(context, tv.address), bar).max.x + MARGIN;
    let next = Text::new(tv.next, FAR.body().bold()).aligned(Align::Right);
    ui.text(&next.elided(), bar);

    let results = ResultsView {
        looks: context.looks,
        stage: context.stage,
        distance: FAR,
        age_seconds: tv.results_seconds,
    };
    results.draw(area, ui);
}

/// The latest line of chat, over a screen that has no place of its own for it.
fn draw_announcements(hud: &Hud, screen: Rect, ui: &mut Ui) {
    let area = screen.inset_by(MARGIN, 0.0).bottom_part(BOTTOM_BAR_POINTS);
    hud.chat.draw(area, Align::Centre, Newest::AtBottom, ui);
}

fn join_line(context: &HudContext, address: &str) -> Text {
    let label = join_label(context);
    let address_style = FAR.body().bold().colored(theme::ACCENT);
    Text::new(label, FAR.note())
        .then(address, address_style)
        .elided()
}
