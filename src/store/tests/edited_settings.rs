//! Settings that a person has edited: what they are taken to mean, and what a save does to them.

use super::*;
use crate::assets::{Language, Translations};
use crate::input::MouseButton;
use crate::store::settings_file::{ParsedSettings, SettingsChange};

const EDITED_SETTINGS: &str = concat!(
    "\u{feff}# Mine\r\n",
    "Version = 1\r\n",
    "Skin　＝ ２ # red\r\n",
    "Music_Volume = ３０\r\n",
    "sound_volume = 900\n",
    "name = Mio\r\n",
    "effects = \" LOW\"\r\n",
    "vsinc = TRUE\r\n",
    "arrows = \"Turns\r\n",
    "[Keys]\r\n",
    "boost = B\r\n",
    "chat = \"nope\"",
);

fn parse(text: &str) -> ParsedSettings {
    settings_file::parse(Path::new("x"), text).unwrap()
}

/// Each problem of a file, as its line and the names that the message gives.
fn problems(text: &str) -> Vec<String> {
    let describe = |problem| match problem {
        StoreError::BadValue { line, key, .. } => format!("{line} {key}"),
        StoreError::SameBinding {
            line,
            key,
            first,
            second,
            ..
        } => {
            format!("{line} {key} {first} {second}")
        }
        other => panic!("{other}"),
    };
    parse(text).problems.into_iter().map(describe).collect()
}

/// A file's text after a save of what `edit` changes.
fn saved(text: &str, edit: impl FnOnce(&mut Settings)) -> String {
    let before = parse(text).settings;
    let mut after = before.clone();
    edit(&mut after);
    settings_file::edit(Path::new("x"), text, &SettingsChange { before, after }).unwrap()
}

fn boost_with_q(settings: &mut Settings) {
    settings
        .keys
        .insert(Control::Boost, Key::named("q").unwrap());
}

#[test]
fn one_bad_value_costs_only_itself() {
    let mut expected = Settings {
        name: "Mio".into(),
        skin: Some(2),
        music_volume: Within(30),
        effects: EffectsQuality::Low,
        ..Settings::default()
    };
    expected
        .keys
        .insert(Control::Boost, Key::named("b").unwrap());

    assert_eq!(parse(EDITED_SETTINGS).settings, expected);
    assert_eq!(
        problems(EDITED_SETTINGS),
        ["5 sound_volume", "8 vsinc", "9 arrows", "12 keys.chat"]
    );
}

#[test]
fn a_name_without_quotes_is_taken_as_it_is_written() {
    let names = [
        "Mio",
        "Mio Two",
        "Ｍｉｏ",
        "みお",
        "O'Neil",
        "Mio#2",
        "007",
        "1.50",
        "True",
    ];
    for name in names {
        assert_eq!(parse(&format!("name = {name} # me")).settings.name, name);
    }
    for quoted in ["“Mio”", "＂Mio＂", "'Mio'"] {
        assert_eq!(parse(&format!("name = {quoted}")).settings.name, "Mio");
    }
}

#[test]
fn a_file_without_any_quotes_means_the_same() {
    let mut unquoted = SETTINGS_V1.replace('"', "");
    unquoted = unquoted.replace("[192.168.1.20]", "[\n  '192.168.1.20', # den\n]");

    assert_eq!(parse(&unquoted).settings, parse(SETTINGS_V1).settings);
    assert!(problems(&unquoted).is_empty());
}

#[test]
fn of_two_lines_for_one_key_the_proper_one_counts() {
    let text = "name = mio\nname = \"Rin\"\nname = \"Ai\"\n";
    assert_eq!(parse(text).settings.name, "Rin");
    assert_eq!(problems(text), ["1 name", "3 name"]);
}

#[test]
fn a_save_changes_one_value_and_no_other_byte() {
    let text = saved(EDITED_SETTINGS, |settings| settings.skin = Some(5));
    assert_eq!(text, EDITED_SETTINGS.replace('２', "5"));

    let text = saved(EDITED_SETTINGS, |settings| settings.vsync = false);
    assert_eq!(
        text,
        EDITED_SETTINGS.replace("[Keys]", "vsync = false\r\n[Keys]")
    );
}

#[test]
fn a_new_value_goes_on_the_broken_line_of_its_key() {
    for line in [
        "Name = Mio",
        "Name = \"Mio",
        "Name = ",
        "Name: Mio",
        "Name Mio",
        "Name",
    ] {
        let text = format!("version = 1\n{line}\n");
        let text = saved(&text, |settings| settings.name = "Rin".into());
        assert_eq!(text, "version = 1\nName = \"Rin\"\n", "{line}");
    }
}

#[test]
fn a_binding_is_saved_in_the_form_that_its_table_has() {
    let forms = [
        ("", "\n[keys]\nboost = \"q\"\n"),
        ("[KEYS]\n[pad]\n", "[KEYS]\nboost = \"q\"\n[pad]\n"),
        ("keys.chat = 'y'", "keys.chat = 'y'\nkeys.boost = \"q\""),
        ("keys = { Boost = 'b' }", "keys = { Boost = \"q\" }"),
    ];
    for (before, after) in forms {
        let text = saved(&format!("version = 1\n{before}"), boost_with_q);
        assert_eq!(text, format!("version = 1\n{after}"));
    }
}

#[test]
fn a_change_to_a_mangled_file_is_read_back() {
    let mut rng = GameRng::seed_from_u64(1);
    for _ in 0..scale(300, 5000) {
        let text = mangled(EDITED_SETTINGS, &mut rng);
        if settings_file::parse(Path::new("x"), &text).is_err() {
            continue;
        }

        let text = saved(&text, |settings| {
            settings.name = "Rin".into();
            boost_with_q(settings);
        });
        let settings = parse(&text).settings;
        assert_eq!(settings.name, "Rin", "{text}");
        assert_eq!(
            Some(settings.keys[&Control::Boost]),
            Key::named("q"),
            "{text}"
        );
    }
}

