//! The host's ranking of this stage, with the run that has just ended picked out.

use crate::assets::{Msg, StageIdentity};
use crate::game::Run;
use crate::gui::{Form, Layer, Reply, RowKey, Rows, TableRow, theme};
use crate::input::InputEvent;
use crate::scenes::panels::RankedBy;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::replay::{RunReplay, RunReplays};
use crate::scenes::resources::{Presenter, Resources};
use crate::scenes::widgets::{add_back_footer, draw_footer_legend};
use crate::scenes::worker::Worker;
use crate::server::ranking_entry;
use glam::{Vec2, vec2};
use std::rc::Rc;

const PAGE_SIZE: Vec2 = vec2(820.0, 536.0);

/// What the panel's form answers with.
#[derive(Clone)]
enum HostRankingAction {
    Watch(RunReplay),
    Back,
}

/// A table that is empty until the ranking has arrived.
pub struct HostRankingPanel {
    form: Form,
    reader: Worker<RunReplays>,
    /// From when they have been looked for, until the ranking has arrived too.
    replays: Option<RunReplays>,
    ranked_by: RankedBy,
    runs: Rc<[TableRow<HostRankingAction>]>,
    /// The index of the run that has just ended, if it is among them.
    own_index: Option<usize>,
    /// Whether any of them had bumpers.
    has_marks: bool,
}

impl HostRankingPanel {
    pub fn new(resources: &Resources) -> HostRankingPanel {
        let folders = resources.saved.store().folders.clone();
        HostRankingPanel {
            form: Form::new(),
            reader: Worker::start(move |_| RunReplays::read(&folders)),
            replays: None,
            ranked_by: RankedBy::default(),
            runs: Rc::default(),
            own_index: None,
            has_marks: false,
        }
    }

    fn rows(&self, presenter: &Presenter) -> Rows<HostRankingAction> {
        let own_run = RowKey::new(self.own_index.unwrap_or(0));
        let mut rows = Rows::new();
        rows.row(
            "runs",
            self.ranked_by
                .table(self.runs.clone(), presenter)
                .selecting(own_run),
        );
        add_back_footer(&mut rows, HostRankingAction::Back, PAGE_SIZE.x, presenter);
        rows
    }

    fn fill(&mut self, runs: &[Run], own_index: Option<usize>, replays: &RunReplays) {
        let own_place = own_index.map_or(0, |index| index + 1);
        log::info!("ranking={} own_place={own_place}", runs.len());

        self.ranked_by = RankedBy::of_best(runs.first().and_then(|run| run.finish_ticks));
        let mut rows = Vec::new();
        for (index, run) in runs.iter().enumerate() {
            // A row does not show the stage.
            let entry = ranking_entry(&StageIdentity::default(), run.clone());
            let mut row = self
                .ranked_by
                .row(index, &entry, replays, HostRankingAction::Watch);
            if Some(index) == own_index {
                row.color = theme::ACCENT;
            }
            rows.push(row);
        }

        self.runs = rows.into();
        self.own_index = own_index;
        self.has_marks = runs.iter().any(|run| run.had_bumpers);
    }
}

impl<Exit: 'static> Layer<ArenaEnvironment<Exit>> for HostRankingPanel {
    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let presenter = &mut cx.resources.presenter;
        let rows = self.rows(presenter);
        match self.form.handle(&rows, event, &mut presenter.ui) {
            Some(HostRankingAction::Watch(replay)) => replay.watch(&cx.resources),
            Some(HostRankingAction::Back) => Reply::Close,
            None => Reply::Stay,
        }
    }

    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        if let Some(replays) = self.reader.poll() {
            self.replays = Some(replays.unwrap_or_default());
        }

        let events = &cx.game.seats[cx.seat].events;
        if let Some(runs) = &events.ranking
            && let Some(replays) = self.replays.take()
        {
            self.fill(runs, events.rank(), &replays);
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let presenter = &mut cx.resources.presenter;
        let heading = presenter.translate(Msg::Ranking);
        let rows = self.rows(presenter);
        presenter.draw_form_page(heading, &mut self.form, &rows, PAGE_SIZE);
        if self.has_marks {
            draw_footer_legend(&self.form, presenter);
        }
    }
}
