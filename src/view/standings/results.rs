//! The results of a contest's round: the table, and after the last round the podium, where it has room.

use super::awards::draw_awards;
use super::line::list_style;
use super::live::measure_text;
use super::podium::{Medallist, draw_petals, draw_podium};
use super::table::TableView;
use super::table_entry::TableEntry;
use crate::assets::Msg;
use crate::bounded_text::isolated;
use crate::client::ActiveStage;
use crate::draw::Rect;
use crate::game::{self, Measure, TeamResult};
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, MARGIN, PAD};
use crate::text::{Style, Text};
use crate::view::distance::first_fitting;
use crate::view::hud::format_clock;
use crate::view::{SnakeLooks, ViewingDistance, cleared_with_stars, line_height, team_name};

const PODIUM_RISE_SECONDS: f32 = 0.6;
/// What the podium takes of an area that it shares with the table, beside it or above it.
const PODIUM_WIDTH_SHARE: f32 = 0.5;
const PODIUM_HEIGHT_SHARE: f32 = 0.5;

/// The least sizes of the parts, in multiples of the size of small text.
const MIN_PODIUM_WIDTH_EMS: f32 = 16.5;
const MIN_PODIUM_HEIGHT_EMS: f32 = 8.5;
const MIN_TABLE_WIDTH_EMS: f32 = 19.0;
const MIN_TABLE_HEIGHT_EMS: f32 = 7.5;
/// In a lower area, the headings have smaller letters.
const MIN_ROOMY_HEIGHT_EMS: f32 = 20.0;
/// A lower area has no caption, and only one line for a cleared stage.
const MIN_CAPTIONED_HEIGHT_EMS: f32 = 11.0;

/// More winners than this are not named in the heading.
const MAX_NAMED_WINNERS: usize = 2;

/// What the results are drawn from, for one frame.
pub struct ResultsView<'a> {
    pub looks: &'a SnakeLooks<'a>,
    pub stage: &'a ActiveStage,
    pub distance: ViewingDistance,
    /// For how long they have been on the screen.
    pub age_seconds: f32,
}

