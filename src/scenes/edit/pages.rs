//! The rows of each page of the editor's panel.

use super::action::{EditorAction, EditorPage, TypedValue};
use super::labels;
use crate::arena::{Item, TeamCount, Twist};
use crate::assets::{GoalKind, Language, Msg};
use crate::draw::{Color, Hsv};
use crate::editor::{
    Brush, ColorKey, EditSession, FlagKey, NumberKey, ParKind, StageEdit, TextKey,
};
use crate::game::Objective;
use crate::gui::{
    Button, ButtonLook, Chooser, Note, Rows, Slider, Stepper, StepperAnswer, Toggle, ValueRow,
    theme,
};
use crate::scenes::resources::Presenter;
use crate::text::Text;
use strum::VariantArray;

pub const BUTTONS_PER_ROW: usize = 3;

/// Which page is open, and what it has selected.
#[derive(Clone, Copy, Default)]
pub struct PageSelection {
    pub page: EditorPage,
    pub color: ColorKey,
    /// The colour that was mixed last. A grey has no hue of its own to go back to.
    pub mixed: Hsv,
    pub lesson: usize,
}

pub type EditorRows = Rows<EditorAction>;

/// What the rows are made from.
pub struct PageBuilder<'a> {
    pub session: &'a EditSession,
    pub selection: PageSelection,
    pub presenter: &'a Presenter<'a>,
}

