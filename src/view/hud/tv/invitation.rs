//! What a TV that hosts tells those who cannot join yet: where to get the game, and of its firewall.

use crate::assets::{Msg, Translations};
use crate::draw::Rect;
use crate::gui::{Ui, theme};
use crate::share::SharedGame;
use crate::text::Text;
use crate::view::share_card::{draw_qr, draw_share_column};
use crate::view::{ViewingDistance, firewall_text};
use glam::{Vec2, vec2};

/// The room that [`draw_download`] needs.
pub fn download_size(distance: ViewingDistance) -> Vec2 {
    match distance {
        ViewingDistance::Near => vec2(260.0, 150.0),
        ViewingDistance::Far => vec2(400.0, 330.0),
    }
}

/// Draws the QR code and its address. A small screen has no room for the checksum.
pub fn draw_download(
    shared: &SharedGame,
    distance: ViewingDistance,
    mut area: Rect,
    translations: &Translations,
    ui: &mut Ui,
) {
    if distance == ViewingDistance::Far {
        return draw_share_column(shared, area, translations, ui);
    }
    let heading = Text::new(translations.get(Msg::GetTheGameShort), theme::NOTE);
    ui.text(
        &heading.centred().elided(),
        area.cut_top(theme::LINE_HEIGHT),
    );
    let url = Text::new(shared.url(), theme::SMALL.bold().colored(theme::ACCENT));
    ui.text(&url.centred().elided(), area.cut_bottom(theme::LINE_HEIGHT));
    draw_qr(&shared.qr, area, ui);
}

/// The advice under its heading or, where that is too long for `room`, the heading alone.
pub fn firewall_note(
    advice: &str,
    distance: ViewingDistance,
    room: Rect,
    translations: &Translations,
    ui: &mut Ui,
) -> Text {
    let whole = firewall_text(Msg::NobodyHasReached, advice, distance, translations);
    if ui.measure(&whole, room.width()).y <= room.height() {
        return whole;
    }
    let style = distance.small().bold().colored(theme::ACCENT);
    Text::new(translations.get(Msg::NobodyHasReached), style)
        .centred()
        .wrapped()
}
