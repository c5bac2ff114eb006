//! One stage in the picker.

use crate::arena::Par;
use crate::assets::{Art, Msg, Stage, StageError, Translations};
use crate::draw::Rect;
use crate::game::Objective;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::gui::{RowKey, Tile, Ui};
use crate::scenes::widgets::draw_stars;
use crate::store::BestResult;
use crate::text::Text;
use crate::view::draw_stage_preview;
use crate::view::hud::format_clock;
use glam::Vec2;

const LOCKED_OPACITY: f32 = 0.35;
const RATING_HEIGHT: f32 = 16.0;
const BROKEN_MARK_RADIUS: f32 = 22.0;
/// In less height than this, the details leave out the stage's preview.
const MIN_PREVIEW_HEIGHT: f32 = 90.0;

/// A tile of a grid of stages.
pub enum StageTile<M> {
    Stage(Box<StageCard<M>>),
    /// A file that cannot be played. Its details say why.
    Broken {
        id: String,
        name: Text,
        details: Text,
    },
}

impl<M> StageTile<M> {
    pub fn broken(id: String, error: &StageError, translations: &Translations) -> StageTile<M> {
        let what = error.describe(translations);
        let why = translations.with(Msg::StageBroken, [("what", what.into())]);
        let details = Text::new(
            translations.get(Msg::BrokenFile),
            theme::LEAD.colored(theme::DANGER),
        )
        .then(format!("\n\n{why}"), theme::SMALL);
        StageTile::Broken {
            name: Text::new(id.as_str(), theme::NOTE).centred().elided(),
            details: details.wrapped(),
            id,
        }
    }

    pub fn id(&self) -> &str {
        match self {
            StageTile::Stage(card) => &card.stage.id,
            StageTile::Broken { id, .. } => id,
        }
    }
}

impl<M> From<StageCard<M>> for StageTile<M> {
    fn from(card: StageCard<M>) -> StageTile<M> {
        StageTile::Stage(Box::new(card))
    }
}

impl<M: Clone> Tile for StageTile<M> {
    type Message = M;

    fn key(&self) -> RowKey {
        RowKey::new(self.id())
    }

    fn draw(&self, area: Rect, ui: &mut Ui) {
        match self {
            StageTile::Stage(card) => card.draw(area, ui),
            StageTile::Broken { name, .. } => {
                let mut inside = area.inset(GAP);
                inside.cut_bottom(RATING_HEIGHT);
                ui.text(name, inside.cut_bottom(LINE_HEIGHT));
                ui.list
                    .arc(inside.centre(), BROKEN_MARK_RADIUS, 2.5, 1.0, theme::DANGER);
                ui.text(
                    &Text::new("!", theme::LEAD.colored(theme::DANGER)).centred(),
                    inside,
                );
            }
        }
    }

    fn draw_details(&self, mut area: Rect, ui: &mut Ui) {
        match self {
            StageTile::Stage(card) => card.draw_details(area, ui),
            StageTile::Broken { details, .. } => ui.paragraph(details, &mut area),
        }
    }

    fn message(&self) -> Option<M> {
        match self {
            StageTile::Stage(card) => card.message.clone(),
            StageTile::Broken { .. } => None,
        }
    }
}

/// A tile with a stage's preview, name and stars, and its description as the details.
pub struct StageCard<M> {
    stage: Stage,
    stars: u8,
    name: Text,
    description: Text,
    /// The par, the player's best result, and the name of an own stage's file.
    records: Text,
    /// Shown in the place of the stars.
    caption: Option<Text>,
    /// `None` while the stage is locked.
    message: Option<M>,
}

