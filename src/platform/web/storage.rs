//! The browser's local storage, which belongs to one address and port.

use super::dom::window;
use crate::store::TextStorage;
use std::collections::BTreeMap;
use std::io;
use web_sys::Storage;

/// The texts that the page keeps. A browser may allow it none.
pub struct PageStorage;

impl PageStorage {
    /// Each text whose name starts with `prefix`.
    pub fn all_under(&self, prefix: &str) -> BTreeMap<String, String> {
        let Some(storage) = local_storage() else {
            return BTreeMap::new();
        };
        let names =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        let wanted = names.filter(|name| name.starts_with(prefix));
        wanted
            .filter_map(|name| Some((name.clone(), self.get(&name)?)))
            .collect()
    }
}

impl TextStorage for PageStorage {
    fn get(&self, name: &str) -> Option<String> {
        local_storage()?.get_item(name).ok()?
    }

    fn set(&self, name: &str, text: &str) -> io::Result<()> {
        let stored = local_storage().and_then(|storage| storage.set_item(name, text).ok());
        stored.ok_or_else(|| io::Error::other("the browser's storage is full or turned off"))
    }
}

fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}
