use super::{Failure, Report};
#[derive(clap::Args)]
pub(super) struct ExportCommand {}
pub(super) fn run(_: &ExportCommand) -> Result<Report, Failure> {
    Err(Failure::BadUsage("export is not built yet".into()))
}
