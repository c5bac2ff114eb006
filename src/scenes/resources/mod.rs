//! What the root lends to every screen, in parts that each have one job.
//!
//! [`LocalMachine`] owns the parts. A screen is given [`Resources`], which borrow them for one
//! audience: the whole window, or a seat with its own input and its own part of the window. So the
//! same leaves and panels serve both. Code that needs only one part takes that part.

#[cfg_attr(web, path = "clips_web.rs")]
mod clips;
mod diagnostics;
mod double_click;
#[cfg(not(web))]
mod file_work;
mod graphics;
mod input;
mod lent;
mod machine;
#[cfg_attr(web, path = "own_stages_web.rs")]
mod own_stages;
mod page;
mod platform_kind;
mod preferences;
mod presenter;
mod quality;
mod saved_data;
mod seat_inputs;
mod seats;
mod toasts;

#[cfg(not(web))]
pub use file_work::{FileTask, FileWork, PlayerFile};
pub use input::PlayerInput;
pub use lent::{Resources, SeatPlace};
pub use machine::{LaunchOptions, LocalMachine};
pub use own_stages::OwnStages;
pub use page::{ARENA_DIMMING, HINTS_HEIGHT, MAX_FIELD_LETTERS};
pub use platform_kind::PlatformKind;
pub use preferences::Preferences;
pub use presenter::{Audience, Background, Presenter};
#[cfg(web)]
pub use quality::QualityGovernor;
pub use quality::QualityStep;
pub use saved_data::SavedData;
pub use seat_inputs::SeatInputs;
pub use seats::LocalSeats;
