//! The first three of a series on their steps, under falling petals.

use super::table_entry::TableEntry;
use crate::assets::{Art, FoodHue};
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

/// A podium that is smaller either way has small letters. In multiples of their size.
const MIN_ROOMY_SIZE_EMS: Vec2 = vec2(22.0, 18.0);

const MAX_PETALS: i32 = 70;
/// There is one petal to this much of the area.
const SQUARE_POINTS_PER_PETAL: f32 = 3000.0;

/// One of the first three, with the result to write on their step.
pub(super) struct Medallist<'a> {
    pub entry: &'a TableEntry,
    pub result: String,
    /// Of a team.
    pub members: Vec<String>,
}

/// The letters of a podium.
#[derive(Clone, Copy)]
struct PodiumStyles {
    /// For the medals' numbers, and a team's name.
    large: Style,
    /// For the results, and a person's name.
    plain: Style,
    /// For a team's members.
    small: Style,
    /// The space around what is written on a step.
    padding: f32,
}

impl PodiumStyles {
    fn new(distance: ViewingDistance, area: Rect) -> PodiumStyles {
        let small = distance.small();
        let min_roomy_size = MIN_ROOMY_SIZE_EMS * f32::from(small.size);
        if area.size().cmplt(min_roomy_size).any() {
            return PodiumStyles {
                large: small.bold(),
                plain: small.bold(),
                small,
                padding: 0.0,
            };
        }
        PodiumStyles {
            large: distance.lead(),
            plain: distance.body().bold(),
            small,
            padding: GAP,
        }
    }

    fn medal_radius(self) -> f32 {
        MEDAL_RADIUS_EMS * f32::from(self.large.size)
    }

    /// That of a step which just holds its medal and its result.
    fn min_step_height(self) -> f32 {
        GAP + self.padding + 2.0 * self.medal_radius() + line_height(self.plain)
    }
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
    let styles = PodiumStyles::new(distance, area);
    let width = MAX_STEP_WIDTH_POINTS * standing.len() as f32;
    let columns = area
        .centred(width, area.height())
        .columns(standing.len(), styles.padding.max(GAP / 2.0));

    for (medallist, mut column) in standing.into_iter().zip(columns) {
        // Equals stand equally high.
        let medal = usize::from(medallist.entry.record.place.clamp(1, 3) - 1);
        let steps_below = (STEP_SHARES.len() - 1 - medal) as f32;
        let share = area.height() * TALLEST_STEP_SHARE * STEP_SHARES[medal];
        let height = share.max(styles.min_step_height() + steps_below * GAP);
        let eased = risen * (2.0 - risen);
        let drop = vec2(0.0, 0.4 * height * (1.0 - eased));
        ui.faded(eased, drop, |ui| {
            let step = column.cut_bottom(height);
            draw_step(medallist, MEDAL_COLORS[medal], styles, step, ui);
            draw_winner(medallist.entry, styles, column, ui);
        });
    }
}

fn draw_step(medallist: &Medallist, color: Color, styles: PodiumStyles, step: Rect, ui: &mut Ui) {
    let top = theme::RAISED.mix(color, 0.34);
    ui.list
        .gradient(step, [top, top, theme::PANEL, theme::PANEL]);
    let thickness = (GAP + styles.padding) / 2.0;
    let ledge = Rect::at(step.min, vec2(step.width(), thickness));
    ui.list.rounded(
        ledge.inset_by(-thickness / 4.0, 0.0),
        thickness / 2.0,
        color,
    );

    let mut face = step.inset_by(styles.padding, 0.0);
    face.cut_top(GAP + styles.padding);
    let number_style = styles.large.colored(theme::BACKGROUND);
    let radius = styles.medal_radius();
    let medal = face.cut_top(2.0 * radius);
    ui.list.disc(medal.centre(), radius, color);
    ui.number(
        medallist.entry.record.place,
        number_style,
        medal,
        Align::Centre,
    );

    let style = styles.plain;
    let result = Text::new(medallist.result.as_str(), style).centred();
    ui.text(
        &result.elided(),
        face.cut_top(line_height(style) + styles.padding / 2.0),
    );
    draw_members(&medallist.members, styles.small, face, ui);
}

/// As many of a team's names as there is room for.
fn draw_members(names: &[String], style: Style, mut area: Rect, ui: &mut Ui) {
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
fn draw_winner(entry: &TableEntry, styles: PodiumStyles, mut area: Rect, ui: &mut Ui) {
    let is_team = entry.line.team.is_some();
    let style = if is_team { styles.large } else { styles.plain };
    let name = Text::new(entry.line.name.as_str(), style.colored(entry.line.color));
    let line = area.cut_bottom(line_height(style) + styles.padding);
    ui.text(&name.centred().elided(), line);

    let snake_height = (0.34 * area.width()).min(0.55 * area.height());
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
    let count = (area.size().element_product() / SQUARE_POINTS_PER_PETAL) as i32;
    for petal in 0..count.min(MAX_PETALS) {
        let [across, start, nearness] = [0, 1, 2].map(|roll| pseudo_random([petal, roll, 7]));
        let fallen =
            (f64::from(start) + seconds * f64::from(0.05 + 0.07 * nearness)).fract() as f32;
        let sway = ui.wave(0.3, across);
        let centre = area.min + area.size() * vec2(across, fallen) + vec2(14.0 * sway, 0.0);

        let size = vec2(13.0, 7.0) * (0.6 + 0.8 * nearness);
        let color = FoodHue::numbered(petal as u8).color();
        let opacity = (6.0 * fallen.min(1.0 - fallen)).min(0.8);
        let direction = Vec2::from_angle(sway + 6.0 * start);
        ui.list
            .rotated_sprite(disc, centre, size, direction, color.faded(opacity));
    }
}
