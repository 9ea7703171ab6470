"""Carries the messages of a match with a friend through Nostr relays. docs/friends.md describes the protocol.

A letter (`letters`) is what one Nostr event says, and `keys` signs and encrypts it. Each match has a `mailbox`, which
takes letters in and lists those to send, and a `channel`, which is what it saves. The `pool` connects every mailbox
to every `relay`. The sockets, the timers and the cryptography are handed in: see `ports`.
"""
