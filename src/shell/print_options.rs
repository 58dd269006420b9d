//! What to print, as a dialog or the command line puts it.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WorksheetOptions {
    pub paper: Paper,
    /// `None` prints the scene itself.
    pub variants: Option<usize>,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HandoutOptions {
    pub paper: Paper,
    pub notes: bool,
    pub answers: bool,
}
