//! What the screens of a TV share.

use crate::assets::Msg;
use crate::client::Shot;
use crate::draw::Rect;
use crate::gui::{Ui, theme};
use crate::text::Text;
use crate::view::hud::HudContext;
use crate::view::{Invitation, ViewingDistance};

/// What only a TV's screen is drawn from. The texts are in the player's language.
pub struct TvContext<'a> {
    /// What the TV's buttons leave of the screen.
    pub area: Rect,
    pub distance: ViewingDistance,
    pub shot: Shot,
    pub address: &'a str,
    pub invitation: Option<&'a Invitation>,
    /// What to do if nobody reaches this machine, when it hosts and nobody has.
    pub firewall_advice: Option<&'a str>,
    pub rules: &'a str,
    pub playlist: &'a str,
    /// What the results say of the round to come.
    pub next: &'a str,
    /// For how long the results have been shown.
    pub results_seconds: f32,
}

impl TvContext<'_> {
    /// The space at the sides of the screen.
    pub(super) fn margin(&self) -> f32 {
        match self.distance {
            ViewingDistance::Near => theme::COMPACT_MARGIN,
            ViewingDistance::Far => theme::MARGIN,
        }
    }

    /// With a page it is the site's, since a browser needs the port too.
    pub(super) fn join_address(&self) -> String {
        match self.invitation {
            Some(invitation) if invitation.has_page => invitation.address().to_string(),
            Some(_) | None => self.address.to_owned(),
        }
    }

    /// The address for a line of this width, after its label if that fits too.
    pub(super) fn join_line(&self, context: &HudContext, width: f32, ui: &mut Ui) -> Text {
        let style = self.distance.body().bold().colored(theme::ACCENT);
        let address = &self.join_address();
        let labelled =
            Text::new(join_label(context) + "  ", self.distance.note()).then(address, style);
        if ui.width_of(&labelled) <= width {
            return labelled;
        }
        Text::new(address, style).elided()
    }
}

/// What goes before the address.
pub fn join_label(context: &HudContext) -> String {
    let message = if context.session.access.has_password {
        Msg::JoinLockedAt
    } else {
        Msg::JoinAt
    };
    context.looks.translations.get(message)
}
