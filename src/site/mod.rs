//! A host's web server, for a room that has no internet.
//!
//! ```text
//! /  /tv        the game as a web page, whose files are in this executable
//! /socket       a WebSocket, which carries the same datagrams as UDP does
//! /licences     the texts that the page leaves out
//! /download     with `--share`: a list of this executable and the packages beside it
//! ```
//!
//! [`Site`] serves all of it on a thread of its own. A server reaches the pages through
//! [`WebSockets`], as it reaches other guests through its UDP socket.

mod downloads;
#[cfg(not(web))]
mod http;
mod web_page;

pub use downloads::{Downloads, SharedFile, read_downloads};
#[cfg(not(web))]
pub use http::{Site, SocketGate, WebSockets};
pub use web_page::PageFiles;
