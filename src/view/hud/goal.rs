//! The stage's goal, how near it is, and the round's clock.

use super::HudContext;
use crate::arena::{Goal, Rules, TICKS_PER_SECOND, seconds};
use crate::assets::{Msg, Translations};
use crate::draw::Rect;
use crate::game::{Mode, Phase, SnakeStatus};
use crate::gui::theme::{self, PAD};
use crate::gui::{ProgressBar, Ui};
use crate::text::{Align, Style, Text};
use crate::view::round_label;

/// The clock turns red when no more than this is left.
const HURRY_SECONDS: u32 = 10;

const VERTICAL_PADDING_POINTS: f32 = 6.0;
const TITLE_HEIGHT_POINTS: f32 = 28.0;
const CLOCK_WIDTH_POINTS: f32 = 72.0;
const COUNT_WIDTH_POINTS: f32 = 110.0;
const BAR_HEIGHT_POINTS: f32 = 8.0;

/// The stage's goal, as one line for the player.
pub fn goal_text(rules: &Rules, translations: &Translations) -> String {
    let (message, number) = match rules.goal {
        None if rules.npcs.is_some() => (Msg::GoalEndless, 0),
        None => (Msg::GoalNone, rules.population.into()),
        Some(Goal::Length(segments)) => (Msg::GoalLength, segments.into()),
        Some(Goal::Kills(kills)) => (Msg::GoalKills, kills.into()),
        Some(Goal::Score(score)) => (Msg::GoalScore, score),
        Some(Goal::Survive(seconds)) => (Msg::GoalSurvive, seconds.into()),
        Some(Goal::Lead(seconds)) => (Msg::GoalLead, seconds.into()),
        Some(Goal::LastAlive) => (Msg::GoalLastAlive, 0),
        Some(Goal::Boss) => (Msg::GoalBoss, 0),
        Some(Goal::HighestScore) => (Msg::GoalHighestScore, 0),
    };
    translations.with(message, [("n", number.into())])
}

/// A time in minutes and seconds, such as `2:05`.
pub fn format_clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Draws nothing in the lobby, or on a stage with no goal.
pub fn draw(context: &HudContext, bar: &mut ProgressBar, area: Rect, ui: &mut Ui) {
    let rules = &context.stage.rules;
    let phase = context.state.round_state.phase;
    if rules.goal.is_none() || matches!(phase, Phase::Lobby(_)) {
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
    let goal = goal_text(rules, context.looks.translations);
    ui.text(&Text::new(goal, theme::BODY.bold()), title);
    let round = context.state.round_state.round;
    if let Some(label) = round_label(round, &context.stage.options, context.looks.translations) {
        inside.min.x = ui.text(&Text::new(label, theme::NOTE), inside).max.x + PAD;
    }
    draw_progress(context, bar, inside, ui);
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

/// Draws the bar with its count. For a goal that has nothing to count, the bar shows the time.
fn draw_progress(context: &HudContext, bar: &mut ProgressBar, mut area: Rect, ui: &mut Ui) {
    let progress = context.state.round_state.progress;
    let rules = &context.stage.rules;
    let share_of = |duration| context.state.elapsed_ticks() as f32 / seconds(duration) as f32;
    let share = if context.stage.options.mode == Mode::LastStanding {
        let people = context
            .session
            .roster
            .people()
            .filter_map(|player| player.in_round);
        let alive = people.filter(|line| line.status == SnakeStatus::Alive);
        let count = context
            .looks
            .translations
            .with(Msg::AliveCount, [("n", alive.count().into())]);
        let count = Text::new(count, theme::NOTE).aligned(Align::Right);
        ui.text(&count, area.cut_right(CLOCK_WIDTH_POINTS));
        share_of(context.stage.options.round_seconds.max(1))
    } else if progress.needed > 0 {
        let count = format!("{} / {}", progress.done, progress.needed);
        ui.number(
            count,
            theme::NOTE,
            area.cut_right(COUNT_WIDTH_POINTS),
            Align::Right,
        );
        progress.done as f32 / progress.needed as f32
    } else {
        rules.time_limit_seconds.map_or(0.0, share_of)
    };

    let bar_area = area.centred(area.width(), BAR_HEIGHT_POINTS);
    bar.draw(share, theme::ACCENT, bar_area, ui);
}
