//! Buttons, with painted icons.

use egui::{
    Align2, Color32, Pos2, Rect, Response, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2,
};

use crate::kit::help;
use crate::kit::layout::{cut_left, cut_right};
use crate::kit::paint::Pen;
use crate::kit::theme::{CORNER, plain};
use crate::kit::touch::{self, Hand};

const ICON_WIDTH: f32 = 26.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Icon {
    Play,
    Pause,
    Back,
    Forward,
    FarBack,
    FarForward,
    Unfold,
    Enlarge,
    Shrink,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Plain,
    Primary,
    Link,
    Tab { selected: bool },
    Toggle { is_on: bool },
}

pub(crate) struct Button<'a> {
    /// For screen readers and tests, and the label unless there is another.
    name: &'a str,
    label: &'a str,
    /// Its name in the help, where another control has the same name.
    topic: &'a str,
    icon: Option<Icon>,
    key: Option<&'a str>,
    look: Look,
    may_wrap: bool,
}

impl<'a> Button<'a> {
    pub fn new(name: &'a str) -> Self {
        Self {
            name,
            label: name,
            topic: name,
            icon: None,
            key: None,
            look: Look::Plain,
            may_wrap: false,
        }
    }

    pub fn labelled(self, label: &'a str) -> Self {
        Self { label, ..self }
    }

    pub fn explained_as(self, topic: &'a str) -> Self {
        Self { topic, ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        let icon = Some(icon);
        Self { icon, ..self }
    }

    /// The key that does the same, for the tooltip.
    pub fn key(self, key: &'a str) -> Self {
        let key = Some(key);
        Self { key, ..self }
    }

    pub fn wrapping(self, may_wrap: bool) -> Self {
        Self { may_wrap, ..self }
    }

    /// Whether a wrapping button with an icon shows the whole of `label`.
    pub fn can_wrap(ui: &Ui, label: &str, area: Rect) -> bool {
        let room = area.size() - vec2(ICON_WIDTH + 10.0, 0.0);
        !Pen::new(ui)
            .fitted(label, plain(12.0), 12.0, room, Color32::WHITE)
            .elided
    }

    pub fn primary(self) -> Self {
        let look = Look::Primary;
        Self { look, ..self }
    }

    /// For a button that leads to another page.
    pub fn link(self) -> Self {
        let look = Look::Link;
        Self { look, ..self }
    }

    pub fn tab(self, selected: bool) -> Self {
        let look = Look::Tab { selected };
        Self { look, ..self }
    }

    /// Unlike a tab, it looks like a button while it is off.
    pub fn toggle(self, is_on: bool) -> Self {
        let look = Look::Toggle { is_on };
        Self { look, ..self }
    }

    pub fn show(self, ui: &mut Ui, area: Rect) -> Response {
        // Play turns into Pause, and must keep the keyboard's focus as it does.
        let id = ui
            .scope_id()
            .with(("button", self.key.unwrap_or(self.name)));
        let response = ui.interact(area, id, Sense::click());
        response.widget_info(|| match self.look {
            Look::Tab { selected } => WidgetInfo::selected(Role::Tab, true, selected, self.name),
            Look::Toggle { is_on } => WidgetInfo::selected(Role::Switch, true, is_on, self.name),
            _ => WidgetInfo::labeled(Role::Button, true, self.name),
        });
        self.paint(
            &Pen::new(ui),
            area,
            response.hovered() && touch::hand(ui.ctx()) == Hand::Mouse
                || response.is_pointer_button_down_on(),
        );
        focus_ring(ui, &response);
        help::explain(&response, help::of_control(self.topic), self.key);
        response
    }

    fn paint(&self, pen: &Pen, area: Rect, hovered: bool) {
        let colours = pen.colours;
        let (fill, ink) = match self.look {
            Look::Primary => (colours.sought, colours.stage),
            _ if hovered => (colours.rule, colours.text),
            Look::Link => (colours.card, colours.sought),
            Look::Tab { selected: false } => (Color32::TRANSPARENT, colours.dim),
            Look::Toggle { is_on: true } => (colours.wash(colours.sought), colours.text),
            Look::Plain | Look::Toggle { .. } | Look::Tab { selected: true } => {
                (colours.card, colours.text)
            }
        };
        pen.rect_filled(area, CORNER, fill);
        if matches!(
            self.look,
            Look::Tab { selected: true } | Look::Toggle { is_on: true }
        ) {
            pen.outline(area, CORNER, 1.5, colours.sought);
        }

        let mut inside = area.shrink2(vec2(2.0, 0.0));
        if let Some(icon) = self.icon {
            let slot = match icon {
                _ if self.label.is_empty() => inside,
                Icon::Unfold | Icon::Forward => cut_right(&mut inside, ICON_WIDTH),
                _ => cut_left(&mut inside, ICON_WIDTH).translate(vec2(4.0, 0.0)),
            };
            icon.paint(pen, slot.center(), ink);
        }
        let size = if area.height() < 30.0 { 15.0 } else { 16.0 };
        if self.may_wrap && pen.measure(self.label, plain(13.0)).x > inside.width() {
            let towards_the_icon = vec2(3.0 * f32::from(self.icon.is_some()), 0.0);
            pen.words_in(
                inside.shrink2(vec2(3.0, 0.0)).translate(towards_the_icon),
                self.label,
                14.0,
                ink,
            );
        } else {
            pen.line_in(inside, Align2::CENTER_CENTER, self.label, plain(size), ink);
        }
    }
}

impl Icon {
    pub fn paint(self, pen: &Pen, centre: Pos2, ink: Color32) {
        let stroke = Stroke::new(2.4, ink);
        let shifted_chevron = |way: Vec2, shift: f32| {
            let corners = [way.rot90() * 2.0 - way, way, way.rot90() * -2.0 - way];
            pen.line(
                corners
                    .map(|corner| centre + way * shift + corner * 3.0)
                    .to_vec(),
                stroke,
            );
        };
        let chevron = |way: Vec2| shifted_chevron(way, 0.0);
        match self {
            Self::Play => pen.arrowhead(centre + vec2(7.0, 0.0), Vec2::RIGHT, 13.0, ink),
            Self::Pause => {
                for x in [centre.x - 3.5, centre.x + 3.5] {
                    pen.vline(x, centre.y - 7.0..=centre.y + 7.0, Stroke::new(4.0, ink));
                }
            }
            Self::Enlarge | Self::Shrink => {
                for way in [vec2(1.0, -1.0), vec2(-1.0, 1.0)] {
                    let [inner, outer] = [centre + way, centre + way * 8.0];
                    let (from, to) = if self == Self::Enlarge {
                        (inner, outer)
                    } else {
                        (outer, inner)
                    };
                    pen.arrow(from, to, 1.4, ink);
                }
            }
            Self::FarBack | Self::FarForward => {
                let way = if self == Self::FarBack {
                    Vec2::LEFT
                } else {
                    Vec2::RIGHT
                };
                for shift in [-4.0, 4.0] {
                    shifted_chevron(way, shift);
                }
            }
            Self::Back => chevron(Vec2::LEFT),
            Self::Forward => chevron(Vec2::RIGHT),
            Self::Unfold => chevron(Vec2::DOWN * 0.85),
        }
    }
}

pub(crate) fn focus_ring(ui: &Ui, response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        let pen = Pen::new(ui);
        pen.outline(response.rect.expand(1.0), CORNER, 2.0, pen.colours.text);
    }
}
