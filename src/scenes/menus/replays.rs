//! The replays in the data folder, the newest first.

use super::replay_card::{ListedReplay, ReplayCard, ReplaysAction};
use crate::assets::{Language, Msg, Translations};
use crate::gui::{Form, GridShape, Layer, Reply, Rows, Space, TileGrid, theme};
use crate::input::InputEvent;
use crate::replay::library::ReplayShelf;
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::failure::Task;
use crate::scenes::replay::{ReplayPlayer, ReplayRequest, ReplayStart};
use crate::scenes::resources::{Presenter, Resources};
use crate::scenes::widgets::add_back_footer;
use crate::scenes::worker::{WorkProgress, Worker};
use crate::store::Store;
use glam::{Vec2, vec2};
use std::rc::Rc;

const PAGE_SIZE: Vec2 = vec2(1200.0, 664.0);
const GRID_SHAPE: GridShape = GridShape {
    max_columns: 4,
    min_tile_size: vec2(150.0, 136.0),
    details_fraction: 0.32,
    details_height: 140.0,
};
const NOTICE_WIDTH: f32 = 600.0;
/// So many are read and shown first, while the rest are still being read.
const FIRST_SCREENFUL: usize = 16;
const MAX_LISTED: usize = 2000;

/// The way out of the replays.
pub enum ReplaysExit {
    Back,
}

/// The Replays screen.
pub struct ReplaysLeaf {
    /// With how many files it has been asked for.
    reader: Option<(Worker<Vec<ListedReplay>>, usize)>,
    cards: Rc<[ReplayCard]>,
    form: Form,
}

impl ReplaysLeaf {
    pub fn new(resources: &Resources) -> ReplaysLeaf {
        let mut leaf = ReplaysLeaf {
            reader: None,
            cards: Rc::default(),
            form: Form::new(),
        };
        leaf.start_reading(FIRST_SCREENFUL, resources);
        leaf
    }

    fn start_reading(&mut self, count: usize, resources: &Resources) {
        let store = resources.saved.store().clone();
        let language = resources.presenter.language();
        let worker = Worker::start(move |progress| read_replays(&store, count, language, progress));
        self.reader = Some((worker, count));
    }

    fn rows(&self, presenter: &Presenter) -> Rows<ReplaysAction> {
        let mut rows = Rows::new();
        if self.cards.is_empty() {
            rows.row("nothing", Space::at_least(0.0));
        } else {
            let grid = TileGrid::new(self.cards.clone(), GRID_SHAPE);
            rows.row("replays", grid.with_even_rows());
        }
        add_back_footer(&mut rows, ReplaysAction::Back, PAGE_SIZE.x, presenter);
        rows
    }

    /// Takes the replays that have been read. The first ones to arrive get the focus.
    fn show(&mut self, replays: Vec<ListedReplay>, presenter: &Presenter) {
        let translations = Rc::new(Translations::for_screen(presenter.language()));
        let cards = replays
            .into_iter()
            .filter(|replay| !replay.is_empty())
            .map(|replay| ReplayCard {
                replay,
                translations: Rc::clone(&translations),
            });
        let cards: Rc<[ReplayCard]> = cards.collect();
        if self.cards.is_empty() && !cards.is_empty() {
            self.form.focus_on("replays");
        }
        self.cards = cards;
    }
}

impl Layer<MenuEnvironment<ReplaysExit>> for ReplaysLeaf {
    fn handle(
        &mut self,
        event: &InputEvent,
        resources: &mut Resources,
    ) -> Reply<MenuEnvironment<ReplaysExit>> {
        let presenter = &mut resources.presenter;
        let rows = self.rows(presenter);
        match self.form.handle(&rows, event, &mut presenter.ui) {
            Some(ReplaysAction::Play(path)) => Reply::open(ReplayPlayer::new(
                ReplayRequest::File(path, ReplayStart::Beginning),
                resources,
            )),
            Some(ReplaysAction::Back) => Reply::End(ReplaysExit::Back),
            None => Reply::Stay,
        }
    }

    fn update(&mut self, resources: &mut Resources) -> Reply<MenuEnvironment<ReplaysExit>> {
        if let Some((reader, count)) = &self.reader
            && let Some(outcome) = reader.poll()
        {
            let count = *count;
            self.reader = None;
            match outcome {
                Ok(replays) => {
                    if count == FIRST_SCREENFUL && replays.len() == count {
                        self.start_reading(MAX_LISTED, resources);
                    }
                    self.show(replays, &resources.presenter);
                }
                Err(cause) => resources.presenter.report(Task::Replays.failed(cause)),
            }
        }
        Reply::Stay
    }

    /// The player may have kept the replay that they have watched.
    fn resume(&mut self, resources: &mut Resources) -> Reply<MenuEnvironment<ReplaysExit>> {
        self.start_reading(MAX_LISTED, resources);
        Reply::Stay
    }

    fn draw(&mut self, resources: &mut Resources) {
        let is_recording = resources.preferences.settings().record_replays;
        let presenter = &mut resources.presenter;
        let heading = presenter.translate(Msg::Replays);
        let rows = self.rows(presenter);
        presenter.draw_form_page(heading, &mut self.form, &rows, PAGE_SIZE);
        if self.cards.is_empty() && self.reader.is_none() {
            let message = if is_recording {
                Msg::NoReplays
            } else {
                Msg::RecordingIsOff
            };
            let text = presenter
                .text(message, theme::BODY.colored(theme::MUTED))
                .centred()
                .wrapped();
            self.form.draw_in("nothing", &mut presenter.ui, |area, ui| {
                ui.text(&text, area.centred(NOTICE_WIDTH, area.height()));
            });
        }
    }
}

fn read_replays(
    store: &Store,
    count: usize,
    language: Language,
    progress: &WorkProgress,
) -> Vec<ListedReplay> {
    // The last run may be a personal best.
    store.flush();
    let shelf = ReplayShelf::read_or_empty(&store.folders);
    let translations = Translations::for_screen(language);
    let wanted = shelf
        .files()
        .into_iter()
        .take(count)
        .take_while(|_| progress.report(0.0));
    wanted
        .map(|path| ListedReplay::read(path, &shelf, &translations))
        .collect()
}
