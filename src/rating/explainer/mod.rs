//! Sudoku Explainer's rating.
