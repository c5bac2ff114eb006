//! What the round is played for, how near it is, and the round's clock.

use super::HudContext;
use crate::arena::{GoalProgress, TICKS_PER_SECOND, seconds};
use crate::assets::Msg;
use crate::draw::Rect;
use crate::game::{Gauge, Phase, SnakeStatus};
use crate::gui::theme::{self, PAD};
use crate::gui::{ProgressBar, Ui};
use crate::text::{Align, Style, Text};
use crate::view::round_label;
use crate::view::rules_text::format_clock;

/// The clock turns red when no more than this is left.
const HURRY_SECONDS: u32 = 10;

const VERTICAL_PADDING_POINTS: f32 = 6.0;
const TITLE_HEIGHT_POINTS: f32 = 28.0;
const CLOCK_WIDTH_POINTS: f32 = 72.0;
const COUNT_WIDTH_POINTS: f32 = 110.0;
const BAR_HEIGHT_POINTS: f32 = 8.0;

/// Draws nothing in the lobby, or in an endless arena.
pub fn draw(context: &HudContext, bar: &mut ProgressBar, area: Rect, ui: &mut Ui) {
    let terms = context.stage.terms();
    let phase = context.state.round_state.phase;
    if terms.is_endless || matches!(phase, Phase::Lobby(_)) {
        return;
    }

    ui.backing(area);
    let mut inside = area.inset_by(PAD, VERTICAL_PADDING_POINTS);
    let mut title = inside.cut_top(TITLE_HEIGHT_POINTS);

    draw_clock(
        context,
        theme::BODY.bold(),
        title.cut_right(CLOCK_WIDTH_POINTS),
        Align::Right,
        ui,
    );
    let goal = terms.objective.text(context.looks.translations);
    ui.text(&Text::new(goal, theme::BODY.bold()), title);
    let round = context.state.round_state.round;
    if let Some(label) = round_label(round, &context.stage.options, context.looks.translations) {
        inside.min.x = ui.text(&Text::new(label, theme::NOTE), inside).max.x + PAD;
    }
    draw_gauge(context, terms.gauge, bar, inside, ui);
}

/// Draws the time left, or the time so far if there is no limit.
pub fn draw_clock(context: &HudContext, style: Style, area: Rect, align: Align, ui: &mut Ui) {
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
    );
}

/// Draws the bar, with its count if it has one.
fn draw_gauge(
    context: &HudContext,
    gauge: Gauge,
    bar: &mut ProgressBar,
    mut area: Rect,
    ui: &mut Ui,
) {
    let share_of = |duration| context.state.elapsed_ticks() as f32 / seconds(duration) as f32;
    let share = match gauge {
        Gauge::Progress => draw_count(context.state.round_state.progress, &mut area, ui),
        Gauge::Clock => context.stage.rules.time_limit_seconds.map_or(0.0, share_of),
        Gauge::Survivors { closing_seconds } => {
            draw_alive_count(context, area.cut_right(CLOCK_WIDTH_POINTS), ui);
            share_of(closing_seconds)
        }
    };

    let bar_area = area.centred(area.width(), BAR_HEIGHT_POINTS);
    bar.draw(share, theme::ACCENT, bar_area, ui);
}

/// Cuts room for the count off `area`, once there is one, and returns the share that is done.
fn draw_count(progress: GoalProgress, area: &mut Rect, ui: &mut Ui) -> f32 {
    if progress.needed == 0 {
        return 0.0;
    }
    let count = format!("{} / {}", progress.done, progress.needed);
    ui.number(
        count,
        theme::NOTE,
        area.cut_right(COUNT_WIDTH_POINTS),
        Align::Right,
    );
    progress.done as f32 / progress.needed as f32
}

fn draw_alive_count(context: &HudContext, area: Rect, ui: &mut Ui) {
    let people = context.session.roster.people();
    let lines = people.filter_map(|player| player.in_round);
    let alive = lines.filter(|line| line.status == SnakeStatus::Alive);
    let count = [("n", alive.count().into())];
    let text = context.looks.translations.with(Msg::AliveCount, count);
    ui.text(&Text::new(text, theme::NOTE).aligned(Align::Right), area);
}
