//! The one table of techniques, easiest first.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use super::{Flow, GO_ON, Hunt};
use super::{aligned, almost_locked, chains, colouring, fish, forcing, intersections};
use super::{singles, subsets, sue_de_coq, uniqueness, wings};
use crate::narrate::Language;
use crate::step::naming::Fins;

/// How far a learner has come. Each level adds techniques to those before it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
    clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// Singles, which need no pencil marks
    #[value(alias = "1")]
    Beginner,
    /// Intersections and subsets
    #[value(alias = "2")]
    Casual,
    /// Patterns of a fixed shape
    #[value(alias = "3")]
    Intermediate,
    /// Chains
    #[value(alias = "4")]
    Advanced,
    /// Almost locked sets and forcing chains
    #[value(alias = "5")]
    Expert,
    /// Forcing nets
    #[value(alias = "6")]
    Master,
}

impl Level {
    /// Every level, lowest first.
    pub const ALL: [Self; 6] = [
        Self::Beginner,
        Self::Casual,
        Self::Intermediate,
        Self::Advanced,
        Self::Expert,
        Self::Master,
    ];

    /// Its name on the command line and in JSON.
    pub fn id(self) -> &'static str {
        [
            "beginner",
            "casual",
            "intermediate",
            "advanced",
            "expert",
            "master",
        ][self as usize]
    }

    /// Its name for a reader.
    pub fn name(self, language: Language) -> &'static str {
        language.text(&format!("level.{}", self.id()))
    }
}

/// Techniques that reason alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Family {
    /// A rule with one option.
    Singles,
    /// A digit confined to where a box and a line cross.
    Intersections,
    /// n digits in n cells of a house.
    Subsets,
    /// One digit, n houses, and n others that cover them.
    Fish,
    /// Short links and colouring on one digit.
    OneDigit,
    /// A few cells, one of which must hold a digit.
    Wings,
    /// Arguments from the puzzle having one solution.
    Uniqueness,
    /// Strong and weak links in turn.
    Chains,
    /// Almost locked sets.
    Sets,
    /// Supposing a candidate, and following it up.
    Forcing,
    /// The paper's backtracking.
    Trial,
}

struct Entry {
    id: &'static str,
    name_key: &'static str,
    level: Level,
    family: Family,
    size: Option<usize>,
    finder: fn(&mut Hunt) -> Flow,
    aliases: &'static [&'static str],
}

/// A row is: variant, id, level, family, number of premises (0 if it varies), finder, aliases. A
/// technique's name in each language stands in the message files, under its id.
macro_rules! techniques {
    ($($variant:ident $id:literal $level:ident $family:ident $size:literal, $finder:expr, [$($alias:literal),*];)*) => {
        /// A kind of argument. Easier techniques order before harder ones.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Technique {
            $(#[doc = concat!("`", $id, "`")] #[serde(rename = $id)] $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        static TABLE: &[Entry] = &[$(Entry {
            id: $id,
            name_key: concat!("technique.", $id),
            level: Level::$level,
            family: Family::$family,
            size: if $size == 0 { None } else { Some($size) },
            finder: $finder,
            aliases: &[$($alias),*],
        }),*];
    };
}

