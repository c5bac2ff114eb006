//! The lists of people: who is in the lobby, who leads the round, and who leads the series.
//!
//! A window and a TV draw the same lists, each at its own [`ViewingDistance`](super::ViewingDistance).
//! A list that does not fit goes into columns, and then into pages that turn by themselves.

mod attendance;
mod line;
mod live;
mod pages;
mod podium;
mod results;
mod table;

pub use attendance::{draw_attendance, ready_line};
pub use line::StandingLine;
pub use live::LiveLine;
pub use pages::{GUTTER_POINTS, PagedList, page_due};
pub use results::ResultsView;
