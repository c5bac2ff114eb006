//! What the program runs on, as far as its screens differ by that.

use crate::site::PageFiles;

/// A desktop or a browser, with what only that one has.
#[derive(Clone, Copy)]
pub enum PlatformKind {
    Desktop {
        /// What a LAN game that it hosts serves to browsers, if anything.
        web_page: Option<&'static PageFiles>,
    },
    /// A web page, which is only ever a guest, and has no files.
    #[cfg_attr(not(web), allow(dead_code))]
    Web {
        /// An iPhone has none.
        has_full_screen: bool,
        /// Whether a finger is the device's main pointer.
        is_touched: bool,
    },
}

impl PlatformKind {
    /// What a LAN game that is hosted here serves to browsers.
    pub fn web_page(self) -> Option<&'static PageFiles> {
        match self {
            PlatformKind::Desktop { web_page } => web_page,
            PlatformKind::Web { .. } => None,
        }
    }

    pub fn is_desktop(self) -> bool {
        matches!(self, PlatformKind::Desktop { .. })
    }

    /// A phone or a tablet, which has no keys to bind and no other windows.
    pub fn is_phone(self) -> bool {
        matches!(
            self,
            PlatformKind::Web {
                is_touched: true,
                ..
            }
        )
    }

    pub fn has_full_screen(self) -> bool {
        match self {
            PlatformKind::Desktop { .. } => true,
            PlatformKind::Web {
                has_full_screen, ..
            } => has_full_screen,
        }
    }
}
