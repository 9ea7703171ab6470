"""Benchmarks of the built page, in real browsers. Run `./build.sh` first."""