impl ResultsView<'_> {
    /// The height beyond which the results have no use for more.
    pub fn max_height(&self) -> f32 {
        if self.is_final() {
            return f32::MAX;
        }
        2.0 * line_height(self.distance.heading()) + self.table().max_height()
    }

    pub fn draw(&self, mut area: Rect, ui: &mut Ui) {
        self.draw_stage_clear(&mut area, ui);

        // In a team game it is the teams that win.
        let mut sides = TableEntry::of_teams(self.looks);
        if sides.is_empty() {
            sides = TableEntry::of_players(self.looks);
        }
        if self.is_final() {
            draw_awards(
                self.looks,
                self.distance,
                self.age_seconds.into(),
                &mut area,
                ui,
            );
            self.draw_winners(&sides, &mut area, ui);
        } else {
            self.draw_round_heading(&sides, &mut area, ui);
        }
        self.table().draw(self.age_seconds.into(), area, ui);
    }

    fn is_final(&self) -> bool {
        self.looks.roster.table.rounds_played >= self.stage.options.rounds
    }

    fn table(&self) -> TableView<'_> {
        TableView {
            looks: self.looks,
            stage: self.stage,
            distance: self.distance,
        }
    }

    fn points(&self, ems: f32) -> f32 {
        ems * f32::from(self.distance.small().size)
    }

    /// Cuts room off `area` for the heading and the podium: at its left, or else at its top.
    fn draw_winners(&self, sides: &[TableEntry], area: &mut Rect, ui: &mut Ui) {
        let spare_width = area.width() - self.points(MIN_TABLE_WIDTH_EMS) - MARGIN;
        let stand = if spare_width >= self.points(MIN_PODIUM_WIDTH_EMS) {
            let mut stand = area.cut_left(spare_width.min(area.width() * PODIUM_WIDTH_SHARE));
            area.cut_left(MARGIN);
            draw_petals(stand.inset_by(PAD, 0.0), ui);
            self.draw_final_heading(sides, &mut stand, ui);
            stand
        } else {
            self.draw_final_heading(sides, area, ui);
            let spare_height = area.height() - self.points(MIN_TABLE_HEIGHT_EMS) - GAP;
            if spare_height < self.points(MIN_PODIUM_HEIGHT_EMS) {
                return;
            }
            let share = area.height() * PODIUM_HEIGHT_SHARE;
            let stand = area.cut_top(share.clamp(self.points(MIN_PODIUM_HEIGHT_EMS), spare_height));
            area.cut_top(GAP);
            draw_petals(stand.inset_by(PAD, 0.0), ui);
            stand
        };
        if stand.height() < self.points(MIN_PODIUM_HEIGHT_EMS) {
            return;
        }

        let risen = if ui.reduced_motion {
            1.0
        } else {
            (self.age_seconds / PODIUM_RISE_SECONDS).min(1.0)
        };
        draw_podium(&self.medallists(sides), risen, self.distance, stand, ui);
    }

    /// Cuts a line off the top of `area`, for `words` in the largest letters that it has room for.
    fn draw_heading(&self, words: String, largest: Style, area: &mut Rect, ui: &mut Ui) {
        let [body, small] = [self.distance.body().bold(), self.distance.small().bold()];
        let largest = if area.height() >= self.points(MIN_ROOMY_HEIGHT_EMS) {
            largest
        } else if area.height() >= self.points(MIN_CAPTIONED_HEIGHT_EMS) {
            self.distance.lead()
        } else {
            small
        };
        let styles = [largest, body, small].map(|style| Style {
            size: style.size.min(largest.size),
            ..style.colored(theme::ACCENT)
        });
        let style = first_fitting(&words, styles, area.width(), ui);
        let line = area.cut_top(line_height(style));
        ui.text(&Text::new(words, style).centred().elided(), line);
    }

    /// If the round has cleared the stage: its stars, and the time and the score that earned them.
    fn draw_stage_clear(&self, area: &mut Rect, ui: &mut Ui) {
        let Some(result) = &self.looks.roster.round_result else {
            return;
        };
        let Some(stars) = game::stars(result, &self.stage.options, self.stage.stage.par) else {
            return;
        };

        let translations = self.looks.translations;
        let figures = format!(
            "    {}\u{a0}{}    {}\u{a0}{}",
            translations.get(Msg::Time),
            format_clock(result.seconds),
            translations.get(Msg::Score),
            result.score,
        );
        let style = list_style(self.distance, *area);
        let cleared = cleared_with_stars(stars, translations);
        let text = Text::new(cleared, style.bold().colored(theme::ACCENT)).then(figures, style);
        if area.height() < self.points(MIN_CAPTIONED_HEIGHT_EMS) {
            ui.paragraph(&text.centred().elided(), area);
        } else {
            ui.paragraph(&text.centred().wrapped(), area);
        }
    }

    /// Which round it was, and who won it.
    fn draw_round_heading(&self, sides: &[TableEntry], area: &mut Rect, ui: &mut Ui) {
        let won_round = |entry: &&TableEntry| {
            let award = entry.record.last_round;
            award.is_some_and(|award| award.performance.place == 1)
        };
        let translations = self.looks.translations;
        let team_result = self.looks.roster.table.team_result;
        let (message, winners) = match team_result.map(|result| result.winner) {
            Some(Some(team)) => (Msg::RoundGoesTo, translations.get(team_name(team))),
            Some(None) => (Msg::RoundIsDrawn, String::new()),
            None if self.looks.roster.table.is_drawn => (Msg::RoundIsDrawn, String::new()),
            None => (Msg::RoundGoesTo, self.names(sides.iter().filter(won_round))),
        };
        let arguments = [
            ("n", self.looks.roster.table.rounds_played.into()),
            ("of", self.stage.options.rounds.into()),
            ("name", winners.into()),
        ];
        let mut heading = translations.with(message, arguments);
        if let (
            Measure::Goals,
            Some(TeamResult {
                best_scores: [first, second],
                ..
            }),
        ) = (self.stage.terms().board.measure, team_result)
        {
            heading += &format!("  {first}–{second}");
        }
        self.draw_heading(heading, self.distance.lead(), area, ui);
    }

    /// Who has won, over what was played and when.
    fn draw_final_heading(&self, sides: &[TableEntry], area: &mut Rect, ui: &mut Ui) {
        let translations = self.looks.translations;
        let winners: Vec<&TableEntry> = sides.iter().filter(|one| one.record.place == 1).collect();
        let heading = match winners.as_slice() {
            [winner] => translations.with(Msg::Wins, [("name", winner.line.name.clone().into())]),
            _ => translations.get(Msg::Draw),
        };
        let has_caption = area.height() >= self.points(MIN_CAPTIONED_HEIGHT_EMS);
        self.draw_heading(heading, self.distance.heading(), area, ui);
        if has_caption {
            let caption = Text::new(self.caption(sides), self.distance.note());
            ui.paragraph(&caption.centred().wrapped(), area);
            area.cut_top(GAP / 2.0);
        }
    }

    /// What was played or, if the points alone did not decide it, what did.
    fn caption(&self, sides: &[TableEntry]) -> String {
        let translations = self.looks.translations;
        let options = &self.stage.options;
        if !options.is_series() {
            return self.stage.stage.name.get(translations.language).into();
        }
        let message = match sides {
            [first, second, ..] if first.record.points != second.record.points => Msg::AfterRounds,
            [first, second, ..] if first.record.wins != second.record.wins => Msg::DecidedByWins,
            [first, second, ..] if first.record.place != second.record.place => Msg::DecidedByScore,
            _ => Msg::AfterRounds,
        };
        translations.with(message, [("n", options.rounds.into())])
    }

    fn names<'a>(&self, entries: impl Iterator<Item = &'a TableEntry>) -> String {
        let names: Vec<String> = entries.map(|entry| isolated(&entry.line.name)).collect();
        if names.len() > MAX_NAMED_WINNERS {
            let count = [("n", names.len().into())];
            return self.looks.translations.with(Msg::ManyWinners, count);
        }
        names.join(" & ")
    }

    /// The names of a team's players, best first. Empty unless it is the teams that win.
    fn members(&self, entry: &TableEntry) -> Vec<String> {
        let players = self.looks.roster.table.players.iter();
        let members = players.filter(|row| row.team.is_some() && row.team == entry.line.team);
        members.map(|row| row.profile.name.to_string()).collect()
    }

    fn medallists<'a>(&self, sides: &'a [TableEntry]) -> Vec<Medallist<'a>> {
        let result = |entry: &TableEntry| match entry.record.last_round {
            Some(award) if !self.stage.options.is_series() => {
                measure_text(award.performance, self.stage, self.looks.translations)
            }
            Some(_) | None => {
                let points = [("n", entry.record.points.into())];
                self.looks.translations.with(Msg::PointCount, points)
            }
        };
        let placed = sides.iter().filter(|entry| entry.record.points > 0).take(3);
        placed
            .map(|entry| Medallist {
                entry,
                result: result(entry),
                members: self.members(entry),
            })
            .collect()
    }
}
