//! Twists: changes to the rules that work under any mode.
//!
//! To add one, add a variant to the end of [`Twist`], and follow the compiler.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// One change to the rules. A variant's name, in kebab case, is the twist's name on the command
/// line and in saved files.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Twist {
    Dark,
    Rush,
    Giants,
    Slow,
    Graze,
    Blink,
}

impl Twist {
    /// The twists that cannot hold together with this one. A rush keeps everyone at the top speed.
    fn excluded(self) -> &'static [Twist] {
        match self {
            Twist::Rush => &[Twist::Slow, Twist::Graze],
            Twist::Slow | Twist::Graze => &[Twist::Rush],
            Twist::Dark | Twist::Giants | Twist::Blink => &[],
        }
    }

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// Any twists that can hold together. It is serialised as a list of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Twist>", into = "Vec<Twist>")]
pub struct Twists(u8);

impl Twists {
    pub fn has(self, twist: Twist) -> bool {
        self.0 & twist.bit() != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Twist> {
        let all = Twist::VARIANTS.iter().copied();
        all.filter(move |&twist| self.has(twist))
    }

    /// One of these that cannot hold together with `twist`.
    pub fn conflict_with(self, twist: Twist) -> Option<Twist> {
        self.iter().find(|own| twist.excluded().contains(own))
    }

    /// These and one more, which takes the place of those that it excludes.
    pub fn with(self, twist: Twist) -> Twists {
        let kept = twist.excluded().iter().copied().fold(self, Twists::without);
        Twists(kept.0 | twist.bit())
    }

    pub fn without(self, twist: Twist) -> Twists {
        Twists(self.0 & !twist.bit())
    }
}

impl From<Vec<Twist>> for Twists {
    fn from(list: Vec<Twist>) -> Twists {
        list.into_iter().fold(Twists::default(), Twists::with)
    }
}

impl From<Option<Twist>> for Twists {
    fn from(twist: Option<Twist>) -> Twists {
        Twists::from(Vec::from_iter(twist))
    }
}

impl From<Twists> for Vec<Twist> {
    fn from(twists: Twists) -> Vec<Twist> {
        twists.iter().collect()
    }
}
