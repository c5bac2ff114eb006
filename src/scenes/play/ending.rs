//! A stage's ending: its last words, under rising lanterns.

use super::{InPlay, PlayNode, menu};
use crate::assets::{Art, CAMPAIGN, Msg, Skin};
use crate::draw::Color;
use crate::gui::theme::{self, ROW};
use crate::gui::{Form, Layer, Reply};
use crate::input::InputEvent;
use crate::text::Text;
use crate::view::draw_skin_preview;
use glam::{Vec2, vec2};

const LANTERNS: u16 = 36;

#[derive(Clone, Copy)]
enum Choice {
    Title,
    Back,
}

pub struct Ending {
    words: Text,
    tally: Text,
    form: Form<Choice>,
    age: f32,
}

impl Ending {
    pub fn new(InPlay { root, play }: &mut InPlay) -> Ending {
        let words = play
            .venue()
            .and_then(|venue| venue.stage.ending.as_ref())
            .map_or("", |ending| ending.get(root.translations.language));
        let stars: u32 = CAMPAIGN
            .iter()
            .filter_map(|(id, _)| root.progress.best(id))
            .map(|best| u32::from(best.stars))
            .sum();
        let tally = root.translations.with(
            Msg::EndingTally,
            [("n", stars.into()), ("of", (3 * CAMPAIGN.len()).into())],
        );
        Ending {
            words: Text::new(words, theme::BODY).centred().wrapped(),
            tally: Text::new(
                if stars > 0 { tally } else { String::new() },
                theme::LEAD.colored(theme::LANTERN),
            )
            .centred(),
            form: Form::new().row(root.button(Msg::Title, Choice::Title)),
            age: 0.0,
        }
    }
}

impl Layer<PlayNode> for Ending {
    fn handle(&mut self, event: &InputEvent, cx: &mut InPlay) -> Reply<PlayNode> {
        match cx.root.choice(&mut self.form, event, Choice::Back) {
            Some(Choice::Title) => menu::leave(cx),
            Some(Choice::Back) => Reply::Close,
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, InPlay { root, .. }: &mut InPlay) {
        let (skin, mut area, ui) = (
            Skin::numbered(root.profile().skin),
            root.room().centred(720.0, 540.0),
            &mut root.ui,
        );
        self.age += ui.elapsed;
        let time = if ui.reduced_motion { 10.0 } else { self.age };
        ui.dim(0.94);
        for lantern in (0..LANTERNS).map(f32::from) {
            // Steps of irrational size spread them evenly without a pattern.
            let (across, nearness) = (
                (lantern * 0.618).fract(),
                0.4 + 0.6 * (lantern * 0.414).fract(),
            );
            let height = (lantern * 0.732 + time * 0.035 * nearness).fract();
            let at = ui.screen.size() * vec2(across, 1.1 - 1.2 * height)
                + vec2(14.0 * ui.wave(0.12, across), 0.0);
            let clear_of_text = 0.1 + 0.9 * (8.0 * (across - 0.5).abs() - 2.0).clamp(0.0, 1.0);
            ui.icon(
                Art::Glow,
                at,
                130.0 * nearness,
                theme::LANTERN.faded(0.35 * clear_of_text),
            );
            ui.icon(
                Art::Pellet,
                at,
                44.0 * nearness,
                theme::LANTERN.faded(clear_of_text),
            );
        }
        ui.icon(
            Art::Emblem,
            area.cut_top(120.0).centre(),
            120.0,
            Color::WHITE,
        );
        self.form.draw(area.cut_bottom(ROW).centred(240.0, ROW), ui);
        let tally = area.cut_bottom(64.0);
        ui.faded((time - 1.5).clamp(0.0, 1.0), Vec2::ZERO, |ui| {
            _ = ui.text(&self.tally, tally)
        });
        draw_skin_preview(skin, area.cut_bottom(80.0).centred(360.0, 80.0), ui);
        ui.faded(time.min(1.0), Vec2::ZERO, |ui| {
            _ = ui.text(&self.words, area)
        });
    }
}
