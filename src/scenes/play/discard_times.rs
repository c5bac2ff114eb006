//! For how long a new leaf drops input, so that a key meant for the screen before does not act on it.

pub const DISCARD_AFTER_MENU_SECONDS: f32 = 0.1;
pub const DISCARD_BEFORE_RESULT_SECONDS: f32 = 0.5;
/// Longer, since a host's stray key would take the results away from the whole room.
pub const DISCARD_BEFORE_TABLE_SECONDS: f32 = 1.5;
