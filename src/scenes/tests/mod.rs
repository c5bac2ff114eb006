//! The whole game without a window: real threads and loopback sockets, and made-up input.
//!
//! Tests find things by their labels. Each frame counts as the same time, however long it took, but
//! servers run on the real clock: so a test waits for a condition, never for a number of frames.

mod accidents;
mod assists;
mod drawing;
mod editor;
mod evening;
mod failures;
mod first_steering;
mod flows;
mod gamepads;
mod handover;
mod handover_dialog;
mod harness;
mod hud;
mod inspection;
mod inviting;
mod library;
mod own_stages;
mod replays;
mod rule_changes;
mod saved_results;
mod seats;
mod stages;
mod stress;
mod teaching;
mod tour;
mod unasked_dialogs;
mod web_page;
