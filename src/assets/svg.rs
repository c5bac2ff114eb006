//! How a drawing gets into the executable.

/// Embeds `assets/art/NAME.svg`.
macro_rules! svg {
    ($name:literal) => {
        include_str!(concat!("../../assets/art/", $name, ".svg"))
    };
}
pub(super) use svg;
