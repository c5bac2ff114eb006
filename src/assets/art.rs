//! The game's drawings, and the SVG source of each.
//!
//! To add a drawing, add a variant and give it its file in `svg`. Its place in the
//! [`Atlas`](super::Atlas) follows from the order of the variants.

use super::svg::svg;
use super::{FoodHue, Motif, Palette, Skin};
use crate::arena::{Item, Team};
use crate::custom_skin::SkinPattern;
use enum_map::Enum;
use strum::VariantArray;

/// Marks the place in the body's and the head's SVG where a skin's pattern goes.
const SKIN_PLACEHOLDER: &str = "<!--skin-->";

/// A drawing that every screen shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Art {
    Emblem,
    Glow,
    /// A soft dot, in white.
    Pellet,
    Food(FoodHue),
    Disc,
    Venom,
    Lock,
    Crown,
    Lantern,
    Ball,
    Shield,
    /// A life ring, which stands for bumpers.
    Bumper,
    /// The same, wide enough for a head to lie in.
    BumperRing,
    /// A team's shape, in white.
    TeamMark(Team),
    Item(Item),
    /// A body and a head in white, to be tinted for a custom skin.
    PlainBody,
    PlainHead,
    /// The stripes of a custom skin, in white. They lie over [`Art::PlainBody`].
    Stripes(SkinPattern),
    /// A length of body that repeats from left to right.
    Body(Skin),
    Head(Skin),
}

/// A drawing's index in the shared atlas.
impl From<Art> for usize {
    fn from(art: Art) -> usize {
        art.into_usize()
    }
}

impl Art {
    pub fn svg(self) -> String {
        match self {
            Art::Emblem => svg!("emblem").into(),
            Art::Glow => svg!("glow").into(),
            Art::Pellet => svg!("pellet").into(),
            Art::Food(hue) => svg!("food").replace("#hue", &hue.color().css()),
            Art::Disc => svg!("disc").into(),
            Art::Venom => svg!("venom").into(),
            Art::Lock => svg!("lock").into(),
            Art::Crown => svg!("crown").into(),
            Art::Lantern => svg!("lantern").into(),
            Art::Ball => svg!("ball").into(),
            Art::Shield => svg!("shield").into(),
            Art::Bumper => svg!("bumper").into(),
            Art::BumperRing => svg!("bumper-ring").into(),
            Art::TeamMark(Team::Red) => svg!("teams/triangle").into(),
            Art::TeamMark(Team::Blue) => svg!("teams/circle").into(),
            Art::TeamMark(Team::Yellow) => svg!("teams/square").into(),
            Art::TeamMark(Team::Violet) => svg!("teams/star").into(),
            Art::Item(Item::Feast) => svg!("items/feast").into(),
            Art::Item(Item::Magnet) => svg!("items/magnet").into(),
            Art::Item(Item::Haste) => svg!("items/haste").into(),
            Art::Item(Item::Ghost) => svg!("items/ghost").into(),
            Art::Item(Item::Scope) => svg!("items/scope").into(),
            Art::Item(Item::Fang) => svg!("items/fang").into(),
            Art::PlainBody => with_skin(svg!("body"), svg!("patterns/plain")),
            Art::PlainHead => with_skin(svg!("head"), svg!("patterns/plain")),
            Art::Stripes(pattern) => {
                svg!("patterns/stripes").replace(SKIN_PLACEHOLDER, stripes_svg(pattern))
            }
            Art::Body(skin) => with_skin(svg!("body"), skin.pattern()),
            Art::Head(skin) => with_skin(svg!("head"), skin.pattern()),
        }
    }
}

fn stripes_svg(pattern: SkinPattern) -> &'static str {
    match pattern {
        SkinPattern::Bands => svg!("patterns/bands"),
        SkinPattern::Chevrons => svg!("patterns/chevrons"),
        SkinPattern::Spots => svg!("patterns/spots"),
        SkinPattern::Diamonds => svg!("patterns/diamonds"),
        SkinPattern::Lines => svg!("patterns/lines"),
        SkinPattern::Hearts => svg!("patterns/hearts"),
    }
}

/// Puts a skin's pattern into a drawing, after the definitions that all patterns share.
fn with_skin(template: &str, pattern: &str) -> String {
    let pattern = [svg!("weaves"), pattern].concat();
    template.replace(SKIN_PLACEHOLDER, &pattern)
}

/// A drawing in a stage's palette. Its discriminant is its index in the stage's atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum StageArt {
    Ground,
    Rock,
    Lily,
    Fern,
    Maple,
    Lantern,
}

impl StageArt {
    pub(super) fn svg(self, palette: Palette) -> String {
        let source = match self {
            StageArt::Ground => match palette.motif {
                Motif::Waves => svg!("ground/waves"),
                Motif::Hemp => svg!("ground/hemp"),
                Motif::Rings => svg!("ground/rings"),
                Motif::Sand => svg!("ground/sand"),
                Motif::Shell => svg!("ground/shell"),
            },
            StageArt::Rock => svg!("garden/rock"),
            StageArt::Lily => svg!("garden/lily"),
            StageArt::Fern => svg!("garden/fern"),
            StageArt::Maple => svg!("garden/maple"),
            StageArt::Lantern => svg!("garden/lantern"),
        };
        recolour(source, palette)
    }
}

/// Replaces the default palette's colours, in which stage art is drawn, with a stage's own.
fn recolour(svg: &str, palette: Palette) -> String {
    let default = Palette::default();

    // Through placeholders, since a stage's ground may be the default's ink, and so on.
    svg.replace(&default.ground.css(), "@ground")
        .replace(&default.ink.css(), "@ink")
        .replace(&default.light.css(), "@light")
        .replace("@ground", &palette.ground.css())
        .replace("@ink", &palette.ink.css())
        .replace("@light", &palette.light.css())
}
