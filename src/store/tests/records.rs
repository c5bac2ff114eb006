//! The personal records, and the index of replays.

use crate::store::{
    Folders, PersonalRecords, PersonalRun, ReplayIndex, RunFate, RunMeasure, SaveThread, json_file,
};
use enum_map::EnumMap;
use std::path::Path;
use tempfile::TempDir;

fn run(id: u32, measures: [u32; 4], end: RunFate) -> PersonalRun {
    PersonalRun {
        stage: "endless".into(),
        id,
        measures: EnumMap::from_array(measures),
        had_bumpers: false,
        end,
        finish_ticks: None,
    }
}

#[test]
fn a_best_is_marked_while_a_run_with_bumpers_holds_it() {
    let mut records = PersonalRecords::default();
    records.add(&PersonalRun {
        had_bumpers: true,
        ..run(1, [50, 3, 0, 0], RunFate::Alive)
    });

    records.add(&run(2, [60, 1, 0, 0], RunFate::Alive));

    let bests = records.bests["endless"];
    assert!(!bests[RunMeasure::Score].had_bumpers);
    assert!(bests[RunMeasure::Kills].had_bumpers);
}

fn three_runs() -> [PersonalRun; 3] {
    [
        run(1, [120, 0, 30, 45], RunFate::KilledBy("Mio".into())),
        run(2, [90, 2, 25, 60], RunFate::KilledBy("Mio".into())),
        run(3, [10, 0, 12, 5], RunFate::Alive),
    ]
}

#[test]
fn a_first_run_beats_nothing_and_a_later_one_names_what_it_beats() {
    let mut records = PersonalRecords::default();
    let beaten = three_runs().map(|run| records.add(&run));

    assert_eq!(
        beaten,
        [
            vec![],
            vec![RunMeasure::Kills, RunMeasure::SecondsAlive],
            vec![]
        ]
    );
    assert_eq!(records.best_runs().collect::<Vec<_>>(), [1, 2, 1, 2]);
    assert_eq!(
        (
            records.runs,
            records.deaths,
            records.totals[RunMeasure::Score]
        ),
        (3, 2, 220)
    );
    assert_eq!(records.killers(), [("Mio", 2)]);
}

#[test]
fn two_copies_of_the_game_add_to_the_same_records_in_the_first_version_s_format() {
    let folder = TempDir::new().unwrap();
    let folders = Folders::new(Some(folder.path())).unwrap();
    let copies = [(); 2].map(|()| SaveThread::start(folders.clone()).unwrap());
    for (run, copy) in three_runs().into_iter().zip(copies.iter().cycle()) {
        copy.store.record_personal_run(run);
        copy.store.flush();
    }

    let fixture = include_str!("../../../tests/fixtures/records-1.json");
    assert_eq!(
        json_file::parse::<PersonalRecords>(Path::new("fixture"), fixture),
        Ok(copies[0].store.read())
    );
}

#[test]
fn the_first_version_of_the_replay_index_still_opens() {
    let fixture = include_str!("../../../tests/fixtures/replays-1.json");
    let index: ReplayIndex = json_file::parse(Path::new("fixture"), fixture).unwrap();

    let recording = index
        .get("20261229-201500-endless-0badcafe.replay")
        .unwrap();
    assert_eq!(
        (recording.id, recording.is_kept, &recording.runs[..]),
        (0x0bad_cafe, true, &[1, 2][..])
    );
}

#[test]
fn the_best_of_a_race_is_its_fastest_finish_alone() {
    let finish = |id, score, ticks| PersonalRun {
        finish_ticks: Some(ticks),
        ..run(id, [score, 0, 0, ticks / 60], RunFate::Alive)
    };
    let mut records = PersonalRecords::default();
    records.add(&finish(1, 50, 600));

    assert!(records.is_faster(&finish(2, 10, 599)));
    records.add(&finish(2, 10, 599));
    records.add(&finish(3, 90, 700));

    assert_eq!(records.best_runs().collect::<Vec<_>>(), [2]);
}
