//! "Share the game": where friends download it, and the checksum of each file that they are offered.

use crate::assets::Msg;
use crate::gui::{Form, Layer, Note, Reply, Rows, Space, theme};
use crate::input::InputEvent;
use crate::scenes::fitting_button::fitting_button;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::resources::Presenter;
use crate::site::SharedFile;
use crate::text::Text;
use crate::view::Invitation;
use std::net::SocketAddr;

const PAGE_WIDTH: f32 = 860.0;
const QR_SIZE: f32 = 200.0;
const MIN_WORDS_WIDTH: f32 = 340.0;
const MAX_OTHER_URLS: usize = 2;

/// What the page's form answers with.
#[derive(Clone, Copy)]
enum ShareAction {
    Back,
    CopyUrl,
    Stop,
}

/// The page of sharing. To open it is to start sharing, which goes on after it is closed.
pub struct SharePage {
    form: Form,
}

impl SharePage {
    pub fn open<Exit: 'static>(cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        cx.game.sharing.start();
        Reply::open(SharePage { form: Form::new() })
    }
}

fn rows(cx: &InArena) -> Rows<ShareAction> {
    let presenter = &cx.resources.presenter;
    let mut rows = Rows::new();
    if let Some(invitation) = invitation_to_download(cx.game) {
        rows.pane(QR_SIZE, 0.0).row("code", Space::fixed(QR_SIZE));
        rows.pane(MIN_WORDS_WIDTH, 1.0);
        add_words(&mut rows, invitation, cx.game, presenter);
    } else {
        let note = presenter.text(Msg::SharingStarts, theme::BODY.colored(theme::MUTED));
        rows.row("starting", Note::of_text(note.centred()));
    }

    let button = |label, action| fitting_button(label, action, presenter);
    rows.footer("back", button(Msg::KeepSharing, ShareAction::Back))
        .focused()
        .beside("copy", button(Msg::CopyAddress, ShareAction::CopyUrl))
        .beside("stop", button(Msg::StopSharing, ShareAction::Stop))
        .on_cancel(ShareAction::Back);
    rows
}

/// `None` until the files are offered.
fn invitation_to_download(game: &ConnectedGame) -> Option<&Invitation> {
    let invitation = game.inviting.invitation()?;
    invitation.downloads.as_ref().and(Some(invitation))
}

fn add_words(
    rows: &mut Rows<ShareAction>,
    invitation: &Invitation,
    game: &ConnectedGame,
    presenter: &Presenter,
) {
    let (style, url_style) = if presenter.ui.is_compact() {
        (theme::SMALL, theme::BODY.bold())
    } else {
        (theme::BODY, theme::LEAD)
    };
    let paragraph = |text: Text| Note::of_text(text.wrapped());
    let url = Text::new(invitation.url(), url_style.colored(theme::ACCENT));
    let how = if invitation.has_page {
        Msg::ShareHowBesidePage
    } else {
        Msg::ShareHow
    };
    rows.row("how", paragraph(presenter.text(how, style)))
        .row("url", paragraph(url));
    let address = invitation.address();
    let other_ips = game.own_ips.iter().filter(|&&ip| ip != address.ip());
    for &ip in other_ips.take(MAX_OTHER_URLS) {
        let url = format!("http://{}", SocketAddr::new(ip, address.port()));
        rows.row(("url", ip), paragraph(Text::new(url, theme::SMALL)));
    }

    rows.row("note", Note::new(presenter.translate(Msg::ShareNote)));
    let files = invitation.downloads.as_deref().unwrap_or_default();
    for (index, file) in files.iter().enumerate() {
        rows.row(("file", index), paragraph(describe_file(file)));
    }
}

impl<Exit: 'static> Layer<ArenaEnvironment<Exit>> for SharePage {
    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let rows = rows(cx);
        let presenter = &mut cx.resources.presenter;
        match self.form.handle(&rows, event, &mut presenter.ui) {
            Some(ShareAction::Back) => return Reply::Close,
            Some(ShareAction::CopyUrl) => {
                if let Some(invitation) = invitation_to_download(cx.game) {
                    presenter.copy_address(invitation.url());
                }
            }
            Some(ShareAction::Stop) => cx.game.sharing.stop(&mut cx.game.server),
            None => {}
        }
        Reply::Stay
    }

    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        if cx.game.sharing.is_off() {
            return Reply::Close;
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = rows(cx);
        let presenter = &mut cx.resources.presenter;
        let heading = presenter.translate(Msg::ShareGame);
        presenter.draw_fitted_page(heading, &mut self.form, &rows, PAGE_WIDTH);
        if let Some(invitation) = invitation_to_download(cx.game) {
            self.form.draw_in("code", &mut presenter.ui, |area, ui| {
                invitation.draw_code(area, ui)
            });
        }
    }
}

fn describe_file(file: &SharedFile) -> Text {
    Text::new(&file.name, theme::BODY.bold())
        .then(format!("   {}", file.summary()), theme::NOTE)
        .then(format!("\nSHA-256  {}", file.checksum), theme::NOTE)
}
