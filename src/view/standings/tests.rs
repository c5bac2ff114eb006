//! What holds for the lists in any area, with any number of people and teams.

use super::pages::PAGE_SECONDS;
use super::{ResultsView, draw_attendance};
use crate::arena::{Field, PlayerId, Team};
use crate::assets::{Language, Stage, Translations};
use crate::bounded_text::Name;
use crate::client::{ActiveStage, Roster};
use crate::draw::Rect;
use crate::game::{
    HostOptions, MAX_PLAYERS, Performance, PlayerRow, Profile, RoundAward, SeriesRecord, TeamRow,
};
use crate::gui::{Canvas, Ui, Viewport, layout_faults};
use crate::test_support::repeatable_config;
use crate::view::{SnakeLooks, ViewingDistance, team_name};
use glam::{Vec2, uvec2, vec2};
use proptest::prelude::*;
use strum::VariantArray;

const SMALLEST_AREA_POINTS: Vec2 = vec2(310.0, 120.0);
/// A player's name is this, and their number.
const NAME_START: &str = "P";

/// People, and the room that they are listed in.
#[derive(Debug)]
struct Gathering {
    /// The team of each player.
    teams: Vec<Option<Team>>,
    language: Language,
    size: Vec2,
}

/// A text on a page.
#[derive(Debug, PartialEq)]
struct ShownText {
    words: String,
    area: Rect,
}

fn any_gathering() -> impl Strategy<Value = Gathering> {
    let teams = prop_oneof![Just(0), 2..=Team::VARIANTS.len()].prop_flat_map(|team_count| {
        let team = (0..team_count.max(1))
            .prop_map(move |index| Team::VARIANTS[..team_count].get(index).copied());
        prop_oneof![
            3 => prop::collection::vec(team.clone(), 2..30),
            1 => prop::collection::vec(team, usize::from(MAX_PLAYERS)),
        ]
    });
    let size = prop_oneof![
        1 => Just(SMALLEST_AREA_POINTS),
        4 => (0..900_u16, 0..500_u16).prop_map(|(x, y)| SMALLEST_AREA_POINTS + vec2(x.into(), y.into())),
    ];
    let language = prop_oneof![Just(Language::En), Just(Language::Ja)];
    (teams, language, size).prop_map(|(teams, language, size)| Gathering {
        teams,
        language,
        size,
    })
}

impl Gathering {
    fn roster(&self, rounds_played: u8) -> Roster {
        let profile = |index: usize| Profile {
            name: Name::new(&format!("{NAME_START}{index}")),
            ..Profile::default()
        };
        let players = self.teams.iter().enumerate();
        let players = players.map(|(index, &team)| (PlayerId(index as u16), profile(index), team));
        let mut roster = Roster::of(players.clone());

        roster.table.rounds_played = rounds_played;
        for (id, profile, team) in players {
            roster.table.players.push(PlayerRow {
                player: Some(id),
                profile,
                team,
                record: record_of_place(id.0 + 1),
                award: None,
            });
        }
        let teams = Team::VARIANTS.iter();
        let teams = teams.filter(|&&team| self.teams.contains(&Some(team)));
        for (&team, place) in teams.zip(1..) {
            let record = record_of_place(place);
            roster.table.teams.push(TeamRow { team, record });
        }
        roster
    }

    /// The texts of each page until the first comes round again. None may be faulty or stick out.
    fn cycle_of_pages(&self, draw: impl Fn(f64, Rect, &mut Ui)) -> Vec<Vec<ShownText>> {
        let area = Rect::at(Vec2::splat(20.0), self.size);
        let mut canvas = Canvas::new();
        canvas.keeps_labels = true;
        canvas.reduced_motion = true;

        let mut pages: Vec<Vec<ShownText>> = Vec::new();
        for index in 0..=2 * MAX_PLAYERS {
            canvas.begin_frame(Viewport::of_window(uvec2(1280, 720).into(), 1.0), 0.0);
            let ui = &mut canvas.ui();
            draw((f64::from(index) + 0.5) * PAGE_SECONDS, area, ui);
            assert_eq!(layout_faults(ui), [""; 0]);

            let mut page = Vec::new();
            for label in ui.labels.iter() {
                let inside = area.inset(-1.0).intersection(label.area);
                assert_eq!(inside, label.area, "{} sticks out", label.text);
                page.push(ShownText {
                    words: label.text.clone(),
                    area: label.area,
                });
            }
            if pages.first() == Some(&page) {
                return pages;
            }
            pages.push(page);
        }
        panic!("the first page never comes back");
    }

