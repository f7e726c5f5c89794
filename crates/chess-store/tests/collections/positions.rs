//! The search beside the rules, which replay every game in full.

use std::collections::{BTreeMap, HashMap};

use chess_core::{Color, GameResult, Move, PieceKind, Position, Record, Setup};
use chess_store::collections::{Collection, Filter, GameId, Order, Tally, first_visit};

use crate::{FIXTURE_PGN, after, found, holding, reaching};

/// Few moves are chosen among at first, so that games meet; some shuffle for long, and all like special moves.
fn random_game(number: u64) -> (Record, Vec<Position>) {
    let mut random = fastrand::Rng::with_seed(number);
    let start = match number % 10 {
        0 => Position::chess960(random.u16(..960)).unwrap(),
        1 => Position::from_fen("r3k2r/1P3pp1/8/3pP3/8/8/1p3PP1/R3K2R w KQkq d6 0 9").unwrap(),
        _ => Position::new(),
    };
    let (mut record, mut positions) = (Record::from_position(start), vec![start]);
    record.set_tag("Round", &number.to_string()).unwrap();
    record.set_result([None, Some(GameResult::Draw), Some(GameResult::Win(Color::White))][random.usize(..3)]);
    let (mut last, narrow_plies) = (record.root().id(), random.usize(..36));
    for ply in 0..random.usize(..220) {
        let position = positions[ply];
        let legal = position.legal_moves();
        let is_narrow = |mv: &&Move| {
            let is_knight = position.piece_at(mv.from()).is_some_and(|it| it.kind() == PieceKind::Knight);
            let is_shuffle = is_knight && [(6, 5), (5, 6)].contains(&(mv.from().file(), mv.to().file()));
            let is_short = matches!(mv.to().rank(), 0 | 2 | 5 | 7);
            (is_shuffle && is_short)
                || (!is_knight && [3, 4].contains(&mv.from().file()) && number.is_multiple_of(2))
        };
        let is_special =
            |mv: &&Move| mv.is_castling() || mv.is_en_passant() || position.captured(**mv).is_some();
        let liked: Vec<_> = match ply < narrow_plies {
            true => legal.iter().filter(is_narrow).collect(),
            false => legal.iter().filter(is_special).filter(|_| random.u8(..3) == 0).collect(),
        };
        let Some(&mv) = random.choice(liked).or_else(|| random.choice(legal.iter())) else { break };
        let (mv, next) = match position.pass().filter(|_| random.u8(..200) == 0) {
            Some(passed) => (Move::NULL, passed),
            None => (mv, position.play(mv).unwrap()),
        };
        last = record.add_move(last, mv).unwrap();
        positions.push(next);
    }
    (record, positions)
}

fn identity(position: &Position) -> String {
    let fen = position.fen();
    let fields: Vec<_> = fen.split(' ').collect();
    format!("{} {} {} {:x}", fields[0], fields[1], fields[3], Setup::from(position).castling_rooks().bits())
}

#[test]
fn every_search_agrees_with_a_full_replay() {
    let games: Vec<_> = (0..300).map(random_game).collect();
    let collection = holding(&games.iter().map(|(record, _)| record.to_pgn() + "\n").collect::<String>());
    let mut visits = HashMap::<_, BTreeMap<u32, usize>>::new();
    for (id, (_, positions)) in (0..).zip(&games) {
        for (ply, position) in positions.iter().enumerate() {
            visits.entry(identity(position)).or_default().entry(id).or_insert(ply);
        }
    }
    for position in games.iter().flat_map(|(_, positions)| positions).step_by(17) {
        let visits = &visits[&identity(position)];
        assert_eq!(
            found(&collection, &reaching(*position)),
            Vec::from_iter(visits.keys().copied()),
            "{}",
            position.fen()
        );
        let mut expected = HashMap::new();
        for (&id, &ply) in visits {
            let record = &games[id as usize].0;
            assert_eq!(first_visit(record, position), Some(ply));
            if let Some(next) = record.main_line().nth(ply).filter(|next| !next.mv().is_null()) {
                *expected.entry(next.mv()).or_default() += 1;
            }
        }
        let tree = collection.tree(position, &Filter::default()).unwrap();
        assert_eq!(tree.total.games, visits.len());
        assert_eq!(tree.moves.iter().map(|it| (it.mv, it.tally.games)).collect::<HashMap<_, _>>(), expected);
    }
}

