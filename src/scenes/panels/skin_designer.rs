//! The panel on which a player makes a skin of their own. Each change is worn and saved at once.

use crate::assets::Msg;
use crate::custom_skin::{CustomSkin, Dye, EyeStyle, SkinPattern};
use crate::gui::theme::{self, GAP, PAD};
use crate::gui::{Chooser, Focus, Form, Layer, Reply, Rows, Space, Swatches, Tabs};
use crate::input::InputEvent;
use crate::scenes::environment::LendsResources;
use crate::scenes::fitting_button::fitting_button;
use crate::scenes::resources::Presenter;
use crate::view::{WornSkin, draw_skin_preview, dye_color};
use rand::seq::IndexedRandom;
use strum::VariantArray;

const PAGE_WIDTH: f32 = 860.0;
const PREVIEW_HEIGHT: f32 = 132.0;
const LOW_PREVIEW_HEIGHT: f32 = 88.0;
/// The snake is no taller than this share of its length, so that some of each stripe shows.
const MAX_PREVIEW_ASPECT: f32 = 0.26;
const MIN_PREVIEW_WIDTH: f32 = 260.0;
/// The colours go in two lines of this many where they have a pane of their own.
const SWATCHES_PER_LINE: f32 = 7.0;

/// A part of a skin that has a colour.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
enum DyedPart {
    Body,
    Stripes,
    SecondStripes,
}

impl DyedPart {
    fn name(self) -> Msg {
        match self {
            DyedPart::Body => Msg::SkinBody,
            DyedPart::Stripes => Msg::SkinStripes,
            DyedPart::SecondStripes => Msg::SkinSecondStripes,
        }
    }

    fn swatches(self, skin: CustomSkin) -> Swatches<Dye, DesignAction> {
        let options = Dye::VARIANTS.iter().map(|&dye| (dye_color(dye), dye));
        let options = options.collect();
        match self {
            DyedPart::Body => Swatches::new(options, &skin.body, DesignAction::SetBody),
            DyedPart::Stripes => Swatches::new(options, &skin.stripes, DesignAction::SetStripes),
            DyedPart::SecondStripes => Swatches::new(
                options,
                &skin.second_stripes,
                DesignAction::SetSecondStripes,
            ),
        }
    }
}

/// What the designer's form answers with.
#[derive(Clone, Copy)]
enum DesignAction {
    ShowPart(DyedPart),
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

/// A preview, and a row for each part of a skin.
pub struct SkinDesigner {
    /// A small window shows the colours of one part at a time, under tabs.
    shown_part: DyedPart,
    form: Form,
}

impl SkinDesigner {
    pub fn new() -> SkinDesigner {
        let mut form = Form::new();
        form.focus_on(DyedPart::Body);
        SkinDesigner {
            shown_part: DyedPart::Body,
            form,
        }
    }

    fn rows(&self, skin: CustomSkin, presenter: &Presenter) -> Rows<DesignAction> {
        let ui = &presenter.ui;
        let mut rows = Rows::new();
        if ui.is_low() {
            rows.pane(MIN_PREVIEW_WIDTH, 1.0)
                .row("preview", Space::at_least(LOW_PREVIEW_HEIGHT));
            rows.row("eyes", eyes_chooser(skin, presenter));
            rows.pane(SWATCHES_PER_LINE * ui.target_size() + 1.0, 0.5);
        } else {
            rows.header("preview", Space::fixed(PREVIEW_HEIGHT));
        }

        self.add_colors(&mut rows, skin, presenter);
        let pattern = presenter.chooser(
            Msg::SkinPattern,
            pattern_name,
            skin.pattern,
            DesignAction::SetPattern,
        );
        rows.row("pattern", pattern);
        if !ui.is_low() {
            rows.row("eyes", eyes_chooser(skin, presenter));
        }

        let button = |label, action| fitting_button(label, action, presenter);
        rows.footer("back", button(Msg::Back, DesignAction::Back))
            .beside("shuffle", button(Msg::ShuffleSkin, DesignAction::Shuffle))
            .beside("wear", button(Msg::WearSkin, DesignAction::Wear))
            .on_cancel(DesignAction::Back);
        rows
    }

    fn add_colors(&self, rows: &mut Rows<DesignAction>, skin: CustomSkin, presenter: &Presenter) {
        let parts = DyedPart::VARIANTS.iter();
        let parts = parts.map(|&part| (presenter.translate(part.name()), part));
        if presenter.ui.is_compact() {
            rows.row(
                "parts",
                Tabs::new(parts, &self.shown_part, DesignAction::ShowPart),
            )
            .row(self.shown_part, self.shown_part.swatches(skin));
            return;
        }
        for (name, part) in parts {
            rows.row(part, part.swatches(skin).labelled(name));
        }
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
        let rows = self.rows(skin, presenter);
        let Some(action) = self.form.handle(&rows, event, &mut presenter.ui) else {
            return Reply::Stay;
        };

        let mut reply = Reply::Stay;
        match action {
            DesignAction::ShowPart(part) => {
                self.shown_part = part;
                return Reply::Stay;
            }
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
        let rows = self.rows(skin, presenter);
        let heading = presenter.translate(Msg::DesignSkin);
        presenter.draw_fitted_page(heading, &mut self.form, &rows, PAGE_WIDTH);

        self.form.draw_in("preview", &mut presenter.ui, |area, ui| {
            ui.list
                .rounded(area, theme::CORNER_RADIUS, theme::BACKGROUND);
            let inside = area.inset_by(PAD, GAP);
            let snake = inside.centred(inside.width(), MAX_PREVIEW_ASPECT * inside.width());
            draw_skin_preview(WornSkin::Custom(skin), snake, ui);
        });
    }
}

fn eyes_chooser(skin: CustomSkin, presenter: &Presenter) -> Chooser<EyeStyle, DesignAction> {
    presenter.chooser(Msg::SkinEyes, eyes_name, skin.eyes, DesignAction::SetEyes)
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
