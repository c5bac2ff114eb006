//! Follows the player's runs, and adds each to their personal records when it ends.

use super::seat::Seat;
use crate::arena::{DeathCause, TICKS_PER_SECOND};
use crate::assets::{Msg, StageIdentity, Translations};
use crate::game::{Run, RunEnding};
use crate::server::save_run;
use crate::store::{PersonalRecords, PersonalRun, RunFate, RunMeasure, Store};
use crate::view::SnakeLooks;
use enum_map::enum_map;

/// The records of the window's own player, during one game.
pub struct RecordKeeper {
    /// `None` in a game that does not count.
    store: Option<Store>,
    records: PersonalRecords,
    /// The run that is under way, as it would be if it ended now.
    open: Option<PersonalRun>,
    /// False for a run that is followed but not counted: a friend's, or one under a twist.
    is_counted: bool,
    latest: Option<PersonalRun>,
    /// The id of the last run that was counted. It ends again if the game moves back to before its end.
    counted: Option<u32>,
    /// The names of the personal bests that the latest run has beaten.
    beaten: Vec<Msg>,
}

impl RecordKeeper {
    pub fn new(store: Option<Store>) -> RecordKeeper {
        RecordKeeper {
            records: store.as_ref().map(Store::read).unwrap_or_default(),
            store,
            open: None,
            is_counted: true,
            latest: None,
            counted: None,
            beaten: Vec::new(),
        }
    }

    /// The run that has ended last, unless another has begun since.
    pub fn latest(&self) -> Option<&PersonalRun> {
        self.latest.as_ref()
    }

    /// Names the personal bests that the latest run has beaten, if it has beaten any.
    pub fn praise(&self, translations: &Translations) -> Option<String> {
        let names = self.beaten.iter().map(|&name| translations.get(name));
        let list = names.collect::<Vec<_>>().join(" · ");
        (!list.is_empty()).then(|| translations.with(Msg::NewPersonalBest, [("what", list.into())]))
    }

    /// Call once a frame, after that frame's events.
    pub fn observe(&mut self, seat: &Seat, is_own_seat: bool) {
        let session = seat.client.session();
        let state = session.state();
        let (Some(id), Some(snake), Some(life), Some(stage)) = (
            session.open_run(),
            state.own(),
            seat.events.life(),
            session.active_stage(),
        ) else {
            return;
        };

        // The window's seat may have left, and another taken its place.
        if self.open.as_ref().is_some_and(|open| open.id != id.0) {
            self.finish_open_run();
        }
        self.is_counted = is_own_seat && stage.options.is_ranked();
        self.latest = None;
        self.beaten.clear();
        self.open = Some(PersonalRun {
            stage: stage.identity.key.clone(),
            id: id.0,
            measures: enum_map! {
                RunMeasure::Score => snake.score,
                RunMeasure::Kills => snake.kills.into(),
                RunMeasure::Length => snake.head.segments.into(),
                RunMeasure::SecondsAlive => life.seconds_alive(state.tick),
            },
            had_bumpers: snake.head.bumpers.has_been_on(),
            end: RunFate::Alive,
            finish_ticks: self.open.as_ref().and_then(|open| open.finish_ticks),
        });
    }

    pub fn note_finish(&mut self, ticks: u32) {
        if let Some(open) = &mut self.open {
            open.finish_ticks = Some(ticks);
        }
    }

    /// Takes the server's word of how the run has ended.
    pub fn end_run(&mut self, ending: RunEnding, looks: &SnakeLooks) {
        let Some(open) = &mut self.open else {
            return;
        };
        let stats = ending.stats();
        open.measures = enum_map! {
            RunMeasure::Score => stats.score,
            RunMeasure::Kills => stats.kills.into(),
            RunMeasure::Length => stats.segments.into(),
            RunMeasure::SecondsAlive => stats.ticks / TICKS_PER_SECOND as u32,
        };
        open.had_bumpers = stats.had_bumpers;
        if let Some(death) = ending.death() {
            open.end = match death.cause {
                DeathCause::Snake(_, killer) => RunFate::KilledBy(looks.name(killer)),
                DeathCause::Boundary | DeathCause::Rock | DeathCause::Wall => RunFate::Crashed,
            };
        }
        self.finish_open_run();
    }

    /// A local server puts every run in the ranking itself. A guest's own ranking gets its runs here.
    pub fn rank_guest_run(&self, stage: &StageIdentity, run: Run) {
        if let Some(store) = &self.store {
            save_run(stage, run, store);
        }
    }

    fn finish_open_run(&mut self) {
        self.latest = self.open.take();
        if let (Some(run), Some(store)) = (&self.latest, &self.store)
            && self.is_counted
            && self.counted.replace(run.id) != Some(run.id)
        {
            let is_faster = self.records.is_faster(run);
            let measures = self.records.add(run);
            // To finish later and better fed is nothing to be praised for.
            self.beaten = match run.finish_ticks {
                Some(_) => Vec::from_iter(is_faster.then_some(Msg::Time)),
                None => measures.into_iter().map(measure_name).collect(),
            };
            store.record_personal_run(run.clone());
        }
    }
}

impl Drop for RecordKeeper {
    /// Leaving the game ends the run.
    fn drop(&mut self) {
        self.finish_open_run();
    }
}

fn measure_name(measure: RunMeasure) -> Msg {
    match measure {
        RunMeasure::Score => Msg::Score,
        RunMeasure::Kills => Msg::Kills,
        RunMeasure::Length => Msg::Length,
        RunMeasure::SecondsAlive => Msg::TimeAlive,
    }
}
