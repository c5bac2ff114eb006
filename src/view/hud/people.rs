//! Who is here and how they stand: the top ten, the foot of the screen, and the scoreboard.

use super::HudContext;
use crate::arena::Owner;
use crate::assets::{Art, Msg, Translations};
use crate::client::RosterEntry;
use crate::draw::{Color, Rect};
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::gui::{Cell, Column, Component, Highlight, Row, Table, Ui};
use crate::protocol::Standings;
use crate::text::{Align, Text};
use crate::view::SnakeLooks;

const LEADER_LINE: f32 = 22.0;
const FOOT_ENTRY: f32 = 270.0;
/// In a crowd the foot shows a few players for this many seconds, and then the next few.
const FOOT_PAGE_SECONDS: f64 = 4.0;

/// Standings come less often than snapshots, and one snake must not show two scores.
fn freshest_score(facts: &HudContext, who: Owner, in_standings: u32) -> u32 {
    facts
        .state
        .subject()
        .filter(|snake| snake.owner == who)
        .map_or(in_standings, |snake| snake.score)
}

pub fn draw_leaders(facts: &HudContext, mut area: Rect, ui: &mut Ui) {
    let (leaders, cast) = (&facts.session.roster.standings.leaders, facts.looks);
    let plate = area.cut_top(LINE_HEIGHT + leaders.len() as f32 * LEADER_LINE + 2.0 * GAP);
    ui.plate(plate);
    let mut inside = plate.inset_by(12.0, GAP);
    let mut title = inside.cut_top(LINE_HEIGHT);
    ui.icon(
        Art::Crown,
        title.cut_left(28.0).centre() - glam::vec2(3.0, 0.0),
        20.0,
        Color::WHITE,
    );
    ui.text(
        &Text::new(cast.translations.get(Msg::TopTen), theme::SMALL.bold()),
        title,
    );
    for (place, leader) in (1..).zip(leaders) {
        let (mut line, style) = (
            inside.cut_top(LEADER_LINE),
            theme::SMALL.colored(cast.color(leader.owner)),
        );
        let style = if leader.owner.player().is_some() {
            style.bold()
        } else {
            style
        };
        ui.number(place, theme::NOTE, line.cut_left(22.0), Align::Right);
        line.cut_left(6.0);
        ui.number(
            freshest_score(facts, leader.owner, leader.score),
            style,
            line.cut_right(62.0),
            Align::Right,
        );
        ui.text(&Text::new(cast.name(leader.owner), style).elided(), line);
    }
}

/// Every player's name, score and place at the left, and the field's totals at the right.
pub fn draw_foot(facts: &HudContext, area: Rect, ui: &mut Ui) {
    let (roster, words) = (&facts.session.roster, facts.looks.translations);
    ui.list.fill(area, theme::NIGHT.faded(0.76));
    let (mut line, totals) = (area.inset_by(PAD, 0.0), roster.standings.totals);
    for (label, total) in [
        (Msg::TotalSegments, totals.segments),
        (Msg::TotalFood, totals.food),
        (Msg::TotalNpcs, totals.npcs),
        (Msg::Players, totals.players),
    ] {
        let digits = total.checked_ilog10().unwrap_or(0) + 1;
        ui.number(
            total,
            theme::SMALL,
            line.cut_right(10.5 * digits as f32 + 5.0),
            Align::Right,
        );
        let label = ui.text(
            &Text::new(words.get(label), theme::NOTE).aligned(Align::Right),
            line,
        );
        line.cut_right(label.width() + PAD);
    }
    let a_page = ((line.width() / FOOT_ENTRY) as usize).max(1);
    let page =
        (ui.clock / FOOT_PAGE_SECONDS) as usize % roster.players().len().div_ceil(a_page).max(1);
    for (member, mut entry) in roster
        .players()
        .skip(page * a_page)
        .zip(line.columns(a_page, 0.0))
    {
        let name = Text::new(
            member.profile.name.as_str(),
            theme::SMALL
                .bold()
                .colored(facts.looks.color(Owner::Player(member.id))),
        )
        .elided();
        entry.min.x = ui
            .text(&name, { entry }.cut_left(entry.width() - 190.0))
            .max
            .x
            + GAP;
        match member.standing.and_then(|standing| {
            Some((
                standing.score,
                standing
                    .at?
                    .map(|at| i32::from(at) * Standings::COARSE_UNITS),
            ))
        }) {
            Some((score, [x, y])) => {
                let score = freshest_score(facts, Owner::Player(member.id), score);
                entry.min.x = ui.number(score, theme::SMALL, entry, Align::Left).max.x + GAP;
                ui.number(format!("({x}, {y})"), theme::NOTE, entry, Align::Left)
            }
            None => ui.text(&Text::new(words.get(Msg::Watching), theme::NOTE), entry),
        };
    }
}

pub fn scoreboard_columns(words: &Translations) -> Vec<Column> {
    let columns = [
        (Msg::Name, 3.2, Align::Left),
        (Msg::Score, 1.6, Align::Right),
        (Msg::Kills, 1.0, Align::Right),
        (Msg::Ping, 1.4, Align::Right),
    ];
    columns
        .into_iter()
        .map(|(title, weight, align)| Column::new(words.get(title), weight, align))
        .collect()
}

pub fn scoreboard_row<M>(member: &RosterEntry, cast: &SnakeLooks, message: Option<M>) -> Row<M> {
    let mut cells = vec![Cell::Text(member.profile.name.to_string())];
    if let Some(standing) = member.standing {
        let score = if standing.at.is_some() {
            Cell::number(standing.score)
        } else {
            Cell::Text(cast.translations.get(Msg::Watching))
        };
        cells.extend([
            score,
            Cell::number(standing.kills),
            Cell::number(format!("{} ms", standing.ping_ms)),
        ]);
    }
    Row {
        cells,
        color: if cast.me == Some(member.id) {
            theme::LANTERN
        } else {
            theme::PAPER
        },
        message,
    }
}

/// Shown while its key is held. The main menu's list of players scrolls; this one shows the best, and you.
pub fn draw_scoreboard(cast: &SnakeLooks, ui: &mut Ui) {
    const MOST_ROWS: usize = 11;
    let mut members = cast.roster.by_score();
    if let Some(own) = members
        .iter()
        .position(|member| cast.me == Some(member.id))
        .filter(|&own| own >= MOST_ROWS)
    {
        members.swap(own, MOST_ROWS - 1);
    }
    members.truncate(MOST_ROWS);
    let mut table = Table::<()>::new(scoreboard_columns(cast.translations), String::new());
    table.set_rows(
        members
            .iter()
            .map(|member| scoreboard_row(member, cast, None)),
    );
    let mut area = ui.panel(
        ui.screen
            .centred(620.0, 122.0 + 36.0 * members.len() as f32),
    );
    ui.text(
        &Text::new(cast.translations.get(Msg::Scoreboard), theme::LEAD),
        area.cut_top(theme::ROW),
    );
    table.draw(area, Highlight::default(), ui);
}
