//! The files that the game's page loads.
//!
//! Their folder is named after a hash of them. So a browser may keep them for good, and never uses
//! those of another release.

use crate::assets::Art;
use crate::site::PageFiles;
use crate::text::{FontPageId, font_page_file};
use std::sync::LazyLock;

const START_SCRIPT: &[u8] = include_bytes!("../../../assets/web/start.js");
const JAVASCRIPT: &str = "text/javascript; charset=utf-8";
const HASH_DIGITS: usize = 16;
static EMBLEM: LazyLock<String> = LazyLock::new(|| Art::Emblem.svg());

/// The page's files, by their paths.
pub(super) struct PageAssets {
    files: &'static PageFiles,
    folder: String,
}

/// One file, as it is sent.
pub(super) struct PageAsset {
    pub content_type: &'static str,
    pub bytes: &'static [u8],
    pub is_gzipped: bool,
}

impl PageAssets {
    pub fn new(files: &'static PageFiles) -> PageAssets {
        let mut hasher = blake3::Hasher::new();
        for bytes in [files.module, files.bindings, START_SCRIPT] {
            hasher.update(bytes);
        }
        let hash = hasher.finalize().to_hex();
        PageAssets {
            files,
            folder: format!("/page/{}/", &hash[..HASH_DIGITS]),
        }
    }

    /// With a slash at each end.
    pub fn folder(&self) -> &str {
        &self.folder
    }

    pub fn find(&self, path: &str) -> Option<PageAsset> {
        Some(match path.strip_prefix(&self.folder)? {
            "toguro.wasm" => PageAsset::gzipped("application/wasm", self.files.module),
            "bindings.js" => PageAsset::gzipped(JAVASCRIPT, self.files.bindings),
            "start.js" => PageAsset::plain(JAVASCRIPT, START_SCRIPT),
            "emblem.svg" => PageAsset::plain("image/svg+xml", EMBLEM.as_bytes()),
            name => {
                let bytes = font_page_file(FontPageId::of_file_name(name)?)?;
                PageAsset::plain("application/octet-stream", bytes)
            }
        })
    }
}

impl PageAsset {
    fn plain(content_type: &'static str, bytes: &'static [u8]) -> PageAsset {
        PageAsset {
            content_type,
            bytes,
            is_gzipped: false,
        }
    }

    fn gzipped(content_type: &'static str, bytes: &'static [u8]) -> PageAsset {
        PageAsset {
            is_gzipped: true,
            ..PageAsset::plain(content_type, bytes)
        }
    }
}
