//! A row of tabs.

use super::options::{OptionList, OptionStep};
use super::{Component, Highlight, Response, RowMemory, Ui, theme};
use crate::draw::{Color, Rect};
use crate::input::{InputEvent, PointerPhase};
use crate::sound::Cue;
use glam::vec2;

const UNDERLINE_HEIGHT_POINTS: f32 = 3.0;

/// A row of names, one of them selected. Its screen decides what to show for each.
pub struct Tabs<T, M> {
    /// Their names are white, and tinted as they are drawn.
    tabs: OptionList<T>,
    message: fn(T) -> M,
}

impl<T, M> Tabs<T, M> {
    /// Tabs with these names and values, which answer with the `message` for the one selected.
    pub fn new(
        tabs: impl IntoIterator<Item = (String, T)>,
        current: &T,
        message: fn(T) -> M,
    ) -> Tabs<T, M>
    where
        T: PartialEq,
    {
        Tabs {
            tabs: OptionList::new(tabs, current, theme::BODY.bold().colored(Color::WHITE)),
            message,
        }
    }

    /// The index of the tab that `event` selects, if it selects one.
    fn tab_for(&self, event: &InputEvent, area: Rect) -> Option<usize> {
        if self.tabs.is_empty() {
            return None;
        }
        match *event {
            InputEvent::Nav(nav) => Some(self.tabs.neighbour(OptionStep::from_nav(nav)?)),
            InputEvent::Pointer(PointerPhase::Release, position) => {
                self.tab_areas(area).position(|tab| tab.contains(position))
            }
            _ => None,
        }
    }

    fn tab_areas(&self, area: Rect) -> impl Iterator<Item = Rect> {
        area.columns(self.tabs.len(), 0.0)
    }

    /// Draws the cursor and the underline, at a `position` in tabs from the left.
    fn draw_selection(&self, position: f32, area: Rect, highlight: Highlight, ui: &mut Ui) {
        let tab_width = area.width() / self.tabs.len() as f32;
        let tab = Rect::at(
            area.min + vec2(tab_width * position, 0.0),
            vec2(tab_width, area.height()),
        );
        highlight.draw_cursor(tab, ui);

        let underline = tab
            .bottom_part(UNDERLINE_HEIGHT_POINTS)
            .inset_by(theme::PAD, 0.0);
        let radius = UNDERLINE_HEIGHT_POINTS / 2.0;
        ui.list.rounded(underline, radius, theme::ACCENT);
    }
}

impl<T: Clone, M> Component<M> for Tabs<T, M> {
    fn handle(
        &self,
        event: &InputEvent,
        area: Rect,
        _memory: &mut RowMemory,
        ui: &mut Ui,
    ) -> Response<M> {
        let Some(index) = self.tab_for(event, area) else {
            return Response::Ignored;
        };
        ui.play(Cue::Move);
        Response::Message((self.message)(self.tabs.value(index).clone()))
    }

    fn draw(&self, area: Rect, highlight: Highlight, memory: &mut RowMemory, ui: &mut Ui) {
        ui.list.fill(area.bottom_part(1.0), theme::LINE);
        let position = memory.ease_toward(self.tabs.selected as f32, ui);
        self.draw_selection(position, area, highlight, ui);

        for (index, (name, tab)) in self.tabs.names().zip(self.tab_areas(area)).enumerate() {
            let color = if index == self.tabs.selected {
                theme::ACCENT
            } else {
                theme::MUTED
            };
            ui.tinted_text(name, tab, color);
        }
    }
}
