//! The picker's cards, under their headings: the campaign, the arenas, the player's own and the deleted.

use super::stage_card::{StageCard, StageTile};
use crate::assets::{CAMPAIGN, DailyStage, Msg, OwnStage, Stage, Translations};
use crate::draw::Rect;
use crate::gui::{RowKey, Tile, Ui};
use crate::scenes::resources::Resources;
use crate::server::Hosting;
use crate::store::CampaignProgress;
use std::path::{Path, PathBuf};

/// Which stages a picker offers.
#[derive(Clone, Copy, PartialEq)]
pub enum StageOffer {
    /// For another machine's server, which does not have this one's files.
    BuiltIn,
    BuiltInAndOwn,
}

/// A card under a heading.
pub struct ShelvedStage<M> {
    key: RowKey,
    tile: StageTile<M>,
    heading: String,
    /// `None` for a built-in stage.
    file: Option<PathBuf>,
    menu: Option<M>,
}

impl<M> ShelvedStage<M> {
    pub fn is_of_file(&self, path: &Path) -> bool {
        let absolute = |path: &Path| std::path::absolute(path).ok();
        self.file.as_deref().and_then(absolute) == absolute(path)
    }
}

/// What the cards of one picker are made from.
pub struct StageShelves<'a, M> {
    hosting: &'a Hosting,
    progress: &'a CampaignProgress,
    translations: &'a Translations,
    pick: fn(Stage) -> M,
    cards: Vec<ShelvedStage<M>>,
}

impl<'a, M: Clone> StageShelves<'a, M> {
    /// The built-in stages, whose cards answer with `pick`.
    pub fn new(
        hosting: &'a Hosting,
        pick: fn(Stage) -> M,
        resources: &'a Resources,
    ) -> StageShelves<'a, M> {
        let mut shelves = StageShelves {
            hosting,
            progress: resources.saved.progress(),
            translations: resources.presenter.translations,
            pick,
            cards: Vec::new(),
        };

        let mut built_in = Stage::ids().filter_map(Stage::built_in);
        for stage in built_in.by_ref().take(CAMPAIGN.len()) {
            shelves.add(Msg::ShelfCampaign, shelves.card(stage).into());
        }
        shelves.add_daily(DailyStage::today());
        for stage in built_in {
            shelves.add(Msg::ShelfArenas, shelves.card(stage).into());
        }
        shelves
    }

    /// With `manage`, the cards have a menu.
    pub fn add_own(&mut self, own_stages: &[OwnStage], manage: Option<fn(OwnStage) -> M>) {
        for own in own_stages {
            let tile = self.tile_of(own, |stage| self.card(stage));
            self.add_file(Msg::ShelfOwn, tile, own, manage);
        }
    }

    /// These cannot be played, so choosing one opens its menu.
    pub fn add_deleted(&mut self, deleted: &[OwnStage], manage: fn(OwnStage) -> M) {
        let translations = self.translations;
        for own in deleted {
            let tile = self.tile_of(own, |stage| {
                let card = StageCard::new(stage, None, Some(manage(own.clone())), translations);
                card.captioned(
                    translations.get(Msg::DeletedCaption),
                    translations.get(Msg::ChooseToRestore),
                )
            });
            self.add_file(Msg::ShelfDeleted, tile, own, Some(manage));
        }
    }

    pub fn into_cards(self) -> Vec<ShelvedStage<M>> {
        self.cards
    }

    fn add_daily(&mut self, today: DailyStage) {
        let Some(stage) = Stage::built_in(&today.id()) else {
            return;
        };
        let streak = self.progress.streak(today);
        let card = self.card(stage).of_the_day(streak, self.translations);
        self.add(Msg::ShelfArenas, card.into());
    }

    fn add(&mut self, heading: Msg, tile: StageTile<M>) {
        self.cards.push(ShelvedStage {
            key: tile.key(),
            tile,
            heading: self.translations.get(heading),
            file: None,
            menu: None,
        });
    }

    fn add_file(
        &mut self,
        heading: Msg,
        tile: StageTile<M>,
        own: &OwnStage,
        manage: Option<fn(OwnStage) -> M>,
    ) {
        self.cards.push(ShelvedStage {
            // Several deleted stages may have had one id, and another may have it now.
            key: if heading == Msg::ShelfDeleted {
                RowKey::new(&own.path)
            } else {
                tile.key()
            },
            tile,
            heading: self.translations.get(heading),
            file: Some(own.path.clone()),
            menu: manage.map(|manage| manage(own.clone())),
        });
    }

    fn tile_of(&self, own: &OwnStage, card: impl FnOnce(Stage) -> StageCard<M>) -> StageTile<M> {
        match &own.stage {
            Ok(stage) => card(stage.clone()).into(),
            Err(error) => StageTile::broken(Stage::id_of_file(&own.path), error, self.translations),
        }
    }

    fn card(&self, stage: Stage) -> StageCard<M> {
        let is_solo = self.hosting.kind.lan().is_none();
        // A group of friends need not have played the campaign first.
        let is_unlocked = !is_solo || is_reached(&stage, self.progress);
        let message = is_unlocked.then(|| (self.pick)(stage.clone()));
        let best = self.progress.best(&stage.key());
        let card = StageCard::new(stage, best, message, self.translations);

        let mode = self.hosting.options.mode;
        if is_solo && mode.is_contest() {
            return card.played_in(mode, self.translations);
        }
        card
    }
}

impl<M: Clone> Tile for ShelvedStage<M> {
    type Message = M;

    fn key(&self) -> RowKey {
        self.key.clone()
    }

    fn draw(&self, area: Rect, ui: &mut Ui) {
        self.tile.draw(area, ui);
    }

    fn draw_details(&self, area: Rect, ui: &mut Ui) {
        self.tile.draw_details(area, ui);
    }

    fn message(&self) -> Option<M> {
        // All that can be done with a broken file is in its menu.
        self.tile.message().or_else(|| self.menu())
    }

    fn menu(&self) -> Option<M> {
        self.menu.clone()
    }

    fn section(&self) -> Option<&str> {
        Some(&self.heading)
    }
}

/// Whether the campaign's stage before this one, if any, has been cleared.
fn is_reached(stage: &Stage, progress: &CampaignProgress) -> bool {
    Stage::id_before(&stage.id).is_none_or(|before| progress.best(before).is_some())
}
