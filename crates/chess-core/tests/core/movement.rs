//! Move generation against known counts, another library, and itself.

use std::collections::BTreeSet;

use chess_core::{Move, PieceKind, Position, Setup, Square, SquareSet, Variant};
use fastrand::Rng;

use crate::support::{random_move, random_positions, random_start};

#[test]
fn perft_matches_the_published_counts() {
    for (fen, depth, count) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4_865_609),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6, 11_030_083),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2_103_487),
        ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -", 4, 3_894_594),
    ] {
        assert_eq!(Position::from_fen(fen).unwrap().perft(depth), count, "{fen}");
    }
}

/// cozy-chess always castles by taking the rook.
fn cozy_name(position: &Position, mv: Move) -> String {
    match position.castling_rook_path(mv) {
        Some((rook, _)) => format!("{}{rook}", mv.from()),
        None => position.uci(mv),
    }
}

#[test]
fn random_games_agree_with_cozy_chess() {
    let mut rng = Rng::with_seed(1);
    let mut castlings_and_en_passants = [0, 0];
    for _ in 0..600 {
        let mut position = random_start(&mut rng);
        let number = (0..960).find(|&n| Position::chess960(n).unwrap().hash_key() == position.hash_key());
        let mut board = cozy_chess::Board::chess960_startpos(number.unwrap().into());
        for _ in 0..200 {
            let mut theirs = Vec::new();
            board.generate_moves(|moves| {
                theirs.extend(moves.into_iter().map(|mv| mv.to_string()));
                false
            });
            let mut ours: Vec<_> =
                position.legal_moves().iter().map(|&mv| cozy_name(&position, mv)).collect();
            theirs.sort();
            ours.sort();
            assert_eq!(ours, theirs, "{position:?}");
            assert_eq!(position.checkers().bits(), board.checkers().0, "{position:?}");
            assert_eq!(position.fen().split(' ').next(), board.to_string().split(' ').next());
            assert_eq!(position.halfmove_clock().min(100), u32::from(board.halfmove_clock()));

            let Some(mv) = random_move(&position, &mut rng) else { break };
            castlings_and_en_passants[0] += usize::from(mv.is_castling());
            castlings_and_en_passants[1] += usize::from(mv.is_en_passant());
            board.play(cozy_name(&position, mv).parse().unwrap());
            position = position.play(mv).unwrap();
        }
    }
    assert!(castlings_and_en_passants.iter().all(|&count| count > 50), "{castlings_and_en_passants:?}");
}

fn bits<'a>(moves: impl IntoIterator<Item = &'a Move>) -> Vec<u16> {
    let mut bits: Vec<_> = moves.into_iter().map(|mv| mv.to_bits()).collect();
    bits.sort_unstable();
    bits
}

/// Boards strewn with pieces, which have pins and checks that no game reaches.
fn composed_positions(seed: u64, count: usize) -> Vec<Position> {
    let mut rng = Rng::with_seed(seed);
    let compose = || {
        let mut setup = Setup::empty();
        let pieces: String =
            (0..rng.usize(..40)).filter_map(|_| rng.choice(*b"PPNBRRQppnbrrq")).map(char::from).collect();
        for letter in pieces.chars().chain(['K', 'k']) {
            let ranks = if letter.eq_ignore_ascii_case(&'p') { 1..7 } else { 0..8 };
            let square = Square::new(rng.u8(..8), rng.u8(ranks)).unwrap();
            setup.set_piece(square, chess_core::Piece::from_char(letter));
        }
        setup.set_variant(Variant::Chess960);
        setup.set_castling_rooks(!SquareSet::EMPTY);
        setup.set_en_passant(Square::new(rng.u8(..8), 5));
        setup.to_position().ok()
    };
    std::iter::repeat_with(compose).flatten().take(count).collect()
}

#[test]
fn is_legal_agrees_with_the_generator_on_every_bit_pattern() {
    for position in random_positions(2, 6).into_iter().chain(composed_positions(2, 600)) {
        let accepted: Vec<_> =
            (0..=u16::MAX).filter(|&bits| position.is_legal(Move::from_bits(bits))).collect();
        assert_eq!(accepted, bits(&position.legal_moves()), "{position:?}");
    }
}

#[test]
fn find_move_finds_exactly_the_legal_moves() {
    for position in random_positions(3, 3).into_iter().chain(composed_positions(3, 200)) {
        let mut found = BTreeSet::new();
        for (from, to) in Square::all().flat_map(|from| Square::all().map(move |to| (from, to))) {
            for promotion in PieceKind::ALL.map(Some).into_iter().chain([None]) {
                found.extend(position.find_move(from, to, promotion).map(Move::to_bits));
            }
        }
        assert_eq!(Vec::from_iter(found), bits(&position.legal_moves()), "{position:?}");
    }
}

#[test]
fn tactical_and_quiet_moves_split_the_legal_ones() {
    for position in random_positions(4, 100).into_iter().chain(composed_positions(4, 5_000)) {
        let legal = position.legal_moves();
        let (tactical, quiet): (Vec<Move>, Vec<Move>) =
            legal.iter().partition(|&&mv| position.captured(mv).is_some() || mv.promotion().is_some());
        assert_eq!(bits(&position.tactical_moves()), bits(&tactical), "{position:?}");
        assert_eq!(bits(&position.quiet_moves()), bits(&quiet), "{position:?}");
        assert_eq!(position.perft(1), legal.len() as u64, "{position:?}");
    }
}

#[test]
fn a_played_position_equals_one_set_up_afresh() {
    for position in random_positions(5, 20).into_iter().chain(composed_positions(5, 2_000)) {
        let played = position.legal_moves().into_iter().map(|mv| position.play_unchecked(mv));
        for next in played.chain(position.pass()) {
            let fresh = Setup::from(&next).to_position().unwrap();
            assert_eq!((next, next.hash_key()), (fresh, fresh.hash_key()), "after {position:?}");
            assert_ne!(next.hash_key(), position.hash_key());
        }
    }
}

#[test]
fn attackers_are_the_pieces_whose_attacks_hold_the_target() {
    let mut rng = Rng::with_seed(6);
    for position in composed_positions(6, 300) {
        let occupied = position.occupied() & SquareSet::from_bits(rng.u64(..) | rng.u64(..));
        for target in Square::all() {
            let expected: SquareSet = (position.pieces())
                .filter(|&(from, piece)| {
                    occupied.contains(from) && piece.attacks(from, occupied).contains(target)
                })
                .map(|(from, _)| from)
                .collect();
            assert_eq!(position.attackers(target, occupied), expected, "{position:?} {target}");
        }
    }
}

#[test]
fn the_move_list_holds_more_than_any_game_reaches() {
    let position = Position::from_fen("QQQQQQBk/Q6B/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -").unwrap();
    assert_eq!(position.legal_moves().len(), 265);
}
