from functools import partial

from page.friend.hub import Hub
from page.friend.invited import Faces
from page.friend.match_screen import open_match
from page.friend.opening import open_link
from page.play.screen import Opener, Shell
from page.storage.merging import is_name


def opener_for(shell: Shell, faces: Faces, path: list[str]) -> Opener | None:
    match path:
        case ["friend", code, *_]:
            return partial(open_link, shell, faces, code)
        case ["friends"]:
            return partial(Hub, shell)
        case ["friends", name] if is_name(name):
            return partial(open_match, shell, name)
    return None
