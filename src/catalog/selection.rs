//! Choosing techniques by name: the ones that a learner knows.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Family, Level, Technique};
use crate::spelling;

/// A set of techniques. As text it is an id, an alias or a family.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Technique>", into = "Vec<Technique>")]
pub struct TechniqueSet(u128);

impl TechniqueSet {
    /// Every technique.
    pub const ALL: Self = Self((1 << Technique::ALL.len()) - 1);

    /// The techniques that pass `test`.
    pub fn matching(test: impl Fn(Technique) -> bool) -> Self {
        Technique::ALL
            .iter()
            .copied()
            .filter(|&technique| test(technique))
            .collect()
    }

    /// What an explanation uses unless told otherwise: everything but guessing, and the Franken and
    /// mutant fish, which are slow to find and always have a plainer stand-in.
    pub fn standard() -> Self {
        use Technique::{Backtrack, FrankenFish, Guess, MutantFish};
        Self::ALL - Self::from_iter([FrankenFish, MutantFish, Guess, Backtrack])
    }

    /// The techniques of `level` and below.
    pub fn up_to(level: Level) -> Self {
        let count = Technique::ALL.partition_point(|technique| technique.level() <= level);
        Self((1 << count) - 1)
    }

    /// The techniques of one family.
    pub fn of_family(family: Family) -> Self {
        Self::matching(|technique| technique.family() == family)
    }

    /// The members whose finders need to be run: one is left out if a more general member finds the
    /// same eliminations as briefly. XY-Chains and ALS-XZ stay, being familiar enough to be worth a
    /// line or two more than the shortest chain.
    pub(crate) fn finders(self) -> Self {
        use Technique::{
            Aic, AlignedExclusion, AlsAic, AlsChain, AlsXyWing, AlsXz, GroupedAic, XChain,
        };
        const GENERAL_AND_SPECIAL: [(Technique, &[Technique]); 4] = [
            (Aic, &[XChain]),
            (GroupedAic, &[XChain, Aic]),
            (AlsXz, &[AlignedExclusion]),
            (AlsAic, &[XChain, Aic, GroupedAic, AlsXyWing, AlsChain]),
        ];
        let mut needed = self;
        for (general, special_cases) in GENERAL_AND_SPECIAL {
            if self.contains(general) {
                needed = needed - special_cases.iter().copied().collect();
            }
        }
        needed
    }

    /// Whether `technique` is a member.
    pub fn contains(self, technique: Technique) -> bool {
        self.0 & (1 << technique as u32) != 0
    }

    /// Whether it has no members.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its members, easiest first.
    pub fn iter(self) -> impl Iterator<Item = Technique> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let easiest = Technique::ALL.get(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(*easiest)
        })
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        let mut bits = 0;
        for technique in techniques {
            bits |= 1 << technique as u32;
        }
        Self(bits)
    }
}

impl From<Technique> for TechniqueSet {
    fn from(technique: Technique) -> Self {
        Self::from_iter([technique])
    }
}

impl From<Vec<Technique>> for TechniqueSet {
    fn from(techniques: Vec<Technique>) -> Self {
        techniques.into_iter().collect()
    }
}

impl From<TechniqueSet> for Vec<Technique> {
    fn from(set: TechniqueSet) -> Self {
        set.iter().collect()
    }
}

impl BitAnd for TechniqueSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for TechniqueSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for TechniqueSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// A name that no technique has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownTechnique {
    /// The technique whose id or alias is closest in spelling.
    pub nearest: Technique,
}

impl fmt::Display for UnknownTechnique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "no such technique; the nearest is '{}' (`sudoku-tutor techniques` lists them)",
            self.nearest.id()
        )
    }
}

impl std::error::Error for UnknownTechnique {}

impl Technique {
    /// Its id, then its aliases.
    pub(crate) fn names(self) -> impl Iterator<Item = &'static str> {
        [self.id()]
            .into_iter()
            .chain(self.aliases().iter().copied())
    }
}

/// Reads an id or an alias, whatever its case, hyphens and spaces.
impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(text: &str) -> Result<Self, UnknownTechnique> {
        let names = Self::ALL
            .iter()
            .flat_map(|&it| it.names().map(move |name| (name, it)));
        spelling::nearest(text, names, |it| matches!(it, '-' | '_' | ' '))
            .map_err(|(_, nearest)| UnknownTechnique { nearest })
    }
}

impl FromStr for TechniqueSet {
    type Err = UnknownTechnique;

    fn from_str(text: &str) -> Result<Self, UnknownTechnique> {
        match Family::ALL
            .iter()
            .find(|family| family.id().eq_ignore_ascii_case(text))
        {
            Some(&family) => Ok(Self::of_family(family)),
            None => text.parse::<Technique>().map(Self::from),
        }
    }
}
