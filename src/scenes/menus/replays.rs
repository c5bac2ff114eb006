//! The replays and the clips in the data folder, the newest first.

use super::file_menu::{FileKind, FileMenu};
use super::library_card::{LibraryCard, LibraryTab, ReplaysAction};
use super::replay_files::{ListedFile, ListingRequest};
use crate::assets::{Msg, Translations};
use crate::gui::{
    Chooser, Form, GridShape, Layer, Reply, RowKey, Rows, Space, Tabs, Tile, TileGrid, theme,
};
use crate::input::InputEvent;
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::failure::Task;
use crate::scenes::fitting_button::fitting_button;
use crate::scenes::replay::{ReplayPlayer, ReplayRequest, ReplayStart};
use crate::scenes::resources::{FileTask, FileWork, PlayerFile, Presenter, Resources};
use crate::scenes::worker::Worker;
use crate::store::trash;
use glam::{Vec2, vec2};
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use strum::VariantArray;

const PAGE_SIZE: Vec2 = vec2(1200.0, 780.0);
const GRID_SHAPE: GridShape = GridShape {
    max_columns: 4,
    min_tile_size: vec2(150.0, 136.0),
    details_fraction: 0.32,
    details_height: 120.0,
};
const COMPACT_CARD_HEIGHT: f32 = 112.0;
const NOTICE_WIDTH: f32 = 600.0;
/// So many are read and shown first, while the rest are still being read.
const FIRST_SCREENFUL: usize = 16;
const MAX_LISTED: usize = 2000;

type ReplaysReply = Reply<MenuEnvironment<ReplaysExit>>;

/// The way out of the replays.
pub enum ReplaysExit {
    Back,
}

/// The Replays screen.
pub struct ReplaysLeaf {
    /// With how many files it has been asked for.
    reader: Option<(Worker<Vec<ListedFile>>, usize)>,
    /// One for each file, whether or not any tab shows it.
    cards: Vec<Rc<LibraryCard>>,
    tab: LibraryTab,
    stage: Option<String>,
    works: Vec<FileWork>,
    /// The file that was last renamed, deleted or brought back, as it is now.
    touched: Option<PlayerFile>,
    /// How many clips had been saved when the folders were last read.
    saved_clips: u32,
    form: Form,
}

impl ReplaysLeaf {
    pub fn new(resources: &Resources) -> ReplaysLeaf {
        let mut leaf = ReplaysLeaf {
            reader: None,
            cards: Vec::new(),
            tab: LibraryTab::Replays,
            stage: None,
            works: Vec::new(),
            touched: None,
            saved_clips: resources.clips.saved_count(),
            form: Form::new(),
        };
        leaf.start_reading(FIRST_SCREENFUL, resources);
        leaf
    }

    fn start_reading(&mut self, max_files: usize, resources: &Resources) {
        let store = resources.saved.store().clone();
        let request = ListingRequest {
            max_files,
            known: self.cards.iter().map(|card| card.stamp.clone()).collect(),
            language: resources.presenter.language(),
        };
        let worker = Worker::start(move |progress| request.read(&store, progress));
        self.reader = Some((worker, max_files));
    }

    /// Takes the files that have been read. The first cards to arrive get the focus.
    fn take_listing(&mut self, files: Vec<ListedFile>, presenter: &Presenter) {
        let was_empty = self.in_tab().next().is_none();
        let translations = Rc::new(Translations::for_screen(presenter.language()));
        let old_cards = self.cards.drain(..).map(|card| (card.stamp.clone(), card));
        let mut old_cards: HashMap<_, _> = old_cards.collect();
        let cards = files
            .into_iter()
            .filter_map(|ListedFile { stamp, content }| match content {
                Some(content) => Some(Rc::new(LibraryCard::new(
                    stamp,
                    content,
                    translations.clone(),
                ))),
                None => old_cards.remove(&stamp),
            });
        self.cards = cards.collect();

        if was_empty && self.in_tab().next().is_some() {
            self.form.focus_on("cards");
        }
    }

