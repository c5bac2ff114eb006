//! Parts that more than one screen shows, such as the settings of the title and of the main menu.
//!
//! A panel knows no leaf and no node. Whoever opens it says what to reply when it is done.

mod assists;
mod assists_rows;
mod choices;
mod host;
mod host_options;
mod profile;
mod ranking;
mod rebind;
mod settings;
mod skin_designer;
mod stage_card;
mod stage_order;
mod stage_picker;
mod stage_shelves;
mod twists;

pub use assists::AssistsPanel;
pub use host::{HostPanel, HostPurpose};
pub use profile::{name_field, skin_chooser};
pub use ranking::{RankedBy, replay_cell};
pub use rebind::control_name;
pub use settings::SettingsPanel;
pub use skin_designer::SkinDesigner;
pub use stage_card::{StageCard, StageTile};
pub use stage_picker::{GRID_SHAPE, PAGE_SIZE as STAGE_PAGE_SIZE, StagePicker, StageTools};
