//! The player's own records: totals, bests for each stage, rivals and recent scores.

use crate::assets::{Language, Msg, Stage};
use crate::bounded_text::Name;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::gui::{
    Cell, Column, Form, Layer, Note, Reply, RowKey, Rows, Space, Table, TableRow, Tabs, Ui, plot,
};
use crate::input::InputEvent;
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::failure::Task;
use crate::scenes::panels::replay_cell;
use crate::scenes::replay::{RunReplay, RunReplays};
use crate::scenes::resources::{Presenter, Resources};
use crate::scenes::widgets::{
    Statistic, add_back_footer, add_statistics, draw_footer_legend, run_cell,
};
use crate::scenes::worker::Worker;
use crate::store::{KnownStages, PersonalRecords, RunMeasure};
use crate::text::{Align, Text};
use crate::view::format_race_time;
use crate::view::hud::format_clock;
use glam::{Vec2, vec2};
use std::rc::Rc;

const PAGE_SIZE: Vec2 = vec2(1200.0, 664.0);
/// A narrower screen, or a low one, has the bests and the totals on a tab each.
const MIN_WIDTH_WITHOUT_TABS: f32 = 1000.0;
const MIN_BESTS_WIDTH: f32 = 600.0;
const MIN_SIDE_WIDTH: f32 = 280.0;
/// Of each of the three parts of the totals' tab.
const MIN_PART_WIDTH: f32 = 185.0;
const MIN_PLOT_HEIGHT: f32 = 110.0;
const LISTED_KILLERS: usize = 5;

/// The way out of the records.
pub enum RecordsExit {
    Back,
}

/// What the screen's form answers with.
#[derive(Clone)]
enum RecordsAction {
    Show(RecordsTab),
    Watch(RunReplay),
    Back,
}

/// The half of the records that a small screen shows.
#[derive(Clone, Copy, PartialEq)]
enum RecordsTab {
    Bests,
    Totals,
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
    tab: RecordsTab,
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
            tab: RecordsTab::Bests,
            form: Form::new(),
        }
    }

    fn rows(&self, presenter: &Presenter) -> Rows<RecordsAction> {
        let mut rows = Rows::new();
        if has_tabs(&presenter.ui) {
            self.add_tabs(&mut rows, presenter);
        } else {
            rows.pane(MIN_BESTS_WIDTH, 2.0);
            add_statistics(&mut rows, &self.totals(), presenter);
            rows.row("bests", self.table(presenter));
            rows.pane(MIN_SIDE_WIDTH, 1.0);
            self.add_killers(&mut rows, presenter);
            add_recent_scores(&mut rows, presenter);
        }
        add_back_footer(&mut rows, RecordsAction::Back, PAGE_SIZE.x, presenter);
        rows
    }

    /// Adds the tabs, and what the open one holds.
    fn add_tabs(&self, rows: &mut Rows<RecordsAction>, presenter: &Presenter) {
        let tabs = [
            (presenter.translate(Msg::BestsOnStage), RecordsTab::Bests),
            (presenter.translate(Msg::RecordTotals), RecordsTab::Totals),
        ];
        rows.header("tabs", Tabs::new(tabs, &self.tab, RecordsAction::Show));
        match self.tab {
            RecordsTab::Bests => {
                rows.row("bests", self.table(presenter));
            }
            RecordsTab::Totals => {
                add_statistics(rows.pane(MIN_PART_WIDTH, 1.0), &self.totals(), presenter);
                self.add_killers(rows.pane(MIN_PART_WIDTH, 1.0), presenter);
                add_recent_scores(rows.pane(MIN_PART_WIDTH, 1.0), presenter);
            }
        }
    }

    fn table(&self, presenter: &Presenter) -> Table<RecordsAction> {
        let number = |title, ems| Column::fixed(presenter.translate(title), ems, Align::Right);
        let time_title = if presenter.ui.is_narrow() || !self.records.finishes.is_empty() {
            Msg::Time
        } else {
            Msg::TimeAlive
        };
        let stage_title = if has_tabs(&presenter.ui) {
            Msg::Stage
        } else {
            Msg::BestsOnStage
        };
        let columns = [
            Column::new(presenter.translate(stage_title), 1.0, Align::Left),
            number(Msg::Score, 6.0),
            number(Msg::Kills, 4.4).detail(),
            number(Msg::Length, 5.0).detail(),
            number(time_title, 6.0).detail(),
            Column::fixed(String::new(), 1.9, Align::Centre),
        ];
        let placeholder = presenter.translate(Msg::NoRecords);
        Table::new(columns, self.bests.clone(), placeholder)
    }

    fn add_killers(&self, rows: &mut Rows<RecordsAction>, presenter: &Presenter) {
        let lines = self.records.killers().len().clamp(1, LISTED_KILLERS);
        let height = lines as f32 * killer_line_height(&presenter.ui);
        rows.row(
            "killers' caption",
            Note::new(presenter.translate(Msg::GotYouMost)),
        )
        .row("killers", Space::fixed(height));
    }

    /// Whether a best that is in sight was set with bumpers.
    fn shows_marks(&self, ui: &Ui) -> bool {
        let mut bests = self.records.bests.values().flat_map(|bests| bests.values());
        (self.tab == RecordsTab::Bests || !has_tabs(ui)) && bests.any(|best| best.had_bumpers)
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
        let style = if presenter.ui.is_compact() {
            theme::SMALL
        } else {
            theme::BODY
        };
        let nobody = presenter.text(Msg::NoKillers, style);
        let ui = &mut presenter.ui;
        let killers = self.records.killers();
        if killers.is_empty() {
            ui.text(&nobody, area);
        }
        for (name, count) in killers.into_iter().take(LISTED_KILLERS) {
            let mut line = area.cut_top(killer_line_height(ui));
            let count_style = style.colored(theme::DANGER);
            let count = ui.number(format!("×{count}"), count_style, line, Align::Right);
            line.max.x = count.min.x - GAP;
            ui.text(&Text::new(Name::new(name).as_str(), style).elided(), line);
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
            Some(RecordsAction::Show(tab)) => {
                self.tab = tab;
                Reply::Stay
            }
            Some(RecordsAction::Watch(replay)) => replay.watch(resources),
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
        let heading = presenter.translate(Msg::Records);
        let rows = self.rows(presenter);
        presenter.draw_form_page(heading, &mut self.form, &rows, PAGE_SIZE);

        presenter.draw_in(&self.form, "killers", |area, presenter| {
            self.draw_killers(area.inset_by(GAP, 0.0), presenter);
        });
        self.form.draw_in("scores", &mut presenter.ui, |area, ui| {
            plot(&self.records.recent_scores, theme::ACCENT, area, ui);
        });
        if self.shows_marks(&presenter.ui) {
            draw_footer_legend(&self.form, presenter);
        }
    }
}

