//! Only a host keeps results, and a web page never hosts.

use super::SavedSeries;
use crate::store::{Folders, StoreError};

impl Folders {
    pub(in crate::store) fn add_series(&self, _: &[SavedSeries]) -> Result<(), StoreError> {
        Ok(())
    }
}
