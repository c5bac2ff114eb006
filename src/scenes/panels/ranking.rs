//! A ranking as a table.

use crate::assets::Msg;
use crate::gui::{Cell, Column, Row, Table, theme};
use crate::scenes::resources::Presenter;
use crate::store::{RankingEntry, local_minute};
use crate::text::Align;

/// An empty table, to be filled with [`ranking_row`]s.
pub fn ranking_table<M>(presenter: &Presenter) -> Table<M> {
    let columns = [
        Column::new(presenter.translate(Msg::Place), 1.0, Align::Right),
        Column::new(presenter.translate(Msg::Name), 3.6, Align::Left),
        Column::new(presenter.translate(Msg::Score), 1.6, Align::Right),
        Column::new(presenter.translate(Msg::Kills), 1.1, Align::Right),
        Column::new(presenter.translate(Msg::When), 3.3, Align::Right),
    ];
    Table::new(columns, presenter.translate(Msg::NoRuns))
}

/// The row of one run. `index` is its place, counted from zero.
pub fn ranking_row<M>(index: usize, entry: &RankingEntry) -> Row<M> {
    Row {
        cells: vec![
            Cell::number(index + 1),
            Cell::Text(entry.name.clone()),
            Cell::number(entry.score),
            Cell::number(entry.kills),
            Cell::number(local_minute(entry.time)),
        ],
        color: theme::TEXT,
        message: None,
    }
}
