//! Parts that more than one screen shows, such as the title's and the main menu's settings.

mod host_options;
mod profile;
mod ranking;
mod rebind;
mod settings;
mod stage_card;
mod stage_picker;

pub use profile::{NameField, skin_chooser};
pub use ranking::{ranking_row, ranking_table};
pub use settings::SettingsPanel;
pub use stage_picker::{Purpose, StagePicker};
