//! A stage's prompts, each of which waits until the player has done what it asks.

use crate::arena::{Angle, Input};
use crate::assets::{Lesson, LessonGoal, Msg};
use crate::client::PredictedSnake;
use crate::gui::Eased;
use crate::gui::theme::{self, PAD};
use crate::input::Control;
use crate::scenes::root::RootNode;
use crate::sound::Cue;
use crate::text::Text;
use crate::view::KeyHint;
use glam::Vec2;

/// Ticks of turning or boosting, and food eaten, that count as having done it.
const PRACTICE: u32 = 24;
const MOUTHFULS: u32 = 8;
/// In seconds, so that a prompt can be read even if it is obeyed by chance.
const LEAST_SHOWN: f32 = 2.5;
const WIDTH: f32 = 700.0;
const HINT_WIDTH: f32 = 200.0;

#[derive(Default)]
pub struct Tutor {
    lesson: usize,
    shown_for: f32,
    /// Since this lesson began.
    done: Vec<LessonGoal>,
    turning: u32,
    boosting: u32,
    first_score: Option<u32>,
    presence: Eased,
}

impl Tutor {
    pub fn note(&mut self, deed: LessonGoal) {
        if !self.done.contains(&deed) {
            self.done.push(deed);
        }
    }

    /// Call once a tick.
    pub fn watch_input(&mut self, input: Input, own: &PredictedSnake) {
        self.turning += u32::from(
            self.turning < PRACTICE
                && own.facing.turn_to(input.steer.heading.into()).abs() > Angle::degrees(5),
        );
        self.boosting += u32::from(self.boosting < PRACTICE && own.head.is_boosting());
        let first_score = *self.first_score.insert(
            self.first_score
                .map_or(own.score, |first| first.min(own.score)),
        );
        let signs = [
            (LessonGoal::Steer, self.turning == PRACTICE),
            (LessonGoal::Boost, self.boosting == PRACTICE),
            (LessonGoal::Eat, own.score - first_score >= MOUTHFULS),
            (LessonGoal::Attack, input.attack),
        ];
        signs
            .into_iter()
            .filter(|&(_, done)| done)
            .for_each(|(deed, _)| self.note(deed));
    }

    /// Returns how far up from the screen's foot the prompt reaches.
    pub fn draw(&mut self, lessons: &[Lesson], above_bag: bool, root: &mut RootNode) -> f32 {
        let Some(lesson) = lessons.get(self.lesson) else {
            return 0.0;
        };
        self.shown_for += root.ui.elapsed;
        let is_learnt = self.done.contains(&lesson.until) && self.shown_for > LEAST_SHOWN;
        let presence = self.presence.toward((!is_learnt).into(), &root.ui);
        if is_learnt && presence == 0.0 {
            *self = Tutor {
                lesson: self.lesson + 1,
                ..Tutor::default()
            };
            root.ui.play(Cue::Notice);
            return 0.0;
        }
        let hint = match lesson.until {
            LessonGoal::Steer | LessonGoal::Eat | LessonGoal::Collect => {
                (KeyHint::Steer, Msg::Steer)
            }
            LessonGoal::Boost | LessonGoal::Kill => (KeyHint::Control(Control::Boost), Msg::Boost),
            LessonGoal::Menu => (KeyHint::Control(Control::Menu), Msg::Menu),
            LessonGoal::Attack => (KeyHint::Control(Control::Attack), Msg::Attack),
            LessonGoal::UseItem => (KeyHint::Control(Control::Item1), Msg::HintUse),
        };
        let (legend, ui) = root.legend();
        let text = Text::new(lesson.text.get(legend.translations.language), theme::BODY).wrapped();
        let hint_width = if legend.label(hint.0).is_some() {
            HINT_WIDTH
        } else {
            0.0
        };
        let height = ui.measure(&text, WIDTH - hint_width - 2.0 * PAD).y + 2.0 * 12.0;
        let mut area = ui.screen.centred(WIDTH, ui.screen.height());
        area.cut_bottom(if above_bag { 152.0 } else { 48.0 });
        let plate = area.cut_bottom(height);
        ui.faded(presence, Vec2::ZERO, |ui| {
            ui.list
                .rounded(plate, theme::CORNER, theme::NIGHT.faded(0.72));
            ui.list
                .border(plate, theme::CORNER, 1.5, theme::LANTERN.faded(0.6));
            let mut inside = plate.inset_by(PAD, 12.0);
            legend.draw(
                &[hint],
                inside
                    .cut_right(hint_width)
                    .centred(hint_width, theme::LINE_HEIGHT),
                ui,
            );
            ui.paragraph(&text, &mut inside);
        });
        presence * (ui.screen.max.y - plate.min.y)
    }
}
