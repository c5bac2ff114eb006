//! A web page has no folder of stages. An admin there chooses among the built-in ones.

use super::{Presenter, SavedData};
use crate::assets::{OwnStage, Stage};
use std::path::PathBuf;

/// It stays empty.
pub struct OwnStages;

impl OwnStages {
    pub(super) fn new(_: PathBuf) -> OwnStages {
        OwnStages
    }

    pub fn all(&self) -> &[OwnStage] {
        &[]
    }

    pub fn generation(&self) -> u32 {
        0
    }

    pub fn deleted(&self) -> &[OwnStage] {
        &[]
    }

    pub fn take_touched(&mut self) -> Option<PathBuf> {
        None
    }

    pub fn read_again(&mut self) {}

    pub fn keep(&mut self, _: Stage) {}

    pub fn update(&mut self, _: &mut SavedData, _: &mut Presenter) {}
}
