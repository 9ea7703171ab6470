"""Benchmarks of the built page, in real browsers. Build it first, with `./build.sh test`."""
