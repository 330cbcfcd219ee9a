use super::*;
use crate::catalog::Level;
use crate::narrate::{Language, Role};
use crate::plan::{Method, Planner};
use crate::play::browse::Browse;
use crate::trace::Trace;

pub(super) fn browse(trace: &Trace, language: Language) -> App<Browse> {
    Browse::open(trace, trace.start().unwrap(), Vec::new(), language)
}

#[test]
fn steps_go_forward_and_back_and_jump_past_singles() {
    let position = Request {
        level: Some(Level::Advanced),
        ..Request::default()
    }
    .make(3, 0)
    .unwrap();
    let trace = Tutor::default().explain(&position);
    let (mut app, total) = (browse(&trace, Language::English), trace.steps().len());
    app.keys("h")
        .says("The start")
        .keys("llh")
        .says(&format!("Step 1 of {total}"))
        .keys("g");
    let notable = (1..)
        .zip(trace.steps())
        .filter(|(_, step)| step.technique.level() > Level::Beginner);
    let titles: Vec<_> = notable
        .map(|(number, _)| format!("Step {number} of"))
        .collect();
    for title in &titles {
        app.keys("n").says(title);
    }
    app.keys("nl")
        .says("The end")
        .says("Solved in")
        .keys("p")
        .says(titles.last().unwrap());
    assert!(app.keys("o").desk.page.is_some());
}

#[test]
fn a_chain_or_a_net_unfolds_link_by_link() {
    for technique in [Technique::XyChain, Technique::ForcingChain] {
        let trace =
            Tutor::default().steps(&positions_for(technique).next().unwrap(), Some(technique));
        let mut app = browse(&trace, Language::English);
        let (whole, links) = (
            app.mode.view(&app.desk).scene,
            app.desk.reading.as_ref().unwrap().slide().links(),
        );
        assert!(links > 2);
        for link in 1..=links {
            app.keys("j")
                .says(&format!("link {link} of {links}"))
                .says(&format!(" {link}) "));
            app.does_not_say(&format!(" {}) ", link + 1))
                .does_not_say("Remove");
            let marks = app.mode.view(&app.desk).scene.marks;
            assert_eq!(marks.iter().map(|mark| mark.line).max(), Some(Some(link)));
            assert!(
                marks
                    .iter()
                    .all(|mark| matches!(mark.role, Role::Pattern | Role::Contrast))
            );
        }
        app.keys("j");
        assert_eq!(app.mode.view(&app.desk).scene, whole);
        app.keys("k").says(&format!("link {links} of"));
    }
}

#[test]
fn space_alone_reads_a_whole_story_at_80_by_24() {
    let tutor = Tutor {
        planner: Planner {
            method: Method::Paper,
            ..Planner::default()
        },
        ..Tutor::default()
    };
    let position = Request {
        level: Some(Level::Advanced),
        ..Request::default()
    }
    .make(3, 0)
    .unwrap();
    let (mut app, mut before) = (
        browse(&tutor.explain(&position), Language::English),
        String::new(),
    );
    while std::mem::replace(&mut before, app.screen(80, 24)) != before {
        assert!(!before.contains("Enlarge"), "{before}");
        app.keys(" ");
    }
    app.says("The end");
}
