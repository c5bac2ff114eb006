//! The card in the corner of a replay: its stage, over a line about it.

use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, PAD};
use crate::text::Text;

/// Cuts the card off the top of `area`, and draws it.
pub fn draw_title_card(stage: &str, note: String, area: &mut Rect, ui: &mut Ui) {
    let name = Text::new(stage, theme::BODY.bold()).elided();
    let note = Text::new(note, theme::NOTE).wrapped();

    let mut lines = area.inset_by(PAD, GAP / 2.0);
    let sizes = [&name, &note].map(|text| ui.measure(text, lines.width()));
    let card = area.cut_top(sizes[0].y + sizes[1].y + GAP);
    area.cut_top(GAP / 2.0);
    ui.backing(card.left_part(sizes[0].x.max(sizes[1].x) + 2.0 * PAD));
    ui.text(&name, lines.cut_top(sizes[0].y));
    ui.text(&note, lines.cut_top(sizes[1].y));
}
