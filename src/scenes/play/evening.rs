//! The series that have been finished this evening, as far as this machine knows of them.
//!
//! Every machine notes the podiums that it sees. A host also has those in its saved results, so its
//! evening outlasts one game.

use crate::arena::Team;
use crate::bounded_text::Name;
use crate::client::Session;
use crate::game::{Award, Mode, SeriesTable};
use crate::store::{SavedAward, SavedResults, SavedSeries};
use jiff::{SignedDuration, Timestamp};
use strum::VariantArray;

/// How long ago a saved series may have ended.
const LENGTH: SignedDuration = SignedDuration::from_hours(12);
/// The oldest go first.
const MAX_SERIES: usize = 50;

/// The finished series, the oldest first.
#[derive(Default)]
pub struct Evening {
    series: Vec<FinishedSeries>,
    /// The arena in which the last podium was seen.
    noted_arena: Option<u8>,
}

/// The final table of one series: its teams, and then its players.
pub struct FinishedSeries {
    /// `None` if a saved one names none that this release knows.
    pub mode: Option<Mode>,
    pub places: Vec<FinalPlace>,
}

/// One line of a [`FinishedSeries`].
pub struct FinalPlace {
    pub place: u16,
    pub finisher: Finisher,
    pub points: u16,
    pub award: Option<Award>,
}

/// Whose line it is.
pub enum Finisher {
    Team(Team),
    Player(Name),
}

impl Evening {
    pub fn of_saved(saved: &SavedResults, now: Timestamp) -> Evening {
        let mut evening = Evening::default();
        for series in &saved.series {
            if series.is_finished() && now.duration_since(series.time) <= LENGTH {
                evening.add(FinishedSeries::of_saved(series));
            }
        }
        evening
    }

    pub fn series(&self) -> &[FinishedSeries] {
        &self.series
    }

    /// Call in each frame in which a series is over.
    pub fn note_podium(&mut self, mode: Mode, session: &Session) {
        let arena = Some(session.state().round_state.arena_generation);
        if session.has_results() && self.noted_arena != arena {
            self.noted_arena = arena;
            self.add(FinishedSeries::of_table(mode, &session.roster.table));
        }
    }

    fn add(&mut self, series: FinishedSeries) {
        if self.series.len() == MAX_SERIES {
            self.series.remove(0);
        }
        self.series.push(series);
    }
}

impl FinishedSeries {
    fn of_table(mode: Mode, table: &SeriesTable) -> FinishedSeries {
        let teams = table.teams.iter().map(|row| FinalPlace {
            place: row.record.place,
            finisher: Finisher::Team(row.team),
            points: row.record.points,
            award: None,
        });
        let players = table.players.iter().map(|row| FinalPlace {
            place: row.record.place,
            finisher: Finisher::Player(row.profile.name.clone()),
            points: row.record.points,
            award: row.award.clone(),
        });
        FinishedSeries {
            mode: Some(mode),
            places: teams.chain(players).collect(),
        }
    }

    fn of_saved(series: &SavedSeries) -> FinishedSeries {
        let teams = series.teams.iter().filter_map(|standing| {
            let is_named = |team: &&Team| <&str>::from(**team) == standing.name;
            Some(FinalPlace {
                place: standing.place,
                finisher: Finisher::Team(*Team::VARIANTS.iter().find(is_named)?),
                points: standing.points,
                award: None,
            })
        });
        let players = series.standings.iter().map(|standing| {
            let award = series
                .awards
                .iter()
                .find(|award| award.name == standing.name);
            FinalPlace {
                place: standing.place,
                finisher: Finisher::Player(Name::new(&standing.name)),
                points: standing.points,
                award: award.map(SavedAward::to_award),
            }
        });
        FinishedSeries {
            mode: Mode::VARIANTS
                .iter()
                .copied()
                .find(|&mode| <&str>::from(mode) == series.mode),
            places: teams.chain(players).collect(),
        }
    }
}
