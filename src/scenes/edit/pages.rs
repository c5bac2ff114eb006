//! The rows of each page of the editor's panel.

use super::action::{EditorAction, EditorPage, TypedValue};
use super::labels;
use crate::arena::{Item, TeamCount};
use crate::assets::stage_limits::{MAX_ROCK_RADIUS, MIN_ROCK_RADIUS};
use crate::assets::{GoalKind, Language, Msg, Stage};
use crate::draw::Hsv;
use crate::editor::{
    Brush, ColorKey, FlagKey, NumberKey, ParKind, StageEdit, Symmetry, TextKey, Tool,
};
use crate::game::Objective;
use crate::gui::{
    Button, ButtonLook, Chooser, Component, Form, Mapped, Note, Slider, Stepper, StepperAnswer,
    Toggle, ValueRow, theme,
};
use crate::scenes::resources::Presenter;
use crate::text::Text;
use std::convert::identity;
use strum::VariantArray;

pub const BRUSH_RADIUS_STEP: i32 = 10;
const BUTTONS_PER_ROW: usize = 3;

/// Which page is open, and what it has selected.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct PageSelection {
    pub page: EditorPage,
    pub color: ColorKey,
    /// What the sliders show. A grey has no hue of its own to go back to.
    pub mixed: Hsv,
    pub lesson: usize,
}

type EditorForm = Form<EditorAction>;

/// What the rows are made from.
pub struct PageBuilder<'a> {
    pub stage: &'a Stage,
    pub brush: Brush,
    pub selection: PageSelection,
    pub presenter: &'a Presenter<'a>,
}

