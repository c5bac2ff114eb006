//! The console of `toguro serve`: commands from standard input, and news on standard output.
//!
//! ```text
//! stdin → input → command (parse) → actions (on the server's thread) ─┐
//!                                   the server's reports → narration ─┴→ terminal → stdout
//! ```
//!
//! Reading and printing each have a thread, so a terminal that stalls never stalls the game.

mod actions;
mod command;
mod input;
mod narration;
mod outlook;
#[cfg(test)]
mod tests;

pub use actions::carry_out;
pub use command::{ConsoleCommand, ConsoleError};
pub use input::ConsoleInput;
pub use narration::narrate;
pub use outlook::{OutlookNarrator, outlook_line, outlook_of};
