//! The addresses that a host tells friends: as buttons in the lobby, and on a panel while watching.

use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::theme::{self, COMPACT_MARGIN, GAP, LINE_HEIGHT, PAD, ROW_HEIGHT};
use crate::gui::{Button, Component, Height, Highlight, Response, RowMemory, Ui};
use crate::input::InputEvent;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::resources::Presenter;
use crate::sound::Cue;
use crate::text::{Align, Text};
use glam::Vec2;

const MAX_ADDRESSES: usize = 3;
const BANNER_HEIGHT: f32 = 58.0;
/// A narrower button has its heading above its address.
const ONE_LINE_WIDTH: f32 = 490.0;

/// The likeliest first. There are none unless this machine is the host.
pub fn addresses_to_tell(game: &ConnectedGame) -> Vec<String> {
    if !game.server.is_host() {
        return Vec::new();
    }
    let mut addresses = game.join_addresses();
    addresses.truncate(MAX_ADDRESSES);
    addresses
}

/// An address in the largest type that fits `area`.
fn large_text(address: &str, area: Rect, ui: &mut Ui) -> Text {
    for style in [theme::HEADING, theme::LEAD, theme::BODY] {
        let text = Text::new(address, style.colored(theme::ACCENT));
        let size = ui.measure(&text, f32::MAX);
        if size.x <= area.width() && size.y <= area.height() {
            return text;
        }
    }
    Text::new(address, theme::SMALL).elided()
}

/// A component that shows an address, and is pressed to copy it.
pub struct AddressButton<M> {
    address: String,
    /// Only the likeliest address has one, and is large.
    heading: Option<Text>,
    /// It is never drawn, and only answers.
    button: Button<M>,
}

impl<M> AddressButton<M> {
    pub fn new(address: &str, message: M) -> AddressButton<M> {
        AddressButton {
            address: address.to_owned(),
            heading: None,
            button: Button::small(address, message),
        }
    }

    pub fn headed(mut self, heading: String) -> AddressButton<M> {
        self.heading = Some(Text::new(heading, theme::NOTE));
        self
    }
}

impl<M: Clone> Component<M> for AddressButton<M> {
    fn handle(
        &self,
        event: &InputEvent,
        area: Rect,
        memory: &mut RowMemory,
        ui: &mut Ui,
    ) -> Response<M> {
        self.button.handle(event, area, memory, ui)
    }

    fn draw(&self, area: Rect, highlight: Highlight, _: &mut RowMemory, ui: &mut Ui) {
        let mut inside = highlight.draw_row_background(area, ui);
        let Some(heading) = &self.heading else {
            let address = Text::new(&self.address, theme::SMALL);
            ui.text(&address.centred().elided(), inside);
            return;
        };
        let align = if area.width() < ONE_LINE_WIDTH {
            let line = inside.cut_top(LINE_HEIGHT - GAP / 2.0);
            ui.text(heading, line.inset_by(0.0, -GAP / 4.0).moved(Vec2::Y * 3.0));
            Align::Left
        } else {
            inside.min.x = ui.text(heading, inside).max.x + PAD;
            Align::Right
        };
        let address = large_text(&self.address, inside, ui);
        ui.text(&address.aligned(align), inside);
    }

    fn min_width(&self, ui: &mut Ui) -> f32 {
        self.button.min_width(ui) + PAD
    }

    fn height(&self, _: f32, ui: &mut Ui) -> Height {
        match self.heading {
            Some(_) => Height::Fixed(BANNER_HEIGHT),
            None => Height::Fixed(ui.target_size()),
        }
    }
}

/// The likeliest address in large type, and a few others under it. With none, nothing is drawn.
#[derive(Default)]
pub struct HostAddresses {
    lines: Vec<AddressLine>,
}

/// An address, and where it was last drawn.
struct AddressLine {
    address: String,
    area: Rect,
}

impl HostAddresses {
    /// Takes the game's present addresses. Call before drawing.
    pub fn follow(&mut self, game: &ConnectedGame) {
        self.lines.clear();
        for address in addresses_to_tell(game) {
            let area = Rect::default();
            self.lines.push(AddressLine { address, area });
        }
    }

    /// Copies the address under `point`, and returns whether there was one.
    pub fn copy_at(&self, point: Vec2, presenter: &mut Presenter) -> bool {
        let Some(line) = self.lines.iter().find(|line| line.area.contains(point)) else {
            return false;
        };
        presenter.ui.play(Cue::Confirm);
        presenter.copy_address(&line.address);
        true
    }

    /// Cuts the height that it needs off the top of `area`, and draws there as many as fit.
    pub fn draw(&mut self, area: &mut Rect, presenter: &mut Presenter) {
        let Some((first, others)) = self.lines.split_first_mut() else {
            return;
        };
        let heading = presenter.text(Msg::TellFriends, theme::NOTE).centred();
        let ui = &mut presenter.ui;
        let least_height = LINE_HEIGHT + ROW_HEIGHT + 2.0 * COMPACT_MARGIN;
        let fitting = ((area.height() - least_height) / LINE_HEIGHT) as usize;
        let count = others.len().min(fitting);

        let panel = area.cut_top(least_height + count as f32 * LINE_HEIGHT);
        ui.panel(panel);
        let mut inside = panel.inset(COMPACT_MARGIN);
        ui.text(&heading, inside.cut_top(LINE_HEIGHT));

        first.area = inside.cut_top(ROW_HEIGHT);
        let line = first.area.inset_by(0.0, -GAP / 2.0);
        let text = large_text(&first.address, line, ui);
        ui.text(&text.centred(), line);
        for line in &mut others[..count] {
            line.area = inside.cut_top(LINE_HEIGHT);
            let text = Text::new(line.address.as_str(), theme::SMALL).elided();
            ui.text(&text.centred(), line.area);
        }
    }
}
