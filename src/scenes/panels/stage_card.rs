//! One stage in the picker.

use crate::arena::Par;
use crate::assets::{Art, Msg, Stage};
use crate::draw::Rect;
use crate::gui::theme::{self, GAP};
use crate::gui::{Tile, Ui};
use crate::scenes::chrome::stars;
use crate::scenes::root::RootNode;
use crate::store::BestResult;
use crate::text::Text;
use crate::view::draw_stage_preview;
use crate::view::hud::{clock_time, goal_text};

pub struct StageCard<M> {
    stage: Stage,
    best: Option<BestResult>,
    name: Text,
    details: Text,
    record: Text,
    /// `None` while it is locked.
    message: Option<M>,
}

impl<M> StageCard<M> {
    pub fn new(stage: Stage, message: Option<M>, root: &RootNode) -> StageCard<M> {
        let (words, best) = (&root.translations, root.progress.best(&stage.id));
        let name = stage.name.get(words.language);
        let details = Text::new(name, theme::LEAD)
            .then(
                format!("\n{}", goal_text(&stage.rules, words)),
                theme::BODY.colored(theme::LANTERN),
            )
            .then(
                format!("\n\n{}", stage.about.get(words.language)),
                theme::NOTE,
            );
        let par = stage.par.map(|par| match par {
            Par::Seconds([two, three]) => words.with(
                Msg::ParTime,
                [
                    ("two", clock_time(two).into()),
                    ("three", clock_time(three).into()),
                ],
            ),
            Par::Score([two, three]) => words.with(
                Msg::ParScore,
                [("two", two.into()), ("three", three.into())],
            ),
        });
        let standing = match best {
            _ if message.is_none() => Some(words.get(Msg::Locked)),
            Some(best) => Some(words.with(
                Msg::BestResult,
                [
                    ("time", clock_time(best.seconds).into()),
                    ("score", best.score.into()),
                ],
            )),
            None => None,
        };
        let record = Text::new(
            par.into_iter()
                .chain(standing)
                .collect::<Vec<_>>()
                .join("\n"),
            theme::SMALL,
        )
        .wrapped();
        StageCard {
            best,
            name: Text::new(name, theme::SMALL.bold()).centred(),
            details: details.wrapped(),
            record,
            message,
            stage,
        }
    }
}

impl<M: Clone> Tile for StageCard<M> {
    type Message = M;

    fn draw(&self, area: Rect, ui: &mut Ui) {
        ui.list.rounded(
            area,
            theme::CORNER,
            self.stage.palette.ground.mix(self.stage.palette.ink, 0.3),
        );
        let mut inside = area.inset(GAP);
        let (rating, name) = (
            inside.cut_bottom(16.0),
            inside.cut_bottom(theme::LINE_HEIGHT),
        );
        ui.faded(
            if self.message.is_some() { 1.0 } else { 0.35 },
            glam::Vec2::ZERO,
            |ui| {
                draw_stage_preview(&self.stage, inside.inset(2.0), ui);
                ui.text(&self.name, name);
            },
        );
        match self.stage.rules.goal {
            Some(_) => stars(self.best.map_or(0, |best| best.stars).into(), rating, ui),
            None => {
                _ = ui.text(
                    &Text::new("∞", theme::NOTE).centred(),
                    rating.inset_by(0.0, -4.0),
                )
            }
        }
        if self.message.is_none() {
            ui.icon(Art::Lock, inside.centre(), 36.0, theme::PAPER);
        }
    }

    fn draw_details(&self, mut area: Rect, ui: &mut Ui) {
        ui.paragraph(&self.details, &mut area);
        let height = ui.measure(&self.record, area.width()).y;
        ui.text(&self.record, area.cut_bottom(height.min(area.height())));
        if area.height() > 90.0 {
            draw_stage_preview(&self.stage, area.inset(theme::PAD), ui);
        }
    }

    fn message(&self) -> Option<M> {
        self.message.clone()
    }
}
