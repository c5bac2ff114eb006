//! The stage cards, with the difficulty and the way to the host's options.

use super::host_options::{HostOptions, mode_name};
use super::stage_card::StageCard;
use crate::arena::Difficulty;
use crate::assets::{Msg, Stage};
use crate::gui::{Chooser, Form, Layer, Reply, Shared, TileGrid, share};
use crate::input::InputEvent;
use crate::scenes::leaf::Place;
use crate::scenes::root::RootNode;
use crate::sequence::Lent;
use crate::server::{Hosting, StageChoice};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Solo,
    Host,
    /// In a game that is open already, whose password and limit stay.
    Change,
}

#[derive(Clone)]
enum Choice {
    Stage(String),
    Difficulty(Difficulty),
    Options,
    Back,
}

pub struct StagePicker<N: Place> {
    purpose: Purpose,
    hosting: Shared<Box<Hosting>>,
    form: Form<Choice>,
    chosen: fn(Box<Hosting>) -> Reply<N>,
    back: fn() -> Reply<N>,
}

impl<N: Place> StagePicker<N> {
    pub fn new(
        purpose: Purpose,
        hosting: Box<Hosting>,
        root: &RootNode,
        chosen: fn(Box<Hosting>) -> Reply<N>,
        back: fn() -> Reply<N>,
    ) -> StagePicker<N> {
        let card = |stage: Stage| {
            // A party need not have played the campaign first.
            let is_open = purpose != Purpose::Solo
                || Stage::id_before(&stage.id)
                    .is_none_or(|before| root.progress.best(before).is_some());
            let message = is_open.then(|| Choice::Stage(stage.id.clone()));
            StageCard::new(stage, message, root)
        };
        let selected = Stage::ids()
            .position(|id| id == hosting.stage.id())
            .unwrap_or(0);
        let levels = [
            (Msg::Easy, Difficulty::Easy),
            (Msg::Normal, Difficulty::Normal),
            (Msg::Hard, Difficulty::Hard),
        ]
        .map(|(name, level)| (root.say(name), level));
        let form = Form::new()
            .row(TileGrid::new(
                Stage::ids().filter_map(Stage::built_in).map(card).collect(),
                4,
                0.31,
                selected,
            ))
            .row(Chooser::new(
                root.say(Msg::Difficulty),
                levels,
                &hosting.options.difficulty,
                Choice::Difficulty,
            ));
        let form = match purpose {
            Purpose::Solo => form.row(root.button(Msg::Back, Choice::Back)),
            Purpose::Host | Purpose::Change => form
                .row(root.button(Msg::HostOptions, Choice::Options))
                .beside(root.button(Msg::Back, Choice::Back)),
        };
        StagePicker {
            purpose,
            hosting: share(hosting),
            form,
            chosen,
            back,
        }
    }
}

impl<N: Place> Layer<N> for StagePicker<N> {
    fn handle(&mut self, event: &InputEvent, lent: &mut Lent<'_, N>) -> Reply<N> {
        let root = N::root(lent);
        match root.choice(&mut self.form, event, Choice::Back) {
            Some(Choice::Stage(id)) => {
                return (self.chosen)(Box::new(Hosting {
                    stage: StageChoice::Named(id),
                    ..*self.hosting.borrow().clone()
                }));
            }
            Some(Choice::Difficulty(difficulty)) => {
                self.hosting.borrow_mut().options.difficulty = difficulty
            }
            Some(Choice::Options) => {
                return Reply::open(HostOptions::new(
                    self.hosting.clone(),
                    self.purpose == Purpose::Host,
                    root,
                ));
            }
            Some(Choice::Back) => return (self.back)(),
            None => {}
        }
        Reply::Stay
    }

    fn resume(&mut self, _: &mut Lent<'_, N>) -> Reply<N> {
        self.form.set_focus(0);
        Reply::Stay
    }

    fn draw(&mut self, lent: &mut Lent<'_, N>) {
        let root = N::root(lent);
        let heading = match self.purpose {
            Purpose::Solo => root.say(Msg::ChooseStage),
            _ => root.translations.with(
                Msg::ChooseStageToHost,
                [(
                    "mode",
                    root.say(mode_name(self.hosting.borrow().options.mode))
                        .into(),
                )],
            ),
        };
        root.form_page(heading, &mut self.form, 1120.0, 664.0);
    }
}
