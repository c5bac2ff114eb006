//! What every command is given besides its own arguments.

use crate::assets::Language;
use crate::net::Bind;
use crate::platform::process::StopSignal;
use crate::site::PageFiles;
use crate::store::Folders;

/// The global options, and the signal to stop.
pub struct CommandContext {
    /// The player's name for this run, or the name of a served game.
    pub name: Option<String>,
    pub language: Option<Language>,
    pub bind: Bind,
    pub allows_handover: bool,
    /// What a LAN game serves to browsers, if anything.
    pub web_page: Option<&'static PageFiles>,
    pub folders: Folders,
    pub stop: StopSignal,
}
