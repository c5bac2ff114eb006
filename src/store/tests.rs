use super::*;
use crate::arena::GameRng;
use crate::input::{Control, Key, PadButton};
use crate::net_tests::{scale, stress::mangle, this_test_alone};
use crate::typed::Within;
use rand::{RngExt, SeedableRng};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use tempfile::TempDir;

const FIRST_VERSIONS: [(&str, &str); 3] = [
    (
        "settings.toml",
        include_str!("../../tests/fixtures/settings-1.toml"),
    ),
    (
        "ranking.json",
        include_str!("../../tests/fixtures/ranking-1.json"),
    ),
    (
        "progress.json",
        include_str!("../../tests/fixtures/progress-1.json"),
    ),
];
const RESULT: BestResult = BestResult {
    stars: 1,
    seconds: 9,
    score: 9,
};

fn open(folder: &Path) -> SaveThread {
    SaveThread::start(Folders::new(Some(folder)).unwrap()).unwrap()
}

fn holding(files: &[(&str, &str)]) -> (SaveThread, TempDir) {
    let folder = TempDir::new().unwrap();
    files
        .iter()
        .for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    (open(folder.path()), folder)
}

fn entry(stage: &str, score: u32) -> RankingEntry {
    RankingEntry {
        stage: stage.into(),
        name: "A".into(),
        score,
        kills: 0,
        time: jiff::Timestamp::UNIX_EPOCH,
    }
}

fn save_everything(store: &Store) {
    store.record_run(entry("a", 1));
    store.record_clear("a", RESULT);
    store.change_settings(
        &Settings::default(),
        &Settings {
            skin: Within(5),
            ..Settings::default()
        },
    );
    store.flush();
}

#[test]
fn the_first_version_of_each_format_opens_whole() {
    let (scribe, _folder) = holding(&FIRST_VERSIONS);
    let settings = scribe.store.settings();
    assert_eq!(
        (
            settings.name.as_str(),
            settings.ui_scale,
            settings.keys[&Control::Boost],
            settings.pad[&Control::Attack]
        ),
        ("へび太郎", Within(110), Key(225), PadButton::LeftTrigger)
    );
    assert_eq!(
        (
            scribe.store.ranking().runs[0].score,
            scribe.store.progress().best("meadow").unwrap().stars
        ),
        (1200, 2)
    );
    assert_eq!(scribe.troubles.try_recv().ok(), None);
}

#[test]
fn two_copies_that_both_save_lose_nothing_and_each_stage_keeps_its_best_hundred() {
    let (one, folder) = holding(&[]);
    let other = open(folder.path());
    for score in 0..60 {
        for (copy, scribe) in (0..).zip([&one, &other]) {
            scribe.store.record_run(entry("endless", 2 * score + copy));
            scribe
                .store
                .record_clear(&format!("{}", 2 * score + copy), RESULT);
        }
    }
    one.store.change_settings(
        &Settings::default(),
        &Settings {
            name: "One".into(),
            ..Settings::default()
        },
    );
    other.store.change_settings(
        &Settings::default(),
        &Settings {
            vsync: false,
            ..Settings::default()
        },
    );
    drop(other);
    assert!(
        one.store
            .ranking()
            .runs
            .iter()
            .map(|run| run.score)
            .eq((20..120).rev())
    );
    assert!((0..120).all(|stage| one.store.progress().best(&stage.to_string()).is_some()));
    assert_eq!(
        one.store.settings(),
        Settings {
            name: "One".into(),
            vsync: false,
            ..Settings::default()
        }
    );
}