fn has_tabs(ui: &Ui) -> bool {
    ui.is_low() || ui.screen.width() < MIN_WIDTH_WITHOUT_TABS
}

fn killer_line_height(ui: &Ui) -> f32 {
    if ui.is_compact() {
        LINE_HEIGHT
    } else {
        LINE_HEIGHT + GAP
    }
}

fn add_recent_scores(rows: &mut Rows<RecordsAction>, presenter: &Presenter) {
    rows.row(
        "scores' caption",
        Note::new(presenter.translate(Msg::RecentScores)),
    )
    .row("scores", Space::at_least(MIN_PLOT_HEIGHT));
}

/// A stage's row opens the replay of its best score. A race's has the fastest finish, and opens that.
fn best_rows(saved: &SavedBests, language: Language) -> Rc<[TableRow<RecordsAction>]> {
    let label = |key: &str| saved.known_stages.label(key, language);
    let mut stages: Vec<_> = saved.records.bests.iter().collect();
    stages.sort_by_cached_key(|(key, _)| {
        let place = Stage::ids().position(|built_in| built_in == *key);
        (place.unwrap_or(usize::MAX), label(key))
    });

    let rows = stages.into_iter().map(|(key, bests)| {
        let number = |measure: RunMeasure| {
            let best = bests[measure];
            run_cell(Cell::number(best.value), best.had_bumpers)
        };
        let fastest = saved.records.finishes.get(key);
        let time = fastest.unwrap_or(&bests[RunMeasure::SecondsAlive]);
        let time_text = match fastest {
            Some(fastest) => format_race_time(fastest.value),
            None => format_clock(time.value),
        };
        let replay = saved
            .replays
            .get(fastest.unwrap_or(&bests[RunMeasure::Score]).run);
        TableRow {
            key: RowKey::new(key),
            cells: vec![
                Cell::Text(label(key)),
                number(RunMeasure::Score),
                number(RunMeasure::Kills),
                number(RunMeasure::Length),
                run_cell(Cell::Number(time_text), time.had_bumpers),
                replay_cell(replay.as_ref()),
            ],
            color: theme::TEXT,
            message: replay.map(RecordsAction::Watch),
        }
    });
    rows.collect()
}