#[test]
fn a_key_or_button_with_two_jobs_is_told_with_both() {
    let cases = [
        ("[keys]\nboost = 'b'\nchat = 'B'", "3 b boost chat"),
        ("[keys]\nboost = 't'", "2 t chat boost"),
        ("[pad]\nboost = 'west'", "2 west attack boost"),
        ("[keys]\nboost = 'enter'", "2 enter confirm boost"),
        ("[keys]\nchat = 'escape'", "2 escape cancel chat"),
        ("[pad]\nconfirm = 'left'", "2 left left confirm"),
    ];
    for (text, problem) in cases {
        assert_eq!(problems(text), [problem]);
    }
}

#[test]
fn controls_may_swap_keys_or_share_one_on_different_screens() {
    let everything = saved("", |_| ());
    for text in [
        "[keys]\nboost = 'z'\nattack = 'space'",
        "[keys]\nboost = 'x'",
        &everything,
    ] {
        assert!(problems(text).is_empty(), "{text}");
    }
}

#[test]
fn a_loose_form_means_what_its_clean_form_does() {
    for (loose, clean) in [
        ("language = 'ja-JP'", "language = 'ja'"),
        ("language = 日本語", "language = 'ja'"),
        ("language = en_US.UTF-8", "language = 'en'"),
        ("language = Auto", "language = 'system'"),
        ("skin = 'Tiger'", "skin = 10"),
        ("skin = 虎", "skin = 10"),
        ("skin = tora", "skin = 10"),
        ("skin = milky way", "skin = 12"),
        ("skin = random", "skin = 0"),
        ("Full-Screen = yes", "full_screen = true"),
        ("vsync = 0", "vsync = false"),
        ("sound volume = '７'", "sound_volume = 7"),
        ("window_width = 1,920", "window_width = 1920"),
        ("frame_cap = 60.0#enough", "frame_cap = 60"),
        ("recent_addresses = den", "recent_addresses = ['den']"),
        ("keys.zoom-in = Page Up", "keys.zoom_in = 'page-up'"),
        ("keys.zoom_in = [\nskin = 1", "keys.zoom_in = '['\nskin = 1"),
        (
            "pad = { Attack = 'Left_Trigger' }",
            "pad.attack = 'left-trigger'",
        ),
    ] {
        assert_eq!(problems(loose), [""; 0], "{loose}");
        assert_eq!(parse(loose).settings, parse(clean).settings, "{loose}");
    }
}

#[test]
fn an_unclosed_bracket_costs_only_its_line() {
    let text = "recent_addresses = ['den'\nskin = 4\n[keys]\nchat = 'y'";
    assert_eq!(problems(text), ["1 recent_addresses"]);
    assert_eq!(parse(text).settings.skin, Some(4));
}

#[test]
fn a_refused_line_is_told_what_to_write_in_either_language() {
    let japanese = Translations::new(Language::Ja);
    for (text, in_english, in_japanese) in [
        ("skin = 15", "from 1 to 14, or 0", "1 から 14 まで"),
        ("skin = Orochi", "from 1 to 14, or 0", "1 から 14 まで"),
        ("ui_scale = big", "from 70 to 200", "70 から 200 まで"),
        ("language = fr", "write one of \"system\"", "のどれかを"),
        ("vsync = maybe", "write true or false", "true か false"),
        ("vsinc = true", "no such setting", "設定はありません"),
        ("keys.bost = 'b'", "no such setting", "設定はありません"),
        ("keys.boost = 'nope'", "the name of a key", "キーの名前"),
        ("[pad]\nlanguage = ja", "move this line", "より上に"),
        ("name = \"Mio", "a quote or bracket", "閉じていません"),
        ("name: Mio", "write key = value", "項目 = 値"),
        ("skin = 1\nskin = 2", "line 1 sets it", "1行目にも"),
    ] {
        let [StoreError::BadValue { why, .. }] = &parse(text).problems[..] else {
            panic!("{text} has not one bad value");
        };
        assert!(why.to_string().contains(in_english), "{text}: {why}");
        assert!(why.describe(&japanese).contains(in_japanese), "{text}");
    }
}

#[test]
fn a_mouse_button_that_is_taken_from_a_control_stays_off_it() {
    let text = saved(SETTINGS_V1, |settings| {
        settings.mouse = [(Control::Item1, MouseButton::Right)].into();
    });
    let ParsedSettings { settings, problems } = parse(&text);
    assert_eq!(
        settings.mouse,
        [(Control::Item1, MouseButton::Right)].into()
    );
    assert_eq!(problems, []);
}

#[test]
fn mouse_buttons_that_clash_or_cannot_be_bound_are_reported() {
    assert_eq!(problems("[mouse]\nchat = Right"), ["2 right attack chat"]);
    assert_eq!(
        problems("[mouse]\nboost = none\nmenu = left"),
        ["3 left confirm menu"]
    );
    assert_eq!(problems("[mouse]\nup = middle"), ["2 mouse.up"]);
    assert_eq!(problems("[mouse]\nboost = top"), ["2 mouse.boost"]);
}

#[test]
fn a_bad_assist_costs_only_itself() {
    let text = "[assists]\nstick_dead_zone = 99\nBoost-Toggle = yes";
    assert_eq!(problems(text), ["2 assists.stick_dead_zone"]);
    assert!(parse(text).settings.assists.boost_toggle);
}
