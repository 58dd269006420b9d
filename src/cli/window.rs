use super::Failure;
pub(super) fn open(
    _: Option<&std::path::Path>,
    _: &super::arguments::SceneFlags,
) -> Result<(), Failure> {
    Err(Failure::BadUsage("the window is not built yet".into()))
}
