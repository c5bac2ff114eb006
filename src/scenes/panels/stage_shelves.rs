//! The picker's cards, under their headings: the campaign, the arenas and the player's own.

use super::stage_card::{StageCard, StageTile};
use crate::assets::{CAMPAIGN, DailyStage, Msg, OwnStage, Stage, Translations};
use crate::draw::Rect;
use crate::gui::{RowKey, Tile, Ui};
use crate::scenes::resources::Resources;
use crate::server::Hosting;
use crate::store::CampaignProgress;

/// Which stages a picker offers.
#[derive(Clone, Copy, PartialEq)]
pub enum StageOffer {
    /// For another machine's server, which does not have this one's files.
    BuiltIn,
    BuiltInAndOwn,
}

/// A card under a heading.
pub struct ShelvedStage<M> {
    pub tile: StageTile<M>,
    heading: String,
}

/// What the cards of one picker are made from.
pub struct StageShelves<'a, M> {
    hosting: &'a Hosting,
    progress: &'a CampaignProgress,
    translations: &'a Translations,
    pick: fn(Stage) -> M,
    cards: Vec<ShelvedStage<M>>,
}

impl<'a, M> StageShelves<'a, M> {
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

    pub fn add_own(&mut self, own_stages: &[OwnStage]) {
        for own in own_stages {
            let tile = match &own.stage {
                Ok(stage) => self.card(stage.clone()).into(),
                Err(error) => {
                    StageTile::broken(Stage::id_of_file(&own.path), error, self.translations)
                }
            };
            self.add(Msg::ShelfOwn, tile);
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
        let heading = self.translations.get(heading);
        self.cards.push(ShelvedStage { tile, heading });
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
        self.tile.key()
    }

    fn draw(&self, area: Rect, ui: &mut Ui) {
        self.tile.draw(area, ui);
    }

    fn draw_details(&self, area: Rect, ui: &mut Ui) {
        self.tile.draw_details(area, ui);
    }

    fn message(&self) -> Option<M> {
        self.tile.message()
    }

    fn section(&self) -> Option<&str> {
        Some(&self.heading)
    }
}

/// Whether the campaign's stage before this one, if any, has been cleared.
fn is_reached(stage: &Stage, progress: &CampaignProgress) -> bool {
    Stage::id_before(&stage.id).is_none_or(|before| progress.best(before).is_some())
}
