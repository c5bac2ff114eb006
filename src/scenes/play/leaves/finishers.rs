//! The places and the times of a race, as rows of the Clear screen.

use crate::arena::PlayerId;
use crate::draw::Rect;
use crate::game::{Placing, RoundResult};
use crate::gui::theme::{self, GAP, PAD};
use crate::gui::{Component, Height, Highlight, RowMemory, Rows, Ui};
use crate::text::{Align, Text};
use crate::view::race_text;

/// After this many, only those at this machine are listed.
const MAX_LISTED: usize = 5;
const WIDTH: f32 = 420.0;
const LINE_HEIGHT: f32 = 30.0;
const PLACE_WIDTH: f32 = 40.0;

/// A table of who has finished when, and how far the others got.
pub struct Finishers {
    /// Each with whether they are at this machine.
    lines: Vec<(Placing, bool)>,
}

impl Finishers {
    /// `None` unless the round was a race of several.
    pub fn of(result: &RoundResult, own: &[PlayerId]) -> Option<Finishers> {
        let racers = result
            .placings
            .iter()
            .filter(|placing| placing.race.is_some());
        let mut lines = Vec::new();
        for (index, placing) in racers.enumerate() {
            let is_own = own.contains(&placing.player);
            if is_own || index < MAX_LISTED {
                lines.push((placing.clone(), is_own));
            }
        }
        (lines.len() > 1).then_some(Finishers { lines })
    }

    pub fn add_to<M>(self, rows: &mut Rows<M>) {
        rows.row("finishers", self).no_wider_than(WIDTH);
    }
}

impl<M> Component<M> for Finishers {
    fn draw(&self, mut area: Rect, _: Highlight, _: &mut RowMemory, ui: &mut Ui) {
        for (placing, is_own) in &self.lines {
            let row = area.cut_top(LINE_HEIGHT);
            let mut style = theme::BODY;
            if *is_own {
                ui.list.rounded(row, theme::CORNER_RADIUS, theme::RAISED);
                style = style.bold().colored(theme::ACCENT);
            }

            let mut line = row.inset_by(PAD, 0.0);
            ui.number(
                placing.place,
                style,
                line.cut_left(PLACE_WIDTH),
                Align::Left,
            );
            line.max.x = ui
                .number(race_text(placing.race), style, line, Align::Right)
                .min
                .x
                - GAP;
            ui.text(
                &Text::new(placing.profile.name.to_string(), style).elided(),
                line,
            );
        }
    }

    fn height(&self, _width: f32, _: &mut Ui) -> Height {
        Height::Fixed(self.lines.len() as f32 * LINE_HEIGHT)
    }

    fn can_focus(&self, _: &mut RowMemory) -> bool {
        false
    }
}
