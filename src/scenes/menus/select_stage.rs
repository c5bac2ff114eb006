//! The screen before a game on this machine: the stages for solo, and the rules for a host.

use crate::gui::{FocusStack, Reply};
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

/// The stage selection screen, which is one of two panels.
pub struct SelectStageLeaf;

impl SelectStageLeaf {
    /// The panel that suits `hosting`, starting from its choices.
    pub fn stack(
        hosting: Hosting,
        resources: &Resources,
    ) -> FocusStack<MenuEnvironment<SelectStageExit>> {
        let back = || Reply::End(SelectStageExit::Back);
        let edit = |hosting| Reply::End(SelectStageExit::Edit(Box::new(hosting)));
        if hosting.kind.lan().is_some() {
            let presenter = &resources.presenter;
            let panel = HostPanel::new(
                HostPurpose::Open,
                hosting,
                presenter,
                |hosting, _| start(hosting),
                back,
            );
            FocusStack::new(panel.with_editor(edit))
        } else {
            let picker = StagePicker::for_solo(hosting, resources, start, back);
            FocusStack::new(picker.with_editor(Some(edit)))
        }
    }
}

fn start(hosting: Hosting) -> Reply<MenuEnvironment<SelectStageExit>> {
    Reply::End(SelectStageExit::Start(Box::new(hosting)))
}
