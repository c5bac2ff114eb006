//! The lists of people: who is in the lobby, who leads the round, and who leads the series.
//!
//! A window and a TV draw the same lists, each at its own [`ViewingDistance`](super::ViewingDistance).
//! A list that does not fit goes into columns, and then into pages that turn by themselves. Each row
//! is on one page only, and a column under a team's name holds only that team.

mod attendance;
mod awards;
mod line;
mod live;
mod pages;
mod podium;
mod results;
mod table;
mod table_entry;
mod table_row;
mod team_pages;
#[cfg(test)]
mod tests;

pub use attendance::{draw_attendance, ready_line};
pub use line::{StandingLine, draw_bumper_legend};
pub use live::LiveLine;
pub use pages::{GUTTER_POINTS, PagedList, page_due};
pub use results::ResultsView;
pub use table::TableView;
