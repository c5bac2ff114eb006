//! A ranking as a table.

use crate::assets::Msg;
use crate::gui::{Cell, Column, RowKey, Table, TableRow, theme};
use crate::scenes::replay::{RunReplay, RunReplays};
use crate::scenes::resources::Presenter;
use crate::scenes::widgets::run_cell;
use crate::store::{RankingEntry, local_minute};
use crate::text::Align;
use std::rc::Rc;

/// A table of [`ranking_row`]s.
pub fn ranking_table<M>(runs: Rc<[TableRow<M>]>, presenter: &Presenter) -> Table<M> {
    let columns = [
        Column::fixed(presenter.translate(Msg::Place), 3.3, Align::Right),
        Column::new(presenter.translate(Msg::Name), 1.0, Align::Left),
        Column::fixed(presenter.translate(Msg::Score), 5.0, Align::Right),
        Column::fixed(presenter.translate(Msg::Kills), 3.8, Align::Right).detail(),
        Column::fixed(presenter.translate(Msg::When), 10.4, Align::Right).detail(),
        Column::fixed(String::new(), 1.9, Align::Centre),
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
            run_cell(Cell::Text(entry.name.clone()), entry.had_bumpers),
            Cell::number(entry.score),
            Cell::number(entry.kills),
            Cell::Text(local_minute(entry.time)),
            replay_cell(replay.as_ref()),
        ],
        color: theme::TEXT,
        message: replay.map(watch),
    }
}

/// The sign that a row can be watched.
pub fn replay_cell(replay: Option<&RunReplay>) -> Cell {
    Cell::Text(replay.map_or("", |_| "▶").into())
}
