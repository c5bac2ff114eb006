//! Who is in the lobby, in which team, and who is ready.

use super::line::{draw_handicap, list_style};
use super::team_pages::TeamPages;
use super::{PagedList, StandingLine, draw_bumper_legend};
use crate::arena::Team;
use crate::assets::{Msg, Translations};
use crate::client::{Roster, RosterEntry};
use crate::draw::Rect;
use crate::game::PlayerState;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP};
use crate::text::{Align, Style, Text};
use crate::view::{SnakeLooks, ViewingDistance, line_height, team_color, team_name};
use glam::{Vec2, vec2};

const MIN_COLUMN_WIDTH_EMS: f32 = 8.5;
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

/// Lists everyone but the TVs, each under their team if they have one.
pub fn draw_attendance(looks: &SnakeLooks, distance: ViewingDistance, mut area: Rect, ui: &mut Ui) {
    let mut people: Vec<&RosterEntry> = looks.roster.people().collect();
    if people.is_empty() {
        let nobody = Text::new(looks.translations.get(Msg::NobodyYet), distance.note());
        ui.text(&nobody.centred(), area);
        return;
    }

    let style = list_style(distance, area);
    if people.iter().any(|player| player.state.has_bumpers()) {
        let line = area.cut_bottom(line_height(distance.note()));
        draw_bumper_legend(looks.translations, distance.note(), line, ui);
    }
    let min_width = MIN_COLUMN_WIDTH_EMS * f32::from(style.size);
    if people.iter().all(|player| player.state.team.is_none()) {
        let list = PagedList::new(people.len(), area, line_height(style), min_width);
        list.draw(ui.clock_seconds, ui, |index, row, ui| {
            draw_row(people[index], looks, row, style, ui);
        });
        return;
    }

    people.sort_by_key(|player| player.state.team);
    let teams = people.chunk_by(|left, right| left.state.team == right.state.team);
    let teams: Vec<&[&RosterEntry]> = teams.collect();
    let sizes: Vec<usize> = teams.iter().map(|members| members.len()).collect();
    let pages = TeamPages::new(&sizes, area, line_height(style), min_width);
    pages.draw(ui.clock_seconds, ui, |cell, ui| {
        let members = teams[cell.team];
        if let Some(index) = cell.member {
            draw_row(members[index], looks, cell.area, style, ui);
        } else if let Some(team) = members[0].state.team {
            draw_heading(team, members.len(), looks, cell.area, style, ui);
        }
    });
}

/// A team's name, and how many are in it.
fn draw_heading(
    team: Team,
    size: usize,
    looks: &SnakeLooks,
    mut row: Rect,
    style: Style,
    ui: &mut Ui,
) {
    let line = StandingLine {
        place: None,
        team: Some(team),
        name: looks.translations.get(team_name(team)),
        color: team_color(team),
        is_own: false,
        has_bumpers: false,
    };
    line.draw_team_plate(row, ui);
    let count = ui.number(size, style.colored(theme::MUTED), row, Align::Right);
    row.max.x = count.min.x - GAP;
    line.draw_name(row, style, ui);
}

fn draw_row(player: &RosterEntry, looks: &SnakeLooks, mut row: Rect, style: Style, ui: &mut Ui) {
    let color = player.state.team.map_or(theme::TEXT, team_color);
    let line = StandingLine {
        place: None,
        // The heading above has the mark.
        team: None,
        name: player.profile.name.to_string(),
        color: if player.state.is_entrant() {
            color
        } else {
            theme::FAINT
        },
        is_own: looks.is_at_this_machine(player.id),
        has_bumpers: player.state.has_bumpers(),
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
