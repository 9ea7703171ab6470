"""Carries the messages of a match with a friend through Nostr relays. docs/friends.md describes the protocol.

The sockets, the timers and the cryptography are handed in: see `ports`.
"""
