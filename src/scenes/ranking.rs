//! The runs saved on this machine, stage by stage.

use super::leaf::go;
use super::panels::{ranking_row, ranking_table};
use super::root::{RootNode, RootRoute};
use super::worker::Worker;
use crate::assets::{Msg, Stage};
use crate::gui::{Chooser, Form, Layer, Reply, Shared, Table, share};
use crate::input::InputEvent;
use crate::store::Ranking;

#[derive(Clone)]
enum Choice {
    Stage(String),
    Back,
}

pub struct RankingLeaf {
    reading: Worker<Ranking>,
    ranking: Ranking,
    table: Shared<Table<Choice>>,
    form: Form<Choice>,
}

impl RankingLeaf {
    pub fn new(root: &RootNode) -> RankingLeaf {
        let store = root.save_thread.store.clone();
        let mut leaf = RankingLeaf {
            reading: Worker::start(move |_| store.ranking()),
            ranking: Ranking::default(),
            table: share(ranking_table(root)),
            form: Form::new(),
        };
        leaf.lay_out(root);
        leaf
    }

    /// Opens on the stage that was played last.
    fn lay_out(&mut self, root: &RootNode) {
        let mut stages: Vec<_> = Stage::ids()
            .filter_map(Stage::built_in)
            .map(|stage| {
                (
                    stage.name.get(root.translations.language).to_owned(),
                    stage.id,
                )
            })
            .collect();
        for entry in &self.ranking.runs {
            if stages.iter().all(|(_, id)| *id != entry.stage) {
                stages.push((entry.stage.clone(), entry.stage.clone()));
            }
        }
        let latest = self
            .ranking
            .runs
            .iter()
            .max_by_key(|entry| entry.time)
            .map_or(&stages[0].1, |entry| &entry.stage)
            .clone();
        let chooser = Chooser::new(root.say(Msg::Stage), stages, &latest, Choice::Stage);
        self.form.replace(
            Form::new()
                .row(chooser)
                .row(self.table.clone())
                .row(root.button(Msg::Back, Choice::Back)),
        );
        self.show(&latest);
    }

    fn show(&mut self, stage: &str) {
        let mut table = self.table.borrow_mut();
        table.set_rows(
            self.ranking
                .of_stage(stage)
                .enumerate()
                .map(|(index, entry)| ranking_row(index, entry, false)),
        );
        table.select(0);
    }
}

impl Layer<RootNode> for RankingLeaf {
    fn handle(&mut self, event: &InputEvent, root: &mut &mut RootNode) -> Reply<RootNode> {
        match root.choice(&mut self.form, event, Choice::Back) {
            Some(Choice::Stage(stage)) => self.show(&stage),
            Some(Choice::Back) => return go(RootRoute::Title),
            None => {}
        }
        Reply::Stay
    }

    fn update(&mut self, root: &mut &mut RootNode) -> Reply<RootNode> {
        if let Some(ranking) = self.reading.poll() {
            self.ranking = ranking;
            self.lay_out(root);
        }
        Reply::Stay
    }

    fn draw(&mut self, root: &mut &mut RootNode) {
        root.form_page(root.say(Msg::Ranking), &mut self.form, 820.0, 588.0);
    }
}