    fn in_tab(&self) -> impl Iterator<Item = &Rc<LibraryCard>> {
        self.cards.iter().filter(|card| card.is_in(self.tab))
    }

    /// The stages of the tab's cards, in the order of their names.
    fn stages(&self) -> BTreeSet<&str> {
        self.in_tab().filter_map(|card| card.stage()).collect()
    }

    /// The chosen stage counts for as long as the tab has it.
    fn shown_cards(&self) -> Vec<Rc<LibraryCard>> {
        let stage = self
            .stage
            .as_deref()
            .filter(|stage| self.stages().contains(stage));
        let shown = self
            .in_tab()
            .filter(|card| stage.is_none() || card.stage() == stage);
        shown.cloned().collect()
    }

    fn rows(&self, presenter: &Presenter) -> Rows<ReplaysAction> {
        let mut rows = Rows::new();
        let tabs = LibraryTab::VARIANTS
            .iter()
            .map(|&tab| (presenter.translate(tab.label()), tab));
        rows.header("tabs", Tabs::new(tabs, &self.tab, ReplaysAction::ShowTab));
        if self.stages().len() > 1 {
            rows.header("stage", self.stage_chooser(presenter));
        }

        let cards = self.shown_cards();
        if cards.is_empty() {
            rows.row("nothing", Space::at_least(0.0));
        } else {
            let mut keys = cards.iter().map(Tile::key);
            let touched = self.touched.as_ref().map(|file| RowKey::new(&file.path));
            let wanted = touched.and_then(|touched| keys.find(|key| *key == touched));
            let mut shape = GRID_SHAPE;
            if presenter.ui.is_compact() {
                shape.min_tile_size.y = COMPACT_CARD_HEIGHT;
            }
            let mut grid = TileGrid::new(cards, shape).with_even_rows();
            if let Some(key) = wanted {
                grid = grid.selecting(key);
            }
            rows.row("cards", grid);
        }

        let button = |label, action| fitting_button(label, action, presenter);
        rows.footer("back", button(Msg::Back, ReplaysAction::Back))
            .beside("folder", button(Msg::OpenFolder, ReplaysAction::OpenFolder));
        if let Some(file) = self.last_deleted() {
            rows.beside(
                "undo",
                button(Msg::UndoDelete, ReplaysAction::Undo(file.clone())),
            );
        }
        let [earlier, later] = [LibraryTab::VARIANTS.len() - 1, 1].map(|steps| {
            let tabs = LibraryTab::VARIANTS;
            ReplaysAction::ShowTab(tabs[(self.tab as usize + steps) % tabs.len()])
        });
        rows.on_cancel(ReplaysAction::Back)
            .on_page_turn(earlier, later);
        rows
    }

    fn stage_chooser(&self, presenter: &Presenter) -> Chooser<Option<String>, ReplaysAction> {
        let every = (presenter.translate(Msg::EveryStage), None);
        let stages = self
            .stages()
            .into_iter()
            .map(|stage| (stage.into(), Some(stage.into())));
        let options = std::iter::once(every).chain(stages);
        Chooser::new(
            presenter.translate(Msg::Stage),
            options,
            &self.stage,
            ReplaysAction::ShowStage,
        )
        .elided()
    }

    fn last_deleted(&self) -> Option<&PlayerFile> {
        let file = self.touched.as_ref()?;
        let is_there = self.cards.iter().any(|card| card.stamp.path == file.path);
        (is_there && trash::deletion_time(&file.path).is_some()).then_some(file)
    }

    fn follow(&mut self, work: FileWork, _: &mut Resources) -> ReplaysReply {
        self.works.push(work);
        Reply::Stay
    }

    fn open_menu(file: PlayerFile, kind: FileKind<ReplaysExit>) -> ReplaysReply {
        Reply::open(FileMenu::new(file, kind, |work, _| {
            Reply::answer(work, Self::follow)
        }))
    }

