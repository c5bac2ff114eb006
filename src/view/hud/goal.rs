//! The top of the HUD: the goal, how near it is, the time, and the countdown.

use super::{HudContext, hanging};
use crate::arena::{Goal, Rules, TICKS_PER_SECOND, seconds};
use crate::assets::{Msg, Translations};
use crate::draw::Rect;
use crate::gui::theme::{self, PAD};
use crate::gui::{ProgressBar, Ui};
use crate::protocol::Phase;
use crate::text::{Align, Text};
use glam::vec2;

const HURRY_SECONDS: u32 = 10;

pub fn goal_text(rules: &Rules, words: &Translations) -> String {
    let (message, target) = match rules.goal {
        None => (Msg::GoalNone, rules.population.into()),
        Some(Goal::Length(segments)) => (Msg::GoalLength, segments.into()),
        Some(Goal::Kills(kills)) => (Msg::GoalKills, kills.into()),
        Some(Goal::Score(score)) => (Msg::GoalScore, score),
        Some(Goal::Survive(span)) => (Msg::GoalSurvive, span.into()),
        Some(Goal::Lead(span)) => (Msg::GoalLead, span.into()),
        Some(Goal::LastAlive) => (Msg::GoalLastAlive, 0),
        Some(Goal::Boss) => (Msg::GoalBoss, 0),
        Some(Goal::HighestScore) => (Msg::GoalHighestScore, 0),
    };
    words.with(message, [("n", target.into())])
}

pub fn clock_time(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn draw(facts: &HudContext, bar: &mut ProgressBar, area: Rect, ui: &mut Ui) {
    let (rules, picture) = (&facts.stage.rules, facts.state);
    if rules.goal.is_none() || matches!(picture.round_state.phase, Phase::Lobby(_)) {
        return;
    }
    let plate = hanging(area, vec2(420.0, area.height()));
    ui.plate(plate);
    let mut inside = plate.inset_by(PAD, 6.0);
    let (mut top, progress) = (inside.cut_top(28.0), picture.round_state.progress);
    let ticks = rules.time_limit.map_or(picture.elapsed(), |limit| {
        (seconds(limit) + TICKS_PER_SECOND - 1).saturating_sub(picture.elapsed())
    });
    let shown = (ticks.max(0) / TICKS_PER_SECOND) as u32;
    let color = if rules.time_limit.is_some() && shown <= HURRY_SECONDS {
        theme::VERMILION
    } else {
        theme::PAPER
    };
    ui.number(
        clock_time(shown),
        theme::BODY.bold().colored(color),
        top.cut_right(72.0),
        Align::Right,
    );
    ui.text(
        &Text::new(
            goal_text(rules, facts.looks.translations),
            theme::BODY.bold(),
        ),
        top,
    );
    let share = match rules.time_limit {
        Some(limit) if progress.needed == 0 => picture.elapsed() as f32 / seconds(limit) as f32,
        _ => {
            ui.number(
                format!("{} / {}", progress.done, progress.needed),
                theme::NOTE,
                inside.cut_right(110.0),
                Align::Right,
            );
            progress.done as f32 / progress.needed.max(1) as f32
        }
    };
    bar.draw(
        share,
        theme::LANTERN,
        inside.centred(inside.width(), 8.0),
        ui,
    );
    if let Phase::Countdown(count) = picture.round_state.phase {
        let centre = ui.screen.centre() - vec2(0.0, 150.0);
        ui.list.disc(centre, 64.0, theme::NIGHT.faded(0.75));
        ui.list.arc(centre, 64.0, 4.0, 1.0, theme::LANTERN);
        ui.number(
            count,
            theme::DISPLAY.colored(theme::LANTERN),
            Rect::around(centre, vec2(160.0, 128.0)),
            Align::Centre,
        );
    }
}
