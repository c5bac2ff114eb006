//! The screen before a game on this machine: the stages for solo, and the rules for a host.

use crate::gui::{Layer, Reply};
use crate::input::InputEvent;
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::panels::{HostPanel, HostPurpose, StagePicker};
use crate::scenes::resources::Resources;
use crate::server::Hosting;

/// The ways out of the stage selection.
pub enum SelectStageExit {
    Start(Box<Hosting>),
    /// With the choices to come back to.
    Edit(Box<Hosting>),
    Back,
}

/// The stage selection screen.
pub struct SelectStageLeaf {
    panel: Box<dyn Layer<MenuEnvironment<SelectStageExit>>>,
}

impl SelectStageLeaf {
    /// Starts from the choices in `hosting`.
    pub fn new(hosting: Hosting, resources: &Resources) -> SelectStageLeaf {
        let back = || Reply::End(SelectStageExit::Back);
        let edit = |hosting| Reply::End(SelectStageExit::Edit(Box::new(hosting)));
        let panel: Box<dyn Layer<_>> = if hosting.kind.lan().is_some() {
            let presenter = &resources.presenter;
            let panel = HostPanel::new(
                HostPurpose::Open,
                hosting,
                presenter,
                |hosting, _| start(hosting),
                back,
            );
            Box::new(panel.with_editor(edit))
        } else {
            let picker = StagePicker::for_solo(hosting, resources, start, back);
            Box::new(picker.with_editor(Some(edit), resources))
        };
        SelectStageLeaf { panel }
    }
}

fn start(hosting: Hosting) -> Reply<MenuEnvironment<SelectStageExit>> {
    Reply::End(SelectStageExit::Start(Box::new(hosting)))
}

impl Layer<MenuEnvironment<SelectStageExit>> for SelectStageLeaf {
    fn handle(
        &mut self,
        event: &InputEvent,
        resources: &mut Resources,
    ) -> Reply<MenuEnvironment<SelectStageExit>> {
        self.panel.handle(event, resources)
    }

    fn update(&mut self, resources: &mut Resources) -> Reply<MenuEnvironment<SelectStageExit>> {
        self.panel.update(resources)
    }

    fn resume(&mut self, resources: &mut Resources) -> Reply<MenuEnvironment<SelectStageExit>> {
        self.panel.resume(resources)
    }

    fn draw(&mut self, resources: &mut Resources) {
        self.panel.draw(resources);
    }
}
