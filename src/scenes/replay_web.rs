//! A web page has no files, so it records nothing, and its screens offer no replay.

use crate::client::Session;
use crate::draw::Rect;
use crate::gui::Reply;
use crate::protocol::ServerEvent;
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::{Presenter, Resources};
use crate::store::Folders;
use crate::view::StageLook;

/// What the window says about recording.
pub struct RecordingPolicy {
    pub is_on: bool,
    pub is_alone: bool,
}

/// It never has recorded.
pub struct SeatRecording;

/// No run has one.
#[derive(Default)]
pub struct RunReplays;

#[derive(Clone)]
pub enum RunReplay {}

pub enum BestKillShowing {}

impl SeatRecording {
    pub fn new(_: &Folders) -> SeatRecording {
        SeatRecording
    }

    pub fn update(
        &mut self,
        _: &Session,
        _: &[ServerEvent],
        _: RecordingPolicy,
        _: &mut Presenter,
    ) {
    }

    pub fn has_recorded(&self) -> bool {
        false
    }

    pub fn watch<E: LendsResources>(&mut self, _: Option<u32>, _: &Resources) -> Reply<E> {
        Reply::Stay
    }

    pub fn show_best_kill(&mut self, _: u16) -> Option<BestKillShowing> {
        None
    }
}

impl RunReplays {
    pub fn read(_: &Folders) -> RunReplays {
        RunReplays
    }

    pub fn get(&self, _: Option<u32>) -> Option<RunReplay> {
        None
    }
}

impl RunReplay {
    pub fn watch<E: LendsResources>(self, _: &Resources) -> Reply<E> {
        match self {}
    }
}

impl BestKillShowing {
    pub fn update(&mut self, _: &mut Presenter) -> bool {
        match *self {}
    }

    pub fn draw(&self, _: StageLook, _: Rect, _: &mut Presenter) {
        match *self {}
    }
}
