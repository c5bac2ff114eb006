//! Items: what a snake picks up, keeps in its bag and uses later.

use crate::arena::Effect;
use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A kind of item. Stage files name it in kebab-case.
///
/// # Adding an item
///
/// 1. Add a variant at the end, since its index is its number on the wire.
/// 2. Fill in the matches that the compiler then asks for:
///    - [`Item::action`]: what using it does;
///    - `Intent::calls_for` in `npc/intent.rs`: when an NPC uses it;
///    - `item_messages` in `view/looks.rs`: its name and description, which are the lines `NAME`
///      and `NAME-about` in `items.ftl`, in both `assets/lang/en` and `ja`;
///    - `Art::svg` in `assets/art.rs`: its drawing, which is `assets/art/items/NAME.svg`.
/// 3. If it lasts for a time, add an [`Effect`] with a duration, and test for that effect where the
///    rule applies, as [`Head::food_reach`](crate::arena::Head::food_reach) does for the magnet. If it
///    acts at once in a new way, add an [`ItemAction`], which `World::use_item` carries out.
/// 4. Add it, and its effect, to the ends of the tables in `replay/codec/entries.rs`.
/// 5. Raise `protocol::VERSION`, and update the expected values in `arena/tests/golden.rs` and
///    `net_tests/golden.rs`.
///
/// It then appears in every stage that does not list its own kinds of item.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Enum,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Item {
    Feast,
    Magnet,
    Haste,
    Ghost,
    Scope,
    Fang,
}

/// What using an item does to the snake that uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemAction {
    /// The snake grows at once, as if it had eaten that much.
    Grow { segments: u16 },
    /// An effect starts, or starts again.
    Start(Effect),
}

impl Item {
    pub(in crate::arena) fn action(self) -> ItemAction {
        match self {
            Item::Feast => ItemAction::Grow { segments: 8 },
            Item::Magnet => ItemAction::Start(Effect::Magnet),
            Item::Haste => ItemAction::Start(Effect::Haste),
            Item::Ghost => ItemAction::Start(Effect::Ghost),
            Item::Scope => ItemAction::Start(Effect::Scope),
            Item::Fang => ItemAction::Start(Effect::Fang),
        }
    }

    /// The effect that using this item starts, if it starts one.
    pub fn effect(self) -> Option<Effect> {
        match self.action() {
            ItemAction::Start(effect) => Some(effect),
            ItemAction::Grow { .. } => None,
        }
    }
}
