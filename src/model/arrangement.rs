//! Where each of the panels that are asked for goes.

use enumset::{EnumSet, enum_set};

use super::settings::Panel::{self, *};

/// The panels with a column of inputs and sums, in their order there.
const AT_SIDE: [Panel; 10] =
    [Outside, Editor, Trace, Projection, Plane, Cosine, Texture, Floor, Sprite, Door];
/// Those whose sums count the view's rows, which must therefore be as many on any screen.
const FIGURES: EnumSet<Panel> = enum_set!(Texture | Floor | Sprite | Door);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrangement(pub EnumSet<Panel>);

impl Arrangement {
    /// Whether the view has its place on the stage, even if the outside view covers it there.
    pub fn has_view(self) -> bool {
        !self.0.is_disjoint(View | Outside)
    }

    /// The panel whose diagram is on the stage. Any other keeps its diagram to itself.
    pub fn companion(self) -> Option<Panel> {
        if !self.0.is_disjoint(Top | Editor) {
            return Some(Top);
        }
        self.at_side().find(|&panel| match panel {
            Outside => self.0.contains(View),
            Trace | Projection => self.has_view(),
            _ => true,
        })
    }

    pub fn at_side(self) -> impl Iterator<Item = Panel> {
        AT_SIDE.into_iter().filter(move |&panel| self.0.contains(panel))
    }

    pub fn is_on_stage(self, panel: Panel) -> bool {
        self.companion() == Some(panel) || (panel == Outside && !self.0.contains(View))
    }

    /// Whether the side has words that are many, or that change in length.
    pub fn has_tools(self) -> bool {
        !self.0.is_disjoint(FIGURES | Editor | Trace | Projection)
    }

    pub fn has_figure(self) -> bool {
        self.companion().is_some_and(|panel| FIGURES.contains(panel))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stage_has_the_view_or_its_outside_and_one_diagram() {
        let staged = |panels| {
            let on_stage = |&panel: &Panel| Arrangement(panels).is_on_stage(panel);
            (panels | Top).iter().filter(on_stage).collect::<EnumSet<_>>()
        };
        assert_eq!(staged(View | Editor | Outside | Trace), Top);
        assert_eq!(staged(View | Outside | Trace), Outside);
        assert_eq!(staged(Outside | Trace | Sprite), Outside | Trace);
        assert_eq!(staged(Trace | Projection), EnumSet::empty());
        assert_eq!(staged(Plane | Cosine), Plane);
    }
}
