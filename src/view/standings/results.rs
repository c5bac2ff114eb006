//! The results of a contest's round: the table, and after the last round the podium beside it.

use super::live::measure_text;
use super::podium::{Medallist, draw_petals, draw_podium};
use super::table::{TableEntry, TableView};
use crate::assets::Msg;
use crate::bounded_text::isolated;
use crate::client::ActiveStage;
use crate::draw::Rect;
use crate::game;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, MARGIN};
use crate::text::Text;
use crate::view::hud::format_clock;
use crate::view::{SnakeLooks, ViewingDistance, cleared_with_stars, line_height};

const PODIUM_RISE_SECONDS: f32 = 0.6;
const PODIUM_WIDTH_SHARE: f32 = 0.5;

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
    pub fn draw(&self, mut area: Rect, ui: &mut Ui) {
        self.draw_stage_clear(&mut area, ui);

        let table = TableView {
            looks: self.looks,
            stage: self.stage,
            distance: self.distance,
        };
        // In a team game it is the teams that win.
        let mut sides = TableEntry::of_teams(self.looks);
        if sides.is_empty() {
            sides = TableEntry::of_players(self.looks);
        }

        if self.looks.roster.table.rounds_played < self.stage.options.rounds {
            self.draw_round_heading(&sides, &mut area, ui);
            table.draw(self.age_seconds, area, ui);
            return;
        }

        let mut stand = area.cut_left(area.width() * PODIUM_WIDTH_SHARE);
        area.cut_left(MARGIN);
        draw_petals(stand.inset_by(MARGIN, 0.0), ui);
        self.draw_final_heading(&sides, &mut stand, ui);
        let risen = if ui.reduced_motion {
            1.0
        } else {
            (self.age_seconds / PODIUM_RISE_SECONDS).min(1.0)
        };
        draw_podium(&self.medallists(&sides), risen, self.distance, stand, ui);
        table.draw(self.age_seconds, area, ui);
    }

    /// If the round has cleared the stage: its stars, and the time and the score that earned them.
    fn draw_stage_clear(&self, area: &mut Rect, ui: &mut Ui) {
        let Some(result) = &self.looks.roster.round_result else {
            return;
        };
        let Some(stars) = game::stars(result, self.stage.options.mode, self.stage.stage.par) else {
            return;
        };

        let translations = self.looks.translations;
        let figures = format!(
            "    {} {}    {} {}",
            translations.get(Msg::Time),
            format_clock(result.seconds),
            translations.get(Msg::Score),
            result.score,
        );
        let style = self.distance.body().bold().colored(theme::ACCENT);
        let text = Text::new(cleared_with_stars(stars, translations), style)
            .then(figures, self.distance.body());
        ui.text(&text.centred().elided(), area.cut_top(line_height(style)));
    }

    /// Which round it was, and who won it.
    fn draw_round_heading(&self, sides: &[TableEntry], area: &mut Rect, ui: &mut Ui) {
        let won_round = |entry: &&TableEntry| {
            let award = entry.record.last_round;
            award.is_some_and(|award| award.performance.place == 1)
        };
        let winners = self.names(sides.iter().filter(won_round));
        let arguments = [
            ("n", self.looks.roster.table.rounds_played.into()),
            ("of", self.stage.options.rounds.into()),
            ("name", winners.into()),
        ];
        let heading = self.looks.translations.with(Msg::RoundGoesTo, arguments);
        let style = self.distance.lead().colored(theme::ACCENT);
        let line = area.cut_top(line_height(style));
        ui.text(&Text::new(heading, style).centred().elided(), line);
    }

    /// Who has won, over what was played and when.
    fn draw_final_heading(&self, sides: &[TableEntry], area: &mut Rect, ui: &mut Ui) {
        let translations = self.looks.translations;
        let winners: Vec<&TableEntry> = sides.iter().filter(|one| one.record.place == 1).collect();
        let heading = match winners.as_slice() {
            [winner] => translations.with(Msg::Wins, [("name", winner.line.name.clone().into())]),
            _ => translations.get(Msg::Draw),
        };
        let style = self.distance.heading().colored(theme::ACCENT);
        let mut heading_text = Text::new(heading.as_str(), style);
        if ui.measure(&heading_text, f32::MAX).x > area.width() {
            heading_text = Text::new(heading, self.distance.body().bold().colored(theme::ACCENT));
        }
        ui.text(
            &heading_text.centred().elided(),
            area.cut_top(line_height(style)),
        );

        let caption = Text::new(self.caption(sides), self.distance.note());
        let line = area.cut_top(line_height(self.distance.note()));
        ui.text(&caption.centred().elided(), line);
        area.cut_top(GAP);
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
