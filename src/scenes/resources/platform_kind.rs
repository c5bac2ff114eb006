//! What the program runs on, as far as its screens differ by that.

use crate::site::PageFiles;

/// A desktop or a browser, with what only that one has.
#[derive(Clone, Copy)]
pub enum PlatformKind {
    Desktop {
        /// What a LAN game that it hosts serves to browsers, if anything.
        web_page: Option<&'static PageFiles>,
    },
}

impl PlatformKind {
    /// What a LAN game that is hosted here serves to browsers.
    pub fn web_page(self) -> Option<&'static PageFiles> {
        match self {
            PlatformKind::Desktop { web_page } => web_page,
        }
    }
}