impl PageBuilder<'_> {
    pub fn add_rows(&self, form: EditorForm) -> EditorForm {
        match self.selection.page {
            EditorPage::Draw => self.draw_page(form),
            EditorPage::Field => self.field_page(form),
            EditorPage::Snakes => self.snakes_page(form),
            EditorPage::Food => self.food_page(form),
            EditorPage::Boss => self.boss_page(form),
            EditorPage::Goal => self.goal_page(form),
            EditorPage::Look => self.look_page(form),
            EditorPage::Texts => {
                let keys = [TextKey::Name, TextKey::About, TextKey::Ending];
                keys.into_iter()
                    .fold(form, |form, key| self.text(form, key))
            }
            EditorPage::Lessons => self.lessons_page(form),
        }
    }

    pub fn button(&self, label: Msg, action: EditorAction) -> Button<EditorAction> {
        Button::sized(self.label(label), action, true)
    }

    fn draw_page(&self, form: EditorForm) -> EditorForm {
        let brush = self.brush;
        let tools = Tool::VARIANTS.iter().map(|&tool| {
            let (name, _) = labels::tool_messages(tool);
            self.choice_button(name, tool == brush.tool, EditorAction::PickTool(tool))
        });
        let (_, how) = labels::tool_messages(brush.tool);

        let radii = MIN_ROCK_RADIUS..=MAX_ROCK_RADIUS;
        let size = Slider::new(
            self.label(Msg::BrushSize),
            radii,
            BRUSH_RADIUS_STEP,
            brush.radius,
            identity,
        );
        let turn_options = Symmetry::TURN_CHOICES.map(|turns| match turns {
            1 => (self.label(Msg::None), turns),
            _ => (format!("× {turns}"), turns),
        });
        let turns = Chooser::new(
            self.label(Msg::BrushTurns),
            turn_options,
            &brush.symmetry.turns,
            identity,
        );
        let mirrors = Toggle::new(
            self.label(Msg::BrushMirrors),
            brush.symmetry.mirrors,
            identity,
        );
        let snaps = Toggle::new(self.label(Msg::BrushSnaps), brush.snaps_to_grid, identity);

        let repeat_all = StageEdit::AddRocks(self.stage.rules.rocks.clone(), brush.symmetry);
        let repeat_all = self.button(Msg::RepeatRocks, EditorAction::Edit(repeat_all));
        in_rows(form, tools)
            .row(Note::new(self.label(how), 2))
            .row(self.for_brush(size, |brush, radius| brush.radius = radius))
            .row(self.for_brush(turns, |brush, turns| brush.symmetry.turns = turns))
            .row(self.for_brush(mirrors, |brush, is_on| brush.symmetry.mirrors = is_on))
            .row(self.for_brush(snaps, |brush, is_on| brush.snaps_to_grid = is_on))
            .row(repeat_all.with_look(available(brush.symmetry != Symmetry::NONE)))
            .beside(self.button(Msg::WholeField, EditorAction::ShowWholeField))
    }

    fn field_page(&self, form: EditorForm) -> EditorForm {
        let brush = self.brush;
        let counts = TeamCount::VARIANTS
            .iter()
            .map(|&count| ((count as u8).to_string(), count));
        let count = Chooser::new(self.label(Msg::Teams), counts, &brush.team_count, identity);

        let rules = self.stage.rules.clone();
        let has_starts = !rules.starts.for_count(brush.team_count).is_empty();
        let label = [("n", (brush.team_count as u8).into())];
        let label = self.presenter.translations.with(Msg::EditStarts, label);
        let starts = Mapped::new(Toggle::new(label, has_starts, identity), move |is_on| {
            EditorAction::Edit(brush.starts_edit(is_on, &rules))
        });

        let form = self
            .numbers(form, &[NumberKey::Radius])
            .row(self.flag(FlagKey::Shrink));
        self.numbers(
            form,
            &[
                NumberKey::ShrinkTo,
                NumberKey::ShrinkAfter,
                NumberKey::ShrinkSeconds,
            ],
        )
        .row(self.for_brush(count, |brush, count| brush.team_count = count))
        .row(starts)
        .row(Note::new(self.label(Msg::FieldHow), 2))
    }

    fn snakes_page(&self, form: EditorForm) -> EditorForm {
        let keys = [
            NumberKey::Population,
            NumberKey::Grazers,
            NumberKey::Scavengers,
            NumberKey::Hunters,
            NumberKey::LeastSegments,
            NumberKey::MostSegments,
        ];
        self.numbers(form, &keys)
            .row(self.flag(FlagKey::Respawn))
            .row(self.flag(FlagKey::Venom))
    }

    fn food_page(&self, form: EditorForm) -> EditorForm {
        let kinds = Item::VARIANTS.iter().map(|&item| {
            let key = FlagKey::ItemKind(item);
            let is_on = key.get(&self.stage.rules);
            let flip = EditorAction::Edit(StageEdit::SetFlag(key, !is_on));
            self.choice_button(labels::flag_name(key), is_on, flip)
        });

        let form = self
            .numbers(form, &[NumberKey::Pellets])
            .row(self.flag(FlagKey::Refill));
        let form = self.numbers(form, &[NumberKey::Prey, NumberKey::Items]);
        in_rows(
            form.row(Note::new(self.label(Msg::EditItemKinds), 1)),
            kinds,
        )
    }

    fn boss_page(&self, form: EditorForm) -> EditorForm {
        let keys = [
            NumberKey::BossSegments,
            NumberKey::BossLives,
            NumberKey::BossEscort,
        ];
        self.numbers(form.row(self.flag(FlagKey::Boss)), &keys)
    }

    fn goal_page(&self, form: EditorForm) -> EditorForm {
        let rules = &self.stage.rules;
        let kind = rules.goal.map(GoalKind::of);
        let form = form
            .row(self.optional_chooser(Msg::PageGoal, labels::goal_name, kind, StageEdit::SetGoal))
            .row(Note::new(
                Objective::of_stage(rules).text(&self.presenter.translations),
                1,
            ));
        if kind.is_none() {
            return form;
        }

        let par = self.stage.par.map(ParKind::of);
        let par = self.optional_chooser(Msg::EditPar, labels::par_name, par, StageEdit::SetPar);
        let form = self
            .numbers(form, &[NumberKey::GoalTarget])
            .row(self.flag(FlagKey::TimeLimit));
        let form = self.numbers(form, &[NumberKey::TimeLimit]).row(par);
        self.numbers(
            form,
            &[NumberKey::ParForTwoStars, NumberKey::ParForThreeStars],
        )
    }

    fn look_page(&self, form: EditorForm) -> EditorForm {
        let PageSelection {
            color: shown,
            mixed,
            ..
        } = self.selection;
        let palette = self.stage.palette;
        let keys = ColorKey::VARIANTS.iter().map(|&key| {
            self.choice_button(
                labels::color_name(key),
                key == shown,
                EditorAction::ShowColor(key),
            )
        });

        let color = shown.get(palette);
        let code = ValueRow::new(
            self.label(labels::color_name(shown)),
            Text::new(color.css(), theme::BODY),
            EditorAction::Type(TypedValue::Color(shown)),
        );
        let slider = |label, max, value, mix: fn(Hsv, i32) -> Hsv| {
            let slider = Slider::new(self.label(label), 0..=max, 1, value, identity);
            Mapped::new(slider, move |value| {
                EditorAction::MixColor(mix(mixed, value))
            })
        };
        let set_motif = |motif| EditorAction::Edit(StageEdit::SetMotif(motif));

        in_rows(form, keys)
            .row(code.with_swatch(color))
            .row(slider(Msg::EditHue, 359, mixed.hue, |old, hue| Hsv {
                hue,
                ..old
            }))
            .row(slider(
                Msg::EditSaturation,
                100,
                mixed.saturation,
                |old, saturation| Hsv { saturation, ..old },
            ))
            .row(slider(
                Msg::EditBrightness,
                100,
                mixed.brightness,
                |old, brightness| Hsv { brightness, ..old },
            ))
            .row(self.presenter.chooser(
                Msg::EditMotif,
                labels::motif_name,
                palette.motif,
                set_motif,
            ))
    }

    fn lessons_page(&self, form: EditorForm) -> EditorForm {
        let index = self.selection.lesson;
        let count = self.stage.lessons.len();
        let form = form
            .row(Note::new(self.label(Msg::LessonsHow), 2))
            .row(self.button(Msg::AddLesson, EditorAction::Edit(StageEdit::AddLesson)));
        let Some(lesson) = self.stage.lessons.get(index) else {
            return form;
        };

        let numbers = (0..count).map(|index| (format!("{} / {count}", index + 1), index));
        let until = self.presenter.chooser(
            Msg::EditUntil,
            labels::lesson_goal_name,
            lesson.until,
            identity,
        );
        let form = form
            .beside(self.button(
                Msg::RemoveLesson,
                EditorAction::Edit(StageEdit::RemoveLesson(index)),
            ))
            .row(Chooser::new(
                self.label(Msg::EditLesson),
                numbers,
                &index,
                EditorAction::ShowLesson,
            ))
            .row(Mapped::new(until, move |until| {
                EditorAction::Edit(StageEdit::SetLessonGoal(index, until))
            }));
        self.text(form, TextKey::Lesson(index))
    }

    fn label(&self, message: Msg) -> String {
        self.presenter.translate(message)
    }

    fn choice_button(
        &self,
        label: Msg,
        is_selected: bool,
        action: EditorAction,
    ) -> Button<EditorAction> {
        let look = if is_selected {
            ButtonLook::Selected
        } else {
            ButtonLook::Plain
        };
        self.button(label, action).with_look(look)
    }

    /// A component whose answer `change` makes to the brush.
    fn for_brush<T: 'static>(
        &self,
        component: impl Component<T> + 'static,
        change: fn(&mut Brush, T),
    ) -> Mapped<T, EditorAction> {
        let before = self.brush;
        Mapped::new(component, move |value| {
            let mut brush = before;
            change(&mut brush, value);
            EditorAction::SetBrush(brush)
        })
    }

    /// Adds a row for each of these numbers that the stage has.
    fn numbers(&self, mut form: EditorForm, keys: &[NumberKey]) -> EditorForm {
        for &key in keys {
            let Some(value) = key.get(self.stage) else {
                continue;
            };
            let stepper = Stepper::new(
                self.label(labels::number_name(key)),
                key.limits(self.stage),
                value,
            );
            form = form.row(Mapped::new(stepper, move |answer| match answer {
                StepperAnswer::Changed(value) => {
                    EditorAction::Edit(StageEdit::SetNumber(key, value))
                }
                StepperAnswer::WantsTyping => EditorAction::Type(TypedValue::Number(key)),
            }));
        }
        form
    }

    fn flag(&self, key: FlagKey) -> Mapped<bool, EditorAction> {
        let toggle = Toggle::new(
            self.label(labels::flag_name(key)),
            key.get(&self.stage.rules),
            identity,
        );
        Mapped::new(toggle, move |is_on| {
            EditorAction::Edit(StageEdit::SetFlag(key, is_on))
        })
    }

    /// Adds a row for a text, and one for its translation.
    fn text(&self, form: EditorForm, key: TextKey) -> EditorForm {
        let text = key.get(self.stage);
        let shown = |value: &str, is_given: bool, otherwise| {
            if is_given {
                Text::new(
                    value.replace('\n', " "),
                    theme::SMALL.colored(theme::ACCENT),
                )
            } else {
                self.presenter.text(otherwise, theme::NOTE)
            }
        };
        let typing = |language| EditorAction::Type(TypedValue::Text(key, language));

        let main = shown(&text.en, !text.en.is_empty(), Msg::None);
        let japanese = shown(&text.ja, text.ja != text.en, Msg::SameText);
        form.row(ValueRow::new(
            self.label(labels::text_name(key)),
            main,
            typing(Language::En),
        ))
        .row(ValueRow::new(
            self.label(Msg::InJapanese),
            japanese,
            typing(Language::Ja),
        ))
    }

    /// A chooser among none and each of an enum's variants.
    fn optional_chooser<T: VariantArray + Copy + PartialEq + 'static>(
        &self,
        label: Msg,
        name: fn(T) -> Msg,
        chosen: Option<T>,
        edit: fn(Option<T>) -> StageEdit,
    ) -> Mapped<StageEdit, EditorAction> {
        let variants = T::VARIANTS
            .iter()
            .map(|&one| (self.label(name(one)), Some(one)));
        let options = [(self.label(Msg::None), None)].into_iter().chain(variants);
        Mapped::new(
            Chooser::new(self.label(label), options, &chosen, edit),
            EditorAction::Edit,
        )
    }
}

pub fn available(is_available: bool) -> ButtonLook {
    if is_available {
        ButtonLook::Plain
    } else {
        ButtonLook::Idle
    }
}

fn in_rows(
    mut form: EditorForm,
    buttons: impl Iterator<Item = Button<EditorAction>>,
) -> EditorForm {
    for (index, button) in buttons.enumerate() {
        form = if index.is_multiple_of(BUTTONS_PER_ROW) {
            form.row(button)
        } else {
            form.beside(button)
        };
    }
    form
}
