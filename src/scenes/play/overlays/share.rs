//! "Share the game": where friends download it, and the checksum of each file that they are offered.

use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, MARGIN, PAD, ROW_HEIGHT};
use crate::gui::{Form, Layer, Reply, Rows, TextLog};
use crate::input::InputEvent;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::resources::Presenter;
use crate::share::{SharedFile, SharedGame};
use crate::text::Text;
use crate::view::draw_qr;
use glam::{Vec2, vec2};

const PAGE_SIZE: Vec2 = vec2(860.0, 560.0);
const QR_SIZE: f32 = 200.0;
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
        cx.game.sharing.start(cx.resources.bind, &cx.game.server);
        Reply::open(SharePage { form: Form::new() })
    }
}

fn rows(cx: &InArena) -> Rows<ShareAction> {
    let presenter = &cx.resources.presenter;
    let files = cx
        .game
        .sharing
        .shared()
        .into_iter()
        .flat_map(|shared| shared.files.iter());
    let mut rows = Rows::new();
    rows.row(
        "files",
        TextLog::from_top(files.map(describe_file).collect()),
    )
    .row(
        "back",
        presenter.button(Msg::KeepSharing, ShareAction::Back),
    )
    .focused()
    .beside(
        "copy",
        presenter.button(Msg::CopyAddress, ShareAction::CopyUrl),
    )
    .beside(
        "stop",
        presenter.button(Msg::StopSharing, ShareAction::Stop),
    )
    .on_cancel(ShareAction::Back);
    rows
}

impl<Exit: 'static> Layer<ArenaEnvironment<Exit>> for SharePage {
    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let rows = rows(cx);
        let presenter = &mut cx.resources.presenter;
        match self.form.handle(&rows, event, &mut presenter.ui) {
            Some(ShareAction::Back) => return Reply::Close,
            Some(ShareAction::CopyUrl) => {
                if let Some(shared) = cx.game.sharing.shared() {
                    presenter.copy_address(shared.url());
                }
            }
            Some(ShareAction::Stop) => cx.game.sharing.stop(&cx.game.server),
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
        let mut area = presenter.draw_page(presenter.translate(Msg::ShareGame), PAGE_SIZE);

        let top = area.cut_top(QR_SIZE);
        if let Some(shared) = cx.game.sharing.shared() {
            draw_addresses(shared, top, presenter);
        } else if !cx.game.sharing.is_off() {
            let note = presenter.text(Msg::SharingStarts, theme::BODY.colored(theme::MUTED));
            presenter.ui.text(&note.centred(), top);
        }
        area.cut_top(PAD);
        self.form.draw(&rows, area, &mut presenter.ui);
        presenter.draw_menu_hints();
    }
}

fn draw_addresses(shared: &SharedGame, mut area: Rect, presenter: &mut Presenter) {
    let heading = presenter.text(Msg::ShareHow, theme::BODY);
    let note = presenter.text(Msg::ShareNote, theme::NOTE).wrapped();
    let ui = &mut presenter.ui;
    draw_qr(&shared.qr, area.cut_left(QR_SIZE), ui);
    area.cut_left(MARGIN);

    ui.text(&heading, area.cut_top(LINE_HEIGHT + GAP));
    let url = Text::new(shared.url(), theme::LEAD.colored(theme::ACCENT));
    ui.text(&url.elided(), area.cut_top(ROW_HEIGHT));
    for other in shared.urls.iter().skip(1).take(MAX_OTHER_URLS) {
        let other = Text::new(other, theme::SMALL).elided();
        ui.text(&other, area.cut_top(LINE_HEIGHT));
    }
    area.cut_top(GAP);
    ui.paragraph(&note, &mut area);
}

fn describe_file(file: &SharedFile) -> Text {
    Text::new(&file.name, theme::BODY.bold())
        .then(format!("   {}", file.summary()), theme::NOTE)
        .then(format!("\nSHA-256  {}", file.checksum), theme::NOTE)
        .wrapped()
}
