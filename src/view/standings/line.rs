//! What every list's row begins with: a place, a team's mark and a name.

use crate::arena::Team;
use crate::assets::{Art, Msg, Translations};
use crate::draw::{Color, Rect};
use crate::game::Handicap;
use crate::gui::{Ui, theme};
use crate::text::{Align, Style, Text};
use crate::view::teams::team_plate_color;
use crate::view::{ViewingDistance, draw_team_mark};

/// The widths of the parts, in multiples of the text's size.
const PLACE_WIDTH_EMS: f32 = 1.3;
const THREE_DIGIT_PLACE_WIDTH_EMS: f32 = 1.9;
const MARK_WIDTH_EMS: f32 = 1.25;
const HANDICAP_WIDTH_EMS: f32 = 2.6;
const BUMPER_WIDTH_EMS: f32 = 1.4;
const BUMPER_SIZE_EMS: f32 = 1.1;
const GAP_EMS: f32 = 0.35;

/// The least area in which a list has its larger letters, in multiples of their size.
const MIN_ROOMY_WIDTH_EMS: f32 = 20.0;
const MIN_ROOMY_HEIGHT_EMS: f32 = 14.0;

const HIGHLIGHT_SPREAD_POINTS: f32 = 5.0;
const HIGHLIGHT_CORNER_POINTS: f32 = 7.0;

/// A person or a team in a list.
#[derive(Clone)]
pub struct StandingLine {
    pub place: Option<u16>,
    pub team: Option<Team>,
    pub name: String,
    pub color: Color,
    /// Whether it is the player at this screen, or their team.
    pub is_own: bool,
    pub has_bumpers: bool,
}

impl StandingLine {
    /// Draws the highlight of the player's own row. Call before anything else is drawn on it.
    pub fn draw_background(&self, row: Rect, ui: &mut Ui) {
        if self.is_own {
            let area = row.inset_by(-HIGHLIGHT_SPREAD_POINTS, 0.0);
            ui.list
                .rounded(area, HIGHLIGHT_CORNER_POINTS, theme::RAISED);
            ui.list
                .border(area, HIGHLIGHT_CORNER_POINTS, 1.0, theme::ACCENT.faded(0.8));
        }
    }

    /// Draws a plate of this colour, for the eye to follow along a wide row.
    pub fn draw_plate(row: Rect, color: Color, ui: &mut Ui) {
        let area = row.inset_by(-HIGHLIGHT_SPREAD_POINTS, 1.0);
        ui.list.rounded(area, HIGHLIGHT_CORNER_POINTS, color);
    }

    /// Draws the plate that sets a team's row apart from its players'.
    pub fn draw_team_plate(&self, row: Rect, ui: &mut Ui) {
        StandingLine::draw_plate(row, team_plate_color(self.color), ui);
    }

    /// Cuts the place off the left of `row`, and draws it.
    pub fn draw_place(&self, row: &mut Rect, style: Style, ui: &mut Ui) {
        let em = f32::from(style.size);
        let width_ems = match self.place {
            Some(100..) => THREE_DIGIT_PLACE_WIDTH_EMS,
            Some(_) | None => PLACE_WIDTH_EMS,
        };
        let area = row.cut_left(width_ems * em);
        row.cut_left(GAP_EMS * em);
        if let Some(place) = self.place {
            let color = if place == 1 {
                theme::ACCENT
            } else {
                theme::MUTED
            };
            ui.number(place, style.colored(color), area, Align::Right);
        }
    }

    /// Draws the team's mark, the name and the bumpers' mark in all of `row`.
    pub fn draw_name(&self, mut row: Rect, style: Style, ui: &mut Ui) {
        let em = f32::from(style.size);
        let bumper_width = f32::from(self.has_bumpers) * BUMPER_WIDTH_EMS * em;
        row.cut_right(bumper_width);
        if let Some(team) = self.team {
            let centre = row.cut_left(MARK_WIDTH_EMS * em).left_part(em).centre();
            draw_team_mark(team, centre, em, ui);
        }
        // White and tinted, so that a change of colour is not rasterised anew.
        let name = Text::new(self.name.as_str(), style.bold().colored(Color::WHITE));
        let covered = ui.tinted_text(&name.elided(), row, self.color);
        if self.has_bumpers {
            let centre = covered.centre().with_x(covered.max.x + bumper_width / 2.0);
            ui.icon(Art::Bumper, centre, BUMPER_SIZE_EMS * em, Color::WHITE);
        }
    }
}

/// The letters of a list in this area.
pub fn list_style(distance: ViewingDistance, area: Rect) -> Style {
    let size_ems = area.size() / f32::from(distance.body().size);
    if size_ems.x < MIN_ROOMY_WIDTH_EMS || size_ems.y < MIN_ROOMY_HEIGHT_EMS {
        distance.small()
    } else {
        distance.body()
    }
}

/// Says what the bumpers' mark means, at the left of `area`.
pub fn draw_bumper_legend(translations: &Translations, style: Style, mut area: Rect, ui: &mut Ui) {
    let size = BUMPER_SIZE_EMS * f32::from(style.size);
    let mark = area.cut_left(BUMPER_WIDTH_EMS * f32::from(style.size));
    ui.icon(
        Art::Bumper,
        mark.left_part(size).centre(),
        size,
        Color::WHITE,
    );
    let meaning = Text::new(translations.get(Msg::WithBumpers), style);
    ui.text(&meaning.elided(), area);
}

/// Cuts a column of this many ems off the right of `row`.
pub fn cut_ems(row: &mut Rect, ems: f32, style: Style) -> Rect {
    row.cut_right(ems * f32::from(style.size))
}

/// Draws a handicap's factor at the right of `row`. Returns the area covered, if there is one.
pub fn draw_handicap(handicap: Handicap, mut row: Rect, style: Style, ui: &mut Ui) -> Option<Rect> {
    if handicap == Handicap::None {
        return None;
    }
    let factor = format!("×{}", handicap.score_factor());
    let area = cut_ems(&mut row, HANDICAP_WIDTH_EMS, style);
    Some(ui.number(factor, style.colored(theme::SUCCESS), area, Align::Right))
}

/// A score in at most six characters.
pub fn short_score(score: u32) -> String {
    match score {
        ..1_000_000 => score.to_string(),
        1_000_000.. => format!("{}M", score / 1_000_000),
    }
}
