//! The screen before a game on this machine: the stages for solo, and the rules for a host.

use super::file_menu::FileMenu;
use crate::editor::EditSession;
use crate::gui::{FocusStack, Reply};
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::panels::{HostPanel, HostPurpose, StagePicker, StageTools};
use crate::scenes::resources::Resources;
use crate::server::Hosting;

/// The ways out of the stage selection.
pub enum SelectStageExit {
    Start(Box<Hosting>),
    /// With the choices to come back to, and the stage to edit if one has been chosen.
    Edit(Box<Hosting>, Option<Box<EditSession>>),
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
        let tools = StageTools {
            open_editor: |hosting| edit(hosting, None),
            open_menu: |hosting, own, presenter| {
                let on_edit = move |session| edit(hosting.clone(), Some(session));
                Reply::open(FileMenu::of_stage(own, on_edit, presenter))
            },
        };
        if hosting.kind.lan().is_some() {
            let presenter = &resources.presenter;
            let panel = HostPanel::new(
                HostPurpose::Open,
                hosting,
                presenter,
                |hosting, _| start(hosting),
                back,
            );
            FocusStack::new(panel.with_tools(tools))
        } else {
            let picker = StagePicker::for_solo(hosting, tools, resources, start, back);
            FocusStack::new(picker)
        }
    }
}

fn start(hosting: Hosting) -> Reply<MenuEnvironment<SelectStageExit>> {
    Reply::End(SelectStageExit::Start(Box::new(hosting)))
}

fn edit(hosting: Hosting, session: Option<EditSession>) -> Reply<MenuEnvironment<SelectStageExit>> {
    Reply::End(SelectStageExit::Edit(
        Box::new(hosting),
        session.map(Box::new),
    ))
}