impl<M> StageCard<M> {
    /// Without a `message` to answer with, the card is locked.
    pub fn new(
        stage: Stage,
        best: Option<BestResult>,
        message: Option<M>,
        translations: &Translations,
    ) -> StageCard<M> {
        let mut records = Vec::new();
        if let Some(par) = stage.par {
            records.push(par_line(par, translations));
        }
        if message.is_none() {
            records.push(translations.get(Msg::Locked));
        } else if let Some(best) = best {
            records.push(best_result_line(best, translations));
        }

        if !stage.is_built_in() {
            records.push(stage.id.clone());
        }

        let name = stage.name.get(translations.language);
        StageCard {
            stars: best.map_or(0, |best| best.stars),
            name: Text::new(name, theme::SMALL.bold()).centred().elided(),
            description: description(&stage, translations),
            records: Text::new(records.join("\n"), theme::SMALL).wrapped(),
            caption: None,
            message,
            stage,
        }
    }

    /// The card of a stage that is not chosen to be played. `footnote` takes the records' place.
    pub fn captioned(mut self, caption: String, footnote: String) -> StageCard<M> {
        self.caption = Some(Text::new(caption, theme::NOTE).centred());
        self.records = Text::new(footnote, theme::NOTE).wrapped();
        self
    }

    /// The stars earned, or an infinity sign for a stage that has no goal.
    fn draw_rating(&self, area: Rect, ui: &mut Ui) {
        if let Some(caption) = &self.caption {
            ui.text(caption, area.inset_by(0.0, -4.0));
        } else if self.stage.rules.goal.is_some() {
            draw_stars(self.stars.into(), area, ui);
        } else {
            let endless = Text::new("∞", theme::NOTE).centred();
            ui.text(&endless, area.inset_by(0.0, -4.0));
        }
    }

    fn draw(&self, area: Rect, ui: &mut Ui) {
        let palette = self.stage.palette;
        let ground = palette.ground.mix(palette.ink, 0.3);
        ui.list.rounded(area, theme::CORNER_RADIUS, ground);

        let mut preview = area.inset(GAP);
        let rating = preview.cut_bottom(RATING_HEIGHT);
        let name = preview.cut_bottom(LINE_HEIGHT);

        let is_locked = self.message.is_none();
        let opacity = if is_locked { LOCKED_OPACITY } else { 1.0 };
        ui.faded(opacity, Vec2::ZERO, |ui| {
            draw_stage_preview(&self.stage, preview.inset(2.0), ui);
            ui.text(&self.name, name);
        });
        self.draw_rating(rating, ui);
        if is_locked {
            ui.icon(Art::Lock, preview.centre(), 36.0, theme::TEXT);
        }
    }

    fn draw_details(&self, mut area: Rect, ui: &mut Ui) {
        ui.paragraph(&self.description, &mut area);

        let height = ui.measure(&self.records, area.width()).y;
        ui.text(&self.records, area.cut_bottom(height.min(area.height())));

        if area.height() > MIN_PREVIEW_HEIGHT {
            draw_stage_preview(&self.stage, area.inset(theme::PAD), ui);
        }
    }
}

fn description(stage: &Stage, translations: &Translations) -> Text {
    let goal = format!("\n{}", Objective::of_stage(&stage.rules).text(translations));
    let about = format!("\n\n{}", stage.about.get(translations.language));
    Text::new(stage.name.get(translations.language), theme::LEAD)
        .then(goal, theme::BODY.colored(theme::ACCENT))
        .then(about, theme::NOTE)
        .wrapped()
}

/// What two stars and three stars take.
fn par_line(par: Par, translations: &Translations) -> String {
    match par {
        Par::Seconds([two, three]) => {
            let times = [
                ("two", format_clock(two).into()),
                ("three", format_clock(three).into()),
            ];
            translations.with(Msg::ParTime, times)
        }
        Par::Score([two, three]) => {
            let scores = [("two", two.into()), ("three", three.into())];
            translations.with(Msg::ParScore, scores)
        }
    }
}

fn best_result_line(best: BestResult, translations: &Translations) -> String {
    let arguments = [
        ("time", format_clock(best.seconds).into()),
        ("score", best.score.into()),
    ];
    translations.with(Msg::BestResult, arguments)
}
