//! Starts Bevy's renderer, on OpenGL where the system has nothing newer.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{Backends, Instance, InstanceDescriptor};

/// It takes the place of `RenderPlugin`, which never tells OpenGL the display that it must draw on.
pub(super) struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let allowed = Backends::from_env().unwrap_or(Backends::all());
        let newer = allowed - Backends::GL;
        let needs_opengl = allowed.contains(Backends::GL) && !has_adapter(newer);
        let render_creation = needs_opengl.then(|| opengl(app.world().resource())).flatten();
        app.add_plugins(RenderPlugin {
            render_creation: render_creation
                .unwrap_or_else(|| WgpuSettings { backends: Some(newer), ..default() }.into()),
            // Frames are drawn only on demand, so each must be complete.
            synchronous_pipeline_compilation: true,
            ..default()
        });
    }
}

fn has_adapter(backends: Backends) -> bool {
    let instance = Instance::new(InstanceDescriptor {
        backends,
        flags: wgpu::InstanceFlags::empty(),
        ..InstanceDescriptor::new_without_display_handle()
    });
    !block_on(instance.enumerate_adapters(backends)).is_empty()
}

fn opengl(display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let descriptor = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
    let instance = Instance::new(InstanceDescriptor { backends: Backends::GL, ..descriptor });
    let adapter = block_on(instance.request_adapter(&default())).ok()?;
    let request = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&request)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
