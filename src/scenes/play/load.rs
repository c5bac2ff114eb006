//! Loads and connects in the background, and shows how far that is.

use super::opening::{self, GameConnection, Plan};
use super::{InPlay, PlayNode, PlayRoute, leave_for};
use crate::assets::{Msg, Skin};
use crate::gui::theme::{self, GAP, PAD, ROW};
use crate::gui::{Form, Layer, ProgressBar, Reply};
use crate::input::{InputEvent, Nav};
use crate::net::Address;
use crate::protocol::{ClientCommand, Phase};
use crate::scenes::atlas_loader::AtlasLoader;
use crate::scenes::failure::Failure;
use crate::scenes::leaf::go;
use crate::scenes::root::RootRoute;
use crate::scenes::worker::Worker;
use crate::server::Hosting;
use crate::server::{AdminCommand, StageSetup};
use crate::text::Text;
use crate::view::{KeyHint, draw_skin_preview};

enum Step {
    Connecting(Worker<Result<Option<GameConnection>, Failure>>),
    /// The host has chosen another stage.
    Reading(Worker<Result<StageSetup, Failure>>),
    /// For a stage other than the one that was on the screen.
    Awaiting,
    Painting,
    Entering,
}

pub struct LoadLeaf {
    step: Step,
    bar: ProgressBar,
    cancel: Form<()>,
}

impl LoadLeaf {
    pub fn new(change: Option<Box<Hosting>>, InPlay { root, play }: &mut InPlay) -> LoadLeaf {
        let (store, profile, bind) = (play.store.clone(), root.profile(), root.launch.bind);
        let step = match change {
            Some(hosting) => {
                play.plan = Plan::Own(hosting.clone());
                Step::Reading(Worker::start(move |_| Ok(hosting.load_stage(&store)?)))
            }
            None if play.line.is_some() => Step::Awaiting,
            None => {
                let plan = play.plan.clone();
                Step::Connecting(Worker::start(move |progress| {
                    opening::open(&plan, profile, bind, &store, progress)
                }))
            }
        };
        LoadLeaf {
            step,
            bar: ProgressBar::default(),
            cancel: Form::new().row(root.button(Msg::Cancel, ())),
        }
    }

    /// Returns the leaf to go on to, once everything is there.
    fn advance(
        &mut self,
        InPlay { root, play }: &mut InPlay,
    ) -> Result<Option<PlayRoute>, Failure> {
        match &self.step {
            Step::Connecting(worker) => {
                let Some(line) = worker.poll().transpose()? else {
                    return Ok(None);
                };
                (play.line, self.step) = (line, Step::Awaiting);
                if let Plan::Join { address, .. } = &play.plan {
                    let address = address.parse::<Address>()?.to_string();
                    root.change_settings(|settings| settings.remember_address(address));
                }
            }
            Step::Reading(worker) => {
                let Some(programme) = worker.poll().transpose()? else {
                    return Ok(None);
                };
                play.exercise(AdminCommand::ChangeStage(Box::new(programme)));
                self.step = Step::Awaiting;
            }
            Step::Awaiting => {
                let shown = play.venue().map(|venue| venue.stage_generation);
                if let Some(venue) = play
                    .session()
                    .and_then(|session| session.active_stage())
                    .filter(|venue| Some(venue.stage_generation) != shown)
                    .cloned()
                {
                    (play.story, play.tutor) = Default::default();
                    play.staged =
                        Some((venue.clone(), AtlasLoader::new(Some(venue.stage.palette))));
                    self.step = Step::Painting;
                }
            }
            Step::Painting if painted(root.art.share(), play) < 1.0 => {}
            Step::Painting
                if play
                    .hosting()
                    .is_none_or(|hosting| hosting.is_open || hosting.only_watches) =>
            {
                return Ok(Some(PlayRoute::Watch));
            }
            Step::Painting => {
                play.command(ClientCommand::Enter);
                self.step = Step::Entering;
            }
            Step::Entering => {
                return Ok((play.phase() != Some(Phase::Lobby(None))).then_some(PlayRoute::Play));
            }
        }
        Ok(None)
    }
}

fn painted(shared: f32, play: &PlayNode) -> f32 {
    (shared + play.staged.as_ref().map_or(0.0, |(_, art)| art.share())) / 2.0
}

impl Layer<PlayNode> for LoadLeaf {
    fn handle(&mut self, event: &InputEvent, cx: &mut InPlay) -> Reply<PlayNode> {
        // The key that chose the stage, pressed twice, must not cancel it.
        match *event != InputEvent::Nav(Nav::Confirm)
            && cx.root.choice(&mut self.cancel, event, ()).is_some()
        {
            true => leave_for(RootRoute::Prepare(cx.play.plan.clone())),
            false => Reply::Stay,
        }
    }

    fn update(&mut self, cx: &mut InPlay) -> Reply<PlayNode> {
        match self.advance(cx) {
            Ok(route) => route.map_or(Reply::Stay, go),
            Err(failure) => leave_for(RootRoute::Failed(cx.play.plan.clone(), failure)),
        }
    }

    fn draw(&mut self, InPlay { root, play }: &mut InPlay) {
        let (share, doing) = match (&self.step, &play.plan) {
            (Step::Connecting(worker), Plan::Join { address, .. }) => (
                0.4 * worker.share(),
                root.translations
                    .with(Msg::Connecting, [("address", address.trim().into())]),
            ),
            (Step::Connecting(worker), _) => (0.4 * worker.share(), root.say(Msg::Opening)),
            (Step::Reading(_) | Step::Awaiting, _) => (0.4, root.say(Msg::Opening)),
            (Step::Painting | Step::Entering, _) => (
                0.4 + 0.6 * painted(root.art.share(), play),
                root.say(Msg::Painting),
            ),
        };
        let mut area = root.ui.panel(root.room().centred(520.0, 280.0));
        draw_skin_preview(
            Skin::numbered(root.profile().skin),
            area.cut_top(90.0).inset_by(60.0, 4.0),
            &mut root.ui,
        );
        root.ui.text(
            &Text::new(doing, theme::BODY).centred().elided(),
            area.cut_top(ROW),
        );
        area.cut_top(GAP);
        self.bar.draw(
            share,
            theme::LANTERN,
            area.cut_top(10.0).inset_by(PAD, 0.0),
            &mut root.ui,
        );
        self.cancel
            .draw(area.cut_bottom(ROW).centred(200.0, ROW), &mut root.ui);
        root.hints(&[(KeyHint::CANCEL, Msg::Cancel)]);
    }
}
