//! This program as it runs in a browser, which `build.rs` embeds.

/// What a build for the web has made. Both files are gzipped, since browsers take nothing tighter
/// over plain HTTP.
pub struct PageFiles {
    /// The WebAssembly module.
    pub module: &'static [u8],
    /// The script through which the module calls the browser.
    pub bindings: &'static [u8],
}

impl PageFiles {
    /// `None` in an executable that was built without the page.
    pub const BUILT_IN: Option<&PageFiles> = include!(concat!(env!("OUT_DIR"), "/page_files.rs"));

    /// For tests, which serve a page without running it.
    #[cfg(test)]
    pub const MADE_UP: &PageFiles = &PageFiles {
        module: b"module",
        bindings: b"bindings",
    };
}
