//! The host's ranking of this stage, with the run that has just ended picked out.

use crate::assets::Msg;
use crate::game::Run;
use crate::gui::{Form, Layer, Reply, Shared, Table, share, theme};
use crate::input::InputEvent;
use crate::scenes::panels::{RunReplay, RunReplays, ranking_row, ranking_table};
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::resources::Resources;
use crate::scenes::worker::Worker;
use crate::server::ranking_entry;
use glam::{Vec2, vec2};

const PAGE_SIZE: Vec2 = vec2(820.0, 536.0);

/// What the panel's form answers with.
#[derive(Clone)]
enum HostRankingAction {
    Watch(RunReplay),
    Back,
}

/// A table that is empty until the ranking has arrived.
pub struct HostRankingPanel {
    table: Shared<Table<HostRankingAction>>,
    form: Form<HostRankingAction>,
    reader: Worker<RunReplays>,
    /// `None` until they have been looked for.
    replays: Option<RunReplays>,
    is_filled: bool,
}

impl HostRankingPanel {
    pub fn new(resources: &Resources) -> HostRankingPanel {
        let presenter = &resources.presenter;
        let folders = resources.saved.store().folders.clone();
        let table = share(ranking_table(presenter));
        let form = Form::new()
            .row(table.clone())
            .row(presenter.button(Msg::Back, HostRankingAction::Back));

        HostRankingPanel {
            table,
            form,
            reader: Worker::start(move |_| RunReplays::read(&folders)),
            replays: None,
            is_filled: false,
        }
    }

    fn fill(&mut self, runs: &[Run], own_index: Option<usize>, replays: &RunReplays) {
        let own_place = own_index.map_or(0, |index| index + 1);
        log::info!("ranking={} own_place={own_place}", runs.len());

        let mut rows = Vec::new();
        for (index, run) in runs.iter().enumerate() {
            // A row does not show the stage.
            let entry = ranking_entry(String::new(), run.clone());
            let mut row = ranking_row(index, &entry, replays, HostRankingAction::Watch);
            if Some(index) == own_index {
                row.color = theme::ACCENT;
            }
            rows.push(row);
        }

        let mut table = self.table.borrow_mut();
        table.set_rows(rows);
        table.select(own_index.unwrap_or(0));
        self.is_filled = true;
    }
}

impl<Exit: 'static> Layer<ArenaEnvironment<Exit>> for HostRankingPanel {
    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let presenter = &mut cx.resources.presenter;
        match presenter.handle_form(&mut self.form, event, HostRankingAction::Back) {
            Some(HostRankingAction::Watch(replay)) => Reply::open(replay.player(&cx.resources)),
            Some(HostRankingAction::Back) => Reply::Close,
            None => Reply::Stay,
        }
    }

    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        if let Some(replays) = self.reader.poll() {
            self.replays = Some(replays.unwrap_or_default());
        }

        let events = &cx.game.seats.first.events;
        if !self.is_filled
            && let Some(runs) = &events.ranking
            && let Some(replays) = self.replays.take()
        {
            self.fill(runs, events.rank(), &replays);
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let presenter = &mut cx.resources.presenter;
        let heading = presenter.translate(Msg::Ranking);
        presenter.draw_form_page(heading, &mut self.form, PAGE_SIZE);
    }
}
