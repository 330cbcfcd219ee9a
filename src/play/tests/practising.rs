use super::*;
use crate::board::Candidate;
use crate::lessons::{Lesson, course};
use crate::narrate::Language;
use crate::play::judge::{Move, Verdict, judge};
use crate::play::practice::Practice;
use crate::play::progress::Progress;

fn practice(technique: Option<Technique>, store: &Store) -> App<Practice> {
    Practice::open(
        technique.map(Lesson::for_technique),
        store.clone(),
        Language::English,
    )
}

impl App<Practice> {
    /// Types the digit of a conclusion of the technique.
    fn answer_rightly(&mut self) -> &mut Self {
        let (grid, technique) = (self.mode.task.position.grid(), self.mode.task.technique);
        let conclusion = technique.instances(&grid)[0].conclusion;
        let removal = (conclusion.rules_out() & *grid.live()).iter().next();
        let Candidate { cell, digit } = conclusion.placement().or(removal).unwrap();
        let switch = if self.words().contains("REMOVE") == conclusion.placement().is_some() {
            "p"
        } else {
            ""
        };
        self.at(cell)
            .keys(&format!("{switch}{digit}"))
            .says("Right:")
    }
}

#[test]
fn every_move_gets_the_verdict_that_playing_the_technique_out_gives() {
    let (tutor, mut seen) = (Tutor::default(), [0; 5]);
    for technique in [
        Technique::HiddenSingle,
        Technique::Pointing,
        Technique::NakedPair,
        Technique::XyWing,
    ] {
        let position = positions_for(technique).next().unwrap();
        let (grid, solution) = (position.grid(), solution(&position));
        let played = |found: crate::step::Deduction| {
            let mut after = grid;
            found.conclusion.apply(&mut after);
            after
        };
        let outcomes: Vec<_> = technique.instances(&grid).into_iter().map(played).collect();
        for candidate in grid.live().iter() {
            let is_true = solution[candidate.cell] == Some(candidate.digit);
            let is_placed = |after: &crate::board::Grid| match after.empty() == grid.empty() {
                true => candidate
                    .rules()
                    .into_iter()
                    .any(|it| after.only_option(it).is_some() && grid.only_option(it).is_none()),
                false => after.digits()[candidate.cell].is_some(),
            };
            let follows = outcomes.iter().any(|after| {
                if is_true {
                    is_placed(after)
                } else {
                    !after.has(candidate)
                }
            });
            let claim = if is_true {
                Move::Place(candidate)
            } else {
                Move::Remove(candidate)
            };
            match judge(&tutor, &position, technique, claim) {
                Verdict::Right(found) => {
                    assert!(follows && found.technique == technique, "{claim:?}")
                }
                Verdict::OtherMeans(other) => {
                    assert!(!follows && other != Some(technique), "{claim:?}")
                }
                Verdict::Wrong(_) => panic!("{claim:?} is true"),
            }
            seen[2 * usize::from(is_true) + usize::from(follows)] += 1;
            if Some(candidate.cell) == grid.empty().first() {
                let denial = if is_true {
                    Move::Remove(candidate)
                } else {
                    Move::Place(candidate)
                };
                let Verdict::Wrong(reason) = judge(&tutor, &position, technique, denial) else {
                    panic!("{denial:?}")
                };
                assert!(!reason.steps().is_empty() && reason.verify().is_ok());
                seen[4] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn every_lesson_can_be_practised() {
    for lesson in course() {
        let (_folder, store) = folder();
        let mut app = Practice::open(Some(lesson), store.clone(), Language::English);
        let technique = app.mode.task.technique;
        assert!(lesson.techniques().contains(&technique) || lesson.id() == "paper");
        assert!(!app.screen(80, 24).contains("Enlarge"), "{}", lesson.id());
        app.answer_rightly();
        let summary = Progress::read(&store)
            .unwrap()
            .summary(Lesson::for_technique(technique).id(), Language::English);
        assert_eq!(summary.as_deref(), Some("1 of 1 right"));
    }
}

#[test]
fn a_wrong_move_gets_its_reason_and_only_the_first_result_counts() {
    let (_folder, store) = folder();
    let mut app = practice(Some(Technique::XWing), &store);
    let position = app.mode.task.position.clone();
    let (cell, given) = (
        position.grid().empty().first().unwrap(),
        position.givens.cells().first().unwrap(),
    );
    let digit = solution(&position)[cell].unwrap();
    app.at(given)
        .keys("1")
        .says("already filled")
        .says("0 of 0 right");
    app.at(cell)
        .keys(&digit.to_string())
        .says(&format!("No: {cell} is {digit}."))
        .says(&format!("Why {cell} is"));
    app.keys("\x1b").answer_rightly().says("0 of 1 right");
    assert_ne!(app.keys("\n").mode.task.position, position);
}

#[test]
fn a_true_move_by_other_means_is_told_so_and_costs_nothing() {
    let (_folder, store) = folder();
    let mut app = practice(Some(Technique::XWing), &store);
    let position = app.mode.task.position.clone();
    let solution = solution(&position);
    let digits = Technique::XWing
        .instances(&position.grid())
        .iter()
        .map(|it| it.conclusion.rules_out())
        .reduce(|a, b| a | b)
        .unwrap();
    let other = (*position.grid().live() - digits)
        .iter()
        .find(|it| solution[it.cell] != Some(it.digit))
        .unwrap();
    app.at(other.cell)
        .keys(&other.digit.to_string())
        .says("True, ")
        .says("0 of 0 right");
    app.keys("nn").answer_rightly().says("1 of 1 right");
}

#[test]
fn practice_goes_on_from_the_progress_and_brings_back_what_was_missed() {
    let (_folder, store) = folder();
    let mut app = practice(None, &store);
    let first = app.mode.task.technique;
    assert_eq!(app.answer_rightly().keys("\n").mode.task.technique, first);
    let second = practice(None, &store)
        .answer_rightly()
        .keys("\n")
        .mode
        .task
        .technique;
    assert_ne!(second, first);

    let mut app = practice(None, &store);
    assert_eq!(app.mode.task.technique, second);
    app.keys("nnn").says("0 of 1 right");
    assert_eq!(practice(None, &store).mode.task.technique, second);
    assert_ne!(app.keys("\n").mode.task.technique, second);
    assert_ne!(app.answer_rightly().keys("\n").mode.task.technique, second);
    assert_eq!(app.answer_rightly().keys("\n").mode.task.technique, second);
    assert_ne!(
        app.keys("\n").mode.task.technique,
        second,
        "a skipped technique waits"
    );
}

#[test]
fn fresh_exercises_follow_the_lessons_own() {
    let (_folder, store) = folder();
    let (mut app, mut seen) = (practice(Some(Technique::XWing), &store), Vec::new());
    for _ in 0..Lesson::for_technique(Technique::XWing).exercises().len() + 2 {
        assert!(!seen.contains(&app.mode.task.position));
        seen.push(app.mode.task.position.clone());
        app.answer_rightly().keys("\n");
    }
}
