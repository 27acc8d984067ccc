//! The rAF closure: advance, cast, draw. It asks for frames only while something changes in sight.

use std::{cell::RefCell, rc::Rc};

use leptos::{html, prelude::*};
use raycast_core::{Layers, Palette, Scene, View};

use crate::{
    browser::{
        canvas::Canvas,
        frames::Frames,
        pacer::Pacer,
        size::{Size, use_size},
        visibility::use_visibility,
    },
    components::{drawing::Painting, shell::Root},
    draw::Screen,
    model::settings::Layer,
    state::{Player, SetIfChanged, Viewport},
};

/// Milliseconds between updates of the read-outs.
const READ_OUT_PACE: u32 = 120;

/// What the signals say that a frame should be, read when they change rather than in each frame.
struct Plan {
    view: View,
    layers: Layers,
    palette: Palette,
    size: Size,
    is_touring: bool,
    /// With only other panels in sight, rays are cast but no pixels drawn.
    shows_picture: bool,
    /// Whether the canvas holds a picture that was drawn to this plan.
    is_drawn: bool,
}

struct Animation {
    player: Player,
    viewport: Viewport,
    painting: Painting,
    read_outs: Rc<Pacer>,
    screen: Option<Screen>,
    plan: Option<Plan>,
}

impl Animation {
    /// Says whether anything is still moving.
    fn frame(&mut self, seconds: f64) -> bool {
        let (Some(plan), Some(screen)) = (&mut self.plan, &mut self.screen) else { return false };
        let is_moving = self.player.advance(seconds, plan.is_touring);
        let (simulation, mut frame) = (self.player.simulation.read(), self.viewport.frame.write());
        let (world, eye_height) = (simulation.world(), self.player.eye_height());
        let view = View { pose: simulation.pose(), eye_height, ..plan.view };
        frame.view = view;
        view.cast(world, &mut frame.rays);
        if plan.shows_picture {
            let scene = Scene {
                world,
                view: &view,
                rays: &frame.rays,
                palette: &plan.palette,
                layers: plan.layers,
            };
            screen.draw(&scene, plan.size, std::mem::replace(&mut plan.is_drawn, true));
        }
        if seconds > 0.0 {
            self.read_outs.request();
        }
        drop((simulation, frame));
        self.viewport.cell.set_if_changed(view.pose.position.cell());
        self.painting.shows_still.set_if_changed(!is_moving);
        self.painting.follow_frame();
        is_moving
    }
}

pub fn animate(canvas: NodeRef<html::Canvas>) {
    let (player, viewport, root) =
        (expect_context::<Player>(), expect_context::<Viewport>(), expect_context::<Root>());
    let painting @ Painting { restored, is_printing, shows_still, .. } = expect_context();
    let element = Signal::derive_local(move || canvas.get().map(Into::into));
    let widget_shows = use_visibility(root.signal());
    let (size, canvas_shows) = (use_size(element), use_visibility(element));
    Effect::new(move || {
        viewport.canvas.set_value(canvas.get());
        viewport.size.set_if_changed(size.get());
    });
    on_cleanup(move || _ = viewport.canvas.try_set_value(None));

    let read_outs = Pacer::new(READ_OUT_PACE, move || player.walked.notify());
    let animation = Rc::new(RefCell::new(Animation {
        player,
        viewport,
        painting,
        read_outs,
        screen: None,
        plan: None,
    }));
    let animated = animation.clone();
    let frames = Frames::new(move |seconds| animated.borrow_mut().frame(seconds));
    Effect::new(move || {
        restored.track();
        player.simulation.track();
        player.held.track();
        let (mut animation, is_printing, size) =
            (animation.borrow_mut(), is_printing.get(), viewport.size.get());
        if animation.screen.is_none() {
            animation.screen = canvas.get().as_ref().and_then(Canvas::of).and_then(Screen::new);
        }
        let plan = Plan {
            view: viewport.view(),
            layers: Layer::rendered(viewport.layers()),
            palette: viewport.palette(),
            size,
            is_touring: player.is_touring(),
            shows_picture: (canvas_shows.get() || is_printing) && !size.is_empty(),
            is_drawn: false,
        };
        // The first picture is drawn at once, so that neither screen nor paper is blank.
        let is_urgent = animation.plan.replace(plan).is_none() || is_printing;
        if !widget_shows.get() && !is_printing {
            shows_still.set_if_changed(false);
            frames.stop();
        } else if !is_urgent || untrack(|| animation.frame(0.0)) {
            frames.request();
        }
    });
}
