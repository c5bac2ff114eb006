//! The secret by which a game knows a player who comes back.

use super::json_file::JsonFile;
use super::{Folders, StoreError, file, json_file};
use serde::{Deserialize, Serialize};
use std::path::Path;

/// The contents of `identity.json`.
#[derive(Default, Serialize, Deserialize)]
struct SavedIdentity {
    secret: String,
}

impl JsonFile for SavedIdentity {
    const NAME: &str = "identity.json";
}

impl Folders {
    /// The text of the secret, which is made and saved the first time. It waits for the disk.
    ///
    /// Where nothing can be saved, the secret is new each time, and the player is not known again.
    pub fn player_secret(&self) -> String {
        if let Ok(SavedIdentity { secret }) = self.read()
            && !secret.trim().is_empty()
        {
            return secret;
        }

        let mut secret = format!(
            "{:032x}{:032x}",
            rand::random::<u128>(),
            rand::random::<u128>()
        );
        if let Err(error) = create(&self.path_of::<SavedIdentity>(), &mut secret) {
            log::warn!("{error}");
        }
        secret
    }
}

/// Saves `secret`, or replaces it with the one that another copy of the game has just saved.
fn create(path: &Path, secret: &mut String) -> Result<(), StoreError> {
    let mut agree = |saved: &mut SavedIdentity| {
        if saved.secret.trim().is_empty() {
            saved.secret.clone_from(secret);
        } else {
            secret.clone_from(&saved.secret);
        }
    };
    let outcome = file::update_unannounced(path, |text| json_file::edit(path, text, &mut agree));
    hide_from_other_users(path);
    outcome
}

#[cfg(unix)]
fn hide_from_other_users(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    // Some file systems have no permissions, and there the folder's must do.
    let _ = std::fs::set_permissions(path, PermissionsExt::from_mode(0o600));
}

/// On Windows a user's folders are private already.
#[cfg(not(unix))]
fn hide_from_other_users(_: &Path) {}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;
    use tempfile::TempDir;

    fn folders() -> (TempDir, Folders) {
        let folder = TempDir::new().unwrap();
        let folders = Folders::new(Some(folder.path())).unwrap();
        (folder, folders)
    }

    #[test]
    fn a_folder_keeps_its_secret_and_another_has_another() {
        let (_kept, first) = folders();
        let (_kept, second) = folders();
        assert_eq!(first.player_secret(), first.player_secret());
        assert_ne!(first.player_secret(), second.player_secret());
    }

    #[test]
    fn copies_that_start_together_get_one_secret() {
        let (_kept, folders) = folders();
        let secrets = std::thread::scope(|scope| {
            let copies = [(); 4].map(|()| scope.spawn(|| folders.player_secret()));
            copies.map(|copy| copy.join().unwrap())
        });
        assert!(secrets.iter().all(|secret| *secret == secrets[0]));
    }

    #[test]
    fn version_1_opens() {
        let (_kept, folders) = folders();
        let fixture = include_str!("../../tests/fixtures/identity-1.json");
        fs::write(folders.path_of::<SavedIdentity>(), fixture).unwrap();
        assert_eq!(folders.player_secret(), "0123456789abcdef".repeat(4));
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
        let (kept, folders) = folders();
        fs::write(folders.path_of::<SavedIdentity>(), "{").unwrap();
        assert_eq!(folders.player_secret(), folders.player_secret());
        assert!(kept.path().join("identity.json.unreadable-1").exists());

        let newer = r#"{"version": 2}"#;
        fs::write(folders.path_of::<SavedIdentity>(), newer).unwrap();
        assert!(!folders.player_secret().is_empty());
        assert_eq!(
            fs::read_to_string(folders.path_of::<SavedIdentity>()).unwrap(),
            newer
        );
    }

    #[cfg(unix)]
    #[test]
    fn only_its_owner_can_read_the_file() {
        use std::os::unix::fs::PermissionsExt;
        let (_kept, folders) = folders();
        folders.player_secret();
        let permissions = fs::metadata(folders.path_of::<SavedIdentity>())
            .unwrap()
            .permissions();
        assert_eq!(permissions.mode() & 0o777, 0o600);
    }
}
