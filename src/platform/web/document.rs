//! The page around the canvas: its address, what its host has written into it, and where it can go.

use super::dom::{document, find, window};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use web_sys::{Element, Location, UrlSearchParams};

const HTTP_PORT: u16 = 80;

/// The page that the game runs in.
pub struct PageDocument {
    location: Location,
    query: Option<UrlSearchParams>,
}

/// What the page shows. Each but the first has its words in `assets/web/index.html`.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PageState {
    Running,
    NoWebgl,
    Crashed,
}

impl PageDocument {
    pub fn get() -> PageDocument {
        let location = window().location();
        let query = location
            .search()
            .and_then(|text| UrlSearchParams::new_with_str(&text));
        PageDocument {
            location,
            query: query.ok(),
        }
    }

    pub fn show(state: PageState) {
        if let Some(body) = document().body() {
            let _ = body.set_attribute("data-state", state.into());
        }
    }

    /// The id of the game that the host was running when it served the page.
    pub fn game_id(&self) -> String {
        body_attribute("data-game")
    }

    /// The path of the folder that the page's files are in.
    pub fn folder(&self) -> String {
        body_attribute("data-folder")
    }

    pub fn has_download_link(&self) -> bool {
        find::<Element>("#download").is_some()
    }

    pub fn is_tv(&self) -> bool {
        self.location.pathname().is_ok_and(|path| path != "/")
    }

    /// The name or the address by which the browser has found the host.
    pub fn host_name(&self) -> String {
        self.location.hostname().unwrap_or_default()
    }

    /// A page cannot learn the address behind a name, so loopback stands for a host that has one.
    pub fn host_address(&self) -> SocketAddr {
        let ip = self.host_name().trim_matches(['[', ']']).parse();
        let port = self.location.port().ok().and_then(|port| port.parse().ok());
        SocketAddr::new(
            ip.unwrap_or(IpAddr::V4(Ipv4Addr::LOCALHOST)),
            port.unwrap_or(HTTP_PORT),
        )
    }

    /// The value of `?name=value`, which is empty for a bare `?name`.
    pub fn parameter(&self, name: &str) -> Option<String> {
        self.query.as_ref()?.get(name)
    }

    /// What follows the `#` of the address.
    pub fn fragment(&self) -> String {
        let hash = self.location.hash().unwrap_or_default();
        hash.trim_start_matches('#').to_owned()
    }

    /// Takes a parameter and the fragment out of the address, so that a reload does not use them again.
    pub fn forget_parameter_and_fragment(&self, name: &str) {
        if let Some(query) = &self.query {
            query.delete(name);
        }
        let url = self.path_and_query();
        let history = window().history();
        let _ = history
            .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&url)));
    }

    pub fn reload(&self) {
        let _ = self.location.reload();
    }

    pub fn open_downloads(&self) {
        let _ = self.location.assign("/download");
    }

    /// Goes to the same page at another host and port. A `fragment` is never sent to a server.
    pub fn move_to(&self, authority: &str, fragment: &str) {
        let url = format!("http://{authority}{}#{fragment}", self.path_and_query());
        let _ = self.location.replace(&url);
    }

    fn path_and_query(&self) -> String {
        let path = self.location.pathname().unwrap_or_default();
        let query = self
            .query
            .as_ref()
            .map(|query| String::from(query.to_string()));
        match query.filter(|query| !query.is_empty()) {
            Some(query) => format!("{path}?{query}"),
            None => path,
        }
    }
}

fn body_attribute(name: &str) -> String {
    let value = document().body().and_then(|body| body.get_attribute(name));
    value.unwrap_or_default()
}
