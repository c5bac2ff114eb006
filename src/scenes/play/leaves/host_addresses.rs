//! The panel on a host's Watch screen with the addresses to tell friends.

use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::theme::{self, LINE_HEIGHT, ROW_HEIGHT};
use crate::scenes::resources::Presenter;
use crate::text::Text;
use glam::Vec2;

const MAX_ADDRESSES: usize = 3;
/// A longer address does not fit in large type.
const MAX_LARGE_ADDRESS_BYTES: usize = 21;
/// A link-local IPv6 address with a port still fits in medium type.
const MAX_MEDIUM_ADDRESS_BYTES: usize = 33;

/// The likeliest address in large type, and a few others under it. With none, nothing is drawn.
pub struct HostAddresses {
    lines: Vec<AddressLine>,
}

/// An address, and where it was last drawn.
struct AddressLine {
    address: String,
    area: Rect,
}

impl HostAddresses {
    /// `addresses` has the likeliest first.
    pub fn new(addresses: Vec<String>) -> HostAddresses {
        let lines = addresses
            .into_iter()
            .take(MAX_ADDRESSES)
            .map(|address| AddressLine {
                address,
                area: Rect::default(),
            })
            .collect();
        HostAddresses { lines }
    }

    pub fn address_at(&self, point: Vec2) -> Option<&str> {
        let line = self.lines.iter().find(|line| line.area.contains(point))?;
        Some(&line.address)
    }

    /// Draws at the top of `area`.
    pub fn draw(&mut self, mut area: Rect, presenter: &mut Presenter) {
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
            let style = if is_first && line.address.len() <= MAX_LARGE_ADDRESS_BYTES {
                theme::HEADING.colored(theme::ACCENT)
            } else if is_first && line.address.len() <= MAX_MEDIUM_ADDRESS_BYTES {
                theme::BODY.colored(theme::ACCENT)
            } else {
                theme::SMALL
            };
            let text = Text::new(line.address.as_str(), style).centred().elided();
            ui.text(&text, line.area.inset_by(0.0, -3.0));
        }
    }
}
