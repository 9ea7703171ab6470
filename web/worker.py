"""The worker's entry point: runs a pickled function for the page."""

import pickle
from typing import Any

from pyodide.ffi import to_js


def answer(request: Any) -> Any:
    job, arguments = pickle.loads(request.to_bytes())
    return to_js(pickle.dumps(job(*arguments)))
