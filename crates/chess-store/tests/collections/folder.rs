use std::fs;

use chess_store::{
    DataFolder,
    collections::{CollectionError, CollectionFolder, ImportStop},
};

use crate::{exported, filled, import, numbered};

fn names(collections: &CollectionFolder) -> Vec<String> {
    collections.list().unwrap().into_iter().map(|it| it.name).collect()
}

#[test]
fn collections_are_made_renamed_deleted_and_restored() {
    let root = tempfile::tempdir().unwrap();
    let collections = CollectionFolder::of(&DataFolder::new(root.path().to_owned()));
    assert!(names(&collections).is_empty());
    filled(collections.create(" Клуб 2.0 ").unwrap(), &numbered(0..3));
    collections.create("Other").unwrap();
    assert!(matches!(collections.create("клуб 2.0"), Err(CollectionError::NameTaken)));
    assert!(matches!(collections.rename("Other", "Клуб 2.0"), Err(CollectionError::NameTaken)));
    collections.rename("Клуб 2.0", "КЛУБ 2.0").unwrap();
    assert_eq!(names(&collections), ["Other", "КЛУБ 2.0"]);

    let deleted = collections.delete("КЛУБ 2.0").unwrap();
    assert!(matches!(collections.open("КЛУБ 2.0"), Err(CollectionError::Missing)));
    collections.rename("Other", "КЛУБ 2.0").unwrap();
    assert_eq!(collections.restore(&deleted).unwrap(), "КЛУБ 2.0 2");
    assert_eq!(exported(&collections.open("КЛУБ 2.0 2").unwrap()), numbered(0..3));
}

#[test]
fn a_name_cannot_leave_the_folder() {
    let root = tempfile::tempdir().unwrap();
    let collections = CollectionFolder::of(&DataFolder::new(root.path().to_owned()));
    for name in
        ["", " ", "../up", "/root", "a\\b", "what?", "a\nb", ".hidden", "con", "Com1.x", &"я".repeat(81)]
    {
        assert!(matches!(collections.create(name), Err(CollectionError::BadName)), "{name}");
        collections.create(&collections.free_name(name)).unwrap();
    }
    assert!(matches!(collections.delete("../up"), Err(CollectionError::BadName)));
}

#[test]
fn a_damaged_collection_is_listed_and_can_be_deleted() {
    let root = tempfile::tempdir().unwrap();
    let folder = DataFolder::new(root.path().to_owned());
    fs::create_dir(folder.collections()).unwrap();
    fs::write(folder.collections().join("Bad.turadb"), "words").unwrap();
    let collections = CollectionFolder::of(&folder);
    assert!(matches!(collections.list().unwrap()[0].games, Err(CollectionError::NotACollection)));
    collections.delete("Bad").unwrap();
    assert!(names(&collections).is_empty());
}

#[test]
#[cfg(unix)]
fn nothing_is_written_to_a_collection_that_another_copy_has_deleted() {
    let root = tempfile::tempdir().unwrap();
    let collections = CollectionFolder::of(&DataFolder::new(root.path().to_owned()));
    let open = collections.create("Club").unwrap();
    collections.delete("Club").unwrap();
    assert!(matches!(
        import(&open, &numbered(0..1)).stop,
        Some(ImportStop::Collection(CollectionError::Missing))
    ));
}
