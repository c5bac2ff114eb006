//! SVG drawings to sheets of pixels, at the display's scale.

use super::{Motif, Palette};
use crate::arena::Item;
use crate::draw::{Color, Image, Rect, ShelfPacker};
use glam::{UVec2, Vec2, uvec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

/// Art is drawn for one pixel a point, and is sharp enough beyond this many.
const LARGEST_SCALE: f32 = 3.0;
const SHEET_WIDTH: f32 = 1100.0;

macro_rules! svg {
    ($name:expr) => {
        include_str!(concat!("../../assets/art/", $name, ".svg"))
    };
}

macro_rules! skins {
    ($($id:literal $color:literal),*) => { [$((svg!(concat!("skins/", $id)), Color::hex($color))),*] };
}

/// Each pattern, with the colour of its glow. The last is the boss's, and cannot be chosen.
const SKINS: [(&str, Color); 15] = skins!(
    "kohaku" 0xff7a59, "ogon" 0xffcf5a, "asagi" 0x7fc4ea, "showa" 0xff5a4a, "sakura" 0xffa3c4, "seigaiha" 0x5aa9ff,
    "yagasuri" 0xc08bff, "ichimatsu" 0x4fe0a8, "uroko" 0xffd98a, "tora" 0xffa53a, "shippo" 0x5fe6e0, "amanogawa" 0x9fa8ff,
    "take" 0xa8e063, "shibori" 0xff7fa8, "orochi" 0xff4a3a
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skin(u8);

impl Skin {
    pub const CHOICES: u8 = SKINS.len() as u8 - 1;
    pub const BOSS: Skin = Skin(Skin::CHOICES);

    /// Any number is some skin.
    pub fn numbered(number: u8) -> Skin {
        Skin(number % Skin::CHOICES)
    }

    pub fn glow(self) -> Color {
        SKINS[usize::from(self.0)].1
    }
}

/// A drawing that every screen shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Art {
    Emblem,
    Glow,
    Pellet,
    Disc,
    Venom,
    Lock,
    Crown,
    Item(Item),
    /// A length of body that repeats from left to right.
    Body(Skin),
    Head(Skin),
}

const SHARED: [&str; 13] = [
    svg!("emblem"),
    svg!("glow"),
    svg!("pellet"),
    svg!("disc"),
    svg!("venom"),
    svg!("lock"),
    svg!("crown"),
    svg!("items/feast"),
    svg!("items/magnet"),
    svg!("items/haste"),
    svg!("items/ghost"),
    svg!("items/scope"),
    svg!("items/fang"),
];

/// Its place on the shared sheet.
impl From<Art> for usize {
    fn from(art: Art) -> usize {
        match art {
            Art::Emblem => 0,
            Art::Glow => 1,
            Art::Pellet => 2,
            Art::Disc => 3,
            Art::Venom => 4,
            Art::Lock => 5,
            Art::Crown => 6,
            Art::Item(item) => 7 + item as usize,
            Art::Body(skin) => SHARED.len() + usize::from(skin.0),
            Art::Head(skin) => SHARED.len() + SKINS.len() + usize::from(skin.0),
        }
    }
}

/// A drawing in a stage's palette. Its number is its place on the stage's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageArt {
    Ground,
    Rock,
    Lily,
    Fern,
    Maple,
    Lantern,
}

/// Drawings packed for one texture.
pub struct Atlas {
    pub size: UVec2,
    /// Each drawing's place and pixels, to be uploaded a few at a time.
    pub pieces: Vec<(UVec2, Image)>,
}

impl Atlas {
    /// `proceed` is told how far the work is, and stops it by answering false.
    pub fn shared(scale: f32, proceed: impl FnMut(f32) -> bool) -> Option<Atlas> {
        let dressed = |template: &str| {
            SKINS.map(|(skin, _)| template.replace("<!--skin-->", &[svg!("weaves"), skin].concat()))
        };
        let drawings = SHARED
            .map(String::from)
            .into_iter()
            .chain(dressed(svg!("body")))
            .chain(dressed(svg!("head")));
        Atlas::render(&drawings.collect::<Vec<_>>(), scale, proceed)
    }

    pub fn of_stage(
        palette: Palette,
        scale: f32,
        proceed: impl FnMut(f32) -> bool,
    ) -> Option<Atlas> {
        let ground = match palette.motif {
            Motif::Waves => svg!("ground/waves"),
            Motif::Hemp => svg!("ground/hemp"),
            Motif::Rings => svg!("ground/rings"),
            Motif::Sand => svg!("ground/sand"),
            Motif::Shell => svg!("ground/shell"),
        };
        // The drawings use the default palette's colours, which stand for the stage's.
        let usual = Palette::default();
        let swaps = [
            (usual.ground, palette.ground),
            (usual.ink, palette.ink),
            (usual.light, palette.light),
        ];
        let recolour = |svg: &str| {
            let marked = swaps
                .iter()
                .enumerate()
                .fold(svg.to_owned(), |svg, (mark, (from, _))| {
                    svg.replace(&from.css(), &format!("@{mark}"))
                });
            swaps
                .iter()
                .enumerate()
                .fold(marked, |svg, (mark, (_, to))| {
                    svg.replace(&format!("@{mark}"), &to.css())
                })
        };
        Atlas::render(
            &[
                ground,
                svg!("garden/rock"),
                svg!("garden/lily"),
                svg!("garden/fern"),
                svg!("garden/maple"),
                svg!("garden/lantern"),
            ]
            .map(recolour),
            scale,
            proceed,
        )
    }

    fn render(
        drawings: &[String],
        scale: f32,
        mut proceed: impl FnMut(f32) -> bool,
    ) -> Option<Atlas> {
        let scale = scale.clamp(0.5, LARGEST_SCALE);
        let width = (SHEET_WIDTH * scale) as u32;
        let (mut shelves, mut pieces) = (ShelfPacker::new(uvec2(width, u32::MAX)), Vec::new());
        for drawing in drawings {
            let image = rasterise(drawing, scale)?;
            pieces.push((shelves.place(image.size)?, image));
            if !proceed(pieces.len() as f32 / drawings.len() as f32) {
                return None;
            }
        }
        Some(Atlas {
            size: uvec2(width, shelves.used_height()),
            pieces,
        })
    }

    /// Half a pixel inside each drawing's edge, so that one which repeats shows no seam.
    pub fn areas(&self) -> impl Iterator<Item = Rect> {
        self.pieces
            .iter()
            .map(|(at, image)| Rect::at(at.as_vec2(), image.size.as_vec2()).inset(0.5))
    }
}

/// The window's icon.
pub fn icon() -> Option<Image> {
    rasterise(svg!("emblem"), 0.5)
}

fn rasterise(svg: &str, scale: f32) -> Option<Image> {
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default()).ok()?;
    let drawn = Vec2::new(tree.size().width(), tree.size().height());
    let size = (drawn * scale).round().as_uvec2();
    let (mut pixmap, stretch) = (Pixmap::new(size.x, size.y)?, size.as_vec2() / drawn);
    resvg::render(
        &tree,
        Transform::from_scale(stretch.x, stretch.y),
        &mut pixmap.as_mut(),
    );
    Some(Image {
        size,
        pixels: pixmap.take_demultiplied(),
    })
}