#[test]
fn rights_tell_positions_apart() {
    let collection = holding(
        "1. e4 a6 2. e5 d5 * 1. e3 d6 2. e4 d5 3. e5 a6 * 1. e4 e5 * 1. e3 e6 2. e4 e5 *
         1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 4. d4 * 1. Nf3 Nf6 2. Rg1 Ng8 3. Rh1 Nf6 *",
    );
    let at = |moves| found(&collection, &reaching(after(moves)));
    assert_eq!((at("1. e4 a6 2. e5 d5"), at("1. e4 d5 2. e5 a6")), (vec![0], vec![1]));
    assert_eq!(at("1. e4 e5"), [2, 3, 4], "a pawn that cannot be taken in passing makes no difference");
    assert_eq!(at("1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8"), [4]);
    assert_eq!(at("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6"), [5]);

    let pinned = holding("[FEN \"4k3/3p4/8/K3P2r/8/8/8/8 b - - 0 1\"] 1... d5 *");
    let no_right = Position::from_fen("4k3/8/8/K2pP2r/8/8/8/8 w - - 5 9").unwrap();
    assert_eq!(found(&pinned, &reaching(no_right)), [0], "nor does one that only a pinned pawn could take");
}

#[test]
fn the_tree_has_results_and_ratings_for_all_or_for_one_player() {
    let collection = holding(
        "[White \"Ada\"] [WhiteElo \"1000\"] 1. Nf3 d5 2. d4 1-0 [White \"Bo\"] [Black \"Ada\"] 1. d4 d5 2. Nf3 c5 0-1
         [White \"ada\"] [WhiteElo \"1201\"] 1. Nf3 d5 2. d4 c5 1/2-1/2 1. d4 (1. Nf3) d5 2. Nf3 e6 *",
    );
    let start = collection.tree(&Position::new(), &Filter::default()).unwrap();
    assert_eq!(Vec::from_iter(start.moves.iter().map(|it| it.rating)), [None, Some(1101)]);
    let position = after("1. d4 d5 2. Nf3");
    let tree = collection.tree(&position, &Filter::default()).unwrap();
    assert_eq!(tree.total, Tally { games: 4, white: 1, draws: 1, black: 1 });
    let moves: Vec<_> =
        tree.moves.iter().map(|it| (position.san(it.mv), it.tally.score(Color::White))).collect();
    assert_eq!(moves, [("c5".to_owned(), Some(0.25)), ("e6".to_owned(), None)]);
    let as_white = Filter { player: Some("ADA".into()), color: Some(Color::White), ..Filter::default() };
    assert_eq!(
        collection.tree(&position, &as_white).unwrap().total,
        Tally { games: 2, white: 1, draws: 1, black: 0 }
    );
    collection.delete(&[GameId(3)]).unwrap();
    assert_eq!(collection.tree(&position, &Filter::default()).unwrap().moves.len(), 1);
}

#[test]
fn a_game_has_the_name_of_its_last_named_position() {
    let pgn = format!("{FIXTURE_PGN} 1. Nf3 Nc6 2. e4 e5 3. Bb5 a6 4. h4 h5 * 1. e4 e6 2. d4 d5 3. e5 *");
    let collection: Collection = holding(&pgn);
    let listing = collection.list(&Filter::default(), Order::default()).unwrap();
    let names: Vec<_> =
        (2..6).map(|index| listing.row(index).unwrap().opening.map(|it| (it.eco, it.english))).collect();
    let named =
        [Some(("C70", "Ruy Lopez: Morphy Defense")), Some(("C02", "French Defense: Advance Variation"))];
    assert_eq!(names, [[None, None], named].concat());
}
