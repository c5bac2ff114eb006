//! The settings screen: the settings panel, on its own.

use crate::gui::Reply;
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::panels::SettingsPanel;
use crate::scenes::resources::Resources;

/// The way out of the settings.
pub enum SettingsExit {
    Back,
}

/// The settings screen.
pub type SettingsLeaf = SettingsPanel<MenuEnvironment<SettingsExit>>;

impl SettingsLeaf {
    pub fn on_its_own(resources: &Resources) -> SettingsLeaf {
        SettingsPanel::new(resources.preferences, || Reply::End(SettingsExit::Back))
    }
}
