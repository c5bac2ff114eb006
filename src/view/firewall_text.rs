//! The look of the advice to a host whom nobody reaches.

use super::ViewingDistance;
use crate::assets::{Msg, Translations};
use crate::gui::theme;
use crate::text::Text;

/// `advice` under its heading. It is for whoever sits at the machine, so only the heading grows
/// with the distance.
pub fn firewall_text(
    heading: Msg,
    advice: &str,
    distance: ViewingDistance,
    translations: &Translations,
) -> Text {
    let heading_style = distance.small().bold().colored(theme::ACCENT);
    Text::new(translations.get(heading), heading_style)
        .then(format!("\n{advice}"), theme::SMALL)
        .wrapped()
}
