//! The screen before a solo or hosted game: the stage picker, on its own.

use crate::gui::{Layer, Reply};
use crate::input::InputEvent;
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::panels::{PickerPurpose, StagePicker};
use crate::scenes::resources::Resources;
use crate::server::Hosting;

/// The ways out of the stage selection.
pub enum SelectStageExit {
    Start(Box<Hosting>),
    Back,
}

/// The stage selection screen.
pub struct SelectStageLeaf {
    picker: StagePicker<MenuEnvironment<SelectStageExit>>,
}

impl SelectStageLeaf {
    /// Starts from the choices in `hosting`.
    pub fn new(hosting: Hosting, resources: &Resources) -> SelectStageLeaf {
        let purpose = if hosting.is_open {
            PickerPurpose::Host
        } else {
            PickerPurpose::Solo
        };
        let picker = StagePicker::new(
            purpose,
            hosting,
            resources.saved.progress(),
            &resources.presenter,
            SelectStageExit::Start,
            || Reply::End(SelectStageExit::Back),
        );
        SelectStageLeaf { picker }
    }
}

impl Layer<MenuEnvironment<SelectStageExit>> for SelectStageLeaf {
    fn handle(
        &mut self,
        event: &InputEvent,
        resources: &mut Resources,
    ) -> Reply<MenuEnvironment<SelectStageExit>> {
        self.picker.handle(event, resources)
    }

    fn resume(&mut self, resources: &mut Resources) -> Reply<MenuEnvironment<SelectStageExit>> {
        self.picker.resume(resources)
    }

    fn draw(&mut self, resources: &mut Resources) {
        self.picker.draw(resources);
    }
}
