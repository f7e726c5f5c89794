use std::fs;

use chess_store::{
    DataFolder,
    collections::{CollectionError, ImportStop, Shelf},
};

use crate::{exported, filled, import, numbered};

fn names(shelf: &Shelf) -> Vec<String> {
    shelf.list().unwrap().into_iter().map(|it| it.name).collect()
}

#[test]
fn collections_are_made_renamed_deleted_and_restored() {
    let root = tempfile::tempdir().unwrap();
    let shelf = Shelf::of(&DataFolder::new(root.path().to_owned()));
    assert!(names(&shelf).is_empty());
    filled(shelf.create(" Клуб 2.0 ").unwrap(), &numbered(0..3));
    shelf.create("Other").unwrap();
    assert!(matches!(shelf.create("клуб 2.0"), Err(CollectionError::NameTaken)));
    assert!(matches!(shelf.rename("Other", "Клуб 2.0"), Err(CollectionError::NameTaken)));
    shelf.rename("Клуб 2.0", "КЛУБ 2.0").unwrap();
    assert_eq!(names(&shelf), ["Other", "КЛУБ 2.0"]);

    let deleted = shelf.delete("КЛУБ 2.0").unwrap();
    assert!(matches!(shelf.open("КЛУБ 2.0"), Err(CollectionError::Missing)));
    shelf.rename("Other", "КЛУБ 2.0").unwrap();
    assert_eq!(shelf.restore(&deleted).unwrap(), "КЛУБ 2.0 2");
    assert_eq!(exported(&shelf.open("КЛУБ 2.0 2").unwrap()), numbered(0..3));
}

#[test]
fn a_name_cannot_leave_the_folder() {
    let root = tempfile::tempdir().unwrap();
    let shelf = Shelf::of(&DataFolder::new(root.path().to_owned()));
    for name in
        ["", " ", "../up", "/root", "a\\b", "what?", "a\nb", ".hidden", "con", "Com1.x", &"я".repeat(81)]
    {
        assert!(matches!(shelf.create(name), Err(CollectionError::BadName)), "{name}");
        shelf.create(&shelf.free_name(name)).unwrap();
    }
    assert!(matches!(shelf.delete("../up"), Err(CollectionError::BadName)));
}

#[test]
fn a_damaged_collection_is_listed_and_can_be_deleted() {
    let root = tempfile::tempdir().unwrap();
    let folder = DataFolder::new(root.path().to_owned());
    fs::create_dir(folder.collections()).unwrap();
    fs::write(folder.collections().join("Bad.turadb"), "words").unwrap();
    let shelf = Shelf::of(&folder);
    assert!(matches!(shelf.list().unwrap()[0].games, Err(CollectionError::NotACollection)));
    shelf.delete("Bad").unwrap();
    assert!(names(&shelf).is_empty());
}

#[test]
#[cfg(unix)]
fn nothing_is_written_to_a_collection_that_another_copy_has_deleted() {
    let root = tempfile::tempdir().unwrap();
    let shelf = Shelf::of(&DataFolder::new(root.path().to_owned()));
    let open = shelf.create("Club").unwrap();
    shelf.delete("Club").unwrap();
    assert!(matches!(
        import(&open, &numbered(0..1)).stop,
        Some(ImportStop::Collection(CollectionError::Missing))
    ));
}
