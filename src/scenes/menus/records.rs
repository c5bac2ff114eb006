//! The player's own records: totals, bests for each stage, rivals and recent scores.

use crate::assets::{Language, Msg, Stage};
use crate::bounded_text::Name;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, MARGIN};
use crate::gui::{Cell, Column, Form, Layer, Reply, RowKey, Rows, Table, TableRow, plot};
use crate::input::InputEvent;
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::failure::Task;
use crate::scenes::panels::{RunReplay, RunReplays, replay_cell};
use crate::scenes::resources::{Presenter, Resources};
use crate::scenes::widgets::{Statistic, draw_statistics};
use crate::scenes::worker::Worker;
use crate::store::{KnownStages, PersonalRecords, RunMeasure};
use crate::text::{Align, Text};
use crate::view::hud::format_clock;
use glam::{Vec2, vec2};
use std::rc::Rc;

const PAGE_SIZE: Vec2 = vec2(1200.0, 664.0);
const TOTALS_HEIGHT: f32 = 64.0;
const SIDE_WIDTH: f32 = 380.0;
const LISTED_KILLERS: usize = 5;
const COUNT_WIDTH: f32 = 70.0;

/// The way out of the records.
pub enum RecordsExit {
    Back,
}

/// What the screen's form answers with.
#[derive(Clone)]
enum RecordsAction {
    Watch(RunReplay),
    Back,
}

/// What the screen reads from the disk.
struct SavedBests {
    records: PersonalRecords,
    replays: RunReplays,
    known_stages: KnownStages,
}

/// The Records screen. It is empty until the file has been read.
pub struct RecordsLeaf {
    reader: Worker<SavedBests>,
    records: PersonalRecords,
    /// A row for each stage that has records.
    bests: Rc<[TableRow<RecordsAction>]>,
    form: Form,
}

impl RecordsLeaf {
    pub fn new(resources: &Resources) -> RecordsLeaf {
        let store = resources.saved.store().clone();
        RecordsLeaf {
            reader: Worker::start(move |_| {
                store.flush();
                SavedBests {
                    records: store.read(),
                    replays: RunReplays::read(&store.folders),
                    known_stages: KnownStages::read(&store.folders),
                }
            }),
            records: PersonalRecords::default(),
            bests: Rc::default(),
            form: Form::new(),
        }
    }

    fn rows(&self, presenter: &Presenter) -> Rows<RecordsAction> {
        let columns = [
            Column::new(presenter.translate(Msg::BestsOnStage), 3.0, Align::Left),
            Column::new(presenter.translate(Msg::Score), 1.5, Align::Right),
            Column::new(presenter.translate(Msg::Kills), 1.2, Align::Right),
            Column::new(presenter.translate(Msg::Length), 1.5, Align::Right),
            Column::new(presenter.translate(Msg::TimeAlive), 2.0, Align::Right),
            Column::new(String::new(), 0.8, Align::Centre),
        ];
        let table = Table::new(
            columns,
            self.bests.clone(),
            presenter.translate(Msg::NoRecords),
        );

        let mut rows = Rows::new();
        rows.row("bests", table)
            .row("back", presenter.button(Msg::Back, RecordsAction::Back))
            .focused()
            .on_cancel(RecordsAction::Back);
        rows
    }

