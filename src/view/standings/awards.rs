//! The awards under a podium, on pages that turn by themselves.

use super::PagedList;
use super::pages::{DOTS_HEIGHT_POINTS, columns_fitting};
use crate::draw::Rect;
use crate::game::{Award, PlayerRow};
use crate::gui::theme::GAP;
use crate::gui::{Ui, theme};
use crate::text::Text;
use crate::view::{SnakeLooks, ViewingDistance, line_height};

/// In multiples of the size of small text.
const MIN_COLUMN_WIDTH_EMS: f32 = 21.0;
/// The most of the results' height that they take.
const MAX_HEIGHT_SHARE: f32 = 0.27;

/// Cuts room off the bottom of `area` for the awards, unless it has too little for one line.
pub(super) fn draw_awards(
    looks: &SnakeLooks,
    distance: ViewingDistance,
    seconds: f64,
    area: &mut Rect,
    ui: &mut Ui,
) {
    let rows = looks.roster.table.players.iter();
    let awarded: Vec<(&PlayerRow, &Award)> = rows
        .filter_map(|row| Some((row, row.award.as_ref()?)))
        .collect();
    let style = distance.small();
    let row_height = line_height(style);
    let room = area.bottom_part(MAX_HEIGHT_SHARE * area.height());
    if awarded.is_empty() || room.height() < row_height + DOTS_HEIGHT_POINTS {
        return;
    }

    let em = f32::from(style.size);
    let columns = columns_fitting(area.width(), MIN_COLUMN_WIDTH_EMS * em).min(awarded.len());
    let height = PagedList::with_columns(awarded.len(), room, row_height, columns).height();
    let list = PagedList::with_columns(
        awarded.len(),
        area.cut_bottom(height + 0.5),
        row_height,
        columns,
    );
    area.cut_bottom(GAP / 2.0);

    list.draw(seconds, ui, |index, mut line, ui| {
        let (row, award) = awarded[index];
        let is_own = row
            .player
            .is_some_and(|player| looks.is_at_this_machine(player));
        let color = if is_own { theme::ACCENT } else { theme::TEXT };
        ui.list.star(
            line.cut_left(1.4 * em).left_part(em).centre(),
            em / 2.0,
            theme::ACCENT,
        );
        let name = Text::new(
            format!("{}  ", row.profile.name),
            style.bold().colored(color),
        );
        ui.text(
            &name
                .then(award.describe(looks.translations), style)
                .elided(),
            line,
        );
    });
}
