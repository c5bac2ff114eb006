//! The runs saved on this machine, stage by stage.

use crate::assets::{Language, Msg, Stage};
use crate::gui::{Chooser, Form, Layer, Reply, Rows, TableRow};
use crate::input::InputEvent;
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::failure::Task;
use crate::scenes::panels::RankedBy;
use crate::scenes::replay::{RunReplay, RunReplays};
use crate::scenes::resources::{Presenter, Resources};
use crate::scenes::widgets::{add_back_footer, draw_footer_legend};
use crate::scenes::worker::Worker;
use crate::store::{KnownStages, Ranking};
use glam::{Vec2, vec2};
use std::rc::Rc;

const PAGE_SIZE: Vec2 = vec2(820.0, 588.0);

/// The way out of the ranking.
pub enum RankingExit {
    Back,
}

/// What the ranking's form answers with.
#[derive(Clone)]
enum RankingAction {
    /// The stage with this index.
    ShowStage(usize),
    Watch(RunReplay),
    Back,
}

/// A stage that can be shown, and its runs.
struct RankedStage {
    name: String,
    ranked_by: RankedBy,
    runs: Rc<[TableRow<RankingAction>]>,
    /// Whether any of them had bumpers.
    has_marks: bool,
}

/// What the screen reads from the disk.
struct SavedRuns {
    ranking: Ranking,
    replays: RunReplays,
    known_stages: KnownStages,
}

/// The ranking screen. It is empty until the file has been read.
pub struct RankingLeaf {
    reader: Worker<SavedRuns>,
    /// The built-in stages, and then any other that has a run.
    stages: Vec<RankedStage>,
    /// The index of the stage that is shown.
    shown: usize,
    form: Form,
}

impl RankingLeaf {
    pub fn new(resources: &Resources) -> RankingLeaf {
        let store = resources.saved.store().clone();
        let mut leaf = RankingLeaf {
            reader: Worker::start(move |_| SavedRuns {
                ranking: store.ranking(),
                replays: RunReplays::read(&store.folders),
                known_stages: KnownStages::read(&store.folders),
            }),
            stages: Vec::new(),
            shown: 0,
            form: Form::new(),
        };
        let no_runs = SavedRuns {
            ranking: Ranking::default(),
            replays: RunReplays::default(),
            known_stages: KnownStages::built_in(),
        };
        leaf.take_ranking(&no_runs, resources.presenter.language());
        leaf
    }

    /// Sorts the runs by stage, and shows the stage that was played last.
    fn take_ranking(&mut self, saved: &SavedRuns, language: Language) {
        let SavedRuns {
            ranking,
            replays,
            known_stages,
        } = saved;
        let mut keys: Vec<&str> = Stage::ids().collect();
        let built_in_count = keys.len();
        for run in &ranking.runs {
            if !keys.contains(&run.key()) {
                keys.push(run.key());
            }
        }
        keys[built_in_count..].sort_by_cached_key(|key| known_stages.label(key, language));

        let latest_run = ranking.runs.iter().max_by_key(|run| run.time);
        let latest = latest_run.and_then(|run| keys.iter().position(|key| *key == run.key()));
        self.shown = latest.unwrap_or(0);

        let stages = keys.into_iter().map(|key| {
            let runs = ranking.of_stage(key).enumerate();
            let best = ranking.of_stage(key).next();
            let ranked_by = RankedBy::of_best(best.and_then(|run| run.finish_ticks));
            RankedStage {
                name: known_stages.label(key, language),
                ranked_by,
                runs: runs
                    .map(|(index, run)| ranked_by.row(index, run, replays, RankingAction::Watch))
                    .collect(),
                has_marks: ranking.of_stage(key).any(|run| run.had_bumpers),
            }
        });
        self.stages = stages.collect();
    }

    fn rows(&self, presenter: &Presenter) -> Rows<RankingAction> {
        let label = presenter.translate(Msg::Stage);
        let names = self.stages.iter().map(|stage| stage.name.clone());
        let mut chooser =
            Chooser::new(label, names.zip(0..), &self.shown, RankingAction::ShowStage);
        if self.stages.len() > Stage::ids().count() {
            // A player's own stage may have a name of any length.
            chooser = chooser.elided();
        }
        let stage = &self.stages[self.shown];
        let runs = stage.ranked_by.table(stage.runs.clone(), presenter);

        // Each stage's table has a key of its own, so that it starts at its top.
        let mut rows = Rows::new();
        rows.header("stage", chooser)
            .row(("runs", self.shown), runs);
        add_back_footer(&mut rows, RankingAction::Back, PAGE_SIZE.x, presenter);
        rows
    }
}

impl Layer<MenuEnvironment<RankingExit>> for RankingLeaf {
    fn handle(
        &mut self,
        event: &InputEvent,
        resources: &mut Resources,
    ) -> Reply<MenuEnvironment<RankingExit>> {
        let presenter = &mut resources.presenter;
        let rows = self.rows(presenter);
        match self.form.handle(&rows, event, &mut presenter.ui) {
            Some(RankingAction::ShowStage(index)) => {
                self.shown = index;
                Reply::Stay
            }
            Some(RankingAction::Watch(replay)) => replay.watch(resources),
            Some(RankingAction::Back) => Reply::End(RankingExit::Back),
            None => Reply::Stay,
        }
    }

    fn update(&mut self, resources: &mut Resources) -> Reply<MenuEnvironment<RankingExit>> {
        match self.reader.poll() {
            Some(Ok(saved)) => self.take_ranking(&saved, resources.presenter.language()),
            Some(Err(cause)) => resources.presenter.report(Task::Ranking.failed(cause)),
            None => {}
        }
        Reply::Stay
    }

    fn draw(&mut self, resources: &mut Resources) {
        let presenter = &mut resources.presenter;
        let heading = presenter.translate(Msg::Ranking);
        let rows = self.rows(presenter);
        presenter.draw_form_page(heading, &mut self.form, &rows, PAGE_SIZE);
        if self.stages[self.shown].has_marks {
            draw_footer_legend(&self.form, presenter);
        }
    }
}