#[test]
fn a_file_that_cannot_be_read_is_kept_and_a_newer_one_is_left_alone() {
    let prose = "not a file of ours\n".repeat(20);
    let (scribe, folder) = holding(&FIRST_VERSIONS.map(|(name, _)| (name, prose.as_str())));
    save_everything(&scribe.store);
    let kept = scribe
        .troubles
        .try_iter()
        .filter(|trouble| matches!(trouble, StoreError::SetAside { path } if fs::read_to_string(path).unwrap() == prose));
    assert_eq!((kept.count(), scribe.store.ranking().runs.len()), (3, 1));
    drop((scribe, folder));

    let newer = [
        ("settings.toml", "version = 2"),
        ("ranking.json", r#"{"version":2}"#),
        ("progress.json", r#"{"version":2}"#),
    ];
    let (scribe, folder) = holding(&newer);
    save_everything(&scribe.store);
    assert!(matches!(
        scribe.troubles.try_recv(),
        Ok(StoreError::Newer { .. })
    ));
    newer.iter().for_each(|(name, text)| {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), *text)
    });
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once() {
    let (_, folder) = holding(&[("file", "")]);
    let scribe = open(&folder.path().join("file/below"));
    (0..3).for_each(|_| save_everything(&scribe.store));
    assert!(matches!(
        scribe.troubles.try_iter().collect::<Vec<_>>()[..],
        [StoreError::CannotSave { .. }]
    ));
}

#[test]
fn edited_settings_keep_their_comments_and_one_bad_value_costs_only_itself() {
    let edited = "\u{feff}# Mine\r\nskin = 2 # red\r\nMusic_Volume = ３０\r\nsound_volume = 900\r\nname = Mio\r\neffects = \" LOW\"\r\nvsinc = true\r\n[keys]\r\nboost = \"B\"\r\nchat = \"nope\"\r\n";
    let (scribe, folder) = holding(&[("settings.toml", edited)]);
    let mut expected = Settings {
        skin: Within(2),
        music_volume: Within(30),
        effects: EffectsQuality::Low,
        ..Settings::default()
    };
    expected
        .keys
        .insert(Control::Boost, Key::named("b").unwrap());
    assert_eq!(scribe.store.settings(), expected);
    let told = scribe.troubles.try_iter().filter_map(|trouble| {
        if let StoreError::BadValue { line, key, .. } = trouble {
            Some(format!("{line} {key}"))
        } else {
            None
        }
    });
    assert_eq!(
        told.collect::<Vec<_>>(),
        ["5 name", "4 sound_volume", "7 vsinc", "10 keys.chat"]
    );
    save_everything(&scribe.store);
    let saved = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
    assert!(
        [
            "# Mine\r\nskin = 5 # red\r\n",
            "name = mio\r\n",
            "sound_volume = 900"
        ]
        .iter()
        .all(|kept| saved.contains(kept)),
        "{saved}"
    );
}

#[test]
fn mangled_files_are_read_or_refused() {
    let (mut dice, path, mut read) = (GameRng::seed_from_u64(1), Path::new("x"), 0);
    for _ in 0..scale(300, 100_000) {
        let [settings, ranking, progress] = FIRST_VERSIONS.map(|(_, text)| {
            String::from_utf8_lossy(&mangle(text.as_bytes(), &mut dice)).into_owned()
        });
        let outcomes = [
            settings_file::parse(path, &settings).is_ok(),
            file::parse_json::<Ranking>(path, &ranking).is_ok(),
            file::parse_json::<CampaignProgress>(path, &progress).is_ok(),
        ];
        read += outcomes.into_iter().filter(|&is_ok| is_ok).count();
    }
    assert!(read > 0, "some damage is harmless");
}

#[test]
fn two_hundred_kills_in_the_middle_of_saves_lose_no_confirmed_result() {
    if let Some(folder) = std::env::var_os("TOGURO_ALONE") {
        let scribe = open(folder.as_ref());
        for stage in (0..1000).map(|number| format!("{}-{number}", std::process::id())) {
            scribe.store.record_run(entry(&stage, 1));
            scribe.store.record_clear(&stage, RESULT);
            scribe.store.flush();
            println!("confirmed {stage}");
        }
        return;
    }
    let ((scribe, folder), mut dice, mut confirmed) =
        (holding(&[]), GameRng::seed_from_u64(1), Vec::new());
    for _ in 0..200 {
        let mut saver = this_test_alone(folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(saver.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok)
            .filter_map(|line| Some(line.split_once("confirmed ")?.1.to_owned()));
        confirmed.push(lines.next().unwrap());
        std::thread::sleep(std::time::Duration::from_micros(dice.random_range(0..4000)));
        saver.kill().unwrap();
        saver.wait().unwrap();
        confirmed.extend(lines);
    }
    let (ranking, progress) = (scribe.store.ranking(), scribe.store.progress());
    assert!(
        confirmed
            .iter()
            .all(|stage| ranking.of_stage(stage).count() == 1 && progress.best(stage).is_some())
    );
    assert_eq!(scribe.troubles.try_recv().ok(), None);
}
