//! Endings, claims and the reasons for refusing a move.

use chess_core::{Color, Game, GameError, MoveError, Record, Status, Termination};

use crate::support::table;

fn game_after(moves: &str) -> Game {
    let mut game = Game::new();
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

#[test]
fn status_and_move_count_match_the_table() {
    for row in table("rules.tsv") {
        let mut game = Game::from_position(row.position());
        for text in row["moves"].split_whitespace() {
            game.play_text(text).unwrap_or_else(|error| panic!("{}: {text}: {error}", &row["name"]));
        }
        let name = &row["name"];
        assert_eq!(game.status().code(), &row["status"], "{name}");
        assert_eq!(game.position().legal_moves().len().to_string(), row["legal_moves"], "{name}");
        assert_eq!(Record::try_from(&game).unwrap().end().status(), game.status(), "{name}");
    }
}

#[test]
fn flag_fall_matches_the_table() {
    for row in table("flagfall.tsv") {
        let late = if row["out_of_time"] == *"white" { Color::White } else { Color::Black };
        let outcome = Game::from_position(row.position()).flag_fall(late).unwrap();
        assert_eq!(outcome.result().to_string(), row["result"], "{}", &row["name"]);
        assert_eq!(outcome.termination(), Termination::Timeout);
    }
}

#[test]
fn refusals_match_the_table() {
    for row in table("illegal.tsv") {
        let Err(MoveError::Illegal(illegal)) = row.position().parse_move(&row["move"]) else {
            panic!("{} was not refused as illegal", &row["name"]);
        };
        let square = illegal.culprit().map(|square| square.to_string()).unwrap_or_default();
        assert_eq!((illegal.reason().code(), square.as_str()), (&row["reason"], &row["square"]));
    }
}

#[test]
fn a_finished_game_takes_no_move_until_one_is_taken_back() {
    let mut game = game_after("f3 e5 g4 Qh4");
    assert!(matches!(game.play_text("a3"), Err(GameError::Over(_))));
    assert!(matches!(game.resign(Color::White), Err(GameError::Over(_))));
    game.undo();
    assert_eq!(game, game_after("f3 e5 g4"));
}

#[test]
fn a_draw_can_be_claimed_only_when_it_is_due() {
    let mut game = game_after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    assert_eq!(game.claim_draw(), Err(GameError::NothingToClaim));
    game.play_text("Ng8").unwrap();
    assert_eq!((game.status(), game.outcome()), (Status::ThreefoldClaimable, None));
    assert_eq!(game.claim_draw().unwrap().termination(), Termination::ThreefoldRepetition);
}
