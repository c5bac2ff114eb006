//! What the screens of a TV share.

use crate::assets::Msg;
use crate::client::Shot;
use crate::share::SharedGame;
use crate::view::ViewingDistance;
use crate::view::hud::HudContext;

pub const FAR: ViewingDistance = ViewingDistance::Far;
pub const BOTTOM_BAR_POINTS: f32 = 48.0;

/// What only a TV's screen is drawn from. The texts are in the player's language.
pub struct TvContext<'a> {
    pub shot: Shot,
    pub address: &'a str,
    /// The page that offers the game, if this machine serves one.
    pub shared: Option<&'a SharedGame>,
    /// What to do if nobody reaches this machine, when it hosts and nobody has.
    pub firewall_advice: Option<&'a str>,
    pub rules: &'a str,
    pub playlist: &'a str,
    /// What the results say of the round to come.
    pub next: &'a str,
    /// For how long the results have been shown.
    pub results_seconds: f32,
}

/// What goes before the address.
pub fn join_label(context: &HudContext) -> String {
    let message = if context.session.access.has_password {
        Msg::JoinLockedAt
    } else {
        Msg::JoinAt
    };
    context.looks.translations.get(message) + "  "
}
