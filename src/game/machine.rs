//! What a front end drives.

use super::action::Action;
use super::effect::Effect;
use super::view::View;

/// Playing, practising or stepping. The first action to send is [`Action::Start`], and the last is
/// [`Action::Quit`].
pub trait Machine {
    /// Takes one action, and returns what the front end must now do, in order. An action that means
    /// nothing just now is ignored.
    #[must_use = "the front end must carry out the effects"]
    fn act(&mut self, action: Action) -> Vec<Effect>;

    /// What to show. Only an action changes it.
    fn view(&self) -> View;
}