techniques! {
    FullHouse "full-house" Beginner Singles 1, singles::full_houses, ["last-digit", "last-cell"];
    NakedSingle "naked-single" Beginner Singles 1, singles::naked_singles, ["sole-candidate"];
    HiddenSingle "hidden-single" Beginner Singles 1, singles::hidden_singles, ["cross-hatching"];

    Pointing "pointing" Casual Intersections 1, intersections::pointing, ["pointing-pair", "locked-candidates-1"];
    Claiming "claiming" Casual Intersections 1, intersections::claiming, ["box-line-reduction", "locked-candidates-2"];
    NakedPair "naked-pair" Casual Subsets 2, |hunt| subsets::naked(hunt, 2), ["locked-pair"];
    HiddenPair "hidden-pair" Casual Subsets 2, |hunt| subsets::hidden(hunt, 2), [];
    NakedTriple "naked-triple" Casual Subsets 3, |hunt| subsets::naked(hunt, 3), ["naked-triplet"];
    HiddenTriple "hidden-triple" Casual Subsets 3, |hunt| subsets::hidden(hunt, 3), ["hidden-triplet"];
    NakedQuad "naked-quad" Casual Subsets 4, |hunt| subsets::naked(hunt, 4), ["naked-quadruple"];
    HiddenQuad "hidden-quad" Casual Subsets 4, |hunt| subsets::hidden(hunt, 4), ["hidden-quadruple"];

    XWing "x-wing" Intermediate Fish 2, |hunt| fish::on_lines(hunt, 2, Fins::None), [];
    Skyscraper "skyscraper" Intermediate OneDigit 2, chains::two_links, [];
    TwoStringKite "two-string-kite" Intermediate OneDigit 2, chains::two_links, ["kite", "2-string-kite"];
    TurbotFish "turbot-fish" Intermediate OneDigit 2, chains::two_links, ["crane"];
    EmptyRectangle "empty-rectangle" Intermediate OneDigit 2, chains::two_links, ["er"];
    XyWing "xy-wing" Intermediate Wings 3, wings::xy_wings, ["y-wing"];
    XyzWing "xyz-wing" Intermediate Wings 3, wings::xyz_wings, [];
    WWing "w-wing" Intermediate Wings 3, chains::w_wings, [];
    UniqueRectangle "unique-rectangle" Intermediate Uniqueness 0, uniqueness::unique_rectangles, ["ur"];
    Bug "bug" Intermediate Uniqueness 0, uniqueness::graves, ["bivalue-grave"];
    HiddenRectangle "hidden-rectangle" Intermediate Uniqueness 2, uniqueness::hidden_rectangles, ["hidden-ur"];
    AvoidableRectangle "avoidable-rectangle" Intermediate Uniqueness 0, uniqueness::avoidable_rectangles, [];
    Swordfish "swordfish" Intermediate Fish 3, |hunt| fish::on_lines(hunt, 3, Fins::None), [];
    FinnedXWing "finned-x-wing" Intermediate Fish 2, |hunt| fish::on_lines(hunt, 2, Fins::Finned), [];
    SashimiXWing "sashimi-x-wing" Intermediate Fish 2, |hunt| fish::on_lines(hunt, 2, Fins::Sashimi), [];
    RemotePair "remote-pair" Intermediate Chains 0, chains::remote_pairs, [];
    SimpleColouring "simple-colouring" Intermediate OneDigit 0, colouring::simple, ["simple-coloring", "singles-chain"];
    Jellyfish "jellyfish" Intermediate Fish 4, |hunt| fish::on_lines(hunt, 4, Fins::None), [];

    FinnedSwordfish "finned-swordfish" Advanced Fish 3, |hunt| fish::on_lines(hunt, 3, Fins::Finned), [];
    SashimiSwordfish "sashimi-swordfish" Advanced Fish 3, |hunt| fish::on_lines(hunt, 3, Fins::Sashimi), [];
    UniqueLoop "unique-loop" Advanced Uniqueness 0, uniqueness::unique_loops, [];
    XChain "x-chain" Advanced Chains 0, |hunt| chains::shortest(hunt, chains::X), ["x-cycle"];
    XyChain "xy-chain" Advanced Chains 0, |hunt| chains::shortest(hunt, chains::XY), ["y-cycle"];
    WxyzWing "wxyz-wing" Advanced Wings 4, wings::wxyz_wings, ["bent-quad"];
    MultiColouring "multi-colouring" Advanced OneDigit 0, colouring::multi, ["multi-coloring"];
    FinnedJellyfish "finned-jellyfish" Advanced Fish 4, |hunt| fish::on_lines(hunt, 4, Fins::Finned), [];
    SashimiJellyfish "sashimi-jellyfish" Advanced Fish 4, |hunt| fish::on_lines(hunt, 4, Fins::Sashimi), [];
    Aic "aic" Advanced Chains 0, |hunt| chains::shortest(hunt, chains::PLAIN), ["alternating-chain", "nice-loop"];
    Medusa "medusa" Advanced Chains 0, colouring::medusa, ["3d-medusa"];
    GroupedAic "grouped-aic" Advanced Chains 0, |hunt| chains::shortest(hunt, chains::GROUPED), ["grouped-nice-loop"];

    SueDeCoq "sue-de-coq" Expert Sets 0, sue_de_coq::find, ["sdc"];
    AlsXz "als-xz" Expert Sets 0, almost_locked::pairs, [];
    AlsXyWing "als-xy-wing" Expert Sets 0, almost_locked::triples, [];
    AlignedExclusion "aligned-exclusion" Expert Sets 0, aligned::find, ["aligned-pair-exclusion", "ape"];
    AlsChain "als-chain" Expert Sets 0, |hunt| chains::shortest(hunt, chains::SETS), ["als-xy-chain"];
    DeathBlossom "death-blossom" Expert Sets 0, wings::death_blossoms, [];
    AlsAic "als-aic" Expert Chains 0, |hunt| chains::shortest(hunt, chains::EVERY_LINK), [];
    FrankenFish "franken-fish" Expert Fish 0, fish::franken, [];
    MutantFish "mutant-fish" Expert Fish 0, fish::mutant, [];
    Nishio "nishio" Expert Forcing 0, forcing::nishio, [];
    ForcingChain "forcing-chain" Expert Forcing 0, forcing::chains, ["cell-forcing-chain", "region-forcing-chain"];

    ForcingNet "forcing-net" Master Forcing 0, forcing::nets, ["dynamic-forcing-chain"];
    NestedForcingNet "nested-forcing-net" Master Forcing 0, forcing::nested_nets, ["nested-forcing-chain"];

    // The paper's method makes these itself: they are not found in a position.
    Guess "guess" Master Trial 0, |_| GO_ON, [];
    Backtrack "backtrack" Master Trial 1, |_| GO_ON, [];
}

impl Technique {
    fn entry(self) -> &'static Entry {
        &TABLE[self as usize]
    }

    /// Its name on the command line and in JSON, such as `x-wing`.
    pub fn id(self) -> &'static str {
        self.entry().id
    }

    /// Its name for a reader.
    pub fn name(self, language: Language) -> &'static str {
        language.text(self.entry().name_key)
    }

    /// Other names that it is known and accepted by.
    pub fn aliases(self) -> &'static [&'static str] {
        self.entry().aliases
    }

    /// The level at which it is taught.
    pub fn level(self) -> Level {
        self.entry().level
    }

    /// The techniques that it reasons like.
    pub fn family(self) -> Family {
        self.entry().family
    }

    /// How many premises it has, where that is fixed.
    pub(crate) fn size(self) -> Option<usize> {
        self.entry().size
    }

    pub(super) fn finder(self) -> fn(&mut Hunt) -> Flow {
        self.entry().finder
    }
}

impl JsonSchema for Technique {
    fn schema_name() -> Cow<'static, str> {
        "Technique".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "enum": Self::ALL })
    }
}
