//! What a TV that hosts says of its firewall, when nobody reaches it.

use crate::assets::{Msg, Translations};
use crate::draw::Rect;
use crate::gui::{Ui, theme};
use crate::text::Text;
use crate::view::{ViewingDistance, firewall_text};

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
