//! Bytes that an encoder has written and nobody has taken yet. Encoders want to own their writer.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

#[derive(Clone, Default)]
pub(super) struct Spool(Rc<RefCell<Vec<u8>>>);

impl Spool {
    pub fn drain_into(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(&self.0.take())
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
