//! What the editor can start from: an empty field, unsaved work, an own stage or a built-in one.

use super::action::EditorAction;
use crate::assets::{Msg, Stage};
use crate::editor::EditSession;
use crate::gui::{Form, Layer, Reply, Rows, TileGrid};
use crate::input::InputEvent;
use crate::scenes::environment::LendsResources;
use crate::scenes::panels::{GRID_SHAPE, STAGE_PAGE_SIZE, StageCard, StageTile};
use crate::scenes::resources::{ARENA_DIMMING, Presenter, Resources};
use std::rc::Rc;

/// A grid of stages. Its form answers with `None` to go back.
pub struct OpenStagePanel<E: LendsResources> {
    tiles: Rc<[StageTile<Option<EditorAction>>]>,
    form: Form,
    on_choice: fn(EditorAction) -> Reply<E>,
}

impl<E: LendsResources> OpenStagePanel<E> {
    pub fn new(
        resources: &Resources,
        on_choice: fn(EditorAction) -> Reply<E>,
    ) -> OpenStagePanel<E> {
        OpenStagePanel {
            tiles: tiles(resources).into(),
            form: Form::new(),
            on_choice,
        }
    }

    fn rows(&self, presenter: &Presenter) -> Rows<Option<EditorAction>> {
        let grid = TileGrid::new(self.tiles.clone(), GRID_SHAPE);
        let mut rows = Rows::new();
        rows.row("stages", grid)
            .footer("back", presenter.back_button(None))
            .on_cancel(None);
        rows
    }
}

impl<E: LendsResources> Layer<E> for OpenStagePanel<E> {
    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let presenter = &mut E::resources(cx).presenter;
        let Some(choice) = self
            .form
            .handle(&self.rows(presenter), event, &mut presenter.ui)
        else {
            return Reply::Stay;
        };
        choice.map_or(Reply::Close, self.on_choice)
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = &mut E::resources(cx).presenter;
        let heading = presenter.translate(Msg::OpenHeading);
        let rows = self.rows(presenter);
        presenter.ui.dim(ARENA_DIMMING);
        presenter.draw_form_page(heading, &mut self.form, &rows, STAGE_PAGE_SIZE);
    }

    fn covers(&self) -> bool {
        false
    }
}

fn tiles(resources: &Resources) -> Vec<StageTile<Option<EditorAction>>> {
    let translations = &resources.presenter.translations;
    let tile = |session: EditSession, kind: Msg| {
        let stage = session.stage().clone();
        let file = session.file().map(|path| path.display().to_string());
        let open = Some(EditorAction::Open(Box::new(session)));
        let card = StageCard::new(stage, None, Some(open), translations);
        StageTile::from(card.captioned(translations.get(kind), file.unwrap_or_default()))
    };

    let mut tiles = Vec::from_iter(EditSession::empty().map(|empty| tile(empty, Msg::OpenEmpty)));
    let drafts = resources.saved.drafts().drafts.iter();
    tiles.extend(
        drafts
            .filter_map(EditSession::of_draft)
            .map(|draft| tile(draft, Msg::NotSaved)),
    );
    for own in resources.own_stages.all() {
        tiles.push(match &own.stage {
            Ok(stage) => tile(
                EditSession::from_copy_of(stage.clone()).with_file(&own.path),
                Msg::OpenOwn,
            ),
            Err(error) => StageTile::broken(Stage::id_of_file(&own.path), error, translations),
        });
    }
    let built_in = Stage::ids().filter_map(Stage::built_in);
    tiles.extend(built_in.map(|stage| tile(EditSession::from_copy_of(stage), Msg::OpenCopy)));
    tiles
}