    fn draw_empty_notice(&self, resources: &mut Resources) {
        let is_recording = resources.preferences.settings().record_replays;
        let message = if self.tab == LibraryTab::Replays && !is_recording {
            Msg::RecordingIsOff
        } else {
            self.tab.empty_notice()
        };
        let presenter = &mut resources.presenter;
        let text = presenter.text(message, theme::BODY.colored(theme::MUTED));
        self.form.draw_in("nothing", &mut presenter.ui, |area, ui| {
            ui.text(
                &text.centred().wrapped(),
                area.centred(NOTICE_WIDTH, area.height()),
            );
        });
    }
}

impl Layer<MenuEnvironment<ReplaysExit>> for ReplaysLeaf {
    fn handle(&mut self, event: &InputEvent, resources: &mut Resources) -> ReplaysReply {
        let rows = self.rows(&resources.presenter);
        let Some(action) = self.form.handle(&rows, event, &mut resources.presenter.ui) else {
            return Reply::Stay;
        };
        let folders = resources.saved.store().folders.clone();
        match action {
            ReplaysAction::Play(path) => {
                let request = ReplayRequest::File(path, ReplayStart::Beginning);
                return Reply::open(ReplayPlayer::new(request, resources));
            }
            ReplaysAction::OpenOutside(path) => resources.presenter.open_outside(&path),
            ReplaysAction::OpenReplayMenu(file) => return Self::open_menu(file, FileKind::Replay),
            ReplaysAction::OpenClipMenu(file) => return Self::open_menu(file, FileKind::Clip),
            ReplaysAction::ShowTab(tab) => self.tab = tab,
            ReplaysAction::ShowStage(stage) => self.stage = stage,
            ReplaysAction::Undo(file) => {
                self.touched = None;
                self.works
                    .push(FileWork::start(file, FileTask::Restore, folders));
            }
            ReplaysAction::OpenFolder => {
                let folder = if self.tab == LibraryTab::Clips {
                    folders.clips()
                } else {
                    folders.replays()
                };
                // Each is made with its first file.
                let nearest = folder.ancestors().find(|folder| folder.is_dir());
                resources.presenter.open_outside(nearest.unwrap_or(&folder));
            }
            ReplaysAction::Back => return Reply::End(ReplaysExit::Back),
        }
        Reply::Stay
    }

    fn update(&mut self, resources: &mut Resources) -> ReplaysReply {
        if let Some(file) = FileWork::take_finished(&mut self.works, &mut resources.presenter).pop()
        {
            self.touched = Some(file);
            self.start_reading(MAX_LISTED, resources);
        }
        if std::mem::replace(&mut self.saved_clips, resources.clips.saved_count())
            != self.saved_clips
        {
            self.start_reading(MAX_LISTED, resources);
        }

        if let Some((reader, count)) = &self.reader
            && let Some(outcome) = reader.poll()
        {
            let count = *count;
            self.reader = None;
            match outcome {
                Ok(files) => {
                    let has_more = count == FIRST_SCREENFUL && files.len() == count;
                    self.take_listing(files, &resources.presenter);
                    if has_more {
                        self.start_reading(MAX_LISTED, resources);
                    }
                }
                Err(cause) => resources.presenter.report(Task::Replays.failed(cause)),
            }
        }
        Reply::Stay
    }

    /// The player may have kept the replay that they have watched.
    fn resume(&mut self, resources: &mut Resources) -> ReplaysReply {
        self.start_reading(MAX_LISTED, resources);
        Reply::Stay
    }

    fn draw(&mut self, resources: &mut Resources) {
        let presenter = &mut resources.presenter;
        let rows = self.rows(presenter);
        let area = presenter.draw_page(presenter.translate(Msg::Replays), PAGE_SIZE);
        self.form.draw(&rows, area, &mut presenter.ui);
        presenter.draw_card_hints(self.in_tab().next().is_some());
        if self.reader.is_none() {
            self.draw_empty_notice(resources);
        }
    }
}
