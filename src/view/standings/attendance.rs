//! Who is in the lobby, in which team, and who is ready.

use super::line::draw_handicap;
use super::{PagedList, StandingLine};
use crate::assets::{Msg, Translations};
use crate::client::{Roster, RosterEntry};
use crate::draw::Rect;
use crate::game::PlayerState;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP};
use crate::text::{Style, Text};
use crate::view::{SnakeLooks, ViewingDistance, line_height, team_color};
use glam::{Vec2, vec2};

const MIN_COLUMN_WIDTH_EMS: f32 = 9.0;
const CHECK_WIDTH_EMS: f32 = 1.4;

/// A tick, in a box from -1 to 1.
const CHECK_SHAPE: [Vec2; 3] = [vec2(-0.5, 0.0), vec2(-0.12, 0.4), vec2(0.52, -0.38)];

/// A dash, in the same box.
const DASH_SHAPE: [Vec2; 2] = [vec2(-0.6, 0.0), vec2(0.6, 0.0)];

/// Such as "3 of 5 ready · 1 sitting out".
pub fn ready_line(roster: &Roster, translations: &Translations) -> String {
    let count = |is_counted: fn(PlayerState) -> bool| {
        let people = roster.people();
        people.filter(|player| is_counted(player.state)).count()
    };
    let counts = [
        ("ready", count(PlayerState::is_entrant).into()),
        ("here", count(PlayerState::is_expected).into()),
    ];
    let mut line = translations.with(Msg::ReadyCount, counts);

    let sitting_out = count(PlayerState::is_sitting_out);
    if sitting_out > 0 {
        let parts = [("ready", line.into()), ("n", sitting_out.into())];
        line = translations.with(Msg::ReadyAndSittingOut, parts);
    }
    if count(|state| state.is_entrant() && state.team.is_some()) == 1 {
        line = translations.with(Msg::ReadyWithoutOpponent, [("ready", line.into())]);
    }
    line
}

/// Lists everyone but the TVs, team by team.
pub fn draw_attendance(looks: &SnakeLooks, distance: ViewingDistance, area: Rect, ui: &mut Ui) {
    let mut people: Vec<&RosterEntry> = looks.roster.people().collect();
    people.sort_by_key(|player| player.state.team);

    let style = distance.body();
    if people.is_empty() {
        let nobody = Text::new(looks.translations.get(Msg::NobodyYet), distance.note());
        ui.text(&nobody.centred(), area);
    }
    let min_width = MIN_COLUMN_WIDTH_EMS * f32::from(style.size);
    let list = PagedList::new(people.len(), area, line_height(style), min_width);
    list.draw(ui.clock_seconds, ui, |index, row, ui| {
        draw_row(people[index], looks, row, style, ui);
    });
}

fn draw_row(player: &RosterEntry, looks: &SnakeLooks, mut row: Rect, style: Style, ui: &mut Ui) {
    let color = player.state.team.map_or(theme::TEXT, team_color);
    let line = StandingLine {
        place: None,
        team: player.state.team,
        name: player.profile.name.to_string(),
        color: color.faded(if player.state.is_entrant() { 1.0 } else { 0.65 }),
        is_own: looks.is_at_this_machine(player.id),
    };
    line.draw_background(row, ui);

    let em = f32::from(style.size);
    let centre = row.cut_left(CHECK_WIDTH_EMS * em).left_part(em).centre();
    let radius = em / 2.0;
    if player.state.is_entrant() {
        ui.list.disc(centre, radius, theme::SUCCESS);
        let check = CHECK_SHAPE.map(|point| centre + point * radius);
        ui.list.line(&check, radius / 3.5, theme::BACKGROUND);
    } else if player.state.is_awaited() {
        ui.list.arc(centre, radius - 1.0, 2.0, 1.0, theme::LINE);
    } else {
        let dash = DASH_SHAPE.map(|point| centre + point * radius);
        ui.list.line(&dash, radius / 3.5, theme::MUTED);
    }

    if let Some(covered) = draw_handicap(player.state.handicap, row, style, ui) {
        row.max.x = covered.min.x - GAP;
    }
    line.draw_name(row, style, ui);
}
