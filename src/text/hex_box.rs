//! The box that stands for a character that no font has. It shows the code point in hexadecimal,
//! in two rows, so that different names never look alike.
//!
//! The digits are too small for outlines. They are patterns of *dots*, and a dot is a whole number
//! of pixels wide, so that they stay sharp.

use super::bitmap::GlyphBitmap;
use glam::{USizeVec2, ivec2, usizevec2};

/// The digits 0 to F, row by row, with one column between two digits.
type DigitPatterns = &'static [&'static str];

const DIGITS: DigitPatterns = &[
    ".##. ..#. .##. ###. #..# #### .##. #### .##. .##. .##. ###. .### ###. #### ####",
    "#..# .##. #..# ...# #..# #... #... ...# #..# #..# #..# #..# #... #..# #... #...",
    "#..# ..#. ...# ...# #..# ###. #... ...# #..# #..# #..# #..# #... #..# #... #...",
    "#..# ..#. ..#. .##. #### ...# ###. ..#. .##. .### #### ###. #... #..# ###. ###.",
    "#..# ..#. .#.. ...# ...# ...# #..# ..#. #..# ...# #..# #..# #... #..# #... #...",
    "#..# ..#. #... ...# ...# #..# #..# .#.. #..# ...# #..# #..# #... #..# #... #...",
    ".##. .### #### ###. ...# .##. .##. .#.. .##. .##. #..# ###. .### ###. #### #...",
];
/// For lines that are too low for two rows of [`DIGITS`].
const SMALL_DIGITS: DigitPatterns = &[
    "### .#. ### ### #.# ### ### ### ### ### .#. ##. .## ##. ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #.# #.# #.. #.# #.. #..",
    "#.# .#. ### .## ### ### ### ..# ### ### ### ##. #.. #.# ##. ##.",
    "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# #.# #.# #.. #.# #.. #..",
    "### ### ### ### ..# ### ### .#. ### ### #.# ##. .## ##. ### #..",
];
const DIGIT_COUNT: usize = 16;
const ROWS: usize = 2;
/// The least font size, in dots, whose line has room for a box of [`DIGITS`].
const MIN_EM_DOTS: f32 = 14.0;
/// From the box's edge to its digits: the frame and a gap.
const INSET_DOTS: usize = 2;
/// The space on each side of the box.
const SIDE_BEARING_DOTS: usize = 1;
/// How far above the baseline the middle of the box is, which is the middle of the line.
const CENTRE_HEIGHT_EMS: f32 = 0.37;
/// The frame is fainter than the digits, so that they stand out.
const FRAME_COVERAGE: u8 = 130;

/// The box for one character at one font size.
pub struct HexBox {
    code_point: u32,
    em_pixels: f32,
    patterns: DigitPatterns,
    dot_pixels: usize,
}

impl HexBox {
    pub fn new(character: char, em_pixels: f32) -> HexBox {
        let dot_pixels = (em_pixels / MIN_EM_DOTS) as usize;
        HexBox {
            code_point: u32::from(character),
            em_pixels,
            patterns: if dot_pixels == 0 {
                SMALL_DIGITS
            } else {
                DIGITS
            },
            dot_pixels: dot_pixels.max(1),
        }
    }

    /// How far the pen moves after it, in pixels.
    pub fn advance(&self) -> f32 {
        ((self.size_dots().x + 2 * SIDE_BEARING_DOTS) * self.dot_pixels) as f32
    }

    pub fn bitmap(&self) -> GlyphBitmap {
        let size = self.size_dots() * self.dot_pixels;
        let mut coverage = Vec::with_capacity(size.element_product());
        for y in 0..size.y {
            for x in 0..size.x {
                coverage.push(self.coverage(usizevec2(x, y) / self.dot_pixels));
            }
        }

        let left = SIDE_BEARING_DOTS * self.dot_pixels;
        let ascent = CENTRE_HEIGHT_EMS * self.em_pixels + size.y as f32 / 2.0;
        GlyphBitmap {
            corner: ivec2(left as i32, -ascent.round() as i32),
            width: size.x,
            coverage,
            colors: Vec::new(),
        }
    }

    /// How many digits a row has.
    fn columns(&self) -> usize {
        if self.code_point > 0xffff { 3 } else { 2 }
    }

    /// The size of one digit, with the gaps to its right and below it.
    fn cell_dots(&self) -> USizeVec2 {
        let width = self.patterns[0].len().div_ceil(DIGIT_COUNT);
        usizevec2(width, self.patterns.len() + 1)
    }

    fn size_dots(&self) -> USizeVec2 {
        // The last cells need no gap of their own.
        let digits = self.cell_dots() * usizevec2(self.columns(), ROWS) - 1;
        digits + 2 * INSET_DOTS
    }

    /// The coverage of the dot at this position in the box.
    fn coverage(&self, dot: USizeVec2) -> u8 {
        let to_far_edges = self.size_dots() - 1 - dot;
        let to_edge = dot.min(to_far_edges).min_element();
        if to_edge == 0 {
            FRAME_COVERAGE
        } else if to_edge >= INSET_DOTS && self.is_in_digit(dot - INSET_DOTS) {
            u8::MAX
        } else {
            0
        }
    }

    /// Whether a digit has a dot at this position, counted from the first digit's corner.
    fn is_in_digit(&self, dot: USizeVec2) -> bool {
        let cell_size = self.cell_dots();
        let cell = dot / cell_size;
        let in_cell = dot % cell_size;

        let later_digits = ROWS * self.columns() - 1 - (cell.y * self.columns() + cell.x);
        let digit = (self.code_point >> (4 * later_digits)) as usize % DIGIT_COUNT;
        let Some(row) = self.patterns.get(in_cell.y) else {
            return false;
        };
        row.as_bytes().get(digit * cell_size.x + in_cell.x) == Some(&b'#')
    }
}
