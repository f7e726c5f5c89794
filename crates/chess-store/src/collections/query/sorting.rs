//! Putting games in the order of a column.

use chess_core::Color;

use super::{selection::Selection, text::sort_key};
use crate::collections::{
    Column, GameId, Order,
    stored::{
        head::Head,
        names::{NameId, UNKNOWN},
    },
};

pub fn sorted(selection: &Selection, Order { column, is_descending }: Order) -> Vec<GameId> {
    let by_name = |name_in: fn(&Head) -> NameId| {
        let ranks = ranks(selection, name_in);
        sorted_by(selection, is_descending, |head| ranks[name_in(head) as usize])
    };
    let rating = |head: &Head, side| u32::from(head.numbers.rating(side).unwrap_or(0));
    match column {
        Column::Added => {
            let mut ids = Vec::with_capacity(selection.count());
            ids.extend(selection.ids());
            if is_descending {
                ids.reverse();
            }
            ids
        }
        Column::White => by_name(|head| head.players[0]),
        Column::Black => by_name(|head| head.players[1]),
        Column::Event => by_name(|head| head.event),
        Column::Opening => by_name(|head| head.opening),
        Column::WhiteRating => sorted_by(selection, is_descending, |head| rating(head, Color::White)),
        Column::BlackRating => sorted_by(selection, is_descending, |head| rating(head, Color::Black)),
        Column::Result => sorted_by(selection, is_descending, |head| head.numbers.result_index() as u32),
        Column::Date => sorted_by(selection, is_descending, |head| head.numbers.date_bits()),
        Column::Length => sorted_by(selection, is_descending, |head| head.numbers.moves() as u32 + 1),
    }
}

/// A key of 0 is an unknown value.
fn sorted_by(selection: &Selection, is_descending: bool, key: impl Fn(&Head) -> u32) -> Vec<GameId> {
    let flip = if is_descending { u32::MAX } else { 0 };
    let place = |id: GameId| {
        let key = key(selection.heads.of(id));
        u64::from(if key == 0 { u32::MAX } else { key ^ flip }) << 32 | u64::from(id.0 ^ flip)
    };
    let mut places = Vec::with_capacity(selection.count());
    places.extend(selection.ids().map(place));
    places.sort_unstable();
    places.iter().map(|&place| GameId(place as u32 ^ flip)).collect()
}

/// For each name in a column, its place in the alphabet's order, from 1.
fn ranks(selection: &Selection, name_in: fn(&Head) -> NameId) -> Vec<u32> {
    let names = &selection.heads.names;
    let mut ranks = vec![0; names.count() + 1];
    selection.each_head().for_each(|head| ranks[name_in(head) as usize] = 1);
    ranks[UNKNOWN as usize] = 0;

    // Most names differ in their first bytes, which compare as numbers.
    let key = |id: NameId| sort_key(names.get(id).unwrap_or_default());
    let beginning = |id| {
        let mut bytes = [0; 16];
        bytes.iter_mut().zip(key(id)).for_each(|(kept, byte)| *kept = byte);
        [0, 1, 2, 3].map(|part| u32::from_be_bytes(bytes.as_chunks().0[part]))
    };
    let used = (0..ranks.len() as NameId).filter(|&id| ranks[id as usize] != 0);
    let mut order: Vec<_> = used.map(|id| (beginning(id), id)).collect();
    order.sort_unstable();
    for alike in order.chunk_by_mut(|a, b| a.0 == b.0).filter(|alike| alike.len() > 1) {
        alike.sort_by_cached_key(|&(_, id)| key(id).collect::<Vec<_>>());
    }
    order.iter().zip(1..).for_each(|(&(_, id), rank)| ranks[id as usize] = rank);
    ranks
}
