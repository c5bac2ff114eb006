//! The rows of the live board: each team and person with what decides their place in the round.

use super::StandingLine;
use super::line::{cut_ems, draw_handicap, short_score};

use crate::assets::{Msg, Translations};
use crate::client::{ActiveStage, RosterEntry};
use crate::draw::Rect;
use crate::game::{ChallengerPlace, Handicap, Measure, Performance, SnakeStatus};
use crate::gui::{Ui, theme};
use crate::text::{Align, Style, Text};
use crate::view::hud::format_clock;
use crate::view::{SnakeLooks, race_text, team_color, team_name};

const MEASURE_WIDTH_EMS: f32 = 4.1;

/// A team's or a person's row on the live board.
#[derive(Clone)]
pub struct LiveLine {
    pub line: StandingLine,
    measure: LiveMeasure,
    handicap: Handicap,
    /// In the series, before this round. `None` for a team that is only for this round.
    pub points: Option<u16>,
}

/// What a place goes by.
#[derive(Clone)]
enum LiveMeasure {
    Number(String),
    Word(String),
}

impl LiveLine {
    /// The teams, best first.
    pub fn of_teams(looks: &SnakeLooks, stage: &ActiveStage) -> Vec<LiveLine> {
        let roster = looks.roster;

        let lines = roster.team_places.iter().map(|place| {
            let measure = match stage.terms().board.measure {
                Measure::Survival if place.alive > 0 => {
                    let count = [("n", place.alive.into())];
                    LiveMeasure::Word(looks.translations.with(Msg::AliveCount, count))
                }
                Measure::Survival
                | Measure::Score
                | Measure::Held
                | Measure::Goals
                | Measure::Race => {
                    LiveMeasure::Number(measure_text(place.performance, stage, looks.translations))
                }
            };
            let record = roster.table.record_of_team(place.team);
            LiveLine {
                line: StandingLine {
                    place: Some(place.performance.place),
                    team: Some(place.team),
                    name: looks.translations.get(team_name(place.team)),
                    color: team_color(place.team),
                    is_own: looks.is_own_team(place.team),
                    has_bumpers: false,
                },
                measure,
                handicap: Handicap::None,
                points: stage
                    .hosts_options
                    .team_count
                    .map(|_| record.unwrap_or_default().points),
            }
        });
        lines.collect()
    }

    /// Those who have had a snake in this round, best first. Outside a contest, who have one now.
    pub fn of_contestants(looks: &SnakeLooks, stage: &ActiveStage) -> Vec<LiveLine> {
        let people = looks.roster.best_first().into_iter();
        let contestants =
            people.filter(|player| player.in_round.is_some() || player.live_standing().is_some());
        let lines = contestants.map(|player| {
            let mut live = LiveLine::of_player(player, looks);
            // Someone who is out is placed by the mode's measure, which may be the time lasted.
            let is_race = matches!(stage.terms().board.measure, Measure::Race);
            if let Some(line) = player.in_round
                && (is_race || line.status != SnakeStatus::Alive)
            {
                let measure = measure_text(line.performance, stage, looks.translations);
                live.measure = LiveMeasure::Number(measure);
            }
            live
        });

        let challengers = looks.roster.challenger_places.iter();
        let mut lines: Vec<LiveLine> = lines
            .chain(challengers.map(|place| LiveLine::of_challenger(place, looks)))
            .collect();
        lines.sort_by_key(|live| live.line.place.unwrap_or(u16::MAX));
        lines
    }

    fn of_challenger(place: &ChallengerPlace, looks: &SnakeLooks) -> LiveLine {
        let name = looks.roster.npc_name(place.number);
        let mut rows = looks.roster.table.players.iter();
        let row = rows.find(|row| row.profile.name.as_str() == name);
        LiveLine {
            points: Some(row.map_or(0, |row| row.record.points)),
            line: StandingLine {
                place: Some(place.performance.place),
                team: place.team,
                name,
                color: theme::MUTED,
                is_own: false,
                has_bumpers: false,
            },
            measure: LiveMeasure::Number(short_score(place.performance.score)),
            handicap: Handicap::None,
        }
    }

    /// A person with their score, whatever decides their place.
    pub fn of_player(player: &RosterEntry, looks: &SnakeLooks) -> LiveLine {
        let life = player.live_standing();
        let is_alive = player
            .in_round
            .map_or(life.is_some(), |line| line.status == SnakeStatus::Alive);
        let measure = match (player.in_round, life) {
            (Some(line), _) => LiveMeasure::Number(short_score(line.performance.score)),
            (None, Some(life)) => LiveMeasure::Number(short_score(life.score)),
            (None, None) => LiveMeasure::Word("–".into()),
        };
        let color = if is_alive {
            player.state.team.map_or(theme::TEXT, team_color)
        } else {
            theme::FAINT
        };

        let record = looks.roster.table.record_of(player.id);
        LiveLine {
            line: StandingLine {
                place: player.in_round.map(|line| line.performance.place),
                team: player.state.team,
                name: player.profile.name.to_string(),
                color,
                is_own: looks.is_at_this_machine(player.id),
                has_bumpers: player.state.has_bumpers(),
            },
            measure,
            handicap: player.state.handicap,
            points: Some(record.unwrap_or_default().points),
        }
    }

    pub fn draw(&self, mut row: Rect, style: Style, ui: &mut Ui) {
        self.line.draw_place(&mut row, style, ui);

        let area = cut_ems(&mut row, MEASURE_WIDTH_EMS, style);
        let colored = style.bold().colored(self.line.color);
        let covered = match &self.measure {
            LiveMeasure::Number(number) => ui.number(number, colored, area, Align::Right),
            LiveMeasure::Word(word) => {
                let text = Text::new(word.as_str(), colored).aligned(Align::Right);
                ui.text(&text.elided(), area)
            }
        };
        // A short number leaves the name more room.
        row.max.x = covered.min.x - theme::GAP;

        if let Some(covered) = draw_handicap(self.handicap, row, style, ui) {
            row.max.x = covered.min.x;
        }
        self.line.draw_name(row, style, ui);
    }
}

/// What a round was decided by: the time lasted, the time of a race, or the score.
pub(super) fn measure_text(
    performance: Performance,
    stage: &ActiveStage,
    translations: &Translations,
) -> String {
    match stage.terms().board.measure {
        Measure::Score | Measure::Held | Measure::Goals => short_score(performance.score),
        Measure::Race => race_text(performance.race),
        Measure::Survival if performance.is_alive => translations.get(Msg::Alive),
        Measure::Survival => format_clock(performance.lasted_seconds.into()),
    }
}
