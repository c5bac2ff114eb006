//! The people and the teams of a series, as its table and its podium show them.

use super::StandingLine;
use crate::game::SeriesRecord;
use crate::gui::theme;
use crate::view::{SnakeLooks, WornSkin, team_color, team_name};

/// A person or a team in the table.
pub(super) struct TableEntry {
    pub line: StandingLine,
    pub record: SeriesRecord,
    /// For a team, its best member's.
    pub skin: WornSkin,
    pub is_team: bool,
}

impl TableEntry {
    pub fn of_teams(looks: &SnakeLooks) -> Vec<TableEntry> {
        let table = &looks.roster.table;

        let entries = table.teams.iter().map(|row| {
            let best = table.players.iter().find(|one| one.team == Some(row.team));
            TableEntry {
                line: StandingLine {
                    place: Some(row.record.place),
                    team: Some(row.team),
                    name: looks.translations.get(team_name(row.team)),
                    color: team_color(row.team),
                    is_own: looks.is_own_team(row.team),
                    has_bumpers: false,
                },
                record: row.record,
                skin: best.map_or(WornSkin::default(), |one| WornSkin::of(&one.profile)),
                is_team: true,
            }
        });
        entries.collect()
    }

    /// Those who have left are dimmed.
    pub fn of_players(looks: &SnakeLooks) -> Vec<TableEntry> {
        let entries = looks.roster.table.players.iter().map(|row| {
            let present = row.player.and_then(|id| looks.roster.player(id));
            let color = row.team.map_or(theme::TEXT, team_color);
            TableEntry {
                line: StandingLine {
                    place: Some(row.record.place),
                    team: row.team,
                    name: row.profile.name.to_string(),
                    color: if row.player.is_some() {
                        color
                    } else {
                        theme::FAINT
                    },
                    is_own: row
                        .player
                        .is_some_and(|player| looks.is_at_this_machine(player)),
                    has_bumpers: present.is_some_and(|player| player.state.has_bumpers()),
                },
                record: row.record,
                skin: WornSkin::of(&row.profile),
                is_team: false,
            }
        });
        entries.collect()
    }
}
