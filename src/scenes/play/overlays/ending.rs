//! A stage's ending: its closing text, under rising lanterns.

use super::openers::leave;
use crate::assets::{Art, CAMPAIGN, Msg, Translations};
use crate::draw::Color;
use crate::game::MAX_STARS;
use crate::gui::{Form, Layer, Reply, Rows, Space, Ui, theme};
use crate::input::InputEvent;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::store::CampaignProgress;
use crate::text::Text;
use crate::view::draw_skin_preview;
use glam::{Vec2, vec2};

const WIDTH: f32 = 720.0;
/// The most of the screen's width that the words take.
const WIDTH_SHARE: f32 = 0.86;
/// The most opaque that a lantern is where the words fill the screen.
const FAINT_LANTERN_OPACITY: f32 = 0.25;
const BUTTONS_WIDTH: f32 = 420.0;
const EMBLEM_SIZE: f32 = 120.0;
const SNAKE_SIZE: Vec2 = vec2(360.0, 72.0);
const TOTAL_HEIGHT: f32 = 48.0;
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
    text: String,
    star_total: String,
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
            text: text.to_owned(),
            star_total,
            form: Form::new(),
            age_seconds: 0.0,
            leave_exit,
        }
    }

    fn story(&self, ui: &Ui) -> Text {
        let style = if ui.is_compact() {
            theme::SMALL
        } else {
            theme::BODY
        };
        Text::new(&self.text, style).centred().wrapped()
    }

    /// The words are spaces, since they fade in. A low window has no room for the pictures.
    fn rows(&self, cx: &mut InArena) -> Rows<EndingAction> {
        let presenter = &mut cx.resources.presenter;
        let width = column_width(&presenter.ui);
        let story = self.story(&presenter.ui);
        let story_height = presenter.ui.measure(&story, width).y;
        let has_pictures = !presenter.ui.is_low();

        let mut rows = Rows::new();
        if has_pictures {
            rows.row("emblem", Space::fixed(EMBLEM_SIZE));
        }
        rows.row("story", Space::fixed(story_height + theme::PAD));
        if has_pictures {
            rows.row("snake", Space::fixed(SNAKE_SIZE.y));
        }
        let label = cx.game.server.leave_label(Msg::Title);
        rows.row("total", Space::fixed(TOTAL_HEIGHT))
            .footer("back", presenter.back_button(EndingAction::Back))
            .beside("leave", presenter.button(label, EndingAction::Leave))
            .focused()
            .no_wider_than(BUTTONS_WIDTH)
            .on_cancel(EndingAction::Back);
        rows
    }
}

impl<Exit: Clone + 'static> Layer<ArenaEnvironment<Exit>> for EndingPanel<Exit> {
    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let rows = self.rows(cx);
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
        let rows = self.rows(cx);
        let room = cx.resources.presenter.content_area();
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
        let area = rows.fitted_in(room, column_width(ui), Vec2::ZERO, ui);
        self.form.draw(&rows, area, ui);

        self.form.draw_in("emblem", ui, |area, ui| {
            ui.icon(Art::Emblem, area.centre(), EMBLEM_SIZE, Color::WHITE);
        });
        self.form.draw_in("snake", ui, |area, ui| {
            let skin = cx.resources.preferences.skin();
            draw_skin_preview(skin, area.centred(SNAKE_SIZE.x, SNAKE_SIZE.y), ui);
        });

        let total_style = if ui.is_narrow() {
            theme::BODY.bold()
        } else {
            theme::LEAD
        };
        let total = Text::new(&self.star_total, total_style.colored(theme::ACCENT)).centred();
        for (key, text, delay) in [
            ("story", self.story(ui), 0.0),
            ("total", total, TOTAL_DELAY_SECONDS),
        ] {
            let opacity = (seconds - delay).clamp(0.0, 1.0);
            self.form.draw_in(key, ui, |area, ui| {
                ui.faded(opacity, Vec2::ZERO, |ui| {
                    ui.text(&text, area);
                });
            });
        }
    }
}

fn column_width(ui: &Ui) -> f32 {
    WIDTH.min(WIDTH_SHARE * ui.screen.width())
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
    let mut opacity = 0.1 + 0.9 * (8.0 * (across - 0.5).abs() - 2.0).clamp(0.0, 1.0);
    if ui.is_compact() {
        opacity = opacity.min(FAINT_LANTERN_OPACITY);
    }

    let glow = theme::ACCENT.faded(0.35 * opacity);
    ui.icon(Art::Glow, centre, 130.0 * nearness, glow);
    let body = theme::ACCENT.faded(opacity);
    ui.icon(Art::Pellet, centre, 44.0 * nearness, body);
}
