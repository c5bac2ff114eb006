//! The main menu, and the pages that it opens.
//!
//! A new entry is a variant of `MenuEntry` in `entry.rs`, with its place in `lines`, and a file for its page.

mod entry;
mod exit;
mod give_up;
mod items;
mod leaf;
mod status;

pub use exit::PauseExit;
pub use items::ItemsPage;
pub use leaf::PauseLeaf;
pub use status::StatusPage;
