"""Stand-ins for relays, timers and nostr-tools, in simulated time, and devices that play through them."""

import heapq
import json
from itertools import count
from random import Random

from fudaba.friend import Side
from fudaba.online.channel import Channel, Mode
from fudaba.online.link import read_link
from page.friend import links
from page.friend.matches import FriendMatches
from page.friend.online import Online
from page.storage.friends import FRIENDS, Standing
from tests.page.storage import Profile

DAY = 24 * 3600


class Cipher:
    """It computes nothing, but remembers what it has made, so only what it has made passes."""

    def __init__(self):
        self._names, self._hidden, self._signed = {}, {}, set()
        self.checks = 0

    def _name(self, what):
        return self._names.setdefault(what, f"{len(self._names) + 1:064x}")

    def public_key(self, key):
        return self._name(key)

    def shared_key(self, key, public):
        return self._name(frozenset([self.public_key(key), public])) if int(public, 16) <= len(self._names) else None

    def encrypt(self, text, key):
        payload = f"{len(self._hidden)}-".ljust(len(text) * 3 // 2, "x")
        self._hidden[payload, key] = text
        return payload

    def decrypt(self, payload, key):
        return self._hidden.get((payload, key))

    def sign(self, event, key):
        fields = json.loads(event) | {"pubkey": self.public_key(key)}
        self._signed.add(text := json.dumps(fields | {"id": self._name(json.dumps(fields))}))
        return text

    def verify(self, event):
        self.checks += 1
        return event in self._signed


class Timer:
    def __init__(self, action):
        self.action = action

    def cancel(self):
        self.action = None


class Relay:
    """`fault` is "", "down", "hangs", "deaf" (to events), "loses" (what it acknowledges), or a reason to refuse."""

    def __init__(self, world):
        self.world, self.fault, self.stored, self.sockets = world, "", {}, []
        self.offered, self.dials = [], 0

    def take(self, socket, text):
        event = json.loads(text)
        self.offered.append(text)
        reason = self.fault if ":" in self.fault else ""
        if event["created_at"] > self.world.time + 900:
            reason = "invalid: created_at too late"
        if self.fault != "deaf":
            socket.tell("answered", event["id"], not reason, reason)
        if not (reason or self.fault):
            self.stored[event["pubkey"], event["tags"][0][1]] = text
            self.push(text, event["pubkey"])

    def push(self, text, author=None):
        """With no author, it goes to every subscription."""
        for socket in self.sockets:
            for name, authors in socket.subscriptions.items():
                if author is None or author in authors:
                    socket.tell("received", name, text)

    def drop_everyone(self):
        for socket in list(self.sockets):
            socket.tell("closed")
            self.sockets.remove(socket)


class Socket:
    def __init__(self, relay, listener):
        self.relay, self.listener, self.subscriptions, self._busy_until = relay, listener, {}, 0
        relay.dials += 1
        if relay.fault != "down":
            relay.sockets.append(self)
        self.tell("closed" if relay.fault == "down" else "opened")

    def _after_a_while(self, action):
        """A socket keeps its own messages in order."""
        world = self.relay.world
        self._busy_until = max(self._busy_until, world.time + world.rng.uniform(0, world.lag))
        world.later(self._busy_until - world.time + 1e-6, action)
        self._busy_until += 1e-5

    def tell(self, what, *arguments):
        self._after_a_while(lambda: self.listener and getattr(self.listener, what)(*arguments))

    def _ask(self, action):
        self._after_a_while(lambda: self in self.relay.sockets and self.relay.fault != "hangs" and action())

    def subscribe(self, name, filters):
        assert all(each.keys() == {"kinds", "authors"} for each in filters), "nothing may depend on a clock"

        def answer():
            authors = self.subscriptions[name] = {author for each in filters for author in each["authors"]}
            found = [text for (author, _tag), text in self.relay.stored.items() if author in authors]
            for text in self.relay.world.rng.sample(found, len(found)):
                self.tell("received", name, text)
            self.tell("caught_up", name)

        self._ask(answer)

    def unsubscribe(self, name):
        self._ask(lambda: self.subscriptions.pop(name, None))

    def publish(self, text):
        self._ask(lambda: self.relay.take(self, text))

    def close(self):
        self.listener = None
        if self in self.relay.sockets:
            self.relay.sockets.remove(self)


class World:
    def __init__(self, seed=1, relays=2):
        self.rng, self.time, self.lag, self.cipher = Random(seed), 1e6, 0.05, Cipher()
        self.relays = {f"relay-{n}": Relay(self) for n in range(relays)}
        self._queue, self._order = [], count()

    def later(self, seconds, action):
        heapq.heappush(self._queue, (self.time + seconds, next(self._order), timer := Timer(action)))
        return timer

    def run(self, seconds=2):
        end = self.time + seconds
        while self._queue and self._queue[0][0] <= end:
            self.time, _order, timer = heapq.heappop(self._queue)
            if timer.action:
                timer.action()
        self.time = end

    def step(self):
        """Run one callback. False if none is due within a minute."""
        while self._queue and self._queue[0][0] <= self.time + 60:
            self.time, _order, timer = heapq.heappop(self._queue)
            if timer.action:
                timer.action()
                return True
        return False

    def fault(self, fault):
        for relay in self.relays.values():
            relay.fault = fault
            if fault == "down":
                relay.drop_everyone()

    def forget(self):
        for relay in self.relays.values():
            relay.stored.clear()

    @property
    def traffic(self):
        return sum(len(relay.offered) + relay.dials for relay in self.relays.values())


class Device:
    """A tab, which is also its own `Network`. Two that share a `profile` are tabs of one browser."""

    def __init__(self, world, profile=None, clock=0):
        self.world, self.profile, self.clock, self.site_answers = world, profile or Profile(), clock, True
        self._running, self.is_open, self.blocked = [], False, False
        self.open()

    def dial(self, address, listener):
        relay = self.world.relays[address]
        if self.blocked:
            relay = Relay(self.world)
            relay.fault = "down"
        socket = Socket(relay, listener)
        self._running.append(socket.close)
        return socket

    def later(self, seconds, action):
        timer = self.world.later(seconds, action)
        self._running.append(timer.cancel)
        return timer

    def now(self):
        return int(self.world.time + self.clock)

    def correct_clock(self, then):
        if self.site_answers:
            self.clock = 0
            self.later(0.1, then)

    def close(self):
        while self._running:
            self._running.pop()()
        self.is_open = False

    def open(self):
        self.close()
        self.store, self.is_open = self.profile.tab(), True
        self.matches = FriendMatches(self.store)
        self.online = Online(self.store, self.matches, lambda: None)
        self.online.start(list(self.world.relays), self, self.world.cipher)
        return self

    @property
    def friendly(self):
        """The first match, or the last of its rematches."""
        found = [self.matches[name] for name in self.store.texts(FRIENDS)]
        return next(each for each in found if not (each.channel and each.channel.rematch in self.matches))

    @property
    def side(self):
        return self.friendly.side

    @property
    def standing(self):
        return self.friendly.kept.standing

    @property
    def problem(self):
        return self.online.problem(self.friendly.name)

    def do(self, action, *arguments, **more):
        result = action(*arguments, **more)
        self.online.refresh()
        return result

    def invite(self, game, **setup):
        side = Side.invite(game, **{"name": "Aki", **setup})
        self.do(self.matches.add, side, Channel.fresh(side.id).turned(on=True))
        return self.hand_over()

    def accept(self, code, name="Ben", **more):
        sent = read_link(code)
        side = Side.accept(sent.message, name=name, **more)
        self.do(self.matches.add, side, Channel.fresh(side.id).with_peer(sent.public, Mode(0, sent.mode_changes)))

    def move(self, choose=None):
        friendly = self.friendly
        while friendly.side.deciding:
            moves = friendly.side.match.legal_moves()
            eager = [move for move in moves if move.startswith(("play", "skill"))]
            friendly.side.play(choose(moves) if choose else self.world.rng.choice(eager or moves))
        self.do(friendly.store, seen=len(friendly.side.match.steps))

    def resign(self):
        self.side.resign()
        self.do(self.friendly.store, seen=len(self.side.match.steps))

    def hand_over(self):
        code = self.friendly.code
        self.friendly.store(sent=self.side.code or "")
        return code

    def follow(self, code, agree=True):
        name, proposal = self.do(links.take, self.matches, read_link(code))
        if proposal:
            self.do(links.answer, self.matches[name], proposal, agreed=agree)
        return proposal is not None


def begun(world, game="zenshinken", turns=0, **setup):
    """Gives the one who is to move, and the other."""
    host, guest = Device(world), Device(world)
    guest.accept(host.invite(game, **setup))
    world.run()
    return play(world, host, guest, turns)


def play(world, first, second, turns=500):
    for _turn in range(turns):
        if mover := next((each for each in (first, second) if each.side.deciding), None):
            mover.move()
            world.run()
    return (second, first) if second.side.deciding else (first, second)


def same_record(*devices):
    (record,) = {device.side.verified.record() for device in devices}
    assert all(record in [save.record for save in device.profile.history().values()] for device in devices)


def has_a_task(device):
    return device.standing in (Standing.YOURS, Standing.UNSENT)
