//! A tile of the Replays screen, which is a replay or a clip, and the filter that chooses among them.

use super::clip_card::ClipCard;
use super::replay_card::ListedReplay;
use super::replay_files::{FileStamp, ListedContent};
use crate::assets::{Msg, Translations};
use crate::draw::Rect;
use crate::gui::{RowKey, Tile, Ui};
use crate::replay::library::Retention;
use crate::scenes::resources::PlayerFile;
use crate::store::trash;
use std::path::PathBuf;
use std::rc::Rc;
use strum::VariantArray;

/// A tab of the screen.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum LibraryTab {
    Replays,
    Kept,
    Bests,
    Clips,
    Deleted,
}

impl LibraryTab {
    pub fn label(self) -> Msg {
        match self {
            LibraryTab::Replays => Msg::AllReplays,
            LibraryTab::Kept => Msg::ReplayKept,
            LibraryTab::Bests => Msg::BestReplays,
            LibraryTab::Clips => Msg::Clips,
            LibraryTab::Deleted => Msg::DeletedCaption,
        }
    }

    /// What it says while it has no card.
    pub fn empty_notice(self) -> Msg {
        match self {
            LibraryTab::Replays => Msg::NoReplays,
            LibraryTab::Kept => Msg::NoKeptReplays,
            LibraryTab::Bests => Msg::NoBestReplays,
            LibraryTab::Clips => Msg::NoClips,
            LibraryTab::Deleted => Msg::NothingDeleted,
        }
    }
}

/// What the Replays screen's form answers with.
#[derive(Clone)]
pub enum ReplaysAction {
    Play(PathBuf),
    OpenOutside(PathBuf),
    OpenReplayMenu(PlayerFile),
    OpenClipMenu(PlayerFile),
    ShowTab(LibraryTab),
    /// `None` is every stage.
    ShowStage(Option<String>),
    Undo(PlayerFile),
    OpenFolder,
    Back,
}

/// One file's tile.
pub struct LibraryCard {
    pub stamp: FileStamp,
    face: CardFace,
    translations: Rc<Translations>,
}

enum CardFace {
    Replay(Box<ListedReplay>),
    Clip(ClipCard),
}

impl LibraryCard {
    pub fn new(
        stamp: FileStamp,
        content: ListedContent,
        translations: Rc<Translations>,
    ) -> LibraryCard {
        let face = match content {
            ListedContent::Replay(replay) => CardFace::Replay(replay),
            ListedContent::Clip(clip) => CardFace::Clip(ClipCard::new(clip)),
        };
        LibraryCard {
            stamp,
            face,
            translations,
        }
    }

    pub fn is_in(&self, tab: LibraryTab) -> bool {
        if self.is_deleted() {
            return tab == LibraryTab::Deleted;
        }
        let CardFace::Replay(replay) = &self.face else {
            return tab == LibraryTab::Clips;
        };
        let is_kept = matches!(self.stamp.retention, Retention::Kept | Retention::Foreign);
        let is_in_tab = match tab {
            LibraryTab::Replays => true,
            LibraryTab::Kept => is_kept,
            LibraryTab::Bests => self.stamp.holds_best,
            LibraryTab::Clips | LibraryTab::Deleted => false,
        };
        is_in_tab && !replay.is_empty() && (is_kept || !replay.is_false_start())
    }

    /// The name of a replay's stage.
    pub fn stage(&self) -> Option<&str> {
        match &self.face {
            CardFace::Replay(replay) => replay.stage(),
            CardFace::Clip(_) => None,
        }
    }

    fn is_deleted(&self) -> bool {
        trash::deletion_time(&self.stamp.path).is_some()
    }
}

impl Tile for Rc<LibraryCard> {
    type Message = ReplaysAction;

    fn key(&self) -> RowKey {
        RowKey::new(&self.stamp.path)
    }

    fn draw(&self, area: Rect, ui: &mut Ui) {
        match &self.face {
            CardFace::Replay(replay) => replay.draw(area, &self.translations, ui),
            CardFace::Clip(clip) => clip.draw(area, ui),
        }
    }

    fn draw_details(&self, area: Rect, ui: &mut Ui) {
        let note = match &self.face {
            _ if self.is_deleted() => Msg::ChooseToRestore,
            CardFace::Replay(replay) => replay.retention_note(),
            CardFace::Clip(_) => Msg::ClipOpensOutside,
        };
        let note = self.translations.get(note);
        match &self.face {
            CardFace::Replay(replay) => replay.draw_details(area, note, &self.translations, ui),
            CardFace::Clip(clip) => clip.draw_details(area, &note, ui),
        }
    }

    fn message(&self) -> Option<ReplaysAction> {
        let path = self.stamp.path.clone();
        match self.face {
            _ if self.is_deleted() => self.menu(),
            CardFace::Replay(_) => Some(ReplaysAction::Play(path)),
            CardFace::Clip(_) => Some(ReplaysAction::OpenOutside(path)),
        }
    }

    fn menu(&self) -> Option<ReplaysAction> {
        let file = |name: &str| PlayerFile {
            path: self.stamp.path.clone(),
            name: name.into(),
        };
        Some(match &self.face {
            CardFace::Replay(replay) => ReplaysAction::OpenReplayMenu(file(&replay.name())),
            CardFace::Clip(clip) => ReplaysAction::OpenClipMenu(file(clip.name())),
        })
    }
}
