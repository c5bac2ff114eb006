//! A stage's lessons: prompts, each of which waits until the player has done what it asks.

use crate::arena::{Angle, Input};
use crate::assets::{Lesson, LessonGoal, Msg};
use crate::client::{ActiveStage, PredictedSnake};
use crate::gui::Eased;
use crate::gui::theme::{self, CORNER_RADIUS, GAP, PAD};
use crate::input::Control;
use crate::scenes::resources::Presenter;
use crate::sound::Cue;
use crate::text::Text;
use crate::view::hud::HudRoom;
use crate::view::{Hint, KeyHint};
use glam::{Vec2, vec2};

/// This much turning or boosting counts as having done it.
const PRACTICE_TICKS: u32 = 24;
/// Aiming further than this from straight ahead counts as turning.
const MIN_TURN_DEGREES: i32 = 5;
/// This much score gained counts as having eaten.
const EATING_SCORE: u32 = 8;
/// So that a prompt can be read even if it is obeyed by chance.
const MIN_SHOWN_SECONDS: f32 = 2.5;

const MAX_PROMPT_WIDTH_POINTS: f32 = 700.0;
/// A text that would be narrower beside its hint has the hint under it.
const MIN_TEXT_WIDTH_POINTS: f32 = 300.0;

/// How far the player is through a stage's lessons. All but the index starts anew with each lesson.
#[derive(Default)]
pub struct Tutorial {
    lesson_index: usize,
    shown_seconds: f32,
    achieved: Vec<LessonGoal>,
    turning_ticks: u32,
    boosting_ticks: u32,
    lowest_score: Option<u32>,
    opacity: Eased,
}

impl Tutorial {
    /// Notes that the player has done something that a lesson may be waiting for.
    pub fn achieve(&mut self, goal: LessonGoal) {
        if !self.achieved.contains(&goal) {
            self.achieved.push(goal);
        }
    }

    /// Call once a tick.
    pub(super) fn observe_input(&mut self, input: Input, snake: &PredictedSnake) {
        let turn = snake.facing.turn_to(input.steer.heading.into());
        if turn.abs() > Angle::degrees(MIN_TURN_DEGREES) {
            self.turning_ticks = self.turning_ticks.saturating_add(1);
        }
        if self.turning_ticks >= PRACTICE_TICKS {
            self.achieve(LessonGoal::Steer);
        }

        if snake.head.is_boosting() {
            self.boosting_ticks = self.boosting_ticks.saturating_add(1);
        }
        if self.boosting_ticks >= PRACTICE_TICKS {
            self.achieve(LessonGoal::Boost);
        }

        let lowest_score = self.lowest_score.unwrap_or(snake.score).min(snake.score);
        self.lowest_score = Some(lowest_score);
        if snake.score - lowest_score >= EATING_SCORE {
            self.achieve(LessonGoal::Eat);
        }

        if input.attack {
            self.achieve(LessonGoal::Attack);
        }
    }

    /// Fades the prompt in or out, and goes on to the next lesson. Call while it can be seen.
    pub fn update(&mut self, active: &ActiveStage, presenter: &mut Presenter) {
        let Some(lesson) = lessons_of(active).get(self.lesson_index) else {
            return;
        };
        self.shown_seconds += presenter.ui.elapsed_seconds;
        let is_done =
            self.achieved.contains(&lesson.until) && self.shown_seconds > MIN_SHOWN_SECONDS;
        let opacity = self.opacity.toward((!is_done).into(), &presenter.ui);

        if is_done && opacity == 0.0 {
            *self = Tutorial {
                lesson_index: self.lesson_index + 1,
                ..Tutorial::default()
            };
            presenter.ui.play(Cue::Notice);
        }
    }

    /// Whether a lesson is left.
    pub fn has_prompt(&self, active: &ActiveStage) -> bool {
        self.lesson_index < lessons_of(active).len()
    }

    /// Draws the present lesson in the foot of `room`.
    pub fn draw(&self, active: &ActiveStage, room: &mut HudRoom, presenter: &mut Presenter) {
        let Some(lesson) = lessons_of(active).get(self.lesson_index) else {
            return;
        };
        let (style, padding) = if room.is_large {
            (theme::BODY, vec2(PAD, 1.5 * GAP))
        } else {
            (theme::SMALL, vec2(1.5 * GAP, GAP))
        };
        let text = Text::new(lesson.text.get(presenter.language()), style).wrapped();
        let hints = [hint_for(lesson.until)];
        let ui = &mut presenter.ui;
        let hint_bar = presenter
            .key_names
            .hint_bar(ui.device, presenter.translations);

        let width = MAX_PROMPT_WIDTH_POINTS.min(room.foot_width()) - 2.0 * padding.x;
        let hint_size = hint_bar.size(&hints, width, ui);
        let width_beside_hint = width - hint_size.x - GAP;
        let is_hint_beside = width_beside_hint >= MIN_TEXT_WIDTH_POINTS;
        let height = if is_hint_beside {
            ui.measure(&text, width_beside_hint).y.max(hint_size.y)
        } else {
            ui.measure(&text, width).y + hint_size.y
        };
        let area = room.take_foot(vec2(width, height) + 2.0 * padding);

        ui.faded(self.opacity.0, Vec2::ZERO, |ui| {
            ui.list
                .rounded(area, CORNER_RADIUS, theme::BACKGROUND.faded(0.84));
            ui.list
                .border(area, CORNER_RADIUS, 1.5, theme::ACCENT.faded(0.6));

            let mut inside = area.inset_by(padding.x, padding.y);
            let hint_area = if is_hint_beside {
                inside.cut_right(hint_size.x + GAP).right_part(hint_size.x)
            } else {
                inside.cut_bottom(hint_size.y).left_part(hint_size.x)
            };
            hint_bar.draw(&hints, hint_area, ui);
            ui.text(&text, inside);
        });
    }
}

/// A stage teaches only when it is played on its own terms.
fn lessons_of(active: &ActiveStage) -> &[Lesson] {
    if !active.options.mode.is_contest() && !active.options.classic {
        &active.stage.lessons
    } else {
        &[]
    }
}

/// The hint bar's entry for the control that reaches a goal.
fn hint_for(goal: LessonGoal) -> Hint {
    match goal {
        LessonGoal::Steer | LessonGoal::Eat | LessonGoal::Collect => {
            KeyHint::Steer.labelled(Msg::Steer)
        }
        LessonGoal::Boost | LessonGoal::Kill => {
            KeyHint::Control(Control::Boost).labelled(Msg::Boost)
        }
        LessonGoal::Menu => KeyHint::Control(Control::Menu).labelled(Msg::Menu),
        LessonGoal::Attack => KeyHint::Control(Control::Attack).labelled(Msg::Attack),
        LessonGoal::UseItem => KeyHint::Control(Control::Item1).labelled(Msg::HintUse),
    }
}
