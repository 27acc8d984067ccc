//! The pages. A variant here gives its HTML file and its place in the navigation.

use leptos::prelude::*;
use raycast_core::Text;
use strum::{AsRefStr, EnumString, VariantArray};

use crate::{
    assignment::AssignmentPage, check::CheckPage, lab::LabPage, shell::Frame, teacher::TeacherPage,
};

#[derive(Clone, Copy, PartialEq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Page {
    Check,
    Lab,
    Assignment,
    Teacher,
}

impl Page {
    /// What the navigation and the browser's tab call it.
    pub fn title(self) -> Text {
        match self {
            Self::Check => Text("내 코드 점검", "Checker"),
            Self::Lab => Text("코드 실습", "Lab"),
            Self::Assignment => Text("과제", "Assignments"),
            Self::Teacher => Text("선생님", "Teachers"),
        }
    }

    pub fn view(self) -> impl IntoView {
        let content = move || match self {
            Self::Check => CheckPage().into_any(),
            Self::Lab => LabPage().into_any(),
            Self::Assignment => AssignmentPage().into_any(),
            Self::Teacher => TeacherPage().into_any(),
        };
        view! { <Frame page=self>{content()}</Frame> }
    }
}
