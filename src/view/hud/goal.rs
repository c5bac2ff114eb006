//! What the round is played for, how near it is, and the round's clock.

use super::{HudContext, team_scores};
use crate::arena::{TICKS_PER_SECOND, seconds};
use crate::assets::Msg;
use crate::draw::Rect;
use crate::game::{Gauge, Phase, RaceProgress, SnakeStatus};
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::gui::{ProgressBar, Ui};
use crate::text::{Align, Style, Text};
use crate::view::rules_text::format_clock;
use crate::view::{line_height, race_text, round_label};
use glam::{Vec2, vec2};

/// The clock turns red when no more than this is left.
const HURRY_SECONDS: u32 = 10;

/// A narrower goal has smaller text, and its clock on the second line.
const MIN_LARGE_WIDTH_POINTS: f32 = 400.0;
const LARGE_PADDING_POINTS: Vec2 = vec2(PAD, 5.0);
const SMALL_PADDING_POINTS: Vec2 = vec2(10.0, 3.0);
/// The round's number gives way to a shorter bar than this.
const MIN_BAR_WIDTH_POINTS: f32 = 40.0;
const BAR_HEIGHT_POINTS: f32 = 8.0;

pub fn draw(context: &HudContext, bar: &mut ProgressBar, area: Rect, ui: &mut Ui) {
    let translations = context.looks.translations;
    let is_large = area.width() >= MIN_LARGE_WIDTH_POINTS;
    let (style, padding) = if is_large {
        (theme::BODY.bold(), LARGE_PADDING_POINTS)
    } else {
        (theme::SMALL.bold(), SMALL_PADDING_POINTS)
    };
    ui.backing(area);
    let mut title = area.inset_by(padding.x, padding.y);
    let mut gauge = title.cut_bottom(LINE_HEIGHT.max(title.height() - line_height(style)));

    let clock_line = if is_large { &mut title } else { &mut gauge };
    let clock = draw_clock(context, style, *clock_line, Align::Right, ui);
    clock_line.max.x = clock.min.x - GAP;
    if !is_large && team_scores::has_teams_in_goal(context.stage) {
        team_scores::draw(context, title.inset_by(-GAP, 0.0), ui);
    } else {
        let goal = context.stage.terms().objective.text(translations);
        ui.text(&Text::new(goal, style).elided(), title);
    }

    let share = draw_count(context, &mut gauge, ui);
    let round = context.state.round_state.round;
    if let Some(label) = round_label(round, &context.stage.options, translations) {
        let label = Text::new(label, theme::NOTE);
        if ui.measure(&label, f32::MAX).x + GAP + MIN_BAR_WIDTH_POINTS <= gauge.width() {
            gauge.min.x = ui.text(&label, gauge).max.x + GAP;
        }
    }
    let bar_area = gauge.centred(gauge.width(), BAR_HEIGHT_POINTS);
    if bar_area.width() >= BAR_HEIGHT_POINTS {
        bar.draw(share, theme::ACCENT, bar_area, ui);
    }
}

/// Draws the time left, or the time so far if there is no limit. Returns what it covers.
pub fn draw_clock(
    context: &HudContext,
    style: Style,
    area: Rect,
    align: Align,
    ui: &mut Ui,
) -> Rect {
    let time_limit = context.stage.rules.time_limit_seconds;
    let elapsed_ticks = context.state.elapsed_ticks();
    let ticks = match time_limit {
        // Rounded up to a second, so that the clock shows zero only when the time is over.
        Some(limit) => (seconds(limit) + TICKS_PER_SECOND - 1).saturating_sub(elapsed_ticks),
        None => elapsed_ticks,
    };
    let shown_seconds = (ticks.max(0) / TICKS_PER_SECOND) as u32;

    let color = if time_limit.is_some() && shown_seconds <= HURRY_SECONDS {
        theme::DANGER
    } else {
        theme::TEXT
    };
    ui.number(
        format_clock(shown_seconds),
        style.colored(color),
        area,
        align,
    )
}

/// Draws the gauge's count, if it has one, and cuts that off the right of `line`. Returns the share
/// of the gauge that is done.
fn draw_count(context: &HudContext, line: &mut Rect, ui: &mut Ui) -> f32 {
    let share_of = |duration| context.state.elapsed_ticks() as f32 / seconds(duration) as f32;
    let progress = context.state.round_state.progress;
    let (covered, share) = match context.stage.terms().gauge {
        Gauge::Progress if progress.needed == 0 => return 0.0,
        Gauge::Clock => return context.stage.rules.time_limit_seconds.map_or(0.0, share_of),
        Gauge::Progress => {
            let count = format!("{} / {}", progress.done, progress.needed);
            let covered = ui.number(count, theme::NOTE, *line, Align::Right);
            (covered, progress.done as f32 / progress.needed as f32)
        }
        Gauge::Course => draw_race_count(context, *line, ui),
        Gauge::Survivors { closing_seconds } => {
            let covered = draw_alive_count(context, *line, ui);
            (covered, share_of(closing_seconds))
        }
    };
    line.max.x = covered.min.x - GAP;
    share
}

/// Draws how far the player is, or the seconds that are left once someone has finished. Returns what
/// that covers, and the share of the way.
fn draw_race_count(context: &HudContext, area: Rect, ui: &mut Ui) -> (Rect, f32) {
    let subject = context
        .state
        .subject()
        .and_then(|snake| snake.owner.player());
    let player = context
        .session
        .roster
        .player(subject.unwrap_or(context.session.me));
    let race = player.and_then(|player| player.in_round?.performance.race);
    let share = f32::from(race.map_or(0, RaceProgress::percent)) / 100.0;

    let closing = context.state.round_state.progress;
    if closing.needed == 0 || context.state.round_state.phase != Phase::Running {
        return (
            ui.number(race_text(race), theme::NOTE, area, Align::Right),
            share,
        );
    }
    let words = context
        .looks
        .translations
        .with(Msg::RaceEndsIn, [("n", closing.done.into())]);
    let text = Text::new(words, theme::SMALL.colored(theme::ACCENT));
    (ui.text(&text.aligned(Align::Right), area), share)
}

fn draw_alive_count(context: &HudContext, area: Rect, ui: &mut Ui) -> Rect {
    let people = context.session.roster.people();
    let lines = people.filter_map(|player| player.in_round);
    let alive = lines.filter(|line| line.status == SnakeStatus::Alive);
    let count = [("n", alive.count().into())];
    let text = context.looks.translations.with(Msg::AliveCount, count);
    ui.text(&Text::new(text, theme::NOTE).aligned(Align::Right), area)
}
