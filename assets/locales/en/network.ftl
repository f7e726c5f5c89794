network = Network
network-title = Play over the network
network-host = Host a game
network-join = Join a game
network-port = Port
    .detail = { $port }
network-bad-port = A port is a number up to 65535
network-host-explained = You will get a code for your friend. The two computers connect directly, with no account and no server.
network-invite = Invite a friend
network-waiting = Waiting for your friend…
network-tell-code = Your friend opens Network, then Join a game, and types this code:
network-tell-address = If your game is not listed there, the address is:
network-nearby = Games nearby
network-none-nearby = None so far. A game appears here when someone on your network hosts one. You can also type its address.
network-address = Address
    .detail = Such as 192.168.1.5
network-code = Code
    .detail = The six digits on your friend’s screen
network-connect = Connect
network-connecting = Connecting to { $address }…
network-connecting-why = If this lasts, check the address, and that your friend is hosting.
network-cannot-host = Tura cannot wait for a guest at { $address }.
    .detail = { $cause }
network-port-taken = Another program uses that port. Choose another.
network-port-reserved = The system does not allow that port. Choose one above 1024.
network-not-our-address = That is not an address of this computer.
network-cannot-resume = This game cannot be resumed over the network.
    .detail = Its save is not that of a network game from this side, or is damaged.
network-turned-away = Someone was not let in.
    .detail = { $cause }
network-offline = This network game is not connected.
    .detail = It goes on once you both reconnect.
network-reconnect = Reconnect
network-reconnecting = Waiting for the connection…
    .detail = The clocks stand, and the game is kept.
network-left = Your opponent has left.
    .detail = The game is kept, and goes on if they reconnect.
network-ended = The link was ended. The game is kept.
    .detail = { $cause }
network-ended-by-them = The other side ended the link. The game is kept.
    .detail = { $cause }
network-offer = { $offer ->
    [draw] Your opponent offers a draw.
    [takeback] Your opponent asks to take a move back.
   *[rematch] Your opponent offers a rematch.
}
network-offered = { $offer ->
    [draw] You have offered a draw
    [takeback] You have asked for a takeback
   *[rematch] You have offered a rematch
}
network-declined = Your opponent declines.
network-rematch = Rematch
network-status-turn = Your opponent’s move
network-status-away = Not connected
network-unaided = Hints and analysis are off.
    .detail = In a network game they wait until it ends.
network-no-pause = A network game cannot be paused.
network-refused-away = Your opponent is not connected.
network-refused-turn = It is your opponent’s move.
network-refused-over = The game is over.
network-refused-rematch = A rematch waits until this game ends.
network-refused-again = You have asked already.
    .detail = You may ask again after a move.
link-unreachable = Could not connect.
    .detail = Nothing answers at that address. Check it, that your friend is hosting, and any firewall.
link-not-tura = Could not connect.
    .detail = The program at that address is not Tura.
link-version = The two copies of Tura differ.
    .detail = The other speaks version { $theirs } of the protocol, and this one version { $ours }. Update the older.
link-wrong-code = Could not connect.
    .detail = The code was wrong.
link-too-many-codes = The invitation has ended.
    .detail = Three wrong codes were tried. The host must invite again, with a new code.
link-busy = Could not connect.
    .detail = That host already has a game. If it is yours, open it in My games and reconnect.
link-unknown-game = The host has another game open.
link-diverged = The two saves have different moves.
link-illegal-move = An illegal move was sent.
link-out-of-turn = A move was sent out of turn.
link-not-allowed = An offer, a claim or a clock time broke the rules.
link-oversized = A message was too large.
link-garbled = A message was garbled.
link-flood = Too many messages were sent.
