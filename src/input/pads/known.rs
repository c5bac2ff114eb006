//! What players have told the game about gamepads that the settings do not cover.

use super::{PadBindings, PadKind};
use serde::{Deserialize, Serialize};

/// The contents of `pads.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KnownPads {
    rebound: Vec<ReboundKind>,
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
    ForgetAll,
}

impl KnownPads {
    pub fn bindings_of(&self, kind: &PadKind) -> PadBindings {
        match self.rebound.iter().find(|rebound| rebound.kind == *kind) {
            Some(rebound) => rebound.bindings.clone(),
            None => kind.default_bindings(),
        }
    }

    pub fn apply(&mut self, change: PadChange) {
        match change {
            PadChange::Rebind(kind, bindings) => {
                self.rebound.retain(|rebound| rebound.kind != kind);
                self.rebound.push(ReboundKind { kind, bindings });
            }
            PadChange::ForgetAll => *self = KnownPads::default(),
        }
    }
}
