//! A ranking as a table.

use crate::assets::Msg;
use crate::gui::{Cell, Column, Row, Table, theme};
use crate::scenes::root::RootNode;
use crate::store::RankingEntry;
use crate::text::Align;
use jiff::tz::TimeZone;

pub fn ranking_table<M>(root: &RootNode) -> Table<M> {
    let columns = [
        (Msg::Place, 1.0, Align::Right),
        (Msg::Name, 3.6, Align::Left),
        (Msg::Score, 1.6, Align::Right),
        (Msg::Kills, 1.1, Align::Right),
        (Msg::When, 3.3, Align::Right),
    ];
    Table::new(
        columns.map(|(title, weight, align)| Column::new(root.say(title), weight, align)),
        root.say(Msg::NoRuns),
    )
}

pub fn ranking_row<M>(index: usize, entry: &RankingEntry, is_own: bool) -> Row<M> {
    let when = TimeZone::system()
        .to_datetime(entry.time)
        .strftime("%Y-%m-%d %H:%M");
    let cells = vec![
        Cell::number(index + 1),
        Cell::Text(entry.name.clone()),
        Cell::number(entry.score),
        Cell::number(entry.kills),
        Cell::number(when),
    ];
    Row {
        cells,
        color: if is_own { theme::LANTERN } else { theme::PAPER },
        message: None,
    }
}
