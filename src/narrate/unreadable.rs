//! Words for input that could not be read.
