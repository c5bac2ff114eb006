//! What the layers of a focus stack may reach.
//!
//! A [`LayerEnvironment`] names a stack's context and its outcome. A panel that several screens
//! show is generic over its environment, which has to be one that [`LendsResources`].

use super::resources::Resources;
use crate::gui::{LayerEnvironment, Ui};
use std::marker::PhantomData;

/// An environment whose context has the [`Resources`].
pub trait LendsResources: LayerEnvironment {
    fn resources<'a, 'cx>(cx: &'a mut Self::Context<'cx>) -> &'a mut Resources<'cx>;

    /// False only in a game whose host has forbidden them.
    fn allows_bumpers(_cx: &Self::Context<'_>) -> bool {
        true
    }
}

/// The environment of a screen outside a game. Its layers use the [`Resources`], and end with an
/// `Exit`.
pub struct MenuEnvironment<Exit>(PhantomData<Exit>);

impl<Exit: 'static> LayerEnvironment for MenuEnvironment<Exit> {
    type Context<'a> = Resources<'a>;
    type Outcome = Exit;

    fn ui<'a, 'cx>(resources: &'a mut Self::Context<'cx>) -> &'a mut Ui<'cx> {
        &mut resources.presenter.ui
    }
}

impl<Exit: 'static> LendsResources for MenuEnvironment<Exit> {
    fn resources<'a, 'cx>(resources: &'a mut Self::Context<'cx>) -> &'a mut Resources<'cx> {
        resources
    }
}
