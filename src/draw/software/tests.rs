use super::*;
use crate::draw::{Blend, Color, Rect, Texture, Textures};
use crate::test_support::repeatable_config;
use glam::{uvec2, vec2};
use proptest::prelude::*;

const HALF_RED: Color = Color([200, 0, 0, 128]);

fn black_list() -> DrawList {
    let mut list = DrawList {
        background: Color::BLACK,
        ..DrawList::default()
    };
    list.begin(1.0);
    list
}

/// The red channel of each pixel.
fn reds(renderer: &mut SoftwareRenderer, list: &DrawList, size: UVec2) -> Vec<u8> {
    let image = renderer.render(list, size).to_image();
    let reds = image.pixels.iter().step_by(Image::BYTES_PER_PIXEL);
    reds.copied().collect()
}

/// A renderer that has a texture of one row, in these shades of red.
fn with_red_texture(shades: &[u8]) -> (SoftwareRenderer, Texture) {
    with_red_rows(shades, 1)
}

fn with_red_rows(shades: &[u8], rows: u32) -> (SoftwareRenderer, Texture) {
    let textures = Textures::default();
    let size = uvec2(shades.len() as u32 / rows, rows);
    let texture = textures.create(size);
    let pixels = shades.iter().flat_map(|&red| [red, 0, 0, 255]).collect();
    texture.paint(UVec2::ZERO, Image { size, pixels });

    let mut renderer = SoftwareRenderer::new(1);
    renderer.change_textures(textures.take_changes());
    (renderer, texture)
}

#[test]
fn the_two_halves_of_a_translucent_square_fill_each_pixel_once() {
    let mut list = black_list();
    list.fill(Rect::at(vec2(1.0, 0.0), vec2(3.0, 3.0)), HALF_RED);

    let reds = reds(&mut SoftwareRenderer::new(1), &list, uvec2(5, 3));
    assert_eq!(reds, [0, 101, 101, 101, 0].repeat(3));
}

#[test]
fn a_layer_is_stretched_over_its_own_area_and_added() {
    let area = Rect::at(vec2(1.0, 0.0), vec2(4.0, 1.0));
    let mut list = black_list();
    list.background = Color::hex(0x0a0000);
    list.blend = Blend::Add;
    list.layer(area, 0.5, |layer| {
        layer.fill(
            Rect::at(vec2(3.0, 0.0), vec2(2.0, 2.0)),
            Color::hex(0xc80000),
        );
    });

    let reds = reds(&mut SoftwareRenderer::new(1), &list, uvec2(6, 1));
    assert_eq!(reds, [10, 10, 60, 160, 210, 10]);
}

#[test]
fn a_sprite_is_tinted_clipped_and_added() {
    let (mut renderer, texture) = with_red_texture(&[40, 80, 200]);
    let whole = Rect::at(Vec2::ZERO, vec2(3.0, 1.0));
    let mut list = black_list();
    list.sprite(texture.sprite(whole), whole, Color::WHITE);
    list.blend = Blend::Add;
    list.clip = Some(whole.right_part(2.0));
    list.sprite(texture.sprite(whole), whole, Color::hex(0x800000));

    assert_eq!(reds(&mut renderer, &list, uvec2(3, 1)), [40, 120, 255]);
}

#[test]
fn a_stretched_sprite_is_smooth_between_its_texels_and_flat_beyond_them() {
    let (mut renderer, texture) = with_red_texture(&[0, 200]);
    let sprite = texture.sprite(Rect::at(Vec2::ZERO, vec2(2.0, 1.0)));
    let mut list = black_list();
    list.sprite(sprite, Rect::at(Vec2::ZERO, vec2(4.0, 1.0)), Color::WHITE);

    assert_eq!(reds(&mut renderer, &list, uvec2(4, 1)), [0, 50, 150, 200]);
}

