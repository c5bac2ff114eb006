//! "Name and skin", for each seat at this machine. The game tells the server of a change by itself.

use crate::assets::{Msg, Skin};
use crate::bounded_text::Name;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::gui::{
    Chooser, Focus, Form, KeyboardRequest, Layer, Reply, Rows, Space, TextFieldMessages,
};
use crate::input::{InputEvent, SeatId};
use crate::scenes::dialogs;
use crate::scenes::panels::{SkinDesigner, name_field, skin_chooser};
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::resources::Resources;
use crate::view::{WornSkin, draw_skin_preview};

const WIDTH: f32 = 520.0;
const PREVIEW_HEIGHT: f32 = 84.0;
const LOW_PREVIEW_HEIGHT: f32 = 56.0;

/// What the panel's form answers with.
#[derive(Clone)]
enum ProfileAction {
    ChooseSeat(SeatId),
    EditName(String),
    FinishName,
    OpenKeyboard(KeyboardRequest<ProfileAction>),
    ChooseSkin(WornSkin),
    DesignSkin,
    Back,
}

/// A form for one seat at a time.
pub struct ProfilePanel {
    seat: SeatId,
    /// The name while it is being typed. A friend's is taken up when its field is left, so that no
    /// half of it is remembered as another friend.
    typed: Option<String>,
    form: Form,
}

impl ProfilePanel {
    pub fn new(seat: SeatId) -> ProfilePanel {
        ProfilePanel {
            seat,
            typed: None,
            form: Form::new(),
        }
    }

    fn rows(&self, resources: &Resources) -> Rows<ProfileAction> {
        let presenter = &resources.presenter;
        let preferences = &resources.preferences;
        let messages = TextFieldMessages {
            changed: ProfileAction::EditName,
            submitted: ProfileAction::FinishName,
            needs_keyboard: ProfileAction::OpenKeyboard,
        };
        let name = self.typed.clone().unwrap_or_else(|| self.name(resources));
        let name = name_field(&name, messages, preferences, presenter);
        let worn = self.skin(resources);
        let skin = skin_chooser(worn, ProfileAction::ChooseSkin, preferences, presenter);
        let preview_height = if presenter.ui.is_low() {
            LOW_PREVIEW_HEIGHT
        } else {
            PREVIEW_HEIGHT
        };

        let mut rows = Rows::new();
        if resources.seats.count() > 1 {
            rows.row("seat", self.seat_chooser(resources));
        }
        rows.row("preview", Space::fixed(preview_height))
            .row("name", name)
            .row("skin", skin)
            .footer("back", presenter.back_button(ProfileAction::Back))
            .on_cancel(ProfileAction::Back);
        // The designer changes the skin that is in the settings.
        if !resources.seats.belongs_to_friend(self.seat) {
            let design = presenter.button(Msg::DesignSkin, ProfileAction::DesignSkin);
            rows.beside("design", design);
        }
        rows
    }

    fn seat_chooser(&self, resources: &Resources) -> Chooser<SeatId, ProfileAction> {
        let seats = resources.seats.ids().into_iter().filter_map(|id| {
            let profile = resources.seats.profile(id, resources.preferences)?;
            Some((profile.name.to_string(), id))
        });
        let label = resources.presenter.translate(Msg::WhoseProfile);
        Chooser::new(label, seats, &self.seat, ProfileAction::ChooseSeat).elided()
    }

    /// It is empty for a player who goes by the name that the game has made up.
    fn name(&self, resources: &Resources) -> String {
        if !resources.seats.belongs_to_friend(self.seat) {
            return resources.preferences.given_name().to_string();
        }
        let profile = resources.seats.profile(self.seat, resources.preferences);
        profile.unwrap_or_default().name.to_string()
    }

    fn skin(&self, resources: &Resources) -> WornSkin {
        let profile = resources.seats.profile(self.seat, resources.preferences);
        WornSkin::of(&profile.unwrap_or_default())
    }

