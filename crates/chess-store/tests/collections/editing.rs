use chess_core::Record;
use chess_store::{
    collections::{Collection, CollectionError, Filter, GameId, Mirrored, Order, Owner},
    profiles::ProfileId,
};

use crate::{after, all, exported, filled, found, holding, numbered, reaching};

#[test]
fn a_replaced_game_is_found_as_it_is_now() {
    let (collection, id) = (holding(&numbered(0..100)), GameId(70));
    let before = collection.list(&reaching(after("1. e4")), Order::default()).unwrap();
    let (was, now) = (collection.game(id).unwrap(), Record::parse("[White \"New\"] 1. d4 {Now} *").unwrap());
    collection.replace(id, &was, &now).unwrap();
    assert_eq!(collection.game(id).unwrap(), now);
    assert_eq!(found(&collection, &Filter { player: Some("new".into()), ..reaching(after("1. d4")) }), [70]);
    assert_eq!(before.row(70).unwrap().names[0], Some("Player 70"), "a listing stays as it was made");

    assert!(matches!(collection.replace(id, &was, &was), Err(CollectionError::GameChanged)));
    collection.delete(&[id]).unwrap();
    assert!(matches!(collection.replace(id, &now, &was), Err(CollectionError::NoSuchGame)));
    assert!(matches!(collection.replace(GameId(5_000), &now, &was), Err(CollectionError::NoSuchGame)));
    assert!(exported(&collection) == numbered(0..70) + &numbered(71..100));
}

#[test]
fn deleting_many_can_be_undone() {
    let collection = holding(&numbered(0..200));
    collection.delete(&[GameId(63)]).unwrap();
    let deleted = collection.delete(&Vec::from_iter((50..900).rev().map(GameId))).unwrap();
    assert_eq!((deleted.len(), collection.count().unwrap()), (149, 50));
    assert!(matches!(collection.game(GameId(64)), Err(CollectionError::NoSuchGame)));
    let collection = filled(collection, &numbered(200..201));
    collection.restore(&deleted).unwrap();
    assert!(exported(&collection) == numbered(0..63) + &numbered(64..201));
}

#[test]
fn games_deleted_long_ago_are_erased_by_a_later_change() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games");
    let collection = filled(Collection::open_or_create(&path).unwrap(), &numbered(0..130));
    let old = collection.delete(&all(&collection)[1..128]).unwrap();
    let db = rusqlite::Connection::open(&path).unwrap();
    let room =
        || db.query_row("SELECT sum(length(data)) FROM lines", [], |row| row.get::<_, i64>(0)).unwrap();
    let before = room();
    db.execute("UPDATE blocks SET deleted_at = deleted_at - 31 * 86400", []).unwrap();
    let recent = collection.delete(&[GameId(0)]).unwrap();
    assert!(room() < before / 4);
    assert!(matches!(collection.restore(&old), Err(CollectionError::NoSuchGame)));
    collection.restore(&recent).unwrap();
    assert!(exported(&collection) == numbered(0..1) + &numbered(128..130));
    assert_eq!(found(&collection, &reaching(after("1. e4"))), [0, 128, 129]);
}

#[test]
fn mirrored_games_are_kept_by_key() {
    let collection = Collection::in_memory().unwrap();
    let copy =
        |key: &str, stamp, moves| Mirrored { key: key.into(), stamp, record: Record::parse(moves).unwrap() };
    let ids = collection.mirror(&[copy("a", 1, "1. e4"), copy("b", u64::MAX, "1. e4")]).unwrap();
    collection.delete(&ids[..1]).unwrap();
    assert_eq!(collection.mirrored().unwrap(), [("b".to_owned(), (ids[1], u64::MAX))].into());
    assert_eq!(collection.mirror(&[copy("a", 2, "1. d4")]).unwrap(), ids[..1]);
    assert_eq!(
        (found(&collection, &reaching(after("1. d4"))), collection.mirrored().unwrap()["a"].1),
        (vec![0], 2)
    );
}

#[test]
fn the_owner_and_other_settings_are_kept() {
    let collection = Collection::in_memory().unwrap();
    let owner = Owner { profile: ProfileId::first(), player: "Ада \"the\" 1st".into() };
    collection.set_owner(Some(&owner)).unwrap();
    collection.set_setting("a_%/b", Some("c")).unwrap();
    collection.set_setting("axy/d", Some("e")).unwrap();
    assert_eq!(
        (collection.owner().unwrap(), collection.settings("a_%/").unwrap()),
        (Some(owner), vec![("b".into(), "c".into())])
    );
    collection.set_owner(None).unwrap();
    assert_eq!(collection.owner().unwrap(), None);
}
