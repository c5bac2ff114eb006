//! What the layers of a focus stack may reach.
//!
//! A [`LayerHost`] names a stack's context and its outcome. A panel that several screens show is
//! generic over its host, and its bound says how much it uses: [`LendsPresenter`] to draw, or
//! [`LendsResources`] to change the settings too.

use super::resources::{Presenter, Resources};
use crate::gui::{LayerHost, Ui};
use std::marker::PhantomData;

/// A host whose context has the [`Presenter`].
pub trait LendsPresenter: LayerHost {
    fn presenter<'a>(cx: &'a mut Self::Context<'_>) -> &'a mut Presenter;
}

/// A host whose context has all of the [`Resources`].
pub trait LendsResources: LayerHost {
    fn resources<'a>(cx: &'a mut Self::Context<'_>) -> &'a mut Resources;
}

impl<H: LendsResources> LendsPresenter for H {
    fn presenter<'a>(cx: &'a mut Self::Context<'_>) -> &'a mut Presenter {
        &mut H::resources(cx).presenter
    }
}

/// The host of a screen outside a game. Its layers use the [`Resources`], and end with an `Exit`.
pub struct MenuHost<Exit>(PhantomData<Exit>);

impl<Exit: 'static> LayerHost for MenuHost<Exit> {
    type Context<'a> = Resources;
    type Outcome = Exit;

    fn ui<'a>(resources: &'a mut Self::Context<'_>) -> &'a mut Ui {
        &mut resources.presenter.ui
    }
}

impl<Exit: 'static> LendsResources for MenuHost<Exit> {
    fn resources<'a>(resources: &'a mut Self::Context<'_>) -> &'a mut Resources {
        resources
    }
}
