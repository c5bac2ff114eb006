//! A stage's lessons: prompts, each of which waits until the player has done what it asks.

use crate::arena::{Angle, Input, Rules};
use crate::assets::{Lesson, LessonGoal, Msg};
use crate::client::{ActiveStage, PredictedSnake};
use crate::draw::Rect;

use crate::gui::theme::{self, CORNER_RADIUS, LINE_HEIGHT, PAD};
use crate::gui::{Eased, Ui};
use crate::input::Control;
use crate::scenes::resources::Presenter;
use crate::sound::Cue;
use crate::text::Text;
use crate::view::hud::split::BOTTOM_ROW_HEIGHT_POINTS;
use crate::view::{Hint, KeyHint};
use glam::Vec2;

/// This much turning or boosting counts as having done it.
const PRACTICE_TICKS: u32 = 24;
/// Aiming further than this from straight ahead counts as turning.
const MIN_TURN_DEGREES: i32 = 5;
/// This much score gained counts as having eaten.
const EATING_SCORE: u32 = 8;
/// So that a prompt can be read even if it is obeyed by chance.
const MIN_SHOWN_SECONDS: f32 = 2.5;

const PROMPT_WIDTH: f32 = 700.0;
/// In one seat's part of the window, this keeps the prompt clear of the shared map.
const PART_SIDE_MARGIN: f32 = 80.0;
const HINT_WIDTH: f32 = 200.0;
const VERTICAL_PADDING: f32 = 12.0;
/// From the prompt to the bottom of the screen, with and without the HUD's item slots between.
const MARGIN_ABOVE_SLOTS: f32 = 152.0;
const MARGIN_WITHOUT_SLOTS: f32 = 48.0;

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
    /// `None` while there is no lesson to show.
    prompt: Option<LessonPrompt>,
}

/// A lesson, laid out for this frame.
struct LessonPrompt {
    text: Text,
    goal: LessonGoal,
    /// Zero if the device in use has no key or button to name.
    hint_width: f32,
    area: Rect,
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
        } else {
            self.prompt = Some(LessonPrompt::lay_out(lesson, &active.rules, presenter));
        }
    }

    /// How far up from the bottom of the screen the prompt reaches, in points.
    pub(super) fn prompt_height(&self, ui: &Ui) -> f32 {
        match &self.prompt {
            Some(prompt) => self.opacity.0 * (ui.screen.max.y - prompt.area.min.y),
            None => 0.0,
        }
    }

    pub fn has_prompt(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn draw(&self, presenter: &mut Presenter) {
        let Some(prompt) = &self.prompt else {
            return;
        };
        let ui = &mut presenter.ui;
        let hint_bar = presenter
            .key_names
            .hint_bar(ui.device, presenter.translations);
        ui.faded(self.opacity.0, Vec2::ZERO, |ui| {
            ui.list
                .rounded(prompt.area, CORNER_RADIUS, theme::BACKGROUND.faded(0.72));
            ui.list
                .border(prompt.area, CORNER_RADIUS, 1.5, theme::ACCENT.faded(0.6));

            let mut inside = prompt.area.inset_by(PAD, VERTICAL_PADDING);
            let hint_area = inside.cut_right(prompt.hint_width);
            let hint_area = hint_area.centred(prompt.hint_width, LINE_HEIGHT);
            hint_bar.draw(&[hint_for(prompt.goal)], hint_area, ui);
            ui.paragraph(&prompt.text, &mut inside);
        });
    }
}

impl LessonPrompt {
    fn lay_out(lesson: &Lesson, rules: &Rules, presenter: &mut Presenter) -> LessonPrompt {
        let is_compact = presenter.ui.is_compact();
        let style = if is_compact {
            theme::SMALL
        } else {
            theme::BODY
        };
        let text = Text::new(lesson.text.get(presenter.language()), style).wrapped();
        let key_hint = hint_for(lesson.until).key;
        let has_hint = presenter.hint_bar().label(key_hint).is_some();
        let hint_width = if has_hint { HINT_WIDTH } else { 0.0 };

        let ui = &mut presenter.ui;
        let width = PROMPT_WIDTH.min(ui.screen.width() - 2.0 * PART_SIDE_MARGIN);
        let text_width = width - hint_width - 2.0 * PAD;
        let height = ui.measure(&text, text_width).y + 2.0 * VERTICAL_PADDING;

        let hud_has_slots = rules.venom || rules.items > 0;
        let margin = if is_compact && hud_has_slots {
            BOTTOM_ROW_HEIGHT_POINTS + theme::GAP
        } else if is_compact {
            PAD
        } else if hud_has_slots {
            MARGIN_ABOVE_SLOTS
        } else {
            MARGIN_WITHOUT_SLOTS
        };
        let mut column = ui.screen.centred(width, ui.screen.height());
        column.cut_bottom(margin);
        LessonPrompt {
            text,
            goal: lesson.until,
            hint_width,
            area: column.cut_bottom(height),
        }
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
