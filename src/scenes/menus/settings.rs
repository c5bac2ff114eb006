//! The settings screen: the settings panel, on its own.

use crate::gui::{Focus, Layer, Reply};
use crate::input::InputEvent;
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::panels::SettingsPanel;
use crate::scenes::resources::Resources;

/// The way out of the settings.
pub enum SettingsExit {
    Back,
}

/// The settings screen.
pub struct SettingsLeaf {
    panel: SettingsPanel<MenuEnvironment<SettingsExit>>,
}

impl SettingsLeaf {
    pub fn new(resources: &Resources) -> SettingsLeaf {
        let panel = SettingsPanel::new(&resources.preferences, &resources.presenter, || {
            Reply::End(SettingsExit::Back)
        });
        SettingsLeaf { panel }
    }
}

impl Layer<MenuEnvironment<SettingsExit>> for SettingsLeaf {
    fn focus(&self) -> Focus {
        self.panel.focus()
    }

    fn handle(
        &mut self,
        event: &InputEvent,
        resources: &mut Resources,
    ) -> Reply<MenuEnvironment<SettingsExit>> {
        self.panel.handle(event, resources)
    }

    fn update(&mut self, resources: &mut Resources) -> Reply<MenuEnvironment<SettingsExit>> {
        self.panel.update(resources)
    }

    fn resume(&mut self, resources: &mut Resources) -> Reply<MenuEnvironment<SettingsExit>> {
        self.panel.resume(resources)
    }

    fn draw(&mut self, resources: &mut Resources) {
        self.panel.draw(resources);
    }
}
