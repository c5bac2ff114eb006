//! A TV's lobby: how to join, what is going to be played, and who is here.

use super::TvContext;
use super::context::{BOTTOM_BAR_POINTS, FAR, join_label};
use crate::assets::Msg;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, MARGIN, PAD};
use crate::text::Text;
use crate::view::hud::HudContext;
use crate::view::share_card::draw_share_column;
use crate::view::standings::{draw_attendance, ready_line};
use crate::view::{firewall_text, line_height};

const MAX_WIDTH_POINTS: f32 = 1120.0;
const SHARE_COLUMN_WIDTH_POINTS: f32 = 400.0;

/// `seconds` is the time until the round starts by itself, if it will.
pub fn draw(context: &HudContext, tv: &TvContext, seconds: Option<u8>, ui: &mut Ui) {
    let translations = context.looks.translations;
    let screen = ui.screen.inset_by(2.0 * MARGIN, PAD);
    let mut area = screen.centred(MAX_WIDTH_POINTS, screen.height());
    // The buttons that a moved mouse brings up go here.
    area.cut_bottom(BOTTOM_BAR_POINTS);

    let label = join_label(context);
    let address = Text::new(label, FAR.lead().colored(theme::MUTED))
        .then(tv.address, FAR.heading().colored(theme::ACCENT));
    let line = area.cut_top(line_height(FAR.heading()));
    ui.text(&address.centred().elided(), line);

    let playlist = Text::new(tv.playlist, FAR.body().bold());
    ui.text(
        &playlist.centred().elided(),
        area.cut_top(line_height(FAR.body())),
    );
    ui.paragraph(
        &Text::new(tv.rules, FAR.small()).centred().wrapped(),
        &mut area,
    );
    area.cut_top(PAD);

    let mut status = ready_line(&context.session.roster, translations);
    if let Some(seconds) = seconds {
        let parts = [("n", seconds.into()), ("ready", status.into())];
        status = translations.with(Msg::StartsIn, parts);
    }
    let line = area.cut_bottom(line_height(FAR.lead()) + GAP);
    ui.text(&Text::new(status, FAR.lead()).centred(), line);

    let mut inside = ui.panel(area).inset_by(0.0, -GAP);
    if let Some(shared) = tv.shared {
        let column = inside.cut_right(SHARE_COLUMN_WIDTH_POINTS);
        draw_share_column(shared, column, translations, ui);
    }
    match tv.firewall_advice {
        Some(advice) => {
            ui.text(
                &firewall_text(Msg::NobodyHasReached, advice, FAR, translations),
                inside,
            );
        }
        None => draw_attendance(context.looks, FAR, inside, ui),
    }
}
