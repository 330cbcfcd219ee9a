//! A game or a run of practice, kept from one action to the next.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

use super::commands::tutor;
use super::reply::{Reply, json};
use super::screen::Screen;
use super::{course, opening};
use crate::game::{Action, Effect, Machine, Playing, Practising, Timestamp, View};
use crate::narrate::Language;

/// One of the library's machines, driven in JSON.
#[wasm_bindgen]
pub struct Game {
    machine: Box<dyn Machine>,
    language: Language,
}

#[derive(Deserialize)]
struct Setup {
    language: Language,
    activity: Activity,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Activity {
    /// The input is a stored game.
    Play { notes: Vec<String> },
    /// The input is the stored progress.
    Practise {
        lesson: Option<String>,
        /// Whether to open with the exercises that the lesson prints.
        #[serde(default)]
        printed: bool,
        seed: u32,
        now: Timestamp,
    },
}

/// What follows an action.
#[derive(Serialize)]
struct Turn {
    effects: Vec<Effect>,
    screen: Screen,
    view: View,
}

#[wasm_bindgen]
impl Game {
    /// Sets up what `setup` names, from the stored `input`.
    pub fn open(setup: &str, input: &[u8]) -> Reply<Self> {
        let Setup { language, activity } = serde_json::from_str(setup)?;
        let machine: Box<dyn Machine> = match activity {
            Activity::Play { notes } => {
                let game = opening::stored(input, language)?;
                Box::new(Playing::new(tutor(language), game, notes))
            }
            Activity::Practise {
                lesson,
                printed,
                seed,
                now,
            } => {
                let lesson = lesson
                    .map(|name| course::find(&name, language))
                    .transpose()?;
                // Progress that cannot be read is reported when a result is to be added to it.
                let history = course::history(input, language).unwrap_or_default();
                let practice = Practising::new(lesson, history, language, seed, now);
                Box::new(match lesson {
                    Some(lesson) if printed => practice.opening_with(lesson),
                    _ => practice,
                })
            }
        };
        Ok(Self { machine, language })
    }

    /// Takes a list of actions, and gives their effects and all that there is to show.
    pub fn act(&mut self, actions: &str) -> Reply<String> {
        let mut effects = Vec::new();
        for action in serde_json::from_str::<Vec<Action>>(actions)? {
            self.take(action, &mut effects);
        }
        let view = self.machine.view();
        let screen = Screen::of(&view, self.language);
        json(&Turn {
            effects,
            screen,
            view,
        })
    }
}

impl Game {
    /// A quick job is done here, since a trip to another worker would take longer.
    fn take(&mut self, action: Action, effects: &mut Vec<Effect>) {
        for effect in self.machine.act(action) {
            if let Effect::Run(job) = &effect
                && let Some(answer) = job.run_if_quick()
            {
                self.take(Action::Answer(answer), effects);
            } else {
                effects.push(effect);
            }
        }
    }
}
