//! A typical player's time.
