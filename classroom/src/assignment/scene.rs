//! A task's figure: a maze with only what the task needs, and no read-out.

use coursework::{
    Standing,
    problem::{Goal, Playground, Problem, Question, Scene, Setup},
};
use leptos::prelude::*;
use raycast_core::{Text, format::write_map};
use raycast_maze::{
    EnumSet, Layer, MazeEvent, MazeHandle, Panel, RaycastWidget, settings::Assignment,
};

use super::{Grid, answer::Draft};
use crate::shell::{say, tell};

#[component]
pub fn Figure(
    problem: StoredValue<Problem>,
    draft: Draft,
    standing: Memo<Standing>,
    #[prop(into)] on_exit: Callback<()>,
) -> impl IntoView {
    let Problem { scene, question, in_words, .. } = problem.get_value();
    let is_done = Signal::derive(move || standing.read().is_done());
    let picture = match question {
        Question::Cells(trail) => {
            let toggle = move |cell| {
                if !is_done.get() {
                    draft.toggle(cell)
                }
            };
            let named = Signal::derive(move || draft.cells());
            return view! { <div class="figure"><Grid trail named is_revealed=is_done on_press=toggle /></div> }.into_any();
        }
        Question::Place(Goal::Exit(_)) => None,
        Question::Place(goal) => {
            // The worked answer is a place, so the maze goes there.
            let solution = Assignment::Pose(Some(goal.solution()));
            Effect::new(move || {
                if standing.with(|it| it.is_done() && !it.is_right()) {
                    draft.maze.set(solution.clone());
                }
            });
            goal_picture(goal)
        }
        _ => None,
    };
    let Some(scene) = scene else { return ().into_any() };
    // What is only to be seen is put in words for a screen reader.
    let description = in_words.filter(|_| scene.setup == Setup::Hunt);
    let is_still = scene.setup == Setup::Illustration;
    let on_event = move |event| {
        if matches!(event, MazeEvent::Exit { .. }) {
            untrack(|| on_exit.run(()))
        }
    };
    view! {
        <div class="figure">
            {picture}
            {description.map(|words| view! { <p class="unseen">{tell(words)}</p> })}
            <div class="maze" class:still=is_still inert=is_still><Maze scene handle=draft.maze on_event /></div>
        </div>
    }
    .into_any()
}

fn goal_picture(goal: Goal) -> Option<AnyView> {
    let Goal::Viewpoint { picture, description } = goal else { return None };
    let figure = view! {
        <div class="picture" role="img" aria-label=tell(description)>
            <div inert><Maze scene=picture handle=MazeHandle::new() on_event=|_| () /></div>
            <span aria-hidden="true">{say(Text("사진", "The picture"))}</span>
        </div>
    };
    Some(figure.into_any())
}

/// The panels and the controls of a setup.
fn outfit(setup: Setup) -> (EnumSet<Panel>, &'static str) {
    let (view, top) = (Panel::View | Panel::Controls, Panel::Top);
    match setup {
        Setup::Picture | Setup::Race => (Panel::View.into(), ""),
        Setup::Illustration | Setup::Walk | Setup::Play(Playground::Map) => (Panel::View | top, ""),
        Setup::Creep | Setup::Play(Playground::Sprites) => (view, "reset"),
        Setup::Hunt => (view, "compare reset"),
        Setup::Play(Playground::Lens) => (view, "fov rays"),
        Setup::Play(Playground::Fisheye) => (view | top, "fish-fix"),
        Setup::Play(Playground::Layers) => (view, "layers"),
    }
}

#[component]
fn Maze(
    scene: Scene,
    handle: MazeHandle,
    on_event: impl Fn(MazeEvent) + Send + Sync + 'static,
) -> impl IntoView {
    let Scene { map, pose, fov, column, optics, setup } = scene;
    let (panels, controls) = outfit(setup);
    // A stick would only cover a picture that a control drives.
    let pad = !matches!(
        setup,
        Setup::Picture
            | Setup::Illustration
            | Setup::Play(Playground::Lens | Playground::Fisheye | Playground::Layers)
    );
    let layers = match setup {
        Setup::Play(_) => EnumSet::all(),
        _ => EnumSet::all() - Layer::Fog - Layer::Vignette,
    };
    view! {
        <RaycastWidget
            handle
            on_event
            map=write_map(&map)
            pose
            fov
            rays=Scene::WIDTH as u32
            column=column.map(|column| column as u32)
            fish_fix=optics.fish_fix
            mistakes=optics.mistakes
            layers
            panels
            controls
            readouts=""
            speed=if setup == Setup::Creep { 0.8 } else { 2.0 }
            pad
            depth=setup == Setup::Play(Playground::Sprites)
            mini=setup == Setup::Race
            caption=false
        />
    }
    .into_any()
}
