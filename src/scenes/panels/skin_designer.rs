//! The panel on which a player makes a skin of their own. Each change is worn and saved at once.

use crate::assets::Msg;
use crate::custom_skin::{CustomSkin, Dye, EyeStyle, SkinPattern};
use crate::gui::theme::{self, GAP, PAD};
use crate::gui::{Focus, Form, Layer, Reply, Rows, Swatches};
use crate::input::InputEvent;
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::{PAGE_FRAME_HEIGHT, Presenter};
use crate::view::{WornSkin, draw_skin_preview, dye_color};
use glam::vec2;
use rand::seq::IndexedRandom;
use strum::VariantArray;

const PAGE_WIDTH: f32 = 780.0;
const PREVIEW_HEIGHT: f32 = 132.0;

/// What the designer's form answers with.
#[derive(Clone, Copy)]
enum DesignAction {
    SetBody(Dye),
    SetStripes(Dye),
    SetSecondStripes(Dye),
    SetPattern(SkinPattern),
    SetEyes(EyeStyle),
    Shuffle,
    /// Closes the panel in the skin that it shows.
    Wear,
    Back,
}

/// A preview above a row for each part of a skin.
pub struct SkinDesigner {
    form: Form,
}

impl SkinDesigner {
    pub fn new() -> SkinDesigner {
        SkinDesigner { form: Form::new() }
    }
}

impl<E: LendsResources> Layer<E> for SkinDesigner {
    fn focus(&self) -> Focus {
        Focus::menu("skin")
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let resources = E::resources(cx);
        let mut skin = resources.preferences.settings().custom_skin;
        let presenter = &mut resources.presenter;
        let Some(action) = self
            .form
            .handle(&rows(skin, presenter), event, &mut presenter.ui)
        else {
            return Reply::Stay;
        };

        let mut reply = Reply::Stay;
        match action {
            DesignAction::SetBody(dye) => skin.body = dye,
            DesignAction::SetStripes(dye) => skin.stripes = dye,
            DesignAction::SetSecondStripes(dye) => skin.second_stripes = dye,
            DesignAction::SetPattern(pattern) => skin.pattern = pattern,
            DesignAction::SetEyes(eyes) => skin.eyes = eyes,
            DesignAction::Shuffle => skin = random_skin().unwrap_or_default(),
            DesignAction::Wear => reply = Reply::Close,
            DesignAction::Back => return Reply::Close,
        }
        resources.preferences.choose_skin(WornSkin::Custom(skin));
        reply
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let resources = E::resources(cx);
        let skin = resources.preferences.settings().custom_skin;
        let presenter = &mut resources.presenter;
        let rows = rows(skin, presenter);
        let height =
            PAGE_FRAME_HEIGHT + PREVIEW_HEIGHT + GAP + rows.height(PAGE_WIDTH, &mut presenter.ui);
        let heading = presenter.translate(Msg::DesignSkin);
        let mut area = presenter.draw_page(heading, vec2(PAGE_WIDTH, height));

        let ui = &mut presenter.ui;
        let preview = area.cut_top(PREVIEW_HEIGHT);
        ui.list
            .rounded(preview, theme::CORNER_RADIUS, theme::BACKGROUND);
        draw_skin_preview(WornSkin::Custom(skin), preview.inset_by(2.0 * PAD, GAP), ui);
        area.cut_top(GAP);
        self.form.draw(&rows, area, ui);
        presenter.draw_menu_hints();
    }
}

fn rows(skin: CustomSkin, presenter: &Presenter) -> Rows<DesignAction> {
    let swatches = |label, current: Dye, message: fn(Dye) -> DesignAction| {
        let options = Dye::VARIANTS.iter().map(|&dye| (dye_color(dye), dye));
        Swatches::new(
            presenter.translate(label),
            options.collect(),
            &current,
            message,
        )
    };

    let body = swatches(Msg::SkinBody, skin.body, DesignAction::SetBody);
    let stripes = swatches(Msg::SkinStripes, skin.stripes, DesignAction::SetStripes);
    let second_stripes = swatches(
        Msg::SkinSecondStripes,
        skin.second_stripes,
        DesignAction::SetSecondStripes,
    );
    let pattern = presenter.chooser(
        Msg::SkinPattern,
        pattern_name,
        skin.pattern,
        DesignAction::SetPattern,
    );
    let eyes = presenter.chooser(Msg::SkinEyes, eyes_name, skin.eyes, DesignAction::SetEyes);

    let mut rows = Rows::new();
    rows.row("body", body)
        .row("stripes", stripes)
        .row("second stripes", second_stripes)
        .row("pattern", pattern)
        .row("eyes", eyes)
        .row("wear", presenter.button(Msg::WearSkin, DesignAction::Wear))
        .beside(
            "shuffle",
            presenter.button(Msg::ShuffleSkin, DesignAction::Shuffle),
        )
        .on_cancel(DesignAction::Back);
    rows
}

/// A skin in three different colours.
fn random_skin() -> Option<CustomSkin> {
    let rng = &mut rand::rng();
    let [body, stripes, second_stripes] = Dye::VARIANTS.sample_array(rng)?;
    Some(CustomSkin {
        body,
        stripes,
        second_stripes,
        pattern: *SkinPattern::VARIANTS.choose(rng)?,
        eyes: *EyeStyle::VARIANTS.choose(rng)?,
    })
}

fn pattern_name(pattern: SkinPattern) -> Msg {
    match pattern {
        SkinPattern::Bands => Msg::PatternBands,
        SkinPattern::Chevrons => Msg::PatternChevrons,
        SkinPattern::Spots => Msg::PatternSpots,
        SkinPattern::Diamonds => Msg::PatternDiamonds,
        SkinPattern::Lines => Msg::PatternLines,
        SkinPattern::Hearts => Msg::PatternHearts,
    }
}

fn eyes_name(eyes: EyeStyle) -> Msg {
    match eyes {
        EyeStyle::Round => Msg::EyesRound,
        EyeStyle::Wide => Msg::EyesWide,
        EyeStyle::Beady => Msg::EyesBeady,
        EyeStyle::Cat => Msg::EyesCat,
        EyeStyle::Single => Msg::EyesSingle,
    }
}
