//! What a request's headers say of who has sent it.

use crate::assets::Language;
use crate::site::SharedFile;
use hyper::header::{self, HeaderMap, HeaderName};
use hyper::http::uri::Authority;
use std::net::IpAddr;

/// Words of a `User-Agent`, and the system that each stands for: `None` for one that runs no
/// download. The first to match counts, since a phone's has "Linux" or "Mac OS X" too.
const SYSTEMS_BY_WORD: [(&str, Option<&str>); 10] = [
    ("Android", None),
    ("iPhone", None),
    ("iPad", None),
    ("CrOS", None),
    ("TV", None),
    ("Xbox", None),
    ("PlayStation", None),
    ("Windows", Some("Windows")),
    ("Macintosh", Some("macOS")),
    ("Linux", Some("Linux")),
];

/// The sender of a request with these headers.
#[derive(Clone, Copy)]
pub(super) struct SiteVisitor<'a>(pub &'a HeaderMap);

impl<'a> SiteVisitor<'a> {
    /// The first of the browser's languages that the game has, or else English.
    pub fn language(self) -> Language {
        let locales = self.header(header::ACCEPT_LANGUAGE).split(',');
        Language::first_of(locales.map(str::trim))
    }

    /// Whether a browser is going to this address, and no script or program is fetching it.
    pub fn wants_page(self) -> bool {
        self.header(header::ACCEPT).contains("text/html")
    }

    /// A program that names no system, such as `curl`, may be fetching for any.
    pub fn can_run(self, file: &SharedFile) -> bool {
        let agent = self.header(header::USER_AGENT);
        match SYSTEMS_BY_WORD
            .iter()
            .find(|(word, _)| agent.contains(word))
        {
            Some((_, None)) => false,
            Some((_, system)) => file.system.is_none() || file.system == *system,
            None => true,
        }
    }

    /// Whether it calls this machine by a name that no site on the internet can own. Such a site
    /// could point its own name here, and its scripts would then pass for the game's.
    pub fn uses_local_name(self) -> bool {
        let Ok(authority) = self.header(header::HOST).parse::<Authority>() else {
            // A browser always names a host.
            return !self.0.contains_key(header::HOST);
        };
        let name = authority.host().trim_matches(['[', ']']);
        name.parse::<IpAddr>().is_ok() || !name.contains('.') || name.ends_with(".local")
    }

    /// Whether a script of another web site is asking. Any site may open a WebSocket to any address,
    /// but the browser then tells its origin.
    pub fn is_other_site(self) -> bool {
        let own_origin = format!("http://{}", self.header(header::HOST));
        let is_own = self.uses_local_name() && self.header(header::ORIGIN) == own_origin;
        self.0.contains_key(header::ORIGIN) && !is_own
    }

    /// Empty if it is missing, or no text.
    fn header(self, name: HeaderName) -> &'a str {
        let value = self.0.get(name).and_then(|value| value.to_str().ok());
        value.unwrap_or_default()
    }
}
