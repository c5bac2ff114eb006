//! A row of tabs.

use super::options::{OptionList, OptionStep};
use super::{Component, Eased, Height, Highlight, Response, RowMemory, Ui, theme};
use crate::draw::{Color, Rect};
use crate::input::{InputEvent, PointerPhase};
use crate::sound::Cue;
use crate::text::{Style, Text};
use glam::{Vec2, vec2};

const UNDERLINE_HEIGHT_POINTS: f32 = 3.0;

/// How tabs fit a width: in smaller letters if they must, and then in several lines.
struct TabLayout {
    style: Style,
    columns: usize,
    /// Of one tab.
    size: Vec2,
}

impl TabLayout {
    /// The corner of the tab with this index, from the first one's.
    fn corner(&self, index: usize) -> Vec2 {
        self.size * vec2((index % self.columns) as f32, (index / self.columns) as f32)
    }
}

/// A row of names, one of them selected. Its screen decides what to show for each.
pub struct Tabs<T, M> {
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
            tabs: OptionList::new(tabs, current, theme::BODY),
            message,
        }
    }

    /// The index of the tab that `event` selects, if it selects one.
    fn tab_for(&self, event: &InputEvent, area: Rect, ui: &mut Ui) -> Option<usize> {
        if self.tabs.is_empty() {
            return None;
        }
        match *event {
            InputEvent::Nav(nav) => Some(self.tabs.neighbour(OptionStep::from_nav(nav)?)),
            InputEvent::Pointer(PointerPhase::Release, position) => {
                let layout = self.layout(area.width(), ui);
                let tab = |index| Rect::at(area.min + layout.corner(index), layout.size);
                (0..self.tabs.len()).find(|&index| tab(index).contains(position))
            }
            _ => None,
        }
    }

    /// White, to be tinted as they are drawn.
    fn names(&self, style: Style) -> impl Iterator<Item = Text> {
        let style = style.bold().colored(Color::WHITE);
        let names = self.tabs.names();
        names.map(move |name| Text::new(name.plain(), style).centred())
    }

    fn layout(&self, width: f32, ui: &mut Ui) -> TabLayout {
        let count = self.tabs.len().max(1);
        let mut fitting = |style| {
            let widest = self
                .names(style)
                .map(|name| ui.width_of(&name))
                .fold(0.0, f32::max);
            let tab_width = (widest + theme::GAP).max(ui.target_size());
            ((width / tab_width) as usize).clamp(1, count)
        };
        let style = if fitting(theme::BODY) == count {
            theme::BODY
        } else {
            theme::SMALL
        };
        let lines = count.div_ceil(fitting(style));
        let columns = count.div_ceil(lines);
        TabLayout {
            style,
            columns,
            size: vec2(width / columns as f32, ui.target_size()),
        }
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
        let Some(index) = self.tab_for(event, area, ui) else {
            return Response::Ignored;
        };
        ui.play(Cue::Move);
        Response::Message((self.message)(self.tabs.value(index).clone()))
    }

    fn draw(&self, area: Rect, highlight: Highlight, memory: &mut RowMemory, ui: &mut Ui) {
        ui.list.fill(area.bottom_part(1.0), theme::LINE);
        let layout = self.layout(area.width(), ui);

        let cell = layout.corner(self.tabs.selected) / layout.size;
        let cursor: &mut Option<[Eased; 2]> = memory.get();
        let [column, line] = cursor.get_or_insert([Eased(cell.x), Eased(cell.y)]);
        let corner = layout.size * vec2(column.toward(cell.x, ui), line.toward(cell.y, ui));
        draw_selection(Rect::at(area.min + corner, layout.size), highlight, ui);

        for (index, name) in self.names(layout.style).enumerate() {
            let color = if index == self.tabs.selected {
                theme::ACCENT
            } else {
                theme::MUTED
            };
            let tab = Rect::at(area.min + layout.corner(index), layout.size);
            ui.tinted_text(&name, tab, color);
        }
    }

    fn height(&self, width: f32, ui: &mut Ui) -> Height {
        let layout = self.layout(width, ui);
        Height::Fixed(layout.size.y * self.tabs.len().div_ceil(layout.columns) as f32)
    }
}

/// Draws the cursor and the underline of the selected `tab`.
fn draw_selection(tab: Rect, highlight: Highlight, ui: &mut Ui) {
    highlight.draw_cursor(tab, ui);
    let underline = tab
        .bottom_part(UNDERLINE_HEIGHT_POINTS)
        .inset_by(theme::PAD, 0.0);
    ui.list
        .rounded(underline, UNDERLINE_HEIGHT_POINTS / 2.0, theme::ACCENT);
}
