//! What a search knows of each node, in memory that grows with the nodes that it reaches.

use super::{Cost, Node};

const PAGE: usize = 256;
/// 64 MB of records.
const MOST_FLAT: usize = 1 << 22;

#[derive(Clone, Copy, Debug)]
struct Record {
    g: Cost,
    /// A start is its own parent.
    parent: u32,
    /// Which expansion closed it, counting from 1, or else one of the two values below.
    closed_by: u32,
}

const UNSEEN: u32 = u32::MAX;
const OPEN: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Unseen,
    Open,
    Closed,
}

impl Record {
    const BLANK: Self = Self {
        g: Cost::MAX,
        parent: 0,
        closed_by: UNSEEN,
    };

    #[inline]
    fn status(self) -> Status {
        match self.closed_by {
            UNSEEN => Status::Unseen,
            OPEN => Status::Open,
            _ => Status::Closed,
        }
    }
}

/// A fresh search makes a page when the first of its nodes is written. One that is used again has
/// one flat array, which costs the whole map once, and is quicker to read.
#[derive(Debug)]
pub(super) struct Records {
    flat: Vec<Record>,
    pages: Vec<Option<Box<[Record; PAGE]>>>,
    pages_made: usize,
}

/// A copy is always in pages, so that it holds only what has been reached.
impl Clone for Records {
    fn clone(&self) -> Self {
        let mut copy = Self {
            flat: Vec::new(),
            pages: self.pages.clone(),
            pages_made: self.pages_made,
        };
        let reached = self
            .flat
            .iter()
            .enumerate()
            .filter(|(_, record)| record.closed_by != UNSEEN);
        reached.for_each(|(node, &record)| *copy.get_mut(node) = record);
        copy
    }
}

impl Records {
    pub fn new(node_count: usize) -> Self {
        Self {
            flat: Vec::new(),
            pages: vec![None; node_count.div_ceil(PAGE)],
            pages_made: 0,
        }
    }

    #[inline]
    pub fn status(&self, node: Node) -> Status {
        self.get(node).status()
    }

    #[inline]
    pub fn g(&self, node: Node) -> Cost {
        self.get(node).g
    }

    #[inline]
    pub fn parent(&self, node: Node) -> Option<Node> {
        let parent = self.get(node).parent as Node;
        (self.status(node) != Status::Unseen && parent != node).then_some(parent)
    }

    pub fn closed_by(&self, node: Node) -> Option<usize> {
        (self.status(node) == Status::Closed).then(|| self.get(node).closed_by as usize)
    }

    /// Returns what the node was before.
    #[inline]
    pub fn open(&mut self, node: Node, g: Cost, parent: Node) -> Status {
        std::mem::replace(
            self.get_mut(node),
            Record {
                g,
                parent: parent as u32,
                closed_by: OPEN,
            },
        )
        .status()
    }

    #[inline]
    pub fn close(&mut self, node: Node, expansion: usize) {
        self.get_mut(node).closed_by = expansion as u32;
    }

    pub fn unsee(&mut self, nodes: impl Iterator<Item = Node>) {
        nodes.for_each(|node| *self.get_mut(node) = Record::BLANK);
    }

    /// Makes all `reached` nodes unseen again, for another search.
    pub fn forget(&mut self, reached: impl Iterator<Item = Node>) {
        self.unsee(reached);
        let room = self.pages.len() * PAGE;
        if self.flat.is_empty() && room <= MOST_FLAT {
            *self = Self {
                flat: vec![Record::BLANK; room],
                ..Self::new(room)
            };
        }
    }

    #[inline]
    fn get(&self, node: Node) -> &Record {
        self.flat.get(node).unwrap_or_else(|| {
            let page = self.pages[node / PAGE].as_ref();
            page.map_or(&Record::BLANK, |page| &page[node % PAGE])
        })
    }

    #[inline]
    fn get_mut(&mut self, node: Node) -> &mut Record {
        self.flat.get_mut(node).unwrap_or_else(|| {
            let page =
                self.pages[node / PAGE].get_or_insert_with(|| new_page(&mut self.pages_made));
            &mut page[node % PAGE]
        })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.pages[..]) + self.pages_made * size_of::<[Record; PAGE]>()
    }
}

#[cold]
fn new_page(pages_made: &mut usize) -> Box<[Record; PAGE]> {
    *pages_made += 1;
    Box::new([Record::BLANK; PAGE])
}
