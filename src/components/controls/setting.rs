//! Which input each setting gets.

use leptos::prelude::*;
use raycast_core::{Lang, Text};

use super::{
    map_chooser::MapChooser,
    sliders::{ColumnSlider, NumberSlider, RaySlider},
};
use crate::{
    components::{
        inputs::{Check, Choice, Choices, Field, FilePicker, Select},
        mistakes::{Gallery, ShowMe},
        taking_files::Opener,
        words::say,
    },
    model::settings::{Action, Layer, Panel, Readout, Setting, Slot, Theme, Word},
    state::{Commands, InForce, Language, Settings},
};

/// The rows of the controls.
#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Sliders,
    Lists,
    Switches,
}

impl Row {
    /// The tour has none: its button is in the toolbar.
    pub fn of(setting: Setting) -> Option<Self> {
        use Setting::*;
        match setting {
            Pitch | EyeHeight | Fov | Rays | Speed | Column | Row | Divider | Timeline => {
                Some(Self::Sliders)
            }
            Layers | Mistakes | Panels | Controls | Readouts => Some(Self::Lists),
            Tour => None,
            _ => Some(Self::Switches),
        }
    }
}

/// A word that an attribute takes, and what a control calls it.
type Labelled = (&'static str, Text);

fn labelled<W: Word>() -> Vec<Labelled> {
    W::all().into_iter().map(|word| (word.word(), word.label())).collect()
}

#[component]
pub fn SettingControl(setting: Setting) -> impl IntoView {
    let settings = expect_context::<Settings>();
    let switch = |value| view! { <Switch setting value /> }.into_any();
    let one_of = |words| view! { <OneOf setting words /> }.into_any();
    let any_of = |words| view! { <AnyOf setting words /> }.into_any();
    match setting {
        Setting::Fov => view! { <NumberSlider setting value=settings.fov /> }.into_any(),
        Setting::Pitch => view! { <NumberSlider setting value=settings.pitch /> }.into_any(),
        Setting::EyeHeight => {
            view! { <NumberSlider setting value=settings.eye_height /> }.into_any()
        }
        Setting::Speed => view! { <NumberSlider setting value=settings.speed /> }.into_any(),
        Setting::Divider => view! { <NumberSlider setting value=settings.divider /> }.into_any(),
        Setting::Row => view! { <NumberSlider setting value=settings.row /> }.into_any(),
        Setting::Timeline => view! { <NumberSlider setting value=settings.timeline /> }.into_any(),
        Setting::Rays => view! { <RaySlider /> }.into_any(),
        Setting::Column => view! { <ColumnSlider /> }.into_any(),
        Setting::FishFix => switch(settings.fish_fix),
        Setting::Mini => switch(settings.mini),
        Setting::Caption => switch(settings.caption),
        Setting::Compare => switch(settings.compare),
        Setting::Depth => switch(settings.depth),
        Setting::Pad => switch(settings.pad),
        Setting::Lang => one_of(labelled::<Lang>()),
        Setting::Theme => one_of(labelled::<Theme>()),
        Setting::Layers => any_of(labelled::<Layer>()),
        Setting::Mistakes => view! { <Gallery /> }.into_any(),
        Setting::Panels => any_of(labelled::<Panel>()),
        Setting::Readouts => any_of(labelled::<Readout>()),
        Setting::Controls => any_of([labelled::<Setting>(), labelled::<Action>()].concat()),
        Setting::Map => view! { <MapChooser /> }.into_any(),
        _ => match Slot::of(setting) {
            Some(slot) => view! { <PicturePicker of=slot /> }.into_any(),
            None => view! { <TextField setting /> }.into_any(),
        },
    }
}

/// A setting as attribute text, and a way to set it from such text.
fn as_text(setting: Setting) -> (Signal<String>, Callback<String>) {
    let (in_force, commands) = (expect_context::<InForce>(), expect_context::<Commands>());
    (
        Signal::derive(move || in_force.get(setting).text()),
        Callback::new(move |text: String| commands.set_text(setting, &text)),
    )
}

#[component]
fn Switch(setting: Setting, value: RwSignal<bool>) -> impl IntoView {
    let (Settings { compare, mistakes, .. }, commands) =
        (expect_context(), expect_context::<Commands>());
    let show_me = expect_context::<ShowMe>();
    let switch = move |is_on: bool| {
        // A comparison of the fisheye shows both, and would leave this switch with no effect.
        if setting == Setting::FishFix && mistakes.get().is_empty() {
            compare.set(false);
        }
        commands.set_text(setting, &is_on.to_string());
        if setting == Setting::Compare && is_on {
            show_me.make_comparison_plain();
        }
    };
    view! { <Check class="switch" label=say(setting.label()) checked=value on_change=switch /> }
}

#[component]
fn OneOf(setting: Setting, words: Vec<Labelled>) -> impl IntoView {
    let (language, (value, on_change)) = (expect_context::<Language>(), as_text(setting));
    let choices = move || {
        words
            .iter()
            .map(|&(word, label)| Choice::new(word, language.say(label)))
            .collect::<Vec<_>>()
    };
    view! { <Select label=say(setting.label()) choices value on_change /> }
}

#[component]
fn AnyOf(setting: Setting, words: Vec<Labelled>) -> impl IntoView {
    let (value, set) = as_text(setting);
    let chip = move |(word, label): Labelled| {
        let toggle = move |is_on: bool| {
            let list = value.get();
            let others = list.split(' ').filter(|other| *other != word);
            set.run(others.chain(is_on.then_some(word)).collect::<Vec<_>>().join(" "));
        };
        let checked = move || value.get().split(' ').any(|other| other == word);
        view! { <Check class="chip" label=say(label) checked on_change=toggle /> }
    };
    // Switching the controls off from the controls would leave no way back.
    let offered = words.into_iter().filter(|(word, _)| *word != Setting::Controls.name());
    view! { <Choices title=say(setting.label())>{offered.map(chip).collect_view()}</Choices> }
}

#[component]
fn PicturePicker(of: Slot) -> impl IntoView {
    let opener = Opener::new();
    view! { <FilePicker label=say(of.setting().label()) on_pick=move |picked| opener.open_picture(of, picked) /> }
}

#[component]
fn TextField(setting: Setting) -> impl IntoView {
    let (value, on_change) = as_text(setting);
    view! { <Field label=say(setting.label()) value on_change /> }
}
