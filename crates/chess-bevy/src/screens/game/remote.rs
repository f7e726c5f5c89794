//! What the game's panel says and asks in a network game.

use chess_net::{Action, Status};

use super::Answers;
use crate::{
    base::text::{Phrase, causes, say},
    game::{NetworkCommand, session::GameCommand},
    ui::View,
};

/// The state of the link if it is not well, or else the opponent's offer.
pub(super) fn question(view: &View) -> Option<(Phrase, Answers)> {
    let answer = |label, command| (label, GameCommand::Network(command));
    let abandon = || (say("network-abandon"), GameCommand::DropOpponent);
    let reconnect = vec![abandon(), answer(say("network-reconnect"), NetworkCommand::Reconnect(None))];
    Some(match view.session.link() {
        Some(Status::Connected) => {
            let (offer, _) = view.network.offer().filter(|&(_, is_own)| !is_own)?;
            let answers =
                [(say("draw-decline"), Action::Decline), (say("draw-accept"), Action::Offer(offer))];
            (
                say("network-offer").with("offer", String::from(Action::Offer(offer))),
                answers.map(|(label, it)| answer(label, NetworkCommand::Act(it))).into(),
            )
        }
        // The result matters more.
        _ if !view.session.is_remote_and_ongoing() => return None,
        None => (say("network-offline"), reconnect),
        Some(Status::Waiting) => (say("network-reconnecting"), vec![abandon()]),
        Some(Status::Left) => (say("network-left"), vec![abandon()]),
        Some(Status::Ended { fault, is_theirs }) => {
            let phrase = if is_theirs { say("network-ended-by-them") } else { say("network-ended") };
            (phrase.nest("cause", causes::link(fault)), reconnect)
        }
    })
}

/// For the line above the moves, if the network has something to say there.
pub fn status(view: &View) -> Option<Phrase> {
    match (view.session.link()?, view.network.offer()) {
        (Status::Connected, Some((offer, true))) => {
            Some(say("network-offered").with("offer", String::from(Action::Offer(offer))))
        }
        (Status::Connected, _) => None,
        _ => view.session.is_remote_and_ongoing().then(|| say("network-status-away")),
    }
}