#[test]
fn a_gradient_is_taken_at_the_centres_of_pixels() {
    let red = Color::hex(0xc80000);
    let mut list = black_list();
    let area = Rect::at(Vec2::ZERO, vec2(5.0, 1.0));
    list.gradient(area, [Color::BLACK, red, red, Color::BLACK]);

    let reds = reds(&mut SoftwareRenderer::new(1), &list, uvec2(5, 1));
    assert_eq!(reds, [20, 60, 100, 140, 180]);
}

#[test]
fn a_triangle_with_a_corner_that_is_not_a_number_is_left_out() {
    let mut list = black_list();
    let rows = [[Vec2::NAN, vec2(3.0, 0.0)], [Vec2::NAN, vec2(3.0, 3.0)]];
    list.flat(rows.map(|row| row.map(|at| Vertex::plain(at, Color::WHITE))));

    let reds = reds(&mut SoftwareRenderer::new(1), &list, uvec2(3, 3));
    assert_eq!(reds, [0; 9]);
}

proptest! {
    #![proptest_config(repeatable_config(200))]

    #[test]
    fn triangles_around_a_point_fill_each_pixel_once_in_every_band(
        halves in (0..20_u16, 0..300_u16),
        nudge in prop_oneof![Just(0.0), 0.0..1.0_f32],
        reach in 400.0..5000.0_f32,
        sides in 3..40_u16,
    ) {
        let centre = vec2(halves.0.into(), halves.1.into()) / 2.0 + nudge;
        let mut list = black_list();
        list.flat((0..=sides).map(|side| {
            let angle = f32::from(side % sides) / f32::from(sides) * std::f32::consts::TAU;
            [centre, centre + Vec2::from_angle(angle) * reach].map(|at| Vertex::plain(at, HALF_RED))
        }));

        let reds = reds(&mut SoftwareRenderer::new(3), &list, uvec2(11, 150));
        prop_assert!(reds.iter().all(|&red| red == 101));
    }

    #[test]
    fn no_corner_draws_outside_the_clip_rectangle(
        numbers in prop::array::uniform16(prop_oneof![proptest::num::f32::ANY, -9.0..20.0_f32]),
    ) {
        let (mut renderer, texture) = with_red_texture(&[255, 255]);
        let corners: [Vertex; 4] = std::array::from_fn(|index| Vertex {
            at: Vec2::from_slice(&numbers[4 * index..]),
            uv: Vec2::from_slice(&numbers[4 * index + 2..]),
            color: Color([255, 0, 0, 255 - index as u8]),
        });
        let mut list = black_list();
        list.clip = Some(Rect::at(Vec2::ZERO, vec2(3.0, 9.0)));
        list.strip(Some(texture.id()), corners.as_chunks::<2>().0.iter().copied());

        let reds = reds(&mut renderer, &list, uvec2(9, 9));
        prop_assert!(reds.chunks(9).all(|row| row[3..] == [0; 6]));
    }
}

#[test]
fn a_stretched_sprite_looks_the_same_by_the_shortcut_as_it_does_upside_down_without() {
    const SIDE: f32 = 64.0;
    const MARGIN: f32 = 3.0;
    let shades: Vec<u8> = (0..16u8).map(|index| index.wrapping_mul(97)).collect();
    let (mut renderer, texture) = with_red_rows(&shades, 4);
    let upright = texture.sprite(Rect::at(Vec2::ZERO, Vec2::splat(4.0)));
    let mut turned = upright;
    mem::swap(&mut turned.area.min, &mut turned.area.max);

    let [by_shortcut, mut by_fragments] = [upright, turned].map(|sprite| {
        let mut list = black_list();
        list.blend = Blend::Add;
        let area = Rect::at(Vec2::splat(MARGIN), Vec2::splat(SIDE));
        list.sprite(sprite, area, Color::WHITE);
        reds(
            &mut renderer,
            &list,
            UVec2::splat((SIDE + 2.0 * MARGIN) as u32),
        )
    });

    by_fragments.reverse();
    assert_eq!(by_shortcut, by_fragments);
}
