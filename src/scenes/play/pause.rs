//! The main menu, over the arena.

use super::menu::{self, ENTRIES};
use super::{InPlay, PlayNode};
use crate::assets::{LessonGoal, Msg};
use crate::draw::Rect;
use crate::gui::theme::{self, MARGIN};
use crate::gui::{Form, Layer, Reply};
use crate::input::{Control, InputEvent, Nav, PointerPhase};
use crate::scenes::root::RootNode;
use crate::sound::Cue;
use crate::text::Text;

const NOTE_HEIGHT: f32 = 50.0;

pub struct PauseLeaf {
    /// Each button says its place in [`ENTRIES`].
    form: Form<usize>,
    panel: Rect,
}

fn buttons(root: &RootNode) -> Form<usize> {
    ENTRIES
        .iter()
        .enumerate()
        .fold(Form::new(), |form, (index, (label, _))| {
            form.row(root.button(*label, index))
        })
}

impl PauseLeaf {
    pub fn new(InPlay { root, play }: &mut InPlay) -> PauseLeaf {
        play.tutor.note(LessonGoal::Menu);
        root.ui.play(Cue::Confirm);
        PauseLeaf {
            form: buttons(root),
            panel: root.ui.screen,
        }
    }
}

impl Layer<PlayNode> for PauseLeaf {
    fn handle(&mut self, event: &InputEvent, cx: &mut InPlay) -> Reply<PlayNode> {
        let is_outside = matches!(*event, InputEvent::Pointer(PointerPhase::Press, at) if !self.panel.contains(at));
        if is_outside
            || matches!(
                event,
                InputEvent::Control(Control::Menu) | InputEvent::Nav(Nav::Cancel)
            )
        {
            cx.root.ui.play(Cue::Cancel);
            return menu::back_to_arena(cx);
        }
        self.form
            .handle(event, &mut cx.root.ui)
            .map_or(Reply::Stay, |entry| (ENTRIES[entry].1)(cx))
    }

    /// The language may have changed.
    fn resume(&mut self, cx: &mut InPlay) -> Reply<PlayNode> {
        self.form.replace(buttons(cx.root));
        Reply::Stay
    }

    fn draw(&mut self, InPlay { root, play }: &mut InPlay) {
        let (heading, note, color) = match (play.is_alone(), play.has_snake()) {
            (true, _) => (Msg::Paused, Msg::PausedNote, theme::MIST),
            (false, true) => (Msg::Menu, Msg::AutopilotNote, theme::LANTERN),
            (false, false) => (Msg::Menu, Msg::GoesOnNote, theme::LANTERN),
        };
        let mut area = root.page(
            root.say(heading),
            400.0,
            self.form.height() + NOTE_HEIGHT + 96.0,
        );
        self.panel = area.inset_by(-MARGIN, -MARGIN - 48.0);
        root.ui.text(
            &Text::new(root.say(note), theme::SMALL.colored(color)).wrapped(),
            area.cut_top(NOTE_HEIGHT)
                .moved(glam::vec2(0.0, -theme::GAP)),
        );
        self.form.draw(area, &mut root.ui);
        root.menu_hints();
    }
}