    fn totals(&self) -> [Statistic; 5] {
        let PersonalRecords {
            runs,
            deaths,
            totals,
            ..
        } = &self.records;
        let seconds = totals[RunMeasure::SecondsAlive];
        let time = format!(
            "{}:{:02}:{:02}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        );
        [
            Statistic::new(Msg::Runs, runs),
            Statistic::new(Msg::TotalScore, totals[RunMeasure::Score]),
            Statistic::new(Msg::Kills, totals[RunMeasure::Kills]),
            Statistic::new(Msg::Deaths, deaths),
            Statistic::new(Msg::TimeAlive, time),
        ]
    }

    fn draw_killers(&self, mut area: Rect, presenter: &mut Presenter) {
        let killers = self.records.killers();
        let nobody = presenter.text(Msg::NoKillers, theme::BODY.colored(theme::MUTED));
        let ui = &mut presenter.ui;
        if killers.is_empty() {
            ui.text(&nobody, area.cut_top(LINE_HEIGHT + GAP));
        }
        for (name, count) in killers.into_iter().take(LISTED_KILLERS) {
            let mut line = area.cut_top(LINE_HEIGHT + GAP);
            let count_style = theme::BODY.colored(theme::DANGER);
            ui.number(
                format!("×{count}"),
                count_style,
                line.cut_right(COUNT_WIDTH),
                Align::Right,
            );
            ui.text(
                &Text::new(Name::new(name).as_str(), theme::BODY).elided(),
                line,
            );
        }
    }
}

impl Layer<MenuEnvironment<RecordsExit>> for RecordsLeaf {
    fn handle(
        &mut self,
        event: &InputEvent,
        resources: &mut Resources,
    ) -> Reply<MenuEnvironment<RecordsExit>> {
        let presenter = &mut resources.presenter;
        let rows = self.rows(presenter);
        match self.form.handle(&rows, event, &mut presenter.ui) {
            Some(RecordsAction::Watch(replay)) => Reply::open(replay.player(resources)),
            Some(RecordsAction::Back) => Reply::End(RecordsExit::Back),
            None => Reply::Stay,
        }
    }

    fn update(&mut self, resources: &mut Resources) -> Reply<MenuEnvironment<RecordsExit>> {
        match self.reader.poll() {
            Some(Ok(saved)) => {
                self.bests = best_rows(&saved, resources.presenter.language());
                self.records = saved.records;
                if !self.bests.is_empty() {
                    self.form.focus_on("bests");
                }
            }
            Some(Err(cause)) => resources.presenter.report(Task::Ranking.failed(cause)),
            None => {}
        }
        Reply::Stay
    }

    fn draw(&mut self, resources: &mut Resources) {
        let presenter = &mut resources.presenter;
        let mut area = presenter.draw_page(presenter.translate(Msg::Records), PAGE_SIZE);
        draw_statistics(&self.totals(), area.cut_top(TOTALS_HEIGHT), presenter);
        area.cut_top(2.0 * GAP);

        let mut side = area.cut_right(SIDE_WIDTH);
        area.cut_right(MARGIN);
        self.form
            .draw(&self.rows(presenter), area, &mut presenter.ui);

        draw_caption(Msg::GotYouMost, &mut side, presenter);
        self.draw_killers(
            side.cut_top(LISTED_KILLERS as f32 * (LINE_HEIGHT + GAP) + GAP),
            presenter,
        );
        draw_caption(Msg::RecentScores, &mut side, presenter);

        plot(
            &self.records.recent_scores,
            theme::ACCENT,
            side,
            &mut presenter.ui,
        );
        presenter.draw_menu_hints();
    }
}

fn draw_caption(caption: Msg, area: &mut Rect, presenter: &mut Presenter) {
    let text = presenter.text(caption, theme::NOTE);
    presenter
        .ui
        .text(&text, area.cut_top(LINE_HEIGHT + GAP / 2.0));
}

/// A stage's row opens the replay of its best score.
fn best_rows(saved: &SavedBests, language: Language) -> Rc<[TableRow<RecordsAction>]> {
    let label = |key: &str| saved.known_stages.label(key, language);
    let mut stages: Vec<_> = saved.records.bests.iter().collect();
    stages.sort_by_cached_key(|(key, _)| {
        let place = Stage::ids().position(|built_in| built_in == *key);
        (place.unwrap_or(usize::MAX), label(key))
    });

    let rows = stages.into_iter().map(|(key, bests)| {
        let replay = saved.replays.get(bests[RunMeasure::Score].run);
        TableRow {
            key: RowKey::new(key),
            cells: vec![
                Cell::Text(label(key)),
                Cell::number(bests[RunMeasure::Score].value),
                Cell::number(bests[RunMeasure::Kills].value),
                Cell::number(bests[RunMeasure::Length].value),
                Cell::number(format_clock(bests[RunMeasure::SecondsAlive].value)),
                replay_cell(replay.as_ref()),
            ],
            color: theme::TEXT,
            message: replay.map(RecordsAction::Watch),
        }
    });
    rows.collect()
}
