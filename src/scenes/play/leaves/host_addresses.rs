//! The panel in a host's lobby, and on their Watch screen, with the addresses to tell friends.

use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, MARGIN, ROW_HEIGHT};
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::resources::Presenter;
use crate::sound::Cue;
use crate::text::{Align, Text};
use glam::Vec2;

const MAX_ADDRESSES: usize = 3;
const BANNER_HEIGHT: f32 = 68.0;
/// A longer address does not fit in large type.
const MAX_LARGE_ADDRESS_BYTES: usize = 21;
/// A link-local IPv6 address with a port still fits in medium type.
const MAX_MEDIUM_ADDRESS_BYTES: usize = 33;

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
    /// Takes the game's present addresses, or none unless this machine is the host. Call before drawing.
    pub fn follow(&mut self, game: &ConnectedGame) {
        self.lines.clear();
        if game.server.is_host() {
            for address in game.join_addresses().into_iter().take(MAX_ADDRESSES) {
                let area = Rect::default();
                self.lines.push(AddressLine { address, area });
            }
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

    /// Draws as one wide row at the top of `area`, and returns the height that it has taken.
    pub fn draw_banner(&mut self, mut area: Rect, presenter: &mut Presenter) -> f32 {
        let Some((first, others)) = self.lines.split_first_mut() else {
            return 0.0;
        };
        let heading = presenter.text(Msg::TellFriends, theme::NOTE);
        let ui = &mut presenter.ui;
        let banner = area.cut_top(BANNER_HEIGHT);
        let radius = 1.5 * theme::CORNER_RADIUS;
        ui.list.rounded(banner, radius, theme::PANEL.faded(0.97));
        ui.list.border(banner, radius, 1.0, theme::LINE);

        let mut row = banner.inset_by(MARGIN, GAP);
        row.min.x = ui.text(&heading, row).max.x + MARGIN;
        first.area = ui.text(&first.large_text(), row);
        row.min.x = first.area.max.x + MARGIN;
        for line in others {
            let text = Text::new(line.address.as_str(), theme::SMALL).aligned(Align::Right);
            line.area = ui.text(&text.elided(), row.cut_top(LINE_HEIGHT));
        }
        BANNER_HEIGHT + GAP
    }

    /// Cuts the height that it needs off the top of `area`, and draws there.
    pub fn draw(&mut self, area: &mut Rect, presenter: &mut Presenter) {
        if self.lines.is_empty() {
            return;
        }
        let heading = presenter.text(Msg::TellFriends, theme::NOTE).centred();
        let ui = &mut presenter.ui;
        let height = LINE_HEIGHT + ROW_HEIGHT + self.lines.len() as f32 * LINE_HEIGHT;
        let mut inside = ui.panel(area.cut_top(height)).inset(-12.0);
        ui.text(&heading, inside.cut_top(LINE_HEIGHT));

        for (index, line) in self.lines.iter_mut().enumerate() {
            let is_first = index == 0;
            line.area = inside.cut_top(if is_first { ROW_HEIGHT } else { LINE_HEIGHT });
            let text = if is_first {
                line.large_text()
            } else {
                Text::new(line.address.as_str(), theme::SMALL).elided()
            };
            ui.text(&text.centred(), line.area.inset_by(0.0, -3.0));
        }
    }
}

impl AddressLine {
    /// In the largest type that an address of its length fits in.
    fn large_text(&self) -> Text {
        let style = match self.address.len() {
            ..=MAX_LARGE_ADDRESS_BYTES => theme::HEADING.colored(theme::ACCENT),
            length if length <= MAX_MEDIUM_ADDRESS_BYTES => theme::BODY.colored(theme::ACCENT),
            _ => theme::SMALL,
        };
        Text::new(self.address.as_str(), style).elided()
    }
}