impl PageBuilder<'_> {
    pub fn add_rows(&self, rows: &mut EditorRows) {
        match self.selection.page {
            EditorPage::Draw => self.draw_page(rows),
            EditorPage::Field => self.field_page(rows),
            EditorPage::Snakes => self.snakes_page(rows),
            EditorPage::Food => self.food_page(rows),
            EditorPage::Boss => self.boss_page(rows),
            EditorPage::Goal => self.goal_page(rows),
            EditorPage::Look => self.look_page(rows),
            EditorPage::Texts => {
                for key in [TextKey::Name, TextKey::About, TextKey::Ending] {
                    self.text(rows, key);
                }
            }
            EditorPage::Lessons => self.lessons_page(rows),
            EditorPage::File => self.file_page(rows),
        }
    }

    pub fn button(&self, label: Msg, action: EditorAction) -> Button<EditorAction> {
        Button::small(self.label(label), action)
    }

    fn field_page(&self, rows: &mut EditorRows) {
        let brush = self.session.brush;
        let counts = TeamCount::VARIANTS
            .iter()
            .map(|&count| ((count as u8).to_string(), count));
        let count = Chooser::new(
            self.label(Msg::Teams),
            counts,
            &brush.team_count,
            for_brush(brush, |brush, count| brush.team_count = count),
        );

        let starts = self
            .session
            .stage()
            .rules
            .starts
            .for_count(brush.team_count);
        let label = [("n", (brush.team_count as u8).into())];
        let label = self.presenter.translations.with(Msg::EditStarts, label);
        let starts = Toggle::new(label, !starts.is_empty(), EditorAction::SetStarts);

        self.number(rows, NumberKey::Radius);
        self.flag(rows, FlagKey::Shrink);
        self.number(rows, NumberKey::ShrinkTo);
        self.number(rows, NumberKey::ShrinkAfter);
        self.number(rows, NumberKey::ShrinkSeconds);
        rows.row("teams", count)
            .row("starts", starts)
            .row("how", Note::new(self.label(Msg::FieldHow)));
    }

    fn snakes_page(&self, rows: &mut EditorRows) {
        self.number(rows, NumberKey::Population);
        self.number(rows, NumberKey::Grazers);
        self.number(rows, NumberKey::Scavengers);
        self.number(rows, NumberKey::Hunters);
        self.number(rows, NumberKey::LeastSegments);
        self.number(rows, NumberKey::MostSegments);
        self.flag(rows, FlagKey::Respawn);
        self.flag(rows, FlagKey::Venom);
    }

    fn food_page(&self, rows: &mut EditorRows) {
        let kinds = Item::VARIANTS.iter().map(|&item| {
            let key = FlagKey::ItemKind(item);
            let is_on = key.get(&self.session.stage().rules);
            let flip = EditorAction::Edit(StageEdit::SetFlag(key, !is_on));
            (key, self.choice_button(labels::flag_name(key), is_on, flip))
        });

        self.number(rows, NumberKey::Pellets);
        self.flag(rows, FlagKey::Refill);
        self.number(rows, NumberKey::Prey);
        self.number(rows, NumberKey::Items);
        rows.row("kinds", Note::new(self.label(Msg::EditItemKinds)))
            .in_columns(BUTTONS_PER_ROW, kinds);
    }

    fn boss_page(&self, rows: &mut EditorRows) {
        self.flag(rows, FlagKey::Boss);
        self.number(rows, NumberKey::BossSegments);
        self.number(rows, NumberKey::BossLives);
        self.number(rows, NumberKey::BossEscort);
    }

    fn goal_page(&self, rows: &mut EditorRows) {
        let rules = &self.session.stage().rules;
        let kind = rules.goal.map(GoalKind::of);
        let goal =
            self.optional_chooser(Msg::PageGoal, labels::goal_name, kind, StageEdit::SetGoal);
        let sentence = Objective::of_stage(rules).text(self.presenter.translations);
        let twist_name = |twist: Twist| twist.description().name;
        let twist = self.optional_chooser(
            Msg::EditTwist,
            twist_name,
            rules.twists.iter().next(),
            StageEdit::SetTwist,
        );
        rows.row("goal", goal)
            .row("sentence", Note::new(sentence))
            .row("twist", twist);
        if kind.is_none() {
            return;
        }

        let par = self.session.stage().par.map(ParKind::of);
        let par = self.optional_chooser(Msg::EditPar, labels::par_name, par, StageEdit::SetPar);
        self.number(rows, NumberKey::GoalTarget);
        self.flag(rows, FlagKey::TimeLimit);
        self.number(rows, NumberKey::TimeLimit);
        rows.row("par", par);
        self.number(rows, NumberKey::ParForTwoStars);
        self.number(rows, NumberKey::ParForThreeStars);
    }

    fn look_page(&self, rows: &mut EditorRows) {
        let shown = self.selection.color;
        let palette = self.session.stage().palette;
        let keys = ColorKey::VARIANTS.iter().map(|&key| {
            let show = EditorAction::ShowColor(key);
            let button = self.choice_button(labels::color_name(key), key == shown, show);
            (("color", key), button)
        });

        let color = shown.get(palette);
        let code = ValueRow::new(
            self.label(labels::color_name(shown)),
            Text::new(color.css(), theme::BODY),
            EditorAction::Type(TypedValue::Color(shown)),
        );

        let mut mixed = self.selection.mixed;
        if Color::from(mixed) != color {
            mixed = Hsv::from(color);
        }
        let slider = |label, max, value, mix: fn(Hsv, i32) -> Hsv| {
            let action = move |value| EditorAction::MixColor(mix(mixed, value));
            Slider::new(self.label(label), 0..=max, 1, value, action)
        };
        let hue = slider(Msg::EditHue, 359, mixed.hue, |old, hue| Hsv { hue, ..old });
        let saturation = slider(
            Msg::EditSaturation,
            100,
            mixed.saturation,
            |old, saturation| Hsv { saturation, ..old },
        );
        let brightness = slider(
            Msg::EditBrightness,
            100,
            mixed.brightness,
            |old, brightness| Hsv { brightness, ..old },
        );
        let motif =
            self.presenter
                .chooser(Msg::EditMotif, labels::motif_name, palette.motif, |motif| {
                    EditorAction::Edit(StageEdit::SetMotif(motif))
                });

        rows.in_columns(BUTTONS_PER_ROW, keys)
            .row("code", code.with_swatch(color))
            .row("hue", hue)
            .row("saturation", saturation)
            .row("brightness", brightness)
            .row("motif", motif);
    }

    fn lessons_page(&self, rows: &mut EditorRows) {
        let add = self.button(Msg::AddLesson, EditorAction::Edit(StageEdit::AddLesson));
        rows.row("how", Note::new(self.label(Msg::LessonsHow)))
            .row("add", add);

        let count = self.session.stage().lessons.len();
        let index = self.selection.lesson.min(count.saturating_sub(1));
        let Some(lesson) = self.session.stage().lessons.get(index) else {
            return;
        };

        let remove = EditorAction::Edit(StageEdit::RemoveLesson(index));
        let numbers = (0..count).map(|index| (format!("{} / {count}", index + 1), index));
        let number = Chooser::new(
            self.label(Msg::EditLesson),
            numbers,
            &index,
            EditorAction::ShowLesson,
        );
        let until = self.presenter.chooser(
            Msg::EditUntil,
            labels::lesson_goal_name,
            lesson.until,
            move |until| EditorAction::Edit(StageEdit::SetLessonGoal(index, until)),
        );
        rows.beside("remove", self.button(Msg::RemoveLesson, remove))
            .row("lesson", number)
            .row("until", until);
        self.text(rows, TextKey::Lesson(index));
    }

    fn file_page(&self, rows: &mut EditorRows) {
        let revert = self
            .button(Msg::Revert, EditorAction::AskToRevert)
            .with_look(available(self.session.has_unsaved_changes()));
        rows.row(
            "open",
            self.button(Msg::OpenStage, EditorAction::ChooseStageToOpen),
        )
        .row("copy", self.button(Msg::SaveCopy, EditorAction::SaveCopy))
        .beside("revert", revert)
        .row("how", Note::new(self.label(Msg::FileHow)));
    }

    pub fn label(&self, message: Msg) -> String {
        self.presenter.translate(message)
    }

    pub fn choice_button(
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

    /// Adds a row for a number, if the stage has that.
    fn number(&self, rows: &mut EditorRows, key: NumberKey) {
        let Some(value) = key.get(self.session.stage()) else {
            return;
        };
        let action = move |answer| match answer {
            StepperAnswer::Changed(value) => EditorAction::Edit(StageEdit::SetNumber(key, value)),
            StepperAnswer::WantsTyping => EditorAction::Type(TypedValue::Number(key)),
        };
        let label = self.label(labels::number_name(key));
        let stepper = Stepper::new(label, key.limits(self.session.stage()), value, action);
        rows.row(("number", key), stepper);
    }

    /// Adds a row for a switch.
    fn flag(&self, rows: &mut EditorRows, key: FlagKey) {
        let action = move |is_on| EditorAction::Edit(StageEdit::SetFlag(key, is_on));
        let label = self.label(labels::flag_name(key));
        let toggle = Toggle::new(label, key.get(&self.session.stage().rules), action);
        rows.row(("flag", key), toggle);
    }

    /// Adds a row for a text, and one for its translation.
    fn text(&self, rows: &mut EditorRows, key: TextKey) {
        let text = key.get(self.session.stage());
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
        let name = self.label(labels::text_name(key));
        let what = [("what", name.clone().into())];
        let japanese_name = self.presenter.translations.with(Msg::TextInJapanese, what);
        let main = ValueRow::new(name, main, typing(Language::En));
        let japanese = ValueRow::new(japanese_name, japanese, typing(Language::Ja));
        rows.row((key, Language::En), main)
            .row((key, Language::Ja), japanese);
    }

    /// A chooser among none and each of an enum's variants.
    fn optional_chooser<T: VariantArray + Copy + PartialEq + 'static>(
        &self,
        label: Msg,
        name: fn(T) -> Msg,
        chosen: Option<T>,
        edit: fn(Option<T>) -> StageEdit,
    ) -> Chooser<Option<T>, EditorAction> {
        let variants = T::VARIANTS
            .iter()
            .map(|&one| (self.label(name(one)), Some(one)));
        let options = [(self.label(Msg::None), None)].into_iter().chain(variants);
        let action = move |choice| EditorAction::Edit(edit(choice));
        Chooser::new(self.label(label), options, &chosen, action)
    }
}

/// The action for a component whose value `change` puts into the brush.
pub fn for_brush<T>(before: Brush, change: fn(&mut Brush, T)) -> impl Fn(T) -> EditorAction {
    move |value| {
        let mut brush = before;
        change(&mut brush, value);
        EditorAction::SetBrush(brush)
    }
}

pub fn available(is_available: bool) -> ButtonLook {
    if is_available {
        ButtonLook::Plain
    } else {
        ButtonLook::Idle
    }
}
