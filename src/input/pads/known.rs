//! What players have told the game about gamepads that the settings do not cover.

use super::{PadBindings, PadKind, PadWiring};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The contents of `pads.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KnownPads {
    rebound: Vec<ReboundKind>,
    /// By the GUID of each model that has been taught.
    wirings: BTreeMap<String, PadWiring>,
}

/// A kind of gamepad whose bindings are not its defaults.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct ReboundKind {
    kind: PadKind,
    bindings: PadBindings,
}

/// One change to the [`KnownPads`].
#[derive(Clone, Debug)]
pub enum PadChange {
    Rebind(PadKind, PadBindings),
    /// The model with this GUID has been taught.
    Wire(String, PadWiring),
    ForgetAll,
}

impl KnownPads {
    /// `None` for a kind on which nothing has been rebound.
    pub fn bindings_of(&self, kind: &PadKind) -> Option<&PadBindings> {
        let rebound = self.rebound.iter().find(|rebound| rebound.kind == *kind)?;
        Some(&rebound.bindings)
    }

    pub fn wiring_of(&self, guid: &str) -> Option<&PadWiring> {
        self.wirings.get(guid)
    }

    pub fn apply(&mut self, change: PadChange) {
        match change {
            PadChange::Rebind(kind, bindings) => {
                self.rebound.retain(|rebound| rebound.kind != kind);
                self.rebound.push(ReboundKind { kind, bindings });
            }
            PadChange::Wire(guid, wiring) => {
                self.wirings.insert(guid, wiring);
            }
            PadChange::ForgetAll => *self = KnownPads::default(),
        }
    }
}
