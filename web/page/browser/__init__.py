"""Thin wrappers over the browser: the DOM, storage, the worker, files."""
