//! Files that are symbolic links.

use super::*;
use std::os::unix::fs::{PermissionsExt, symlink};

/// A folder in which each file is a relative link to an absolute link to the file in `targets`.
fn links_to(targets: &TempDir) -> TempDir {
    let links = TempDir::new().unwrap();
    fs::create_dir(links.path().join("between")).unwrap();
    for name in FILE_NAMES {
        let between = Path::new("between").join(name);
        symlink(targets.path().join(name), links.path().join(&between)).unwrap();
        symlink(between, links.path().join(name)).unwrap();
    }
    links
}

/// Saves through links to `targets`, and asserts that the links stay and the targets change.
fn save_through_links(targets: &TempDir) {
    let links = links_to(targets);

    save_everything(&start_saving_in(links.path()).store);

    for name in FILE_NAMES {
        assert!(links.path().join(name).is_symlink(), "{name}");
    }
    assert_everything_is_saved(targets.path());
}

#[test]
fn the_target_of_a_link_is_locked_and_updated_and_keeps_its_permissions() {
    let targets = TempDir::new().unwrap();
    write_first_versions(&targets);
    let ranking = targets.path().join("ranking.json");
    fs::set_permissions(&ranking, fs::Permissions::from_mode(0o640)).unwrap();

    save_through_links(&targets);

    let mode = fs::metadata(ranking).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o640);
    assert!(targets.path().join("ranking.lock").exists());
}

#[test]
fn the_target_of_a_dangling_link_is_made() {
    save_through_links(&TempDir::new().unwrap());
}

#[test]
fn a_damaged_target_is_set_aside_where_it_lies() {
    let targets = TempDir::new().unwrap();
    write_file(&targets, "ranking.json", "{");

    save_through_links(&targets);

    assert_eq!(read_file(&targets, "ranking.json.unreadable-1"), "{");
}

#[test]
fn a_link_to_itself_stays() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("ranking.json");
    symlink("ranking.json", &path).unwrap();

    let outcome = file::update(&path, |_| Ok(String::new()));

    assert!(
        matches!(outcome, Err(StoreError::CannotSave { .. })),
        "{outcome:?}"
    );
    assert!(path.is_symlink());
}
