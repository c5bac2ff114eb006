//! Checks the embedded translations, stages, art and sounds.

mod stage_files;

use super::*;
use crate::sound::Cue;
use fluent_bundle::FluentResource;
use std::collections::BTreeSet;
use strum::{EnumCount, VariantArray};

/// Every built-in stage. Panics, with the parser's error, at one that does not parse.
fn built_in_stages() -> impl Iterator<Item = Stage> {
    let sources = stage::built_in_stages();
    sources.map(|stage| Stage::parse(stage.id, stage.source).unwrap())
}

/// A message's id, and the names of its arguments.
#[derive(Debug, PartialEq)]
struct MessageSignature {
    id: &'static str,
    arguments: BTreeSet<&'static str>,
}

fn message_signatures(language: Language) -> Vec<MessageSignature> {
    let mut signatures = Vec::new();
    for line in language.fluent_source().lines() {
        if line.starts_with(char::is_alphabetic) {
            signatures.push(MessageSignature {
                id: first_word(line),
                arguments: BTreeSet::new(),
            });
        }
        if let Some(message) = signatures.last_mut() {
            message
                .arguments
                .extend(line.split('$').skip(1).map(first_word));
        }
    }
    signatures
}

fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap()
}

#[test]
fn every_language_is_valid_fluent() {
    for language in Language::VARIANTS {
        if let Err((_, errors)) = FluentResource::try_new(language.fluent_source().into()) {
            panic!("{language:?}: {errors:?}");
        }
    }
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = message_signatures(Language::En);
    for &language in Language::VARIANTS {
        assert_eq!(message_signatures(language), english, "{language:?}");
    }
}

#[test]
fn a_goal_of_one_is_in_the_singular() {
    let translations = Translations::new(Language::En);
    let with_one = |goal| translations.with(goal, [("n", 1.into())]);

    assert_eq!(with_one(Msg::GoalNone), "Endless, with 1 snake");
    assert_eq!(with_one(Msg::GoalKills), "Defeat a snake");
    assert_eq!(with_one(Msg::GoalScore), "Score 1 point");
    assert_eq!(with_one(Msg::GoalSurvive), "Survive for 1 second");
}

#[test]
fn a_player_s_text_is_never_read_as_a_message() {
    let translations = Translations::new(Language::En);
    let text = translations.with(Msg::YouGot, [("name", "<b>{$name}</b>".into())]);
    assert_eq!(text, "You got <b>{$name}</b>!");
}

#[test]
fn a_language_is_known_by_its_code_its_locale_and_its_name() {
    for name in ["ja", "ja-JP", "ja_JP.UTF-8", " ＪＰ", "Japanese", "日本語"] {
        assert_eq!(Language::named(name), Some(Language::Ja), "{name}");
    }
    for name in ["EN", "en-GB", "English (US)", "英語"] {
        assert_eq!(Language::named(name), Some(Language::En), "{name}");
    }
    for name in ["", "fr", "jam", "de-JP"] {
        assert_eq!(Language::named(name), None, "{name}");
    }
}

#[test]
fn every_built_in_stage_parses_and_is_translated() {
    for stage in built_in_stages() {
        let mut texts = vec![&stage.name, &stage.about];
        texts.extend(&stage.ending);
        texts.extend(stage.lessons.iter().map(|lesson| &lesson.text));

        for text in texts {
            assert_ne!(text.en, text.ja, "{}", stage.id);
        }
    }
}

#[test]
fn a_built_in_stage_has_a_par_exactly_when_it_has_a_goal() {
    for stage in built_in_stages() {
        let has_goal = stage.rules.goal.is_some();
        assert_eq!(stage.par.is_some(), has_goal, "{}", stage.id);
    }
}

#[test]
fn no_built_in_stage_has_a_warning() {
    for stage in built_in_stages() {
        assert_eq!(stage.warnings(), [], "{}", stage.id);
    }
}

#[test]
fn all_shared_art_renders_and_no_two_drawings_are_alike() {
    let atlas = AtlasRenderer::shared(0.5).finish().unwrap();
    let last_index = usize::from(Art::Head(Skin::BOSS));
    assert_eq!(atlas.pieces.len(), last_index + 1);

    let images = atlas.pieces.iter().map(|piece| &piece.image.pixels);
    let distinct: BTreeSet<_> = images.collect();
    assert_eq!(distinct.len(), atlas.pieces.len());
}

#[test]
fn the_art_of_every_built_in_stage_renders() {
    for stage in built_in_stages() {
        let atlas = AtlasRenderer::of_stage(stage.palette, 0.5).finish();
        assert!(atlas.is_ok(), "{}", stage.id);
    }
}

#[test]
fn the_icon_renders() {
    assert!(icon().is_some());
}

#[test]
fn every_skin_but_the_boss_s_can_be_chosen() {
    let mut others = Skin::VARIANTS.to_vec();
    others.retain(|&skin| skin != Skin::BOSS);
    assert_eq!(Skin::choices().collect::<Vec<_>>(), others);
}

#[test]
fn each_skin_has_a_name_of_its_own() {
    let translations = Translations::new(Language::En);
    let names: BTreeSet<String> = Skin::VARIANTS
        .iter()
        .map(|skin| translations.get(skin.name()))
        .collect();
    assert_eq!(names.len(), Skin::VARIANTS.len());
}

#[test]
fn every_cue_has_a_sound_that_neither_clips_nor_clicks() {
    let bank = Synthesiser::new().unwrap().finish();
    assert_eq!(bank.len(), Cue::COUNT);

    for (cue, samples) in bank {
        let levels = samples.iter().map(|sample| sample.unsigned_abs());
        let peak = levels.max().unwrap();
        assert!((1000..30_000).contains(&peak), "{cue:?} peaks at {peak}");

        let first = samples[0];
        let last = samples[samples.len() - 1];
        assert!(first.abs_diff(last) < 200, "{cue:?} ends with a click");

        // The music loops, so its last notes ring on over its start.
        if cue != Cue::Music {
            assert_eq!(first, 0, "{cue:?} starts with a click");
        }
    }
}