    /// Whether another player wears the skin while some are free, so that the host would give another.
    fn is_taken(&self, skin: WornSkin, cx: &InArena) -> bool {
        let Some(seat) = cx.game.seats.iter().find(|seat| seat.id == self.seat) else {
            return false;
        };
        let session = seat.client.session();
        let others = session
            .roster
            .people()
            .filter(|player| player.id != session.me);
        let worn: Vec<WornSkin> = others.map(|player| WornSkin::of(&player.profile)).collect();

        let has_free_skins = worn.len() < Skin::CHOICES.into();
        matches!(skin, WornSkin::Numbered(_)) && has_free_skins && worn.contains(&skin)
    }

    /// A friend has no made-up name to go back to, so an empty one changes nothing.
    fn take_typed_name(&mut self, resources: &mut Resources) {
        let Some(name) = self.typed.take().map(|typed| Name::new(&typed)) else {
            return;
        };
        let Some(mut profile) = resources.seats.profile(self.seat, resources.preferences) else {
            return;
        };
        if !resources.seats.belongs_to_friend(self.seat) {
            resources.preferences.rename(name);
        } else if !name.is_empty() {
            profile.name = name;
            resources
                .seats
                .set_profile(self.seat, profile, resources.preferences);
        }
    }

    fn choose_skin(&self, skin: WornSkin, resources: &mut Resources) {
        let Some(mut profile) = resources.seats.profile(self.seat, resources.preferences) else {
            return;
        };
        if resources.seats.belongs_to_friend(self.seat) {
            skin.put_on(&mut profile);
            resources
                .seats
                .set_profile(self.seat, profile, resources.preferences);
        } else {
            resources.preferences.choose_skin(skin);
        }
    }

    fn perform<Exit: 'static>(
        &mut self,
        action: ProfileAction,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<Exit>> {
        let resources = &mut cx.resources;
        if !matches!(
            action,
            ProfileAction::EditName(_) | ProfileAction::OpenKeyboard(_)
        ) {
            self.take_typed_name(resources);
        }
        match action {
            ProfileAction::ChooseSeat(seat) => self.seat = seat,
            ProfileAction::EditName(name) => {
                // The round may start, and close the panel, before the field is left.
                if !resources.seats.belongs_to_friend(self.seat) {
                    resources.preferences.rename(Name::new(&name));
                }
                self.typed = Some(name);
            }
            ProfileAction::FinishName => self.form.focus_on("skin"),
            ProfileAction::OpenKeyboard(request) => {
                let keyboard = dialogs::keyboard(request, Self::finish_name, &resources.presenter);
                return Reply::open(keyboard);
            }
            ProfileAction::ChooseSkin(skin) => self.choose_skin(skin, resources),
            ProfileAction::DesignSkin => return Reply::open(SkinDesigner::new()),
            ProfileAction::Back => return Reply::Close,
        }
        Reply::Stay
    }

    /// Takes the on-screen keyboard's answer.
    fn finish_name<Exit: 'static>(
        &mut self,
        edit: ProfileAction,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<Exit>> {
        let reply = self.perform(edit, cx);
        self.take_typed_name(&mut cx.resources);
        reply
    }
}

impl<Exit: 'static> Layer<ArenaEnvironment<Exit>> for ProfilePanel {
    fn focus(&self) -> Focus {
        self.form.focus()
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let rows = self.rows(&cx.resources);
        let ui = &mut cx.resources.presenter.ui;
        match self.form.handle(&rows, event, ui) {
            Some(action) => self.perform(action, cx),
            None => Reply::Stay,
        }
    }

    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        if !cx.resources.seats.is_taken(self.seat) {
            return Reply::Close;
        }
        if self.form.focus() != Focus::TEXT {
            self.take_typed_name(&mut cx.resources);
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = self.rows(&cx.resources);
        let skin = self.skin(&cx.resources);
        let is_taken = self.is_taken(skin, cx);
        let presenter = &mut cx.resources.presenter;
        let warning = presenter.text(Msg::SkinIsTaken, theme::SMALL.colored(theme::ACCENT));
        let heading = presenter.translate(Msg::NameAndSkin);
        presenter.draw_fitted_page(heading, &mut self.form, &rows, WIDTH);
        self.form
            .draw_in("preview", &mut presenter.ui, |mut area, ui| {
                if is_taken {
                    ui.text(&warning.centred(), area.cut_bottom(LINE_HEIGHT));
                }
                draw_skin_preview(skin, area.inset_by(PAD, GAP / 2.0), ui);
            });
    }
}
