//! A TrueType font of one glyph, made in memory.
//!
//! fontdue draws only from a font that it has loaded, and loading outlines every glyph. So an
//! outline from a system font, which may have 65,000 of them, is handed over in a font of its own.

use glam::{I16Vec2, Vec2, vec2};
use resvg::tiny_skia::{Path, PathSegment, Point};

pub const UNITS_PER_EM: u16 = 2048;
/// How many quadratic curves stand for a cubic one, which TrueType cannot hold.
const QUADRATICS_PER_CUBIC: u8 = 4;

/// A table of a font file, with its tag.
pub type FontTable = ([u8; 4], Vec<u8>);

/// A point of a TrueType contour: on the curve, or the control point of a quadratic.
struct ContourPoint {
    at: I16Vec2,
    is_on_curve: bool,
}

/// A font file whose glyph 0 is `path`, which is in ems with y pointing up.
pub fn one_glyph_font(path: &Path) -> Vec<u8> {
    font_file(outline_tables(&[path]))
}

/// The tables that a font of these glyphs cannot do without.
pub fn outline_tables(glyphs: &[&Path]) -> Vec<FontTable> {
    let mut outlines = Vec::new();
    let mut offsets = 0_u32.to_be_bytes().to_vec();
    for path in glyphs {
        outlines.extend(simple_glyph(path));
        offsets.extend((outlines.len() as u32).to_be_bytes());
    }
    let count = glyphs.len() as u16;

    // Only the fields that are read are filled in, each by its place among 16-bit words.
    let mut header = [0; 27];
    header[9] = UNITS_PER_EM;
    header[25] = 1; // The offsets have 32 bits.
    let mut horizontal_header = [0; 18];
    horizontal_header[17] = count;
    let profile = [0, 0x5000, count];

    vec![
        (*b"glyf", outlines),
        (*b"head", big_endian(&header)),
        (*b"hhea", big_endian(&horizontal_header)),
        (*b"loca", offsets),
        (*b"maxp", big_endian(&profile)),
    ]
}

/// Puts tables behind their directory. There are no checksums, since nothing here reads them.
pub fn font_file(mut tables: Vec<FontTable>) -> Vec<u8> {
    const RECORD_BYTES: usize = 16;
    tables.sort_by_key(|&(tag, _)| tag);

    let mut file = big_endian(&[1, 0, tables.len() as u16, 0, 0, 0]);
    let mut offset = file.len() + RECORD_BYTES * tables.len();
    for (tag, table) in &tables {
        file.extend(tag);
        for field in [0, offset, table.len()] {
            file.extend((field as u32).to_be_bytes());
        }
        offset += table.len();
    }
    for (_, table) in tables {
        file.extend(table);
    }
    file
}

pub fn big_endian(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_be_bytes()).collect()
}

/// A path as an entry of the `glyf` table.
fn simple_glyph(path: &Path) -> Vec<u8> {
    let contours = contours(path);
    let points = || contours.iter().flatten();

    // The number of contours, a bounding box that is not read, and where each contour ends.
    let mut words = vec![contours.len() as u16, 0, 0, 0, 0];
    let mut point_count = 0;
    for contour in &contours {
        point_count += contour.len();
        words.push((point_count - 1) as u16);
    }
    let instruction_count = 0;
    words.push(instruction_count);

    let mut glyph = big_endian(&words);
    glyph.extend(points().map(|point| u8::from(point.is_on_curve)));
    for axis in 0..2 {
        let mut previous = 0;
        for point in points() {
            glyph.extend(point.at[axis].wrapping_sub(previous).to_be_bytes());
            previous = point.at[axis];
        }
    }
    glyph
}

fn contours(path: &Path) -> Vec<Vec<ContourPoint>> {
    let mut contours: Vec<Vec<ContourPoint>> = Vec::new();
    let mut pen = Vec2::ZERO;
    for segment in path.segments() {
        if let PathSegment::MoveTo(_) = segment {
            contours.push(Vec::new());
        }
        let Some(contour) = contours.last_mut() else {
            continue;
        };
        let end = match segment {
            PathSegment::MoveTo(end) | PathSegment::LineTo(end) => end,
            PathSegment::QuadTo(control, end) => {
                contour.push(contour_point(to_vec2(control), false));
                end
            }
            PathSegment::CubicTo(first, second, end) => {
                let cubic = [pen, to_vec2(first), to_vec2(second), to_vec2(end)];
                contour.extend(quadratic_controls(cubic).map(|at| contour_point(at, false)));
                end
            }
            PathSegment::Close => continue,
        };
        pen = to_vec2(end);
        contour.push(contour_point(pen, true));
    }
    contours
}

/// The control points of the quadratics along a cubic. TrueType joins two of them halfway.
fn quadratic_controls([start, first, second, end]: [Vec2; 4]) -> impl Iterator<Item = Vec2> {
    let at = move |t: f32| {
        let middle = first.lerp(second, t);
        let near = start.lerp(first, t).lerp(middle, t);
        let far = middle.lerp(second.lerp(end, t), t);
        near.lerp(far, t)
    };
    let step = 1.0 / f32::from(QUADRATICS_PER_CUBIC);
    (0..QUADRATICS_PER_CUBIC).map(move |index| {
        let t = step * f32::from(index);
        // This makes the quadratic pass through the middle of its piece.
        2.0 * at(t + step / 2.0) - at(t).midpoint(at(t + step))
    })
}

fn contour_point(ems: Vec2, is_on_curve: bool) -> ContourPoint {
    let at = (ems * f32::from(UNITS_PER_EM)).round().as_i16vec2();
    ContourPoint { at, is_on_curve }
}

fn to_vec2(point: Point) -> Vec2 {
    vec2(point.x, point.y)
}
