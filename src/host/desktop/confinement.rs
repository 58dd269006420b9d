//! Keeps a student's program to a scratch folder, and off the network.
//!
//! Landlock guards what files hold. It does not guard their modes, nor every kind of socket, so a
//! seccomp filter refuses those calls.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// That of Linux 6.2, the first that guards a file against being cut short.
const LEAST_ABI: ABI = ABI::V3;

pub(crate) struct Confinement {
    readable: Vec<PathBuf>,
    filter: BpfProgram,
}

impl Confinement {
    /// `None` if this system cannot confine a program. It may read every file but those that are
    /// `hidden`, whose paths are canonical.
    pub fn new(hidden: &[PathBuf]) -> Option<Self> {
        let own = Self {
            readable: all_but(hidden),
            filter: filter().ok()?,
        };
        own.rules(&std::env::temp_dir()).ok().map(|_| own)
    }

    pub(super) fn apply(&self, command: &mut Command, scratch: &Path) -> io::Result<()> {
        let mut rules = Some(self.rules(scratch).map_err(io::Error::other)?);
        let filter = self.filter.clone();
        let restrict = move || {
            let is_confined = rules
                .take()
                .is_some_and(|rules| rules.restrict_self().is_ok())
                && seccompiler::apply_filter(&filter).is_ok();
            is_confined
                .then_some(())
                .ok_or(io::ErrorKind::PermissionDenied.into())
        };
        // SAFETY: between fork and exec it only makes system calls, and allocates nothing.
        unsafe { command.pre_exec(restrict) };
        Ok(())
    }

    fn rules(&self, scratch: &Path) -> Result<RulesetCreated, RulesetError> {
        let guarded = AccessFs::from_write(LEAST_ABI) | AccessFs::ReadFile;
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(guarded)?
            // From Linux 6.12, it cannot signal Sweepstar or a classmate's program either.
            .set_compatibility(CompatLevel::BestEffort)
            .scope(Scope::from_all(ABI::V6))?
            .create()?
            .add_rules(path_beneath_rules(&self.readable, AccessFs::ReadFile))?
            .add_rules(path_beneath_rules(
                [scratch, Path::new("/dev/null")],
                guarded,
            ))
    }
}

/// Landlock can only allow, so this lists all that lies beside the way to a hidden file.
fn all_but(hidden: &[PathBuf]) -> Vec<PathBuf> {
    let on_the_way: BTreeSet<&Path> = hidden.iter().flat_map(|file| file.ancestors()).collect();
    if on_the_way.is_empty() {
        return vec!["/".into()];
    }
    let entries = on_the_way
        .iter()
        .flat_map(std::fs::read_dir)
        .flatten()
        .flatten();
    // A link may lead to a hidden file. Wherever else it leads is allowed under its own path.
    let beside = entries
        .map(|entry| entry.path())
        .filter(|path| !path.is_symlink());
    beside
        .filter(|path| !on_the_way.contains(&**path))
        .collect()
}

/// Calls that are newer than `libc`, and have one number on every processor: `fchmodat2`,
/// `setxattrat`, `removexattrat` and `file_setattr`.
const NEWER_CALLS: [i64; 4] = [452, 463, 466, 469];

const REFUSED: &[i64] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // It must stay in the process group that ends with Sweepstar.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

/// With this bit, x86-64 has a second number for each call.
const X32: i64 = 0x4000_0000;

fn filter() -> Result<BpfProgram, seccompiler::BackendError> {
    let when = |argument: u8, test: SeccompCmpOp, value: u64| {
        SeccompRule::new(vec![SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            test,
            value,
        )?])
    };
    let datagram = libc::SOCK_DGRAM as u64;
    let mut rules = BTreeMap::from([
        // Typing into the teacher's terminal, and a file's flags.
        (
            libc::SYS_ioctl,
            vec![
                when(1, SeccompCmpOp::Eq, libc::TIOCSTI as _)?,
                when(1, SeccompCmpOp::Eq, libc::FS_IOC_SETFLAGS as _)?,
            ],
        ),
        // Another process's limits.
        (libc::SYS_prlimit64, vec![when(0, SeccompCmpOp::Ne, 0)?]),
        // Unlike a stream, a datagram can be sent to any named socket.
        (
            libc::SYS_socketpair,
            vec![when(1, SeccompCmpOp::MaskedEq(datagram), datagram)?],
        ),
    ]);
    let always = REFUSED.iter().chain(&NEWER_CALLS);
    rules.extend(
        always
            .flat_map(|&call| [call, call | X32])
            .map(|call| (call, Vec::new())),
    );
    let refuse = SeccompAction::Errno(libc::EPERM as u32);
    let processor = std::env::consts::ARCH;
    SeccompFilter::new(rules, SeccompAction::Allow, refuse, processor.try_into()?)?.try_into()
}
