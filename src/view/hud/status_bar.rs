//! The footer: a card for each player with their score and where they are, and the arena's totals.

use super::HudContext;
use crate::arena::Owner;
use crate::assets::Msg;
use crate::client::RosterEntry;
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, CORNER_RADIUS, GAP, PAD};
use crate::text::{Align, Text};
use crate::view::draw_team_mark;
use crate::view::standings::page_due;
use glam::Vec2;

const CARD_WIDTH_POINTS: f32 = 160.0;
const CARD_MARGIN_POINTS: f32 = 5.0;
const LOCATOR_DOT_POINTS: f32 = 3.5;

const TOTAL_WIDTH_POINTS: f32 = 88.0;
/// A narrower footer has only the cards.
const MIN_WIDTH_FOR_TOTALS_POINTS: f32 = 700.0;

pub fn draw(context: &HudContext, area: Rect, ui: &mut Ui) {
    ui.list.fill(area, theme::BACKGROUND.faded(0.82));
    let edge = Rect::at(area.min, Vec2::new(area.width(), 1.0));
    ui.list.fill(edge, theme::LINE);

    let mut inside = area.inset_by(PAD, CARD_MARGIN_POINTS);
    if area.width() >= MIN_WIDTH_FOR_TOTALS_POINTS {
        draw_totals(context, &mut inside, ui);
        inside.cut_right(GAP);
    }
    draw_cards(context, inside, ui);
}

/// Draws each total under its label, from right to left, and cuts what they take off `area`.
fn draw_totals(context: &HudContext, area: &mut Rect, ui: &mut Ui) {
    let totals = context.standings().totals;
    for (label, total) in [
        (Msg::TotalSegments, totals.segments),
        (Msg::TotalFood, totals.food),
        (Msg::TotalNpcs, totals.npcs),
        (Msg::Players, totals.players),
    ] {
        let mut column = area.cut_right(TOTAL_WIDTH_POINTS);
        let label = Text::new(context.looks.translations.get(label), theme::NOTE);
        ui.text(&label.centred(), column.cut_top(column.height() / 2.0));
        ui.number(total, theme::SMALL.bold(), column, Align::Centre);
    }
}

/// When not all the players fit, the footer shows a few, and then the next few.
fn draw_cards(context: &HudContext, mut area: Rect, ui: &mut Ui) {
    let people: Vec<&RosterEntry> = context.session.roster.people().collect();
    let cards_per_page = (((area.width() + GAP) / (CARD_WIDTH_POINTS + GAP)) as usize).max(1);
    let page_count = people.len().div_ceil(cards_per_page);
    let page = page_due(ui.clock_seconds, page_count);

    for player in people
        .iter()
        .skip(page * cards_per_page)
        .take(cards_per_page)
    {
        draw_card(context, player, area.cut_left(CARD_WIDTH_POINTS), ui);
        area.cut_left(GAP);
    }
}

fn draw_card(context: &HudContext, player: &RosterEntry, card: Rect, ui: &mut Ui) {
    ui.list
        .rounded(card, CORNER_RADIUS, theme::RAISED.faded(0.9));
    let mut inside = card;
    let locator = inside.cut_left(card.height()).inset(CARD_MARGIN_POINTS);
    draw_locator(context, player, locator, ui);
    inside.cut_right(GAP);

    let owner = Owner::Player(player.id);
    let style = theme::SMALL.bold().colored(context.looks.color(owner));
    let name = Text::new(player.profile.name.as_str(), style).elided();
    ui.text(&name, inside.cut_top(card.height() / 2.0));
    match player.live_standing() {
        Some(standing) => {
            let score = context.latest_score(owner, standing.score);
            ui.number(score, theme::SMALL, inside, Align::Left);
        }
        None => {
            let watching = context.looks.translations.get(Msg::Watching);
            ui.text(&Text::new(watching, theme::NOTE), inside);
        }
    }
}

/// The field in small, with a dot or the team's mark where the player is.
fn draw_locator(context: &HudContext, player: &RosterEntry, area: Rect, ui: &mut Ui) {
    let radius = area.width() / 2.0;
    ui.list.disc(area.centre(), radius, theme::BACKGROUND);
    ui.list.arc(area.centre(), radius, 1.0, 1.0, theme::LINE);

    let Some(located) = context.locate(player) else {
        return;
    };
    let share = located.at / context.stage.rules.radius_units as f32;
    let centre = area.centre() + share.clamp_length_max(1.0) * (radius - LOCATOR_DOT_POINTS);
    match player.state.team {
        Some(team) => draw_team_mark(team, centre, 4.0 * LOCATOR_DOT_POINTS, ui),
        None => ui.list.disc(
            centre,
            LOCATOR_DOT_POINTS,
            context.looks.color(located.owner),
        ),
    }
}
