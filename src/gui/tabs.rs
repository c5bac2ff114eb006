//! A row of tabs.

use super::options::{OptionList, OptionStep};
use super::{Component, Height, Highlight, Response, RowMemory, Ui, theme};
use crate::draw::{Color, Rect};
use crate::input::{InputEvent, PointerPhase};
use crate::sound::Cue;
use crate::text::{Style, Text};
use glam::{Vec2, vec2};

const UNDERLINE_HEIGHT_POINTS: f32 = 3.0;

/// How tabs fit a width. They give up their large letters first, then their equal widths, and
/// last their one line.
struct TabLayout {
    style: Style,
    /// The area of each tab, from the first one's corner.
    tabs: Vec<Rect>,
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
                let mut tabs = self.layout(area.width(), ui).tabs.into_iter();
                tabs.position(|tab| tab.contains(position - area.min))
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

    /// The least width of each tab.
    fn least_widths(&self, style: Style, ui: &mut Ui) -> Vec<f32> {
        let names = self.names(style);
        let widths = names.map(|name| (ui.width_of(&name) + theme::GAP).max(ui.target_size()));
        widths.collect()
    }

    fn layout(&self, width: f32, ui: &mut Ui) -> TabLayout {
        let count = self.tabs.len().max(1);
        let mut style = theme::BODY;
        let mut widths = self.least_widths(style, ui);
        if equal_columns(&widths, width) < count {
            style = theme::SMALL;
            widths = self.least_widths(style, ui);
        }

        let columns = equal_columns(&widths, width);
        let spare_width = width - widths.iter().sum::<f32>();
        let tabs = if columns < count && spare_width >= 0.0 {
            let mut line = Rect::at(Vec2::ZERO, vec2(width, ui.target_size()));
            let share = spare_width / count as f32;
            widths
                .iter()
                .map(|least| line.cut_left(least + share))
                .collect()
        } else {
            let columns = count.div_ceil(count.div_ceil(columns));
            let mut rest = Rect::at(Vec2::ZERO, vec2(width, count as f32 * ui.target_size()));
            let lines = widths.chunks(columns);
            lines
                .flat_map(|line| rest.cut_top(ui.target_size()).columns(line.len(), 0.0))
                .collect()
        };
        TabLayout { style, tabs }
    }
}

/// How many tabs fit side by side if each is as wide as the widest. It is at least one.
fn equal_columns(least_widths: &[f32], width: f32) -> usize {
    let widest = least_widths.iter().copied().fold(1.0, f32::max);
    ((width / widest) as usize).min(least_widths.len()).max(1)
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

        // The cursor slides from tab to tab, and a window that changes its size moves it at once.
        let position = memory.ease_toward(self.tabs.selected as f32, ui);
        let from = layout.tabs[position.floor() as usize % layout.tabs.len()];
        let to = layout.tabs[position.ceil() as usize % layout.tabs.len()];
        let cursor = Rect {
            min: from.min.lerp(to.min, position.fract()),
            max: from.max.lerp(to.max, position.fract()),
        };
        draw_selection(cursor.moved(area.min), highlight, ui);

        for (index, name) in self.names(layout.style).enumerate() {
            let color = if index == self.tabs.selected {
                theme::ACCENT
            } else {
                theme::MUTED
            };
            ui.tinted_text(&name, layout.tabs[index].moved(area.min), color);
        }
    }

    fn height(&self, width: f32, ui: &mut Ui) -> Height {
        let tabs = self.layout(width, ui).tabs;
        Height::Fixed(tabs.last().map_or(0.0, |tab| tab.max.y))
    }
}

/// Draws the cursor and the underline of the selected `tab`.
fn draw_selection(tab: Rect, highlight: Highlight, ui: &mut Ui) {
    highlight.draw_cursor(tab, ui);
    let underline = tab
        .bottom_part(UNDERLINE_HEIGHT_POINTS)
        .inset_by(theme::CORNER_RADIUS, 0.0);
    ui.list
        .rounded(underline, UNDERLINE_HEIGHT_POINTS / 2.0, theme::ACCENT);
}
