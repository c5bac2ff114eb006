//! A ranking as a table.

use crate::assets::Msg;
use crate::gui::{Cell, Column, RowKey, Table, TableRow, theme};
use crate::scenes::replay::{RunReplay, RunReplays};
use crate::scenes::resources::Presenter;
use crate::scenes::widgets::run_cell;
use crate::store::{RankingEntry, local_minute};
use crate::text::Align;
use crate::view::format_race_time;
use std::rc::Rc;

/// What a ranking's table shows first, which is what its best run is ranked by.
#[derive(Clone, Copy, Default)]
pub enum RankedBy {
    #[default]
    Score,
    Time,
}

impl RankedBy {
    /// For a ranking whose best run has this finish time.
    pub fn of_best(finish_ticks: Option<u32>) -> RankedBy {
        finish_ticks.map_or(RankedBy::Score, |_| RankedBy::Time)
    }

    /// A table of [`Self::row`]s.
    pub fn table<M>(self, runs: Rc<[TableRow<M>]>, presenter: &Presenter) -> Table<M> {
        let (first, second, second_ems) = match self {
            RankedBy::Score => (Msg::Score, Msg::Kills, 3.8),
            RankedBy::Time => (Msg::Time, Msg::Score, 5.0),
        };
        let columns = [
            Column::fixed(presenter.translate(Msg::Place), 3.3, Align::Right),
            Column::new(presenter.translate(Msg::Name), 1.0, Align::Left),
            Column::fixed(presenter.translate(first), 5.0, Align::Right),
            Column::fixed(presenter.translate(second), second_ems, Align::Right).detail(),
            Column::fixed(presenter.translate(Msg::When), 10.4, Align::Right).detail(),
            Column::fixed(String::new(), 1.9, Align::Centre),
        ];
        Table::new(columns, runs, presenter.translate(Msg::NoRuns))
    }

    /// The row of one run. `index` is its place, counted from zero, and its key. If the run has a replay,
    /// choosing the row answers with `watch`.
    pub fn row<M>(
        self,
        index: usize,
        entry: &RankingEntry,
        replays: &RunReplays,
        watch: fn(RunReplay) -> M,
    ) -> TableRow<M> {
        let replay = replays.get(entry.id);
        let (first, second) = match self {
            RankedBy::Score => (entry.score.to_string(), entry.kills.into()),
            RankedBy::Time => (
                entry.finish_ticks.map_or("-".into(), format_race_time),
                entry.score,
            ),
        };
        TableRow {
            key: RowKey::new(index),
            cells: vec![
                Cell::number(index + 1),
                run_cell(Cell::Text(entry.name.clone()), entry.had_bumpers),
                Cell::Number(first),
                Cell::number(second),
                Cell::Text(local_minute(entry.time)),
                replay_cell(replay.as_ref()),
            ],
            color: theme::TEXT,
            message: replay.map(watch),
        }
    }
}

/// The sign that a row can be watched.
pub fn replay_cell(replay: Option<&RunReplay>) -> Cell {
    Cell::Text(replay.map_or("", |_| "▶").into())
}