    fn assert_everyone_shows_once(&self, pages: &[Vec<ShownText>]) {
        let mut shown: Vec<usize> = pages.iter().flatten().filter_map(player_of).collect();
        shown.sort_unstable();
        assert_eq!(shown, Vec::from_iter(0..self.teams.len()));
    }

    /// The teams that are named on a page, each with the area of its name.
    fn headings(&self, page: &[ShownText]) -> Vec<(Team, Rect)> {
        let translations = Translations::new(self.language);
        let headings = Team::VARIANTS.iter().filter_map(|&team| {
            let name = translations.get(team_name(team));
            Some((team, page.iter().find(|text| text.words == name)?.area))
        });
        headings.collect()
    }

    /// Each player's nearest heading, above them and not to their right, is their own team's.
    fn assert_everyone_is_under_their_team(&self, page: &[ShownText]) {
        let headings = self.headings(page);
        for text in page {
            let Some(player) = player_of(text) else {
                continue;
            };
            let is_over = |area: Rect| area.min.y < text.area.min.y && area.min.x < text.area.max.x;
            let nearest = headings
                .iter()
                .filter(|(_, area)| is_over(*area))
                .max_by_key(|(_, area)| (area.min.y as i32, area.min.x as i32));
            assert_eq!(nearest.map(|(team, _)| *team), self.teams[player]);
        }
    }
}

fn player_of(text: &ShownText) -> Option<usize> {
    text.words.strip_prefix(NAME_START)?.parse().ok()
}

/// It has no points, so that nobody is named on a podium as well.
fn record_of_place(place: u16) -> SeriesRecord {
    let performance = Performance {
        race: None,
        place,
        score: 123_456,
        kills: 12,
        ..Performance::default()
    };
    SeriesRecord {
        place,
        place_before: Some(1),
        last_round: Some(RoundAward {
            performance,
            points: 15,
        }),
        ..SeriesRecord::default()
    }
}

fn stage_of_rounds(rounds: u8) -> ActiveStage {
    let stage = Stage::built_in("meadow").unwrap();
    let options = HostOptions {
        rounds,
        ..HostOptions::default()
    };
    ActiveStage {
        hosts_options: options,
        stage_generation: 0,
        identity: stage.identity(),
        rules: stage.rules.clone(),
        pond_rules: stage.rules.clone(),
        field: Field::default(),
        pond_field: Field::default(),
        stage,
        options,
        playlist: Vec::new(),
        playlist_index: 0,
    }
}

proptest! {
    #![proptest_config(repeatable_config(48))]

    #[test]
    fn the_lobby_shows_everyone_once_under_their_own_team(gathering in any_gathering()) {
        let looks = SnakeLooks {
            roster: &gathering.roster(0),
            me: None,
            translations: &Translations::new(gathering.language),
        };

        let pages = gathering.cycle_of_pages(|seconds, area, ui| {
            ui.clock_seconds = seconds;
            draw_attendance(&looks, ViewingDistance::Near, area, ui);
        });

        gathering.assert_everyone_shows_once(&pages);
        for page in &pages {
            gathering.assert_everyone_is_under_their_team(page);
        }
    }

    #[test]
    fn the_results_show_everyone_once_and_never_in_another_team_s_column(
        gathering in any_gathering(),
        rounds in 1..=3_u8,
    ) {
        let looks = SnakeLooks {
            roster: &gathering.roster(rounds.min(2)),
            me: None,
            translations: &Translations::new(gathering.language),
        };
        let stage = stage_of_rounds(rounds);

        let pages = gathering.cycle_of_pages(|seconds, area, ui| {
            let results = ResultsView {
                looks: &looks,
                stage: &stage,
                distance: ViewingDistance::Near,
                age_seconds: seconds as f32,
            };
            results.draw(area, ui);
        });

        gathering.assert_everyone_shows_once(&pages);
        for page in &pages {
            let headings = gathering.headings(page);
            if let [(_, first), (_, second), ..] = headings[..]
                && first.min.y == second.min.y
            {
                gathering.assert_everyone_is_under_their_team(page);
            }
        }
    }
}
