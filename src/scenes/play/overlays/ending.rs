//! A stage's ending: its closing text, under rising lanterns.

use super::openers::leave;
use crate::assets::{Art, CAMPAIGN, Msg, Translations};
use crate::draw::Color;
use crate::game::MAX_STARS;
use crate::gui::theme::{self, ROW_HEIGHT};
use crate::gui::{Form, Layer, Reply, Rows, Ui};
use crate::input::InputEvent;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::store::CampaignProgress;
use crate::text::Text;
use crate::view::draw_skin_preview;
use glam::{Vec2, vec2};

const LANTERN_COUNT: u16 = 36;
/// The text fades in first, and then the stars' total. Each takes one second.
const TOTAL_DELAY_SECONDS: f32 = 1.5;
/// The moment that is shown if motion is reduced: long after everything has faded in.
const STILL_MOMENT_SECONDS: f32 = 10.0;

/// What the ending's form answers with.
#[derive(Clone, Copy)]
enum EndingAction {
    Leave,
    Back,
}

/// The ending, over the whole window.
pub struct EndingPanel<Exit> {
    text: Text,
    star_total: Text,
    form: Form,
    age_seconds: f32,
    leave_exit: Exit,
}

impl<Exit> EndingPanel<Exit> {
    /// `leave_exit` is the exit of the leaf below that leaves the game.
    pub fn new(leave_exit: Exit, cx: &InArena) -> EndingPanel<Exit> {
        let presenter = &cx.resources.presenter;
        let ending = cx.game.stage().stage.ending.as_ref();
        let text = ending.map_or("", |ending| ending.get(presenter.language()));
        let star_total = star_total(cx.resources.saved.progress(), presenter.translations);
        EndingPanel {
            text: Text::new(text, theme::BODY).centred().wrapped(),
            star_total: Text::new(star_total, theme::LEAD.colored(theme::ACCENT)).centred(),
            form: Form::new(),
            age_seconds: 0.0,
            leave_exit,
        }
    }
}

fn rows(cx: &InArena) -> Rows<EndingAction> {
    let label = cx.game.server.leave_label(Msg::Title);
    let mut rows = Rows::new();
    rows.row(
        "leave",
        cx.resources.presenter.button(label, EndingAction::Leave),
    )
    .on_cancel(EndingAction::Back);
    rows
}

impl<Exit: Clone + 'static> Layer<ArenaEnvironment<Exit>> for EndingPanel<Exit> {
    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let rows = rows(cx);
        match self
            .form
            .handle(&rows, event, &mut cx.resources.presenter.ui)
        {
            Some(EndingAction::Leave) => leave(self.leave_exit.clone(), cx),
            Some(EndingAction::Back) => Reply::Close,
            None => Reply::Stay,
        }
    }

    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        self.age_seconds += cx.resources.presenter.ui.elapsed_seconds;
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = rows(cx);
        let mut area = cx.resources.presenter.content_area().centred(720.0, 540.0);
        let ui = &mut cx.resources.presenter.ui;
        let seconds = if ui.reduced_motion {
            STILL_MOMENT_SECONDS
        } else {
            self.age_seconds
        };

        ui.dim(0.94);
        for lantern in 0..LANTERN_COUNT {
            draw_lantern(lantern.into(), seconds, ui);
        }
        let emblem_centre = area.cut_top(120.0).centre();
        ui.icon(Art::Emblem, emblem_centre, 120.0, Color::WHITE);
        self.form.draw(
            &rows,
            area.cut_bottom(ROW_HEIGHT).centred(240.0, ROW_HEIGHT),
            ui,
        );

        let total_area = area.cut_bottom(64.0);
        let total_opacity = (seconds - TOTAL_DELAY_SECONDS).clamp(0.0, 1.0);
        ui.faded(total_opacity, Vec2::ZERO, |ui| {
            ui.text(&self.star_total, total_area);
        });

        let preview = area.cut_bottom(80.0).centred(360.0, 80.0);
        draw_skin_preview(cx.resources.preferences.skin(), preview, ui);
        ui.faded(seconds.min(1.0), Vec2::ZERO, |ui| {
            ui.text(&self.text, area);
        });
    }
}

/// How many of the campaign's stars the player has. Empty if none.
fn star_total(progress: &CampaignProgress, translations: &Translations) -> String {
    let earned: u32 = CAMPAIGN
        .iter()
        .filter_map(|stage| progress.best(stage.id))
        .map(|best| u32::from(best.stars))
        .sum();
    if earned == 0 {
        return String::new();
    }
    let possible = usize::from(MAX_STARS) * CAMPAIGN.len();
    let counts = [("n", earned.into()), ("of", possible.into())];
    translations.with(Msg::EndingTally, counts)
}

fn draw_lantern(index: f32, seconds: f32, ui: &mut Ui) {
    // Steps of irrational size spread the lanterns evenly without a pattern.
    let across = (index * 0.618).fract();
    let nearness = 0.4 + 0.6 * (index * 0.414).fract();
    let height = (index * 0.732 + seconds * 0.035 * nearness).fract();

    let sway = vec2(14.0 * ui.wave(0.12, across), 0.0);
    let centre = ui.screen.size() * vec2(across, 1.1 - 1.2 * height) + sway;
    // Those in the middle are faint, so that the text stays readable.
    let opacity = 0.1 + 0.9 * (8.0 * (across - 0.5).abs() - 2.0).clamp(0.0, 1.0);

    let glow = theme::ACCENT.faded(0.35 * opacity);
    ui.icon(Art::Glow, centre, 130.0 * nearness, glow);
    let body = theme::ACCENT.faded(opacity);
    ui.icon(Art::Pellet, centre, 44.0 * nearness, body);
}
