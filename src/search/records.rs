//! What a search knows of each node, in memory that grows with the nodes that it reaches.

use super::{Cost, Node};

const PAGE: usize = 256;

#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    pub g: Cost,
    /// A start is its own parent.
    pub parent: u32,
    /// 0 is unseen, 1 is open, and from 2 on it is closed, in the order of expansion.
    pub stage: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Unseen,
    Open,
    Closed,
}

impl Record {
    pub const UNSEEN: Self = Self {
        g: Cost::MAX,
        parent: 0,
        stage: 0,
    };

    #[inline]
    pub fn is_open(self) -> bool {
        self.stage == 1
    }

    #[inline]
    pub fn status(self) -> Status {
        match self.stage {
            0 => Status::Unseen,
            1 => Status::Open,
            _ => Status::Closed,
        }
    }
}

/// A page is made when the first of its nodes is written.
#[derive(Clone, Debug)]
pub(super) struct Records {
    pages: Vec<Option<Box<[Record; PAGE]>>>,
    pages_made: usize,
}

impl Records {
    pub fn new(node_count: usize) -> Self {
        Self {
            pages: vec![None; node_count.div_ceil(PAGE)],
            pages_made: 0,
        }
    }

    #[inline]
    pub fn get(&self, node: Node) -> &Record {
        let page = self.pages[node / PAGE].as_ref();
        page.map_or(&Record::UNSEEN, |page| &page[node % PAGE])
    }

    #[inline]
    pub fn get_mut(&mut self, node: Node) -> &mut Record {
        let page = self.pages[node / PAGE].get_or_insert_with(|| new_page(&mut self.pages_made));
        &mut page[node % PAGE]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.pages[..]) + self.pages_made * size_of::<[Record; PAGE]>()
    }
}

#[cold]
fn new_page(pages_made: &mut usize) -> Box<[Record; PAGE]> {
    *pages_made += 1;
    Box::new([Record::UNSEEN; PAGE])
}
