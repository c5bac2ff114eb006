//! The board of a race, or of a round whose prize is held, where what a snake has eaten is not its score.

use crate::arena::{Course, Owner, Prize, Team};
use crate::client::Session;
use crate::game::RaceProgress;
use crate::protocol::Snapshot;

/// As many lines as a replay shows.
pub const MAX_BOARD_LINES: usize = 6;

/// One line of the board, as it stood at some frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RecordedScore {
    pub side: ScoringSide,
    /// In a race, the percentage of the way.
    pub points: u32,
}

/// Whose line of the board something is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScoringSide {
    Team(Team),
    Snake(Owner),
}

impl ScoringSide {
    /// The board comes less often than snapshots do, and the last finish ends the recording before it.
    fn is_at_finish(self, course: &Course, snapshot: &Snapshot) -> bool {
        let mut snakes = snapshot.snakes.iter();
        snakes.any(|snake| {
            self == ScoringSide::Snake(snake.owner)
                && snake.owner.is_player()
                && course.is_finished_at(snake.head.at)
        })
    }
}

impl RecordedScore {
    /// The teams' lines, or else the viewer's and the best of the others. The best is first.
    pub(super) fn board_of(session: &Session, snapshot: &Snapshot) -> Vec<RecordedScore> {
        let course = session.state().field.course.as_deref();
        match snapshot.prize {
            Some(Prize::Lantern(_) | Prize::Crown(_)) => {}
            None if course.is_some() => {}
            Some(Prize::Ball(_)) | None => return Vec::new(),
        }

        let roster = &session.roster;
        let mut lines = Vec::new();
        for line in &roster.team_places {
            lines.push((ScoringSide::Team(line.team), line.performance));
        }
        if lines.is_empty() {
            for line in roster.people().filter_map(|player| player.in_round) {
                let owner = Owner::Player(line.player);
                lines.push((ScoringSide::Snake(owner), line.performance));
            }
            for line in &roster.challenger_places {
                let owner = Owner::Challenger(line.number, line.team);
                lines.push((ScoringSide::Snake(owner), line.performance));
            }
        }

        let viewer = ScoringSide::Snake(Owner::Player(session.me));
        lines.sort_by_key(|(side, performance)| (*side != viewer, performance.place));
        lines.truncate(MAX_BOARD_LINES);
        lines.sort_by_key(|(_, performance)| performance.place);
        let recorded = lines.into_iter().map(|(side, performance)| RecordedScore {
            side,
            points: match course {
                Some(course) if side.is_at_finish(course, snapshot) => 100,
                Some(_) => performance.race.map_or(0, RaceProgress::percent).into(),
                None => performance.score,
            },
        });
        recorded.collect()
    }
}
