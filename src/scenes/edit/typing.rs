//! The question for each kind of value that is typed, and how its answer is read.

use super::action::{EditorAction, TypedValue};
use super::labels;
use crate::assets::{Language, Msg, Stage, Translations};
use crate::draw::Color;
use crate::editor::{ColorKey, EditHistory, NumberKey, StageEdit, TextKey};
use crate::scenes::prompt::PromptQuestion;
use crate::typed;

pub fn value_question(
    value: TypedValue,
    stage: &Stage,
    translations: &Translations,
) -> PromptQuestion<EditorAction> {
    match value {
        TypedValue::Number(key) => number_question(key, stage, translations),
        TypedValue::Text(key, language) => text_question(key, language, stage, translations),
        TypedValue::Color(key) => color_question(key, stage, translations),
    }
}

/// Asks for a stage's name, and gives `answer` the stage with that name.
pub fn name_question<T>(
    stage: &Stage,
    answer: impl Fn(Stage) -> T + 'static,
    translations: &Translations,
) -> PromptQuestion<T> {
    let stage = stage.clone();
    PromptQuestion {
        heading: translations.get(Msg::NameTheStage),
        limits: letter_limit(TextKey::Name, translations),
        present: stage.name.get(translations.language).into(),
        read: Box::new(move |text, translations| {
            let mut history = EditHistory::new(stage.clone());
            if let Some(edit) = StageEdit::renaming(&stage, text, translations.language) {
                let refused = |refusal| labels::describe_refusal(&refusal, translations);
                history.apply(edit).map_err(refused)?;
            }
            Ok(answer(history.stage().clone()))
        }),
    }
}

fn number_question(
    key: NumberKey,
    stage: &Stage,
    translations: &Translations,
) -> PromptQuestion<EditorAction> {
    let range = key.limits(stage);
    let ends = [("min", range.start().into()), ("max", range.end().into())];
    let limits = translations.with(Msg::WholeNumberFrom, ends);
    let parse = if key.is_time(stage) {
        typed::seconds
    } else {
        typed::whole_number
    };

    PromptQuestion {
        heading: translations.get(labels::number_name(key)),
        limits: limits.clone(),
        present: key.get(stage).unwrap_or_default().to_string(),
        read: Box::new(move |text, _| match parse(text) {
            Some(value) if range.contains(&value) => {
                Ok(EditorAction::Edit(StageEdit::SetNumber(key, value)))
            }
            Some(_) | None => Err(limits.clone()),
        }),
    }
}

fn text_question(
    key: TextKey,
    language: Language,
    stage: &Stage,
    translations: &Translations,
) -> PromptQuestion<EditorAction> {
    let present = key.get(stage);
    let name = translations.get(labels::text_name(key));
    let heading = match language {
        Language::En => name,
        Language::Ja => translations.with(Msg::TextInJapanese, [("what", name.into())]),
    };

    let history = EditHistory::new(stage.clone());
    PromptQuestion {
        heading,
        limits: letter_limit(key, translations),
        present: present.get(language).replace('\n', " "),
        read: Box::new(move |text, translations| {
            checked(
                StageEdit::SetText(key, Some(language), text.into()),
                &history,
                translations,
            )
        }),
    }
}

fn color_question(
    key: ColorKey,
    stage: &Stage,
    translations: &Translations,
) -> PromptQuestion<EditorAction> {
    PromptQuestion {
        heading: translations.get(labels::color_name(key)),
        limits: translations.get(Msg::ColorCode),
        present: key.get(stage.palette).css(),
        read: Box::new(
            move |text, translations| match Color::from_css(&typed::fold(text)) {
                Some(color) => Ok(EditorAction::Edit(StageEdit::SetColor(key, color))),
                None => Err(translations.get(Msg::ColorCode)),
            },
        ),
    }
}

fn letter_limit(key: TextKey, translations: &Translations) -> String {
    translations.with(Msg::UpToLetters, [("n", key.max_chars().into())])
}

/// The action for an edit, unless that would be refused.
fn checked(
    edit: StageEdit,
    history: &EditHistory,
    translations: &Translations,
) -> Result<EditorAction, String> {
    match history.refusal_of(&edit) {
        Some(refusal) => Err(labels::describe_refusal(&refusal, translations)),
        None => Ok(EditorAction::Edit(edit)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn minutes_and_seconds_can_be_typed_only_for_a_time() {
        let stage = Stage::built_in("meadow").unwrap();
        let english = Translations::new(Language::En);
        let answer = |key| (number_question(key, &stage, &english).read)("2:30", &english);

        assert!(matches!(
            answer(NumberKey::TimeLimit),
            Ok(EditorAction::Edit(StageEdit::SetNumber(_, 150)))
        ));
        assert!(answer(NumberKey::Pellets).is_err());
    }
}
