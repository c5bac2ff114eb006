//! The layer itself. It opens a replay in the background, and then has the whole window.

use super::request::{OpenedReplay, ReplayRequest, ReplayStart};
use super::screening::{CONTROLS_FOCUS, ROAMING_FOCUS, Screening, ScreeningEnd};
use crate::gui::{Focus, Layer, Reply};
use crate::input::{InputEvent, Nav};
use crate::scenes::environment::LendsResources;
use crate::scenes::failure::{Failure, Task};
use crate::scenes::resources::Resources;
use crate::scenes::worker::Worker;

const OPENING_FOCUS: Focus = Focus::menu("opening");

/// Plays one replay, until the player goes back or drops another on the window.
pub struct ReplayPlayer {
    opener: Option<Worker<Result<OpenedReplay, Failure>>>,
    screening: Option<Box<Screening>>,
}

impl ReplayPlayer {
    pub fn new(request: ReplayRequest, resources: &Resources) -> ReplayPlayer {
        let mut player = ReplayPlayer {
            opener: None,
            screening: None,
        };
        player.start_opening(request, resources);
        player
    }

    fn start_opening(&mut self, request: ReplayRequest, resources: &Resources) {
        let store = resources.saved.store().clone();
        self.opener = Some(Worker::start(move |_| {
            // The run that has just ended may be a personal best.
            store.flush();
            request.open(&store.folders)
        }));
    }

    fn poll_opener(&mut self, resources: &mut Resources) {
        let Some(outcome) = self.opener.as_ref().and_then(Worker::poll) else {
            return;
        };
        self.opener = None;
        match outcome.unwrap_or_else(|cause| Err(Task::Replays.failed(cause))) {
            Ok(opened) => self.screening = Some(Box::new(Screening::new(opened))),
            Err(failure) => resources.presenter.report(failure),
        }
    }

    /// The screening, once its art is there.
    fn shown(&mut self) -> Option<&mut Screening> {
        self.screening
            .as_deref_mut()
            .filter(|screening| screening.is_ready())
    }
}

impl<E: LendsResources> Layer<E> for ReplayPlayer {
    fn focus(&self) -> Focus {
        let shown = self
            .screening
            .as_ref()
            .filter(|screening| screening.is_ready());
        shown.map_or(OPENING_FOCUS, |screening| screening.focus())
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        if let InputEvent::DroppedReplay(path) = event {
            let request = ReplayRequest::File(path.clone(), ReplayStart::Beginning);
            self.start_opening(request, E::resources(cx));
            return Reply::Stay;
        }

        let is_over = match self.shown() {
            Some(screening) => screening.handle(event, E::resources(cx)).is_some(),
            None => *event == InputEvent::Nav(Nav::Cancel),
        };
        if is_over { Reply::Close } else { Reply::Stay }
    }

    fn update(&mut self, cx: &mut E::Context<'_>) -> Reply<E> {
        let resources = E::resources(cx);

        self.poll_opener(resources);

        if let Some(ScreeningEnd) = self
            .screening
            .as_mut()
            .and_then(|screening| screening.update(resources))
        {
            self.screening = None;
        }
        if self.opener.is_none() && self.screening.is_none() {
            Reply::Close
        } else {
            Reply::Stay
        }
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let resources = E::resources(cx);
        // Once it is closed it covers nothing, and must not fade out over what is back.
        if resources.presenter.cover.is_some()
            && let Some(screening) = self.shown()
        {
            screening.draw(resources);
        }
    }

    fn covers(&self) -> bool {
        self.screening
            .as_ref()
            .is_some_and(|screening| screening.is_ready())
    }
}

/// Whether a replay player has the input, so that a dropped replay is its to take.
pub fn is_replay_focus(focus: Focus) -> bool {
    [OPENING_FOCUS, CONTROLS_FOCUS, ROAMING_FOCUS].contains(&focus)
}
