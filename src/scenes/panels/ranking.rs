//! A ranking as a table.

use super::run_replays::{RunReplay, RunReplays, replay_cell};
use crate::assets::Msg;
use crate::gui::{Cell, Column, RowKey, Table, TableRow, theme};
use crate::scenes::resources::Presenter;
use crate::store::{RankingEntry, local_minute};
use crate::text::Align;
use std::rc::Rc;

/// A table of [`ranking_row`]s.
pub fn ranking_table<M>(runs: Rc<[TableRow<M>]>, presenter: &Presenter) -> Table<M> {
    let columns = [
        Column::new(presenter.translate(Msg::Place), 1.0, Align::Right),
        Column::new(presenter.translate(Msg::Name), 3.6, Align::Left),
        Column::new(presenter.translate(Msg::Score), 1.6, Align::Right),
        Column::new(presenter.translate(Msg::Kills), 1.1, Align::Right),
        Column::new(presenter.translate(Msg::When), 3.3, Align::Right),
        Column::new(String::new(), 0.7, Align::Centre),
    ];
    Table::new(columns, runs, presenter.translate(Msg::NoRuns))
}

/// The row of one run. `index` is its place, counted from zero, and its key. If the run has a replay,
/// choosing the row answers with `watch`.
pub fn ranking_row<M>(
    index: usize,
    entry: &RankingEntry,
    replays: &RunReplays,
    watch: fn(RunReplay) -> M,
) -> TableRow<M> {
    let replay = replays.get(entry.id);
    TableRow {
        key: RowKey::new(index),
        cells: vec![
            Cell::number(index + 1),
            Cell::Text(entry.name.clone()),
            Cell::number(entry.score),
            Cell::number(entry.kills),
            Cell::number(local_minute(entry.time)),
            replay_cell(replay.as_ref()),
        ],
        color: theme::TEXT,
        message: replay.map(watch),
    }
}
