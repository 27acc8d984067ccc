//! The pages. A variant here gives its HTML file and its place in the navigation.

use leptos::prelude::*;
use raycast_core::Text;
use strum::{AsRefStr, EnumString, VariantArray};

use crate::{check::CheckPage, shell::Frame};

#[derive(Clone, Copy, PartialEq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Page {
    Check,
}

impl Page {
    /// What the navigation and the browser's tab call it.
    pub fn title(self) -> Text {
        match self {
            Self::Check => Text("내 코드 점검", "Checker"),
        }
    }

    pub fn view(self) -> impl IntoView {
        let content = move || match self {
            Self::Check => CheckPage().into_any(),
        };
        view! { <Frame page=self>{content()}</Frame> }
    }
}
