//! The results of stages that are not built in: their names, and those of an earlier release.

use super::{entry, read_file, start_saving_in, take_errors, write_file};
use crate::assets::{Language, Stage, StageIdentity};
use crate::store::{
    BestResult, CampaignProgress, Folders, KnownStages, PersonalRecords, RankingEntry, RunMeasure,
};
use std::fs;
use tempfile::TempDir;

fn source(name: &str, population: u16) -> String {
    format!("version = 1\nname = '{name}'\nsnakes.population = {population}")
}

fn identity(file: &str, name: &str, population: u16) -> StageIdentity {
    let stage = Stage::parse(file, &source(name, population));
    stage.unwrap().identity()
}

fn known_in(folder: &TempDir) -> KnownStages {
    KnownStages::read(&Folders::new(Some(folder.path())).unwrap())
}

/// The first version's samples, as if each had been earned in the file `mine.toml`.
fn folder_of_earlier_release() -> TempDir {
    let folder = TempDir::new().unwrap();
    let records = include_str!("../../../tests/fixtures/records-1.json");
    for (name, text) in [
        ("ranking.json", super::RANKING_V1),
        ("progress.json", super::PROGRESS_V1),
        ("records.json", records),
    ] {
        let text = text.replace("endless", "mine.toml");
        write_file(&folder, name, &text.replace("meadow", "mine.toml"));
    }
    folder
}

#[test]
fn results_under_a_file_s_name_go_to_the_first_stage_of_that_name_and_to_no_later_one() {
    let folder = folder_of_earlier_release();
    let saver = start_saving_in(folder.path());
    let store = &saver.store;
    let first = identity("mine.toml", "Rock pool", 2);
    let later = identity("mine.toml", "Rock pool", 3);

    store.hand_down(vec![first.clone(), later.clone()]);
    store.flush();
    store.hand_down(vec![later.clone()]);

    assert_eq!(store.ranking().runs[0].key(), first.key);
    assert_eq!(store.ranking().runs[0].stage, "mine.toml");
    let progress: CampaignProgress = store.read();
    assert_eq!(progress.best(&first.key).map(|best| best.stars), Some(2));
    assert_eq!(progress.best(&later.key), None);
    let records: PersonalRecords = store.read();
    assert_eq!(Vec::from_iter(records.bests.keys()), [&first.key]);
    assert_eq!(Vec::from_iter(records.best_runs()), [1, 2, 1, 2]);
    let label = known_in(&folder).label(&first.key, Language::En);
    assert_eq!(label, "Rock pool");
    assert_eq!(take_errors(&saver), []);
}

#[test]
fn handed_down_results_join_those_that_the_stage_has() {
    let folder = folder_of_earlier_release();
    let saver = start_saving_in(folder.path());
    let store = &saver.store;
    let stage = identity("mine.toml", "Rock pool", 2);
    let newer = BestResult {
        stars: 1,
        seconds: 99,
        score: 400,
    };
    store.record_clear(&stage.key, newer);
    store.record_run(RankingEntry {
        stage_key: Some(stage.key.clone()),
        ..entry("copy.toml", 2000)
    });
    store.flush();

    store.hand_down(vec![stage.clone()]);

    let ranking = store.ranking();
    let scores = ranking.of_stage(&stage.key).map(|run| run.score);
    assert_eq!(Vec::from_iter(scores), [2000, 1200]);
    let best = store.read::<CampaignProgress>().best(&stage.key).unwrap();
    assert_eq!((best.stars, best.seconds, best.score), (2, 80, 400));
}

#[test]
fn the_results_of_a_file_that_is_gone_stay_as_they_are() {
    let folder = folder_of_earlier_release();
    let files = || ["ranking.json", "progress.json", "records.json"].map(|f| read_file(&folder, f));
    let before = files();
    let saver = start_saving_in(folder.path());

    saver.store.hand_down(vec![identity("other.toml", "A", 2)]);
    saver.store.flush();

    assert_eq!(files(), before);
    let records: PersonalRecords = saver.store.read();
    assert_eq!(records.bests["mine.toml"][RunMeasure::Score].value, 120);
    assert_eq!(known_in(&folder).label("mine.toml", Language::En), "mine");
}

#[test]
fn the_first_version_of_the_index_opens() {
    let folder = TempDir::new().unwrap();
    let fixture = include_str!("../../../tests/fixtures/stages-1.json");
    write_file(&folder, "stages.json", fixture);

    let known = known_in(&folder);

    let key = "0123456789abcdef0123456789abcdef";
    assert_eq!(known.label(key, Language::Ja), "潮だまり");
    assert_eq!(known.name_of_id("easy.toml", Language::En), "Rock pool");
}

#[test]
fn an_own_file_names_its_stage_and_other_stages_of_that_name_are_numbered() {
    let folder = TempDir::new().unwrap();
    let saver = start_saving_in(folder.path());
    let played = [
        identity("a.toml", "Cove", 2),
        identity("a.toml", "Old name", 3),
        identity("meadow.toml", "Meadow", 4),
    ];
    for stage in &played {
        saver.store.note_stage(stage.clone());
    }
    saver.store.flush();
    fs::create_dir(folder.path().join("stages")).unwrap();
    write_file(&folder, "stages/b.toml", &source("Cove", 3));

    let known = known_in(&folder);

    let labels = played.map(|stage| known.label(&stage.key, Language::En));
    assert_eq!(labels, ["Cove (2)", "Cove", "Meadow (2)"]);
}
