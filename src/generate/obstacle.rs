//! Why a request cannot be met.

use std::fmt;

use crate::catalog::{Level, Technique};

/// Why no puzzle at all can meet a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The technique is above the level.
    AboveLevel(Technique, Level),
    /// The technique is the paper's trial and error, which no position calls for.
    Trial(Technique),
    /// Default explanations take a plainer step instead, so it can only be had `at_step`.
    PassedOver(Technique),
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::AboveLevel(technique, level) => {
                write!(f, "{} is above the {} level", technique.id(), level.id())
            }
            Self::Trial(technique) => write!(f, "no position calls for {}", technique.id()),
            Self::PassedOver(technique) => write!(
                f,
                "default explanations take a plainer step than {}",
                technique.id()
            ),
        }
    }
}

impl std::error::Error for Obstacle {}
