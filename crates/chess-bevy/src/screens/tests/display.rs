//! The app and egui with no window.

use std::{cell::RefCell, collections::HashMap};

use super::*;

pub(in crate::screens) struct Display {
    pub(in crate::screens) app: App,
    pub(in crate::screens) ctx: egui::Context,
    size: egui::Vec2,
    pub(in crate::screens) nodes: Vec<(accesskit::NodeId, accesskit::Node)>,
    /// Each painted text and its place.
    pub(in crate::screens) texts: Vec<(std::sync::Arc<egui::Galley>, egui::Rect)>,
    /// Whether each character met so far lacks a glyph.
    glyphless: RefCell<HashMap<char, bool>>,
    _keep: (ComputerChannel, TempDir),
}

impl Display {
    pub(in crate::screens) fn new(width: u32, height: u32) -> Display {
        let ((computer, channel), home) = (Computer::with_channel(), TempDir::new().unwrap());
        let mut app = App::new();
        app.add_plugins(MinimalPlugins)
            .insert_resource(Folder(DataFolder::new(home.path().to_owned())))
            .insert_resource(computer)
            .insert_resource(crate::player::review::ReviewNodes(5_000))
            .init_resource::<EguiClipboard>()
            .add_plugins((crate::logic_plugin, crate::ui::plugin));
        app.cleanup();
        let mut context = EguiContext::default();
        let ctx = context.get_mut().clone();
        ctx.enable_accesskit();
        app.world_mut().spawn(context);
        app.world_mut().spawn((Window { resolution: (width, height).into(), ..default() }, PrimaryWindow));
        let size = egui::vec2(width as f32, height as f32);
        let mut display = Display {
            app,
            ctx,
            size,
            nodes: vec![],
            texts: vec![],
            glyphless: default(),
            _keep: (channel, home),
        };
        display.input(vec![]);
        display
    }

    /// Gives egui the events, and runs until their effect shows.
    pub(in crate::screens) fn input(&mut self, mut events: Vec<egui::Event>) {
        for _ in 0..3 {
            self.app.update();
            let zoom = self.app.world().resource::<Layout>().zoom;
            let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, self.size / zoom));
            let input = egui::RawInput { screen_rect, events: std::mem::take(&mut events), ..default() };
            let mut output =
                self.ctx.run_ui(input, |_| self.app.world_mut().run_schedule(EguiPrimaryContextPass));
            self.nodes = output.platform_output.accesskit_update.take().unwrap().nodes;
            let text = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
                egui::Shape::Text(text) => {
                    // What is scrolled out of sight lies on nothing.
                    let rect = text.visual_bounding_rect();
                    let seen = egui::Rect::from_x_y_ranges(
                        rect.x_range(),
                        rect.y_range().intersection(clipped.clip_rect.y_range()),
                    );
                    let is_scrolled = clipped.clip_rect != self.ctx.viewport_rect();
                    (!is_scrolled || seen.is_positive())
                        .then(|| (text.galley.clone(), if is_scrolled { seen } else { rect }))
                }
                _ => None,
            };
            self.texts = output.shapes.iter().filter_map(text).collect();
            output.drop_without_applying_deltas();
        }
    }

    pub(in crate::screens) fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
        self.input(vec![]);
    }

    pub(in crate::screens) fn wait_for(&mut self, is_done: impl Fn(&World) -> bool) {
        let began = std::time::Instant::now();
        while !is_done(self.app.world()) {
            assert!(began.elapsed().as_secs() < 120, "the work never ended");
            self.app.update();
        }
        self.input(vec![]);
    }

    pub(in crate::screens) fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut());
        self.input(vec![]);
    }

    pub(in crate::screens) fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            let event = |pressed| egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: default(),
            };
            self.input(vec![event(true), event(false)]);
        }
    }

    pub(in crate::screens) fn node(&self, start: &str) -> accesskit::NodeId {
        let is_named =
            |node: &accesskit::Node| node.label().or(node.value()).is_some_and(|it| it.starts_with(start));
        self.nodes
            .iter()
            .find(|(_, node)| is_named(node))
            .unwrap_or_else(|| panic!("nothing is named {start}"))
            .0
    }

    /// Clicks controls by their names, as a screen reader does.
    pub(in crate::screens) fn click(&mut self, names: &[&str]) {
        for name in names {
            self.click_node(self.node(name));
        }
    }

    pub(super) fn click_node(&mut self, target_node: accesskit::NodeId) {
        self.input(vec![egui::Event::AccessKitActionRequest(accesskit::ActionRequest {
            action: accesskit::Action::Click,
            target_tree: accesskit::TreeId::ROOT,
            target_node,
            data: None,
        })]);
    }

    pub(in crate::screens) fn session(&self) -> &Session {
        self.app.world().resource()
    }

    /// Whatever text is cut short, lacks a glyph, leaves the window or lies on another, and any control
    /// that has no name for a screen reader.
    pub(in crate::screens) fn flaws(&self) -> Vec<String> {
        let mut flaws = Vec::new();
        let is_help = self.app.world().resource::<Navigation>().screen() == Screen::Help;
        for (index, (galley, rect)) in
            self.texts.iter().enumerate().filter(|(_, (it, _))| !it.text().is_empty())
        {
            let text = galley.text().replace('\n', " ");
            let lacks_glyph = text.chars().filter(|c| !c.is_ascii()).any(|c| self.lacks_glyph(c));
            let checks = [
                (galley.elided, "is cut short"),
                (lacks_glyph, "lacks a glyph"),
                // Help scrolls, and its lines of mixed styles share their bounds.
                (!is_help && !self.ctx.viewport_rect().contains_rect(*rect), "leaves the window"),
                (
                    !is_help && self.texts[..index].iter().any(|(_, other)| other.intersects(*rect)),
                    "overlaps",
                ),
            ];
            flaws.extend(
                checks.iter().filter(|(fails, _)| *fails).map(|(_, flaw)| format!("“{text}” {flaw}")),
            );
        }
        let nameless = self.nodes.iter().map(|(_, node)| node).filter(|node| is_nameless_control(node));
        flaws.extend(nameless.map(|node| format!("{:?} at {:?} has no name", node.role(), node.bounds())));
        flaws
    }

    fn lacks_glyph(&self, c: char) -> bool {
        *self.glyphless.borrow_mut().entry(c).or_insert_with(|| self.draws_alike(c, '\u{10fffd}'))
    }

    fn draws_alike(&self, a: char, b: char) -> bool {
        let [a, b] = [a, b].map(|c| {
            let galley =
                self.ctx.fonts_mut(|it| it.layout_no_wrap(c.into(), theme::regular(16.0), default()));
            galley.rows[0].glyphs[0].uv_rect
        });
        a == b
    }
}

fn is_nameless_control(node: &accesskit::Node) -> bool {
    node.supports_action(accesskit::Action::Click)
        && node.role() != accesskit::Role::ScrollBar
        && node.label().is_none_or(|name| name.trim().is_empty())
        && node.labelled_by().is_empty()
}
