//! Text to positions, and back. Nothing here solves.
