//! The lines above a grid that say what it is.

/// What the lines around a grid say that it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GridRole {
    Plain,
    /// In Simple Sudoku's starred frame, as on its clipboard, where grids are stages of one game.
    Framed,
    /// Under SadMan's `[Puzzle]`.
    Puzzle,
    /// Under SadMan's `[State]`: the givens and the entries together.
    State,
    /// Under SadMan's `[PencilMarks]`, where even a lone digit is a mark.
    Marks,
    /// In a SadMan section that we do not read.
    Skipped,
}

impl GridRole {
    /// The role of the grids from `line` on, if it changes there.
    pub fn after(self, line: &str) -> Option<Self> {
        let line = line.trim().trim_matches([',', ';', '"']);
        if line.starts_with("*-") && line.ends_with("-*") && self == Self::Plain {
            return Some(Self::Framed);
        }
        let name = line
            .strip_prefix('[')?
            .strip_suffix(']')?
            .trim()
            .to_ascii_lowercase();
        let is_in_sadman_file = !matches!(self, Self::Plain | Self::Framed);
        let is_section =
            is_in_sadman_file && name.starts_with(char::is_alphabetic) && !name.contains(',');
        match name.as_str() {
            "puzzle" => Some(Self::Puzzle),
            "state" => Some(Self::State),
            "pencilmarks" | "pencil marks" => Some(Self::Marks),
            _ if is_section => Some(Self::Skipped),
            _ => None,
        }
    }
}

/// Whether a line is a title such as `Puzzle 2`, under which a grid is no stage of the game above.
pub(super) fn is_numbered_title(line: &str) -> bool {
    let title = line
        .trim_start_matches([' ', '#', '=', '*'])
        .to_ascii_lowercase();
    let number = ["puzzle", "grid", "sudoku", "game", "no."]
        .iter()
        .find_map(|word| title.strip_prefix(word));
    number.is_some_and(|rest| {
        rest.trim_start_matches([' ', '#'])
            .starts_with(|it: char| it.is_ascii_digit())
    })
}
