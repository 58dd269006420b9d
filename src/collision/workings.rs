//! What a broad phase builds that a viewer may look at between its steps, such as a tree's boxes.

use super::broad::AnyWorkings;

pub(crate) trait Workings {
    /// Roughly how much memory a copy takes.
    fn bytes(&self) -> usize;

    /// The search is over. With too many hits, or at a restart, it is not `complete`.
    fn finish(&mut self, _is_complete: bool) {}

    /// Gets ready for the next frame, and keeps its memory.
    fn restart(&mut self);

    /// Whether it holds what an earlier frame has left.
    fn is_carried_over(&self) -> bool {
        false
    }
}

/// One of the types that [`AnyWorkings`] can hold.
pub(crate) trait Held: Sized {
    fn within(any: &AnyWorkings) -> Option<&Self>;

    /// It is made at its first use.
    fn within_mut(any: &mut AnyWorkings) -> &mut Self;
}

/// An enum, since a `Box<dyn Any>` would cost a call for each look in an inner loop.
macro_rules! any_workings {
    ($($name:ident),*) => {
        #[derive(Clone, Debug)]
        pub(crate) enum AnyWorkings {
            None,
            $($name($name)),*
        }

        impl AnyWorkings {
            pub(super) fn as_dyn(&self) -> Option<&dyn Workings> {
                match self {
                    Self::None => None,
                    $(Self::$name(own) => Some(own)),*
                }
            }

            pub(super) fn as_dyn_mut(&mut self) -> Option<&mut dyn Workings> {
                match self {
                    Self::None => None,
                    $(Self::$name(own) => Some(own)),*
                }
            }
        }

        $(impl $crate::collision::workings::Held for $name {
            #[inline(always)]
            fn within(any: &AnyWorkings) -> Option<&Self> {
                match any {
                    AnyWorkings::$name(own) => Some(own),
                    _ => None,
                }
            }

            #[inline(always)]
            fn within_mut(any: &mut AnyWorkings) -> &mut Self {
                #[cold]
                fn make(any: &mut AnyWorkings) -> &mut $name {
                    *any = AnyWorkings::$name($name::default());
                    $name::within_mut(any)
                }
                match any {
                    AnyWorkings::$name(own) => own,
                    _ => make(any),
                }
            }
        })*
    };
}

pub(super) use any_workings;
