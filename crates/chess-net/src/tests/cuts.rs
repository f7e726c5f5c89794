//! Games over a link that keeps failing, and between programs that are killed.

use std::{sync::atomic::Ordering::SeqCst, thread};

use chess_core::Record;

use super::{
    proxy::{Fate, Proxy},
    *,
};
use crate::{Fault, Saved};

/// Every kind of event but a flag's fall and a claim.
const SCRIPT: &str = "H:e2e4 G:e7e5 G:takeback H:takeback G:f7f6 H:draw G:decline H:d2d4 G:g7g5 H:d1h5 G:rematch H:rematch G:d2d4 G:resign";

/// Plays the script through a proxy, and returns how many messages that took.
fn play_through(fate: impl Fn(usize) -> Fate + Send + Sync + 'static) -> usize {
    let host = host();
    let proxy = Proxy::to(host.address(), fate);
    let mut pair = Pair::at(proxy.address.clone(), host);
    pair.play(SCRIPT);
    let steps = pair
        .contest()
        .log()
        .iter()
        .map(|event| format!("{}:{}", &format!("{:?}", event.0)[..1], String::from(event.1.clone())));
    assert_eq!(steps.collect::<Vec<_>>().join(" "), SCRIPT);
    for peer in [&pair.host, &pair.guest] {
        assert_eq!(
            (moves_of(peer), peer.contest().unwrap().game().outcome().unwrap().winner()),
            ("d4".into(), Some(Color::Black))
        );
    }
    proxy.count.load(SeqCst)
}

#[test]
fn a_cut_at_any_message_leaves_both_sides_with_the_same_games() {
    let messages = play_through(|_| Fate::Pass);
    thread::scope(|scope| {
        for cut in [Fate::CutBefore, Fate::CutWithin, Fate::CutAfter] {
            scope.spawn(move || {
                for place in 0..messages {
                    play_through(move |index| if index == place { cut } else { Fate::Pass });
                }
            });
        }
    });
}

#[test]
fn whole_random_games_survive_cut_after_cut() {
    let play = |seed: u64| {
        let host = host();
        let fates = [Fate::CutBefore, Fate::CutWithin, Fate::CutAfter];
        let fate = move |index: usize| {
            fates
                .get(fastrand::Rng::with_seed(seed << 32 | index as u64).usize(..60))
                .copied()
                .filter(|_| index > 8)
        };
        let proxy = Proxy::to(host.address(), move |index| fate(index).unwrap_or(Fate::Pass));
        let (mut pair, mut rng) = (Pair::at(proxy.address.clone(), host), fastrand::Rng::with_seed(seed));
        while pair.contest().game().outcome().is_none() {
            let position = *pair.contest().game().position();
            let step =
                position.uci(rng.choice(position.legal_moves().into_iter().collect::<Vec<_>>()).unwrap());
            pair.play(&format!("{}:{step}", if position.turn() == Color::White { 'H' } else { 'G' }));
        }
        assert_eq!(moves_of(&pair.host), moves_of(&pair.guest));
    };
    thread::scope(|scope| (1..=3).for_each(|seed| drop(scope.spawn(move || play(seed)))));
}

fn through_a_file(peer: &Peer) -> Saved {
    let mut record = Record::new();
    peer.saved().unwrap().write_to(&mut record);
    Saved::read(&record).unwrap()
}

impl Pair {
    /// Ends one side with no farewell, and starts it again from a save.
    fn restart(&mut self, saved: Saved) {
        let peer = self.peer(saved.role);
        peer.link = None;
        *peer = host();
        *peer = Peer::resume(saved, wake()).unwrap();
    }
}

#[test]
fn either_side_or_both_resume_from_their_saves_with_the_same_clocks() {
    for roles in [&[Role::Host][..], &[Role::Guest], &[Role::Host, Role::Guest]] {
        let mut pair = Pair::new();
        pair.play("H:e2e4 G:e7e5 H:g1f3");
        let clocks = pair.host.clocks();
        for &role in roles {
            let saved = through_a_file(pair.peer(role));
            pair.restart(saved);
        }
        pair.agree();
        assert_eq!(pair.guest.clocks(), clocks);
        pair.play("G:b8c6");
        assert_eq!(moves_of(&pair.host), "e4 e5 Nf3 Nc6");
    }
}

#[test]
fn a_save_that_lacks_the_last_moves_resumes_and_an_old_one_is_refused() {
    for (role, later, expected) in [
        (Role::Guest, "G:e7e5 H:g1f3", Some("e4 e5 Nf3")),
        (Role::Host, "G:e7e5", Some("e4")),
        (Role::Host, "G:e7e5 H:g1f3 G:b8c6", None),
    ] {
        let mut pair = Pair::new();
        pair.play("H:e2e4");
        let saved = through_a_file(pair.peer(role));
        pair.play(later);
        pair.restart(saved);
        if let Some(moves) = expected {
            pair.agree();
            assert_eq!(moves_of(&pair.guest), moves);
        } else {
            wait([&mut pair.host, &mut pair.guest], |[host, _]| {
                host.status() == Status::Ended { fault: Fault::Diverged, is_theirs: true }
            });
            assert_eq!(moves_of(&pair.guest), "e4 e5 Nf3 Nc6");
        }
    }
}
