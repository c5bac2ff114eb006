//! The first three of a series on their steps, under falling petals.

use super::table::TableEntry;
use crate::assets::Art;
use crate::bounded_text::isolated;
use crate::draw::{Color, Rect};
use crate::gui::Ui;
use crate::gui::theme::{self, GAP};
use crate::text::{Align, Style, Text};
use crate::view::animation::pseudo_random;
use crate::view::snake::draw_snake_preview;
use crate::view::{ViewingDistance, draw_team_mark, line_height};
use glam::{Vec2, vec2};

const MAX_STEP_WIDTH_POINTS: f32 = 300.0;

/// Which of the first three stands on each step, from left to right.
const STEP_ORDER: [usize; 3] = [1, 0, 2];

/// The heights of the steps of the first three places, as shares of the tallest.
const STEP_SHARES: [f32; 3] = [1.0, 0.8, 0.64];
const MEDAL_COLORS: [Color; 3] = [theme::ACCENT, Color::hex(0xd5dcea), Color::hex(0xe39a66)];

/// The tallest step's share of the podium's height.
const TALLEST_STEP_SHARE: f32 = 0.52;

/// The radius of a medal, in multiples of the size of its number.
const MEDAL_RADIUS_EMS: f32 = 0.72;

const PETAL_COUNT: i32 = 70;

/// One of the first three, with the result to write on their step.
pub(super) struct Medallist<'a> {
    pub entry: &'a TableEntry,
    pub result: String,
    /// Of a team.
    pub members: Vec<String>,
}

/// `risen` goes from 0 to 1 as the steps come up.
pub(super) fn draw_podium(
    medallists: &[Medallist],
    risen: f32,
    distance: ViewingDistance,
    area: Rect,
    ui: &mut Ui,
) {
    let standing: Vec<&Medallist> = STEP_ORDER
        .iter()
        .filter_map(|&index| medallists.get(index))
        .collect();
    let width = MAX_STEP_WIDTH_POINTS * standing.len() as f32;
    let columns = area
        .centred(width, area.height())
        .columns(standing.len(), GAP);

    for (medallist, mut column) in standing.into_iter().zip(columns) {
        // Equals stand equally high.
        let medal = usize::from(medallist.entry.record.place.clamp(1, 3) - 1);
        let height = area.height() * TALLEST_STEP_SHARE * STEP_SHARES[medal];
        let eased = risen * (2.0 - risen);
        let drop = vec2(0.0, 0.4 * height * (1.0 - eased));
        ui.faded(eased, drop, |ui| {
            let step = column.cut_bottom(height);
            draw_step(medallist, MEDAL_COLORS[medal], distance, step, ui);
            draw_winner(medallist.entry, distance, column, ui);
        });
    }
}

fn draw_step(
    medallist: &Medallist,
    color: Color,
    distance: ViewingDistance,
    step: Rect,
    ui: &mut Ui,
) {
    let top = theme::RAISED.mix(color, 0.34);
    ui.list
        .gradient(step, [top, top, theme::PANEL, theme::PANEL]);
    let ledge = Rect::at(step.min, vec2(step.width(), GAP)).inset_by(-2.0, 0.0);
    ui.list.rounded(ledge, GAP / 2.0, color);

    let mut face = step.inset_by(GAP, 0.0);
    face.cut_top(2.0 * GAP);
    let number_style = distance.lead().colored(theme::BACKGROUND);
    let radius = MEDAL_RADIUS_EMS * f32::from(number_style.size);
    let medal = face.cut_top(2.0 * radius);
    ui.list.disc(medal.centre(), radius, color);
    ui.number(
        medallist.entry.record.place,
        number_style,
        medal,
        Align::Centre,
    );

    let style = distance.body().bold();
    let result = Text::new(medallist.result.as_str(), style).centred();
    ui.text(
        &result.elided(),
        face.cut_top(line_height(style) + GAP / 2.0),
    );
    draw_members(&medallist.members, distance, face, ui);
}

/// As many of a team's names as there is room for.
fn draw_members(names: &[String], distance: ViewingDistance, mut area: Rect, ui: &mut Ui) {
    let style = distance.small();
    let mut lines = lines_of_names(names, style, area.width(), ui);
    let max_lines = (area.height() / line_height(style)) as usize;
    if lines.len() > max_lines {
        lines.truncate(max_lines);
        if let Some(last) = lines.last_mut() {
            last.push_str(" …");
        }
    }
    for line in lines {
        ui.text(
            &Text::new(line, style).centred().elided(),
            area.cut_top(line_height(style)),
        );
    }
}

/// Fills lines with whole names, where ordinary wrapping would break one at a space or a kana.
fn lines_of_names(names: &[String], style: Style, width: f32, ui: &mut Ui) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for name in names {
        let name = isolated(name);
        let longer = lines.last().map(|line| format!("{line}, {name}"));
        match longer {
            Some(longer) if ui.text_cache.advance(&longer, style) <= width => {
                lines.pop();
                lines.push(longer);
            }
            Some(_) | None => lines.push(name),
        }
    }
    lines
}

/// The name, the snake, and over them a team's mark or the winner's crown.
fn draw_winner(entry: &TableEntry, distance: ViewingDistance, mut area: Rect, ui: &mut Ui) {
    let is_team = entry.line.team.is_some();
    let style = if is_team {
        distance.lead()
    } else {
        distance.body().bold()
    }
    .colored(entry.line.color);
    let name = Text::new(entry.line.name.as_str(), style).centred();
    ui.text(&name.elided(), area.cut_bottom(line_height(style) + GAP));

    let snake_height = (0.34 * area.width()).min(0.45 * area.height());
    let snake = area.cut_bottom(snake_height).inset_by(GAP, 0.0);
    let is_first = entry.record.place == 1;
    if is_first {
        let glow = theme::ACCENT.faded(0.3);
        ui.icon(Art::Glow, snake.centre(), 1.7 * snake.width(), glow);
    }
    draw_snake_preview(entry.skin, entry.line.team, snake, ui);

    let size = snake_height.min(area.height());
    let emblems = usize::from(is_first) + usize::from(is_team);
    let mut row = area.cut_bottom(size).centred(size * emblems as f32, size);
    if let Some(team) = entry.line.team {
        draw_team_mark(team, row.cut_left(size).centre(), 0.8 * size, ui);
    }
    if is_first {
        ui.icon(Art::Crown, row.centre(), size, Color::WHITE);
    }
}

/// Nothing is stored: each petal's path is hashed from its number.
pub(super) fn draw_petals(area: Rect, ui: &mut Ui) {
    let Some(disc) = ui.sprite(Art::Disc) else {
        return;
    };
    let seconds = if ui.reduced_motion {
        0.0
    } else {
        ui.clock_seconds
    };
    for petal in 0..PETAL_COUNT {
        let [across, start, nearness] = [0, 1, 2].map(|roll| pseudo_random([petal, roll, 7]));
        let fallen =
            (f64::from(start) + seconds * f64::from(0.05 + 0.07 * nearness)).fract() as f32;
        let sway = ui.wave(0.3, across);
        let centre = area.min + area.size() * vec2(across, fallen) + vec2(14.0 * sway, 0.0);

        let size = vec2(13.0, 7.0) * (0.6 + 0.8 * nearness);
        let color = theme::FOOD_COLORS[petal as usize % theme::FOOD_COLORS.len()];
        let opacity = (6.0 * fallen.min(1.0 - fallen)).min(0.8);
        let direction = Vec2::from_angle(sway + 6.0 * start);
        ui.list
            .rotated_sprite(disc, centre, size, direction, color.faded(opacity));
    }
}
